// A reply's words, with what they quote set apart and shown once.

import { el } from "./dom.js";

const OPENING = /["“„«]\s?(…\s)?$/;
const CLOSING = /^(\s…)?\s?["”“»]\.?(\n|$)/;

export const blockquote = (text) => text && el("blockquote", { dir: "auto" }, text);

const paragraph = (text) => text.trim() && el("p", { className: "text", dir: "auto" }, text.trim());

/** Several passages come as the lines of one `quote`. */
const passagesOf = (quote, lead) => (lead.includes(quote) ? [quote] : quote.split("\n").filter(Boolean));

export const isQuotedIn = (lead, quote) => passagesOf(quote, lead).every((passage) => lead.includes(passage));

/** A passage that ends a line of `lead`, in quotation marks, becomes a block of its own. */
export function renderLead(lead, quote) {
  const nodes = [];
  let rest = lead;
  for (const passage of quote ? passagesOf(quote, lead) : []) {
    const at = rest.lastIndexOf(passage);
    const [before, after] = [rest.slice(0, at), rest.slice(at + passage.length)];
    const [opening, closing] = [OPENING.exec(before), CLOSING.exec(after)];
    if (at < 0 || !opening || !closing) continue;
    const source = before.slice(0, opening.index).replace(/\s–\s$/, "");
    nodes.push(paragraph(source), blockquote(`${opening[1] ?? ""}${passage}${closing[1] ?? ""}`));
    rest = after.slice(closing[0].length);
  }
  return [...nodes, paragraph(rest)].filter(Boolean);
}
