import { api, can, get, post, query } from "../api.js";
import { day, number, sourceName, when } from "../format.js";
import { field, form, formDialog, input } from "../forms.js";
import { fileField, uploadOf } from "../importing/screen.js";
import { startJob, stateBadge } from "../jobs.js";
import { toldProblem } from "../told.js";
import { action, card, div, el, go, link, muted, notice, page, redraw, small, toast } from "../ui.js";
import { t } from "../words.js";
import { heldNotice } from "./releases.js";
import { buildList } from "./runs.js";
import { kindNames, listSources, scheduleField } from "./sources.js";

const pathOf = (id) => `sources/${encodeURIComponent(id)}`;
const review = (job) => go("sources", { upload: uploadOf(job) });
const reopen = async (id, file) => review(await post(`${pathOf(id)}/files/${file.id}/preview`));

export async function render({ id }) {
  const [listing, builds, { held }] = await Promise.all([
    listSources(),
    get("builds", { source: id, limit: 10 }),
    get("releases"),
  ]);
  const source = listing.sources.find((known) => known.id === id);
  if (!source) throw new Error(t("There is no source “{id}”.", { id }));
  const files = can("curator") ? await get(`${pathOf(id)}/files`) : [];
  const replace = () =>
    formDialog(
      t("A newer file for {id}", { id: sourceName(id) }),
      [muted(t("You see what would change before anything is published.")), fileField(listing)],
      t("Upload"),
      async (data) => {
        const file = data.get("file");
        review(await api("PUT", `uploads${query({ source: id, name: file.name, preview: true })}`, file));
      },
    );
  const isOthers = ({ label }) => /^(Map|Overlay) /.test(label) && label.split(" ")[1] !== id;
  const withoutOthers = (build) => ({ ...build, stages: build.stages.filter((stage) => !isOthers(stage)) });
  const facts = [kindNames()[source.kind], source.as_of && t("As of {day}", { day: day(source.as_of) })];
  const importNow = () => startJob("import", { sources: [id] });
  return page(
    sourceName(id),
    [
      stateBadge(source.health),
      ` ${facts.filter(Boolean).join(" · ")} · `,
      link("problems", { source: id }, t("Its problems")),
    ],
    can("curator") && [
      action(files.length ? "" : "primary", importNow, t("Import now")),
      files.length > 0 && source.has_columns && action("", () => reopen(id, files[0]), t("Change how it is read")),
      files.length > 0 && action("primary", replace, t("Upload a newer file")),
    ],
    source.problem &&
      notice(
        "bad refusal",
        t("It could not be taken in on {when}, so guests get its earlier data.", { when: when(source.checked_at) }),
        div("actions", can("curator") && action("", importNow, t("Check it again"))),
        el("details", {}, el("summary", {}, t("Details")), toldProblem(source.problem)),
      ),
    Object.hasOwn(held, id) && heldNotice(id, held[id]),
    div(
      "columns wide",
      div(
        "stack",
        files.length > 0 && card(t("Its files"), fileList(id, files)),
        card(t("Its runs"), buildList(builds.map(withoutOthers), true)),
      ),
      card(t("Settings"), settings(source)),
    ),
  );
}

function fileList(id, files) {
  const row = (file, at) => {
    const said = { when: when(file.at), size: number(Math.ceil(file.size / 1000)) };
    const href = `console/api/${pathOf(id)}/files/${file.id}`;
    return el(
      "li",
      { className: "actions" },
      div(
        "grow",
        file.uploaded_as ?? file.name,
        small(at ? t("Earlier, from {when} · {size} kB", said) : t("The latest, from {when} · {size} kB", said)),
        file.by && small(t("Uploaded by {name}", { name: file.by })),
      ),
      el("a", { className: "button plain", href, download: file.name }, t("Download")),
      at > 0 && action("", () => reopen(id, file), t("Restore")),
    );
  };
  return el("ol", { className: "rows" }, files.map(row));
}

function settings(source) {
  const path = pathOf(source.id);
  const before = { ...source, as_of: source.fixed_as_of?.slice(0, 10) ?? null };
  const text = (label, name, more, hint) => field(label, input(name, { value: before[name] ?? "", ...more }), hint);
  const fields = [
    text(t("Title"), "title", { placeholder: sourceName(source.id) }, t("What the console calls it.")),
    scheduleField(source.schedule),
    text(t("Supplier"), "supplier", { required: true }),
    text(t("Delivered through"), "provider", {}, t("Optional. The system that the data came through.")),
    text(t("Licence"), "licence"),
    text(t("Data as of"), "as_of", { type: "date" }, t("Without a date, it is as new as its file.")),
  ];
  async function save(data) {
    const changed = [...data]
      .map(([key, value]) => [key, value.trim() || null])
      .filter(([key, value]) => value !== before[key]);
    if (changed.length) await api("PATCH", path, Object.fromEntries(changed));
    toast(t("Saved."));
    redraw();
  }
  const remove = () =>
    formDialog(
      t("Remove {id}?", { id: sourceName(source.id) }),
      [muted(t("Guests stop getting its facts with the next release. Its files and history stay on the server."))],
      t("Remove"),
      () => api("DELETE", path).then(() => go("sources")),
    );
  const node = form(save, fields, t("Save"), action("plain danger", remove, t("Remove the source")));
  for (const control of can("curator") ? [] : node.elements) control.disabled = true;
  return node;
}
