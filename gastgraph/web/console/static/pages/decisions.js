import { api, can, get } from "../api.js";
import { ago, nameOf } from "../format.js";
import { decide, followsPublishing } from "../saving.js";
import { action, card, div, el, empty, page, pager, redraw, small, strong, thingLink } from "../ui.js";
import { valueNode } from "../values.js";
import { waitingBadge } from "../waiting.js";
import { t } from "../words.js";

const PAGE_SIZE = 100;
const PARTS_SHOWN = 4;

export const verbs = () => ({
  set: t("Corrected"),
  add: t("Added to"),
  remove: t("Dropped a value of"),
  hide: t("Hidden"),
  create: t("Created"),
  same: t("Merged"),
  different: t("Kept apart"),
  dismiss: t("Dismissed"),
});

/** Undoes the whole edit that it is a part of. */
export const undoDecision = ({ id, verb }) =>
  verb === "dismiss" ? api("POST", `decisions/${id}/undo`) : decide(`decisions/${id}/undo`);

const contentOf = ({ verb, label, entries }) => JSON.stringify([verb, label, entries]);

function undoOrRedo([of], all) {
  if (!can("curator")) return null;
  if (!of.undone_by) return action("plain", () => undoDecision(of).then(redraw), t("Undo"));
  if (all.some((other) => other.id > of.id && !other.undone_by && contentOf(other) === contentOf(of))) return null;
  return of.verb !== "dismiss" && action("plain", () => decide(`decisions/${of.id}/redo`).then(redraw), t("Do it again"));
}

/** `control` gives what stands beside the parts of one edit. */
export function decisionList(decisions, isNamed = true, control = undoOrRedo) {
  const entry = ({ property, ...value }) =>
    div("", value.text ? [`${nameOf(property)}: `, valueNode(value, property)] : nameOf(property));
  const part = (of) =>
    div(
      "",
      strong(verbs()[of.verb]),
      " ",
      (isNamed || !of.entries.length) && thingLink(isNamed && of.entity, of.label.startsWith("urn:") ? "" : of.label),
      of.entries.filter(({ property }) => property !== "series").map(entry),
    );
  function row(parts) {
    const [of] = parts;
    const isSeries = parts.length > 1 && parts.every(({ verb, label }) => verb === "create" && label === of.label);
    const label = t("{name} ({count} dates)", { name: of.label, count: parts.length });
    const shown = isSeries ? [{ ...of, label }] : parts;
    const more = shown.length - PARTS_SHOWN;
    const remarks = [
      `${of.author}, ${ago(of.made_at)}`,
      of.note,
      of.undone_by && t("undone by {name}", { name: of.undone_by }),
    ];
    return el(
      "li",
      { className: of.undone_by ? "undone" : "" },
      div(
        "",
        shown.slice(0, PARTS_SHOWN).map(part),
        more > 0 && small(t("and {more} more", { more })),
        of.waiting && waitingBadge(),
        small(remarks.filter(Boolean).join(" · ")),
      ),
      control(parts, decisions),
    );
  }
  const edits = Map.groupBy(decisions, (of) => `${of.author} ${of.made_at}`);
  return el(
    "ol",
    { className: "rows" },
    [...edits.values()].map((parts) => row(parts.toReversed())),
  );
}

export async function render({ offset = 0 }) {
  const decisions = await get("decisions", { offset, limit: PAGE_SIZE + 1 });
  return followsPublishing(
    page(
      t("Decisions"),
      t("Every correction and every word on a pair. They outlive imports until someone undoes them."),
      [],
      card(
        "",
        decisions.length
          ? decisionList(decisions.slice(0, PAGE_SIZE))
          : empty(t("No decisions yet"), t("Correct a thing or review a pair, and it appears here.")),
      ),
      pager("decisions", { offset }, Number(offset) + decisions.length, PAGE_SIZE),
    ),
  );
}
