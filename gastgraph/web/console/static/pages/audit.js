import { get } from "../api.js";
import { nameOf, when } from "../format.js";
import { field, filled, form, input } from "../forms.js";
import { told, toldProblem } from "../told.js";
import { address, badge, card, div, el, empty, go, page, small, span, table } from "../ui.js";
import { t } from "../words.js";
import { verbs } from "./decisions.js";
import { releaseTitle } from "./releases.js";

const PAGE_SIZE = 100;

/** The trail is kept for good, so it holds ids and no guest's words. These are the names of what is still there. */
async function namesById() {
  const [lessons, { kept }] = await Promise.all([get("lessons").catch(() => []), get("releases").catch(() => ({ kept: [] }))]);
  const taught = lessons.filter(({ lesson }) => lesson).map(({ name, lesson }) => [name, lesson.said]);
  return new Map([...taught, ...kept.map((release) => [release.id, releaseTitle(release)])]);
}

function detailOf({ action, detail }, names) {
  if (names.has(detail)) return names.get(detail);
  if (/lesson|wording/.test(action) && /^[0-9a-f]{10}$/.test(detail)) return t("A lesson that was taken back or replaced");
  const verb = new RegExp(`(^|\\) )(\\d+\\. )?(${Object.keys(verbs()).join("|")}) `, "g");
  if (action.includes("query") || !detail.match(verb)) return detail;
  return detail
    .replace(/, \w+=urn:[^\s,]+/g, "")
    .replace(/=https?:\/\/schema\.org\/(\w+)/g, (_, key) => `=${nameOf(key)}`)
    .replace(verb, (_, before, number = "", key) => `${before}${number}${verbs()[key]}: `)
    .replace(/, (\w+)(?:@[\w-]+)?=/g, (_, key) => `, ${nameOf(key)}: `)
    .replaceAll("; not in the current release", "");
}

export async function render({ q = "", before }) {
  const [entries, names] = await Promise.all([get("audit", { q, before, limit: PAGE_SIZE }), namesById()]);
  const row = (of) => [
    span("unbroken", when(of.at)),
    of.user,
    told(of.action),
    div("", detailOf(of, names), of.refusal && small(badge(t("refused"), "bad"), " ", toldProblem(of.refusal))),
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
