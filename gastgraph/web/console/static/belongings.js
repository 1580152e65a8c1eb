// A thing's FAQs, booking links and rooms: shown, added, edited and removed.

import { valuesControl } from "./correcting.js";
import { nameOf } from "./format.js";
import { check, field, formDialog, group, input, labelled, noteField } from "./forms.js";
import { decide } from "./saving.js";
import { action, button, div, el, muted, redraw, small, span, strong } from "./ui.js";
import { PASSED_ON, editable, languageChoice, valueNode } from "./values.js";
import { waitingBadge } from "./waiting.js";
import { t } from "./words.js";

function faqEditor({ name = [], answer = [] }) {
  const [pairs, rows] = [[], div("stack")];
  const box = (values, language, rest) => ({
    value: values.find((of) => of.language === language)?.text ?? "",
    ...rest,
  });
  function add(language, texts = [[], []]) {
    const question = input("", box(texts[0], language, { maxLength: 300 }));
    const reply = el("textarea", box(texts[1], language, { rows: 3 }));
    const choice = languageChoice(t("Language"), language);
    // The bot quotes an answer only together with its question.
    const pair = () =>
      (question.required = reply.required = pairs[0].question === question || Boolean(question.value || reply.value));
    pairs.push({ question, reply, choice });
    question.oninput = reply.oninput = pair;
    pair();
    rows.append(group("", "boxed", field(t("Question"), question), field(t("Answer"), reply), choice));
    return question;
  }
  const languages = [...new Set([...name, ...answer].map((of) => of.language))];
  (languages.length ? languages : [""]).forEach((language) => add(language, [name, answer]));
  const entries = ({ question, reply, choice: { value: language } }) => [
    { property: "name", text: question.value.trim(), language },
    { property: "answer", text: reply.value.trim(), language },
  ];
  function read() {
    const filled = pairs.filter(({ question }) => question.value.trim());
    if (new Set(filled.map(({ choice }) => choice.value)).size < filled.length)
      throw new Error(t("Choose a different language for each version."));
    return pairs.flatMap(entries);
  }
  return {
    node: div(
      "stack",
      rows,
      div(
        "actions",
        button("button plain", () => add("").focus(), t("Add a language")),
      ),
    ),
    read,
  };
}

function bookingEditor({ urlTemplate: [{ text } = { text: "" }] = [] }) {
  const [passedOn] = text.match(PASSED_ON) ?? [""];
  const address = input("", { value: text.replace(PASSED_ON, ""), required: true, inputMode: "url" });
  const passing = passedOn && check("", t("Pass the guest's dates and party on to that page"), { checked: true });
  function read() {
    const whole = address.value.trim().replace(/^(?![a-z]+:)/i, "https://");
    if (!/^https?:\/\/[^\s/]+\.\S+$/.test(whole)) throw new Error(t("Give one web address that starts with https://"));
    const end = passing && passing.firstChild.checked ? passedOn : "";
    return [
      {
        property: "urlTemplate",
        text: whole + (whole.includes("?") ? end.replace("{?", "{&") : end.replace("{&", "{?")),
      },
    ];
  }
  return { node: div("stack", field(t("Address of the booking page"), address), passing), read };
}

function partEditor(shapes, { key, target }, values) {
  if (key === "faq") return faqEditor(values);
  if (key === "action") return bookingEditor(values);
  const controls = editable(shapes, [target]).map((of) => valuesControl(shapes, of, values[of.key] ?? []));
  return {
    node: div(
      "stack",
      controls.map(({ node }) => node),
    ),
    read: () => controls.flatMap((of) => of.read()),
  };
}

/** Without a `part`, it adds one. */
export function editPart(shapes, thing, property, part) {
  const editor = partEditor(shapes, property, part?.values ?? {});
  async function save(data) {
    const [entries, note] = [editor.read(), data.get("note")];
    const added = { thing: thing.page.id, property: property.key, entries: entries.filter(({ text }) => text), note };
    await (part ? decide("edits", { thing: part.id, entries, note }) : decide("edits/part", added));
    redraw();
  }
  const title = t("{property} of {name}", { property: nameOf(property.key), name: thing.name });
  formDialog(title, [editor.node, noteField()], t("Save"), save);
}

function partLines(shapes, { key, target }, { values }) {
  if (key === "action") return (values.urlTemplate ?? []).map((value) => valueNode(value, "urlTemplate"));
  const title = (values.name ?? []).map((value) => div("", strong(valueNode(value))));
  if (key === "faq") return [...title, ...(values.answer ?? []).map((value) => div("", valueNode(value)))];
  const rest = editable(shapes, [target]).filter((of) => of.key !== "name" && values[of.key]?.length);
  return [
    ...title,
    ...rest.map((of) =>
      small(
        `${nameOf(of.key)}: `,
        values[of.key].map((value) => valueNode(value, of.key)),
      ),
    ),
  ];
}

export function partRows(shapes, thing, property, canEdit) {
  const parts = thing.parts[property.key];
  const served = thing.page.statements.filter((of) => of.property === property.key && of.status === "served");
  const going = new Set(served.map((of) => of.target).filter((id) => !parts.some((part) => part.id === id)));
  function row(part) {
    const name = part.values.name?.[0]?.text ?? nameOf(property.key);
    const others = parts.filter((other) => other !== part).map(({ id }) => ({ property: property.key, text: id }));
    const remove = () =>
      formDialog(t("Remove “{name}”?", { name }), [muted(t("You can undo this.")), noteField()], t("Remove"), (data) =>
        decide("edits", {
          thing: thing.page.id,
          entries: [{ property: property.key }, ...others],
          note: data.get("note"),
        }).then(redraw),
      );
    const tools = [
      labelled(
        t("Edit {property}", { property: name }),
        action("plain", () => editPart(shapes, thing, property, part), t("Edit")),
      ),
      labelled(t("Remove “{name}”", { name }), action("plain danger", remove, t("Remove"))),
    ];
    return div(
      "part",
      div("value", partLines(shapes, property, part), part.is_waiting && waitingBadge()),
      canEdit && span("actions", tools),
    );
  }
  const gone = going.size === 1 ? t("One is being removed") : t("{total} are being removed", { total: going.size });
  return [...parts.map(row), going.size > 0 && div("value", span("", gone), waitingBadge())].filter(Boolean);
}
