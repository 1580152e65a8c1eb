import { can, get } from "../api.js";
import { lineChart, meter } from "../charts.js";
import { decimal, number, score, sourceName, when, words } from "../format.js";
import { select } from "../forms.js";
import { startJob } from "../jobs.js";
import { plainReason } from "../reasons.js";
import { told } from "../told.js";
import { action, card, div, el, link, muted, page, small, span, strong, table } from "../ui.js";
import { t } from "../words.js";

const FIXES_SHOWN = 8;

const meanings = () => ({
  correctness: t("Things with no value that had to be left out. A repaired one counts half."),
  completeness: t("How many of the facts that guests expect are known."),
  consistency: t("Things about which the sources do not disagree."),
  timeliness: t("How recent the sources are. An event that is over counts as out of date."),
  uniqueness: t("Things that do not seem to be there twice."),
  provenance: t("Whether the sources state a licence, a date and an identifier for each entry."),
});

export function change({ trend, release, total }) {
  const earlier = trend[trend.findIndex((point) => point.release === release) - 1];
  const gain = earlier && total.score - earlier.total.score;
  if (!earlier) return t("Out of 100. This is the first release.");
  if (Math.abs(gain) < 0.05) return t("Out of 100. The same as the release before.");
  const points = score(Math.abs(gain));
  return gain > 0
    ? t("Out of 100. Up {points} on the release before.", { points })
    : t("Out of 100. Down {points} on the release before.", { points });
}

export function trendChart({ trend, total, sources }) {
  if (trend.length < 2) return muted(t("The trend begins with the second release."));
  const measures = new Map([
    [t("Overall"), (point) => point.total.score],
    ...Object.keys(total.dimensions).map((name) => [words(name), (point) => point.total.dimensions[name]]),
    ...Object.keys(sources).map((id) => [t("Source {id}", { id: sourceName(id) }), (point) => point.sources[id]]),
  ]);
  const [choice, chart] = [
    select(
      "measure",
      [...measures.keys()].map((name) => [name, name]),
    ),
    div(""),
  ];
  choice.ariaLabel = t("Score to follow");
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
    const detail = [
      fix.things === 1 ? t("1 thing") : t("{total} things", { total: number(fix.things) }),
      plainReason(fix.detail) || fix.examples.slice(0, 2).join(", "),
    ]
      .filter(Boolean)
      .join(" · ");
    const title = told(fix.title);
    return el(
      "li",
      {},
      div("", link(...whereToFix(fix), title), small(detail)),
      span("badge good", `+${decimal(fix.gain, 2)}`),
    );
  };
  return fixes.length ? el("ol", { className: "rows" }, fixes.map(row)) : muted(t("Nothing loses points."));
}

export async function render() {
  const { assessment } = await get("quality");
  const { total, thresholds, fixes } = assessment;
  const dimensions = Object.keys(total.dimensions);
  const dimension = (name) => {
    const [value, aim] = [total.dimensions[name], thresholds[name]];
    const figure = div("headline", strong(score(value)), value < aim && span("badge warm", t("below {aim}", { aim })));
    return div("card dimension", el("h2", {}, words(name)), figure, meter(value, aim), small(meanings()[name]));
  };
  const cell = (value, name) => span(value < thresholds[name] ? "low" : "", score(value));
  const scores = (heading, groups, named) =>
    table(
      [heading, `#${t("Things")}`, `#${t("Score")}`, ...dimensions.map((name) => `#${words(name)}`)],
      Object.entries(groups).map(([key, of]) => [
        named(key),
        number(of.things),
        strong(score(of.score)),
        ...dimensions.map((name) => cell(of.dimensions[name], name)),
      ]),
    );
  const more =
    fixes.length > FIXES_SHOWN &&
    el(
      "details",
      {},
      el("summary", {}, t("{total} more", { total: fixes.length - FIXES_SHOWN })),
      fixList(fixes.slice(FIXES_SHOWN)),
    );
  return page(
    t("Quality: {score}", { score: score(total.score) }),
    change(assessment),
    [
      el("a", { className: "button", href: "console/api/quality/report.html" }, t("Download the report")),
      can("curator") && action("primary", () => startJob("quality"), t("Start a quality run")),
    ],
    div("tiles thirds", dimensions.map(dimension)),
    div(
      "columns",
      card(t("What to fix first"), fixList(fixes.slice(0, FIXES_SHOWN)), more),
      card(t("Trend"), trendChart(assessment)),
    ),
    card(
      t("By source"),
      scores(t("Source"), assessment.sources, (id) => link("problems", { source: id }, sourceName(id))),
    ),
    card(
      t("By kind"),
      scores(t("Kind"), assessment.classes, (key) => link("things", { type: key }, words(key))),
    ),
  );
}
