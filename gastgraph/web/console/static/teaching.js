// The form in which a person says what a message meant.

import { api } from "./api.js";
import { languageName, words as nameFor } from "./format.js";
import { dialog, field, form, input, select } from "./forms.js";
import { button, div, el, go } from "./ui.js";
import { catalogue, language as spoken, t } from "./words.js";

const MAX_LENGTH = 1000;

export const problemText = (code) =>
  ({
    gone: t("This lesson has been taken back or replaced."),
    no_words: t("Write the message, and what it meant, in words."),
    language: t("The bot does not speak this language. Choose another."),
    contact: t("Leave phone numbers and e-mail addresses out."),
    not_in_message: t("These words are not in the message. Copy them from it."),
    no_such_kind: t("There is no such place in your data any more. Choose another."),
    too_long: t("This is too long. Shorten the message."),
    too_many: t("No more lessons can be kept. Take back one that you no longer need."),
    emergency: t("The bot takes this message for an emergency. For guests' safety, no lesson can change that."),
    still_wrong: t("The bot does not understand this yet. Change the lesson, or write the answer yourself."),
    own_message: t("This is the message that the lesson is about. Change the lesson, or take it back."),
    too_wide: t("This lesson fits too many other messages. Take it back, and teach single words instead."),
    no_answer: t("Only a written answer can have several wordings."),
    taught_already: t("This message has a lesson already. Change that one, or take it back."),
    reply_changed: t("The reply has changed meanwhile. Read it again."),
  })[code];

/** As `api`, with the refusals in words. */
export const lessons = (method, path, body) =>
  api(method, `lessons${path}`, body).catch((error) => {
    throw Object.assign(error, { message: problemText(error.message.toLowerCase()) ?? error.message });
  });

export const wayTitles = () => ({
  wording: t("Another wording that works"),
  kind: t("A kind of place"),
  condition: t("A condition"),
  synonym: t("Another word for the same"),
  answer: t("An answer that I write"),
});

/** Each option is its value, its name for guests and its key. A reader of another language gets the console's name. */
function readable(options, language) {
  const ownName = (key) => nameFor(Object.hasOwn(catalogue.names, key) ? key : key.split("=").at(-1));
  const named = options.map(([value, name, key]) => [value, language === spoken ? name : ownName(key)]);
  return named.sort(([, one], [, other]) => one.localeCompare(other, spoken));
}

function fieldsFor(way, choices, earlier) {
  const known = earlier.way === way ? earlier : {};
  const text = { required: true, maxLength: MAX_LENGTH, lang: choices.language };
  const line = () => input("meant", { ...text, value: known.meant ?? "" });
  const list = (options) =>
    Object.assign(select("meant", [["", t("Choose …")], ...readable(options, choices.language)], known.meant), { required: true });
  const words = () =>
    field(t("These words of the message"), input("words", { ...text, value: known.words || (choices.strange[0] ?? "") }));
  const answer = () => el("textarea", { name: "meant", rows: 4, ...text, value: known.meant ?? "" });
  return {
    wording: () => [field(t("Ask it this way instead"), line(), t("In the guest's language, as a guest would ask."))],
    kind: () => [field(t("The guest is looking for"), list(Object.entries(choices.kinds).map(([key, name]) => [key, name, key])))],
    condition: () => [words(), field(t("They ask for"), list(choices.conditions.map((name) => [name, name, choices.condition_keys[name]])))],
    synonym: () => [words(), field(t("They mean the same as"), line(), t("A word that the bot knows, or a name."))],
    answer: () => [field(t("Your answer"), answer(), t("In the guest's language. Guests get it word for word, some with the message above."))],
  }[way]();
}

/** `earlier` has the message as `said`, and may be a whole lesson. */
export async function teachDialog(earlier) {
  const load = (said, language) => lessons("POST", "/new/choices", { said, language });
  let choices = await load(earlier.said, earlier.language ?? "");
  let way = earlier.way ?? "wording";
  const own = div("stack");
  const draw = () => own.replaceChildren(...fieldsFor(way, choices, earlier));
  const said = input("said", { value: earlier.said, required: true, maxLength: MAX_LENGTH, dir: "auto" });
  const language = select("language", choices.languages.map((code) => [code, languageName(code)]), choices.language);
  let isChosen = Boolean(earlier.language);
  let loading;
  const reload = async () => {
    const asked = (loading = load(said.value, isChosen ? language.value : "").catch(() => choices));
    const [loaded, before] = [await asked, choices.language];
    if (asked !== loading) return;
    choices = loaded;
    language.value = choices.language;
    if (before !== choices.language && ["kind", "condition"].includes(way)) draw();
  };
  language.onchange = () => ((isChosen = true), reload());
  said.onchange = reload;
  const choice = ([value, title]) => {
    const onchange = () => ((way = value), draw());
    return el("label", { className: "check" }, input("way", { type: "radio", value, checked: value === way, onchange }), title);
  };
  const fields = [
    field(t("The guest's message"), said, t("A lesson is kept for good: edit names and personal details out.")),
    field(t("Its language"), language),
    el("fieldset", { className: "ways" }, el("legend", {}, t("Explain it by")), Object.entries(wayTitles()).map(choice)),
    own,
  ];
  draw();
  dialog(t("What did the guest mean?"), (close) => {
    const submit = async (data) => {
      const { name } = await lessons("POST", "", Object.fromEntries(data));
      close();
      go("lessons", { name });
    };
    return form(submit, fields, t("Try it"), button("button", close, t("Cancel")));
  });
}
