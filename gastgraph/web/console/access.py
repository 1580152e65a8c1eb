"""Dependencies that prove a role, by session or token, and that put an action into the audit trail."""

import hmac
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.exceptions import RequestValidationError

from gastgraph.accounts.roles import Role, User
from gastgraph.curating import Signature
from gastgraph.web.access import GivenToken, require_token
from gastgraph.web.console.context import ThisConsole
from shapes.errors import InputError

CSRF_HEADER = "X-CSRF-Token"
TOKEN_HOLDER = User("(token)", frozenset(Role))


def csrf_token(session: str) -> str:
    return hmac.new(session.encode(), b"csrf", "sha256").hexdigest()


def _by_session(request: Request, console: ThisConsole) -> User | None:
    session = request.cookies.get(console.cookie)
    if not session or not (user := console.accounts.user_of(session)):
        return None
    given = request.headers.get(CSRF_HEADER, "").encode()
    if request.method != "GET" and not hmac.compare_digest(given, csrf_token(session).encode()):
        raise HTTPException(403, "This page is out of date. Reload the page.")
    return user


async def _signed_in(request: Request, user: Annotated[User | None, Depends(_by_session)], token: GivenToken) -> User:
    if user:
        return user
    await require_token(request, token)
    return TOKEN_HOLDER


SignedIn = Annotated[User, Depends(_signed_in)]


def require_role(user: User, role: Role) -> User:
    if role not in user.roles:
        raise HTTPException(403, f"This needs the {role} role.")
    return user


async def _curator(user: SignedIn) -> User:
    return require_role(user, Role.CURATOR)


async def _operator(user: SignedIn) -> User:
    return require_role(user, Role.OPERATOR)


Operator = Annotated[User, Depends(_operator)]
CURATORS, OPERATORS = [Depends(_curator)], [Depends(_operator)]


@dataclass
class AuditedAction:
    """A route says in `detail` what it is about to do."""

    user: User
    detail: str
    is_recorded: bool

    def signed(self, note: str = "") -> Signature:
        return Signature(self.user.name, note)


def _audited(request: Request, console: ThisConsole, user: SignedIn) -> Iterator[AuditedAction]:
    """The action is the route's name."""
    action = AuditedAction(user, " ".join(map(str, request.path_params.values())), request.method != "GET")
    refusal = None
    try:
        yield action
    except Exception as error:
        refusal = _reason(error)
        raise
    finally:
        if action.is_recorded:
            console.audit.add(user.name, request.scope["route"].name.replace("_", " "), action.detail, refusal)


def _reason(error: Exception) -> str:
    if isinstance(error, RequestValidationError):
        return "The request was malformed."  # its own text would quote all that was sent
    return (
        error.detail if isinstance(error, HTTPException) else str(error) if isinstance(error, InputError) else "A fault"
    )


AUDITED = Depends(_audited, scope="function")
ThisAction = Annotated[AuditedAction, AUDITED]
