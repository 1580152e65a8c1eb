// Sends a curator's decision, and has it published.

import { api, get } from "./api.js";
import { follow, isOpen } from "./jobs.js";
import { recount, redraw, toast } from "./ui.js";
import { t } from "./words.js";

const POLL_MILLISECONDS = 500;
let followed = null;

/** For whatever changes what guests are told. */
export async function decide(path, body, method = "POST") {
  const outcome = await api(method, path, body);
  toast(t("Saved. Guests will see it in a moment."));
  await api("POST", "edits/publish").then(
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
  else if (["failed", "refused"].includes(job.state) && !document.querySelector("dialog")) follow(job);
  else toast(t("Your change is saved, but guests do not see it yet. Press Publish at the top."), "bad");
  // A page with a queue or a form in it must not be drawn again under someone's hands.
  (document.querySelector(".follows-publishing") ? redraw : recount)();
}

/** Marks a page that may be drawn again when a change is published. */
export function followsPublishing(page) {
  page.classList.add("follows-publishing");
  return page;
}
