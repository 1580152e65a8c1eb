// Numbers, times and keys as people read them. Times are on the destination's clock.

import { session } from "./api.js";
import { t } from "./words.js";

const LOCALE = "en-GB";
const UNITS = { day: 86400, hour: 3600, minute: 60 };

export const number = (value) => (value == null ? "–" : value.toLocaleString(LOCALE, { maximumFractionDigits: 2 }));
export const score = (value) => (value == null ? "–" : value.toFixed(1));
export const percent = (share) => `${Math.round(share * 100)}%`;
export const count = (total, one, many = `${one}s`) => `${number(total)} ${total === 1 ? one : many}`;

export const times = (total) => [t("never"), t("once"), t("twice")][total] ?? t("{count} times", { count: number(total) });
export const languageName = (code) => new Intl.DisplayNames(LOCALE, { type: "language" }).of(code);

const clock = (moment, style) =>
  moment ? new Date(moment).toLocaleString(LOCALE, { timeZone: session.timezone, ...style }) : "–";
export const day = (moment) => clock(moment, { dateStyle: "medium" });
/** `date` is a day without a time, such as "2026-03-04". */
export const calendarDay = (date) =>
  new Date(date).toLocaleDateString(LOCALE, { day: "numeric", month: "short", timeZone: "UTC" });
export const when = (moment) => clock(moment, { dateStyle: "medium", timeStyle: "short" });

export function ago(moment) {
  const seconds = (new Date(moment) - Date.now()) / 1000;
  const unit = Object.keys(UNITS).find((name) => Math.abs(seconds) >= UNITS[name]);
  return unit ? new Intl.RelativeTimeFormat(LOCALE).format(Math.round(seconds / UNITS[unit]), unit) : t("just now");
}

/** "skiRoom" and "ski_room" become "Ski room". A phrase stays as it is. */
export function words(key) {
  if (key?.includes(" ")) return key;
  const text = (key ?? "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replaceAll("_", " ")
    .toLowerCase();
  return text.charAt(0).toUpperCase() + text.slice(1);
}
