// One reply as DOM: its words, cards, hand-over link, buttons and the "why this answer" fold.

import { button, el, icon, webLink } from "./dom.js";
import { renderFigure } from "./figure.js";

const COPIED_MS = 2000;

/** `actions` holds choose(title, payload) and locate(). */
export function renderReply({ text, buttons, answer }, strings, actions) {
  const link = answer.link && mainLink(answer.link, strings);
  const choices = [
    answer.needs_location && button("chip locate", actions.locate, icon("pin"), strings.location_share),
    ...buttons.map(({ title, payload }) => button("chip", () => actions.choose(title, payload), title)),
  ].filter(Boolean);
  return el(
    "div",
    { className: answer.kind === "error" ? "message bot fault" : "message bot" },
    el("span", { className: "unseen" }, `${strings.assistant}: `),
    el("p", { className: "text", dir: "auto" }, answer.lead || text),
    answer.kind === "emergency" && link,
    // Without a lead, the text already holds the quote and the items.
    answer.lead && [quote(answer.quote), ...cardLists(answer, strings, actions)],
    renderFigure(answer),
    answer.kind !== "emergency" && link,
    choices.length && el("div", { className: "choices" }, choices),
    why(answer, strings),
  );
}

function mainLink({ url, title }, strings) {
  if (/^tel:\+?\d+$/.test(url)) return el("a", { href: url, className: "handover" }, icon("phone"), title);
  return webLink(url, "handover", title || strings.website, icon("out"));
}

const quote = (text) => text && el("blockquote", { dir: "auto" }, text);

function cardLists(answer, strings, actions) {
  const items = answer.items ?? [];
  const suggestions = answer.suggestions ?? [];
  const list = (entries, className, start) =>
    el(
      "ol",
      { className, start },
      entries.map((item, index) => card(item, start + index, strings, actions)),
    );
  return [
    items.length && list(items, "cards", 1),
    suggestions.length && el("p", { className: "caption" }, strings.suggestions),
    suggestions.length && list(suggestions, "cards loose", items.length + 1),
  ];
}

function card(item, number, strings, actions) {
  const name = el("span", { className: "name", dir: "auto" }, item.name);
  const undialable = item.phone && !dialable(item.phone) ? [item.phone] : [];
  const details = [...(item.details ?? []), ...undialable].map((detail) => el("span", {}, detail, " "));
  const links = contactLinks(item, strings);
  return el(
    "li",
    { className: "card" },
    el(
      "div",
      { className: "card-body" },
      el("span", { className: "number" }, String(number)),
      el(
        "div",
        {},
        item.payload ? button("choose", () => actions.choose(item.name, item.payload), name, icon("next")) : name,
        item.type && el("p", { className: "type" }, item.type),
        details.length && el("p", { className: "details" }, details),
        quote(item.quote),
      ),
    ),
    links.length && el("div", { className: "links" }, links),
  );
}

function contactLinks({ name, phone, url, lat, lon }, strings) {
  // A screen reader's list of links would otherwise say "Map, Map, Map".
  const label = (symbol, text) => [icon(symbol), text, name && el("span", { className: "unseen" }, `: ${name}`)];
  const number = dialable(phone);
  // The style sheet picks one: without a touch screen, the number is read rather than tapped.
  const call = [el("span", { className: "call" }, strings.call), el("span", { className: "digits" }, phone)];
  const map = `https://www.openstreetmap.org/?mlat=${lat}&mlon=${lon}#map=16/${lat}/${lon}`;
  return [
    number && el("a", { href: `tel:${number}` }, label("phone", call).flat()),
    webLink(url, "", label("globe", strings.website)),
    Number.isFinite(lat) && Number.isFinite(lon) && webLink(map, "", label("pin", strings.map)),
  ].filter(Boolean);
}

/** The first number in the text, as digits. The "(0)" of "+43 (0)512" is not dialled. */
function dialable(phone) {
  const written = String(phone ?? "")
    .replace(/(\+\d+\s*)\(0\)/, "$1")
    .match(/\+?\d[\d\s()./–-]+\d/);
  const number = written?.[0].replace(/[^+\d]/g, "");
  // No phone number has over 15 digits: these are two, run together.
  return /^\+?\d{3,15}$/.test(number) ? number : null;
}

function why({ understood, sources, sparql, release }, strings) {
  if (!understood && !sources?.length && !sparql) return null;
  const row = (term, value) => value && el("div", {}, el("dt", {}, term), el("dd", {}, value));
  return el(
    "details",
    { className: "why", ontoggle: ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }) },
    el("summary", {}, icon("next"), strings.why),
    el(
      "dl",
      {},
      row(strings.understood, understood),
      row(strings.sources, sources?.join(", ")),
      row(strings.release, release),
      row(strings.query, sparql && query(sparql, strings)),
    ),
  );
}

function query(sparql, strings) {
  const code = el("pre", { tabIndex: 0, translate: false }, sparql);
  const copy = button("copy", copyQuery, strings.copy);
  async function copyQuery() {
    try {
      await navigator.clipboard.writeText(sparql);
      copy.textContent = strings.copied;
    } catch {
      // Plain http has no clipboard.
      getSelection().selectAllChildren(code);
      copy.textContent = strings.selected;
    }
    setTimeout(() => (copy.textContent = strings.copy), COPIED_MS);
  }
  return el("div", { className: "query" }, copy, code);
}
