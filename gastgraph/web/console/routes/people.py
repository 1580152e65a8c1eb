"""Accounts and the audit trail."""

from collections.abc import Iterable
from typing import Annotated

from fastapi import APIRouter, HTTPException
from pydantic import Field

from gastgraph.accounts.audit import AuditEntry
from gastgraph.accounts.roles import Role, User
from gastgraph.accounts.users import Account, plain_name
from gastgraph.curating.refusals import Refusal
from gastgraph.web.console.access import OPERATORS, ThisAction
from gastgraph.web.console.context import Console, ThisConsole
from gastgraph.web.console.routes.values import Explaining, Form, Limit, Line, Offset
from shapes.errors import InputError

router = APIRouter(dependencies=OPERATORS, route_class=Explaining)


class Roles(Form):
    roles: Annotated[list[Role], Field(min_length=1)]


class NewAccount(Roles):
    name: Line


@router.get("/audit")
def audit_trail(console: ThisConsole, q: Line = "", before: Offset = 0, limit: Limit = 100) -> list[AuditEntry]:
    return console.audit.latest(limit, q, before)


@router.get("/accounts")
def list_accounts(console: ThisConsole) -> list[Account]:
    return console.accounts.all()


@router.post("/accounts", status_code=201)
def add_account(given: NewAccount, console: ThisConsole, action: ThisAction) -> dict[str, str]:
    action.detail = f"{given.name}: {', '.join(given.roles)}"
    _require_own(action.user, given.roles)
    return {"link": console.accounts.issue_link("password", console.accounts.add(given.name, given.roles))}


@router.put("/accounts/{name}/roles", status_code=204)
def set_roles(name: str, given: Roles, console: ThisConsole, action: ThisAction) -> None:
    action.detail = f"{name}: {', '.join(given.roles)}"
    if plain_name(name) == action.user.name and Role.OPERATOR not in given.roles:
        raise InputError("you cannot give up your own operator role", remedy="Ask another operator.")
    _require_own(action.user, set(given.roles) - console.accounts.roles_of(name))
    if Role.CURATOR not in given.roles:
        _require_another_curator(console, name)
    console.accounts.set_roles(name, given.roles)


@router.post("/accounts/{name}/link")
def issue_link(name: str, console: ThisConsole, action: ThisAction) -> dict[str, str]:
    _require_own(action.user, console.accounts.roles_of(name))
    return {"link": console.accounts.issue_link("password", name)}


@router.delete("/accounts/{name}", status_code=204)
def remove_account(name: str, console: ThisConsole, action: ThisAction) -> None:
    if plain_name(name) == action.user.name:
        raise InputError("you cannot remove your own account", remedy="Ask another operator.")
    _require_another_curator(console, name)
    console.accounts.remove(name, console.state)


def _require_another_curator(console: Console, name: str) -> None:
    """Only a curator can hand out that role, so no screen could bring it back."""
    if console.accounts.is_only_curator(name):
        raise Refusal(
            "only curator", f"{name} is the only curator", remedy="Have another one invited first.", name=name
        )


def _require_own(user: User, roles: Iterable[Role]) -> None:
    """Whoever holds an account's link can become its owner, so a link hands out its roles too."""
    if lacking := set(roles) - user.roles:
        remedy = "Ask someone with both roles."
        raise HTTPException(
            403, f"Only a {min(lacking)} can hand out that role, or a link to an account with it. {remedy}"
        )
