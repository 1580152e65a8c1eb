// What a stranger sees: the sign-in, or the form of a one-time link.

import { post } from "./api.js";
import { field, form, input } from "./forms.js";
import { div, el, muted, notice } from "./ui.js";

export const newPassword = (name, label) =>
  field(
    label,
    input(name, { type: "password", required: true, minLength: 10, autocomplete: "new-password" }),
    "At least 10 characters.",
  );

const nameField = () =>
  field("Name", input("name", { required: true, autocomplete: "username", autocapitalize: "none" }));

const entrance = (title, ...children) =>
  el(
    "main",
    { className: "entrance" },
    div("card", el("img", { src: "static/icon.svg", alt: "" }), el("h1", {}, title), ...children),
  );

export function signIn(problem) {
  const password = field(
    "Password",
    input("password", { type: "password", required: true, autocomplete: "current-password" }),
  );
  const submit = async (data) => {
    await post("session", Object.fromEntries(data));
    location.reload();
  };
  const help = muted(
    "No account yet? An operator can invite you. The very first link is printed when the server starts.",
  );
  return entrance(
    "Sign in to the console",
    problem && notice("bad", problem),
    form(submit, [nameField(), password], "Sign in"),
    help,
  );
}

export async function welcome({ for: purpose, code }) {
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
  const intro = isFirst ? "Make the first account. It is both curator and operator." : "Choose your password.";
  return entrance(
    "Welcome",
    muted(intro),
    form(redeem, [isFirst && nameField(), newPassword("password", "Password")], "Continue"),
  );
}
