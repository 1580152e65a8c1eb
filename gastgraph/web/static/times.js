// ISO times on the destination's clock, shown as they are wherever the guest's device thinks it is.

import { el } from "./dom.js";

const dayOf = (moment) => moment.slice(0, 10);

export const clock = (moment) => moment.slice(11, 16);

/** With its weekday, where that is not the day of `start`. */
export function timeNode(moment, start, language) {
  const weekday = new Date(dayOf(moment)).toLocaleDateString(language, { weekday: "short", timeZone: "UTC" });
  const day = dayOf(moment) !== dayOf(start) && el("small", {}, `${weekday} `);
  return el("time", { dateTime: moment }, day, clock(moment));
}

export const minutesBetween = (start, end) => Math.ceil((new Date(end) - new Date(start)) / 60_000);

export function duration(minutes, language) {
  const amount = (count, unit) => count.toLocaleString(language, { style: "unit", unit, unitDisplay: "short" });
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && amount(hours, "hour"), (rest || !hours) && amount(rest || 1, "minute")].filter(Boolean).join(" ");
}
