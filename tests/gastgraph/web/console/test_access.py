import re
import sqlite3
import stat
import subprocess
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest
from fastapi.testclient import TestClient

from gastgraph.accounts.roles import Role
from gastgraph.accounts.users import Accounts
from gastgraph.settings.server import Rate
from gastgraph.storage.console_database import CONSOLE, open_records
from gastgraph.web.app import create_app
from gastgraph.web.console import throttle
from gastgraph.web.console.access import CSRF_HEADER
from gastgraph.web.console.app import console_invitation
from shapes.errors import InputError
from tests.support.console import API, PASSWORD, signed_in, stranger
from tests.support.destinations import Valley
from tests.support.developing import cli

OPEN = {("POST", f"{API}/session"), ("POST", f"{API}/welcome")}
OF_OPERATORS = ("inbox", "accounts", "audit", "questions", "handovers", "conversations", "lessons")
OF_BOTH = ("session", "password", "jobs", "sparql")


def routes_of(app):
    paths = {path: of for path, of in app.openapi()["paths"].items() if path.startswith((API, "/sparql"))}
    return sorted((method.upper(), path) for path, methods in paths.items() for method in methods)


def call(client, method, path, **options):
    return client.request(method, f"http://testserver{re.sub('{.*?}', '1', path)}", **options)


def topic(path):
    return path.removeprefix(API).split("/")[1]


def test_a_stranger_gets_nothing_but_the_page(app):
    client = stranger(app)
    for method, path in set(routes_of(app)) - OPEN:
        assert call(client, method, path, headers={"Authorization": "Bearer wrong"}).status_code == 401, path
    page = call(client, "GET", "/console")
    assert (page.status_code, page.headers["X-Frame-Options"]) == (200, "DENY")


def test_each_role_keeps_to_its_own(app, curator, operator):
    for method, path in routes_of(app):
        if topic(path) in OF_OPERATORS:
            assert call(curator, method, path).status_code == 403, path
        elif method != "GET" and topic(path) not in OF_BOTH and (method, path) not in OPEN:
            assert call(operator, method, path).status_code == 403, path
    assert operator.post("jobs", json={"kind": "publish"}).status_code == 403
    assert (curator.get("overview").json()["messages"], operator.get("quality").status_code) == (None, 200)


def test_a_cookie_alone_changes_nothing_and_every_action_is_audited(app, operator):
    client = signed_in(app, "both", *Role)
    actions = sorted({of for of in routes_of(app) if of[0] != "GET"} - OPEN, key=lambda of: topic(of[1]) == "session")
    for method, path in actions:
        assert call(client, method, path, headers={CSRF_HEADER: "wrong"}).status_code == 403, path
    for number, (method, path) in enumerate(actions):
        call(client, method, path.replace("{job}", "999"))
        own = [entry for entry in operator.get("audit").json() if entry["user"] == "both"]
        assert len(own) == number + 2, path
    assert (own[0]["action"], own[0]["refusal"]) == ("sign out", None)
    assert client.get("session").status_code == 401


def test_the_token_has_every_role(app):
    client = stranger(app, headers={"Authorization": f"Bearer {app.state.token}"})
    assert client.get("session").json()["roles"] == ["curator", "operator"]


def test_an_invitation_leads_to_a_password_and_works_once(app):
    operator = signed_in(app, "inviter", *Role)
    code = operator.post("accounts", json={"name": " Zoë ", "roles": ["curator"]}).json()["link"].rpartition("=")[2]
    client, other = stranger(app), stranger(app)
    assert client.post("session", json={"name": "zoë", "password": ""}).status_code == 401
    assert "10 to 256" in client.post("welcome", json={"code": code, "password": "short"}).json()["message"]
    assert client.post("welcome", json={"code": code, "password": PASSWORD}).status_code == 204
    assert other.post("welcome", json={"code": code, "password": PASSWORD}).status_code == 401
    cookie = other.post("session", json={"name": "ZOË", "password": PASSWORD}).headers["set-cookie"]
    assert {"HttpOnly", "SameSite=strict"} <= set(cookie.split("; "))

    file = app.state.console.state / CONSOLE.file
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    # Closing the file in this process would drop the server's SQLite locks on it.
    stored = subprocess.run(["cat", file, f"{file}-wal"], capture_output=True, check=True).stdout
    assert not any(secret.encode() in stored for secret in (PASSWORD, *other.cookies.values()))

    client.headers[CSRF_HEADER] = client.get("session").json()["csrf"]
    assert client.put("password", json={"old": PASSWORD, "new": PASSWORD[::-1]}).status_code == 204
    assert (client.get("session").status_code, other.get("session").status_code) == (200, 401)
    operator.delete("accounts/zoë")
    assert client.get("session").status_code == 401


def test_a_session_expires_and_a_link_is_no_session(app):
    accounts = app.state.console.accounts
    name = accounts.add("brief", [Role.CURATOR])
    assert accounts.user_of(session := accounts.open_session(name, timedelta(hours=1)))
    assert not accounts.redeem_link(session, "", PASSWORD)
    assert not accounts.user_of(accounts.open_session(name, timedelta(seconds=-1)))
    assert not accounts.user_of(accounts.issue_link("password", name).rpartition("=")[2])


def test_guessing_is_throttled_but_locks_nobody_else_out(app, operator, monkeypatch):
    monkeypatch.setattr(throttle, "PER_NAME_AND_ADDRESS", Rate(2, 900))
    monkeypatch.setattr(app.state.console, "throttle", throttle.Throttle())
    app.state.console.accounts.add("target", [Role.CURATOR], PASSWORD)
    guesser = stranger(app, client=("192.0.2.7", 1))
    replies = [guesser.post("session", json={"name": "target", "password": of}) for of in ("a", "b", PASSWORD)]
    assert [reply.status_code for reply in replies] == [401, 401, 429]
    assert int(replies[2].headers["Retry-After"]) > 0
    own = stranger(app).post("session", json={"name": "target", "password": PASSWORD}, headers={"Origin": "https://a"})
    assert "Secure" in own.headers["set-cookie"]
    guesser.post("session", json={"name": "my password by mistake", "password": ""})
    assert operator.get("audit").json()[0]["user"] == "(unknown)"


def test_an_operator_cannot_shut_themselves_out(operator):
    assert operator.delete("accounts/Operator").status_code == 400
    assert operator.put("accounts/operator/roles", json={"roles": ["curator"]}).status_code == 400


def test_an_operator_has_no_way_to_the_curators_role(app, operator):
    accounts, both = app.state.console.accounts, {"roles": ["curator", "operator"]}
    accounts.add("keeper", [Role.CURATOR])
    assert operator.post("accounts", json={"name": "colleague", "roles": ["operator"]}).status_code == 201
    ways = [
        operator.put("accounts/operator/roles", json=both),
        operator.put("accounts/colleague/roles", json=both),
        operator.post("accounts", json={"name": "puppet", "roles": ["curator"]}),
        operator.post("accounts/Keeper/link"),
    ]
    assert [reply.status_code for reply in ways] == [403] * 4
    assert accounts.roles_of("operator") == accounts.roles_of("colleague") == {Role.OPERATOR}
    assert operator.post("accounts/colleague/link").status_code == 200
    assert operator.put("accounts/keeper/roles", json=both).status_code == 204
    assert operator.put("accounts/keeper/roles", json={"roles": ["operator"]}).status_code == 204
    assert operator.put("accounts/keeper/roles", json=both).status_code == 403


def test_the_first_link_lapses_once_there_is_an_account(tmp_path):
    valley = Valley(tmp_path)
    valley.feed("towns", "")
    accounts = Accounts(open_records(valley.state))
    assert "code=" not in console_invitation(accounts, "", None, on_terminal=False)
    code = console_invitation(accounts, "", None).rpartition("=")[2]
    cli("user", "add", tmp_path, "First", "--role", "curator", typed=f"{PASSWORD}\n")
    assert accounts.has_password("first", PASSWORD)
    assert not accounts.redeem_link(code, "second", PASSWORD)
    assert "code=" not in console_invitation(accounts, "", None)
    cli("user", "roles", tmp_path, "first", "operator")
    assert cli("user", "list", tmp_path).split() == ["first", "operator"]
    assert accounts.redeem_link(console_invitation(accounts, "", "demo").rpartition("=")[2], "", "") == "demo"


def test_records_of_a_later_format_are_left_alone(tmp_path):
    open_records(tmp_path)
    with closing(sqlite3.connect(tmp_path / CONSOLE.file)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(InputError, match="has format 9999, but this version reads formats up to 0"):
        open_records(tmp_path)


@pytest.mark.parametrize("reason", ["switched off", "a view"])
def test_some_servers_have_no_console(app, monkeypatch, reason):
    service = app.state.console.service
    whole, settings = service.destination, service.destination.settings
    off = settings.model_copy(update={"console": settings.console.model_copy(update={"enabled": False})})
    changed = replace(whole, view="partner", viewed=whole) if reason == "a view" else replace(whole, settings=off)
    monkeypatch.setattr(service, "destination", changed)
    client = TestClient(create_app(service))
    assert [client.get(path).status_code for path in ("/console", "/sparql", f"{API}/session")] == [404] * 3
