import { can, get, post } from "../api.js";
import { score, sourceName, when } from "../format.js";
import { formDialog, input } from "../forms.js";
import { changedNames, changeLists, changesInShort } from "../importing/changes.js";
import { checkNames, faultList, refusal } from "../importing/refusals.js";
import { follow, publishAnyway, startJob, stateBadge } from "../jobs.js";
import { action, card, div, el, link, muted, notice, page, pager, small } from "../ui.js";
import { t } from "../words.js";
import { decisionList } from "./decisions.js";

const PAGE_SIZE = 20;

const folded = (title, content) => el("details", {}, el("summary", {}, title), div("stack", content));

export const releaseTitle = ({ built, changes }) => [when(built), changes && changedNames(changes)].filter(Boolean).join(" · ");

function changesOf({ changes }) {
  if (!changes) return null;
  const lists = changeLists(changes);
  return lists.length ? folded(changesInShort(changes), lists) : muted(changesInShort(changes));
}

function pastList({ total, items }, offset) {
  const row = (of) => el("li", {}, div("grow", releaseTitle(of), small(publisher(of)), changesOf(of)));
  return card(
    t("Earlier releases"),
    muted(t("These can no longer be served. A single edit can still be undone under Decisions.")),
    el("ol", { className: "rows" }, items.map(row)),
    pager("releases", { offset }, total, PAGE_SIZE),
  );
}

function checkList(gates) {
  const row = ({ gate, outcome, faults }) =>
    el("li", {}, div("", checkNames()[gate], small(faultList(faults))), stateBadge(outcome));
  return el("ul", { className: "rows" }, gates.map(row));
}

function publisher({ by, is_scheduled: isScheduled }) {
  if (by) return t("Published by {name}", { name: by });
  return isScheduled ? t("Published automatically") : t("Published on the server");
}

/** Why a source's latest data does not reach guests, and the button that lets it. */
export function heldNotice(id, reason) {
  const isRolledBack = reason === "rolled back";
  const take = () => startJob("import", { sources: [id], accept: isRolledBack ? ["rollback"] : [] });
  return notice(
    "warm refusal",
    isRolledBack
      ? t("The latest data of {id} was rolled back, so guests get its earlier data.", { id: sourceName(id) })
      : t("The latest data of {id} was refused, so guests get its earlier data.", { id: sourceName(id) }),
    div(
      "actions",
      can("curator") && action("", take, isRolledBack ? t("Publish it after all") : t("Check it again")),
      link("source", { id }, t("Open the source")),
    ),
  );
}

/** Edits go back with the release. A removal and an edit that guests have not seen yet stay, unless they are ticked. */
async function serveDialog({ id, built }, verb) {
  const decisions = await get(`releases/${id}/decisions`);
  const tick = (parts) => {
    const isRemoval = parts.every((of) => !of.undone_by && ["hide", "remove"].includes(of.verb));
    const box = { type: "checkbox", value: parts.map((of) => of.id).join(), checked: !isRemoval && !parts[0].waiting };
    return el("label", { className: "check" }, input("edit", box), parts[0].undone_by ? t("Bring back") : t("Take back"));
  };
  const fields = [
    muted(t("Guests get it within seconds. Files that you roll back stay out until they change. Live facts, such as the weather, are not touched.")),
    decisions.length > 0 && [
      el("p", {}, t("These edits differ from that release. Those that you do not tick stay as they are now. You can change your mind under Decisions.")),
      decisionList(decisions.toReversed(), true, tick),
    ],
  ];
  formDialog(t("Serve the release of {when}?", { when: when(built) }), fields.flat(), verb, async (data) => {
    const chosen = data.getAll("edit").flatMap((numbers) => numbers.split(",").map(Number));
    const job = await post(`releases/${id}/serve`, { decisions: chosen });
    if (chosen.length < decisions.length) await post("edits/publish"); // the release lacks the edits that stay
    follow(job);
  });
}

export async function render({ offset = 0 }) {
  const past = await get("releases/past", { offset, limit: PAGE_SIZE });
  const { kept, refusal: refused, held } = await get("releases");
  const current = kept.findIndex((release) => release.state === "serving");
  const faults = refused?.gates.filter(({ outcome }) => outcome === "failed").flatMap((result) => result.faults);
  const entry = (release, at) => {
    const verb = at > current ? t("Roll back to this") : t("Serve this again");
    const serve = () => serveDialog(release, verb);
    const facts = [publisher(release), t("Quality {score}", { score: score(release.score) })];
    const head = div(
      "actions",
      div("grow", el("h2", {}, releaseTitle(release), " ", stateBadge(release.state)), small(facts.join(" · "))),
      at !== current && can("curator") && action("", serve, verb),
    );
    const passed = release.gates.filter((result) => result.outcome === "passed").length;
    return el(
      "li",
      { className: at === current ? "serving" : "", title: release.id },
      card(
        "",
        head,
        changesOf(release),
        folded(t("{passed} of {all} checks passed", { passed, all: release.gates.length }), checkList(release.gates)),
      ),
    );
  };
  return page(
    t("Releases"),
    t("Guests are answered from one release. Going back to another is one step."),
    can("curator") && action("primary", () => startJob("publish"), t("Publish a release")),
    refused &&
      refusal(
        t("A release was refused on {when}.", { when: when(refused.at) }),
        faults,
        can("curator") && action("", () => publishAnyway(faults), t("It is meant: publish it anyway")),
      ),
    Object.entries(held)
      .filter(([id]) => !faults?.some(({ source }) => source === id))
      .map(([id, reason]) => heldNotice(id, reason)),
    el("ol", { className: "timeline" }, kept.map(entry)),
    past.total > 0 && pastList(past, offset),
  );
}
