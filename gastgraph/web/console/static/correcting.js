// The dialog that corrects one property of a thing.

import { get, post } from "./api.js";
import { words } from "./format.js";
import { formDialog, noteField } from "./forms.js";
import { button, div, muted, redraw, toast } from "./ui.js";
import { editable, valueControl } from "./values.js";

const same = (one, other) =>
  one.language === other.language && (one.target ?? one.text) === (other.target ?? other.text);
const distinct = (values) => values.filter((value, at) => values.findIndex((other) => same(value, other)) === at);

export async function correctProperty(id, key, then = redraw) {
  const [shapes, { page, name, classes }] = await Promise.all([get("shapes"), get("thing", { id })]);
  const property = editable(shapes, classes).find((known) => known.key === key);
  if (!property) throw new Error(`The ${words(key).toLowerCase()} cannot be corrected here.`);
  const served = distinct(page.statements.filter((value) => value.property === key && value.status === "served"));
  const [controls, rows] = [[], div("stack")];
  const add = (value) => {
    controls.push(valueControl(shapes, property, value));
    rows.append(controls.at(-1).node);
  };
  (served.length ? served : [{}]).forEach(add);
  const another = () => (add({}), rows.lastChild.firstChild.focus());

  async function save(data) {
    const decide = (verb, entries) =>
      entries.length && post("corrections", { thing: page.id, verb, entries, note: data.get("note") });
    const typed = controls.map((control) => control.read()).filter(Boolean);
    const added = typed.filter((entry) => !served.some((value) => same(value, entry)));
    const gone = served.filter((value) => !typed.some((entry) => same(value, entry)));
    if (!added.length && !gone.length) throw new Error("Nothing has been changed.");
    // Only what changed is decided, so that the sources can still update the rest.
    const replaces = property.single || property.one_per_language;
    const isReplaced = (value) => replaces && added.some(({ language }) => !language || language === value.language);
    await decide(replaces ? "set" : "add", added);
    await decide(
      "remove",
      gone
        .filter((value) => !isReplaced(value))
        .map(({ text, target, language }) => ({ property: key, text: target ?? text, language })),
    );
    toast("Saved. Guests see it once it is published.");
    then();
  }

  const more =
    !property.single &&
    div("actions", button("button plain", another, property.one_per_language ? "Add a language" : "Add a value"));
  formDialog(
    `${words(key)} of ${name}`,
    [served.length && muted("Empty a value to stop serving it."), rows, more, noteField()],
    "Save",
    save,
  );
}
