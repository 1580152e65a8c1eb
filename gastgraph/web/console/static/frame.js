// What surrounds every page: the menu with its counts, the search, and what waits to be published.

import { api, can, get, session } from "./api.js";
import { newPassword } from "./entrance.js";
import { count, number } from "./format.js";
import { field, formDialog, input } from "./forms.js";
import { follow, isOpen, jobTitle, startJob } from "./jobs.js";
import { bindKeys, showKeys } from "./keys.js";
import { action, address, button, byId, div, el, go, icon, small, span, toast } from "./ui.js";

// Each entry is a page, its title, and the role that it needs.
export const MENU = {
  "": [
    ["home", "Overview"],
    ["guests", "Guests", "operator"],
    ["ask", "Ask the graph", "operator"],
  ],
  Review: [
    ["duplicates", "Duplicates"],
    ["found", "Found facts"],
    ["messages", "Messages", "operator"],
    ["spot", "Spot checks"],
  ],
  Graph: [
    ["things", "Things"],
    ["quality", "Quality"],
    ["problems", "Problems"],
    ["gaps", "Gaps"],
    ["sparql", "SPARQL"],
  ],
  Pipeline: [
    ["sources", "Sources"],
    ["runs", "Runs"],
    ["releases", "Releases"],
  ],
  Records: [
    ["decisions", "Decisions"],
    ["audit", "Audit trail", "operator"],
    ["people", "People", "operator"],
  ],
};
const COUNTED = {
  guests: "handovers",
  duplicates: "duplicates",
  found: "found",
  messages: "messages",
  spot: "spot_checks",
};
const RECOUNT_MILLISECONDS = { busy: 2000, idle: 30000 };

const [links, status] = [new Map(), div("actions")];
let timer;

export function frame() {
  const search = input("q", { type: "search", placeholder: "Find a thing", ariaLabel: "Find a thing" });
  const onsubmit = (event) => {
    event.preventDefault();
    go("things", { q: search.value });
    search.value = "";
  };
  bindKeys({ "/": ["Find a thing", () => search.focus()], "?": ["Show this list", showKeys] }, "frame");
  const toggle = el(
    "button",
    {
      id: "toggle",
      className: "button plain",
      ariaLabel: "Menu",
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
  const skip = button("skip button", () => document.querySelector("h1").focus(), "Skip to the content");
  return div("frame", skip, top, menu(), el("main", { id: "main", onclick: () => openMenu(false) }));
}

function menu() {
  const entry = ([name, title]) => {
    links.set(name, el("a", { href: address(name), onclick: () => openMenu(false) }, icon(name), title, span("count")));
    return links.get(name);
  };
  const groups = Object.entries(MENU).map(([title, entries]) =>
    div("group", title && small(title), entries.filter(([, , role]) => !role || can(role)).map(entry)),
  );
  const brand = el(
    "a",
    { className: "brand", href: "./", title: "Open the guests' chat" },
    el("img", { src: "static/icon.svg", alt: "" }),
    session.destination,
  );
  const signOut = () => api("DELETE", "session").then(() => location.reload());
  const tools = [button("", changePassword, "Password"), button("", showKeys, "Keys"), button("", signOut, "Sign out")];
  return el(
    "nav",
    { id: "menu", ariaLabel: "Console" },
    brand,
    groups,
    div("me", span("", session.name), div("", tools)),
  );
}

function openMenu(isOpen) {
  byId("toggle").ariaExpanded = String(isOpen);
  byId("menu").classList.toggle("open", isOpen);
}

function changePassword() {
  const old = field(
    "Current password",
    input("old", { type: "password", required: true, autocomplete: "current-password" }),
  );
  formDialog("Change your password", [old, newPassword("new", "New password")], "Change", async (data) => {
    await api("PUT", "password", Object.fromEntries(data));
    Object.assign(session, await get("session"));
    toast("Your password is changed, and your other sessions have ended.");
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
  if (ended && !document.querySelector("dialog"))
    toast(`${jobTitle(ended)}: ${ended.state}. See Runs for its report.`, ended.state === "failed" ? "bad" : "");
  const state = job ? `job ${job.id}` : `changes ${overview.unpublished}`;
  if (status.dataset.state !== state) status.replaceChildren(...statusOf(job, overview.unpublished));
  status.dataset.state = state;
}

function statusOf(job, unpublished) {
  if (job) return [button("button running", () => follow(job), icon("running"), jobTitle(job))];
  if (!unpublished) return [span("muted calm", icon("done"), "All published")];
  const waiting = span("muted", `${count(unpublished, "change")} waiting`);
  return can("curator") ? [waiting, action("primary", () => startJob("publish"), "Publish")] : [waiting];
}
