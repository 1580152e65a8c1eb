import { get, post } from "../api.js";
import { deck } from "../deck.js";
import { percent, words } from "../format.js";
import { badge, div, el, empty, page, small, span, table, thingLink } from "../ui.js";
import { mapLink, valueList } from "../values.js";
import { undoDecision } from "./decisions.js";

const FIRST = ["name", "town", "address", "phone", "website", "email"];

const weighed = ({ weight }) =>
  badge(
    `${weight > 0 ? "+" : "−"}${Math.abs(weight).toFixed(1)}`,
    Math.abs(weight) < 0.05 ? "" : weight > 0 ? "good" : "bad",
  );

export const evidenceTable = (evidence) =>
  el(
    "ul",
    { className: "evidence", ariaLabel: "Evidence" },
    evidence.map((of) => el("li", {}, weighed(of), span("", words(of.property), small(of.remark)))),
  );

function comparison({ left, right, score, evidence }) {
  const rank = (key) => (FIRST.includes(key) ? FIRST.indexOf(key) : left.facts[key] && right.facts[key] ? 10 : 20);
  const keys = Object.keys({ ...left.facts, ...right.facts }).sort((one, other) => rank(one) - rank(other));
  const agree = (key) => left.facts[key]?.some(({ text }) => right.facts[key]?.some((other) => other.text === text));
  const row = (key) => [
    words(key),
    ...[left, right].map((side) => div(agree(key) ? "agreed" : "", valueList(side.facts[key]))),
  ];
  const head = (side) =>
    div(
      "",
      el("h2", {}, thingLink(side.id, side.name)),
      small(words(side.type), " ", mapLink(side.facts.latitude?.[0].text, side.facts.longitude?.[0].text)),
    );
  return div(
    "stack",
    div("pair", head(left), div("likely", percent(score), small("likely the same")), head(right)),
    evidenceTable(evidence),
    div("comparison", table(["Property", left.name, right.name], keys.map(row))),
  );
}

export async function render({ thing }) {
  const { total, items } = await get("duplicates", { thing });
  const verdict =
    (same) =>
    async ({ left, right }) => {
      const decision = await post("duplicates", { left: left.id, right: right.id, same });
      return () => undoDecision(decision);
    };
  return page(
    "Duplicates",
    "Are these one thing or two? The pairs that teach the most come first.",
    [],
    deck({
      items,
      more: total > items.length,
      title: (pair) => pair.left.name,
      hint: (pair) => `${pair.right.name} · ${percent(pair.score)}`,
      detail: comparison,
      verdicts: [
        { key: "y", label: "The same", tone: "primary", decide: verdict(true) },
        { key: "n", label: "Different", decide: verdict(false) },
      ],
      finished: empty("No pair waits", "Each import is searched for new ones."),
    }),
  );
}
