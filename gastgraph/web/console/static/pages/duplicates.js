import { get } from "../api.js";
import { deck } from "../deck.js";
import { decimal, nameOf, percent, words } from "../format.js";
import { comparisonTable } from "../merging.js";
import { decide } from "../saving.js";
import { told } from "../told.js";
import { badge, div, el, empty, page, small, span, thingLink } from "../ui.js";
import { mapLink } from "../values.js";
import { loadWaiting } from "../waiting.js";
import { t } from "../words.js";
import { undoDecision } from "./decisions.js";

const weighed = ({ weight }) =>
  badge(
    `${weight > 0 ? "+" : "−"}${decimal(Math.abs(weight), 1)}`,
    Math.abs(weight) < 0.05 ? "" : weight > 0 ? "good" : "bad",
  );

export const evidenceTable = (evidence) =>
  el(
    "ul",
    { className: "evidence", ariaLabel: t("Evidence") },
    evidence.map((of) => el("li", {}, weighed(of), span("", nameOf(of.property), small(of.remark.split(", ").map(told).join(", "))))),
  );

function comparison({ left, right, score, evidence }, waiting) {
  const head = (side) =>
    div(
      "",
      el("h2", {}, thingLink(side.id, side.name)),
      small(words(side.type), " ", mapLink(side.facts.latitude?.[0].text, side.facts.longitude?.[0].text)),
    );
  return div(
    "stack",
    div("pair", head(left), div("likely", percent(score), small(t("likely the same"))), head(right)),
    evidenceTable(evidence),
    comparisonTable({ left, right }, waiting),
  );
}

export async function render({ thing }) {
  const [{ total, items }, waiting] = await Promise.all([get("duplicates", { thing }), loadWaiting()]);
  const verdict =
    (same) =>
    async ({ left, right }) => {
      const decision = await decide("duplicates", { left: left.id, right: right.id, same });
      return () => undoDecision(decision);
    };
  return page(
    t("Duplicates"),
    t("Are these one thing or two? The pairs that teach the most come first."),
    [],
    deck({
      items,
      more: total > items.length,
      title: (pair) => pair.left.name,
      hint: (pair) => `${pair.right.name} · ${percent(pair.score)}`,
      detail: (pair) => comparison(pair, waiting),
      verdicts: [
        { key: "y", label: t("The same"), tone: "primary", decide: verdict(true) },
        { key: "n", label: t("Different"), decide: verdict(false) },
      ],
      finished: empty(t("No pair waits"), t("Each import is searched for new ones.")),
    }),
  );
}
