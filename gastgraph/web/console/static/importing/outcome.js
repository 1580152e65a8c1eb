// What an upload would do.

import { number, words } from "../format.js";
import { told, toldProblem } from "../told.js";
import { div, el, muted, notice, span, strong, thingLink } from "../ui.js";
import { t } from "../words.js";
import { changeLists, changesInShort } from "./changes.js";
import { guestCards } from "./guest-cards.js";
import { nameOf } from "./meanings.js";

const andMore = (total, listed) =>
  total > listed.length && muted(t("And {count} more.", { count: number(total - listed.length) }));

function lossText({ why, where, property, value, taken }) {
  const said = { where: told(where), value: why === "entry" ? toldProblem(value) : value, what: nameOf(property) };
  return {
    "not taken": t("{where}: taken for a heading or a note, or marked as closed or internal.", said),
    entry: where ? t("{where} is left out: {value}", said) : t("An entry is left out: {value}", said),
    "not understood": t("{where}: “{value}” in the column “{column}” is not understood.", { ...said, column: property }),
    "partly taken": t("{where}: only “{taken}” is taken from “{value}”.", { ...said, taken }),
    "only a note": t("{where}: “{value}”", said),
    "unknown kind": t("{where}: the kind “{value}” is not known, so it counts as “{what}”.", said),
    "other kind": t("{where}: guests are not told “{what}” of this kind of thing.", said),
    hidden: t("{where}: hidden or struck through in the file.", said),
    unreadable: value ? t("{where}: “{value}” cannot be read.", said) : t("{where}: a value cannot be read.", said),
    invalid: t("{where}: “{value}” is not valid as “{what}”.", said),
    incomplete: where ? t("{where}: left out for lack of a valid “{what}”.", said) : t("A row has no name."),
  }[why];
}

const lookalike = ({ name, other_id: id, other_name: other }) =>
  span("", t("“{name}” from the file is like:", { name }), " ", thingLink(id, other));

/** `sought` and `seek` are those of `guestCards`. */
export function outcomeParts(outcome, sought, seek) {
  const { changes, other_changes: others, kinds, lookalikes, losses, total_losses: lost } = outcome;
  const counted = Object.entries(kinds).map(([kind, total]) =>
    t("{kind}: {count}", { kind: words(kind), count: number(total) }),
  );
  return [
    guestCards(outcome, sought, seek),
    counted.length > 0 && muted(counted.join(" · ")),
    el("h3", {}, changesInShort(changes)),
    outcome.new_towns > 0 && muted(t("Towns that the file names count as added too: {count}.", { count: number(outcome.new_towns) })),
    changeLists(changes),
    outcome.total_noted_hours > 0 &&
      notice(
        "warm listed",
        strong(t("Opening hours that are only a note: {count}", { count: number(outcome.total_noted_hours) })),
        span("", t("They were not understood. Guests can read them, but the assistant cannot tell when these places are open. Enter the hours on each one's page after publishing.")),
        el("details", {}, el("summary", {}, t("Which ones")), div("listed", outcome.noted_hours.map((loss) => span("", lossText(loss))), andMore(outcome.total_noted_hours, outcome.noted_hours))),
      ),
    lookalikes.length > 0 &&
      notice(
        "warm listed lookalikes",
        strong(t("These may be there already")),
        lookalikes.map(lookalike),
        andMore(outcome.total_lookalikes, lookalikes),
        span("", t("Guests would get both. Take the row out of the file, or merge the two after publishing.")),
      ),
    lost > 0 &&
      el(
        "details",
        { open: lost <= 10 },
        el("summary", {}, t("What guests will not get ({count})", { count: number(lost) })),
        div(
          "listed",
          losses.map((loss) => span("", lossText(loss))),
          andMore(lost, losses),
        ),
      ),
    others &&
      div(
        "stack other-changes",
        el("h3", {}, t("Not from this file: changes that wait, and are published with it")),
        muted(changesInShort(others)),
        changeLists(others),
      ),
  ]
    .flat()
    .filter(Boolean);
}
