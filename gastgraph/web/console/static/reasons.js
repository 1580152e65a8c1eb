// Why a value or a request was refused, in an office's words.

import { nameOf, number } from "./format.js";
import { JARGON, told } from "./told.js";
import { t } from "./words.js";

const CONSTRAINT = /schema\.|https?\?|pattern|`/i;

const asNumber = (text) => (Number.isNaN(Number(text)) ? text : number(Number(text)));

// A release stores each reason as an English sentence, so these patterns are its codes.
const REASONS = [
  [/^(.*); the record is left out$/s, (why) => t("{reason}; the entry is left out", { reason: plainReason(why) })],
  [/^Give one of schema.org's statuses/, () => t("Must be a known status, such as cancelled")],
  [/^Give one phone number/, () => t("Give one phone number and no other text, such as +43 512 123456")],
  [/^Give one (web|image) address|pattern \^https/, () => t("Give one web address that starts with https://")],
  [/^Give one email/, () => t("Give one email address, such as info@example.org")],
  [/^Not a valid phone number/, () => t("The phone number may lack a leading zero or the area code")],
  [/^Must be at most (\S+)$/, (most) => t("Must be at most {most}", { most: asNumber(most) })],
  [/^Must be at least (\S+)$/, (least) => t("Must be at least {least}", { least: asNumber(least) })],
  [/^Must be one of: (.*)/, (choices) => t("Must be one of: {choices}", { choices })],
  [/^May have at most (\d+) char/, (most) => t("May have at most {most} characters", { most: asNumber(most) })],
  [/^Needs at least 1 value$/, () => t("It is needed, and missing")],
  [/^May have (at most 1 value|one value per)|several values where/, () => t("Several values are given for one")],
  [/xsd:integer/, () => t("Must be a whole number")],
  [/xsd:decimal/, () => t("Must be a number")],
  [/xsd:boolean/, () => t("Must be yes or no")],
  [/xsd:date/, () => t("Must be a date")],
  [/^Must not exceed .*endDate|ends before it starts/, () => t("The event ends before it starts")],
  [/opening-hours syntax/, () => t("The opening hours could not be understood")],
  [/^Must link to/, () => t("It names a thing of the wrong kind")],
  [/hidden its target/, () => t("It names a thing that has been hidden")],
  [/its target|^Its target/, () => t("It names a thing that guests do not see")],
  [/position 0, 0/, () => t("The position 0, 0 stands for none")],
  [/over 1,000 km/, () => t("The position is over 1,000 km from the others")],
  [/no known class/, () => t("Guests cannot find it, as its kind is not known")],
  [/^Could not be read$/, () => t("Could not be read")],
  [/^Another value was chosen$/, () => t("The sources disagree")],
  [/^URL scheme$/i, () => t("The web address was completed")],
  [/^Phone format$/i, () => t("The phone number was put into the international form")],
  [/^Set `licence`/, () => t("Its licence is not stated")],
  [/^Set `as_of`/, () => t("Its date is not stated")],
  [/^inferred by/, () => t("worked out from other facts")],
  [/^served as an alternate name$/, () => t("guests can also find it by this name")],
  [/^was (.*) \(.*\)$/s, (old) => t("repaired from {old}", { old })],
];

export function plainReason(sentence) {
  for (const [pattern, worded] of REASONS) {
    const found = sentence.match(pattern);
    if (found) return worded(...found.slice(1));
  }
  const own = told(sentence);
  return JARGON.test(own) || CONSTRAINT.test(own) ? t("It does not have the form that is expected here") : own;
}

/** Undefined for a code that has no words here. */
export function refusalWords({ code, property, reason, name, text, most }) {
  return {
    "bad value": () =>
      t("{property}: {reason}. Nothing was saved.", { property: nameOf(property), reason: plainReason(reason) }),
    unchanged: () => t("Nothing has been changed."),
    gone: () => t("This has changed in the meantime. Reload the page, and try again."),
    "no such thing": () => t("Nothing of this kind is called “{name}”. Choose one from the list.", { name }),
    "several things": () => t("Several things are called “{name}”. Choose one from the list.", { name }),
    "one thing": () => t("These two are one thing already."),
    ambiguous: () => t("“{text}” can be read in two ways. Write it without a thousands separator.", { text }),
    "not understood": () => t("“{text}” is not understood here. Write only the value.", { text }),
    "too long": () => t("A text may have at most {most} characters.", { most: asNumber(most) }),
    "ends first": () => t("A closure ends before it starts. Check its two days."),
    "hours too long": () => t("These hours have too many seasons and closures. Remove those that are over."),
    "no dates": () => t("It would not take place again by that day. Choose a later last day."),
    "too many dates": () => t("A series may have at most {most} dates. Choose an earlier last day.", { most }),
    "only curator": () =>
      t("{name} is the only curator, and only a curator can invite another. Make someone else one first.", { name }),
  }[code]?.();
}
