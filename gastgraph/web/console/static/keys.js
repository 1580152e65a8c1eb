// Shortcuts of one key. They rest while someone types, and can be switched off for speech input.

import { check, dialog } from "./forms.js";
import { button, div, el, table } from "./ui.js";
import { t } from "./words.js";

const SWITCH = "gastgraph.shortcuts";
const bound = { frame: {}, page: {} };

/** `keys` maps each key to its description and its function. */
export const bindKeys = (keys, scope = "page") => (bound[scope] = keys);

export function showKeys() {
  const rows = Object.entries({ ...bound.page, ...bound.frame }).map(([key, [text]]) => [el("kbd", {}, key), text]);
  const onchange = (event) => localStorage.setItem(SWITCH, event.target.checked ? "on" : "off");
  const toggle = check("on", t("Use these keys"), { checked: localStorage.getItem(SWITCH) !== "off", onchange });
  dialog(t("Keys on this page"), (close) => [
    table([t("Key"), t("Does")], rows),
    div("actions", toggle, button("button", close, t("Close"))),
  ]);
}

addEventListener("keydown", (event) => {
  const isTyping = event.target.closest("input, textarea, select");
  if (event.key === "Escape" && isTyping && !event.target.closest("dialog")) event.target.blur();
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
  const binding = bound.page[event.key.toLowerCase()] ?? bound.frame[event.key];
  // A key that is held down must not judge a whole queue.
  if (!binding || localStorage.getItem(SWITCH) === "off" || (event.repeat && !"jk".includes(event.key))) return;
  event.preventDefault();
  binding[1]();
});
