import { can, get, post } from "../api.js";
import { correctProperty } from "../correcting.js";
import { day, percent, words } from "../format.js";
import { formDialog, noteField, select } from "../forms.js";
import {
  action,
  badge,
  card,
  div,
  el,
  link,
  muted,
  notice,
  page,
  redraw,
  small,
  span,
  table,
  thingLink,
  toast,
  unfolding,
} from "../ui.js";
import { editable, mapLink, valueNode } from "../values.js";
import { decisionList } from "./decisions.js";
import { evidenceTable } from "./duplicates.js";
import { byText } from "./things.js";

const LONG_TEXT = 160;

export async function render({ id, record, property }) {
  const [shapes, thing] = await Promise.all([get("shapes"), get("thing", { id })]);
  const { page: known, name, classes, captions, decisions } = thing;
  const groups = Map.groupBy(known.statements, (value) => value.property);
  const open = new Set(can("curator") ? editable(shapes, classes).map(({ key }) => key) : []);
  if (property && open.has(property) && !groups.has(property)) groups.set(property, []);
  const servedText = (key) => groups.get(key)?.find((value) => value.status === "served")?.text;
  const pending = decisions
    .filter((decision) => decision.waiting && !decision.undone_by)
    .flatMap(({ verb, entries }) => entries.map((entry) => ({ verb, ...entry })));
  for (const entry of pending) groups.set(entry.property, groups.get(entry.property) ?? []);

  const rank = ([key, values]) => (key === property ? 0 : values.some(({ text }) => text.length > LONG_TEXT) ? 2 : 1);
  const row = ([key, values]) => {
    const edit =
      open.has(key) &&
      Object.assign(
        action("plain", () => correctProperty(known.id, key), "Edit"),
        { ariaLabel: `Edit the ${words(key).toLowerCase()}` },
      );
    const coming = pending
      .filter((entry) => entry.property === key)
      .map((entry) => div("value", valueNode(entry), badge(`${entry.verb} on publishing`, "warm")));
    const shown = values.length || coming.length ? [...valueRows(values, known.id), ...coming] : muted("Not known");
    return div(
      `property ${key === property ? "marked" : ""}`,
      el("dt", {}, words(key)),
      el("dd", {}, div("", shown), edit),
    );
  };
  const other = (pair) => (pair.left === known.id ? pair.right : pair.left);
  const others = (title, pairs, remark) =>
    pairs.length &&
    card(
      title,
      el(
        "ul",
        { className: "rows" },
        pairs.map((pair) => el("li", {}, thingLink(other(pair), captions[other(pair)]), remark(pair))),
      ),
    );
  return page(
    name,
    [
      [words(classes[0]), servedText("town")].filter(Boolean).join(" in "),
      " ",
      mapLink(servedText("latitude"), servedText("longitude")),
    ],
    can("curator") && [
      adder(
        known.id,
        [...open].filter((key) => !groups.has(key)),
      ),
      known.served && action("", () => hide(known.id, name), "Hide from guests"),
    ],
    !known.served &&
      notice(
        "warm",
        `Guests do not see it. ${known.left_out_because.join("; ") || "It is hidden, or only link-only sources know it."}`,
      ),
    div(
      "columns wide",
      div(
        "stack",
        card("", el("dl", {}, [...groups].sort((one, other) => rank(one) - rank(other)).map(row))),
        card(
          "",
          unfolding("History of its values", () => history(known.id)),
        ),
      ),
      div(
        "stack",
        decisions.length && card("Decisions", decisionList(decisions.toReversed(), false)),
        records(known, record),
        others("May be the same as", known.possible_duplicates, (pair) =>
          link("duplicates", { thing: known.id }, `Review (${percent(pair.score)})`),
        ),
        others("Related", known.related, (pair) => badge(pair.relation)),
      ),
    ),
  );
}

function sourceLink(id, thing) {
  if (id === "(found)") return link("found", { state: "accepted", thing }, "found in a text");
  return id.startsWith("(") ? id.slice(1, -1) : link("source", { id }, id);
}

/** Sources that agree share a row. */
function valueRows(values, entity) {
  const alike = Map.groupBy(values, ({ text, language, status, remark }) =>
    JSON.stringify([text, language, status, remark]),
  );
  return [...alike.values()].map((group) => {
    const [value] = group;
    const sources = [...new Set(group.map(({ source }) => source))]
      .filter((id) => id !== "(inference)")
      .map((id) => span("source", sourceLink(id, entity)));
    const shown =
      value.property === "type"
        ? words(value.text)
        : value.target && !value.text.startsWith("http")
          ? thingLink(value.target, value.text)
          : valueNode(value);
    return div(
      `value ${value.status}`,
      span("text", shown),
      value.status !== "served" && badge(value.status),
      sources,
      value.remark && small(value.remark),
    );
  });
}

function adder(id, keys) {
  const choice = select("property", [["", "Add a property …"], ...keys.map((key) => [key, words(key)]).sort(byText)]);
  choice.ariaLabel = "Property to add";
  return span(
    "control",
    choice,
    action("", () => (choice.value ? correctProperty(id, choice.value) : choice.focus()), "Add"),
  );
}

function hide(thing, name) {
  formDialog(
    `Hide ${name}?`,
    [muted("Guests no longer find it, whatever the sources say. You can undo this."), noteField()],
    "Hide",
    async (data) => {
      await post("corrections", { thing, verb: "hide", note: data.get("note") });
      redraw();
    },
  );
}

function records({ records, statements, links }, marked) {
  const split = async (record) => {
    await post("splits", { records: [record] });
    toast("It becomes a thing of its own once this is published.");
    redraw();
  };
  const row = (record) => {
    const own = statements.filter((value) => value.record === record);
    const title = [own[0]?.source, own.find((value) => value.property === "name")?.text].filter(Boolean).join(": ");
    return el(
      "li",
      { className: record === marked ? "tinted" : "" },
      div("", title, small(record)),
      records.length > 1 && can("curator") && action("plain", () => split(record), "Split off"),
    );
  };
  const reason = (of) => [
    muted(`${words(of.reason)} ${of.score == null ? of.detail : percent(of.score)}`),
    of.evidence.length && evidenceTable(of.evidence),
  ];
  return card(
    "Records",
    el("ul", { className: "rows" }, records.map(row)),
    links.length && el("details", {}, el("summary", {}, "Why they are one thing"), links.flatMap(reason)),
  );
}

async function history(id) {
  const past = await get("thing/history", { id });
  const changed = new Set(past.filter((of) => of.valid_until).map((of) => of.property));
  past.sort((one, other) => changed.has(other.property) - changed.has(one.property));
  const row = (of) => [
    words(of.property),
    div(`value ${of.valid_until && "outranked"}`, span("text", valueNode({ text: of.value, language: of.language }))),
    div(
      "unbroken",
      of.valid_until ? `${day(of.valid_from)} to ${day(of.valid_until)}` : `Since ${day(of.valid_from)}`,
      small(of.source),
    ),
  ];
  return past.length
    ? table(["Property", "Value", "Stated"], past.map(row))
    : muted("No source has ever described it.");
}
