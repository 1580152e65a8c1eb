import { can, get } from "../api.js";
import { nameOf, number, words } from "../format.js";
import { field, filled, form, input, select } from "../forms.js";
import { address, card, div, el, empty, go, page, pager, table, thingLink } from "../ui.js";
import { editable } from "../values.js";
import { waitingBadge } from "../waiting.js";
import { t } from "../words.js";

const PAGE_SIZE = 50;

export const byText = (one, other) => one[1].localeCompare(other[1]);
export const classOptions = (shapes) =>
  Object.values(shapes.classes)
    .filter(({ key, lineage }) => key !== "Thing" && lineage.includes("Thing"))
    .map(({ key }) => [key, words(key)])
    .sort(byText);

export async function render(values) {
  const [shapes, { total, hits }, waiting] = await Promise.all([
    get("shapes"),
    get("things", { ...values, limit: PAGE_SIZE }),
    get("edits/waiting"),
  ]);
  const keys = new Set(
    [...editable(shapes, [values.type ?? "Thing"]).map(({ key }) => key), values.lacks].filter(Boolean),
  );
  const classes = classOptions(shapes).filter(([key]) => shapes.counts[key] || key === values.type);
  const fields = [
    field(t("Name"), input("q", { type: "search", value: values.q ?? "" })),
    field(t("Kind"), select("type", [["", t("Any")], ...classes], values.type)),
    field(
      t("Without"),
      select("lacks", [["", "–"], ...[...keys].map((key) => [key, nameOf(key)]).sort(byText)], values.lacks),
    ),
  ];
  const row = (hit) => [
    div(
      "",
      thingLink(hit.id, hit.name, { property: values.lacks }),
      " ",
      (hit.is_new || hit.id in waiting) && waitingBadge(),
    ),
    words(hit.type),
    hit.place,
  ];
  const figures = { total: number(total), property: nameOf(values.lacks) };
  const [one, many] = values.lacks
    ? [t("1 thing without: {property}", figures), t("{total} things without: {property}", figures)]
    : [t("1 thing"), t("{total} things", figures)];
  return page(
    t("Things"),
    total === 1 ? one : many,
    can("curator") && el("a", { className: "button primary", href: address("create") }, t("Add a thing")),
    div(
      "inline",
      form((data) => go("things", filled(data)), fields, t("Search")),
    ),
    card(
      "",
      total
        ? table([t("Name"), t("Kind"), t("Place")], hits.map(row))
        : empty(t("Nothing found"), t("Try a part of the name, or another kind.")),
    ),
    pager("things", values, total, PAGE_SIZE),
  );
}
