import { can, get, session } from "../api.js";
import { ring } from "../charts.js";
import { count, day, number, percent, score } from "../format.js";
import { address, badge, card, div, el, icon, link, muted, notice, page, small, span, strong } from "../ui.js";
import { change, fixList, trendChart } from "./quality.js";

const tile = (name, total, title, hint) =>
  total != null &&
  el(
    "a",
    { className: `tile ${total ? "due" : ""}`, href: address(name) },
    icon(name),
    strong(number(total)),
    span("", title),
    small(total ? hint : "Nothing waits"),
  );

export async function render() {
  const paths = ["overview", "quality", "sources", "releases", "spot-checks"];
  const [overview, { assessment }, { sources }, { kept, refusal }, rounds] = await Promise.all(
    paths.map((path) => get(path)),
  );
  const served = kept.find((release) => release.state === "serving");
  const measured = rounds.find((round) => round.accuracy && round.checks.every((check) => check.verdict));
  const troubled = sources.filter((source) => !["ok", "pinned"].includes(source.health));
  const accuracy = measured
    ? [
        strong(percent(measured.accuracy.share)),
        ` of ${measured.accuracy.draws} sampled facts were right on ${day(measured.at)}`,
      ]
    : [can("curator") ? "Measure the accuracy with a spot check" : "The accuracy has not been measured yet"];
  const hero = el(
    "section",
    { className: "hero" },
    ring(assessment.total.score, score(assessment.total.score)),
    div(
      "",
      el("h2", {}, link("quality", {}, "Quality of the graph")),
      muted(change(assessment)),
      el("p", {}, link("spot", {}, accuracy)),
    ),
  );
  return page(
    session.destination,
    `Guests are answered from ${count(assessment.total.things, "thing")}, ${count(served.statements, "statement")} and ${count(sources.length, "source")}.`,
    el("a", { className: "button", href: "./", target: "_blank" }, "Open the chat", icon("out")),
    refusal && notice("bad", "The latest build was refused by its gates. ", link("releases", {}, "See why")),
    troubled.map(({ id, health, problem }) =>
      notice("warm", link("source", { id }, id), " ", badge(health), " ", problem),
    ),
    overview.handovers > 0 &&
      notice("warm", link("guests", {}, `${count(overview.handovers, "guest")} asked for a person`)),
    hero,
    div(
      "tiles",
      tile("duplicates", overview.duplicates, "Possible duplicates", "One thing or two?"),
      tile("found", overview.found, "Found facts", "Accept or reject them"),
      tile("messages", overview.messages, "Misunderstood messages", "Teach the bot"),
      tile("spot", overview.spot_checks, "Facts to spot-check", "Finish the sample"),
    ),
    div(
      "columns",
      card("What to fix first", fixList(assessment.fixes.slice(0, 4))),
      card("Quality by release", trendChart(assessment)),
    ),
  );
}
