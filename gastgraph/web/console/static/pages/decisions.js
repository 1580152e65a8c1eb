import { can, get, post } from "../api.js";
import { ago, words } from "../format.js";
import { action, badge, card, div, el, empty, page, pager, redraw, small, strong, thingLink } from "../ui.js";

const PAGE_SIZE = 100;
const VERBS = {
  set: "Corrected",
  add: "Added to",
  remove: "Removed from",
  hide: "Hid",
  create: "Created",
  same: "Merged",
  different: "Kept apart",
};

export const undoDecision = ({ id }) => post(`decisions/${id}/undo`);

export function decisionList(decisions, isNamed = true) {
  const row = (of) =>
    el(
      "li",
      { className: of.undone_by ? "undone" : "" },
      div(
        "",
        strong(isNamed ? VERBS[of.verb] : VERBS[of.verb].replace(/ (to|from)$/, "")),
        " ",
        (isNamed || !of.entries.length) && thingLink(isNamed && of.entity, of.label),
        " ",
        of.waiting && badge("not yet published", "warm"),
        div(
          "",
          of.entries
            .map(
              ({ property, text, language }) => `${words(property)}${language && ` (${language})`}: ${text || "all"}`,
            )
            .join(" · "),
        ),
        small(
          [`${of.author}, ${ago(of.made_at)}`, of.note, of.undone_by && `undone by ${of.undone_by}`]
            .filter(Boolean)
            .join(" · "),
        ),
      ),
      !of.undone_by && can("curator") && action("plain", () => undoDecision(of).then(redraw), "Undo"),
    );
  return el("ol", { className: "rows" }, decisions.map(row));
}

export async function render({ offset = 0 }) {
  const decisions = await get("decisions", { offset, limit: PAGE_SIZE + 1 });
  return page(
    "Decisions",
    "Every correction and every word on a pair. They outlive imports and rebuilds until someone undoes them.",
    [],
    card(
      "",
      decisions.length
        ? decisionList(decisions.slice(0, PAGE_SIZE))
        : empty("No decisions yet", "Correct a thing or review a pair, and it appears here."),
    ),
    pager("decisions", { offset }, Number(offset) + decisions.length, PAGE_SIZE),
  );
}
