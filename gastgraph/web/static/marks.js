// The guest's "helpful" and "not helpful" under a reply.

import { postMark } from "./api.js";
import { button, el, svg } from "./dom.js";
import { saveSession, session } from "./session.js";

const THUMB = "M7 11v9H4v-9zm0 0 4-7c2 0 3 1 2.5 3L13 10h5.5a2 2 0 0 1 2 2.4l-1.2 6a2 2 0 0 1-2 1.6H7";
const UNMARKED = ["chat", "emergency", "error"];

/** Null for a turn that the server could not find again, and where a vote would be out of place. */
export function renderMarks(turn, strings) {
  const parts = [turn.reply, ...(turn.reply.further ?? [])].map((part) => part.answer.kind);
  if (!turn.id || turn.reply.isPassedOn || parts.includes("emergency") || parts.every((it) => UNMARKED.includes(it)))
    return null;
  const [sender, note] = [session.sender, el("span", { role: "status" })];
  let sending = Promise.resolve();

  const show = () => buttons.forEach((node) => (node.ariaPressed = String(node.value === turn.mark)));
  async function send(pressed) {
    const mark = turn.mark === pressed ? null : pressed;
    const isKept = await postMark(sender, turn.id, mark);
    if (isKept) turn.mark = mark;
    note.textContent = isKept ? (mark && strings.mark_thanks) || "" : strings.mark_failed;
    saveSession();
    show();
  }
  const labels = { helpful: strings.mark_helpful, unhelpful: strings.mark_unhelpful };
  const buttons = Object.entries(labels).map(([value, label]) => {
    const thumb = svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: THUMB }));
    const node = button(value, () => (sending = sending.then(() => send(value))), thumb);
    return Object.assign(node, { value, ariaLabel: label, title: label });
  });
  show();
  return el("div", { className: "marks" }, buttons, note);
}
