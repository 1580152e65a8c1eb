import { api, can, get } from "../api.js";
import { deck } from "../deck.js";
import { count, percent, words } from "../format.js";
import { field, input } from "../forms.js";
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
import { undoDecision } from "./decisions.js";

const PAGE_SIZE = 40;
const STATES = { review: "To review", accepted: "Accepted", rejected: "Rejected" };

const judge = ({ id }, verdict, value) => api("PUT", `found/${encodeURIComponent(id)}`, { verdict, value });

function quote({ passage, start, end, language, origin, source, page, extractor }) {
  const letters = [...passage]; // the server counts code points
  const part = (from, to) => letters.slice(from, to).join("");
  const where = (origin !== "feed" && webLink(page, "", source)) || `the feed ${source}`;
  return div(
    "",
    el("blockquote", language ? { lang: language } : {}, part(0, start), el("mark", {}, part(start, end)), part(end)),
    small("From ", where, ` · read by: ${extractor}`),
  );
}

function queue({ total, facts, proposals }) {
  let mended;
  function detail(item) {
    mended = input("value", { value: item.value ?? item.name });
    const head = item.cls
      ? [
          el("h2", {}, `A new ${words(item.cls).toLowerCase()}`),
          table(
            ["Property", "Value"],
            Object.entries(item.values).map(([key, text]) => [words(key), text]),
          ),
        ]
      : [el("h2", {}, thingLink(item.entity, item.name), " ", badge(`${percent(item.score)} sure`))];
    return div(
      "stack",
      head,
      div("claim", field(item.cls ? "Name" : words(item.property), mended, "Press E to mend it, then Esc.")),
      item.stated != null && notice("warm", `The provider says: ${item.stated}`),
      item.doubts?.length && notice("warm", `In doubt: ${item.doubts.join("; ")}`),
      item.evidence.map(quote),
      item.against?.length && div("stack", el("h2", {}, "Against it"), item.against.map(quote)),
    );
  }
  const decide = (verdict) => async (item) => {
    const isMended = verdict === "accept" && mended.value !== (item.value ?? item.name);
    const { decisions } = await judge(item, verdict, isMended ? mended.value : null);
    return () => Promise.all([judge(item, "reopen"), ...decisions.map((id) => undoDecision({ id }))]);
  };
  const items = [...facts, ...proposals];
  return deck({
    items,
    more: total > items.length,
    title: (item) => item.name,
    hint: (item) => (item.cls ? `New ${words(item.cls).toLowerCase()}` : `${words(item.property)} · ${item.value}`),
    detail,
    verdicts: [
      { key: "y", label: "Accept", tone: "primary", decide: decide("accept") },
      { key: "n", label: "Reject", decide: decide("reject") },
    ],
    keys: { e: ["Mend the value", () => mended?.focus()] },
    finished: empty("No fact waits", "Builds read the feeds' own texts, and the web if the settings allow it."),
  });
}

function judged({ total, facts }, values) {
  const [verdict, label] = values.state === "accepted" ? ["reject", "Reject"] : ["reopen", "Reopen"];
  const row = (fact) => [
    div("", thingLink(fact.entity, fact.name), small(fact.by ? `By ${fact.by}` : `${percent(fact.score)} sure`)),
    div("", fact.value, small(words(fact.property))),
    fact.evidence.slice(0, 1).map(quote),
    can("curator") && action("plain", () => judge(fact, verdict).then(redraw), label),
  ];
  return [
    card("", muted(count(total, "fact")), total && table(["Thing", "Value", "Evidence", ""], facts.map(row))),
    pager("found", values, total, PAGE_SIZE),
  ];
}

export async function render({ state = "review", thing, offset }) {
  const found = await get("found", { state, thing, offset, limit: PAGE_SIZE });
  return page(
    "Found facts",
    "Read from free text and web pages. The doubtful ones need a person.",
    tabs("found", "state", STATES, state),
    state === "review" ? queue(found) : judged(found, { state, thing, offset }),
  );
}
