// Opening hours: a week, seasons, holidays and closures, as controls and as lines to read.

import { get } from "./api.js";
import { WEEKDAYS, dateName, monthName, weekdayName } from "./calendar.js";
import { check, field, group, input, labelled, select } from "./forms.js";
import { button, div, el, muted, notice, small, span } from "./ui.js";
import { t } from "./words.js";

const USUAL_SPAN = ["09:00", "17:00"];
const readings = new Map();

const closedWeek = () => WEEKDAYS.map(() => []);
export const noHours = () => ({ week: closedWeek(), seasons: [], holidays: null, kept: "", dated: [] });

export function readHours(text) {
  if (!readings.has(text)) {
    const reading = get("edits/hours", { text });
    readings.set(text, reading);
    reading.catch(() => readings.delete(text));
  }
  return readings.get(text);
}

const spansText = (spans) => spans.map((of) => of.join("–")).join(", ") || t("closed");

function weekText(week) {
  const texts = week.map(spansText);
  const firsts = WEEKDAYS.filter((day) => texts[day] !== texts[day - 1]);
  return firsts
    .map((first, at) => {
      const days = [...new Set([first, (firsts[at + 1] ?? 7) - 1])].map((day) => weekdayName(day, "short"));
      return `${days.join("–")} ${texts[first]}`;
    })
    .join(" · ");
}

function hoursLines({ week, seasons, holidays, kept, dated, closed_for_good: isGone }) {
  if (isGone) return [t("Closed for good")];
  const period = (first, last, hours) =>
    first === last
      ? `${dateName(first)}: ${hours}`
      : t("{first} to {last}: {hours}", { first: dateName(first), last: dateName(last), hours });
  return [
    kept || (week.some((spans) => spans.length) && weekText(week)),
    ...seasons.map((of) => period(of.first, of.last, weekText(of.week))),
    holidays && t("Public holidays: {hours}", { hours: spansText(holidays) }),
    ...dated.map((of) =>
      period(...[of.first, of.last].map((day) => day.slice(of.yearly ? 5 : 0)), spansText(of.spans)),
    ),
  ].filter(Boolean);
}

/** Shows the text as it is stored until its reading has come. */
export function hoursNode(text) {
  const node = span("hours", text);
  const show = (lines) => lines.length && node.replaceChildren(...lines.map((line) => span("", line)));
  readHours(text).then(
    (times) => show(hoursLines(times)),
    () => {},
  );
  return node;
}

/** Rows that can be added and removed. `make` gives a row's `node` and `read`. */
function list(values, make, remover, className) {
  const [rows, node] = [new Set(), div(className)];
  const changed = () => node.dispatchEvent(new Event("input", { bubbles: true }));
  function add(value) {
    const remove = () => {
      row.node.closest("fieldset.holder")?.querySelector(":scope > .adds button")?.focus();
      rows.delete(row);
      row.node.remove();
      changed();
    };
    const row = make(value, remover(remove));
    rows.add(row);
    node.append(row.node);
    return row.node;
  }
  values.forEach(add);
  return {
    node,
    read: () => [...rows].map((row) => row.read()),
    add: (value) => (add(value).querySelector("input, select").focus(), changed()),
    write: (others) => (rows.clear(), node.replaceChildren(), others.forEach(add)),
  };
}

/** The times of one day. Without any, it is closed. */
function dayControl(title, spans, usual = () => USUAL_SPAN) {
  const clock = (label, value) => labelled(label, input("", { type: "time", required: true, value }));
  const make = ([start, end], remove) => {
    const ends = [clock(t("Opens"), start), clock(t("Closes"), end === "24:00" ? "00:00" : end)];
    return { node: div("times", ends[0], "–", ends[1], remove), read: () => ends.map(({ value }) => value) };
  };
  const times = list(
    spans,
    make,
    (remove) => labelled(t("Remove these times"), button("button plain", remove, "×")),
    "",
  );
  const more = () => times.add(times.read().length ? ["", ""] : usual());
  const node = group(title, "holder day", times.node, span("shut", t("Closed")));
  node.append(div("adds", labelled(t("Add times"), button("button plain", more, "+"))));
  return { ...times, node };
}

function weekControl(week) {
  const usual = () => days.flatMap((day) => day.read()).find(([start, end]) => start && end) ?? USUAL_SPAN;
  const days = week.map((spans, day) => dayControl(weekdayName(day), spans, usual));
  const copy = () => {
    const spans = days.map((day) => day.read()).find((of) => of.length) ?? [USUAL_SPAN];
    days.forEach((day) => day.write(spans));
  };
  return {
    node: div(
      "week",
      days.map(({ node }) => node),
      button("button plain", copy, t("Use the first times on every day")),
    ),
    read: () => days.map((day) => day.read()),
  };
}

function dayOfYear(title, value) {
  const pad = (count) => String(count).padStart(2, "0");
  const day = labelled(t("Day"), input("", { type: "number", min: 1, required: true, value: Number(value.slice(3)) }));
  const months = Array.from({ length: 12 }, (_, month) => [pad(month + 1), monthName(month)]);
  const month = labelled(t("Month"), select("", months, value.slice(0, 2)));
  month.onchange = () => (day.max = new Date(2000, Number(month.value), 0).getDate());
  month.onchange();
  return { node: group(title, "", div("control", day, month)), read: () => `${month.value}-${pad(day.valueAsNumber)}` };
}

function seasonRow(season, remove) {
  const [first, last] = [dayOfYear(t("From"), season.first), dayOfYear(t("Until"), season.last)];
  const week = weekControl(season.week);
  return {
    node: group(t("Season"), "boxed", div("fields", first.node, last.node), week.node, remove),
    read: () => ({ first: first.read(), last: last.read(), week: week.read() }),
  };
}

function datedRow(dated, remove) {
  const [first, last] = [dated.first, dated.last].map((value, at) => input("", { type: "date", required: !at, value }));
  const [yearly, hours] = [check("", t("Every year"), { checked: dated.yearly }), dayControl(t("Hours"), dated.spans)];
  const days = div("fields", field(t("First day"), first), field(t("Last day"), last));
  return {
    node: group(t("Closure"), "boxed", days, hours.node, div("actions", yearly, remove)),
    read: () => ({
      first: first.value,
      last: last.value || first.value,
      yearly: yearly.firstChild.checked,
      spans: hours.read(),
    }),
  };
}

function holidayControl(holidays) {
  const options = [
    ["usual", t("As on any other day")],
    ["closed", t("Closed")],
    ["own", t("Other hours")],
  ];
  const choice = select("", options, !holidays ? "usual" : holidays.length ? "own" : "closed");
  const hours = dayControl(t("On holidays"), holidays?.length ? holidays : [USUAL_SPAN]);
  choice.onchange = () => (hours.node.hidden = hours.node.disabled = choice.value !== "own");
  choice.onchange();
  return {
    node: div("stack", field(t("Public holidays"), choice), hours.node),
    read: () => ({ usual: null, closed: [], own: hours.read() })[choice.value],
  };
}

/** Returns its `node`, `read`, and `isChanged`. */
export function hoursControl(times) {
  const remover = (label) => (remove) => button("button plain danger", remove, label);
  const [week, holidays] = [weekControl(times.week), holidayControl(times.holidays)];
  const seasons = list(times.seasons, seasonRow, remover(t("Remove this season")), "stack");
  const dated = list(times.dated, datedRow, remover(t("Remove this closure")), "stack");
  const adder = (label, add) => div("adds", button("button", add, label));
  const regular = group(
    "",
    "",
    group(t("The usual week"), "", week.node, small(t("For a night, let it close after midnight: 18:00–02:00."))),
    group(
      t("Seasons"),
      "holder",
      seasons.node,
      adder(t("Add a season"), () => seasons.add({ first: "06-01", last: "09-30", week: week.read() })),
      small(t("A season replaces the usual week. If it opens only in season, leave the usual week closed.")),
    ),
    holidays.node,
  );
  const replacing = check("", t("Replace them with a new week"));
  const kept =
    times.kept &&
    notice(
      "warm",
      muted(
        t("These hours have rules that the controls cannot show. They stay as they are, and you can add closures."),
      ),
      el("code", {}, times.kept),
      replacing,
    );
  const closures = group(
    t("Closures and special days"),
    "holder",
    dated.node,
    adder(t("Add a closure"), () => dated.add({ first: "", last: "", yearly: false, spans: [] })),
  );
  const gone = check("", t("Closed for good"), { checked: Boolean(times.closed_for_good) });
  const goneNote = muted(t("Guests who ask about it are told so, and it is no longer suggested."));
  const open = group("", "", kept, regular, closures);
  const keeps = () => Boolean(times.kept) && !replacing.firstChild.checked;
  const arrange = () => {
    open.hidden = open.disabled = gone.firstChild.checked;
    regular.hidden = regular.disabled = keeps();
    goneNote.hidden = !open.hidden;
  };
  gone.onchange = replacing.onchange = arrange;
  arrange();
  function read() {
    if (gone.firstChild.checked) return { closed_for_good: true };
    if (keeps()) return { kept: times.kept, dated: dated.read() };
    return { week: week.read(), seasons: seasons.read(), holidays: holidays.read(), dated: dated.read() };
  }
  const before = JSON.stringify(read());
  return {
    node: div("stack hours-control", gone, goneNote, open),
    read,
    isChanged: () => JSON.stringify(read()) !== before,
  };
}
