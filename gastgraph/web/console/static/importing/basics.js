// A new destination's name, languages and region, as guessed from its first file.

import { check, field, input, select } from "../forms.js";
import { card, div, el, muted } from "../ui.js";
import { t } from "../words.js";

function named(type, codes) {
  const names = new Intl.DisplayNames([document.documentElement.lang], { type });
  return [...new Set(codes)].map((code) => [code, names.of(code)]).sort((one, other) => one[1].localeCompare(other[1]));
}

/** It writes into `basics`, and calls `changed` each time. */
export function basicsCard(basics, { languages, zones }, changed) {
  const bound = (key, control) => {
    control.oninput = () => {
      basics[key] = control.value.trim() || null;
      changed();
    };
    return control;
  };
  const speaks = ([code, name]) =>
    check("", name, {
      checked: basics.languages.includes(code),
      onchange: ({ target }) => {
        basics.languages = [...basics.languages.filter((other) => other !== code), ...(target.checked ? [code] : [])];
        changed();
      },
    });
  const zoneNames = [...new Set([basics.timezone, ...Object.keys(zones)])].sort();
  const zone = select(
    "",
    zoneNames.map((name) => [name, name.replaceAll("_", " ")]),
    basics.timezone,
  );
  const countries = [["", t("Not stated")], ...named("region", Object.values(zones))];
  const country = bound("country", select("", countries, basics.country ?? ""));
  country.onchange = () => {
    if (zones[zone.value] === country.value || !country.value) return;
    basics.timezone = zone.value = Object.keys(zones).find((name) => zones[name] === country.value);
  };
  const currencies = named("currency", [basics.currency, ...Intl.supportedValuesOf("currency")]);
  return card(
    t("Your destination"),
    muted(t("This is guessed from the file. Please check it.")),
    div(
      "fields",
      field(t("Its name"), bound("name", input("", { value: basics.name, maxLength: 200 }))),
      field(t("Country"), country, t("For public holidays and phone numbers.")),
      field(t("Time zone"), bound("timezone", zone)),
      field(t("Currency"), bound("currency", select("", currencies, basics.currency))),
      field(
        t("Whom guests can ask"),
        bound("contact", input("", { value: basics.contact ?? "", maxLength: 200 })),
        t("Optional. The office's name and phone number."),
      ),
      el("fieldset", {}, el("legend", {}, t("Languages")), div("actions", named("language", languages).map(speaks))),
    ),
  );
}

export function requireBasics({ name, languages }) {
  if (!name) throw new Error(t("Give the destination a name."));
  if (!languages.length) throw new Error(t("Choose one language at least."));
}
