// Fields, forms and dialogs.

import { button, div, el, notice, small, span } from "./ui.js";
import { t } from "./words.js";

let made = 0;

document.head.append(el("link", { rel: "stylesheet", href: new URL("editing.css", import.meta.url) }));

export const input = (name, properties = {}) => el("input", { name, autocomplete: "off", ...properties });
export const field = (label, control, hint) =>
  el("label", { className: "field" }, span("", label), control, hint && small(hint));
export const check = (name, label, properties = {}) =>
  el("label", { className: "check" }, input(name, { type: "checkbox", ...properties }), label);

export const labelled = (ariaLabel, control) => Object.assign(control, { ariaLabel });
export const group = (title, className, ...children) =>
  el("fieldset", { className: `group ${className}` }, title && el("legend", {}, title), ...children);

/** `options` are pairs of a value and its text. */
export function select(name, options, chosen = "") {
  return el(
    "select",
    { name },
    options.map(([value, text]) => el("option", { value, selected: value === chosen }, text)),
  );
}

/** Returns the list to put beside the input. */
export function suggest(control, values = []) {
  const list = el(
    "datalist",
    { id: `list-${++made}` },
    values.map((value) => el("option", { value })),
  );
  control.setAttribute("list", list.id);
  return list;
}

/** The fields that are filled in. */
export const filled = (data) =>
  Object.fromEntries([...data].filter(([, value]) => typeof value === "string" && value.trim()));

/** A refusal appears in the form, and what was typed stays. */
export function form(submit, fields, label, ...buttons) {
  const problem = el("div", { role: "alert" });
  const send = el("button", { className: "button primary" }, label);
  const onsubmit = async (event) => {
    event.preventDefault();
    if (send.ariaBusy) return;
    send.ariaBusy = "true";
    problem.replaceChildren();
    try {
      await submit(new FormData(event.target));
    } catch (error) {
      problem.append(notice("bad", error.message));
      problem.scrollIntoView({ block: "nearest" });
    }
    send.ariaBusy = null;
  };
  return el("form", { className: "stack", onsubmit }, fields, problem, div("actions", send, ...buttons));
}

/** `content` gets the function that closes it. Leaving the page closes it too. */
export function dialog(title, content) {
  const leave = () => node.close();
  const onclose = () => (node.remove(), removeEventListener("hashchange", leave));
  const node = el("dialog", { ariaLabel: title, onclose });
  addEventListener("hashchange", leave);
  node.append(
    div(
      "stack",
      el("h2", {}, title),
      content(() => node.close()),
    ),
  );
  document.body.append(node);
  node.showModal();
}

export function formDialog(title, fields, label, submit) {
  dialog(title, (close) => {
    const finish = async (data) => {
      await submit(data);
      close();
    };
    return form(finish, fields, label, button("button", close, t("Cancel")));
  });
}

export const noteField = () =>
  field(t("Why?"), input("note", { maxLength: 2000 }), t("Optional. Colleagues see it with your name."));
