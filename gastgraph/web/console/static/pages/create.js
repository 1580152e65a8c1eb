import { get, post } from "../api.js";
import { field, form, noteField, select } from "../forms.js";
import { card, div, el, go, page, span, toast } from "../ui.js";
import { editable, labelOf, valueControl } from "../values.js";
import { classOptions } from "./things.js";

const USUAL = [
  "name",
  "description",
  "address",
  "town",
  "hours",
  "latitude",
  "longitude",
  "phone",
  "website",
  "start",
  "end",
];

export async function render({ type }) {
  const shapes = await get("shapes");
  const choice = select("type", [["", "Choose …"], ...classOptions(shapes)], type);
  const body = div("");
  choice.onchange = () => body.replaceChildren(choice.value && entryForm(shapes, choice.value));
  choice.onchange();
  return page(
    "Add a thing",
    "For something that no source lists. The form follows its shape.",
    [],
    div("narrow", card("", field("What is it?", choice), body)),
  );
}

function entryForm(shapes, type) {
  const rank = ({ key, required }) => (USUAL.includes(key) ? USUAL.indexOf(key) : required ? USUAL.length : Infinity);
  const properties = editable(shapes, [type]).sort(
    (one, other) => rank(one) - rank(other) || one.key.localeCompare(other.key),
  );
  const controls = new Map(properties.map((property) => [property, valueControl(shapes, property)]));
  const fields = (isUsual) =>
    div(
      "fields",
      properties
        .filter((property) => rank(property) < Infinity === isUsual)
        .map((property) => {
          const label = span("", labelOf(property), property.required && " (required)");
          return el(
            "label",
            { className: `field ${property.one_per_language ? "wide" : ""}` },
            label,
            controls.get(property).node,
          );
        }),
    );
  async function submit(data) {
    const entries = [...controls.values()].map((control) => control.read()).filter(Boolean);
    const { label } = await post("things", { type, entries, note: data.get("note") });
    toast(`${label} is saved. Guests see it once it is published.`);
    go("decisions");
  }
  return form(
    submit,
    [fields(true), el("details", {}, el("summary", {}, "More properties"), fields(false)), noteField()],
    "Save",
  );
}
