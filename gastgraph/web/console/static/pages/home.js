import { can, get, session } from "../api.js";
import { ring } from "../charts.js";
import { day, number, percent, score, sourceName } from "../format.js";
import { stateBadge } from "../jobs.js";
import { toldProblem } from "../told.js";
import { address, card, div, el, icon, link, muted, notice, page, small, span, strong } from "../ui.js";
import { usageCharts } from "../usage.js";
import { change, fixList, trendChart } from "./quality.js";
import { t } from "../words.js";

const tile = (name, total, title, hint) =>
  total != null &&
  el(
    "a",
    { className: `tile ${total ? "due" : ""}`, href: address(name) },
    icon(name),
    strong(number(total)),
    span("", title),
    small(total ? hint : t("Nothing waits")),
  );

export async function render() {
  const charts = can("operator") && usageCharts().catch((error) => notice("bad", error.message));
  const paths = ["overview", "quality", "sources", "releases", "spot-checks"];
  const [overview, { assessment }, { sources }, { kept, refusal }, rounds] = await Promise.all(
    paths.map((path) => get(path)),
  );
  const served = kept.find((release) => release.state === "serving");
  const measured = rounds.find((round) => round.accuracy && round.checks.every((check) => check.verdict));
  const troubled = sources.filter((source) => !["ok", "pinned"].includes(source.health));
  const accuracy = measured
    ? t("{share} of {count} sampled facts were right on {day}", {
        share: percent(measured.accuracy.share),
        count: number(measured.accuracy.draws),
        day: day(measured.at),
      })
    : can("curator")
      ? t("Measure the accuracy with a spot check")
      : t("The accuracy has not been measured yet");
  const sizes = { things: number(assessment.total.things), facts: number(served.statements), sources: sources.length };
  const asking =
    overview.handovers === 1
      ? t("1 guest asked for a person")
      : t("{count} guests asked for a person", { count: number(overview.handovers) });
  const hero = el(
    "section",
    { className: "hero" },
    ring(assessment.total.score, score(assessment.total.score)),
    div(
      "",
      el("h2", {}, link("quality", {}, t("Quality of the graph"))),
      muted(change(assessment)),
      el("p", {}, link("spot", {}, accuracy)),
    ),
  );
  return page(
    session.destination,
    t("What guests are answered from. Things: {things} · Facts: {facts} · Sources: {sources}", sizes),
    el("a", { className: "button", href: "./", target: "_blank" }, t("Open the chat"), icon("out")),
    refusal && notice("bad", t("The latest changes did not pass their checks, so they are not published."), " ", link("releases", {}, t("See why"))),
    troubled.map(({ id, health, problem }) =>
      notice("warm", link("source", { id }, sourceName(id)), " ", stateBadge(health), " ", toldProblem(problem)),
    ),
    overview.handovers > 0 && notice("warm", link("guests", {}, asking)),
    hero,
    div(
      "tiles",
      tile("duplicates", overview.duplicates, t("Possible duplicates"), t("One thing or two?")),
      tile("found", overview.found, t("Found facts"), t("Accept or reject them")),
      tile("messages", overview.messages, t("Misunderstood messages"), t("Teach the bot")),
      tile("spot", overview.spot_checks, t("Facts to spot-check"), t("Finish the sample")),
    ),
    await charts,
    div(
      "columns",
      card(t("What to fix first"), fixList(assessment.fixes.slice(0, 4))),
      card(t("Quality by release"), trendChart(assessment)),
    ),
  );
}
