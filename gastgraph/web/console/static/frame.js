// What surrounds every page: the menu with its counts, the search, and what waits to be published.

import { api, can, get, session } from "./api.js";
import { newPassword } from "./entrance.js";
import { number } from "./format.js";
import { field, formDialog, input } from "./forms.js";
import { follow, isOpen, jobTitle, startJob } from "./jobs.js";
import { bindKeys, showKeys } from "./keys.js";
import { languageSwitch } from "./language.js";
import { action, address, button, byId, div, el, go, icon, small, span, toast } from "./ui.js";
import { t } from "./words.js";

// Each entry is a page, its title, and the role that it needs.
export const menuGroups = () => [
  [
    "",
    [
      ["home", t("Overview")],
      ["guests", t("Guests"), "operator"],
      ["conversations", t("Conversations"), "operator"],
      ["ask", t("Ask the graph"), "operator"],
    ],
  ],
  [
    t("Review"),
    [
      ["duplicates", t("Duplicates")],
      ["found", t("Found facts")],
      ["messages", t("Messages"), "operator"],
      ["lessons", t("Lessons"), "operator"],
      ["spot", t("Spot checks")],
    ],
  ],
  [
    t("Graph"),
    [
      ["things", t("Things")],
      ["quality", t("Quality")],
      ["problems", t("Problems")],
      ["gaps", t("Gaps")],
      ["sparql", t("SPARQL")],
    ],
  ],
  [
    t("Pipeline"),
    [
      ["sources", t("Sources")],
      ["runs", t("Runs")],
      ["releases", t("Releases")],
    ],
  ],
  [
    t("Administration"),
    [
      ["decisions", t("Decisions")],
      ["audit", t("Audit trail"), "operator"],
      ["people", t("People"), "operator"],
    ],
  ],
];
const COUNTED = {
  guests: "handovers",
  duplicates: "duplicates",
  found: "found",
  messages: "messages",
  lessons: "open_lessons",
  spot: "spot_checks",
};
const RECOUNT_MILLISECONDS = { busy: 2000, idle: 30000 };

const [links, status] = [new Map(), div("actions")];
let timer;

export function frame() {
  const search = input("q", { type: "search", placeholder: t("Find a thing"), ariaLabel: t("Find a thing") });
  const onsubmit = (event) => {
    event.preventDefault();
    go("things", { q: search.value });
    search.value = "";
  };
  bindKeys({ "/": [t("Find a thing"), () => search.focus()], "?": [t("Show this list"), showKeys] }, "frame");
  const toggle = el(
    "button",
    {
      id: "toggle",
      className: "button plain",
      ariaLabel: t("Menu"),
      onclick: () => openMenu(toggle.ariaExpanded !== "true"),
    },
    icon("menu"),
  );
  const top = el(
    "header",
    { className: "top" },
    toggle,
    el("form", { role: "search", onsubmit }, icon("search"), search),
    status,
  );
  const skip = button("skip button", () => document.querySelector("h1").focus(), t("Skip to the content"));
  return div("frame", skip, top, menu(), el("main", { id: "main", onclick: () => openMenu(false) }));
}

function menu() {
  const entry = ([name, title]) => {
    links.set(name, el("a", { href: address(name), onclick: () => openMenu(false) }, icon(name), title, span("count")));
    return links.get(name);
  };
  const groups = menuGroups().map(([title, entries]) =>
    div("group", title && small(title), entries.filter(([, , role]) => !role || can(role)).map(entry)),
  );
  const brand = el(
    "a",
    { className: "brand", href: "./", title: t("Open the guests' chat") },
    el("img", { src: "static/icon.svg", alt: "" }),
    session.destination,
  );
  const signOut = () => api("DELETE", "session").then(() => location.reload());
  const tools = [
    button("", changePassword, t("Password")),
    button("", showKeys, t("Keys")),
    button("", signOut, t("Sign out")),
  ];
  return el(
    "nav",
    { id: "menu", ariaLabel: t("Console") },
    brand,
    groups,
    div("me", span("", session.name), div("", tools), languageSwitch()),
  );
}

function openMenu(isOpen) {
  byId("toggle").ariaExpanded = String(isOpen);
  byId("menu").classList.toggle("open", isOpen);
}

function changePassword() {
  const old = field(
    t("Current password"),
    input("old", { type: "password", required: true, autocomplete: "current-password" }),
  );
  formDialog(t("Change your password"), [old, newPassword("new", t("New password"))], t("Change"), async (data) => {
    await api("PUT", "password", Object.fromEntries(data));
    Object.assign(session, await get("session"));
    toast(t("Your password is changed, and your other sessions have ended."));
  });
}

export function markCurrent(name) {
  for (const [own, node] of links) node.ariaCurrent = own === name ? "page" : null;
}

export async function countAgain() {
  const [overview, jobs] = await Promise.all([get("overview"), get("jobs", { limit: 12 })]).catch(() => []);
  const job = jobs?.findLast(isOpen);
  clearTimeout(timer);
  timer = setTimeout(countAgain, RECOUNT_MILLISECONDS[job ? "busy" : "idle"]);
  if (!overview) return;
  for (const [name, key] of Object.entries(COUNTED))
    links.get(name)?.lastChild.replaceChildren(overview[key] ? number(overview[key]) : "");
  const ended = jobs.find((known) => status.dataset.state === `job ${known.id}` && !isOpen(known));
  if (ended && !document.querySelector("dialog")) announce(ended);
  const state = job ? `job ${job.id}` : `changes ${overview.unpublished}`;
  if (status.dataset.state !== state) status.replaceChildren(...statusOf(job, overview.unpublished));
  status.dataset.state = state;
}

function announce(ended) {
  const job = jobTitle(ended);
  if (ended.state === "done") toast(t("{job}: done.", { job }));
  else toast(t("{job}: not completed. See Runs for the reason.", { job }), "bad");
}

function statusOf(job, unpublished) {
  if (job) return [button("button running", () => follow(job), icon("running"), jobTitle(job))];
  if (!unpublished) return [span("muted calm", icon("done"), t("All published"))];
  const waiting = span(
    "muted",
    unpublished === 1 ? t("1 change waiting") : t("{count} changes waiting", { count: number(unpublished) }),
  );
  return can("curator") ? [waiting, action("primary", () => startJob("publish"), t("Publish"))] : [waiting];
}
