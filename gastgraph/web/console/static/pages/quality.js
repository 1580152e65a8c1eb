import { can, get } from "../api.js";
import { lineChart, meter } from "../charts.js";
import { count, number, score, when, words } from "../format.js";
import { select } from "../forms.js";
import { startJob } from "../jobs.js";
import { action, card, div, el, link, muted, page, small, span, strong, table } from "../ui.js";

const FIXES_SHOWN = 8;

export function change({ trend, release, total }) {
  const earlier = trend[trend.findIndex((point) => point.release === release) - 1];
  const gain = earlier && total.score - earlier.total.score;
  if (!earlier) return "Out of 100. This is the first release.";
  return `Out of 100. ${Math.abs(gain) < 0.05 ? "The same as" : `${gain > 0 ? "Up" : "Down"} ${score(Math.abs(gain))} on`} the release before.`;
}

export function trendChart({ trend, total, sources }) {
  if (trend.length < 2) return muted("The trend begins with the second release.");
  const measures = new Map([
    ["Overall", (point) => point.total.score],
    ...Object.keys(total.dimensions).map((name) => [words(name), (point) => point.total.dimensions[name]]),
    ...Object.keys(sources).map((id) => [`Source ${id}`, (point) => point.sources[id]]),
  ]);
  const [choice, chart] = [
    select(
      "measure",
      [...measures.keys()].map((name) => [name, name]),
    ),
    div(""),
  ];
  choice.ariaLabel = "Score to follow";
  choice.onchange = () =>
    chart.replaceChildren(
      lineChart(
        choice.value,
        trend.map((point) => when(point.at)),
        trend.map(measures.get(choice.value)),
      ),
    );
  choice.onchange();
  return div("stack", div("actions", choice), chart);
}

function whereToFix({ dimension, cls, source, property }) {
  if (dimension === "completeness") return ["things", { type: cls, lacks: property }];
  if (dimension === "uniqueness") return ["duplicates", {}];
  if (["correctness", "consistency"].includes(dimension)) return ["problems", { source, property }];
  return source ? ["source", { id: source }] : ["sources", {}];
}

export function fixList(fixes) {
  const row = (fix) => {
    const detail = [count(fix.things, "thing"), fix.detail || fix.examples.slice(0, 2).join(", ")]
      .filter(Boolean)
      .join(" · ");
    const title = fix.cls ? fix.title.replace(fix.cls, words(fix.cls)) : fix.title;
    return el(
      "li",
      {},
      div("", link(...whereToFix(fix), title), small(detail)),
      span("badge good", `+${fix.gain.toFixed(2)}`),
    );
  };
  return fixes.length ? el("ol", { className: "rows" }, fixes.map(row)) : muted("Nothing loses points.");
}

export async function render() {
  const { assessment, meanings } = await get("quality");
  const { total, thresholds, fixes } = assessment;
  const dimensions = Object.keys(total.dimensions);
  const dimension = (name) => {
    const [value, aim] = [total.dimensions[name], thresholds[name]];
    const figure = div("headline", strong(score(value)), value < aim && span("badge warm", `below ${aim}`));
    return div("card dimension", el("h2", {}, words(name)), figure, meter(value, aim), small(meanings[name]));
  };
  const cell = (value, name) => span(value < thresholds[name] ? "low" : "", score(value));
  const scores = (heading, groups, named) =>
    table(
      [heading, "#Things", "#Score", ...dimensions.map((name) => `#${words(name)}`)],
      Object.entries(groups).map(([key, of]) => [
        named(key),
        number(of.things),
        strong(score(of.score)),
        ...dimensions.map((name) => cell(of.dimensions[name], name)),
      ]),
    );
  const more =
    fixes.length > FIXES_SHOWN &&
    el("details", {}, el("summary", {}, `${fixes.length - FIXES_SHOWN} more`), fixList(fixes.slice(FIXES_SHOWN)));
  return page(
    `Quality: ${score(total.score)}`,
    change(assessment),
    [
      el("a", { className: "button", href: "console/api/quality/report.html" }, "Download the report"),
      can("curator") && action("primary", () => startJob("quality"), "Start a quality run"),
    ],
    div("tiles thirds", dimensions.map(dimension)),
    div(
      "columns",
      card("What to fix first", fixList(fixes.slice(0, FIXES_SHOWN)), more),
      card("Trend", trendChart(assessment)),
    ),
    card(
      "By source",
      scores("Source", assessment.sources, (id) => link("problems", { source: id }, id)),
    ),
    card(
      "By class",
      scores("Class", assessment.classes, (key) => link("things", { type: key }, words(key))),
    ),
  );
}
