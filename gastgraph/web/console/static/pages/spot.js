import { api, can, get, post } from "../api.js";
import { meter } from "../charts.js";
import { correctProperty } from "../correcting.js";
import { deck } from "../deck.js";
import { day, nameOf, number, percent } from "../format.js";
import { field, formDialog, input, select } from "../forms.js";
import { action, card, div, el, empty, muted, page, redraw, small, strong, table, thingLink } from "../ui.js";
import { mapLink, valueList, valueNode } from "../values.js";
import { loadWaiting } from "../waiting.js";
import { t } from "../words.js";

const frames = () => ({ told: t("What guests were told"), all: t("All facts alike") });

const interval = ({ low, high }) => t("{low} to {high}", { low: percent(low), high: percent(high) });
const correction = (check) =>
  can("curator") && action("plain", () => correctProperty(check.entity, check.property), t("Mend it"));

function newSample() {
  const fields = [
    field(
      t("Draw from"),
      select("frame", Object.entries(frames())),
      t("A fact that guests get twice as often is twice as likely to be drawn."),
    ),
    field(
      t("Draws"),
      input("size", { type: "number", min: 1, max: 200, value: 30, required: true }),
      t("With 30 draws the result is good to about 10 points; with 100, to about 6."),
    ),
  ];
  formDialog(t("Draw a sample"), fields, t("Draw"), (data) =>
    post("spot-checks", { frame: data.get("frame"), size: Number(data.get("size")) }).then(redraw),
  );
}

function detail(check, waiting) {
  const places = div("actions");
  get("thing", { id: check.entity }).then(
    ({ page: { statements } }) => {
      const served = (key) => statements.find((value) => value.property === key && value.status === "served");
      const found = [
        ...["website", "phone"].map((key) => served(key) && valueNode(served(key))),
        mapLink(served("latitude")?.text, served("longitude")?.text),
      ].filter(Boolean);
      if (found.length) places.append(small(t("Check it at")), ...found);
    },
    () => {},
  );
  const told =
    [t("No guest has got this yet."), t("Guests got this once.")][check.told] ??
    t("Guests got this {times} times.", { times: number(check.told) });
  return div(
    "stack",
    el("h2", {}, thingLink(check.entity, check.caption)),
    div(
      "claim",
      small(nameOf(check.property)),
      valueList(check.shown, check.property),
      waiting(check.entity, check.property),
    ),
    muted(told),
    places,
  );
}

function result({ accuracy, checks, frame }, waiting) {
  const [judged, wrong] = [
    checks.filter((check) => check.verdict),
    checks.filter((check) => check.verdict === "wrong"),
  ];
  const isComplete = judged.length === checks.length;
  const progress = `${frames()[frame]} · ${t("Checked: {done} of {total}", { done: judged.length, total: checks.length })}`;
  const figures = accuracy && { draws: accuracy.draws, interval: interval(accuracy) };
  const figure = accuracy
    ? [
        strong(percent(accuracy.share)),
        isComplete
          ? t("right. Draws: {draws}. With 95% confidence: {interval}.", figures)
          : t("right so far. Draws: {draws}. With 95% confidence: {interval}.", figures),
      ]
    : [strong("–"), t("The accuracy appears with the first verdict.")];
  const row = (check) =>
    el(
      "li",
      {},
      div(
        "",
        thingLink(check.entity, check.caption, { property: check.property }),
        small(`${nameOf(check.property)}: ${check.shown.map(({ text }) => text).join(", ")}`),
        waiting(check.entity, check.property),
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
        el("summary", {}, wrong.length === 1 ? t("1 wrong fact") : t("{total} wrong facts", { total: wrong.length })),
        el("ul", { className: "rows" }, wrong.map(row)),
      ),
  );
}

export async function render() {
  const [[latest, ...earlier], waiting] = await Promise.all([get("spot-checks"), loadWaiting()]);
  const start = (tone) => can("curator") && action(tone, newSample, t("Draw a sample"));
  const intro = t("Check a random sample against the world, and learn how often guests are told the truth.");
  if (!latest)
    return page(
      t("Spot checks"),
      intro,
      [],
      card("", empty(t("Nothing has been measured yet"), t("A sample of 30 is a good start."), start("primary"))),
    );
  const standing = div("tally", result(latest, waiting));
  const record = async ({ id }, verdict) =>
    standing.replaceChildren(result(await api("PUT", `spot-checks/${id}`, { verdict }), waiting));
  const decide = (verdict) => (check) => record(check, verdict).then(() => () => record(check, null));
  const row = ({ at, user, frame, accuracy, checks }) => [
    day(at),
    user,
    frames()[frame],
    t("{done} of {total}", { done: checks.filter((check) => check.verdict).length, total: checks.length }),
    accuracy && strong(percent(accuracy.share)),
    accuracy && interval(accuracy),
  ];
  return page(
    t("Spot checks"),
    intro,
    start(""),
    standing,
    deck({
      items: latest.checks.filter((check) => !check.verdict),
      title: (check) => check.caption,
      hint: (check) => nameOf(check.property),
      detail: (check) => detail(check, waiting),
      verdicts: [
        { key: "y", label: t("Right"), tone: "primary", decide: decide("right") },
        { key: "n", label: t("Wrong"), decide: decide("wrong") },
        { key: "c", label: t("Cannot tell"), decide: decide("unsure") },
      ],
      finished: empty(t("The sample is checked"), t("Draw another whenever the data has changed.")),
    }),
    earlier.length &&
      card(
        t("Earlier samples"),
        table(
          [t("Drawn"), t("By"), t("Draw from"), `#${t("Checked")}`, `#${t("Right")}`, `#${t("95% interval")}`],
          earlier.map(row),
        ),
      ),
  );
}
