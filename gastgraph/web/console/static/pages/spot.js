import { api, can, get, post } from "../api.js";
import { meter } from "../charts.js";
import { correctProperty } from "../correcting.js";
import { deck } from "../deck.js";
import { count, day, percent, times, words } from "../format.js";
import { field, formDialog, input, select } from "../forms.js";
import { action, card, div, el, empty, muted, page, recount, redraw, small, strong, table, thingLink } from "../ui.js";
import { mapLink, valueList, valueNode } from "../values.js";

const FRAMES = { told: "What guests were told", all: "All facts alike" };

const interval = ({ low, high }) => `${percent(low)} to ${percent(high)}`;
const correction = (check) =>
  can("curator") && action("plain", () => correctProperty(check.entity, check.property, recount), "Mend it");

function newSample() {
  const fields = [
    field(
      "Draw from",
      select("frame", Object.entries(FRAMES)),
      "A fact that guests get twice as often is twice as likely to be drawn.",
    ),
    field(
      "Draws",
      input("size", { type: "number", min: 1, max: 200, value: 30, required: true }),
      "With 30 draws the result is good to about 10 points; with 100, to about 6.",
    ),
  ];
  formDialog("Draw a sample", fields, "Draw", (data) =>
    post("spot-checks", { frame: data.get("frame"), size: Number(data.get("size")) }).then(redraw),
  );
}

function detail(check) {
  const places = div("actions");
  get("thing", { id: check.entity }).then(
    ({ page: { statements } }) => {
      const served = (key) => statements.find((value) => value.property === key && value.status === "served");
      const found = [
        ...["website", "phone"].map((key) => served(key) && valueNode(served(key))),
        mapLink(served("latitude")?.text, served("longitude")?.text),
      ].filter(Boolean);
      if (found.length) places.append(small("Check it at"), ...found);
    },
    () => {},
  );
  const told = check.told ? `Guests got this ${times(check.told)}.` : "No guest has got this yet.";
  return div(
    "stack",
    el("h2", {}, thingLink(check.entity, check.caption)),
    div("claim", small(words(check.property)), valueList(check.shown)),
    muted(told),
    places,
  );
}

function result({ accuracy, checks, frame }) {
  const [judged, wrong] = [
    checks.filter((check) => check.verdict),
    checks.filter((check) => check.verdict === "wrong"),
  ];
  const isComplete = judged.length === checks.length;
  const progress = `${FRAMES[frame]} · ${judged.length} of ${count(checks.length, "fact")} checked`;
  const figure = accuracy
    ? [
        strong(percent(accuracy.share)),
        `right${isComplete ? "" : " so far"}, in ${count(accuracy.draws, "draw")}. With 95% confidence: ${interval(accuracy)}.`,
      ]
    : [strong("–"), "The accuracy appears with the first verdict."];
  const row = (check) =>
    el(
      "li",
      {},
      div(
        "",
        thingLink(check.entity, check.caption, { property: check.property }),
        small(`${words(check.property)}: ${check.shown.map(({ text }) => text).join(", ")}`),
      ),
      correction(check),
    );
  return card(
    "",
    div("headline", figure),
    meter((100 * judged.length) / checks.length),
    small(progress),
    wrong.length &&
      el(
        "details",
        { open: isComplete },
        el("summary", {}, count(wrong.length, "wrong fact")),
        el("ul", { className: "rows" }, wrong.map(row)),
      ),
  );
}

export async function render() {
  const [latest, ...earlier] = await get("spot-checks");
  const start = (tone) => can("curator") && action(tone, newSample, "Draw a sample");
  const intro = "Check a random sample against the world, and learn how often guests are told the truth.";
  if (!latest)
    return page(
      "Spot checks",
      intro,
      [],
      card("", empty("Nothing has been measured yet", "A sample of 30 is a good start.", start("primary"))),
    );
  const standing = div("tally", result(latest));
  const record = async ({ id }, verdict) =>
    standing.replaceChildren(result(await api("PUT", `spot-checks/${id}`, { verdict })));
  const decide = (verdict) => (check) => record(check, verdict).then(() => () => record(check, null));
  const row = ({ at, user, frame, accuracy, checks }) => [
    day(at),
    user,
    FRAMES[frame],
    `${checks.filter((check) => check.verdict).length} of ${checks.length}`,
    accuracy && strong(percent(accuracy.share)),
    accuracy && interval(accuracy),
  ];
  return page(
    "Spot checks",
    intro,
    start(""),
    standing,
    deck({
      items: latest.checks.filter((check) => !check.verdict),
      title: (check) => check.caption,
      hint: (check) => words(check.property),
      detail,
      verdicts: [
        { key: "y", label: "Right", tone: "primary", decide: decide("right") },
        { key: "n", label: "Wrong", decide: decide("wrong") },
        { key: "c", label: "Cannot tell", decide: decide("unsure") },
      ],
      finished: empty("The sample is checked", "Draw another whenever the data has changed."),
    }),
    earlier.length &&
      card("Earlier samples", table(["Drawn", "By", "From", "#Checked", "#Right", "#95% interval"], earlier.map(row))),
  );
}
