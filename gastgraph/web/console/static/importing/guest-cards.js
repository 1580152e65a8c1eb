// A file's things as guests would get them, in the reader's language where the assistant speaks it.

import { languageName, number } from "../format.js";
import { field, form, input, select } from "../forms.js";
import { div, el, muted, small, span, strong } from "../ui.js";
import { capitalised, catalogue, language, t } from "../words.js";
import { plain } from "./changes.js";
import { nameOf } from "./meanings.js";

const AT_FIRST = 3;

function factText({ key, label, text }) {
  const what = language === "en" || Object.hasOwn(catalogue.names, key) ? nameOf(key) : capitalised(label);
  return key === "hours" ? text : t("{what}: {value}", { what, value: plain([text]) });
}

const guestCard = ({ item: { name, type, details, phone, url, lat }, facts }) =>
  el(
    "li",
    {},
    small(type),
    strong(name),
    [...details, phone, url].filter(Boolean).map((text) => span("", text)),
    facts.map((fact) => small(factText(fact))),
    lat != null && small(t("It has a position on the map.")),
  );

const quote = ({ heading, text }) => el("li", {}, strong(heading), span("", text));

/** `seek` makes the preview again with the cards of a name. `sought` is the name that this one was made with. */
export function guestCards({ cards: byLanguage, passages, kinds, found }, sought, seek) {
  const spoken = Object.hasOwn(byLanguage, language) ? language : Object.keys(byLanguage)[0];
  const cards = byLanguage[spoken];
  if (!cards.length && !passages.length) return null;
  const first = cards.slice(0, Math.min(found, 4 * AT_FIRST) || AT_FIRST);
  const list = el("ul", { className: "guest-cards" }, first.map(guestCard), passages.map(quote));
  const names = cards.map(({ item }, at) => [String(at), item.name]).sort(([, one], [, other]) => one.localeCompare(other));
  const choice = select("", [["", "–"], ...names]);
  choice.onchange = () => list.replaceChildren(...(choice.value ? [cards[choice.value]] : first).map(guestCard));
  const total = Object.values(kinds).reduce((sum, count) => sum + count, 0);
  const hint = t("The list above has {shown} of {total}.", { shown: number(cards.length), total: number(total) });
  const search = field(t("Find another by its name"), input("name", { value: sought, required: true, maxLength: 200 }), hint);
  return div(
    "stack",
    el("h3", {}, t("As guests will get them")),
    spoken !== language && muted(t("The assistant does not speak your language. These are in {language}.", { language: languageName(spoken) })),
    sought && !found ? muted(t("Nothing in the file is called “{name}”.", { name: sought })) : null,
    list,
    cards.length > first.length && field(t("Look at another"), choice),
    total > cards.length && form((data) => seek(data.get("name")), [search], t("Find")),
  );
}
