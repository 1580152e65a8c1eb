// Why data was not let through, in plain words.

import { number, percent, sourceName, words } from "../format.js";
import { div, el, notice, small, strong } from "../ui.js";
import { t } from "../words.js";
import { nameOf } from "./meanings.js";
import "./styles.js";

const FAULTS_SHOWN = 8;

export const checkNames = () => ({
  syntax: t("Values can be read"),
  constructs: t("Values look as usual"),
  shapes: t("Things are complete and valid"),
  size: t("Nothing much is missing"),
  quality: t("The quality holds"),
  rollback: t("Nothing that was rolled back returns"),
  conversations: t("Test conversations are answered as before"),
});

const byGate = () => ({
  syntax: t("More values than before cannot be read."),
  constructs: t("More values than before look wrong."),
  shapes: t("More values than before are not valid."),
  size: t("Much of the earlier data is missing."),
  quality: t("The quality of the data has dropped."),
  rollback: t("This would bring back what was rolled back."),
  conversations: t("A test conversation is no longer answered as it was."),
});

function sentence({ gate, code, values = {} }) {
  const said = Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, typeof value === "number" ? number(value) : value]),
  );
  Object.assign(said, { what: nameOf(values.property ?? ""), share: percent(values.share ?? 0) });
  const sentences = {
    cut: () => t("The file seems cut off inside row {row}. Export it again.", said),
    empty: () => t("It holds nothing that can be read. Check that it is the right file, with the same columns."),
    shrunk: () => t("It holds less than half of what it held before. Check that it is the whole list."),
    renumbered: () => t("Its rows are numbered anew, so a correction to {name} would go to another thing.", said),
    fewer: () => t("It lists {found} things, where it listed {was}. Check that it is the whole list.", said),
    "fewer names": () => t("It has {found} different names, where it had {was}. Check the column of names.", said),
    "fewer values": () => t("“{what}” is filled in {found} times, where it was {was}. Check that column.", said),
    shift: () => t("“{what}” is typically {found}, where it was {was}. Check that column and its unit.", said),
    unreadable: () => t("{found} values cannot be read, where it was {was}. Check whether columns have moved.", said),
    odd: () => t("{found} values look wrong, such as “{example}”, where it was {was}.", said),
    "records left out": () => t("{found} of {among} things lack something that they need, such as a name.", said),
    "values left out": () => t("{found} of {among} values of “{what}” are not valid, where it was {was}.", said),
    limit: () => t("{found} of {among} values are faulty, and at most {share} may be.", said),
    score: () => t("Its score for “{name}” falls from {was} to {found}.", { ...said, name: words(values.dimension) }),
    "low score": () => t("The quality score would be {found}, and has to be {least} at least.", said),
    repeats: () => t("It repeats most of the changes that were rolled back."),
    conversation: () =>
      said.hidden
        ? t("The test conversation “{test}” names {hidden}, which has been hidden. Show it again, or publish anyway.", said)
        : t("The test conversation “{test}” no longer goes as written. To “{guest}”, the answer is now: “{reply}”", said),
  };
  return sentences[code]?.() ?? byGate()[gate];
}

export const faultList = (faults) =>
  el(
    "ul",
    { className: "listed" },
    faults
      .slice(0, FAULTS_SHOWN)
      .map((fault) => el("li", {}, sentence(fault), fault.source && small(t("Source: {id}", { id: sourceName(fault.source) })))),
  );

export const gatesOf = (faults) => [...new Set(faults.map(({ gate }) => gate))];

export const refusal = (title, faults, ...buttons) =>
  notice("bad refusal", strong(title), faultList(faults), div("actions", ...buttons));
