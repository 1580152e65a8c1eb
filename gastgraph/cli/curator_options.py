"""What the curators' commands share."""

from __future__ import annotations

import getpass
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gastgraph.cli.options import load, show

if TYPE_CHECKING:
    from gastgraph.curating import Desk, Signature
    from kg_pipeline.history.decisions import Decision

Folder = Annotated[Path, typer.Argument(metavar="DESTINATION", help="The destination folder.")]
Thing = Annotated[str, typer.Argument(help="Its name or IRI.")]
By = Annotated[str | None, typer.Option(help="Who decides; by default your login name.")]
Note = Annotated[str, typer.Option(help="Why.")]


def open_desk(folder: Path) -> Desk:
    from gastgraph.curating import Desk

    return Desk(load(folder))


def signed(by: str | None, note: str = "") -> Signature:
    from gastgraph.curating import Signature

    return Signature(getpass.getuser() if by is None else by, note)


def confirm(desk: Desk, *decisions: Decision) -> None:
    from gastgraph.curating.display import decision_line

    show_saved(desk.destination.folder, *(decision_line(desk, decision) for decision in decisions))


def show_saved(folder: Path, *lines: str) -> None:
    show(lines)
    print(f"Guests see it after the next build, or `gastgraph decisions publish {folder}`.", file=sys.stderr)
