// Numbers, times and keys as people read them. Times are on the destination's clock.

import { session } from "./session.js";
import { capitalised, catalogue, locale, t } from "./words.js";

const UNITS = { day: 86400, hour: 3600, minute: 60 };

export const number = (value) => (value == null ? "–" : value.toLocaleString(locale, { maximumFractionDigits: 2 }));
export const decimal = (value, places) =>
  value.toLocaleString(locale, { minimumFractionDigits: places, maximumFractionDigits: places });
export const score = (value) => (value == null ? "–" : decimal(value, 1));
export const percent = (share) => Number(share).toLocaleString(locale, { style: "percent" });

export const times = (total) => [t("never"), t("once"), t("twice")][total] ?? t("{count} times", { count: number(total) });
export const languageName = (code) => new Intl.DisplayNames(locale, { type: "language" }).of(code);

const clock = (moment, style) =>
  moment ? new Date(moment).toLocaleString(locale, { timeZone: session.timezone, ...style }) : "–";
export const day = (moment) => clock(moment, { dateStyle: "medium" });
/** `date` is a day without a time, such as "2026-03-04". */
export const calendarDay = (date) =>
  new Date(date).toLocaleDateString(locale, { day: "numeric", month: "short", timeZone: "UTC" });
export const when = (moment) => clock(moment, { dateStyle: "medium", timeStyle: "short" });

export function ago(moment) {
  const seconds = (new Date(moment) - Date.now()) / 1000;
  const unit = Object.keys(UNITS).find((name) => Math.abs(seconds) >= UNITS[name]);
  return unit ? new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / UNITS[unit]), unit) : t("just now");
}

/** The catalogue's name for a key. Without one, "skiRoom" and "ski_room" become "Ski room", and a phrase stays. */
export function words(key) {
  if (Object.hasOwn(catalogue.names, key)) return capitalised(catalogue.names[key]);
  if (key?.includes(" ")) return key;
  const text = (key ?? "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replaceAll("_", " ")
    .toLowerCase();
  return capitalised(text);
}

/** A source's title, or else its id as words. */
export function sourceName(id) {
  const named = { "(curator)": t("the office"), "(found)": t("found in a text"), "(inference)": t("worked out"), ...session.titles };
  return (Object.hasOwn(named, id) && named[id]) || capitalised(id.replace(/[-_]/g, " "));
}

/** What one of a property's fixed values is called, if the catalogue has a word for it. */
export const choiceName = (key, value) => catalogue.names[`${key}=${value}`];

/** What a property is called on a page. */
export const nameOf = (key) =>
  ({
    type: t("Kind"),
    hours: t("Opening hours"),
    action: t("Booking link"),
    urlTemplate: t("Booking link"),
    faq: t("FAQs"),
    position: t("Position"),
    series: t("Series"),
    supplier: t("Supplier"),
    licence: t("Licence"),
    title: t("Title"),
    provider: t("Delivered through"),
    locality: t("Town in the address"),
  })[key] ?? words(key);
