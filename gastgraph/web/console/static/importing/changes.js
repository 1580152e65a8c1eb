// What a release, or an upload, adds, changes and removes.

import { number } from "../format.js";
import { div, el, muted, small, strong } from "../ui.js";
import { t } from "../words.js";
import { nameOf } from "./meanings.js";
import "./styles.js";

const plain = (texts) => texts.map((text) => ({ true: t("yes"), false: t("no") })[text] ?? text).join(", ");

function valueChange({ property, before, after }) {
  const values = { what: nameOf(property), before: plain(before), after: plain(after) };
  if (!before.length) return t("{what}: now {after}", values);
  return after.length ? t("{what}: from {before} to {after}", values) : t("{what}: no longer {before}", values);
}

export const changesInShort = ({ added, changed, removed }) =>
  added.total + changed.total + removed.total
    ? t("{added} added, {changed} changed, {removed} removed", {
        added: number(added.total),
        changed: number(changed.total),
        removed: number(removed.total),
      })
    : t("No thing is added, changed or removed");

export function changeLists({ added, changed, removed }) {
  const rest = ({ total, first }) =>
    total > first.length && muted(t("And {count} more.", { count: number(total - first.length) }));
  const names = (title, some) =>
    some.total > 0 &&
    div("listed", strong(title), el("p", {}, some.first.map(({ name }) => name).join(" · ")), rest(some));
  const thing = ({ name, values }) =>
    el(
      "li",
      {},
      name,
      values.map((value) => small(valueChange(value))),
    );
  return [
    names(t("Removed"), removed),
    changed.total > 0 &&
      div("listed", strong(t("Changed")), el("ul", { className: "listed" }, changed.first.map(thing)), rest(changed)),
    names(t("Added"), added),
  ].filter(Boolean);
}
