// A day plan as a timeline of cards, and its calendar file.

import { button, el, icon } from "./dom.js";
import { timeNode } from "./times.js";

const SAVING_MS = 60_000;

/** `card(item, index)` makes a stop's card. */
export function renderPlan(items, card, words, language) {
  const time = (moment) => timeNode(moment, items[0].starts ?? moment, language);
  const stops = items.map((item, index) =>
    el(
      "li",
      {},
      item.travel && el("p", { className: "travel", dir: "auto" }, icon("down"), item.travel),
      item.starts && el("p", { className: "slot" }, time(item.starts), item.ends && [" – ", time(item.ends)]),
      card(item, index),
    ),
  );
  return el("ol", { className: "plan", ariaLabel: words.plan }, stops);
}

export function calendarButton({ title, name, text }, words) {
  function save() {
    const href = URL.createObjectURL(new Blob([text], { type: "text/calendar;charset=utf-8" }));
    el("a", { href, download: `${(name || "plan").replace(/\.ics$/i, "")}.ics` }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  }
  return button("chip calendar", save, icon("calendar"), title || words.calendar);
}
