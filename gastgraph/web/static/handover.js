// The way to a person: passing the conversation on, asking for staff's replies, and leaving a contact.

import { postHandover } from "./api.js";
import { showHint } from "./composer.js";
import { byId } from "./dom.js";
import { pageLanguage, pageStrings } from "./language.js";
import { randomId, saveSession, session } from "./session.js";

// A hotel's guests share one address and its rate limit, so a page that expects nothing soon asks seldom.
const POLL_MS = { live: 3000, idle: 15_000 };
const NOTES = {
  waiting: "person_waiting",
  away: "person_away",
  missed: "person_missed",
  left: "person_ended",
  closed: "person_ended",
};

let page;
let timer;
let queue = Promise.resolve();

export const isWithStaff = () => ["waiting", "talking"].includes(session.handover?.state);
const isOpen = () => isWithStaff() || ["away", "missed"].includes(session.handover?.state);

/** `hooks` holds keptDays, takeFocus(), and show(entries), which gets what is new for the log. */
export function setUpHandover(hooks) {
  page = hooks;
  byId("person-leave").onclick = () => act("leave");
  byId("contact-remove").onclick = () => act("contact", { contact: null });
  byId("contact-open").onclick = askForContact;
  byId("contact-cancel").onclick = () => byId("contact").close();
  byId("contact-form").onsubmit = sendContact;
  document.addEventListener("visibilitychange", () => document.hidden || askForNews());
  askForNews();
}

export function syncHandover() {
  const { state, hasContact } = session.handover ?? {};
  byId("person-state").hidden = byId("person-leave").hidden = !isWithStaff();
  byId("person-state").textContent = state === "talking" ? pageStrings().person_here : pageStrings().person_coming;
  byId("contact-open").hidden = !isOpen() || hasContact;
  byId("contact-remove").hidden = !hasContact;
  byId("person").hidden = !isOpen() && !hasContact;
  byId("message").placeholder = isWithStaff() ? pageStrings().person_placeholder : pageStrings().placeholder;
  document.body.classList.toggle("with-staff", isWithStaff());
}

export function passOn() {
  // The key is kept before it is sent, so that a lost reply does not lock the guest out.
  session.handover ??= { key: randomId(), state: null, after: 0, hasContact: false };
  saveSession();
  return act("open", { lang: pageLanguage() });
}

export const askForNews = () => session.handover && call("news");

/** For a guest who starts a new conversation, so that staff do not write to nobody. */
export function abandonHandover() {
  if (isOpen()) postHandover("leave", { sender: session.sender, key: session.handover.key });
}

async function act(route, values) {
  const problem = await call(route, values);
  if (problem) showHint(pageStrings()[problem]);
  else page.takeFocus();
}

/** One call at a time, so that an older state never replaces a newer one. Resolves to the key of a problem, if any. */
function call(route, values) {
  const { sender, handover } = session;
  return (queue = queue.then(async () => {
    if (session.handover !== handover) return null;
    const { news, problem, status } = await postHandover(route, {
      sender,
      key: handover.key,
      after: handover.after,
      ...values,
    });
    if (session.handover !== handover) return null;
    if (news) take(news, route);
    // It has expired or was erased.
    else if (status === 404 && handover.state) take({ state: "closed", messages: [], has_contact: false }, route);
    clearTimeout(timer);
    if (isOpen()) timer = setTimeout(askForNews, isWithStaff() && !document.hidden ? POLL_MS.live : POLL_MS.idle);
    return problem;
  }));
}

function take({ state, messages, has_contact: hasContact, opens }, route) {
  const { handover } = session;
  const entries = messages.map(({ text }) => ({ staff: text }));
  const isNew = NOTES[state] !== NOTES[handover.state] || route === "open";
  if (isNew && NOTES[state]) entries.push({ note: NOTES[state], opens });
  if (route === "contact") entries.push({ note: hasContact ? "contact_saved" : "contact_removed" });
  const hasChanged = entries.length || state !== handover.state || hasContact !== handover.hasContact;
  Object.assign(handover, { state, hasContact, after: messages.at(-1)?.id ?? handover.after });
  if (hasChanged) page.show(entries);
}

function askForContact() {
  const days = new Intl.NumberFormat(pageLanguage(), { style: "unit", unit: "day", unitDisplay: "long" });
  byId("consent-text").textContent = pageStrings().contact_consent.replace("{days}", days.format(page.keptDays));
  byId("contact-problem").textContent = "";
  byId("contact-form").reset();
  byId("contact").showModal();
}

async function sendContact(event) {
  event.preventDefault();
  const form = event.target;
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const problem = await call("contact", { contact: byId("contact-text").value, consent: byId("consent").checked });
  form.ariaBusy = null;
  byId("contact-problem").textContent = problem ? pageStrings()[problem] : "";
  if (problem) return;
  byId("contact").close();
  page.takeFocus();
}
