import { useId, useMemo, useState } from "preact/hooks";
import type { Sort } from "../engine/protocol.ts";
import { catalogue, sampleOf, sheetLanguage } from "../state/index.ts";
import { Dialog, Segmented } from "../ui/index.ts";
import { words } from "../words/index.ts";
import { insert } from "./actions.ts";
import { sampleIn } from "./samples.ts";
import "./Picker.css";

/** Such as `show:rules`. Headings, notes and a question with parts come before those. */
function isReadyMade(sort: Sort) {
  return sort.id.includes(":");
}

export function Picker({ onClose }: { onClose: () => void }) {
  const [isQuestion, setQuestion] = useState(true);
  return (
    <Dialog title={words.forms.pickerTitle} size="wide" onClose={onClose}>
      <Segmented
        label={words.forms.pickerGroups}
        options={[
          { value: true, label: words.forms.pickerQuestions },
          { value: false, label: words.forms.pickerPanels },
        ]}
        value={isQuestion}
        onChange={setQuestion}
      />
      <ul class="picker">
        {catalogue.sorts
          .filter((sort) => sort.isQuestion === isQuestion)
          .toSorted((one, other) => Number(isReadyMade(one)) - Number(isReadyMade(other)))
          .map((sort) => (
            <Option key={sort.id} sort={sort} onClose={onClose} />
          ))}
      </ul>
    </Dialog>
  );
}

/** Adds a part to the entry at `within`. */
export function PartPicker({ within, onClose }: { within: number; onClose: () => void }) {
  return (
    <Dialog title={words.forms.addPart} size="wide" onClose={onClose}>
      <ul class="picker">
        {catalogue.sorts
          .filter((sort) => sort.partKeys.length > 0)
          .map((sort) => (
            <Option key={sort.id} sort={sort} within={within} onClose={onClose} />
          ))}
      </ul>
    </Dialog>
  );
}

function Option({ sort, within, onClose }: { sort: Sort; within?: number; onClose: () => void }) {
  const id = useId();
  const language = sheetLanguage.value;
  const yaml = useMemo(() => sampleIn(sort, language), [sort, language]);
  const sample = sampleOf(yaml, true).value;
  const choose = () => {
    onClose();
    insert(sort, within);
  };
  return (
    <li class="picker-option">
      <div class="picker-sample">{sample && <img src={sample.url} alt="" />}</div>
      <button type="button" class="picker-label" aria-describedby={id} onClick={choose}>
        {sort.label}
      </button>
      <p class="soft" id={id}>
        {sort.about}
      </p>
    </li>
  );
}
