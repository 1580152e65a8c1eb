import { can, get } from "../api.js";
import { deck } from "../deck.js";
import { nameOf, number, percent, sourceName, words } from "../format.js";
import { field, input } from "../forms.js";
import { hoursControl, readHours } from "../hours.js";
import { plainReason } from "../reasons.js";
import { decide } from "../saving.js";
import {
  action,
  badge,
  card,
  div,
  el,
  empty,
  muted,
  notice,
  page,
  pager,
  redraw,
  small,
  table,
  tabs,
  thingLink,
  webLink,
} from "../ui.js";
import { valueNode } from "../values.js";
import { loadWaiting } from "../waiting.js";
import { t } from "../words.js";
import { undoDecision } from "./decisions.js";

const PAGE_SIZE = 40;

const judge = ({ id }, verdict, mended) => decide(`found/${encodeURIComponent(id)}`, { verdict, ...mended }, "PUT");

const sure = ({ score }) => t("{likelihood} sure", { likelihood: percent(score) });

function quote({ passage, start, end, language, origin, source, page }) {
  const letters = [...passage]; // the server counts code points
  const part = (from, to) => letters.slice(from, to).join("");
  const where = origin === "feed" ? sourceName(source) : (webLink(page, "", source) ?? source);
  return div(
    "",
    el("blockquote", language ? { lang: language } : {}, part(0, start), el("mark", {}, part(start, end)), part(end)),
    small(t("Source:"), " ", where),
  );
}

/** Returns its `node`, `open`, and `read`, which gives what was changed. */
function mender(item) {
  if (item.property === "hours") return hoursMender(item.value);
  const box = input("value", { value: item.value ?? item.name });
  return {
    node: field(item.cls ? t("Name") : nameOf(item.property), box, t("Press E to mend it, then Esc.")),
    open: () => box.focus(),
    read: () => (box.value === (item.value ?? item.name) ? {} : { value: box.value }),
  };
}

function hoursMender(text) {
  let control;
  async function open() {
    control ??= hoursControl(await readHours(text));
    node.replaceChildren(control.node);
    node.querySelector("input").focus();
  }
  function read() {
    if (!node.reportValidity()) throw new Error(t("Complete the hours first."));
    return control?.isChanged() ? { hours: control.read() } : {};
  }
  const change = can("curator") && action("plain", open, t("Change the hours"));
  const node = el(
    "form",
    { onsubmit: () => false },
    small(nameOf("hours")),
    div("value", valueNode({ text }, "hours")),
    change,
  );
  return { node, open, read };
}

function queue({ total, facts, proposals }, waiting) {
  let mended;
  const newKind = (item) => t("New: {kind}", { kind: words(item.cls) });
  function detail(item) {
    mended = mender(item);
    const head = item.cls
      ? [
          el("h2", {}, newKind(item)),
          table(
            [t("Property"), t("Value")],
            Object.entries(item.values).map(([key, text]) => [nameOf(key), valueNode({ text }, key)]),
          ),
        ]
      : [el("h2", {}, thingLink(item.entity, item.name), " ", badge(sure(item)))];
    return div(
      "stack",
      head,
      div("claim", mended.node),
      waiting(item.entity, item.property),
      item.stated != null && notice("warm", t("The provider says: {value}", { value: item.stated })),
      item.doubts?.length && notice("warm", t("In doubt: {doubts}", { doubts: item.doubts.map(plainReason).join("; ") })),
      item.evidence.map(quote),
      item.against?.length && div("stack", el("h2", {}, t("Against it")), item.against.map(quote)),
    );
  }
  const give = (verdict) => async (item) => {
    const { decisions } = await judge(item, verdict, verdict === "accept" ? mended.read() : {});
    return () => Promise.all([judge(item, "reopen"), ...decisions.map((id) => undoDecision({ id }))]);
  };
  const items = [...facts, ...proposals];
  return deck({
    items,
    more: total > items.length,
    title: (item) => item.name,
    hint: (item) => (item.cls ? newKind(item) : `${nameOf(item.property)} · ${item.value}`),
    detail,
    verdicts: [
      { key: "y", label: t("Accept"), tone: "primary", decide: give("accept") },
      { key: "n", label: t("Reject"), decide: give("reject") },
    ],
    keys: { e: [t("Mend the value"), () => mended?.open()] },
    finished: empty(
      t("No fact waits"),
      t("Each import reads the sources' own texts, and the web if that is switched on."),
    ),
  });
}

function judged({ total, facts }, values, waiting) {
  const [verdict, label] = values.state === "accepted" ? ["reject", t("Reject")] : ["reopen", t("Reopen")];
  const row = (fact) => [
    div("", thingLink(fact.entity, fact.name), small(fact.by ? t("By {name}", { name: fact.by }) : sure(fact))),
    div(
      "",
      valueNode({ text: fact.value }, fact.property),
      small(nameOf(fact.property)),
      waiting(fact.entity, fact.property),
    ),
    fact.evidence.slice(0, 1).map(quote),
    can("curator") && action("plain", () => judge(fact, verdict).then(redraw), label),
  ];
  return [
    card(
      "",
      muted(total === 1 ? t("1 fact") : t("{total} facts", { total: number(total) })),
      total && table([t("Thing"), t("Value"), t("Evidence"), ""], facts.map(row)),
    ),
    pager("found", values, total, PAGE_SIZE),
  ];
}

export async function render({ state = "review", thing, offset }) {
  const [found, waiting] = await Promise.all([get("found", { state, thing, offset, limit: PAGE_SIZE }), loadWaiting()]);
  return page(
    t("Found facts"),
    t("Read from free text and web pages. The doubtful ones need a person."),
    tabs("found", "state", { review: t("To review"), accepted: t("Accepted"), rejected: t("Rejected") }, state),
    state === "review" ? queue(found, waiting) : judged(found, { state, thing, offset }, waiting),
  );
}
