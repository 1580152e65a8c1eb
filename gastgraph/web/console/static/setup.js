// The console of a new destination: its first account, then its first file.

import { get, post, query, session } from "./api.js";
import { signIn, welcome } from "./entrance.js";
import { form } from "./forms.js";
import { fileField, importScreen, uploadOf } from "./importing/screen.js";
import { pause } from "./jobs.js";
import { languageSwitch } from "./language.js";
import { address, byId, card, el, go, page } from "./ui.js";
import { t } from "./words.js";

const show = (intro, content) =>
  byId("root").replaceChildren(
    el("main", { className: "setup" }, page(t("Set up your destination"), intro, languageSwitch(), content)),
  );

async function published([id]) {
  while (!(await get("session").catch(() => null))) await pause(); // only the whole console answers this
  history.replaceState(null, "", address("source", { id }));
  location.reload();
}

async function start() {
  const [, name, rest] = location.hash.match(/^#\/([a-z]*)\??(.*)/) ?? [];
  const values = Object.fromEntries(new URLSearchParams(rest));
  const setup = name !== "welcome" && (await get("setup").catch(() => null));
  addEventListener("hashchange", () => location.reload());
  if (!setup) {
    byId("root").append(name === "welcome" ? await welcome(values) : signIn());
    return document.querySelector("input")?.focus();
  }
  Object.assign(session, { name: setup.name, roles: setup.roles, csrf: setup.csrf });
  const upload = values.upload && (await get(`uploads/${encodeURIComponent(values.upload)}`).catch(() => null));
  if (upload) {
    const screen = importScreen(values.upload, upload, { published, discarded: () => go("sources"), regions: setup });
    return show(t("Check how {file} is read, then publish it.", { file: upload.name }), screen);
  }
  async function send(data) {
    const file = data.get("file");
    go("sources", { upload: uploadOf(await post(`uploads${query({ name: file.name, preview: true })}`, file)) });
  }
  show(
    t("Start with one file, such as your list of places to stay. You can add the others afterwards."),
    card("", form(send, [fileField(setup)], t("Upload"))),
  );
}

start();
