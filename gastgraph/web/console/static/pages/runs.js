import { can, get } from "../api.js";
import { ago, when } from "../format.js";
import { follow, jobTitle, stageList, startJob } from "../jobs.js";
import { action, badge, card, div, el, icon, muted, page, small, span, strong } from "../ui.js";

const KINDS = [
  ["import", "sources", "Import", "Read every source, and publish what changed."],
  ["publish", "releases", "Publish", "Release the decisions so far, without reading the feeds."],
  ["quality", "quality", "Quality run", "Check a slice of the feeds and score the release. It publishes nothing."],
  ["train", "messages", "Retrain", "Learn the labelled messages, while the bot keeps answering."],
];

export function buildList(builds, opensFirst = false) {
  const row = ({ outcome, started_at: at, stages }, position) => {
    const state = /^(failed|running|interrupted)/.exec(outcome)?.[0] ?? "done";
    const summary = el("summary", {}, span("grow", when(at), small(outcome.split("\n")[0])), badge(state));
    return el(
      "details",
      { className: "build", open: opensFirst && !position },
      summary,
      stageList(stages),
      state === "failed" && el("pre", { tabIndex: 0 }, outcome),
    );
  };
  return builds.length ? div("", builds.map(row)) : muted("None is on record.");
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
      div("grow", jobTitle(job), small(`${job.user}, ${ago(job.at)}`)),
      badge(job.state),
      action("plain", () => follow(job), "Show"),
    );
  return page(
    "Runs",
    "Work runs beside the bot, one job at a time. Guests see nothing of it until it has passed the gates.",
    [],
    div("tiles", KINDS.map(starter)),
    div(
      "columns",
      card("Started here", jobs.length ? el("ol", { className: "rows" }, jobs.map(row)) : muted("Nothing yet.")),
      card("All builds", buildList(builds)),
    ),
  );
}
