// Values of properties: shown, and typed into controls that are drawn from the shapes.

import { get, session } from "./api.js";
import { words } from "./format.js";
import { input, select, suggest } from "./forms.js";
import { div, el, small, span, webLink } from "./ui.js";

const FLAGS = { true: "Yes", false: "No" };
const LONG_TEXTS = /description|note|answer/i;
const SEARCH_MILLISECONDS = 200;

export function valueNode({ text, language }) {
  const shown = Object.hasOwn(FLAGS, text) ? FLAGS[text] : (webLink(text, "", text) ?? text);
  return el("span", language ? { lang: language } : {}, shown, language && span("language", language));
}

export const valueList = (values = []) =>
  values.map((value) => div("value", valueNode(value), small(value.sources.join(", "))));

export const mapLink = (latitude, longitude) =>
  latitude &&
  longitude &&
  webLink(
    `https://www.openstreetmap.org/?${new URLSearchParams({ mlat: latitude, mlon: longitude, zoom: 17 })}`,
    "",
    "Map",
  );

/** The properties that a curator can give a thing of these classes. */
export function editable(shapes, classes) {
  const keys = new Set(classes.flatMap((key) => shapes.classes[key]?.properties ?? []));
  return [...keys].map((key) => shapes.properties[key]).filter((property) => !property.volatile);
}

export const labelOf = (property) => words(property.key) + (property.unit ? ` (${property.unit})` : "");

/** Returns the control's `node`, and `read`, which gives its entry, or null while it is empty. */
export function valueControl(shapes, property, value = {}) {
  const { control, beside, text = () => control.value.trim() } = controlFor(shapes, property, value);
  control.ariaLabel = labelOf(property);
  const languages = [...new Set(["", ...session.languages, value.language ?? ""])].map((code) => [
    code,
    code || "Any language",
  ]);
  const language = (property.one_per_language || value.language) && select("", languages, value.language);
  if (language) language.ariaLabel = `Language of the ${words(property.key).toLowerCase()}`;
  const read = () =>
    text() ? { property: property.key, text: text(), language: language ? language.value : "" } : null;
  return { node: div("control", control, beside, language), read };
}

function controlFor(shapes, property, { text = "", target }) {
  const choose = (options) => ({ control: select("", [["", "Not known"], ...options], text) });
  if (property.kind === "flag") return choose(Object.entries(FLAGS));
  if (property.choices.length) return choose(property.choices.map((choice) => [choice, choice]));
  if (property.kind === "link" || target) return thingPicker(property, text, target);
  if (LONG_TEXTS.test(property.key) || text.includes("\n"))
    return { control: el("textarea", { value: text, rows: 3 }) };
  const placeholder = property.kind === "moment" ? "2026-03-04 18:30" : "";
  const control = input("", { value: text, placeholder, inputMode: property.kind === "number" ? "decimal" : "text" });
  return { control, beside: shapes.values[property.key] && suggest(control, shapes.values[property.key]) };
}

function thingPicker(property, name, target) {
  const control = input("", { value: name, placeholder: `Find a ${words(property.target ?? "place").toLowerCase()}` });
  const [list, ids] = [suggest(control), new Map(target ? [[name, target]] : [])];
  let timer;
  async function search() {
    const { hits } = await get("things", { q: control.value, type: property.target, limit: 12 });
    const options = hits.map((hit) => [[hit.name, hit.place].filter(Boolean).join(", "), hit.id]);
    for (const [text, id] of options) ids.set(text, id);
    list.replaceChildren(...options.map(([value]) => el("option", { value })));
  }
  control.oninput = control.onfocus = () => {
    clearTimeout(timer);
    timer = setTimeout(search, SEARCH_MILLISECONDS);
  };
  return { control, beside: list, text: () => ids.get(control.value) ?? control.value.trim() };
}
