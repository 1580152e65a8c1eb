// What a stranger sees: the sign-in, or the form of a one-time link.

import { post } from "./api.js";
import { field, form, input } from "./forms.js";
import { languageSwitch } from "./language.js";
import { div, el, muted, notice } from "./ui.js";
import { t } from "./words.js";

export const newPassword = (name, label) =>
  field(
    label,
    input(name, { type: "password", required: true, minLength: 10, autocomplete: "new-password" }),
    t("At least 10 characters."),
  );

const nameField = (properties = {}, hint = "") =>
  field(
    t("Name"),
    input("name", { required: true, autocomplete: "username", autocapitalize: "none", ...properties }),
    hint,
  );

const entrance = (title, ...children) =>
  el(
    "main",
    { className: "entrance" },
    div("card", el("img", { src: "static/icon.svg", alt: "" }), el("h1", {}, title), ...children, languageSwitch()),
  );

export function signIn(problem) {
  const password = field(
    t("Password"),
    input("password", { type: "password", required: true, autocomplete: "current-password" }),
  );
  const submit = async (data) => {
    await post("session", Object.fromEntries(data));
    location.reload();
  };
  const help = muted(
    t("No account yet? An operator can invite you. The very first link is printed when the server starts."),
  );
  return entrance(
    t("Sign in to the console"),
    problem && notice("bad", problem),
    form(submit, [nameField(), password], t("Sign in")),
    help,
  );
}

export async function welcome({ for: purpose, code, name }) {
  const redeem = async (data = []) => {
    await post("welcome", { code, ...Object.fromEntries(data) });
    history.replaceState(null, "", "#/");
    location.reload();
  };
  if (purpose === "enter") {
    history.replaceState(null, "", "#/");
    return redeem().then(
      () => "",
      (error) => signIn(error.message),
    );
  }
  const isFirst = purpose === "first";
  const intro = isFirst ? t("Make the first account. It is both curator and operator.") : t("Choose your password.");
  const given = name && nameField({ value: name, readOnly: true }, t("You will sign in with this name."));
  return entrance(
    t("Welcome"),
    muted(intro),
    form(redeem, [isFirst ? nameField() : given, newPassword("password", t("Password"))], t("Continue")),
  );
}
