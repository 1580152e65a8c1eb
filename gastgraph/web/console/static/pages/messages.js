import { get, post } from "../api.js";
import { deck } from "../deck.js";
import { number, words } from "../format.js";
import { field, form, input, select } from "../forms.js";
import { startJob } from "../jobs.js";
import { teachDialog } from "../teaching.js";
import { action, badge, div, el, empty, kbd, link, page, redraw, small } from "../ui.js";
import { t } from "../words.js";

const said = (count) => (count === 1 ? t("Said once") : t("Said {count} times", { count: number(count) }));
const reasonTitle = (reason) =>
  ({ declined: t("Declined"), "not understood": t("Not understood"), unsure: t("The bot was unsure") })[reason];

const sortTitle = (intent) =>
  ({
    search: t("A search"),
    count: t("How many there are"),
    ask: t("A question about one place"),
    compare: t("A comparison"),
    more: t("More results"),
    book: t("Booking"),
    weather: t("The weather"),
    departures: t("Departures"),
    affirm: t("Yes"),
    deny: t("No"),
    greet: t("A greeting"),
    thanks: t("Thanks"),
    goodbye: t("A goodbye"),
    help: t("What the bot can do"),
    human: t("Asking for a person"),
    restart: t("Starting again"),
    off_topic: t("Nothing to do with us"),
  })[intent] ?? words(intent);

export async function render() {
  const { clusters, intents } = await get("inbox");
  let rows = [];
  const teach = ({ text, language }) => teachDialog({ said: text, language });

  function ticked() {
    const chosen = rows.filter((row) => row.box.checked).map((row) => row.message);
    if (!chosen.length) throw new Error(t("Tick at least one message."));
    return chosen.map((message) => message.id);
  }

  /** Only this needs a training, since it changes what the bot has learned. */
  function sorting() {
    const options = [["", t("Choose …")], ...intents.map((name) => [name, sortTitle(name)])];
    const sort = Object.assign(select("intent", options), { required: true });
    const submit = async () => {
      await post("inbox/label", { ids: ticked(), intent: sort.value });
      await startJob("train");
      redraw();
    };
    const hint = t("The ticked messages are kept for good, so leave out those with personal details.");
    const fields = [field(t("They are"), sort, hint)];
    const summary = el("summary", {}, t("Small talk, or another sort of message?"));
    return el("details", {}, summary, form(submit, fields, t("Save and retrain")));
  }

  function detail(cluster) {
    rows = cluster.map((message) => ({
      message,
      box: input("", { type: "checkbox", checked: true, ariaLabel: t("Include “{text}”", message) }),
    }));
    const line = ({ message, box }, at) =>
      el(
        "li",
        {},
        box,
        div("grow", el("p", { dir: "auto", lang: message.language }, message.text), small(said(message.times))),
        badge(reasonTitle(message.reason), "warm"),
        action(at ? "" : "primary", () => teach(message), t("Teach this"), !at && kbd("y")),
      );
    const list = el("ul", { className: "rows listed" }, rows.map(line));
    return div("stack", el("h2", {}, t("What did they mean?")), list, sorting());
  }

  async function dismiss() {
    await post("inbox/dismiss", { ids: ticked() });
    // Those that were left out come back as a group of their own.
    const rest = rows.filter((row) => !row.box.checked).map((row) => row.message);
    return { rest: rest.length ? rest : undefined };
  }

  return page(
    t("Messages"),
    t("What the bot did not understand, grouped by meaning. A message stays until its lesson is confirmed."),
    link("lessons", {}, t("All lessons")),
    deck({
      items: clusters,
      role: "operator",
      title: (cluster) => cluster[0].text,
      hint: (cluster) => said(cluster.reduce((sum, message) => sum + message.times, 0)),
      detail,
      verdicts: [{ key: "n", label: t("Dismiss"), decide: dismiss }],
      keys: { y: [t("Teach this"), () => document.querySelector(".listed .primary")?.click()] },
      finished: empty(t("No message waits"), t("Any other reply can be taught from its conversation.")),
    }),
  );
}
