from pathlib import Path
from typing import Annotated

import typer

from gastgraph.cli.curator_options import By, Folder, Note, Thing, confirm, open_desk, signed

command = typer.Typer(help="Correct the graph. A correction outlives imports and merges.", no_args_is_help=True)

Values = Annotated[
    list[str], typer.Argument(metavar="PROPERTY[@LANGUAGE]=VALUE…", help="Each a property and its value.")
]


def _correct(folder: Path, verb: str, thing: str, values: list[str], by: str | None, note: str) -> None:
    from gastgraph.curating import Entry, correct
    from kg_pipeline.history.decisions import Verb

    desk = open_desk(folder)
    confirm(desk, correct(desk, Verb(verb), thing, list(map(Entry.parse, values)), signed(by, note)))


@command.command("set")
def set_values(folder: Folder, thing: Thing, values: Values, by: By = None, note: Note = "") -> None:
    """Replace what the sources say."""
    _correct(folder, "set", thing, values, by, note)


@command.command()
def add(folder: Folder, thing: Thing, values: Values, by: By = None, note: Note = "") -> None:
    """Add to a property that may have several values."""
    _correct(folder, "add", thing, values, by, note)


@command.command()
def remove(
    folder: Folder,
    thing: Thing,
    values: Annotated[list[str], typer.Argument(metavar="PROPERTY[=VALUE]…", help="One value, or all of a property.")],
    by: By = None,
    note: Note = "",
) -> None:
    """Stop serving one value of a property, or all."""
    _correct(folder, "remove", thing, values, by, note)


@command.command()
def hide(folder: Folder, thing: Thing, by: By = None, note: Note = "") -> None:
    """Stop serving a thing, such as one that has closed down."""
    _correct(folder, "hide", thing, [], by, note)


@command.command()
def create(
    folder: Folder,
    class_name: Annotated[str, typer.Argument(metavar="CLASS", help="Such as Restaurant.")],
    values: Values,
    by: By = None,
    note: Note = "",
) -> None:
    """Add a thing that no source lists."""
    from gastgraph import curating

    desk = open_desk(folder)
    confirm(desk, curating.create(desk, class_name, list(map(curating.Entry.parse, values)), signed(by, note)))
