// Sends a curator's decision, and has it published.

import { get, session } from "./api.js";
import { follow, isOpen } from "./jobs.js";
import { refusalWords } from "./reasons.js";
import { recount, redraw, toast } from "./ui.js";
import { t } from "./words.js";

const POLL_MILLISECONDS = 500;
let followed = null;

/** Like `api`, but a refusal with a code is worded here. */
export async function request(method, path, body) {
  const headers = { "Content-Type": "application/json", "X-CSRF-Token": session.csrf ?? "" };
  const reply = await fetch(`console/api/${path}`, { method, headers, body: JSON.stringify(body) }).catch(() => null);
  if (!reply) throw new Error(t("The server does not answer. Check the connection, and try again."));
  if (reply.ok) return reply.status === 204 ? null : reply.json();
  if (reply.status === 401) location.reload();
  const { message, details = {} } = await reply.json().catch(() => ({}));
  const asSent = message && message[0].toUpperCase() + message.slice(1);
  throw new Error(refusalWords(details) ?? asSent ?? t("The server could not do this. Try again."));
}

/** For whatever changes what guests are told. */
export async function decide(path, body, method = "POST") {
  const outcome = await request(method, path, body);
  toast(t("Saved. Guests will see it in a moment."));
  await request("POST", "edits/publish").then(
    (job) => void watch(job),
    () => toast(t("Saved, but publishing could not start. Press Publish at the top."), "bad"),
  );
  return outcome;
}

/** Only the latest job is watched, as it takes along all that came before. */
async function watch(job) {
  if (followed === job.id) return;
  followed = job.id;
  recount();
  while (isOpen(job)) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    if (followed !== job.id) return;
    job = await get(`jobs/${job.id}`).catch(() => job);
  }
  if (job.state === "done") toast(t("Published. Guests see your change now."));
  else if (job.state === "failed" && !document.querySelector("dialog")) follow(job);
  else toast(t("Your change is saved, but guests do not see it yet. Press Publish at the top."), "bad");
  // A page with a queue or a form in it must not be drawn again under someone's hands.
  (document.querySelector(".follows-publishing") ? redraw : recount)();
}

/** Marks a page that may be drawn again when a change is published. */
export function followsPublishing(page) {
  page.classList.add("follows-publishing");
  return page;
}
