import { languageName } from "../format.js";
import { field, form, formDialog, input } from "../forms.js";
import { lessons, problemText, teachDialog, wayTitles } from "../teaching.js";
import { action, badge, card, div, el, empty, go, link, muted, notice, page, redraw, small, toast } from "../ui.js";
import { t } from "../words.js";

const path = (name) => `/${encodeURIComponent(name)}`;
const stateBadge = ({ confirmed }) => (confirmed ? badge(t("In use"), "good") : badge(t("Waits for your check"), "warm"));

function takeBack(name, then, lesson) {
  const remove = async () => {
    await lessons("DELETE", path(name));
    toast(t("The lesson is taken back."));
    then();
  };
  const lost = lesson ? [el("p", { dir: "auto" }, lesson.said), muted(meaning(lesson))] : [];
  const warning = el("p", {}, t("It is deleted, and cannot be brought back."));
  return action("danger", () => formDialog(t("Take this lesson back?"), [...lost, warning], t("Take back"), remove), t("Take back"));
}

const meaning = ({ way, words, meant }) =>
  way === "answer"
    ? t("Answer: {meant}", { meant })
    : words
      ? t("“{words}” means “{meant}”", { words, meant })
      : t("Means “{meant}”", { meant });

function reply({ text, read_as, unapplied }) {
  return [
    el("p", { className: "replied", dir: "auto" }, text),
    read_as && small(t("Read as “{text}”", { text: read_as })),
    unapplied.length > 0 && small(t("Not applied: {words}", { words: unapplied.join(", ") })),
  ].filter(Boolean);
}

async function list() {
  const all = await lessons("GET", "");
  const row = ({ name, lesson }) =>
    el(
      "li",
      {},
      lesson
        ? [div("grow", link("lessons", { name }, lesson.said), small(meaning(lesson))), stateBadge(lesson)]
        : [div("grow", t("The lesson {name} is damaged, so the bot leaves it out.", { name })), takeBack(name, redraw)],
    );
  const waitingFirst = all.toSorted((one, other) => Boolean(one.lesson?.confirmed) - Boolean(other.lesson?.confirmed));
  return page(
    t("Lessons"),
    t("What you have taught the bot. Guests get a lesson as soon as you say that its reply is right."),
    action("primary", () => teachDialog({ said: "" }), t("Teach a message")),
    card(
      "",
      all.length
        ? el("ul", { className: "rows listed" }, waitingFirst.map(row))
        : empty(t("No lessons yet"), t("Start from a reply that went wrong."), link("conversations", { unanswered: "on" }, t("Unanswered conversations"))),
    ),
  );
}

function notMeant(name, said) {
  const refuse = async () => {
    await lessons("POST", `${path(name)}/except`, { said });
    toast(t("The lesson leaves this message alone."));
    redraw();
  };
  return action("", refuse, t("That is not meant"));
}

const sideEffects = (name, also) =>
  also.length > 0 &&
  card(
    t("It also changes the replies to these waiting messages:"),
    also.map((got) => div("stack", el("p", { className: "asked", dir: "auto" }, got.said), reply(got), div("actions", notMeant(name, got.said)))),
  );

function otherWordings(name, { language, way, meant, also_said: wordings, not_for: refused }) {
  // A lesson on a kind of place holds the search that it stands for.
  const meaning = { language, way: way === "kind" ? "wording" : way, meant };
  const tried = el("div", { className: "stack", role: "status" });
  const change = (route, said) => lessons("POST", `${path(name)}/${route}`, { said }).then(redraw);
  const teachToo = (said) => (way === "answer" ? change("wordings", said) : teachDialog({ ...meaning, said }));
  const wording = (said) =>
    div("actions", div("grow", t("Also for “{said}”", { said })), action("plain", () => change("except", said), t("Remove")));
  const nextStep = ({ said, is_taught: isTaught, obstacle }) => {
    if (isTaught) return notMeant(name, said);
    return obstacle === "emergency" ? muted(problemText(obstacle)) : action("", () => teachToo(said), t("Teach this too"));
  };
  const ask = async (data) => {
    const got = await lessons("POST", `${path(name)}/try`, { said: data.get("said") });
    const verdict = got.is_taught ? badge(t("The lesson applies"), "good") : badge(t("The lesson does not apply"), "");
    tried.replaceChildren(div("actions", verdict, nextStep(got)), ...reply(got));
  };
  return card(
    t("Other wordings"),
    wordings.map(wording),
    refused.map((said) => small(t("Not for “{said}”", { said }))),
    form(ask, [field(t("Try another message"), input("said", { required: true, maxLength: 1000 }))], t("Ask")),
    tried,
  );
}

async function trial(name) {
  const back = link("lessons", {}, t("All lessons"));
  const found = await lessons("GET", path(name)).catch((error) => (error.status === 404 ? null : Promise.reject(error)));
  if (!found) return page(t("Lesson"), back, [], notice("warm", problemText("gone")));
  const { lesson, before, after, also, seen } = found;
  const confirm = async () => {
    await lessons("POST", `${path(name)}/confirm`, { seen }).finally(redraw);
    toast(t("Guests get this reply from now on."));
  };
  const state = lesson.confirmed
    ? t("Guests get this reply. It is checked again whenever you publish.")
    : t("Is the new reply right? Guests get it only once you say so.");
  const verdict = [
    after.obstacle ? notice("bad", problemText(after.obstacle)) : el("p", {}, state),
    div(
      "actions",
      !lesson.confirmed && !after.obstacle && action("primary", confirm, t("The new reply is right")),
      action("", () => teachDialog(lesson), t("Change the lesson")),
    ),
  ];
  return page(
    t("Lesson"),
    back,
    takeBack(name, () => go("lessons"), lesson),
    div(
      "card trial",
      el("p", { className: "asked", dir: "auto" }, lesson.said),
      div("actions", stateBadge(lesson), badge(wayTitles()[lesson.way], ""), badge(languageName(lesson.language), "")),
      muted(meaning(lesson)),
    ),
    sideEffects(name, also),
    div("columns", card(t("With the lesson"), reply(after), verdict), card(t("Without it"), reply(before))),
    otherWordings(name, lesson),
  );
}

export const render = ({ name }) => (name ? trial(name) : list());
