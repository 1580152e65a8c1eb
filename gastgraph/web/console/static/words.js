// The console's sentences. Each is written in English where it is used, whole, with {names} for what varies.
// shapes/languages/CODE/console.yml has them in other languages. No module that imports this runs before they are here.

const CHOICE = "gastgraph-console-language";
const UNTRANSLATED = { language: "en", offered: ["en"], names: {}, server: {}, pages: {} };

function chosen() {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    return null; // the browser allows no storage
  }
}

const wanted = [chosen(), ...navigator.languages].filter(Boolean);
export const catalogue = await fetch(`console/words?${new URLSearchParams({ wanted })}`)
  .then((reply) => (reply.ok ? reply.json() : UNTRANSLATED))
  .catch(() => UNTRANSLATED);
export const { language } = catalogue;
document.documentElement.lang = language;

/** For dates and numbers. The browser's region counts, so Austria gets its "Jänner". */
export const locale =
  language === "en" ? "en-GB" : (navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language);

export function chooseLanguage(code) {
  localStorage.setItem(CHOICE, code);
  location.reload();
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const fill = (template, values) => template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
export const t = (sentence, values = {}) => fill(catalogue.pages[sentence] ?? sentence, values);
