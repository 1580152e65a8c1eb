// One reply as DOM: its words, cards, map, hand-over link, buttons and the "why this answer" fold.

import { button, el, icon, webLink } from "./dom.js";
import { renderFigure } from "./figure.js";
import { journeyPlaces, renderJourney } from "./journey.js";
import { renderMap } from "./map.js";
import { renderPicture } from "./pictures.js";
import { calendarButton, renderPlan } from "./plan.js";
import { blockquote, isQuotedIn, renderLead } from "./quotes.js";
import { clock } from "./times.js";

const COPIED_MS = 2000;
const LOOKS = { error: "fault", emergency: "emergency" };

/** `actions` holds choose(title, payload), locate() and passOn(). */
export function renderReply({ text, buttons, answer }, language, strings, actions) {
  const isEmergency = answer.kind === "emergency";
  // A passage's link says where it stands. Any other is what to do next.
  const source = answer.quote && /^https?:/i.test(answer.link?.url) && passageLink(answer.link, strings);
  const link = !source && answer.link && mainLink(answer.link, strings);
  // The lead ends in the question too, for clients that show nothing else.
  const question = answer.question && answer.lead?.endsWith(answer.question) ? answer.question : "";
  const told = question ? answer.lead.slice(0, -question.length).trimEnd() : answer.lead || text;
  // It spells out a journey too. The legs take the place of those lines.
  const [lead, ...remarks] = answer.legs?.length && answer.itinerary ? told.split(answer.itinerary) : [told];
  const [list, map] = answer.lead ? listing(answer, language, strings, actions) : [];
  const choices = [
    answer.can_pass_on && button("chip solid pass-on", actions.passOn, icon("person"), strings.person_ask),
    answer.needs_location && button("chip locate", actions.locate, icon("pin"), strings.location_share),
    ...buttons.map(({ title, payload }) => button("chip", () => actions.choose(title, payload), title)),
  ].filter(Boolean);
  return el(
    "div",
    { className: `message bot ${LOOKS[answer.kind] ?? ""}` },
    el("span", { className: "unseen" }, `${strings.assistant}: `),
    isEmergency && link,
    lead && renderLead(lead, answer.lead && answer.quote),
    // Without a lead, the text already holds the quote and the items.
    answer.lead && !isQuotedElsewhere(answer) && blockquote(answer.quote),
    source,
    list,
    remarks.map((remark) => remark.trim() && el("p", { className: "remark", dir: "auto" }, remark.trim())),
    map,
    answer.calendar?.text && calendarButton(answer.calendar, strings),
    renderFigure(answer),
    !isEmergency && link,
    question && el("p", { className: "question", dir: "auto" }, question),
    choices.length && el("div", { className: "choices" }, choices),
    why(answer, strings),
  );
}

function mainLink({ title, url }, strings) {
  // Some emergency numbers have only two digits.
  const number = /^tel:\+?\d+$/.test(url) ? url.slice(4) : /^tel:/i.test(url) && dialable(url);
  if (!number) return webLink(url, "handover", title || strings.website, icon("out"));
  // Without a phone to tap, the number has to be read.
  const label = title?.replace(/[^+\d]/g, "") === number ? title : `${title || strings.call} ${number}`;
  return el("a", { href: `tel:${number}`, className: "handover" }, icon("phone"), label);
}

const passageLink = ({ title, url }, strings) => webLink(url, "passage-link", title || strings.website, icon("out"));

const isQuotedElsewhere = ({ lead, quote, items = [] }) =>
  !quote || isQuotedIn(lead, quote) || items.some((item) => item.quote === quote);

/** The legs, the timeline or the cards; and their map. */
function listing(answer, language, strings, actions) {
  const { kind, legs } = answer;
  if (legs?.length) return [renderJourney(legs, strings, language), renderMap(journeyPlaces(legs), strings)];
  const items = answer.items ?? [];
  const suggestions = answer.suggestions ?? [];
  const first = answer.first_number ?? 1;
  const places = [...items, ...suggestions].map(({ name, lat, lon }, index) => ({
    label: String(first + index),
    name,
    point: [lat, lon],
    isLoose: index >= items.length,
  }));
  const lines = kind === "plan" ? [{ path: places.slice(0, items.length).map((it) => it.point), isDashed: true }] : [];
  const list = (entries, className, start) =>
    el(
      "ol",
      { className, start },
      entries.map((item, index) => card("li", item, start + index, strings, actions)),
    );
  const stop = (item, index) => card("div", item, first + index, strings, actions);
  const look = places.length === 1 && kind === "facts" && !answer.quote ? "cards single" : "cards";
  const lists = [
    items.length && (kind === "plan" ? renderPlan(items, stop, strings, language) : list(items, look, first)),
    suggestions.length && el("p", { className: "caption" }, strings.suggestions),
    suggestions.length && list(suggestions, "cards loose", first + items.length),
  ];
  return [lists, renderMap({ places, lines }, strings)];
}

function card(tag, item, number, strings, actions) {
  const name = el("span", { className: "name", dir: "auto" }, item.name);
  const undialable = item.phone && !dialable(item.phone) ? [item.phone] : [];
  const details = [...otherDetails(item), ...undialable].map((detail) => el("span", {}, detail, " "));
  const links = contactLinks(item, strings);
  const { frame, credit } = renderPicture(item.image, strings);
  return el(
    tag,
    { className: "card" },
    el(
      "div",
      { className: "card-body" },
      el("span", { className: "number" }, String(number)),
      el(
        "div",
        { className: "about" },
        item.payload ? button("choose", () => actions.choose(item.name, item.payload), name, icon("next")) : name,
        item.type && el("p", { className: "type" }, item.type),
        item.why && el("p", { className: "reason", dir: "auto" }, item.why),
        details.length && el("p", { className: "details" }, details),
        blockquote(item.quote),
      ),
      frame,
      credit,
    ),
    links.length && el("div", { className: "links" }, links),
  );
}

/** For clients that show only `details`, those may repeat what has its own place here. */
function otherDetails({ details, type, why, travel, starts, ends }) {
  // A plan's stop has its times first.
  if (starts && ends && [starts, ends].every((it) => details?.[0]?.includes(clock(it)))) details = details.slice(1);
  const reasons = `, ${why ?? ""}, `.toLowerCase();
  return (details ?? []).filter((detail) => ![type, travel].includes(detail) && !reasons.includes(`, ${detail.toLowerCase()}, `));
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
