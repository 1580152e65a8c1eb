import { api, can, get, query } from "../api.js";
import { count, day, when } from "../format.js";
import { field, form, formDialog, input } from "../forms.js";
import { follow, startJob } from "../jobs.js";
import { action, badge, card, div, go, link, muted, notice, page, redraw, toast } from "../ui.js";
import { buildList } from "./runs.js";
import { KINDS, fileField, scheduleField } from "./sources.js";

export async function render({ id }) {
  const [listing, builds] = await Promise.all([get("sources"), get("builds", { source: id, limit: 10 })]);
  const source = listing.sources.find((known) => known.id === id);
  if (!source) throw new Error(`There is no source “${id}”.`);
  const replace = () =>
    formDialog(
      `A newer file for ${id}`,
      [muted("It needs the same columns. It is imported at once, through the gates."), fileField(listing)],
      "Upload and import",
      async (data) => {
        follow(await api("PUT", `uploads${query({ source: id, name: data.get("file").name })}`, data.get("file")));
      },
    );
  const isOthers = ({ label }) => /^(Map|Overlay) /.test(label) && label.split(" ")[1] !== id;
  const withoutOthers = (build) => ({ ...build, stages: build.stages.filter((stage) => !isOthers(stage)) });
  const facts = [
    KINDS[source.kind],
    source.records != null && count(source.records, "record"),
    source.as_of && `as of ${day(source.as_of)}`,
  ];
  return page(
    id,
    [
      badge(source.health),
      ` ${facts.filter(Boolean).join(" · ")} · `,
      link("problems", { source: id }, "Its problems"),
    ],
    can("curator") && [
      source.kind === "file" && action("", replace, "Upload a newer file"),
      action("primary", () => startJob("import", { sources: [id] }), "Import now"),
    ],
    source.problem && notice("bad", `${when(source.checked_at)}: ${source.problem}`),
    div(
      "columns wide",
      card("Its runs", buildList(builds.map(withoutOthers), true)),
      card("Settings", settings(source)),
    ),
  );
}

function settings(source) {
  const path = `sources/${encodeURIComponent(source.id)}`;
  const before = { ...source, as_of: source.fixed_as_of?.slice(0, 10) ?? null };
  const text = (label, name, more, hint) => field(label, input(name, { value: before[name] ?? "", ...more }), hint);
  const fields = [
    scheduleField(source.schedule),
    text("Supplier", "supplier", { required: true }),
    text("Provider", "provider"),
    text("Licence", "licence"),
    text("Data as of", "as_of", { type: "date" }, "Without a date, it is as new as its file."),
  ];
  async function save(data) {
    const changed = [...data]
      .map(([key, value]) => [key, value.trim() || null])
      .filter(([key, value]) => value !== before[key]);
    if (changed.length) await api("PATCH", path, Object.fromEntries(changed));
    toast("Saved.");
    redraw();
  }
  const remove = () =>
    formDialog(
      `Remove ${source.id}?`,
      [muted("Its facts leave the graph with the next build. Its files and history stay on the server.")],
      "Remove",
      () => api("DELETE", path).then(() => go("sources")),
    );
  const node = form(save, fields, "Save", action("plain danger", remove, "Remove the source"));
  for (const control of can("curator") ? [] : node.elements) control.disabled = true;
  return node;
}
