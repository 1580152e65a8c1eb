from pathlib import Path
from typing import Annotated

import typer

from gastgraph.cli.options import show


def command(
    file: Annotated[Path, typer.Argument(help="A file that `gastgraph backup` wrote.")],
    destination: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    force: Annotated[bool, typer.Option("--force", help="Set a destination that is in the folder aside.")] = False,
    record: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="A PostgreSQL URL for the record, or `embedded`; by default as its settings say."
        ),
    ] = None,
    record_name: Annotated[str | None, typer.Option(metavar="NAME", help="The record's name in PostgreSQL.")] = None,
) -> None:
    """Make a destination from a backup, ready to serve."""
    from gastgraph.backups import restore

    show(restore(file, destination, force=force, record=record, record_name=record_name))
