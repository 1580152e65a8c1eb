"""`gastgraph user`: the accounts of the console."""

from __future__ import annotations

import getpass
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from gastgraph.accounts.roles import Role
from gastgraph.cli.options import DestinationArgument, load

if TYPE_CHECKING:
    from pathlib import Path

    from gastgraph.accounts.audit import Audit
    from gastgraph.accounts.users import Accounts

command = typer.Typer(help="Manage who can sign in to the console.", no_args_is_help=True)
Name = Annotated[str, typer.Argument(help="The name to sign in with.")]
_ACTOR = "(command line)"


def _open(folder: Path) -> tuple[Accounts, Audit]:
    from gastgraph.accounts.audit import Audit
    from gastgraph.accounts.users import Accounts
    from gastgraph.storage.console_database import open_records

    records = open_records(load(folder).state)
    return Accounts(records), Audit(records)


def _new_password() -> str:
    """Never an argument, which other users of the machine could see."""
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    while (password := getpass.getpass("Password: ")) != getpass.getpass("Again: "):
        print("They differ.", file=sys.stderr)
    return password


@command.command("list")
def list_accounts(destination: DestinationArgument) -> None:
    """List the accounts and their roles."""
    for account in _open(destination)[0].all():
        print(f"{account.name:<24} {', '.join(account.roles)}{'' if account.has_password else '  (no password)'}")


@command.command()
def add(
    destination: DestinationArgument,
    name: Name,
    role: Annotated[list[Role], typer.Option(case_sensitive=False, help="Give it twice for both roles.")],
) -> None:
    """Add an account. Its password is asked for, or read from a pipe."""
    accounts, audit = _open(destination)
    audit.add(_ACTOR, "add account", f"{accounts.add(name, role, _new_password())}: {', '.join(role)}")


@command.command()
def password(destination: DestinationArgument, name: Name) -> None:
    """Set a new password, and end the account's sessions."""
    accounts, audit = _open(destination)
    accounts.set_password(name, _new_password())
    audit.add(_ACTOR, "change password", name)


@command.command("roles")
def set_roles(
    destination: DestinationArgument,
    name: Name,
    roles: Annotated[list[Role], typer.Argument(case_sensitive=False, help="The new roles.")],
) -> None:
    """Replace an account's roles."""
    accounts, audit = _open(destination)
    accounts.set_roles(name, roles)
    audit.add(_ACTOR, "set roles", f"{name}: {', '.join(roles)}")


@command.command()
def remove(destination: DestinationArgument, name: Name) -> None:
    """Remove an account, and end its sessions. Its decisions and audit entries stay."""
    accounts, audit = _open(destination)
    accounts.remove(name, load(destination).state)
    audit.add(_ACTOR, "remove account", name)
