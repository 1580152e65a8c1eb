import { get } from "../api.js";
import { count, number, words } from "../format.js";
import { badge, card, div, el, empty, link, page, pager, small, span, table, thingLink } from "../ui.js";

const PAGE_SIZE = 50;

export async function render(values) {
  if (values.id) return cases(values);
  const { source, property } = values;
  const found = (await get("problems")).filter(
    ({ cause }) => (!source || cause.source === source) && (!property || cause.property === property),
  );
  const row = ({ id, cause, total }) => [
    link("problems", { id }, cause.reason),
    words(cause.property),
    span("unbroken", cause.source),
    badge(cause.outcome),
    number(total),
  ];
  return page(
    ["Problems", property && `with the ${words(property).toLowerCase()}`, source && `in ${source}`]
      .filter(Boolean)
      .join(" "),
    "What the latest build left out, chose between or repaired. The gravest come first.",
    (source || property) && link("problems", {}, "Show all problems"),
    card(
      "",
      found.length
        ? table(["Cause", "Property", "Source", "Outcome", "#Cases"], found.map(row))
        : empty("All clear", "The build found nothing wrong here."),
    ),
  );
}

async function cases({ id, offset }) {
  const { cause, total, cases } = await get(`problems/${encodeURIComponent(id)}`, { offset, limit: PAGE_SIZE });
  const row = ({ entity, name, record, value, detail }) => [
    div("", thingLink(entity, name ?? record, { record, property: cause.property }), name && small(record)),
    value != null && el("code", {}, value),
    detail,
  ];
  return page(
    cause.reason,
    [
      badge(cause.outcome),
      ` ${count(total, "case")} in `,
      link("problems", { source: cause.source }, cause.source),
      cause.property && ` · ${words(cause.property)}`,
    ],
    link("problems", {}, "All problems"),
    card("", table(["Record", "Value", "Remark"], cases.map(row))),
    pager("problems", { id, offset }, total, PAGE_SIZE),
  );
}
