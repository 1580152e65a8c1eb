// The log on screen: one element per turn.

import { renderReply } from "./answer.js";
import { button, byId, el, icon, webLink } from "./dom.js";
import { renderMarks } from "./marks.js";

const log = byId("log");
const scroller = byId("scroller");
const nodes = new WeakMap();

const removeChoices = () => log.querySelectorAll(".choices").forEach((node) => node.remove());

export function showQuestion(turn, strings) {
  // Quick replies such as "show more" refer to the latest answer only.
  removeChoices();
  const speaker = el("span", { className: "unseen", lang: document.documentElement.lang }, `${strings.you}: `);
  const text = el("p", { className: "text", dir: "auto" }, turn.shown);
  nodes.set(
    turn,
    log.appendChild(el("div", { className: "turn" }, el("div", { className: "message guest" }, speaker, text))),
  );
}

export function showReply(turn, language, strings, actions) {
  const node = nodes.get(turn);
  // A message that went to staff has a reply without words.
  const parts = [turn.reply, ...(turn.reply.further ?? [])].filter((part) => part.text || part.answer.lead);
  parts.sort((one, other) => (other.answer.kind === "emergency") - (one.answer.kind === "emergency"));
  node.append(...parts.map((part) => renderReply(part, language, strings, actions)));
  node.append(renderMarks(turn, strings) ?? "");
  for (const message of node.children) message.lang = language;
}

/** A turn of a hand-over: a person's words, or a note on how it stands. */
export function showHandoverTurn({ staff, note, opens }, language, strings) {
  if (note === "person_waiting" || note === "person_away") removeChoices();
  const from = el("p", { className: "from", lang: language }, icon("person"), strings.person_name);
  const reopening = opens && ` ${strings.person_opens.replace("{time}", onTheirClock(opens, language))}`;
  const node = staff
    ? el("div", { className: "message staff" }, from, el("p", { className: "text", dir: "auto" }, withLinks(staff)))
    : el("p", { className: "message note", lang: language }, strings[note], reopening);
  log.append(el("div", { className: "turn" }, node));
}

const withLinks = (text) =>
  text.split(/(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/).map((part, at) => (at % 2 && webLink(part, "", part)) || part);

/** `moment` is on the destination's clock, and is shown as it is wherever the guest's device thinks it is. */
function onTheirClock(moment, language) {
  const parts = { weekday: "long", day: "numeric", month: "long", hour: "numeric", minute: "2-digit" };
  return new Date(`${moment}Z`).toLocaleString(language, { ...parts, timeZone: "UTC" });
}

/** `remedy` is {label, run}; the label is the key of a string. */
export function showProblem(turn, strings, remedy) {
  const words = (tag, key) => {
    const node = el(tag, {}, strings[key]);
    node.dataset.text = key;
    return node;
  };
  const retry = button("chip", remedy.run, words("span", remedy.label));
  nodes.get(turn).append(el("div", { className: "problem" }, words("p", turn.problem), retry));
}

export const removeTurn = (turn) => nodes.get(turn).remove();

export const clearLog = () => log.replaceChildren();

/** Shows as much of the last turn as fits, from its start, so that a long answer is read from the top. */
export function revealLastTurn(behavior = "auto") {
  const turn = log.lastElementChild;
  if (turn) scroller.scrollTo({ top: turn.offsetTop, behavior });
}

/** Keeps the end of the log in sight when a keyboard or a growing message takes room from it. */
export function keepEndInSight() {
  let height = scroller.clientHeight;
  new ResizeObserver(() => {
    const wasAtEnd = scroller.scrollTop + height >= scroller.scrollHeight - 1;
    height = scroller.clientHeight;
    if (wasAtEnd && log.hasChildNodes()) scroller.scrollTo({ top: scroller.scrollHeight, behavior: "instant" });
  }).observe(scroller);
}
