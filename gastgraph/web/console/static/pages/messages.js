import { get, post } from "../api.js";
import { deck } from "../deck.js";
import { count, percent, times, words } from "../format.js";
import { field, input, select } from "../forms.js";
import { startJob } from "../jobs.js";
import { action, badge, button, div, el, empty, kbd, page, small } from "../ui.js";

const GUESSES = 3;

export async function render() {
  const { clusters, intents } = await get("inbox");
  let shown;
  const total = (cluster) => cluster.reduce((sum, message) => sum + message.times, 0);

  function detail(cluster) {
    const intent = select("intent", [["", "Choose …"], ...intents.map((name) => [name, words(name)])]);
    const guesses = div("actions");
    const rows = cluster.map((message) => ({
      message,
      chosen: input("", { type: "checkbox", checked: true, ariaLabel: `Include “${message.text}”` }),
      wording: input("", { value: message.text, lang: message.language, ariaLabel: "Wording to learn" }),
    }));
    shown = { intent, rows, guesses };
    const guess = ({ name, confidence }, at) =>
      button("button", () => (intent.value = name), `${words(name)} ${percent(confidence)}`, kbd(String(at + 1)));
    get(`inbox/${cluster[0].id}`).then(
      ({ intent_ranking: ranking }) => guesses.append(...ranking.slice(0, GUESSES).map(guess)),
      () => {},
    );
    const line = ({ message, chosen, wording }) => {
      const taken = `Said ${times(message.times)} · taken for “${words(message.intent).toLowerCase()}” with ${percent(message.confidence)}`;
      return el("li", {}, chosen, div("grow", wording, small(taken)), badge(message.reason, "warm"));
    };
    return div(
      "stack",
      el("h2", {}, "What did they mean?"),
      el("ul", { className: "rows" }, rows.map(line)),
      small("What you teach is kept for good: edit names and personal details out first."),
      div("inline", field("Intent", intent), guesses),
    );
  }

  function chosen() {
    const rows = shown.rows.filter((row) => row.chosen.checked);
    if (!rows.length) throw new Error("Tick at least one message.");
    // Those that were left out come back as a group of their own.
    const rest = shown.rows.filter((row) => !row.chosen.checked).map((row) => row.message);
    return { rows, ids: rows.map((row) => row.message.id), rest: rest.length ? rest : undefined };
  }

  async function teach() {
    const { rows, ids, rest } = chosen();
    if (!shown.intent.value) throw new Error("Choose an intent first: press 1, 2, 3 or i.");
    const reworded = rows
      .filter((row) => row.wording.value !== row.message.text)
      .map((row) => [row.message.id, row.wording.value]);
    await post("inbox/label", { ids, intent: shown.intent.value, wording: Object.fromEntries(reworded) });
    return { rest };
  }

  async function dismiss() {
    const { ids, rest } = chosen();
    await post("inbox/dismiss", { ids });
    return { rest };
  }

  const picks = Array.from({ length: GUESSES }, (_, at) => [
    at + 1,
    [`Choose guess ${at + 1}`, () => shown?.guesses.children[at]?.click()],
  ]);
  return page(
    "Messages",
    "What guests wrote and the bot did not understand, grouped by meaning.",
    action("", () => startJob("train"), "Retrain now"),
    deck({
      items: clusters,
      role: "operator",
      title: (cluster) => cluster[0].text,
      hint: (cluster) => `${count(cluster.length, "wording")} · said ${times(total(cluster))}`,
      detail,
      verdicts: [
        { key: "y", label: "Teach", tone: "primary", decide: teach },
        { key: "n", label: "Dismiss", decide: dismiss },
      ],
      keys: {
        ...Object.fromEntries(picks),
        i: ["Choose another intent, then leave it with Esc", () => shown?.intent.focus()],
      },
      finished: empty("No message waits", "The bot learns what you taught it when it is retrained."),
    }),
  );
}
