import { api, can, get, post, query, session } from "../api.js";
import { ago, day, number, sourceName, words } from "../format.js";
import { field, filled, formDialog, input, select } from "../forms.js";
import { fileField, importScreen, uploadOf } from "../importing/screen.js";
import { startJob, stateBadge } from "../jobs.js";
import { action, card, div, empty, go, link, muted, notice, page, redraw, small, table, toast } from "../ui.js";
import { t } from "../words.js";

const schedules = () => ({
  "": t("Only on demand"),
  "*/15 * * * *": t("Every 15 minutes"),
  "@hourly": t("Every hour"),
  "30 4 * * *": t("Every night at 04:30"),
  "30 4 * * 1": t("Mondays at 04:30"),
});
export const kindNames = () => ({
  file: t("File"),
  url: t("Web address"),
  osm: "OpenStreetMap",
  opendatahub: "Open Data Hub",
  wikidata: "Wikidata",
  gtfs: t("GTFS timetable"),
  database: t("Database"),
});
const OTHER = "other";

/** It also brings the titles up to date for all pages. */
export async function listSources() {
  const listing = await get("sources");
  for (const { id, title } of listing.sources) session.titles[id] = title;
  return listing;
}

export function scheduleField(schedule) {
  const isUsual = Object.hasOwn(schedules(), schedule ?? "");
  const choice = select(
    "",
    [...Object.entries(schedules()), [OTHER, t("At other times …")]],
    isUsual ? (schedule ?? "") : OTHER,
  );
  const cron = input("schedule", {
    value: schedule ?? "",
    hidden: isUsual,
    placeholder: "30 4 * * 1-5",
    ariaLabel: t("Minute, hour, day, month and weekday"),
  });
  choice.onchange = () =>
    Object.assign(cron, choice.value === OTHER ? { hidden: false } : { hidden: true, value: choice.value });
  return field(t("Read it"), div("control", choice, cron));
}

function upload(limits) {
  const note = muted(t("You check its columns and see a preview before anything is published."));
  formDialog(t("Upload a file"), [note, fileField(limits)], t("Upload"), async (data) => {
    const file = data.get("file");
    go("sources", { upload: uploadOf(await post(`uploads${query({ name: file.name, preview: true })}`, file)) });
  });
}

function register({ feed_hosts: hosts }) {
  const text = (label, name, hint, required = true) => field(label, input(name, { required }), hint);
  const id = () => text(t("Id"), "id", t("Optional. A short name for lists."), false);
  const terms = () =>
    div(
      "fields",
      text(t("Supplier"), "supplier", t("Who stands behind the data. Answers name them.")),
      field(t("Licence"), input("licence", { placeholder: "CC-BY-4.0" })),
    );
  const fetched = (...more) =>
    hosts.length
      ? [text(t("Address"), "url", t("On one of: {hosts}.", { hosts: hosts.join(", ") })), ...more]
      : [muted(t("No site is allowed for this yet. Ask whoever runs the server to allow it, or upload the file."))];
  const forms = {
    osm: () => [text(t("Area"), "area", t("A boundary's name, or its relation id.")), id()],
    opendatahub: () => [
      text(t("Locations"), "locations", t("Optional. Region or municipality ids, separated by commas."), false),
      id(),
    ],
    wikidata: () => [
      text(t("Area"), "area", t("Its Wikidata id, such as Q42.")),
      text(t("Contact"), "contact", t("Wikidata asks for an email address.")),
      id(),
    ],
    url: () => fetched(),
    gtfs: () => fetched(id(), terms()),
  };
  const [kind, own] = [
    select(
      "kind",
      Object.keys(forms).map((key) => [key, kindNames()[key]]),
    ),
    div("stack"),
  ];
  kind.onchange = () => own.replaceChildren(...forms[kind.value]());
  kind.onchange();
  const fields = [field(t("Kind"), kind), own, scheduleField("30 4 * * 1")];
  formDialog(t("Connect a source"), fields, t("Add"), async (data) => {
    const job = await post("sources", { ...filled(data), preview: true });
    if (job) return go("sources", { upload: uploadOf(job) });
    toast(t("Added. It is read when you next publish."));
    redraw();
  });
}

async function uploadPage(id) {
  const waiting = await get(`uploads/${encodeURIComponent(id)}`).catch((error) => {
    if (error.status !== 400) throw error;
  });
  if (!waiting) {
    const why = t("It has been published or discarded, or it was left for more than a day.");
    return page(t("Upload"), "", [], empty(t("This upload is closed"), why, link("sources", {}, t("To the sources"))));
  }
  const published = ([source]) => {
    toast(t("Published. Guests get it now."));
    go("source", { id: source });
  };
  const discarded = () => (waiting.source ? go("source", { id: waiting.source }) : go("sources"));
  const limits = await listSources();
  const another = () =>
    formDialog(t("Choose another file"), [fileField(limits)], t("Upload"), async (data) => {
      const [file, own] = [data.get("file"), waiting.source ? { source: waiting.source } : {}];
      const job = await api(own.source ? "PUT" : "POST", `uploads${query({ ...own, name: file.name, preview: true })}`, file);
      await api("DELETE", `uploads/${encodeURIComponent(id)}`);
      go("sources", { upload: uploadOf(job) });
    });
  return page(
    waiting.name,
    waiting.source
      ? t("For the source {id}. Nothing changes until you publish it.", { id: sourceName(waiting.source) })
      : t("A new source. Nothing changes until you publish it."),
    [],
    importScreen(id, waiting, { published, discarded, another }),
  );
}

export async function render(values) {
  if (values.upload) return uploadPage(values.upload);
  const [listing, uploads] = await Promise.all([listSources(), can("curator") ? get("uploads") : []]);
  const waits = ({ id, name, has_failed: hasFailed }) => {
    const open = (text) => link("sources", { upload: id }, text);
    if (!hasFailed) return notice("warm", t("{name} is uploaded, and not yet published.", { name }), " ", open(t("Continue")));
    const discard = action("plain", () => api("DELETE", `uploads/${id}`).then(redraw), t("Discard"));
    return notice("bad", t("{name} could not be read.", { name }), " ", open(t("See why")), " ", discard);
  };
  const row = (source) => [
    div("", link("source", { id: source.id }, sourceName(source.id)), small(kindNames()[source.kind] ?? words(source.kind))),
    div("", source.supplier, small(source.licence ?? t("No licence stated"))),
    stateBadge(source.health),
    number(source.records),
    day(source.as_of),
    div(
      "",
      schedules()[source.schedule ?? ""] ?? t("At set times"),
      source.next_run && small(t("Next {when}", { when: ago(source.next_run) })),
    ),
  ];
  const headings = [t("Source"), t("Supplier"), t("State"), `#${t("Records")}`, t("Data as of"), t("Schedule")];
  return page(
    t("Sources"),
    t("Where the assistant's facts come from."),
    can("curator") && [
      action("", () => startJob("import"), t("Import all")),
      action("", () => register(listing), t("Connect a source")),
      action("primary", () => upload(listing), t("Upload a file")),
    ],
    uploads.map(waits),
    card("", table(headings, listing.sources.map(row))),
  );
}
