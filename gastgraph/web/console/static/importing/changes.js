// What a release, or an upload, adds, changes and removes.

import { number } from "../format.js";
import { div, el, muted, small, strong } from "../ui.js";
import { t } from "../words.js";
import { nameOf } from "./meanings.js";
import "./styles.js";

const NAMED = 2;

export const plain = (texts) => texts.map((text) => ({ true: t("yes"), false: t("no") })[text] ?? text).join(", ");

function valueChange({ property, before, after }) {
  const values = { what: nameOf(property), before: plain(before), after: plain(after) };
  if (!before.length) return t("{what}: now {after}", values);
  return after.length ? t("{what}: from {before} to {after}", values) : t("{what}: no longer {before}", values);
}

export function changesInShort({ added, changed, removed, merged, new_passages: come, lost_passages: gone }) {
  const things = { added: number(added.total), changed: number(changed.total), removed: number(removed.total) };
  const parts = [
    added.total + changed.total + removed.total && t("{added} added, {changed} changed, {removed} removed", things),
    merged?.total && t("{count} merged", { count: number(merged.total) }),
    come + gone && t("Passages to quote: {added} added, {removed} removed", { added: number(come), removed: number(gone) }),
  ];
  return parts.filter(Boolean).join(" · ") || t("No place or event is added, changed or removed");
}

/** The first things that it touches, by which a release is told from another. */
export function changedNames({ added, changed, removed, merged }) {
  const named = ({ name, values = [], made_of: parts }) => {
    const what = values.slice(0, NAMED).map(({ property }) => nameOf(property));
    return parts?.length ? parts.join(" + ") : what.length ? `${name} (${what.join(", ")})` : name;
  };
  const all = [merged, changed, added, removed].flatMap((some) => some?.first ?? []);
  return [...all.slice(0, NAMED).map(named), ...(all.length > NAMED ? ["…"] : [])].join(", ");
}

export function changeLists({ added, changed, removed, merged }) {
  function rest({ total, first }) {
    const more = first.reduce((left, { dates = 1 }) => left - dates, total);
    return more > 0 && muted(t("And {count} more.", { count: number(more) }));
  }
  const title = ({ name, dates, made_of: parts }) =>
    parts?.length ? parts.join(" + ") : dates > 1 ? t("{name} ({count} dates)", { name, count: number(dates) }) : name;
  const names = (heading, some) =>
    some?.total > 0 &&
    div("listed", strong(heading), el("p", {}, some.first.map(title).join(" · ")), rest(some));
  const thing = ({ name, values }) =>
    el(
      "li",
      {},
      name,
      values.map((value) => small(valueChange(value))),
    );
  return [
    names(t("Merged"), merged),
    names(t("Removed"), removed),
    changed.total > 0 &&
      div("listed", strong(t("Changed")), el("ul", { className: "listed" }, changed.first.map(thing)), rest(changed)),
    names(t("Added"), added),
  ].filter(Boolean);
}
