// Starting jobs, and following them stage by stage.

import { can, get, post, session } from "./api.js";
import { ago, number, sourceName } from "./format.js";
import { dialog } from "./forms.js";
import { gatesOf, refusal } from "./importing/refusals.js";
import { toldProblem } from "./told.js";
import { action, badge, button, div, el, go, icon, muted, notice, recount, redraw, small, span } from "./ui.js";
import { t } from "./words.js";

const POLL_MILLISECONDS = 600;

export const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
export const isOpen = (job) => ["waiting", "running"].includes(job.state);
export const startJob = async (kind, more = {}) => follow(await post("jobs", { kind, ...more }));

export function jobTitle({ task }) {
  const said = { sources: task.sources.map(sourceName).join(", "), file: task.upload?.split("/")[1] };
  const titles = {
    import: task.sources.length ? t("Import {sources}", said) : t("Import"),
    publish: t("Publish"),
    train: t("Retrain"),
    quality: t("Quality run"),
    enrich: t("Look for facts"),
    rollback: t("Switch to release"),
    draft: t("New source"),
    replace: t("New file for {sources}", said),
    preview: t("Preview of {file}", said),
    upload: t("Publish {file}", said),
  };
  return titles[task.kind] ?? task.kind;
}

/** Of a job, a build, a check, a release or a source. */
export function stateBadge(state) {
  const [text, tone] = {
    waiting: [t("waiting"), "warm"],
    running: [t("running"), "warm"],
    done: [t("done"), "good"],
    failed: [t("failed"), "bad"],
    refused: [t("refused"), "bad"],
    stopped: [t("stopped"), ""],
    interrupted: [t("interrupted"), ""],
    passed: [t("passed"), "good"],
    accepted: [t("accepted"), "good"],
    skipped: [t("skipped"), ""],
    serving: [t("serving"), "good"],
    kept: [t("kept"), ""],
    "rolled back": [t("rolled back"), "warm"],
    ok: [t("ok"), "good"],
    empty: [t("empty"), "warm"],
    "not read": [t("not read"), "warm"],
    flagged: [t("flagged"), "bad"],
    held: [t("held"), "warm"],
    pinned: [t("pinned"), ""],
  }[state] ?? [state, ""];
  return badge(text, tone);
}

function stageName(label) {
  const [, step, id = ""] = /^(Map|Try|Overlay) (\S+)$/.exec(label) ?? [];
  const source = sourceName(id);
  if (step) return step === "Overlay" ? t("Update the live facts of {source}", { source }) : t("Read {source}", { source });
  const names = {
    "Read the file": t("Read the file"),
    "Read the file and draft a mapping": t("Read the file"),
    "Verify and merge": t("Verify and merge"),
    "Index the graph": t("Make it searchable"),
    "Measure the quality": t("Measure the quality"),
    "Assess and judge": t("Run the checks"),
    "Index the names": t("Index the names"),
    "Index FAQs and descriptions": t("Index FAQs and descriptions"),
    "Index the timetable": t("Index the timetable"),
    "Index the values": t("Index the values"),
    "Read the bot folder": t("Read what the assistant was taught"),
    "Generate training data": t("Write sentences to learn from"),
    "Train the NLU": t("Train the assistant"),
    "Run the conversation tests": t("Run the test conversations"),
    "Send to the store": t("Send it to the database"),
    "Score the release": t("Score the release"),
    "Look for facts": t("Look for facts"),
    "Roll back": t("Roll back"),
    Publish: t("Publish"),
  };
  return names[label] ?? label;
}

function figure(what, total) {
  const said = { count: number(total) };
  const figures = {
    statements: t("Facts: {count}", said),
    unreadable: t("Unreadable: {count}", said),
    "pairs to review": t("Possible duplicates: {count}", said),
    "values left out": t("Values left out: {count}", said),
    "entities left out": t("Things left out: {count}", said),
    candidates: t("Found: {count}", said),
    failed: t("Failed: {count}", said),
  };
  return total > 0 && figures[what];
}

export function stageList(stages, hasEnded = true) {
  const rows = stages.map(({ label, counts, seconds, outcome }) => {
    const figures = Object.entries(counts).map(([what, total]) => figure(what, total));
    const took = { unchanged: t("unchanged"), failed: t("failed") }[outcome];
    return el(
      "li",
      { className: outcome },
      icon(outcome),
      span("", stageName(label), small(figures.filter(Boolean).join(" · "))),
      small(took ?? t("{seconds} s", { seconds: number(Math.round(seconds * 10) / 10) })),
    );
  });
  return el(
    "ol",
    { className: "stages" },
    rows,
    !hasEnded && el("li", { className: "running" }, icon("running"), t("Working …")),
  );
}

/** Does again what was refused, and lets these faults through. */
export function publishAnyway(faults, { sources = [], accept = [] } = {}) {
  const named = [...new Set([...sources, ...faults.map(({ source }) => source).filter(Boolean)])];
  return startJob(named.length ? "import" : "publish", { sources: named, accept: [...accept, ...gatesOf(faults)] });
}

function jobOutcome({ task, state, problem, report }, close) {
  const offer = (tone, label, work) => can("curator") && action(tone, () => (close(), work()), label);
  const toUpload = () => offer("", t("Open the upload"), () => go("sources", { upload: task.upload.split("/")[0] }));
  const anyway = () => offer("", t("It is meant: publish it anyway"), () => publishAnyway(task.faults, task));
  const sequels = {
    draft: () => offer("primary", t("Import and publish"), () => startJob("publish")),
    preview: toUpload,
    quality: () => offer("", t("See the quality"), () => go("quality")),
    enrich: () => offer("", t("See the found facts"), () => go("found")),
  };
  const isFile = ["upload", "replace"].includes(task.kind);
  const title = isFile ? t("The file was refused. Nothing has changed.") : t("This was refused, so guests do not get it.");
  return [
    state === "refused" && refusal(title, task.faults, task.kind === "upload" ? toUpload() : !isFile && anyway()),
    state === "failed" && notice("bad", toldProblem(problem) || t("Something went wrong on the server. Try it again.")),
    state === "done" &&
      task.kind === "rollback" &&
      notice("good", t("Guests now get this release. Releases shows which data is kept back.")),
    state === "done" && div("actions", sequels[task.kind]?.()),
    report &&
      el(
        "details",
        {},
        el("summary", {}, t("Log, for whoever runs the server")),
        el("pre", { tabIndex: 0 }, report),
      ),
  ];
}

/** Closing the dialog leaves the job running. */
export function follow(started) {
  recount();
  dialog(jobTitle(started), (close) => {
    const [status, stages, outcome] = [
      el("div", { role: "status" }),
      el("div", { className: "live", tabIndex: 0 }),
      div("stack"),
    ];
    const stop = action("", () => post(`jobs/${started.id}/stop`), t("Stop"));
    stop.hidden = !can("curator") && started.user !== session.name;

    async function show(job) {
      if (status.dataset.state !== job.state)
        status.replaceChildren(muted(stateBadge(job.state), " ", t("{user}, {when}", { user: job.user, when: ago(job.at) })));
      status.dataset.state = job.state;
      stages.replaceChildren(stageList(job.stages, !isOpen(job)));
      stages.scrollTop = stages.scrollHeight;
      if (isOpen(job)) {
        await pause();
        return status.isConnected && show(await get(`jobs/${job.id}`).catch(() => job));
      }
      outcome.append(...jobOutcome(job, close).filter(Boolean));
      stop.remove();
      stages.scrollTop = stages.scrollHeight;
      redraw();
    }

    show(started);
    return [status, stages, outcome, div("actions", button("button", close, t("Close")), stop)];
  });
}
