// The overview's charts of what guests asked.

import { get } from "./api.js";
import { columnChart, meter, ring } from "./charts.js";
import { calendarDay, number, percent } from "./format.js";
import { card, div, el, empty, link, muted, small, span } from "./ui.js";
import { t } from "./words.js";

const DAYS = 14;

const title = ({ sort, label }) =>
  ({
    forecast: t("The weather"),
    departures: t("Departures"),
    journey: t("Journeys"),
    book: t("Booking"),
    emergency: t("Emergencies"),
    handover: t("Matters for a person"),
    unapplied: t("“{words}”: no data on this", { words: label }),
    no_match: t("{search}: nothing found", { search: label }),
    gap: t("{fact}: not known", { fact: label }),
  })[sort] ?? label;

function bars(found, none) {
  const row = (bar) =>
    el(
      "li",
      {},
      link("conversations", { turn: bar.turn }, title(bar)),
      span("number", number(bar.conversations)),
      meter((100 * bar.conversations) / found[0].conversations),
    );
  if (!found.length) return muted(none);
  return [small(t("By conversations. Each link opens the latest.")), el("ol", { className: "bars" }, found.map(row))];
}

function shareAnswered({ answered, unanswered, helpful, unhelpful }) {
  const total = answered + unanswered;
  if (!total) return muted(t("Nobody has asked a question yet."));
  const counts = { answered: number(answered), total: number(total) };
  const filter = (flag, text) => link("conversations", { [flag]: "on" }, text);
  return div(
    "actions",
    ring((100 * answered) / total, percent(answered / total)),
    div(
      "stack grow",
      el("p", {}, t("Questions answered: {answered} of {total}", counts)),
      filter("unanswered", t("Unanswered: {count}", { count: number(unanswered) })),
      el("p", {}, t("Marked helpful: {count}", { count: number(helpful) })),
      filter("unhelpful", t("Marked not helpful: {count}", { count: number(unhelpful) })),
    ),
  );
}

export async function usageCharts() {
  const usage = await get("conversations/usage", { days: DAYS, language: document.documentElement.lang });
  const period = { days: DAYS, count: number(usage.conversations) };
  if (!usage.conversations)
    return card("", empty(t("No conversations yet"), t("Charts of the last {days} days appear here.", period)));
  const days = usage.days.map(({ day }) => calendarDay(day));
  return div(
    "columns",
    card(
      t("Conversations"),
      link("conversations", {}, t("In the last {days} days: {count}", period)),
      columnChart(days, usage.days.map((day) => day.conversations)),
      usage.read_at_most &&
        small(t("Only the latest {count} messages are counted.", { count: number(usage.read_at_most) })),
    ),
    card(t("Share answered"), shareAnswered(usage)),
    card(t("Top topics"), bars(usage.topics, t("Nobody has asked a question yet."))),
    card(t("Wishes that the data could not serve"), bars(usage.wishes, t("None so far."))),
  );
}
