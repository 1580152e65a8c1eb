// A queue that is worked through by keyboard or by touch: the list on one side, the evidence on the other.

import { can } from "./api.js";
import { bindKeys } from "./keys.js";
import { action, button, div, el, kbd, recount, redraw, small, span, toast } from "./ui.js";
import { t } from "./words.js";

/**
 * `title` and `hint` describe an item in the list, and `detail` draws it. Each verdict is {key, label, tone, decide}.
 * `decide` returns a function that takes the verdict back, or {rest}: what is left of the item, if anything.
 * With `more`, the server has a further batch.
 */
export function deck({ items, title, hint, detail, verdicts, finished, more = false, role = "curator", keys = {} }) {
  const [list, shown, decided] = [el("ol", { className: "queue", ariaLabel: t("Queue") }), div("stack"), []];
  const [said, open] = [el("p", { className: "unseen", role: "status" }), [...items]];
  let [at, isBusy] = [0, false];

  function show(position) {
    at = Math.max(0, Math.min(position, open.length - 1));
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(...open.map(entry));
    choices.hidden = !open.length || !can(role);
    back.hidden = !decided.length;
    root.classList.toggle("finished", !open.length);
    shown.replaceChildren(open.length ? detail(open[at]) : finished);
    if (!open.length) return more && redraw();
    said.textContent = t("{position} of {total}: {title}", {
      position: at + 1,
      total: open.length,
      title: title(open[at]),
    });
    const current = list.children[at];
    list.scrollTo(current.offsetLeft - 60, current.offsetTop - 120);
    if (shown.getBoundingClientRect().top < 0) root.scrollIntoView();
    if (hadFocus) current.firstChild.focus({ preventScroll: true });
  }

  function entry(item, position) {
    const node = button("", () => show(position), span("", title(item)), small(hint(item)));
    return el(
      "li",
      {},
      Object.assign(node, { ariaCurrent: String(position === at), tabIndex: position === at ? 0 : -1 }),
    );
  }

  // A key that comes while a verdict is on its way is dropped: it would judge an item that nobody has seen.
  async function inTurn(work) {
    if (isBusy) return;
    isBusy = true;
    await Promise.resolve(work()).catch((error) => toast(error.message, "bad"));
    isBusy = false;
  }

  const judge = (verdict) =>
    inTurn(async () => {
      const item = open[at];
      if (!item || !can(role)) return;
      const outcome = await verdict.decide(item);
      const position = open.indexOf(item);
      open.splice(position, 1, ...(outcome.rest ? [outcome.rest] : []));
      if (typeof outcome === "function") decided.push({ item, undo: outcome, position });
      toast(`${verdict.label}: ${title(item)}`);
      show(position);
      recount();
    });

  const takeBack = () =>
    inTurn(async () => {
      if (!decided.length) return;
      await decided.at(-1).undo();
      const { item, position } = decided.pop();
      open.splice(position, 0, item);
      toast(t("Taken back: {title}", { title: title(item) }));
      show(position);
      recount();
    });

  const keyed = (tone, key, label, work) =>
    Object.assign(action(tone, work, label, kbd(key)), { ariaKeyShortcuts: key });
  const skip = () => show((at + 1) % open.length);
  const buttons = verdicts.map((verdict) =>
    keyed(verdict.tone ?? "", verdict.key, verdict.label, () => judge(verdict)),
  );
  const [choices, back] = [
    span("actions", buttons, keyed("plain", "j", t("Skip"), skip)),
    keyed("plain", "u", t("Undo"), takeBack),
  ];
  const root = div("deck", list, el("section", { className: "card" }, said, shown, div("verdicts", choices, back)));
  bindKeys({
    ...Object.fromEntries(verdicts.map((verdict) => [verdict.key, [verdict.label, () => judge(verdict)]])),
    ...keys,
    j: [t("Next"), () => inTurn(() => show(at + 1))],
    k: [t("Previous"), () => inTurn(() => show(at - 1))],
    u: [t("Undo the last verdict"), takeBack],
  });
  show(0);
  return root;
}
