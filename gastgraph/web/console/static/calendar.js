// Names of days and months, and dates as people read them.

import { locale } from "./words.js";

const worded = (date, style) => date.toLocaleDateString(locale, { timeZone: "UTC", ...style });

/** 0 is Monday. */
export const weekdayName = (day, weekday = "long") => worded(new Date(Date.UTC(2024, 0, 1 + day)), { weekday });
export const monthName = (month) => worded(new Date(Date.UTC(2024, month, 1)), { month: "long" });
export const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];

/** From YYYY-MM-DD, or from MM-DD for a day of every year. */
export function dateName(text) {
  const hasYear = text.length > 5;
  return worded(new Date(hasYear ? text : `2000-${text}`), {
    day: "numeric",
    month: "long",
    year: hasYear ? "numeric" : undefined,
  });
}
