// The log on screen: one element per turn.

import { renderReply } from "./answer.js";
import { button, byId, el } from "./dom.js";

const log = byId("log");
const scroller = byId("scroller");
const nodes = new WeakMap();

export function showQuestion(turn, strings) {
  // Quick replies such as "show more" refer to the latest answer only.
  log.querySelector(".choices")?.remove();
  const speaker = el("span", { className: "unseen", lang: document.documentElement.lang }, `${strings.you}: `);
  const text = el("p", { className: "text", dir: "auto" }, turn.shown);
  nodes.set(
    turn,
    log.appendChild(el("div", { className: "turn" }, el("div", { className: "message guest" }, speaker, text))),
  );
}

export function showReply(turn, language, strings, actions) {
  const node = nodes.get(turn);
  node.append(...[turn.reply, ...(turn.reply.further ?? [])].map((part) => renderReply(part, strings, actions)));
  for (const message of node.children) message.lang = language;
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
