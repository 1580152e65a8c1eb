import { get } from "../api.js";
import { POSITION } from "../correcting.js";
import { repeatsControl } from "../dates.js";
import { nameOf } from "../format.js";
import { check, field, form, group, noteField, select } from "../forms.js";
import { hoursControl, noHours } from "../hours.js";
import { hitDetails } from "../merging.js";
import { positionControl } from "../position.js";
import { decide } from "../saving.js";
import { card, div, el, go, muted, notice, page, thingLink } from "../ui.js";
import { editable, labelOf, leadsToParts, searchAsTyped, valueControl } from "../values.js";
import { t } from "../words.js";
import { classOptions } from "./things.js";

const USUAL = ["name", "description", "start", "end", "venue", "address", "town", "phone", "website"];
const WITH_OWN_CONTROL = ["hours", ...POSITION];
const NAMESAKES = { limit: 5 };

export async function render({ type }) {
  const shapes = await get("shapes");
  const choice = select("type", [["", t("Choose …")], ...classOptions(shapes)], type);
  const body = div("");
  choice.onchange = () => body.replaceChildren(choice.value && entryForm(shapes, choice.value));
  choice.onchange();
  return page(
    t("Add a thing"),
    t("For something that no source lists. FAQs and a booking link can be added once it is saved."),
    [],
    div("narrow", card("", field(t("What is it?"), choice), body)),
  );
}

/** Shows the things that have such a name. `confirm` throws until someone has said that this is another one. */
function namesakeWarning(name) {
  const [node, other] = [el("div", { role: "status" }), check("", t("It is none of these"))];
  function show(hits) {
    const rows = hits.map((hit) => el("li", {}, div("", thingLink(hit.id, hit.name), hitDetails(hit))));
    const warning = notice("warm", muted(t("Is it there already?")), el("ul", { className: "rows" }, rows), other);
    node.replaceChildren(hits.length && name.value.trim() ? warning : "");
  }
  searchAsTyped(name, NAMESAKES, show);
  name.addEventListener("input", () => (other.firstChild.checked = false));
  async function confirm() {
    const { hits } = await get("things", { q: name.value, ...NAMESAKES });
    if (!hits.length || other.firstChild.checked) return;
    show(hits);
    other.firstChild.focus();
    throw new Error(t("Something with such a name is there already. Open it, or tick “It is none of these”."));
  }
  return { node, confirm };
}

/** An end that has only a time is on the day of the start, or on the next if that time is earlier. */
function defaultEndDay(start, end) {
  const timeOf = ({ node }) => node.querySelector("[type=time]");
  let proposed = "";
  function propose() {
    if (!start.control.value || !timeOf(end).value || !["", proposed].includes(end.control.value)) return;
    const day = start.control.valueAsDate;
    if (timeOf(end).value < timeOf(start).value) day.setUTCDate(day.getUTCDate() + 1);
    end.control.valueAsDate = day;
    proposed = end.control.value;
  }
  for (const control of [start.control, timeOf(start), timeOf(end)]) control.addEventListener("input", propose);
}

function entryForm(shapes, type) {
  const rank = ({ key, required }) => (USUAL.includes(key) ? USUAL.indexOf(key) : required ? USUAL.length : Infinity);
  const all = editable(shapes, [type]);
  const has = (key) => all.some((property) => property.key === key);
  const properties = all
    .filter((property) => !WITH_OWN_CONTROL.includes(property.key) && !leadsToParts(shapes, property))
    .sort((one, other) => rank(one) - rank(other) || one.key.localeCompare(other.key));
  const controls = new Map(properties.map((property) => [property.key, valueControl(shapes, property)]));
  if (controls.has("start") && controls.has("end")) defaultEndDay(controls.get("start"), controls.get("end"));
  const namesakes = namesakeWarning(controls.get("name").control);
  const [hours, position] = [has("hours") && hoursControl(noHours()), has("latitude") && positionControl()];
  const repeats = has("start") && repeatsControl(true);
  const box = (property) => {
    const { node, control } = controls.get(property.key);
    control.required = property.required;
    const label = property.required ? t("{property} (required)", { property: labelOf(property) }) : labelOf(property);
    const isWide = property.one_per_language || property.kind === "moment";
    const after = { name: namesakes.node, end: repeats.node }[property.key];
    return group(label, isWide ? "wide" : "", node, after);
  };
  const fields = (isUsual) => div("fields", properties.filter((of) => rank(of) < Infinity === isUsual).map(box));
  const folded = (title, node) => node && el("details", {}, el("summary", {}, title), node);
  async function submit(data) {
    const entries = [...[...controls.values()].map((control) => control.read()), ...(position ? position.read() : [])];
    await namesakes.confirm();
    const { entity } = await decide("things", {
      type,
      entries: entries.filter(({ text }) => text),
      hours: hours ? hours.read() : null,
      repeats: repeats ? repeats.read() : null,
      note: data.get("note"),
    });
    go("thing", { id: entity });
  }
  const more = [
    folded(nameOf("hours"), hours.node),
    folded(nameOf("position"), position.node),
    folded(t("More properties"), fields(false)),
  ];
  const whole = form(submit, [fields(true), ...more, noteField()], t("Save"));
  // The browser can point at a faulty field only while it is in sight.
  whole.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
  return whole;
}
