import { renderFigure } from "../../../static/figure.js";
import { get, post } from "../api.js";
import { input } from "../forms.js";
import { button, card, div, el, muted, notice, page, small } from "../ui.js";
import { t } from "../words.js";

const talk = el("div", { className: "talk", role: "log" }); // it stays while the tab is open

const chips = (choices) =>
  div(
    "actions",
    choices.map(({ title, payload }) => button("button", () => ask(payload, title), title)),
  );

async function ask(question, title = question) {
  const [asked, waiting] = [div("asked", title), muted(t("Looking it up …"))];
  talk.append(asked, waiting);
  waiting.scrollIntoView({ block: "center" });
  try {
    const { text, buttons, answer } = await post("questions", { question });
    const figure = renderFigure(answer);
    const said = el("p", { className: "said", lang: answer.language ?? "" }, figure ? answer.lead : text);
    const sources = answer.sources?.length && small(t("Sources: {names}", { names: answer.sources.join(", ") }));
    waiting.replaceWith(card("", said, figure, sources, chips(buttons)));
  } catch (error) {
    waiting.replaceWith(notice("bad", error.message));
  }
  asked.scrollIntoView();
}

export async function render() {
  const examples = (await get("questions/examples")).map((text) => ({ title: text, payload: text }));
  const question = input("question", {
    required: true,
    autofocus: true,
    ariaLabel: t("Your question"),
    placeholder: t("Ask about the graph or its guests"),
  });
  const onsubmit = (event) => {
    event.preventDefault();
    ask(question.value);
    question.value = "";
  };
  return page(
    t("Ask the graph"),
    t("Figures, changes and what guests asked, as a table or chart. These talks are kept apart from guests'."),
    [],
    chips(examples),
    talk,
    el("form", { className: "asking", onsubmit }, question, el("button", { className: "button primary" }, t("Ask"))),
  );
}
