// An upload from its columns to its release. Nothing changes for guests until it is published.

import { api, get, post } from "../api.js";
import { field, filled, input } from "../forms.js";
import { isOpen, pause, stageList } from "../jobs.js";
import { toldProblem } from "../told.js";
import { action, card, div, el, muted, notice, recount } from "../ui.js";
import { t } from "../words.js";
import { basicsCard, requireBasics } from "./basics.js";
import { tableCard } from "./columns.js";
import { outcomeParts } from "./outcome.js";
import { gatesOf, refusal } from "./refusals.js";

export const uploadOf = (job) => job.task.upload.split("/")[0];

export function fileField({ upload_endings: endings, upload_megabytes: limit }) {
  const control = input("file", { type: "file", required: true, accept: endings.join(",") });
  control.onchange = () =>
    control.setCustomValidity(
      control.files[0]?.size > limit * 2 ** 20 ? t("A file may have {limit} MB at most.", { limit }) : "",
    );
  const hint = t("A list, a calendar, a timetable, a guide or an export from another system, up to {limit} MB.", {
    limit,
  });
  return field(t("File"), control, hint);
}

const wishFor = (table) => ({
  choices: structuredClone(table.choices),
  is_left_out: table.is_left_out,
  overwrites: table.is_kept ? "" : table.edited,
});

/** `published` gets the ids of the sources. `regions` are what a new destination can choose from. */
export function importScreen(id, first, { published, discarded, another, regions }) {
  const path = `uploads/${id}`;
  const [choices, outcome, terms, buttons] = [div("stack"), div("stack"), div("fields"), div("actions")];
  const [status, problem] = [el("div", { role: "status" }), el("div", { role: "alert" })];
  const form = el("form", { className: "stack", onsubmit: (event) => event.preventDefault() });
  const controls = el("fieldset", {}, choices);
  const node = div("stack import", controls, card(t("Preview"), status, outcome, form));
  form.append(terms, problem, buttons);
  let [upload, wishes, drawn, isChanged, round] = [first, first.wishes, "", false, 0];

  const press = (tone, label, work) =>
    action(
      tone,
      () =>
        work().catch((error) => {
          problem.querySelector(".notice:not(.refusal)")?.remove();
          problem.append(notice("bad", error.message));
        }),
      label,
    );
  const discard = press("plain danger", t("Discard"), async () => {
    await api("DELETE", path);
    isChanged = false;
    discarded();
  });
  // Choices must be there when someone comes back.
  addEventListener("hashchange", () => isChanged && api("PUT", path, wishes).catch(() => {}), { once: true });
  async function previewAgain(more = {}) {
    if (wishes.basics) requireBasics(wishes.basics);
    await api("PUT", path, { ...wishes, ...more });
    isChanged = false;
    problem.replaceChildren();
    watch(await get(path));
  }
  const update = press("primary", t("Update the preview"), () => previewAgain());
  const publish = press("primary", t("Publish"), () => send([]));
  buttons.append(update, publish, discard);
  const offer = (next) => {
    const hadFocus = [update, publish].includes(document.activeElement);
    for (const one of [update, publish]) one.hidden = one !== next;
    if (hadFocus) (next ?? status).focus();
  };
  status.tabIndex = -1;
  const working = (text, job) => status.replaceChildren(muted(text), stageList(job.stages.slice(-1), false));

  function changed() {
    if (isChanged) return;
    isChanged = true;
    outcome.classList.add("outdated");
    problem.replaceChildren();
    status.replaceChildren(notice("warm", t("You have changed something. Update the preview to see the result.")));
    offer(update);
  }

  function drawChoices({ tables, meanings, basics, supplier, licence }) {
    const state = JSON.stringify([tables, basics]);
    if (state === drawn) return;
    drawn = state;
    wishes = { tables: Object.fromEntries(tables.map((of) => [of.key, wishFor(of)])), basics: structuredClone(basics) };
    const isOneOfMany = tables.length > 1;
    const options = { meanings, changed, isOneOfMany, mayLeaveOut: isOneOfMany && !upload.source };
    choices.replaceChildren(
      ...tables.map((table) => tableCard(table, wishes.tables[table.key], options)),
      ...(basics ? [basicsCard(wishes.basics, regions, changed)] : []),
    );
    if (!upload.source && !terms.children.length)
      terms.append(
        field(
          t("Supplier"),
          input("supplier", { required: true, value: supplier ?? "" }),
          t("Who stands behind the data. Answers name them."),
        ),
        field(t("Licence"), input("licence", { placeholder: "CC-BY-4.0", value: licence ?? "" }), t("Optional.")),
      );
  }

  function refuse(title, faults, accepted = []) {
    const anyway = press("", t("It is meant: publish it anyway"), () => send([...accepted, ...gatesOf(faults)]));
    problem.replaceChildren(refusal(title, faults, anyway));
    offer(null);
  }

  async function watch(latest) {
    const own = ++round;
    offer(null);
    outcome.classList.add("outdated");
    // While it is made again, the stored preview may still be that of earlier choices.
    for (upload = latest; upload.job && isOpen(upload.job); upload = await get(path).catch(() => upload)) {
      if (upload.preview && !drawn) drawChoices(upload.preview);
      if (!isChanged) working(t("Making the preview. Guests see nothing of it."), upload.job);
      await pause();
      if (own !== round || !node.isConnected) return;
    }
    if (isChanged) return;
    const { job, preview } = upload;
    if (preview && (job?.state === "done" || !drawn)) drawChoices(preview);
    status.replaceChildren();
    outcome.replaceChildren();
    outcome.classList.remove("outdated");
    if (job?.state !== "done") {
      problem.replaceChildren(failure(job, t("No preview could be made. Nothing has changed.")));
      if (another && !preview) problem.firstChild.append(div("actions", action("", another, t("Choose another file"))));
      return offer(preview || !job?.problem ? update : null);
    }
    if (!preview.outcome) return status.append(notice("warm", t("There is nothing to show yet. See the note above.")));
    outcome.append(...outcomeParts(preview.outcome, upload.wishes.look_at, (name) => previewAgain({ look_at: name })));
    if (upload.is_outdated) {
      outcome.classList.add("outdated");
      status.append(notice("warm", t("Something else has changed since this preview was made. Update it.")));
      return offer(update);
    }
    status.append(muted(t("This is what publishing would do. Nothing has changed yet.")));
    const { faults } = preview.outcome;
    if (faults.length) refuse(t("This file would be refused."), faults);
    else offer(publish);
  }

  async function send(accept) {
    if (!form.reportValidity()) return;
    let job = await post(`${path}/publish`, { ...filled(new FormData(form)), seen: upload.preview.digest, accept });
    problem.replaceChildren();
    recount();
    offer(null);
    controls.disabled = discard.hidden = true;
    for (; isOpen(job); job = await get(`jobs/${job.id}`).catch(() => job)) {
      working(t("Publishing. This can take a few minutes if the assistant has new things to learn."), job);
      await pause();
      if (!node.isConnected) return;
    }
    if (job.state === "done") return published(upload.preview.sources);
    recount();
    controls.disabled = discard.hidden = false;
    status.replaceChildren();
    if (job.state === "refused") return refuse(t("The file was refused. Nothing has changed."), job.task.faults, accept);
    problem.append(failure(job, t("The file was not published.")));
    offer(update);
  }

  watch(first);
  return node;
}

const failure = (job, text) => notice("bad", el("p", {}, text), toldProblem(job?.problem));
