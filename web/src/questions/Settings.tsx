import { Fragment } from "preact";
import type { Item } from "./rows.ts";
import { settingsOf } from "./summary.ts";

/** A card's line of settings. The teacher's own words among them may run either way. */
export function Settings({ item }: { item: Item }) {
  const settings = settingsOf(item);
  if (settings.length === 0) return null;
  return (
    <span class="card-settings soft">
      {settings.map((setting, index) => (
        <Fragment key={index}>
          {index > 0 && " · "}
          <bdi>{setting}</bdi>
        </Fragment>
      ))}{" "}
    </span>
  );
}
