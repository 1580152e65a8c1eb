// What the server says, in the reader's language. Its English is matched with the catalogue's `server` templates.

import { nameOf, number, words } from "./format.js";
import { capitalised, catalogue, fill, t } from "./words.js";

export const JARGON = /\bshapes?\b|\bIRIs?\b|\bXSD\b|\b(schema|rdf|sh):\w|(^|[\s`])--[a-z]|`gastgraph /i;
const SHOWN_AS = {
  kind: words,
  property: nameOf,
  count: (text) => number(Number(text.replaceAll(",", ""))),
};

const bare = (sentence) => sentence.replace(/\.$/, "");
const literal = (text) => text.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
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

/** A message may name a file first, and end with advice. Sentences that only a developer could use are left out. */
export function toldProblem(message) {
  if (!message) return message;
  const one = (sentence) => {
    const [, where, rest] = sentence.match(/^(.+?: )(.+)$/) ?? [];
    const afterPlace = rest && !JARGON.test(where) && translated(rest);
    const own = translated(sentence) ?? (afterPlace && where + afterPlace);
    return own || (JARGON.test(sentence) ? "" : sentence.replace(/`([^`]*)`/g, "“$1”"));
  };
  const [first, ...others] = message.split(/(?<=\.) (?=[A-Z])/).map(one);
  const what = first || t("This could not be done. Check what you gave, or ask whoever runs the server.");
  return [/^\S+\.\w+[:,]/.test(what) ? what : capitalised(what), ...others].filter(Boolean).join(" ");
}
