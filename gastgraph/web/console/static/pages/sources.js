import { can, get, post, query } from "../api.js";
import { ago, day, number, words } from "../format.js";
import { field, filled, formDialog, input, select } from "../forms.js";
import { follow, startJob } from "../jobs.js";
import { action, badge, card, div, link, muted, page, redraw, small, table, toast } from "../ui.js";
import { classOptions } from "./things.js";

const SCHEDULES = {
  "": "Only on demand",
  "*/15 * * * *": "Every 15 minutes",
  "@hourly": "Every hour",
  "30 4 * * *": "Every night at 04:30",
  "30 4 * * 1": "Mondays at 04:30",
};
export const KINDS = {
  file: "File",
  url: "Web address",
  osm: "OpenStreetMap",
  opendatahub: "Open Data Hub",
  wikidata: "Wikidata",
  gtfs: "GTFS timetable",
  database: "Database",
};
const OTHER = "other";

const scheduleText = (schedule) => SCHEDULES[schedule ?? ""] ?? schedule;

export function scheduleField(schedule) {
  const isUsual = Object.hasOwn(SCHEDULES, schedule ?? "");
  const choice = select(
    "",
    [...Object.entries(SCHEDULES), [OTHER, "A cron expression …"]],
    isUsual ? (schedule ?? "") : OTHER,
  );
  const cron = input("schedule", {
    value: schedule ?? "",
    hidden: isUsual,
    placeholder: "30 4 * * 1-5",
    ariaLabel: "Cron expression",
  });
  choice.onchange = () =>
    Object.assign(cron, choice.value === OTHER ? { hidden: false } : { hidden: true, value: choice.value });
  return field("Read it", div("control", choice, cron));
}

export function fileField({ upload_endings: endings, upload_megabytes: limit }) {
  const control = input("file", { type: "file", required: true, accept: endings.join(",") });
  control.onchange = () =>
    control.setCustomValidity(control.files[0]?.size > limit * 2 ** 20 ? `A file may have ${limit} MB at most.` : "");
  return field("File", control, `CSV, Excel, JSON, XML or RDF, up to ${limit} MB.`);
}

const licenceField = () => field("Licence", input("licence", { placeholder: "CC-BY-4.0" }));
const supplierField = () =>
  field("Supplier", input("supplier", { required: true }), "Who stands behind the data. Answers name them.");
const classField = (shapes) =>
  field("What does it list?", select("type", [["", "Find out from the file"], ...classOptions(shapes)]));

async function upload(limits) {
  const fields = [fileField(limits), classField(await get("shapes")), div("fields", supplierField(), licenceField())];
  formDialog("Upload a file", fields, "Upload and draft", async (data) => {
    const file = data.get("file");
    follow(await post(`uploads${query({ ...filled(data), name: file.name })}`, file));
  });
}

async function register({ feed_hosts: hosts }) {
  const shapes = await get("shapes");
  const text = (label, name, hint, required = true) => field(label, input(name, { required }), hint);
  const id = () => text("Id", "id", "Optional. A short name for lists.", false);
  const fetched = (...more) =>
    hosts.length
      ? [text("Address", "url", `On ${hosts.join(" or ")}.`), ...more, div("fields", supplierField(), licenceField())]
      : [
          muted(
            "The console fetches only from hosts that are listed under console.feed_hosts in gastgraph.yml, and none is yet. Ask whoever runs the server, or upload the file.",
          ),
        ];
  const forms = {
    osm: () => [text("Area", "area", "A boundary's name, or its relation id."), id()],
    opendatahub: () => [
      text("Locations", "locations", "Optional. Region or municipality ids, separated by commas.", false),
      id(),
    ],
    wikidata: () => [
      text("Area", "area", "Its Wikidata id, such as Q42."),
      text("Contact", "contact", "Wikidata asks for an email address."),
      id(),
    ],
    url: () => fetched(classField(shapes)),
    gtfs: () => fetched(id()),
  };
  const [kind, own] = [
    select(
      "kind",
      Object.keys(forms).map((key) => [key, KINDS[key]]),
    ),
    div("stack"),
  ];
  kind.onchange = () => own.replaceChildren(...forms[kind.value]());
  kind.onchange();
  formDialog("Connect a source", [field("Kind", kind), own, scheduleField("30 4 * * 1")], "Add", async (data) => {
    const job = await post("sources", filled(data));
    if (job) return follow(job);
    toast("Added. It is read by the next build.");
    redraw();
  });
}

export async function render() {
  const listing = await get("sources");
  const row = (source) => [
    div("", link("source", { id: source.id }, source.id), small(KINDS[source.kind] ?? words(source.kind))),
    div("", source.supplier, small(source.licence ?? "No licence stated")),
    badge(source.health),
    number(source.records),
    day(source.as_of),
    div("", scheduleText(source.schedule), source.next_run && small(`Next ${ago(source.next_run)}`)),
  ];
  return page(
    "Sources",
    "Where the graph's facts come from.",
    can("curator") && [
      action("", () => startJob("import"), "Import all"),
      action("", () => register(listing), "Connect a source"),
      action("primary", () => upload(listing), "Upload a file"),
    ],
    card("", table(["Source", "Supplier", "State", "#Records", "Data as of", "Schedule"], listing.sources.map(row))),
  );
}
