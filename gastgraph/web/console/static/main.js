// Finds out who is there, and draws the page that the address names. A page is a module in pages/ with `render`.

import { get, session } from "./api.js";
import { signIn, welcome } from "./entrance.js";
import { countAgain, frame, markCurrent, menuGroups } from "./frame.js";
import { bindKeys } from "./keys.js";
import { byId, notice, page } from "./ui.js";
import { t } from "./words.js";

const PAGES = menuGroups()
  .flatMap(([, entries]) => entries)
  .map(([name]) => name);
const UNDER = { thing: "things", create: "things", source: "sources" };
let drawings = 0;

function place() {
  const [, name, values] = location.hash.match(/^#\/([a-z]*)\??(.*)/) ?? [];
  return [name, Object.fromEntries(new URLSearchParams(values))];
}

async function draw({ type }) {
  const [[asked, values], main, drawing] = [place(), byId("main"), ++drawings];
  if (asked === "welcome") return location.reload();
  const name = PAGES.includes(asked) || Object.hasOwn(UNDER, asked) ? asked : "home";
  markCurrent(UNDER[name] ?? name);
  bindKeys({});
  main.ariaBusy = "true";
  const content = await import(`./pages/${name}.js`)
    .then(({ render }) => render(values))
    .catch((error) => page(t("This page cannot be shown"), "", [], notice("bad", error.message)));
  if (drawing !== drawings) return;
  main.replaceChildren(content);
  main.ariaBusy = null;
  document.title = `${main.querySelector("h1").textContent} · ${session.destination}`;
  if (type !== "redraw") {
    scrollTo(0, 0);
    (main.querySelector("[autofocus]") ?? main.querySelector("h1")).focus({ preventScroll: true });
  }
  countAgain();
}

async function start() {
  const [[name, values], root] = [place(), byId("root")];
  const user = await get("session").catch(() => null);
  if (!user || name === "welcome") {
    root.append(name === "welcome" ? await welcome(values) : signIn());
    root.querySelector("input")?.focus();
    return addEventListener("hashchange", () => location.reload());
  }
  Object.assign(session, user);
  root.append(frame());
  addEventListener("hashchange", draw);
  addEventListener("redraw", draw);
  addEventListener("recount", countAgain);
  draw({});
}

start();
