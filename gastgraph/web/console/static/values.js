// Values of properties: shown, and typed into controls that are drawn from the shapes.

import { get, session } from "./api.js";
import { MOMENT, momentControl, momentText } from "./dates.js";
import { choiceName, nameOf, sourceName, words } from "./format.js";
import { input, labelled, select, suggest } from "./forms.js";
import { hoursNode } from "./hours.js";
import { div, el, small, span, webLink } from "./ui.js";
import { t } from "./words.js";

const LONG_TEXTS = /description|note|answer/i;
const SEARCH_MILLISECONDS = 200;
/** The end of a booking link that passes on a guest's dates. */
export const PASSED_ON = /(\{[?&][^}]*\})+$/;

const flags = () => ({ true: t("Yes"), false: t("No") });

/** `key` is that of the value's property. */
export function valueNode({ text, language }, key) {
  if (key === "hours") return hoursNode(text);
  if (key === "type") return span("", words(text));
  if (choiceName(key, text)) return span("", choiceName(key, text));
  const plain = key === "urlTemplate" ? text.replace(PASSED_ON, "") : MOMENT.test(text) ? momentText(text) : text;
  const shown = Object.hasOwn(flags(), text) ? flags()[text] : (webLink(plain, "", plain) ?? plain);
  return el("span", language ? { lang: language } : {}, shown, language && span("language", language));
}

export const sourceLabel = (ids) => small(t("Source: {id}", { id: ids.map(sourceName).join(", ") }));

/** A value of the `usual` source needs no label. */
export const valueList = (values = [], key = "", usual) =>
  values.map((value) => div("value", valueNode(value, key), !value.sources.includes(usual) && sourceLabel(value.sources)));

export const mapLink = (latitude, longitude) =>
  latitude &&
  longitude &&
  webLink(
    `https://www.openstreetmap.org/?${new URLSearchParams({ mlat: latitude, mlon: longitude, zoom: 17 })}`,
    "",
    t("Map"),
  );

/** The properties that a curator can give a thing of these classes. */
export function editable(shapes, classes) {
  const keys = new Set(classes.flatMap((key) => shapes.classes[key]?.properties ?? []));
  return [...keys].map((key) => shapes.properties[key]).filter((property) => !property.volatile);
}

/** Whether it leads to things that have no page of their own, such as FAQs. */
export const leadsToParts = (shapes, { target }) => shapes.classes[target]?.lineage.includes("Thing") === false;

export const labelOf = (property) => nameOf(property.key) + (property.unit ? ` (${property.unit})` : "");

export function languageChoice(label, chosen = "") {
  const names = new Intl.DisplayNames(document.documentElement.lang, { type: "language" });
  const codes = [...new Set(["", ...session.languages, chosen])];
  const options = codes.map((code) => [code, code ? names.of(code) : t("Any language")]);
  return labelled(label, select("", options, chosen));
}

/** Returns the control's `node`, and `read`, which gives its entry. That has no text while it is empty. */
export function valueControl(shapes, property, value = {}) {
  const { control, beside, text = () => control.value.trim() } = controlFor(shapes, property, value);
  control.ariaLabel ??= labelOf(property);
  const language =
    (property.one_per_language || value.language) &&
    languageChoice(t("Language of: {property}", { property: nameOf(property.key) }), value.language);
  const read = () => ({ property: property.key, text: text(), language: language ? language.value : "" });
  return { node: div("control", control, beside, language), control, read };
}

function controlFor(shapes, property, { text = "", target }) {
  const choose = (options) => ({ control: select("", [["", t("Not known")], ...options], text) });
  if (property.kind === "flag") return choose(Object.entries(flags()));
  if (property.kind === "moment") return momentControl(labelOf(property), text);
  if (property.choices.length)
    return choose(property.choices.map((choice) => [choice, choiceName(property.key, choice) ?? choice]));
  if (property.kind === "link" || property.locates || target) return thingPicker(property, text, target);
  if (property.unit === "clock" && /^(([01]\d|2[0-3]):\d\d)?$/.test(text))
    return { control: input("", { type: "time", value: text }) };
  if (LONG_TEXTS.test(property.key) || text.includes("\n"))
    return { control: el("textarea", { value: text, rows: 3 }) };
  const control = input("", { value: text, inputMode: property.kind === "number" ? "decimal" : "text" });
  return { control, beside: shapes.values[property.key] && suggest(control, shapes.values[property.key]) };
}

/** Calls `show` with the things that fit what has been typed, once the typing rests. */
export function searchAsTyped(control, values, show) {
  let timer;
  async function search() {
    const typed = control.value;
    const { hits } = await get("things", { q: typed, ...values }).catch(() => ({ hits: [] }));
    if (typed === control.value) show(hits);
  }
  const later = () => {
    clearTimeout(timer);
    timer = setTimeout(search, SEARCH_MILLISECONDS);
  };
  control.addEventListener("input", later);
  return later;
}

function thingPicker(property, name, target) {
  const control = input("", { value: name, placeholder: t("Type a part of its name") });
  const [list, ids] = [suggest(control), new Map(target ? [[name, target]] : [])];
  control.onfocus = searchAsTyped(control, { type: property.target, limit: 12 }, (hits) => {
    const options = hits.map((hit) => [[hit.name, hit.place].filter(Boolean).join(", "), hit.id]);
    for (const [text, id] of options) if (text !== name) ids.set(text, id);
    list.replaceChildren(...options.map(([value]) => el("option", { value })));
  });
  return { control, beside: list, text: () => ids.get(control.value) ?? control.value.trim() };
}
