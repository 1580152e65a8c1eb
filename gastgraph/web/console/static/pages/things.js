import { can, get } from "../api.js";
import { count, words } from "../format.js";
import { field, filled, form, input, select } from "../forms.js";
import { address, card, div, el, empty, go, page, pager, table, thingLink } from "../ui.js";
import { editable } from "../values.js";

const PAGE_SIZE = 50;

export const byText = (one, other) => one[1].localeCompare(other[1]);
export const classOptions = (shapes) =>
  Object.values(shapes.classes)
    .filter(({ key, lineage }) => key !== "Thing" && lineage.includes("Thing"))
    .map(({ key }) => [key, words(key)])
    .sort(byText);

export async function render(values) {
  const [shapes, { total, hits }] = await Promise.all([get("shapes"), get("things", { ...values, limit: PAGE_SIZE })]);
  const keys = new Set(
    [...editable(shapes, [values.type ?? "Thing"]).map(({ key }) => key), values.lacks].filter(Boolean),
  );
  const classes = classOptions(shapes).filter(([key]) => shapes.counts[key] || key === values.type);
  const fields = [
    field("Name", input("q", { type: "search", value: values.q ?? "" })),
    field("Class", select("type", [["", "Any"], ...classes], values.type)),
    field(
      "Without",
      select("lacks", [["", "–"], ...[...keys].map((key) => [key, words(key)]).sort(byText)], values.lacks),
    ),
  ];
  const row = (hit) => [thingLink(hit.id, hit.name, { property: values.lacks }), words(hit.type), hit.place];
  return page(
    "Things",
    count(total, "thing") + (values.lacks ? ` without ${words(values.lacks).toLowerCase()}` : ""),
    can("curator") && el("a", { className: "button primary", href: address("create") }, "Add a thing"),
    div(
      "inline",
      form((data) => go("things", filled(data)), fields, "Search"),
    ),
    card(
      "",
      total
        ? table(["Name", "Class", "Place"], hits.map(row))
        : empty("Nothing found", "Try a part of the name, or another class."),
    ),
    pager("things", values, total, PAGE_SIZE),
  );
}
