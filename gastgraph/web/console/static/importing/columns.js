// One table of an upload: its first rows, what it lists, and each column's meaning as a choice.

import { number, words } from "../format.js";
import { check, field, select } from "../forms.js";
import { card, div, el, muted, notice, small, span, strong } from "../ui.js";
import { t } from "../words.js";
import { DENIAL, nameOf } from "./meanings.js";

const DOUBTFUL = ["unfit", "guess", "unknown", "private"];
// Other meanings belong to one column at a time.
const SHARED = "none own type amenities amenity alternateName price town closed remark phone email website".split(" ");
const byText = (one, other) => one[1].localeCompare(other[1]);

function remarkOn({ standing, hint, is_private: isPrivate }, meaning) {
  if (isPrivate && meaning !== "none") return t("This column looks private. Guests will be able to see it.");
  return {
    unfit: t("It cannot be used as this. Check its values and what the file lists, or choose another meaning."),
    guess: t("A guess. Please check it."),
    unknown: hint
      ? t("Left out. It may be: {meaning}.", { meaning: nameOf(hint) })
      : t("Left out: it was not recognised, or another column has its meaning."),
    private: t("It looks private, so it is left out unless you choose a meaning."),
    chosen: t("As chosen."),
  }[standing];
}

function fillMeanings(control, meanings, kind, current) {
  const option = ([value, text]) => el("option", { value, selected: value === current }, text);
  const group = (label, keys) =>
    keys.length > 0 &&
    el(
      "optgroup",
      { label },
      keys
        .map((key) => [key, nameOf(key)])
        .sort(byText)
        .map(option),
    );
  const all = Object.keys(meanings);
  const fits = (key) => !kind || meanings[key].includes(kind);
  const isFlag = (key) => key === "amenity" || DENIAL + key in meanings;
  const plain = all.filter((key) => !key.startsWith(DENIAL));
  control.replaceChildren(
    ...[
      option(["none", nameOf("none")]),
      current !== "none" && !(all.includes(current) && fits(current)) && option([current, nameOf(current)]),
      group(
        t("Details"),
        plain.filter((key) => fits(key) && !isFlag(key)),
      ),
      group(
        t("Yes or no"),
        plain.filter((key) => fits(key) && isFlag(key)),
      ),
      group(
        t("Headings such as “No pets”"),
        all.filter((key) => key.startsWith(DENIAL) && fits(key)),
      ),
    ].filter(Boolean),
  );
}

function firstRows(columns) {
  const ordered = columns.toSorted((one, other) => one.position - other.position);
  const line = (cell) => el("tr", {}, ordered.map(cell));
  const head = line(({ label }) => el("th", { scope: "col" }, label));
  const rows = (ordered[0]?.cells ?? []).map((_, at) => line(({ cells }) => el("td", {}, cells[at])));
  const whole = el("table", {}, el("thead", {}, head), el("tbody", {}, rows));
  return el("div", { className: "scroll first-rows", tabIndex: 0, role: "group", ariaLabel: t("First rows") }, whole);
}

/** It writes into `wish`, and calls `changed` each time. */
export function tableCard(table, wish, { meanings, isOneOfMany, mayLeaveOut, changed }) {
  const { choices } = wish;
  const rows = table.columns.map((column) => {
    const control = el("select", { ariaLabel: t("Meaning of {column}", { column: column.label }) });
    const remark = el("small", { className: "remark", id: `remark-${table.key}-${column.position}` });
    control.setAttribute("aria-describedby", remark.id);
    const node = el(
      "li",
      { className: DOUBTFUL.includes(column.standing) || column.is_private ? "doubtful" : "" },
      div("", strong(column.label), small(column.examples.join(" · "))),
      div("", control, remark),
    );
    remark.textContent = remarkOn(column, column.meaning) ?? "";
    return { column, control, remark, node };
  });

  function choose({ column, control, remark }, meaning) {
    control.value = meaning;
    if (meaning === "none" || meaning in meanings) choices.meanings[column.key] = meaning;
    else delete choices.meanings[column.key];
    remark.textContent = remarkOn({ ...column, standing: "chosen" }, meaning);
  }
  for (const row of rows)
    row.control.onchange = () => {
      const meaning = row.control.value;
      for (const other of rows)
        if (other !== row && other.control.value === meaning && !SHARED.includes(meaning)) choose(other, "none");
      choose(row, meaning);
      changed();
    };
  const offerMeanings = () =>
    rows.forEach(({ column, control }) =>
      fillMeanings(control, meanings, choices.kind ?? table.kind, control.value || column.meaning),
    );
  offerMeanings();

  const classes = meanings.name.filter((key) => key !== "Thing").map((key) => [key, words(key)]);
  const found = !choices.kind && table.kind ? t("As found: {kind}", { kind: words(table.kind) }) : t("Find it out");
  const kind = select("", [["", found], ...classes.sort(byText)], choices.kind ?? "");
  kind.onchange = () => {
    choices.kind = kind.value || null;
    offerMeanings();
    changed();
  };
  const orders = [
    ["", t("Not known, so such dates are left out")],
    ["dmy", t("The day: 03/04 is 3 April")],
    ["mdy", t("The month: 03/04 is 4 March")],
  ];
  const order = select("", orders, choices.date_order ?? "");
  order.onchange = () => {
    choices.date_order = order.value || null;
    changed();
  };
  const lacking = {
    name: t("No column seems to hold the names. Choose “Name” for the one that does."),
    start: t("Events need a date. Choose “First day” for its column, or say that the file lists something else."),
  };
  const body = div(
    "stack",
    table.lacks && notice("warm", lacking[table.lacks]),
    div(
      "fields",
      field(t("What does it list?"), kind, table.kind && !table.is_kind_sure && t("A guess. Please check it.")),
      table.needs_date_order && field(t("What comes first in its dates?"), order),
    ),
    el("h3", {}, t("What each column means")),
    muted(t("In this list, the columns that need a look come first.")),
    el(
      "ul",
      { className: "meanings" },
      rows.map(({ node }) => node),
    ),
  );
  const showBody = () => (body.hidden = wish.is_left_out || wish.overwrites !== table.edited);
  const toggle = (label, checked, note) =>
    check("", label, {
      checked,
      onchange: ({ target }) => {
        note(target.checked);
        showBody();
        changed();
      },
    });
  showBody();
  return card(
    isOneOfMany && table.title ? t("The sheet “{name}”", { name: table.title }) : t("The file"),
    muted(table.rows === 1 ? t("It has one row.") : t("It has {count} rows.", { count: number(table.rows) })),
    firstRows(table.columns),
    mayLeaveOut && toggle(t("Take in this sheet"), !wish.is_left_out, (isOn) => (wish.is_left_out = !isOn)),
    table.edited &&
      notice(
        "warm",
        span("", t("How this file is read was set up or changed outside the console. That stays as it is.")),
        toggle(
          t("Replace it with my own choices"),
          wish.overwrites === table.edited,
          (isOn) => (wish.overwrites = isOn ? table.edited : ""),
        ),
      ),
    body,
  );
}
