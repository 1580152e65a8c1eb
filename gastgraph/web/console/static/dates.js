// Controls for a moment, and for how an event recurs.

import { WEEKDAYS, dateName, weekdayName } from "./calendar.js";
import { check, field, group, input, labelled, select } from "./forms.js";
import { div } from "./ui.js";
import { t } from "./words.js";

export const MOMENT = /^\d{4}-\d\d-\d\dT\d\d:\d\d/;

// A moment is stored on the destination's clock. One without a time begins or ends its day.
const timeIn = (text) => (/T(00:00:00|23:59:59)/.test(text) ? "" : text.slice(11, 16));

export const momentText = (text) => [dateName(text.slice(0, 10)), timeIn(text)].filter(Boolean).join(", ");

export function momentControl(label, text = "") {
  const known = MOMENT.test(text) ? [text.slice(0, 10), timeIn(text)] : ["", ""];
  const day = labelled(t("{property}: day", { property: label }), input("", { type: "date", value: known[0] }));
  const time = labelled(t("{property}: time", { property: label }), input("", { type: "time", value: known[1] }));
  time.oninput = () => (day.required = Boolean(time.value));
  const isUntouched = () => day.value === known[0] && time.value === known[1];
  return { control: day, beside: time, text: () => (isUntouched() ? text : `${day.value} ${time.value}`.trim()) };
}

/** `read` gives null for an event that takes place once. */
export function repeatsControl(isOptional) {
  const every = select("", [
    ...(isOptional ? [["", t("It takes place once")]] : []),
    ["week", t("Every week")],
    ["day", t("Every day")],
    ["fortnight", t("Every two weeks")],
    ["month", t("Every month, on the same date")],
    ["nth weekday", t("Every month, on the same weekday (such as the second Friday)")],
    ["last weekday", t("Every month, on the last such weekday")],
    ["year", t("Every year")],
  ]);
  const until = input("", { type: "date", required: true });
  const boxes = WEEKDAYS.map((day) => check("", weekdayName(day, "short")));
  const weekdays = group(t("On these days, if not only on its own weekday"), "", div("actions", boxes));
  const details = group("", "", weekdays, field(t("Last day"), until));
  every.onchange = () => {
    details.hidden = details.disabled = !every.value;
    weekdays.hidden = !["week", "fortnight"].includes(every.value);
  };
  every.onchange();
  const ticked = () => WEEKDAYS.filter((day) => !weekdays.hidden && boxes[day].firstChild.checked);
  return {
    node: div("stack", field(t("How often"), every), details),
    read: () => (every.value ? { every: every.value, until: until.value, weekdays: ticked() } : null),
  };
}
