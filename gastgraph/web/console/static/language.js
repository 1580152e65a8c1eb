// The switch between the console's languages. Each is named in its own words.

import { el } from "./ui.js";
import { capitalised, catalogue, chooseLanguage, language, t } from "./words.js";

export function languageSwitch() {
  const option = (code) => {
    const name = capitalised(new Intl.DisplayNames(code, { type: "language" }).of(code));
    return el("option", { value: code, lang: code, selected: code === language }, name);
  };
  const onchange = ({ target }) => chooseLanguage(target.value);
  return el("select", { className: "speaks", ariaLabel: t("Console in"), onchange }, catalogue.offered.map(option));
}
