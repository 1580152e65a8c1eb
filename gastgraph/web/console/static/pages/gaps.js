import { can, get } from "../api.js";
import { correctProperty } from "../correcting.js";
import { count, number, words } from "../format.js";
import { startJob } from "../jobs.js";
import {
  action,
  badge,
  card,
  div,
  empty,
  page,
  pager,
  recount,
  small,
  table,
  tabs,
  thingLink,
  webLink,
} from "../ui.js";

const PAGE_SIZE = 50;
const REASONS = { "": "All", disputed: "Disputed", asked: "Asked for", stale: "Stale", missing: "Missing" };

export async function render({ reason = "", offset }) {
  const { total, tasks, can_look: canLook } = await get("gaps", { reason, offset, limit: PAGE_SIZE });
  const lead = ({ origin, address }) =>
    (origin !== "feed" && webLink(address, "", words(origin))) || small(origin === "feed" ? "Its own texts" : address);
  const row = (task) => [
    div("", thingLink(task.entity, task.name, { property: task.property }), small(words(task.cls))),
    words(task.property) || "Something that no property covers",
    badge(task.reason),
    task.guests ? number(task.guests) : "",
    div("actions", task.where.map(lead)),
    task.property &&
      can("curator") &&
      action("plain", () => correctProperty(task.entity, task.property, recount), "Fill in"),
  ];
  return page(
    "Gaps",
    `${count(total, "fact")} that the graph lacks or that guests dispute. The most wanted come first.`,
    canLook && can("curator") && action("primary", () => startJob("enrich"), "Look for facts now"),
    div("actions", tabs("gaps", "reason", REASONS, reason)),
    card(
      "",
      total
        ? table(["Thing", "Property", "Why", "#Guests", "Where to look", ""], tasks.map(row))
        : empty("No gaps", "There is none of this kind."),
    ),
    pager("gaps", { reason, offset }, total, PAGE_SIZE),
  );
}
