// The conversation: what is sent when, and what becomes of it.

import { fetchPage, postMessage, postRecording } from "./api.js";
import { Composer, showHint } from "./composer.js";
import { button, byId, el, icon, translate } from "./dom.js";
import { focusWhenWanted, labelFrame } from "./framed.js";
import { abandonHandover, askForNews, isWithStaff, passOn, setUpHandover, syncHandover } from "./handover.js";
import { isOffered, offerLanguages, pageLanguage, pageStrings, stringsIn } from "./language.js";
import { shareLocation, stopSharing } from "./location.js";
import { offerMaps } from "./map.js";
import { randomId, renewSession, saveSession, session } from "./session.js";
import { play } from "./speaker.js";
import {
  clearLog,
  keepEndInSight,
  removeTurn,
  revealLastTurn,
  showHandoverTurn,
  showProblem,
  showQuestion,
  showReply,
} from "./transcript.js";
import { setUpVoice, stopSound, syncMicrophone } from "./voice.js";

let page;
let composer;
let awaitedTurn = null;

function applyLanguage() {
  const language = pageLanguage();
  const { strings, examples = [] } = page.languages[language];
  document.documentElement.lang = language;
  translate(document, strings);
  labelFrame(page.name, strings.close, language);
  composer.strings = strings;
  byId("language-name").textContent = strings.language_name;
  byId("examples-title").hidden = !examples.length;
  const example = (text) =>
    button("example", () => press({ shown: text, message: text }), el("span", {}, text), icon("next"));
  byId("examples").replaceChildren(...examples.map((text) => el("li", {}, example(text))));
}

/** Stores the session and brings the page's frame in line with it. */
function sync() {
  saveSession();
  byId("welcome").hidden = session.turns.length > 0;
  byId("typing").hidden = !awaitedTurn || isWithStaff();
  byId("status").textContent = awaitedTurn && !isWithStaff() ? pageStrings().typing : "";
  byId("forget-location").hidden = !session.position;
  composer.busy = Boolean(awaitedTurn);
  syncMicrophone(Boolean(awaitedTurn));
  syncHandover();
}

const metadataFor = (lang) => ({
  lang: [session.pickedLanguage, lang].find(isOffered),
  page_lang: pageLanguage(),
  ...session.position,
});

async function send({ shown, message, lang, id = randomId() }) {
  const turn = { id, shown, message, lang };
  stopSound();
  awaitedTurn = turn;
  session.turns.push(turn);
  showQuestion(turn, pageStrings());
  sync();
  revealLastTurn();

  const outcome = await postMessage(session.sender, message, metadataFor(lang), id);
  // The guest may have begun a new conversation meanwhile.
  if (awaitedTurn !== turn) return;
  awaitedTurn = null;
  conclude(Object.assign(turn, outcome));
}

/** A spoken turn joins the log only once its words are known. */
async function sendRecording(recording) {
  const turn = (awaitedTurn = {});
  sync();
  const { problem, reply, transcript, speech } = await postRecording(session.sender, recording, metadataFor());
  if (awaitedTurn !== turn) return;
  awaitedTurn = null;
  if (transcript) {
    session.turns.push(Object.assign(turn, { shown: transcript, message: transcript, reply }));
    showQuestion(turn, pageStrings());
    conclude(turn);
    showHint(speech.note ?? "");
  } else {
    sync();
    showHint(reply?.text ?? pageStrings()[problem]);
  }
  if (speech?.audio) play(speech.audio);
}

function conclude(turn) {
  if (pageLanguage() !== document.documentElement.lang) applyLanguage();
  showOutcome(turn);
  sync();
  revealLastTurn();
  // The reply may show that staff have taken over, or handed back.
  if (turn.reply && turn.reply.isPassedOn !== isWithStaff()) askForNews();
}

function showFromHandover(turns) {
  session.turns.push(...turns);
  for (const turn of turns) showHandoverTurn(turn, pageLanguage(), pageStrings());
  sync();
  if (turns.length) revealLastTurn();
}

/** Sends from a control that may be about to vanish, so focus has to move on. */
function press(request) {
  if (awaitedTurn) return;
  send(request);
  composer.takeFocus();
}

function showOutcome(turn) {
  if (!turn.reply) {
    const remedy =
      turn.problem === "error_too_long"
        ? { label: "edit", run: () => edit(turn) }
        : { label: "retry", run: () => retry(turn) };
    showProblem(turn, pageStrings(), remedy);
    return;
  }
  const lang = turn.reply.answer.language ?? pageLanguage();
  showReply(turn, lang, stringsIn(lang), {
    // A payload has no language of its own, and means nothing to a person.
    choose: (shown, payload) => press({ shown, message: isWithStaff() ? shown : payload, lang }),
    passOn,
    locate: () =>
      shareLocation(turn, (isLatest) => {
        sync();
        if (isLatest) press({ ...turn, id: randomId() });
      }),
  });
}

function withdraw(turn) {
  session.turns.splice(session.turns.indexOf(turn), 1);
  removeTurn(turn);
}

function retry(turn) {
  if (awaitedTurn) return;
  withdraw(turn);
  press(turn);
}

function edit(turn) {
  withdraw(turn);
  composer.text = `${turn.shown}\n${composer.text}`.trim();
  sync();
  byId("message").focus();
}

function restart() {
  stopSound();
  abandonHandover();
  renewSession();
  awaitedTurn = null;
  clearLog();
  applyLanguage();
  sync();
  composer.takeFocus();
}

function setUpControls() {
  composer = new Composer(page.max_message_length, {
    onSend: (text) => send({ shown: text, message: text }),
    onDraft: (text) => (session.draft = text),
  });
  addEventListener("pagehide", saveSession);
  byId("restart").onclick = restart;
  byId("forget-location").onclick = () => {
    stopSharing();
    sync();
    composer.takeFocus();
  };
  offerLanguages(page.languages, () => {
    applyLanguage();
    sync();
  });
}

function restore() {
  composer.text = session.draft;
  for (const turn of session.turns) {
    if (turn.staff || turn.note) {
      showHandoverTurn(turn, pageLanguage(), pageStrings());
      continue;
    }
    // A reload cut this turn off before its reply came.
    if (!turn.reply) turn.problem ??= "error_network";
    showQuestion(turn, pageStrings());
    showOutcome(turn);
  }
  sync();
  revealLastTurn("instant");
  keepEndInSight();
  // Only from here on, or a screen reader would read out the whole transcript.
  requestAnimationFrame(() => byId("log").setAttribute("aria-live", "polite"));
}

async function start() {
  try {
    page = await fetchPage();
  } catch {
    byId("unavailable").hidden = false;
    return;
  }
  document.title = byId("name").textContent = page.name;
  byId("notice").textContent = page.notice;
  byId("notice").hidden = !page.notice;
  offerMaps(page.map);
  setUpControls();
  applyLanguage();
  document.body.classList.remove("loading");
  restore();
  setUpHandover({ keptDays: page.kept_days, show: showFromHandover, takeFocus: () => composer.takeFocus() });
  focusWhenWanted(() => composer.takeFocus());
  await setUpVoice(sendRecording);
  syncMicrophone(Boolean(awaitedTurn));
}

start();
