import { can, get } from "../api.js";
import { ago, when } from "../format.js";
import { follow, jobTitle, stageList, startJob, stateBadge } from "../jobs.js";
import { toldProblem } from "../told.js";
import { action, card, div, el, icon, link, muted, notice, page, small, span, strong } from "../ui.js";
import { t } from "../words.js";

const kinds = () => [
  ["import", "sources", t("Import"), t("Read every source, and publish what changed.")],
  ["publish", "releases", t("Publish"), t("Release the decisions so far, without reading the sources.")],
  ["quality", "quality", t("Quality run"), t("Check a part of the data and score the release. It publishes nothing.")],
  ["train", "messages", t("Retrain"), t("Learn the labelled messages, while the bot keeps answering.")],
];

function stateOf(outcome) {
  if (/^an upload was refused|^failed: .*(is|are) refused/.test(outcome)) return "refused";
  return /^(failed|running|interrupted)/.exec(outcome)?.[0] ?? "done";
}

function resultOf(outcome) {
  if (/^release \S+ is published/.test(outcome)) return t("A new release was published.");
  if (/^release \S+ is up to date/.test(outcome)) return t("There was nothing new.");
  if (outcome.startsWith("an upload")) return t("An upload was tried out. This run published nothing.");
  return outcome.includes("overlay") && t("Live facts were updated.");
}

export function buildList(builds, opensFirst = false) {
  const row = ({ outcome, started_at: at, stages }, position) => {
    const state = stateOf(outcome);
    const summary = el("summary", {}, span("grow", when(at), small(resultOf(outcome))), stateBadge(state));
    return el(
      "details",
      { className: "build", open: opensFirst && !position },
      summary,
      stageList(stages),
      state === "failed" && notice("bad", toldProblem(outcome.replace(/^failed: /, ""))),
      state === "refused" && outcome.startsWith("failed") && link("releases", {}, t("See why under Releases")),
    );
  };
  return builds.length ? div("", builds.map(row)) : muted(t("None is on record."));
}

export async function render() {
  const [jobs, builds] = await Promise.all([get("jobs"), get("builds")]);
  const starter = ([kind, picture, title, text]) =>
    (kind === "train" || can("curator")) &&
    action("tile", () => startJob(kind), icon(picture), strong(title), small(text));
  const row = (job) =>
    el(
      "li",
      {},
      div("grow", jobTitle(job), small(t("{user}, {when}", { user: job.user, when: ago(job.at) }))),
      stateBadge(job.state),
      action("plain", () => follow(job), t("Show")),
    );
  return page(
    t("Runs"),
    t("Work runs beside the bot, one job at a time. Guests see nothing of it until it has passed the checks."),
    [],
    div("tiles", kinds().map(starter)),
    div(
      "columns",
      card(t("Started here"), jobs.length ? el("ol", { className: "rows" }, jobs.map(row)) : muted(t("Nothing yet."))),
      card(t("All builds"), buildList(builds)),
    ),
  );
}
