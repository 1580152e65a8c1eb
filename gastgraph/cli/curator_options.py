"""What the curators' commands share."""

from __future__ import annotations

import getpass
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from gastgraph.curating import Desk, Signature
    from kg_pipeline.history.decisions import Decision

Folder = Annotated[Path, typer.Argument(metavar="DESTINATION", help="The destination folder.")]
Thing = Annotated[str, typer.Argument(help="Its name or IRI.")]
By = Annotated[str | None, typer.Option(help="Who decides; by default your login name.")]
Note = Annotated[str, typer.Option(help="Why.")]


def open_desk(folder: Path) -> Desk:
    from gastgraph.curating import Desk
    from gastgraph.storage.record_location import load_destination

    return Desk(load_destination(folder))


def signed(by: str | None, note: str = "") -> Signature:
    from gastgraph.curating import Signature

    return Signature(getpass.getuser() if by is None else by, note)


def confirm(desk: Desk, *decisions: Decision) -> None:
    from gastgraph.curating.display import decision_line, show

    show(decision_line(desk, decision) for decision in decisions)
    print(
        f"Guests see it after the next build, or `gastgraph decisions publish {desk.destination.folder}`.",
        file=sys.stderr,
    )
