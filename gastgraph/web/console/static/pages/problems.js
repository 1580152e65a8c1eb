import { api, can, get } from "../api.js";
import { POSITION, correctProperty } from "../correcting.js";
import { nameOf, number, sourceName } from "../format.js";
import { formDialog, noteField } from "../forms.js";
import { plainReason } from "../reasons.js";
import { decide, followsPublishing } from "../saving.js";
import {
  action,
  badge,
  card,
  div,
  el,
  empty,
  link,
  muted,
  page,
  pager,
  redraw,
  small,
  span,
  table,
  thingLink,
  toast,
} from "../ui.js";
import { valueNode } from "../values.js";
import { loadWaiting } from "../waiting.js";
import { t } from "../words.js";

const PAGE_SIZE = 50;

const outcomeBadge = (outcome) =>
  ({
    "entity left out": badge(t("thing left out"), "bad"),
    "value left out": badge(t("value left out"), "warm"),
    conflict: badge(t("conflict"), "warm"),
    noted: badge(t("noted"), ""),
    repaired: badge(t("repaired"), ""),
  })[outcome];

// An unreadable value has the place in its mapping where a property would be.
const propertyOf = ({ property }) => (/^\w+$/.test(property) ? property : "");

export async function render(values) {
  return followsPublishing(await (values.id ? cases(values) : causes(values)));
}

async function causes({ source, property }) {
  const found = (await get("problems")).filter(
    ({ cause }) => (!source || cause.source === source) && (!property || cause.property === property),
  );
  const row = ({ id, cause, total }) => [
    link("problems", { id }, plainReason(cause.reason)),
    nameOf(propertyOf(cause)),
    span("unbroken", sourceName(cause.source)),
    outcomeBadge(cause.outcome),
    number(total),
  ];
  const filter = [property && nameOf(property), source && sourceName(source)].filter(Boolean).join(", ");
  return page(
    filter ? t("Problems: {filter}", { filter }) : t("Problems"),
    t("What was left out of the sources, chosen between or repaired. The gravest come first."),
    filter && link("problems", {}, t("Show all problems")),
    card(
      "",
      found.length
        ? table([t("Cause"), t("Property"), t("Source"), t("Outcome"), `#${t("Cases")}`], found.map(row))
        : empty(t("All clear"), t("Nothing is wrong here.")),
    ),
  );
}

async function cases({ id, offset }) {
  const path = `problems/${encodeURIComponent(id)}`;
  const settled = (error) => (error.status === 404 ? null : Promise.reject(error));
  const [found, waiting] = await Promise.all([get(path, { offset, limit: PAGE_SIZE }).catch(settled), loadWaiting()]);
  const back = link("problems", {}, t("All problems"));
  if (!found)
    return page(t("Problems"), "", back, card("", empty(t("This problem is settled"), t("No case of it is left."))));
  const { cause, total } = found;
  const property = propertyOf(cause);
  async function dismiss(body) {
    await api("POST", `${path}/dismissals`, body);
    toast(t("Dismissed. You can undo this under Decisions."));
    redraw();
  }
  const dismissAll = () =>
    formDialog(
      t("Dismiss all of these cases?"),
      [muted(t("Nothing changes for guests. A case comes back if its value changes.")), noteField()],
      t("Dismiss"),
      (data) => dismiss({ note: data.get("note") }),
    );
  const isConflict = cause.outcome === "conflict";
  // A case does not know its value's language, so such a text is chosen on the thing's page.
  const canUse = isConflict && !(await get("shapes")).properties[property]?.one_per_language;
  const entries = (text) =>
    property === "position" ? POSITION.map((key, at) => ({ property: key, text: text.split(", ")[at] })) : [{ property, text }];
  const settle = (label, path, body) => action("plain", () => decide(path, body).then(redraw), label);
  const tools = ({ entity, key }) => [
    entity && property && action("plain", () => correctProperty(entity, property), t("Correct")),
    !entity && link("source", { id: cause.source }, t("Replace the file")),
    action("plain", () => dismiss({ case: key }), t("Dismiss")),
  ];
  function row(of) {
    const coming = waiting(of.entity, property);
    const canSettle = isConflict && can("curator") && !coming.length;
    const served = of.served == null ? t("Nothing") : valueNode({ text: of.served }, property);
    return [
      thingLink(of.entity, of.name ?? placeIn(of.record), { record: of.record, property }),
      div(
        "",
        of.value != null && el("code", {}, of.value),
        of.served == null && of.detail && small(plainReason(of.detail)),
        isConflict && small(sourceName(cause.source)),
        canSettle && canUse && settle(t("Use this one"), "edits", { thing: of.entity, entries: entries(of.value) }),
      ),
      div(
        "",
        cause.outcome !== "noted" && div("", served),
        isConflict && small(of.served_by.map(sourceName).join(", ")),
        canSettle && settle(t("Keep this value"), "edits/keep", { thing: of.entity, property }),
        coming,
      ),
      can("curator") && !coming.length && div("actions", tools(of)),
    ];
  }
  const summary = { total: number(total), source: sourceName(cause.source) };
  return page(
    plainReason(cause.reason),
    [
      outcomeBadge(cause.outcome),
      " ",
      link(
        "problems",
        { source: cause.source },
        total === 1 ? t("1 case in {source}", summary) : t("{total} cases in {source}", summary),
      ),
      property && ` · ${nameOf(property)}`,
    ],
    [back, total > 1 && can("curator") && action("", dismissAll, t("Dismiss all"))],
    card("", table([t("Where"), t("The source says"), t("Guests get"), ""], found.cases.map(row))),
    pager("problems", { id, offset }, total, PAGE_SIZE),
  );
}

function placeIn(record) {
  const [, file, index] = record.match(/^(.*), \$.*\[(\d+)\]$/) ?? [];
  return file ? t("{file}, entry {number}", { file, number: Number(index) + 1 }) : record;
}
