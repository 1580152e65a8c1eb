// Merging any two things, and splitting one.

import { get } from "./api.js";
import { nameOf, sourceName, words } from "./format.js";
import { check, field, formDialog, group, input, noteField } from "./forms.js";
import { decide } from "./saving.js";
import { div, muted, notice, redraw, small, span, table } from "./ui.js";
import { searchAsTyped, valueList } from "./values.js";
import { loadWaiting, waitingBadge } from "./waiting.js";
import { t } from "./words.js";

const FIRST = ["name", "town", "address", "phone", "website", "email"];
const TELLING = ["town", "address", "postcode", "phone", "website", "email", "start"];
const OF_PARTS = ["faq", "action"];

export const hitDetails = (hit) =>
  small([words(hit.type), hit.place].filter(Boolean).join(", "), " ", hit.is_new && waitingBadge());

function usualSource(facts) {
  const ids = Object.values(facts).flatMap((values) => values.flatMap(({ sources }) => sources));
  const count = (id) => ids.filter((other) => other === id).length;
  return [...new Set(ids)].sort((one, other) => count(other) - count(one))[0];
}

/** `waiting` comes from `loadWaiting`. */
export function comparisonTable({ left, right, merged }, waiting) {
  const rank = (key) => (FIRST.includes(key) ? FIRST.indexOf(key) : left.facts[key] && right.facts[key] ? 10 : 20);
  const keys = Object.keys({ ...left.facts, ...right.facts }).filter((key) => !OF_PARTS.includes(key));
  const agree = (key) => left.facts[key]?.some(({ text }) => right.facts[key]?.some((other) => other.text === text));
  const usual = [left.facts, right.facts, ...(merged ? [merged] : [])].map(usualSource);
  const sources = [t("Source"), ...usual.map((id) => id && sourceName(id))];
  const row = (key) => [
    nameOf(key),
    ...[left, right].map((side, at) =>
      div(agree(key) ? "agreed" : "", valueList(side.facts[key], key, usual[at]), waiting(side.id, key)),
    ),
    ...(merged ? [div("", valueList(merged[key], key, usual[2]))] : []),
  ];
  keys.sort((one, other) => rank(one) - rank(other));
  const headings = [t("Property"), left.name, right.name, ...(merged ? [t("Guests will get")] : [])];
  return div("comparison", table(headings, [sources, ...keys.map(row)]));
}

function differences({ left, right }) {
  const differs = (key) =>
    left.facts[key] &&
    right.facts[key] &&
    !left.facts[key].some(({ text }) => right.facts[key].some((other) => other.text === text));
  const properties = TELLING.filter(differs).map(nameOf).join(", ");
  return properties && notice("warm", t("They differ in: {properties}. Are they really one?", { properties }));
}

export async function mergeWith({ page: { id }, name }) {
  const waiting = await loadWaiting();
  const [search, found, compared] = [input("q", { type: "search", value: name }), div(""), div("stack")];
  let shown = null;
  async function compare({ target }) {
    const pair = await get("duplicates/comparison", { left: id, right: target.value });
    const differ =
      pair.left.type !== pair.right.type && notice("warm", t("They are of different kinds. Are they really one?"));
    if (!target.checked || !target.isConnected) return;
    compared.replaceChildren(div("stack", differ, differences(pair) || null, comparisonTable(pair, waiting)));
    compared.scrollIntoView({ block: "nearest" });
    shown = target.value;
  }
  const choice = (hit) =>
    check("other", span("", hit.name, hitDetails(hit)), { type: "radio", value: hit.id, onchange: compare });
  searchAsTyped(search, { limit: 8 }, (hits) => {
    const others = hits.filter((hit) => hit.id !== id);
    found.replaceChildren(
      ...(others.length ? others.map(choice) : [muted(t("Nothing else has this name. Try a part of it."))]),
    );
    compared.replaceChildren();
    shown = null;
  })();
  formDialog(
    t("Merge {name} with another thing", { name }),
    [field(t("Name of the other"), search), group(t("The other thing"), "", found), compared, noteField()],
    t("Merge"),
    async (data) => {
      if (!data.has("other")) throw new Error(t("Choose the other thing first."));
      if (shown !== data.get("other")) throw new Error(t("Look at the comparison first, then merge."));
      await decide("duplicates", { left: id, right: data.get("other"), same: true, note: data.get("note") });
      redraw();
    },
  );
}

export function recordTitle({ statements }, record) {
  const own = statements.filter((value) => value.record === record && value.source !== "(inference)");
  const name = own.find((value) => value.property === "name");
  return [own.length && sourceName((name ?? own[0]).source), name?.text].filter(Boolean).join(": ");
}

export function splitOff({ page, name }) {
  const boxes = page.records.map((record) => check("records", recordTitle(page, record), { value: record }));
  formDialog(
    t("Split {name}", { name }),
    [group(t("Which entries describe something else?"), "", boxes), noteField()],
    t("Split off"),
    async (data) => {
      const records = data.getAll("records");
      if (!records.length || records.length === boxes.length) throw new Error(t("Tick some of them, and not all."));
      await decide("splits", { records, note: data.get("note") });
      redraw();
    },
  );
}
