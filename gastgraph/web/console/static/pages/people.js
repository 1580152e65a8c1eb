import { api, can, get, post, session } from "../api.js";
import { check, dialog, field, formDialog, input } from "../forms.js";
import { action, badge, button, card, div, muted, page, redraw, small, span, table } from "../ui.js";
import { t } from "../words.js";

const roleWords = () => ({
  curator: [t("Curator"), t("changes what guests are told: sources, corrections, reviews and releases")],
  operator: [t("Operator"), t("sees guests' messages, the audit trail and the accounts")],
});

const roleBoxes = (held) =>
  div(
    "",
    Object.entries(roleWords())
      .filter(([role]) => can(role) || held.includes(role))
      .map(([role, [title, text]]) =>
        check("roles", span("", title, small(text)), { value: role, checked: held.includes(role) }),
      ),
  );

function rolesIn(data) {
  if (!data.has("roles")) throw new Error(t("Tick at least one role."));
  return data.getAll("roles");
}

function showLink({ link }) {
  const name = new URLSearchParams(link.split("?")[1]).get("name");
  const address = input("link", {
    value: new URL(`.${link}`, location.href).href,
    readOnly: true,
    onfocus: () => address.select(),
  });
  dialog(t("The link for {name}", { name }), (close) => [
    muted(t("They will sign in as “{name}”.", { name })),
    field(
      t("Copy it, and pass it on in private"),
      address,
      t("It lets them choose a password. It works once, within two days."),
    ),
    div("actions", button("button primary", close, t("Done"))),
  ]);
  redraw();
}

function invite() {
  formDialog(
    t("Invite someone"),
    [field(t("Name"), input("name", { required: true })), roleBoxes(["curator"].filter(can))],
    t("Make a link"),
    async (data) => showLink(await post("accounts", { name: data.get("name"), roles: rolesIn(data) })),
  );
}

export async function render() {
  const row = ({ name, roles, has_password: hasPassword }) => {
    const path = `accounts/${encodeURIComponent(name)}`;
    const edit = () =>
      formDialog(t("Roles of {name}", { name }), [roleBoxes(roles)], t("Save"), (data) =>
        api("PUT", `${path}/roles`, { roles: rolesIn(data) }).then(redraw),
      );
    const remove = () =>
      formDialog(
        t("Remove {name}?", { name }),
        [muted(t("Their sessions end. Their decisions and audit entries stay."))],
        t("Remove"),
        () => api("DELETE", path).then(redraw),
      );
    const tools = [
      action("plain", edit, t("Roles")),
      roles.every(can) && action("plain", async () => showLink(await post(`${path}/link`)), t("Password link")),
      name !== session.name && action("plain danger", remove, t("Remove")),
    ];
    return [
      div("", name, !hasPassword && small(t("Has no password yet"))),
      div(
        "actions",
        roles.map((role) => badge(roleWords()[role][0])),
      ),
      div("actions", tools),
    ];
  };
  return page(
    t("People"),
    t("Who can sign in."),
    action("primary", invite, t("Invite someone")),
    card("", table([t("Name"), t("Roles"), ""], (await get("accounts")).map(row))),
  );
}
