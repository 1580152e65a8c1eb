// What an upload would do.

import { number, words } from "../format.js";
import { div, el, muted, small, span, strong } from "../ui.js";
import { t } from "../words.js";
import { changeLists, changesInShort, plain } from "./changes.js";
import { nameOf } from "./meanings.js";

const guestCard = ({ name, type, details, phone, url, lat }, facts) =>
  el(
    "li",
    {},
    small(type),
    strong(name),
    [...details, phone, url].filter(Boolean).map((text) => span("", text)),
    Object.entries(facts).map(([key, value]) =>
      small(key === "hours" ? value : t("{what}: {value}", { what: nameOf(key), value: plain([value]) })),
    ),
    lat != null && small(t("It has a position on the map.")),
  );

const quote = ({ heading, text }) => el("li", {}, strong(heading), span("", text));

function lossText({ why, where, property, value }) {
  const said = { where, value, what: nameOf(property) };
  return {
    "not taken": t("{where}: taken for a heading or a note, or marked as closed or internal.", said),
    entry: where ? t("{where} is left out: {value}", said) : t("An entry is left out: {value}", said),
    hidden: t("{where}: hidden or struck through in the file.", said),
    unreadable: value ? t("{where}: “{value}” cannot be read.", said) : t("{where}: a value cannot be read.", said),
    invalid: t("{where}: “{value}” is not valid as “{what}”.", said),
    incomplete: where ? t("{where}: left out for lack of a valid “{what}”.", said) : t("A row has no name."),
  }[why];
}

export function outcomeParts({ changes, cards, facts, passages, kinds, losses, total_losses: lost }) {
  const counted = Object.entries(kinds).map(([kind, total]) =>
    t("{kind}: {count}", { kind: words(kind), count: number(total) }),
  );
  const more = lost > losses.length && muted(t("And {count} more.", { count: number(lost - losses.length) }));
  return [
    cards.length + passages.length > 0 && [
      el("h3", {}, t("As guests will get them")),
      el("ul", { className: "guest-cards" }, cards.map((card, at) => guestCard(card, facts[at])), passages.map(quote)),
      muted(counted.join(" · ")),
    ],
    el("h3", {}, changesInShort(changes)),
    changeLists(changes),
    lost > 0 &&
      el(
        "details",
        { open: lost <= 5 },
        el("summary", {}, t("What guests will not get ({count})", { count: number(lost) })),
        div(
          "listed",
          losses.map((loss) => span("", lossText(loss))),
          more,
        ),
      ),
  ]
    .flat()
    .filter(Boolean);
}
