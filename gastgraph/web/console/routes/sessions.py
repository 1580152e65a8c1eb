"""Signing in and out. Only these routes work without a sign-in."""

from dataclasses import dataclass

from fastapi import APIRouter, HTTPException, Request, Response

from gastgraph.accounts.roles import Role
from gastgraph.accounts.users import plain_name
from gastgraph.web.clients import host_of, network_of
from gastgraph.web.console.access import SignedIn, ThisAction, csrf_token
from gastgraph.web.console.context import Console, ThisConsole
from gastgraph.web.console.routes.values import Form, Line

router = APIRouter()


class Credentials(Form):
    name: Line
    password: Line


class Invitation(Form):
    code: Line
    name: Line = ""
    password: Line = ""


class NewPassword(Form):
    old: Line
    new: Line


@dataclass(frozen=True)
class Session:
    name: str
    roles: list[Role]
    csrf: str
    destination: str
    languages: tuple[str, ...]
    timezone: str
    titles: dict[str, str]  # of the sources that have one, by id


@router.get("/session")
def session(request: Request, console: ThisConsole, user: SignedIn) -> Session:
    settings, csrf = console.service.destination.settings, csrf_token(request.cookies.get(console.cookie, ""))
    titles = {source_id: of.title for source_id, of in settings.sources.items() if of.title}
    return Session(user.name, sorted(user.roles), csrf, settings.name, settings.languages, settings.timezone, titles)


@router.post("/session", status_code=204)
def sign_in(given: Credentials, request: Request, response: Response, console: ThisConsole) -> None:
    name, address = plain_name(given.name), host_of(request)
    with console.throttle.attempt(name, network_of(request)):
        if not console.accounts.has_password(name, given.password):
            # An unknown name is not recorded: it may be a password in the wrong field.
            is_known = any(account.name == name for account in console.accounts.all())
            console.audit.add(name if is_known else "(unknown)", "sign in", address, "Wrong name or password.")
            raise HTTPException(401, "The name or the password is wrong.")
    _open_session(console, name, request, response)
    console.audit.add(name, "sign in", address)


@router.post("/welcome", status_code=204)
def use_link(given: Invitation, request: Request, response: Response, console: ThisConsole) -> None:
    # A code has 256 random bits, so guesses need no limit.
    if not (name := console.accounts.redeem_link(given.code, given.name, given.password)):
        raise HTTPException(401, "This link has been used or has expired. Ask for a new one.")
    _open_session(console, name, request, response)
    console.audit.add(name, "use link", host_of(request))


@router.delete("/session", status_code=204)
def sign_out(request: Request, response: Response, console: ThisConsole, _: ThisAction) -> None:
    console.accounts.close_session(request.cookies.get(console.cookie, ""))
    response.delete_cookie(console.cookie)


@router.put("/password", status_code=204)
def change_password(
    given: NewPassword, request: Request, response: Response, console: ThisConsole, action: ThisAction
) -> None:
    with console.throttle.attempt(action.user.name, network_of(request)):
        if not console.accounts.has_password(action.user.name, given.old):
            raise HTTPException(403, "The current password is wrong.")
    console.accounts.set_password(action.user.name, given.new)
    _open_session(console, action.user.name, request, response)


def _open_session(console: Console, name: str, request: Request, response: Response) -> None:
    lifetime = console.options.session
    # The Origin header counts too: behind a proxy, the request may arrive as plain HTTP.
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    secret = console.accounts.open_session(name, lifetime)
    response.set_cookie(
        console.cookie, secret, int(lifetime.total_seconds()), secure=secure, httponly=True, samesite="strict"
    )
