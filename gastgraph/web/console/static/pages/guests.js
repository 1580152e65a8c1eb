import { get, post } from "../api.js";
import { ago, when } from "../format.js";
import { field, form } from "../forms.js";
import {
  action,
  badge,
  card,
  div,
  el,
  empty,
  go,
  link,
  muted,
  notice,
  page,
  pager,
  recount,
  small,
  span,
  strong,
  table,
  tabs,
} from "../ui.js";

const PAGE_SIZE = 25;
const POLL_MILLISECONDS = 3000;
const PRESENT_MILLISECONDS = 90_000; // a hidden tab's timers may fire only once a minute
const STATES = {
  waiting: ["Waiting", "warm", "The guest waits for you, and the assistant is quiet."],
  talking: ["With staff", "good", "The assistant is quiet until you hand back."],
  away: ["Out of hours", "warm", "The guest was told that the office is closed. A reply takes the conversation over."],
  missed: ["Missed", "bad", "The guest was told that nobody could answer. A reply takes the conversation over."],
  left: ["Guest left", "", "The guest has ended the conversation with staff."],
  closed: ["Handed back", "", "The assistant answers this guest again."],
};
const drafts = new Map(); // they stay while the tab is open

function stateBadge({ state, is_unanswered, has_emergency }) {
  if (has_emergency && state !== "closed") return badge("Emergency", "bad");
  return state === "talking" && is_unanswered ? badge("New message", "warm") : badge(...STATES[state].slice(0, 2));
}

const language = (code) => new Intl.DisplayNames("en", { type: "language" }).of(code);
const presence = ({ seen }) => (Date.now() - new Date(seen) < PRESENT_MILLISECONDS ? "Open now" : `Last open ${ago(seen)}`);

/** Draws now, and again whenever `load` gives something else, for as long as `node` is on the page. */
async function keepDrawn(node, load, draw) {
  let drawn;
  const refresh = async () => {
    const data = await load();
    const state = JSON.stringify([data, Math.floor(Date.now() / 60_000)]);
    if (state === drawn) return;
    if (drawn) recount();
    drawn = state;
    draw(data);
  };
  const trouble = el("div", { role: "alert" });
  const poll = async () => {
    if (!node.isConnected) return;
    try {
      await refresh();
      trouble.replaceChildren();
    } catch (error) {
      if (error.status === 404) return node.replaceChildren(notice("bad", error.message));
      if (!trouble.hasChildNodes()) trouble.append(notice("bad", error.message));
    }
    setTimeout(poll, POLL_MILLISECONDS);
  };
  await refresh();
  node.prepend(trouble);
  setTimeout(poll, POLL_MILLISECONDS);
  return refresh;
}

async function inbox({ done = "", offset }) {
  const list = div("stack");
  const row = (of) => [
    link("guests", { id: of.id }, span("unbroken", `Conversation ${of.id}`)),
    stateBadge(of),
    el("span", { className: "excerpt", dir: "auto" }, of.last_message),
    language(of.language),
    span("unbroken", ago(of.opened)),
    of.has_contact && badge("Contact left", "good"),
  ];
  const draw = ({ enabled, total, handovers }) =>
    list.replaceChildren(
      enabled ? "" : notice("warm", "Guests cannot ask for a person. Set handover.enabled to true in gastgraph.yml."),
      card(
        "",
        handovers.length
          ? table(["Guest", "State", "Last message", "Language", "Asked", "Contact"], handovers.map(row))
          : empty(done ? "None yet" : "Nobody is waiting", "This page updates by itself."),
      ),
      pager("guests", { done, offset }, total, PAGE_SIZE),
    );
  const body = div("stack", list);
  await keepDrawn(body, () => get("handovers", { done, offset, limit: PAGE_SIZE }), draw);
  const filters = tabs("guests", "done", { "": "Open", true: "Done" }, done);
  return page("Guests", "The conversations that guests have passed on to you.", filters, body);
}

function entry({ at, author, account, text, is_emergency }) {
  const who = { guest: "Guest", bot: "Assistant", staff: account }[author];
  const heading = is_emergency ? strong("Emergency: the guest was told to call for help") : "";
  const look = is_emergency ? "emergency" : author;
  return div(`entry ${look}`, heading, small(`${who} · ${when(at)}`), el("p", { dir: "auto" }, text));
}

async function conversation(id) {
  const path = `handovers/${encodeURIComponent(id)}`;
  const [log, facts] = [el("div", { className: "exchange", role: "log", tabIndex: 0 }), div("stack")];
  const text = el("textarea", { name: "text", rows: 3, required: true, maxLength: 4000, value: drafts.get(id) ?? "" });
  text.oninput = () => drafts.set(id, text.value);
  text.onkeydown = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && reply.requestSubmit();
  const send = async () => {
    await post(`${path}/messages`, { text: text.value });
    text.value = "";
    drafts.delete(id);
    await refresh();
  };
  const reply = form(send, [field("Your reply", text, "Ctrl+Enter sends. The guest does not see your name.")], "Send");
  const close = action("", () => post(`${path}/close`).then(() => go("guests")));
  const draw = ({ summary, contact, consented, transcript }) => {
    // Only what is new is added, so that a selection stays and a screen reader does not read it all again.
    const fresh = transcript.map(entry);
    const isContinued = [...log.children].every((node, at) => node.isEqualNode(fresh[at] ?? null));
    if (!isContinued) log.replaceChildren();
    if (fresh.length > log.children.length) requestAnimationFrame(() => log.scrollTo(0, log.scrollHeight));
    log.append(...fresh.slice(log.children.length));
    reply.hidden = ["left", "closed"].includes(summary.state);
    close.hidden = summary.state === "closed";
    close.textContent = ["waiting", "talking"].includes(summary.state) ? "Hand back to the assistant" : "Mark as done";
    facts.replaceChildren(
      div("", stateBadge(summary)),
      muted(STATES[summary.state][2]),
      div("", small("Language"), language(summary.language)),
      div("", small("The guest's chat"), presence(summary)),
      div("", small("Contact"), contact ? [strong(contact), small(`Consent given ${when(consented)}`)] : "None left"),
      small("Phone numbers and e-mail addresses in a guest's messages are masked. Ask them to leave a contact."),
    );
  };
  const body = div("stack", div("columns wide", card("", log, reply), card("", facts)));
  const refresh = await keepDrawn(body, () => get(path), draw);
  return page(`Conversation ${id}`, link("guests", {}, "All guests"), close, body);
}

export const render = (values) => (values.id ? conversation(values.id) : inbox(values));
