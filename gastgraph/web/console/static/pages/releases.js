import { can, get, post } from "../api.js";
import { count, score, when } from "../format.js";
import { formDialog } from "../forms.js";
import { follow, importAnyway, startJob } from "../jobs.js";
import { action, badge, card, div, el, muted, page, small } from "../ui.js";

const FAULTS_SHOWN = 8;

function gateList(gates) {
  const row = ({ gate, outcome, note, faults }) =>
    el(
      "li",
      {},
      div(
        "",
        gate,
        small(note),
        faults.slice(0, FAULTS_SHOWN).map(({ source, message }) => small(source && `${source}: `, message)),
      ),
      badge(outcome),
    );
  return el("ul", { className: "rows" }, gates.map(row));
}

export async function render() {
  const { kept, refusal } = await get("releases");
  const current = kept.findIndex((release) => release.state === "serving");
  const failed = refusal?.gates.filter((result) => result.outcome === "failed");
  const entry = (release, at) => {
    const verb = at > current ? "Roll back to this" : "Serve this again";
    const warning = muted(
      "Guests get it within seconds. Data that you roll back stays out of later builds until it changes. Live facts, such as the weather, are not touched.",
    );
    const serve = () =>
      formDialog(`Serve the release of ${when(release.built)}?`, [warning], verb, async () =>
        follow(await post(`releases/${release.id}/serve`)),
      );
    const figures = [
      count(release.entities, "entity", "entities"),
      count(release.statements, "statement"),
      `quality ${score(release.score)}`,
      release.id,
    ];
    const head = div(
      "actions",
      div("grow", el("h2", {}, when(release.built), " ", badge(release.state)), small(figures.join(" · "))),
      at !== current && can("curator") && action("", serve, verb),
    );
    const passed = release.gates.filter((result) => result.outcome === "passed").length;
    return el(
      "li",
      { className: at === current ? "serving" : "" },
      card(
        "",
        head,
        el(
          "details",
          {},
          el("summary", {}, `${passed} of ${release.gates.length} gates passed`),
          gateList(release.gates),
        ),
      ),
    );
  };
  return page(
    "Releases",
    "Guests are answered from one release. Going back to another is one step.",
    can("curator") && [
      action("", () => importAnyway(failed?.map(({ gate }) => gate)), "Import with exceptions"),
      action("primary", () => startJob("publish"), "Publish a release"),
    ],
    refusal &&
      div(
        "refused",
        card(
          `A build was refused on ${when(refusal.at)}`,
          gateList(failed),
          muted("Mend the cause or, if the change is meant, import with exceptions."),
        ),
      ),
    el("ol", { className: "timeline" }, kept.map(entry)),
  );
}
