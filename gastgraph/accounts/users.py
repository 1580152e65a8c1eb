"""Accounts, their passwords, and the sessions and one-time links that prove them."""

import re
import secrets
import threading
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal
from urllib.parse import urlencode

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import ColumnElement, Connection, Engine, select
from sqlalchemy.exc import IntegrityError

from bot.database import digest_of
from gastgraph.accounts.roles import Role, User
from gastgraph.storage.console_database import accounts, passes
from gastgraph.storage.removals import note_removal
from shapes.errors import InputError

# A link makes the first account, lets an account's owner choose its password, or signs in at once.
Link = Literal["first", "password", "enter"]
LINK_LIFETIME = timedelta(days=2)
MIN_PASSWORD_LENGTH, MAX_PASSWORD_LENGTH = 10, 256
_NAME = re.compile(r"\w[\w .@'-]{0,63}")
_HASHER = PasswordHasher(parallelism=1)
_HASHING = threading.Lock()  # each hash takes 64 MB and a core, which guests' turns need


@dataclass(frozen=True)
class Account:
    name: str
    roles: list[Role]
    has_password: bool


def plain_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).lower().split())


class Accounts:
    def __init__(self, records: Engine) -> None:
        self._records = records

    def all(self) -> list[Account]:
        with self._records.connect() as db:
            rows = db.execute(select(accounts).order_by(accounts.c.name))
            return [Account(row.name, list(map(Role, row.roles)), bool(row.password)) for row in rows]

    def add(self, name: str, roles: Collection[Role], password: str | None = None) -> str:
        """Returns the name as it is stored."""
        hashed = None if password is None else _hashed(password)
        with self._records.begin() as db:
            return _add(db, name, roles, hashed)

    def roles_of(self, name: str) -> set[Role]:
        with self._records.connect() as db:
            return set(map(Role, db.scalars(select(accounts.c.roles).where(accounts.c.name == _known(db, name))).one()))

    def is_only_curator(self, name: str) -> bool:
        return [account.name for account in self.all() if Role.CURATOR in account.roles] == [plain_name(name)]

    def set_roles(self, name: str, roles: Collection[Role]) -> None:
        with self._records.begin() as db:
            db.execute(accounts.update().where(accounts.c.name == _known(db, name)).values(roles=sorted(set(roles))))

    def set_password(self, name: str, password: str) -> None:
        hashed = _hashed(password)
        with self._records.begin() as db:
            _set_password(db, _known(db, name), hashed)

    def remove(self, name: str, state: Path) -> None:
        """It is noted in the destination's `state`, so that no restore brings it back."""
        with self._records.begin() as db:
            name = _known(db, name)
            db.execute(passes.delete().where(passes.c.name == name))
            db.execute(accounts.delete().where(accounts.c.name == name))
        note_removal(state, "account", name)

    def has_password(self, name: str, password: str) -> bool:
        """Takes as long for an unknown name as for a known one."""
        with self._records.connect() as db:
            hashed = db.scalar(select(accounts.c.password).where(accounts.c.name == plain_name(name)))
        with _HASHING:
            if not hashed:
                _HASHER.hash(password)
                return False
            try:
                return _HASHER.verify(hashed, unicodedata.normalize("NFKC", password))
            except VerificationError:
                return False

    def open_session(self, name: str, lifetime: timedelta) -> str:
        with self._records.begin() as db:
            return _issue(db, "session", _known(db, name), lifetime)

    def close_session(self, secret: str) -> None:
        with self._records.begin() as db:
            db.execute(passes.delete().where(_is_valid(secret)))

    def user_of(self, secret: str) -> User | None:
        query = select(accounts).join(passes, passes.c.name == accounts.c.name)
        with self._records.connect() as db:
            row = db.execute(query.where(_is_valid(secret), passes.c.purpose == "session")).first()
        return User(row.name, frozenset(map(Role, row.roles))) if row else None

    def issue_link(self, purpose: Link, name: str | None = None) -> str:
        """Returns the path to open. An earlier link for the same account lapses."""
        with self._records.begin() as db:
            name = name and _known(db, name)
            db.execute(passes.delete().where(passes.c.purpose != "session", passes.c.name == name))
            shown = {"name": name} if purpose == "password" else {}
            code = _issue(db, purpose, name, LINK_LIFETIME)
            # Browsers keep a fragment to themselves, so no proxy logs the code.
            return f"/console#/welcome?{urlencode({'for': purpose, **shown, 'code': code})}"

    def redeem_link(self, code: str, name: str, password: str) -> str | None:
        """The account that it opens. The link stays valid if the name or password is refused."""
        is_link = _is_valid(code) & (passes.c.purpose != "session")
        with self._records.begin() as db:
            link = db.execute(passes.delete().where(is_link).returning(passes)).first()
            if not link:
                return None
            if link.purpose == "first":
                return _add(db, name, list(Role), _hashed(password))
            if link.purpose == "password":
                _set_password(db, link.name, _hashed(password))
            return str(link.name)


def _add(db: Connection, name: str, roles: Collection[Role], hashed: str | None) -> str:
    if not _NAME.fullmatch(name := plain_name(name)):
        raise InputError("a name has 1 to 64 letters, digits, spaces or any of . @ ' -")
    try:
        db.execute(accounts.insert().values(name=name, roles=sorted(set(roles)), password=hashed))
    except IntegrityError as error:
        raise InputError(f"there is an account `{name}` already") from error
    db.execute(passes.delete().where(passes.c.purpose == "first"))
    return name


def _known(db: Connection, name: str) -> str:
    if not _NAME.fullmatch(name := plain_name(name)) or not db.scalar(select(1).where(accounts.c.name == name)):
        raise InputError(f"there is no account {name!r}")
    return name


def _set_password(db: Connection, name: str, hashed: str) -> None:
    db.execute(accounts.update().where(accounts.c.name == name).values(password=hashed))
    db.execute(passes.delete().where(passes.c.name == name))


def _hashed(password: str) -> str:
    if not MIN_PASSWORD_LENGTH <= len(password) <= MAX_PASSWORD_LENGTH:
        raise InputError(f"a password has {MIN_PASSWORD_LENGTH} to {MAX_PASSWORD_LENGTH} characters")
    with _HASHING:
        return _HASHER.hash(unicodedata.normalize("NFKC", password).encode(errors="replace"))


def _issue(db: Connection, purpose: str, name: str | None, lifetime: timedelta) -> str:
    secret, now = secrets.token_urlsafe(32), datetime.now(UTC)
    db.execute(passes.delete().where(passes.c.expires < now))
    db.execute(passes.insert().values(digest=digest_of(secret), purpose=purpose, name=name, expires=now + lifetime))
    return secret


def _is_valid(secret: str) -> ColumnElement[bool]:
    return (passes.c.digest == digest_of(secret)) & (passes.c.expires > datetime.now(UTC))
