import { api, can, get, post, session } from "../api.js";
import { words } from "../format.js";
import { check, dialog, field, formDialog, input } from "../forms.js";
import { action, badge, button, card, div, muted, page, redraw, small, span, table } from "../ui.js";

const ROLES = {
  curator: "changes the graph: sources, corrections, reviews and releases",
  operator: "sees guests' messages, the audit trail and the accounts",
};

const roleBoxes = (held) =>
  div(
    "",
    Object.entries(ROLES)
      .filter(([role]) => can(role) || held.includes(role))
      .map(([role, text]) =>
        check("roles", span("", words(role), small(text)), { value: role, checked: held.includes(role) }),
      ),
  );

function rolesIn(data) {
  if (!data.has("roles")) throw new Error("Tick at least one role.");
  return data.getAll("roles");
}

function showLink(name, { link }) {
  const address = input("link", {
    value: new URL(`.${link}`, location.href).href,
    readOnly: true,
    onfocus: () => address.select(),
  });
  dialog(`The link for ${name}`, (close) => [
    field(
      "Copy it, and pass it on in private",
      address,
      "It lets them choose a password. It works once, within two days.",
    ),
    div("actions", button("button primary", close, "Done")),
  ]);
  redraw();
}

function invite() {
  formDialog(
    "Invite someone",
    [field("Name", input("name", { required: true })), roleBoxes(["curator"].filter(can))],
    "Make a link",
    async (data) =>
      showLink(data.get("name"), await post("accounts", { name: data.get("name"), roles: rolesIn(data) })),
  );
}

export async function render() {
  const row = ({ name, roles, has_password: hasPassword }) => {
    const path = `accounts/${encodeURIComponent(name)}`;
    const edit = () =>
      formDialog(`Roles of ${name}`, [roleBoxes(roles)], "Save", (data) =>
        api("PUT", `${path}/roles`, { roles: rolesIn(data) }).then(redraw),
      );
    const remove = () =>
      formDialog(
        `Remove ${name}?`,
        [muted("Their sessions end. Their decisions and audit entries stay.")],
        "Remove",
        () => api("DELETE", path).then(redraw),
      );
    const tools = [
      action("plain", edit, "Roles"),
      roles.every(can) && action("plain", async () => showLink(name, await post(`${path}/link`)), "Password link"),
      name !== session.name && action("plain danger", remove, "Remove"),
    ];
    return [
      div("", name, !hasPassword && small("Has no password yet")),
      div(
        "actions",
        roles.map((role) => badge(role)),
      ),
      div("actions", tools),
    ];
  };
  return page(
    "People",
    "Who can sign in.",
    action("primary", invite, "Invite someone"),
    card("", table(["Name", "Roles", ""], (await get("accounts")).map(row))),
  );
}
