import { useId } from "preact/hooks";
import type { Sort } from "../engine/protocol.ts";
import { catalogue, sampleOf } from "../state/index.ts";
import { Dialog } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { insert } from "./actions.ts";
import "./Picker.css";

export function Picker({ onClose }: { onClose: () => void }) {
  const group = (heading: string, isQuestion: boolean) => (
    <section class="picker-group">
      <h3>{heading}</h3>
      <ul>
        {catalogue.sorts
          .filter((sort) => sort.isQuestion === isQuestion)
          .map((sort) => (
            <Option key={sort.id} sort={sort} onClose={onClose} />
          ))}
      </ul>
    </section>
  );
  return (
    <Dialog title={words.forms.pickerTitle} size="wide" onClose={onClose}>
      {group(words.forms.pickerQuestions, true)}
      {group(words.forms.pickerPanels, false)}
    </Dialog>
  );
}

function Option({ sort, onClose }: { sort: Sort; onClose: () => void }) {
  const id = useId();
  const sample = sampleOf(sort.sample, true).value;
  const choose = () => {
    onClose();
    insert(sort);
  };
  return (
    <li>
      <button
        type="button"
        class="picker-option"
        aria-labelledby={`${id}-label`}
        aria-describedby={id}
        onClick={choose}
      >
        <span class="picker-sample">{sample && <img src={sample.url} alt="" />}</span>
        <span class="picker-label" id={`${id}-label`}>
          {sort.label}
        </span>
        <span class="soft" id={id}>
          {sort.about}
        </span>
      </button>
    </li>
  );
}
