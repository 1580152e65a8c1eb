import { get, post } from "../api.js";
import { ago, languageName, when } from "../format.js";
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
import { t } from "../words.js";

const PAGE_SIZE = 25;
const POLL_MILLISECONDS = 3000;
const PRESENT_MILLISECONDS = 90_000; // a hidden tab's timers may fire only once a minute
const states = () => ({
  waiting: [t("Waiting"), "warm", t("The guest waits for you, and the assistant is quiet.")],
  talking: [t("With staff"), "good", t("The assistant is quiet until you hand back.")],
  away: [t("Out of hours"), "warm", t("The guest was told that the office is closed. A reply takes the conversation over.")],
  missed: [t("Missed"), "bad", t("The guest was told that nobody could answer. A reply takes the conversation over.")],
  left: [t("Guest left"), "", t("The guest has ended the conversation with staff.")],
  closed: [t("Handed back"), "", t("The assistant answers this guest again.")],
});
const drafts = new Map(); // they stay while the tab is open

function stateBadge({ state, is_unanswered, has_emergency }) {
  if (has_emergency && state !== "closed") return badge(t("Emergency"), "bad");
  return state === "talking" && is_unanswered ? badge(t("New message"), "warm") : badge(...states()[state].slice(0, 2));
}

const presence = ({ seen }) =>
  Date.now() - new Date(seen) < PRESENT_MILLISECONDS ? t("Open now") : t("Last open {time}", { time: ago(seen) });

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
    link("guests", { id: of.id }, span("unbroken", t("Conversation {number}", { number: of.id }))),
    stateBadge(of),
    el("span", { className: "excerpt", dir: "auto" }, of.last_message),
    languageName(of.language),
    span("unbroken", ago(of.opened)),
    of.has_contact && badge(t("Contact left"), "good"),
  ];
  const draw = ({ enabled, total, handovers }) =>
    list.replaceChildren(
      enabled ? "" : notice("warm", t("Guests cannot ask for a person. Whoever runs your server can switch that on.")),
      card(
        "",
        handovers.length
          ? table([t("Guest"), t("State"), t("Last message"), t("Language"), t("Asked"), t("Contact")], handovers.map(row))
          : empty(done ? t("None yet") : t("Nobody is waiting"), t("This page updates by itself.")),
      ),
      pager("guests", { done, offset }, total, PAGE_SIZE),
    );
  const body = div("stack", list);
  await keepDrawn(body, () => get("handovers", { done, offset, limit: PAGE_SIZE }), draw);
  const filters = tabs("guests", "done", { "": t("Open"), true: t("Done") }, done);
  return page(t("Guests"), t("The conversations that guests have passed on to you."), filters, body);
}

function entry({ at, author, account, text, is_emergency }) {
  const who = { guest: t("Guest"), bot: t("Assistant"), staff: account }[author];
  const heading = is_emergency ? strong(t("Emergency: the guest was told to call for help")) : "";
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
  const reply = form(send, [field(t("Your reply"), text, t("Ctrl+Enter sends. The guest does not see your name."))], t("Send"));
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
    close.textContent = ["waiting", "talking"].includes(summary.state) ? t("Hand back to the assistant") : t("Mark as done");
    facts.replaceChildren(
      div("", stateBadge(summary)),
      muted(states()[summary.state][2]),
      div("", small(t("Language")), languageName(summary.language)),
      div("", small(t("The guest's chat")), presence(summary)),
      div("", small(t("Contact")), contact ? [strong(contact), small(t("Consent given {time}", { time: when(consented) }))] : t("None left")),
      small(t("Phone numbers and e-mail addresses in a guest's messages are masked. Ask them to leave a contact.")),
    );
  };
  const body = div("stack", div("columns wide", card("", log, reply), card("", facts)));
  const refresh = await keepDrawn(body, () => get(path), draw);
  return page(t("Conversation {number}", { number: id }), link("guests", {}, t("All guests")), close, body);
}

export const render = (values) => (values.id ? conversation(values.id) : inbox(values));
