import { get } from "../api.js";
import { when } from "../format.js";
import { field, filled, form, input } from "../forms.js";
import { told, toldProblem } from "../told.js";
import { address, badge, card, div, el, empty, go, page, small, span, table } from "../ui.js";
import { t } from "../words.js";

const PAGE_SIZE = 100;

export async function render({ q = "", before }) {
  const entries = await get("audit", { q, before, limit: PAGE_SIZE });
  const row = (of) => [
    span("unbroken", when(of.at)),
    of.user,
    told(of.action),
    div("", of.detail, of.refusal && small(badge(t("refused"), "bad"), " ", toldProblem(of.refusal))),
  ];
  return page(
    t("Audit trail"),
    t("Every action in the console and its API, whether it was carried out or refused."),
    [],
    div(
      "inline",
      form(
        (data) => go("audit", filled(data)),
        [field(t("Containing"), input("q", { type: "search", value: q }))],
        t("Filter"),
      ),
    ),
    card(
      "",
      entries.length
        ? table([t("When"), t("Who"), t("Action"), t("Detail")], entries.map(row))
        : empty(t("No entries"), t("Try fewer words.")),
    ),
    entries.length === PAGE_SIZE &&
      div(
        "actions",
        el("a", { className: "button", href: address("audit", { q, before: entries.at(-1).id }) }, t("Earlier")),
      ),
  );
}
