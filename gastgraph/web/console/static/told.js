// What the server says, in the reader's language. Its English is matched with the catalogue's `server` templates.

import { nameOf, number, sourceName, words } from "./format.js";
import { capitalised, catalogue, fill, language, t } from "./words.js";

export const JARGON = /\bshapes?\b|\bIRIs?\b|\bXSD\b|\b(schema|rdf|sh):\w|(^|[\s`])--[a-z]|`gastgraph /i;
const SHOWN_AS = {
  kind: words,
  property: nameOf,
  source: sourceName,
  phrase: (text) => told(text),
  count: (text) => number(Number(text.replaceAll(",", ""))),
};

const bare = (sentence) => sentence.replace(/\.$/, "");
// A run's message has lost its backticks.
const literal = (text) => text.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replaceAll("`", "`?");
const slot = (_, name) => `(?<${name}>${{ count: "[\\d,]+", kind: "\\w+", property: "\\w+" }[name] ?? ".+?"})`;
const fixedLength = (template) => template.replace(/\{\w+\}/g, "").length;
const TEMPLATES = Object.entries(catalogue.server)
  .sort(([one], [other]) => fixedLength(other) - fixedLength(one))
  .map(([english, own]) => [new RegExp(`^${literal(bare(english)).replace(/\{(\w+)\}/g, slot)}$`, "i"), bare(own)]);

function translated(sentence) {
  for (const [pattern, own] of TEMPLATES) {
    const found = bare(sentence).match(pattern);
    if (!found) continue;
    const values = Object.entries(found.groups ?? {}).map(([name, text]) => [name, SHOWN_AS[name]?.(text) ?? text]);
    return fill(own, Object.fromEntries(values)) + (sentence.endsWith(".") ? "." : "");
  }
}

/** A phrase or one sentence. What the catalogue lacks stays as it is. */
export const told = (text) => translated(text) ?? text;

const CODE = /^\w+$/; // the page that asked has its words
const FIELD = /^(?:body|query)\.(?:\S+\.)?(\w+): (Value error, )?(.*)/;

/** It may name a file and a place in it first. Undefined if the catalogue lacks it. */
function toldSentence(sentence) {
  const [, field, isOurs, fault] = sentence.match(FIELD) ?? [];
  if (field) {
    const unspecific = t("“{what}” is not filled in as expected. Please check it.", { what: nameOf(field) });
    return translated(fault) ?? (isOurs && language === "en" ? `${nameOf(field)}: ${fault}` : unspecific);
  }
  const [, where, rest] = sentence.match(/^(.+?): (.+)$/) ?? [];
  const own = rest && translated(rest);
  if (!own) return translated(sentence);
  return JARGON.test(where) ? own : `${where.split(", ").map(told).join(", ")}: ${own}`;
}

/** Sentences that only a developer could use are left out. A cause that has no translation is quoted for them. */
export function toldProblem(message) {
  if (!message || CODE.test(message)) return message;
  const asWritten = (sentence) => (JARGON.test(sentence) ? "" : sentence.replace(/`([^`]*)`/g, "“$1”"));
  const one = (sentence) => toldSentence(sentence) ?? (language === "en" ? asWritten(sentence) : "");
  const sentences = message.split(/(?<=\.) (?=[A-Z])|\s*\n\s*/);
  const [first, ...others] = sentences.map(one);
  const cause = !first && asWritten(sentences[0]);
  const what = first || t("This could not be done. Check what you gave, or ask whoever runs the server.");
  return [
    /^([^:,]+\.\w+[:,]|https?:)/.test(what) ? what : capitalised(what),
    ...new Set(others),
    cause && t("For whoever runs the server: “{cause}”", { cause }),
  ]
    .filter(Boolean)
    .join(" ");
}
