// Starting jobs, and following them stage by stage.

import { can, get, post, session } from "./api.js";
import { ago, number } from "./format.js";
import { check, dialog, formDialog } from "./forms.js";
import { action, badge, button, div, el, icon, muted, notice, recount, redraw, small, span } from "./ui.js";

const POLL_MILLISECONDS = 600;
const TITLES = {
  import: "Import",
  publish: "Publish",
  train: "Retrain",
  quality: "Quality run",
  enrich: "Look for facts",
  rollback: "Switch to release",
  draft: "New source",
  replace: "New file for",
};
const EXCEPTIONS = {
  size: "A source or a class has really shrunk",
  rollback: "The data that was rolled back is right after all",
  quality: "The quality may drop",
  shapes: "More values may break the shapes",
  constructs: "A construct test may fail",
  syntax: "More values may be unreadable",
  conversations: "A conversation test may fail",
};

export const isOpen = (job) => ["waiting", "running"].includes(job.state);
export const jobTitle = ({ task }) =>
  [TITLES[task.kind], task.sources.join(", "), task.release].filter(Boolean).join(" ");
export const startJob = async (kind, more = {}) => follow(await post("jobs", { kind, ...more }));

export function importAnyway(failed = []) {
  const boxes = Object.entries(EXCEPTIONS).map(([gate, text]) =>
    check("accept", text, { value: gate, checked: failed.includes(gate) }),
  );
  formDialog(
    "Import with exceptions",
    [muted("Every source is read again. What you tick is let through this once."), div("", boxes)],
    "Import and publish",
    (data) => startJob("import", { accept: data.getAll("accept") }),
  );
}

export function stageList(stages, hasEnded = true) {
  const rows = stages.map(({ label, counts, seconds, outcome }) => {
    const figures = Object.entries(counts)
      .filter(([, total]) => total)
      .map(([what, total]) => `${number(total)} ${what}`);
    const took = outcome === "done" ? `${seconds.toFixed(1)} s` : outcome;
    return el("li", { className: outcome }, icon(outcome), span("", label, small(figures.join(" · "))), small(took));
  });
  return el(
    "ol",
    { className: "stages" },
    rows,
    !hasEnded && el("li", { className: "running" }, icon("running"), "Working …"),
  );
}

function jobOutcome(job) {
  const isResult = ["draft", "quality", "rollback", "enrich"].includes(job.task.kind) || !job.stages.length;
  const report = el("pre", { tabIndex: 0 }, job.report);
  return [
    job.problem && notice("bad", job.problem),
    job.report && (isResult ? report : el("details", {}, el("summary", {}, "Log"), report)),
  ];
}

/** What a curator is likely to want after a job. A refusal names the options that would let it through. */
function sequel({ task, state, problem }, close) {
  const gates = [...(problem ?? "").matchAll(/--accept(?: (\w+)|-shrink)/g)].map(([, gate]) => gate ?? "size");
  const offer = (tone, label, work) => [action(tone, () => (close(), work()), label)];
  if (!can("curator")) return [];
  if (gates.length) return offer("", "The change is meant", () => importAnyway(gates));
  return task.kind === "draft" && state === "done"
    ? offer("primary", "Import and publish", () => startJob("publish"))
    : [];
}

/** Closing the dialog leaves the job running. */
export function follow(started) {
  recount();
  dialog(jobTitle(started), (close) => {
    const [status, stages, outcome, next] = [
      el("div", { role: "status" }),
      el("div", { className: "live", tabIndex: 0 }),
      div("stack"),
      span("actions"),
    ];
    const stop = action("", () => post(`jobs/${started.id}/stop`), "Stop");
    stop.hidden = !can("curator") && started.user !== session.name;
    next.append(stop);

    async function show(job) {
      if (status.dataset.state !== job.state)
        status.replaceChildren(muted(badge(job.state), ` ${job.user}, ${ago(job.at)}`));
      status.dataset.state = job.state;
      stages.replaceChildren(stageList(job.stages, !isOpen(job)));
      stages.scrollTop = stages.scrollHeight;
      if (isOpen(job)) {
        await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
        return status.isConnected && show(await get(`jobs/${job.id}`).catch(() => job));
      }
      outcome.append(...jobOutcome(job).filter(Boolean));
      next.replaceChildren(...sequel(job, close));
      stages.scrollTop = stages.scrollHeight;
      redraw();
    }

    show(started);
    return [status, stages, outcome, div("actions", button("button", close, "Close"), next)];
  });
}
