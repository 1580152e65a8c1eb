import { api, get, query } from "../api.js";
import { languageName, number, when } from "../format.js";
import { check, field, filled, input, select } from "../forms.js";
import { teachDialog } from "../teaching.js";
import { action, address, badge, button, card, div, el, empty, link, notice, page, pager, small } from "../ui.js";
import { t } from "../words.js";

const PAGE_SIZE = 25;
let lastFilters = {}; // for the way back from a transcript

const flagTitles = () => ({
  unanswered: t("Unanswered"),
  unapplied: t("Wishes not applied"),
  unhelpful: t("Marked not helpful"),
  handed_over: t("Handed over"),
});
const FLAG_TONES = { unanswered: "warm", unapplied: "warm", unhelpful: "bad", handed_over: "" };

const outcomeBadge = (outcome) => {
  const known = {
    answered: [t("Answered"), "good"],
    asked_back: [t("Asked back"), ""],
    no_match: [t("Nothing found"), "warm"],
    unknown: [t("No answer known"), "warm"],
    declined: [t("Declined"), "warm"],
    not_understood: [t("Not understood"), "warm"],
    error: [t("The bot failed"), "bad"],
  }[outcome];
  return known && badge(...known);
};

function row({ turn, at, text, languages, messages, flags }) {
  const values = { time: when(at), languages: languages.map(languageName).join(", "), count: number(messages) };
  const facts =
    messages === 1 ? t("{time} · {languages} · 1 message", values) : t("{time} · {languages} · {count} messages", values);
  const title = el("span", { className: "excerpt", dir: "auto" }, text || t("Pressed a button"));
  const badges = flags.map((flag) => badge(flagTitles()[flag], FLAG_TONES[flag]));
  return el("li", {}, div("grow", link("conversations", { turn }, title), small(facts)), div("actions", badges));
}

async function results(values) {
  const { q, day, language, offset } = values;
  const flags = Object.keys(flagTitles()).filter((flag) => values[flag]);
  const asked = query({ limit: PAGE_SIZE, q, day, language, offset }) + flags.map((flag) => `&flag=${flag}`).join("");
  const { total, conversations, read_at_most } = await api("GET", `conversations${asked}`);
  const count = total === 1 ? t("1 conversation") : t("{count} conversations", { count: number(total) });
  const none = Object.keys(values).length
    ? empty(t("No conversation matches"), t("Try fewer filters."), link("conversations", { all: "on" }, t("Show all")))
    : empty(t("No conversations yet"), t("They appear here as guests write, until their time to be kept is over."));
  return [
    total ? card(count, el("ul", { className: "rows listed" }, conversations.map(row))) : card("", none),
    read_at_most ? small(t("Only the latest {count} messages are searched.", { count: number(read_at_most) })) : "",
    pager("conversations", values, total, PAGE_SIZE),
  ];
}

async function list({ all, ...values }) {
  const [{ today, languages }, first] = await Promise.all([get("overview"), results(values)]);
  const found = el("div", { className: "stack", ariaLive: "polite" }, first);
  let asked = 0;
  lastFilters = values;
  // The form stays as it is, and so does the focus.
  const apply = async (event) => {
    event?.preventDefault();
    const [wanted, own] = [filled(new FormData(filters)), ++asked];
    if (query(wanted) === query(lastFilters) && event?.type === "change") return;
    history.replaceState(null, "", address("conversations", (lastFilters = wanted)));
    const content = await results(wanted).catch((error) => [notice("bad", error.message)]);
    if (own === asked) found.replaceChildren(...content);
  };
  const day = input("day", { type: "date", value: values.day ?? "", max: today });
  const spoken = [["", t("Any")], ...languages.map((code) => [code, languageName(code)])];
  const filters = el(
    "form",
    { className: "card filters", role: "search", ariaLabel: t("Conversations"), onsubmit: apply, onchange: apply },
    div(
      "inline",
      field(t("Words in a message or reply"), input("q", { type: "search", value: values.q ?? "", maxLength: 200 })),
      field(t("Day"), day),
      field(t("Language"), select("language", spoken, values.language)),
      el("button", { className: "button primary" }, t("Search")),
      button("button", () => ((day.value = today), apply()), t("Today")),
    ),
    div(
      "actions",
      Object.entries(flagTitles()).map(([flag, title]) => check(flag, title, { checked: Boolean(values[flag]) })),
    ),
  );
  const intro = t("What guests wrote and what the bot replied. Phone numbers and e-mail addresses are masked.");
  return page(t("Conversations"), intro, [], filters, found);
}

function botTurn(turn, isChosen) {
  const { text, is_button, is_emergency, language, understood, unapplied, mark, lesson, read_as } = turn;
  const teach = () => teachDialog({ said: text, language });
  const time = when(turn.at);
  return el(
    "li",
    { className: `card ${isChosen ? "chosen" : ""}`, tabIndex: -1 },
    small(is_button ? t("The guest pressed a button · {time}", { time }) : t("Guest · {time}", { time })),
    !(is_button && text.startsWith("/")) && el("p", { className: "asked", dir: "auto" }, text),
    el("p", { className: "replied", lang: language }, turn.reply),
    read_as && small(t("Read as “{text}”", { text: read_as })),
    understood.length > 0 && small(t("Understood: {words}", { words: understood.join("; ") })),
    unapplied.length > 0 && small(t("Not applied: {words}", { words: unapplied.join(", ") })),
    div(
      "actions",
      is_emergency ? badge(t("Emergency"), "bad") : outcomeBadge(turn.outcome),
      turn.by_language_model && badge(t("Read by the language model"), "warm"),
      mark === "helpful" && badge(t("Marked helpful"), "good"),
      mark === "unhelpful" && badge(t("Marked not helpful"), "bad"),
      div("grow", lesson && link("lessons", { name: lesson }, t("Answered by a lesson"))),
      !is_button && !is_emergency && action("", teach, t("Teach this")),
    ),
  );
}

function staffTurn({ at, author, account, text }) {
  const values = { time: when(at), name: account };
  const heading = {
    guest: t("Guest, to staff · {time}", values),
    bot: t("The bot gave the emergency number · {time}", values),
    staff: t("{name}, to the guest · {time}", values),
  }[author];
  const said = el("p", { className: author === "guest" ? "asked" : "replied", dir: "auto" }, text);
  return el("li", { className: "card" }, small(heading), said);
}

async function transcript(turn) {
  const back = link("conversations", lastFilters, t("All conversations"));
  const found = await get(`conversations/turns/${encodeURIComponent(turn)}`).catch((error) =>
    [400, 404].includes(error.status) ? null : Promise.reject(error),
  );
  if (!found) return page(t("Conversation"), back, [], notice("warm", t("This conversation has expired or was erased.")));
  const { entries, handover, earlier, later } = found;
  const at = entries.findIndex((entry) => String(entry.id) === turn);
  const nodes = entries.map((entry, own) => (entry.author ? staffTurn(entry) : botTurn(entry, own === at)));
  if (at > 1) setTimeout(() => nodes[at].focus());
  return page(
    t("Conversation"),
    back,
    handover && el("a", { className: "button", href: address("guests", { id: handover }) }, t("Open the hand-over")),
    earlier && link("conversations", { turn: earlier }, t("Earlier messages")),
    el("ol", { className: "transcript" }, nodes),
    later && link("conversations", { turn: later }, t("Later messages")),
  );
}

export const render = (values) => (values.turn ? transcript(values.turn) : list(values));
