// The dialog that corrects one property of a thing, together with those that depend on it.

import { get } from "./api.js";
import { nameOf } from "./format.js";
import { check, formDialog, group, noteField } from "./forms.js";
import { hoursControl, readHours } from "./hours.js";
import { positionControl } from "./position.js";
import { decide } from "./saving.js";
import { button, div, go, muted, redraw } from "./ui.js";
import { editable, labelOf, leadsToParts, valueControl } from "./values.js";
import { t } from "./words.js";

export const POSITION = ["latitude", "longitude"];
const TOGETHER = [
  ["start", "end"],
  ["town", "address", "postcode"],
];

export const sameValue = (one, other) =>
  one.language === other.language && (one.target ?? one.text) === (other.target ?? other.text);

/** What guests will get once all that waits is published. */
export function presentValues({ page, waiting }, key) {
  const own = page.statements.filter((of) => of.property === key && ["served", "withheld"].includes(of.status));
  return waiting[key] ?? own.filter((value, at) => own.findIndex((other) => sameValue(value, other)) === at);
}

/** Controls for all values of a property. `read` gives their entries. */
export function valuesControl(shapes, property, values) {
  const [controls, rows] = [[], div("stack")];
  const add = (value) => {
    controls.push(valueControl(shapes, property, value));
    rows.append(controls.at(-1).node);
  };
  (values.length ? values : [{}]).forEach(add);
  const another = () => (add({}), controls.at(-1).control.focus());
  const label = property.one_per_language ? t("Add a language") : t("Add a value");
  const more = !property.single && div("actions", button("button plain", another, label));
  return {
    node: group(labelOf(property), "", rows, more),
    first: controls[0].control,
    read: () => controls.map((control) => control.read()),
  };
}

export const allDatesBox = ({ other_dates: others }) =>
  others > 0 &&
  check("all_dates", others === 1 ? t("Also for its other date") : t("Also for its {others} other dates", { others }));

function plainEditor(shapes, thing, properties, key) {
  const keys = (TOGETHER.find((of) => of.includes(key)) ?? [key]).filter((of) => properties.has(of));
  const controls = new Map(keys.map((of) => [of, valuesControl(shapes, properties.get(of), presentValues(thing, of))]));
  controls.get(key).first.autofocus = true;
  const [town, postcode] = [controls.get("town")?.first, controls.get("postcode")?.first];
  if (town && postcode) {
    // The old town's postcode must not stay unnoticed.
    const [oldTown, oldCode] = [town.value, postcode.value];
    const follow = () => (postcode.value = town.value === oldTown ? oldCode : "");
    if (oldTown) town.addEventListener("input", follow);
    postcode.addEventListener("input", () => town.removeEventListener("input", follow));
  }
  return {
    node: div(
      "stack",
      muted(t("Empty a value to take it away from guests.")),
      [...controls.values()].map(({ node }) => node),
    ),
    read: () => ({ entries: [...controls.values()].flatMap((control) => control.read()) }),
  };
}

async function hoursEditor(thing) {
  const { node, read, isChanged } = hoursControl(await readHours(presentValues(thing, "hours")[0]?.text ?? ""));
  const changed = () => {
    if (!isChanged()) throw new Error(t("Nothing has been changed."));
    return { hours: read() };
  };
  return { node, read: changed };
}

function positionEditor(thing) {
  const { node, read } = positionControl(...POSITION.map((key) => presentValues(thing, key)[0]?.text));
  return { node, read: () => ({ entries: read() }) };
}

export async function correctProperty(id, asked, then = redraw) {
  const from = location.hash;
  const [shapes, thing] = await Promise.all([get("shapes"), get("thing", { id })]);
  const properties = new Map(editable(shapes, thing.classes).map((property) => [property.key, property]));
  const key = POSITION.includes(asked) ? "position" : asked;
  const property = properties.get(key === "position" ? POSITION[0] : key);
  if (!property) throw new Error(t("This comes from its source alone, and can only be corrected there."));
  if (leadsToParts(shapes, property)) return go("thing", { id, property: key });
  const editor =
    key === "hours"
      ? await hoursEditor(thing)
      : key === "position"
        ? positionEditor(thing)
        : plainEditor(shapes, thing, properties, key);
  async function save(data) {
    const rest = { thing: thing.page.id, all_dates: data.has("all_dates"), note: data.get("note") };
    await decide("edits", { ...editor.read(), ...rest });
    then();
  }
  if (location.hash !== from) return;
  const datesBox = allDatesBox(thing);
  const moving = t("The other dates then get the same time of day. A new day moves them by as many days.");
  formDialog(
    t("{property} of {name}", { property: nameOf(key), name: thing.name }),
    [editor.node, datesBox, datesBox && property.kind === "moment" && muted(moving), noteField()],
    t("Save"),
    save,
  );
}
