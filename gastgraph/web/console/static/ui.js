// The parts that pages are made of. All go through `el`, so no text is ever read as HTML.

import { button, byId, el, icon, webLink } from "../../static/dom.js";
import { query } from "./api.js";
import { t } from "./words.js";

export { button, byId, el, icon, webLink };

const TOAST_MILLISECONDS = 6000;
const TONES = {
  good: ["ok", "done", "passed", "serving", "served", "right", "accepted", "same"],
  bad: ["failed", "flagged", "wrong", "quarantined", "rejected", "entity left out", "disputed", "refused"],
  warm: ["running", "waiting", "held", "empty", "not read", "value left out", "conflict", "rolled back", "asked"],
};

export const div = (className, ...children) => el("div", { className }, ...children);
export const span = (className, ...children) => el("span", { className }, ...children);
export const muted = (...children) => el("p", { className: "muted" }, ...children);
export const small = (...children) => el("small", {}, ...children);
export const strong = (...children) => el("strong", {}, ...children);
export const kbd = (key) => el("kbd", { ariaHidden: "true" }, key);

export const address = (page, values = {}) => `#/${page}${query(values)}`;
export const link = (page, values, ...children) => el("a", { href: address(page, values) }, ...children);
export const go = (page, values) => location.assign(address(page, values));
export const thingLink = (id, text, more = {}) => (id ? link("thing", { id, ...more }, text) : text);

/** Asks the frame to draw the page again, or only to count again what waits. */
export const redraw = () => dispatchEvent(new Event("redraw"));
export const recount = () => dispatchEvent(new Event("recount"));

export function badge(text, tone = Object.keys(TONES).find((name) => TONES[name].includes(text))) {
  return span(`badge ${tone ?? ""}`, text);
}

export function page(title, intro, actions, ...children) {
  const heading = div("", el("h1", { tabIndex: -1 }, title), intro && muted(intro));
  return div("page", el("header", {}, heading, div("actions", actions)), ...children);
}

export const card = (title, ...children) =>
  el("section", { className: "card" }, title && el("h2", {}, title), ...children);

export const empty = (title, text, ...more) => div("empty", el("h2", {}, title), muted(text), ...more);
export const notice = (tone, ...children) => div(`notice ${tone}`, ...children);

/** A heading that starts with # is that of a column of numbers. */
export function table(headings, rows) {
  const kind = (at) => (headings[at].startsWith("#") ? "number" : "");
  const title = (text) => text.replace(/^#/, "") || span("unseen", t("Actions"));
  const head = headings.map((text, at) => el("th", { scope: "col", className: kind(at) }, title(text)));
  const body = rows.map((cells) =>
    el(
      "tr",
      {},
      cells.map((cell, at) => el("td", { className: kind(at) }, cell)),
    ),
  );
  const whole = el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, body));
  return el("div", { className: "scroll", tabIndex: 0 }, whole);
}

/** Links to the page `name`, one for each value of its parameter `key`. */
export const tabs = (name, key, titles, current) =>
  Object.entries(titles).map(([value, title]) =>
    el(
      "a",
      { className: "button tab", href: address(name, { [key]: value }), ariaCurrent: String(value === current) },
      title,
    ),
  );

export function pager(name, values, total, size) {
  const offset = Number(values.offset ?? 0);
  const step = (to, text) => el("a", { className: "button", href: address(name, { ...values, offset: to }) }, text);
  const before = offset > 0 && step(Math.max(0, offset - size), t("Previous"));
  return div("actions", before, offset + size < total && step(offset + size, t("Next")));
}

export function toast(text, tone = "") {
  const node = div(`toast ${tone}`, text);
  byId("toasts").replaceChildren(node);
  setTimeout(() => node.remove(), TOAST_MILLISECONDS);
}

/** A button that ignores presses while it works, and reports a refusal. */
export function action(className, work, ...children) {
  const press = async () => {
    if (node.ariaBusy) return;
    node.ariaBusy = "true";
    try {
      await work();
    } catch (error) {
      toast(error.message, "bad");
    }
    node.ariaBusy = null;
  };
  const node = button(`button ${className}`, press, ...children);
  return node;
}

/** Content that is fetched when it is first opened. */
export function unfolding(title, load) {
  const body = div("stack", muted(t("Loading …")));
  const node = el("details", {}, el("summary", {}, title), body);
  const fill = async () => body.replaceChildren(await load().catch((error) => notice("bad", error.message)));
  node.addEventListener("toggle", fill, { once: true });
  return node;
}
