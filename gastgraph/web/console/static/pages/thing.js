import { can, get } from "../api.js";
import { editPart, partRows } from "../belongings.js";
import { POSITION, allDatesBox, correctProperty, presentValues, sameValue } from "../correcting.js";
import { repeatsControl } from "../dates.js";
import { day, nameOf, percent, sourceName, words } from "../format.js";
import { formDialog, labelled, noteField, select } from "../forms.js";
import { bindKeys } from "../keys.js";
import { mergeWith, recordTitle, splitOff } from "../merging.js";
import { plainReason } from "../reasons.js";
import { decide, followsPublishing } from "../saving.js";
import { told } from "../told.js";
import {
  action,
  badge,
  byId,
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
  unfolding,
} from "../ui.js";
import { editable, mapLink, valueNode } from "../values.js";
import { waitingRows } from "../waiting.js";
import { t } from "../words.js";
import { decisionList, undoDecision } from "./decisions.js";
import { evidenceTable } from "./duplicates.js";
import { byText } from "./things.js";

const LONG_TEXT = 160;
const ALWAYS_SHOWN = ["hours", "position", "action", "faq"];
const NEVER_SHOWN = /^(key|series)$|\/type$/;

const rowKey = (key) => (POSITION.includes(key) ? "position" : key);

export async function render({ id, record, property }) {
  const [shapes, thing] = await Promise.all([get("shapes"), get("thing", { id })]);
  const { page: known, name, classes, captions, decisions } = thing;
  const open = new Map(can("curator") ? editable(shapes, classes).map((of) => [rowKey(of.key), of]) : []);
  const marked = rowKey(property);
  const keys = new Set([
    ...[...known.statements.map((value) => value.property), ...Object.keys(thing.waiting)].map(rowKey),
    ...[marked, ...ALWAYS_SHOWN].filter((key) => open.has(key)),
  ]);
  const isLong = (key) => key in thing.parts || presentValues(thing, key).some(({ text }) => text.length > LONG_TEXT);
  const rank = (key) => (key === marked ? 0 : isLong(key) ? 2 : 1);
  const rows = [...keys]
    .filter((key) => !NEVER_SHOWN.test(key))
    .sort((one, other) => rank(one) - rank(other))
    .map((key) => propertyRow(shapes, thing, key, open.get(key), key === marked));
  const text = (key) => presentValues(thing, key)[0]?.text;
  const kind = words(classes[0]);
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
  const whole = followsPublishing(
    page(
      name,
      [text("town") ? t("{kind} in {town}", { kind, town: text("town") }) : kind, " ", mapLink(...POSITION.map(text))],
      can("curator") && [
        adder(
          shapes,
          thing,
          [...open].filter(([key]) => !keys.has(key)),
        ),
        ...tools(thing, open),
      ],
      standing(thing),
      div(
        "columns wide",
        div(
          "stack",
          card("", el("dl", {}, rows)),
          card(
            "",
            unfolding(t("History of its values"), () => history(known.id)),
          ),
        ),
        div(
          "stack",
          decisions.length && card(t("Decisions"), decisionList(decisions.toReversed(), false)),
          records(known, record),
          others(t("May be the same as"), known.possible_duplicates, (pair) =>
            link("duplicates", { thing: known.id }, t("Review ({likelihood})", { likelihood: percent(pair.score) })),
          ),
          others(t("Related"), known.related, (pair) => badge(told(pair.relation))),
        ),
      ),
    ),
  );
  whole.dataset.thing = known.id;
  keepPlace(whole);
  return whole;
}

/** The page is drawn again after each change, which must cost neither the focus nor a choice that has been made. */
function keepPlace(whole) {
  const [main, chooser] = [byId("main"), "[name=property]"];
  const [held, chosen] = [document.activeElement, main.querySelector(chooser)?.value];
  if (main.firstChild?.dataset.thing !== whole.dataset.thing) return;
  const name = (node) => node.ariaLabel ?? node.textContent;
  const choice = whole.querySelector(chooser);
  if ([...(choice?.options ?? [])].some(({ value }) => value === chosen)) choice.value = chosen;
  const again =
    main.contains(held) && [...whole.querySelectorAll("a, button, select")].find((of) => name(of) === name(held));
  if (again) setTimeout(() => document.activeElement === document.body && again.focus({ preventScroll: true }));
}

const hiding = ({ decisions, page }) =>
  decisions.find((of) => of.verb === "hide" && !of.undone_by && of.entity === page.id);

/** Whether guests see it, and what is about to change that. */
function standing(thing) {
  const { page: known, decisions, is_new: isNew } = thing;
  const [hidden, waiting] = [hiding(thing), decisions.filter((of) => of.waiting && !of.undone_by)];
  const show = hidden && can("curator") && action("plain", () => undoDecision(hidden).then(redraw), t("Show it again"));
  const reasons = known.left_out_because.map((reason) => plainReason(reason.replace(/^\S*: /, "")));
  const seen = hidden
    ? [hidden.waiting ? t("It is about to be hidden from guests.") : t("It is hidden from guests."), " ", show]
    : isNew
      ? [t("It is new, and waiting to be published.")]
      : !known.served && [
          reasons.length
            ? t("Guests do not see it until this is mended: {reasons}", {
                reasons: reasons
                  .map((reason, at) => `${nameOf(known.left_out_because[at].split(":")[0])}: ${reason}`)
                  .join("; "),
              })
            : t("Guests do not see it yet."),
        ];
  return [
    seen && notice("warm", ...seen),
    waiting.some((of) => of.verb === "same") &&
      notice("warm", t("Its merge with another thing is waiting to be published.")),
    waiting.some((of) => of.verb === "different" && of.entity === of.other) &&
      notice("warm", t("Its split is waiting to be published.")),
  ];
}

function tools(thing, open) {
  const { id, records } = thing.page;
  const isHighlight = presentValues(thing, "highlight")[0]?.text === "true";
  const highlight = () =>
    decide("edits", { thing: id, entries: [{ property: "highlight", text: isHighlight ? "" : "true" }] }).then(redraw);
  const canSplit = records.length > 1;
  bindKeys({
    m: [t("Merge with …"), () => mergeWith(thing)],
    ...(canSplit && { s: [t("Split off …"), () => splitOff(thing)] }),
  });
  return [
    open.get("highlight")?.kind === "flag" &&
      action("", highlight, isHighlight ? t("No longer a highlight") : t("Make it a highlight")),
    open.has("start") && presentValues(thing, "start").length > 0 && action("", () => repeat(thing), t("Repeat …")),
    action("", () => mergeWith(thing), t("Merge with …")),
    canSplit && action("", () => splitOff(thing), t("Split off …")),
    !hiding(thing) && action("", () => hide(thing), t("Hide from guests")),
  ];
}

function propertyRow(shapes, thing, key, property, isMarked) {
  const { id } = thing.page;
  const isOfParts = key in thing.parts;
  const shown = isOfParts
    ? partRows(shapes, thing, shapes.properties[key], Boolean(property))
    : valueRows(thing, key, Boolean(property));
  const label = { property: nameOf(key) };
  const tool = isOfParts
    ? labelled(
        t("Add to {property}", label),
        action("plain", () => editPart(shapes, thing, property), t("Add")),
      )
    : labelled(
        t("Edit {property}", label),
        action("plain", () => correctProperty(id, key), t("Edit")),
      );
  const isFull = key === "action" && thing.parts.action?.length > 0; // the bot gives only one link
  return div(
    `property ${isMarked ? "marked" : ""}`,
    el("dt", {}, nameOf(key)),
    el(
      "dd",
      {},
      div("", shown.length ? shown : muted(isOfParts ? t("None") : t("Not known"))),
      property && !isFull && tool,
    ),
  );
}

/** Each record's latitude and longitude as one value. */
function positions({ page: { statements }, waiting }) {
  const [norths, easts] = POSITION.map((key) => statements.filter((value) => value.property === key));
  const partner = (north) => {
    const own = easts.filter((east) => east.record === north.record && east.source === north.source);
    return own.find((east) => east.status === north.status) ?? own[0];
  };
  const joined = (north, east) => {
    const worse = east && north.status === "served" ? east : north;
    return { ...worse, text: [north.text, east?.text].filter(Boolean).join(", ") };
  };
  const next = POSITION.map((key) => presentValues({ page: { statements }, waiting }, key)[0]);
  const coming = next[0] ? [{ ...joined(...next), language: "" }] : [];
  return [
    norths.map((north) => joined(north, partner(north))),
    POSITION.some((key) => key in waiting) ? coming : undefined,
  ];
}

function sourceLink(id, thing) {
  if (id === "(found)") return link("found", { state: "accepted", thing }, sourceName(id));
  return id.startsWith("(") ? sourceName(id) : link("source", { id }, sourceName(id));
}

/** Sources that agree share a row. */
function valueRows(thing, key, canEdit) {
  const { id, statements } = thing.page;
  const [values, coming] =
    key === "position" ? positions(thing) : [statements.filter((of) => of.property === key), thing.waiting[key]];
  const canSettle = canEdit && !coming && thing.conflicts.includes(key);
  const statuses = {
    outranked: [t("not chosen"), ""],
    corrected: [t("corrected"), ""],
    quarantined: [t("left out"), "bad"],
  };
  const entries = ({ text, target, language }) =>
    key === "position"
      ? POSITION.map((property, at) => ({ property, text: text.split(", ")[at] }))
      : [
          ...presentValues(thing, key).filter((of) => of.language && language && of.language !== language),
          { text, target, language },
        ].map((of) => ({ property: key, text: of.target ?? of.text, language: of.language }));
  const settle = (label, path, body) => action("plain", () => decide(path, { thing: id, ...body }).then(redraw), label);
  const alike = Map.groupBy(values, ({ text, language, status, remark }) =>
    JSON.stringify([text, language, status, remark]),
  );
  const rows = [...alike.values()].map((group) => {
    const [value] = group;
    const sources = [...new Set(group.map(({ source }) => source))].filter((source) => source !== "(inference)");
    const isServed = value.status === "served";
    const isGoing = isServed && coming && !coming.some((other) => sameValue(value, other));
    const isLink = key !== "type" && value.target && !value.text.startsWith("http");
    return div(
      `value ${value.status} ${isGoing ? "going" : ""}`,
      span("text", isLink ? thingLink(value.target, value.text) : valueNode(value, key)),
      statuses[value.status] && badge(...statuses[value.status]),
      isGoing && badge(t("until the change is published"), ""),
      sources.map((source) => span("source", sourceLink(source, id))),
      value.remark && small(plainReason(value.remark)),
      canSettle && isServed && settle(t("Keep this value"), "edits/keep", { property: key }),
      canSettle && value.status === "outranked" && settle(t("Use this one"), "edits", { entries: entries(value) }),
    );
  });
  const fresh = coming?.filter((value) => !values.some((of) => of.status === "served" && sameValue(value, of)));
  const isOnlySettled = coming?.length > 0 && !fresh.length && !rows.some((row) => row.matches(".going"));
  return [...rows, ...(isOnlySettled ? waitingRows(key, coming) : fresh?.length ? waitingRows(key, fresh) : [])];
}

function adder(shapes, thing, properties) {
  const options = properties.map(([key]) => [key, nameOf(key)]).sort(byText);
  const choice = labelled(t("Property to add"), select("property", [["", t("Add a property …")], ...options]));
  const add = (key) =>
    key in thing.parts ? editPart(shapes, thing, shapes.properties[key]) : correctProperty(thing.page.id, key);
  return span(
    "control",
    choice,
    action("", () => (choice.value ? add(choice.value) : choice.focus()), t("Add")),
  );
}

function repeat({ page: { id }, name }) {
  const { node, read } = repeatsControl(false);
  formDialog(
    t("Repeat {name}", { name }),
    [muted(t("Each further date is a copy of this one, at the same time of day.")), node, noteField()],
    t("Add the dates"),
    (data) => decide("edits/dates", { thing: id, repeats: read(), note: data.get("note") }).then(redraw),
  );
}

function hide(thing) {
  const gone =
    thing.classes.includes("Place") &&
    muted(t("If it has closed, tick “Closed for good” in its opening hours instead. Guests are then told so."));
  formDialog(
    t("Hide {name}?", { name: thing.name }),
    [
      muted(t("Guests no longer find it, whatever the sources say. You can undo this.")),
      gone,
      allDatesBox(thing),
      noteField(),
    ],
    t("Hide"),
    (data) =>
      decide("edits/hide", { thing: thing.page.id, all_dates: data.has("all_dates"), note: data.get("note") }).then(
        redraw,
      ),
  );
}

function records(known, marked) {
  const row = (record) =>
    el("li", { className: record === marked ? "tinted" : "", title: record }, recordTitle(known, record));
  const reasons = (of) => ({
    key: t("They have the same identifier."),
    stated: t("The source {source} says so.", { source: sourceName(of.detail ?? "") }),
    detected: t("They are alike ({likelihood}).", { likelihood: percent(of.score) }),
    curator: t("Someone in the office merged them."),
  });
  const reason = (of) => [muted(reasons(of)[of.reason]), of.evidence.length && evidenceTable(of.evidence)];
  return card(
    t("Entries in the sources"),
    el("ul", { className: "rows" }, known.records.map(row)),
    known.links.length &&
      el("details", {}, el("summary", {}, t("Why they are one thing")), known.links.flatMap(reason)),
  );
}

async function history(id) {
  const past = await get("thing/history", { id });
  const changed = new Set(past.filter((of) => of.valid_until).map((of) => of.property));
  past.sort((one, other) => changed.has(other.property) - changed.has(one.property));
  const period = (of) => {
    const days = { first: day(of.valid_from), last: day(of.valid_until) };
    return of.valid_until ? t("{first} to {last}", days) : t("Since {first}", days);
  };
  const row = (of) => [
    nameOf(of.property),
    div(
      `value ${of.valid_until && "outranked"}`,
      span("text", valueNode({ text: of.value, language: of.language }, of.property)),
    ),
    div("unbroken", period(of), small(sourceName(of.source))),
  ];
  return past.length
    ? table([t("Property"), t("Value"), t("Stated")], past.map(row))
    : muted(t("No source has ever described it."));
}
