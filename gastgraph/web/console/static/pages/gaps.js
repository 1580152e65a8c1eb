import { api, can, get } from "../api.js";
import { correctProperty } from "../correcting.js";
import { nameOf, number, words } from "../format.js";
import { startJob } from "../jobs.js";
import { followsPublishing } from "../saving.js";
import { action, badge, card, div, empty, page, pager, redraw, small, table, tabs, thingLink, webLink } from "../ui.js";
import { loadWaiting } from "../waiting.js";
import { t } from "../words.js";

const PAGE_SIZE = 50;
const TONES = { disputed: "bad", asked: "warm" };

export async function render({ reason = "", offset }) {
  const [gaps, waiting] = await Promise.all([get("gaps", { reason, offset, limit: PAGE_SIZE }), loadWaiting()]);
  const { total, tasks, can_look: canLook } = gaps;
  const reasons = {
    "": t("All"),
    disputed: t("Disputed"),
    asked: t("Asked for"),
    stale: t("Stale"),
    missing: t("Missing"),
  };
  const dismiss = ({ entity, property }) =>
    api("POST", "gaps/dismissals", { thing: entity, property }).then(redraw);
  const lead = ({ origin, address }) =>
    (origin !== "feed" && webLink(address, "", words(origin))) ||
    small(origin === "feed" ? t("Its own texts") : address);
  const row = (task) => [
    div("", thingLink(task.entity, task.name, { property: task.property }), small(words(task.cls))),
    div("", nameOf(task.property) || t("Something that no property covers"), waiting(task.entity, task.property)),
    badge(reasons[task.reason], TONES[task.reason] ?? ""),
    task.guests ? number(task.guests) : "",
    div("actions", task.where.map(lead)),
    can("curator") &&
      div(
        "actions",
        task.property
          ? action(
              "plain",
              () => correctProperty(task.entity, task.property),
              task.reason === "disputed" ? t("Correct") : t("Fill in"),
            )
          : thingLink(task.entity, t("Write an FAQ"), { property: "faq" }),
        task.reason === "disputed" && action("plain", () => dismiss(task), t("Dismiss")),
      ),
  ];
  const whole = page(
    t("Gaps"),
    total === 1
      ? t("1 fact is missing or disputed by guests.")
      : t("{total} facts are missing or disputed by guests. The most wanted come first.", { total: number(total) }),
    canLook && can("curator") && action("primary", () => startJob("enrich"), t("Look for facts now")),
    div("actions", tabs("gaps", "reason", reasons, reason)),
    card(
      "",
      total
        ? table([t("Thing"), t("Property"), t("Why"), `#${t("Guests")}`, t("Where to look"), ""], tasks.map(row))
        : empty(t("No gaps"), t("There is none of this kind.")),
    ),
    pager("gaps", { reason, offset }, total, PAGE_SIZE),
  );
  return followsPublishing(whole);
}
