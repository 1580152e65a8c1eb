from typing import Annotated

import typer

from gastgraph.cli.curator_options import By, Folder, confirm, open_desk, signed
from gastgraph.cli.options import show

command = typer.Typer(help="List, undo and publish curators' decisions.", no_args_is_help=True)


@command.command("list")
def list_decisions(folder: Folder) -> None:
    """Every correction and every word on a pair, with who decided and when."""
    from gastgraph.curating.display import decision_line

    desk = open_desk(folder)
    show([decision_line(desk, decision) for decision in desk.decisions()] or ["No decisions."])


@command.command()
def undo(folder: Folder, number: Annotated[int, typer.Argument(help="As listed.")], by: By = None) -> None:
    """Take a decision back. It stays on record."""
    desk = open_desk(folder)
    confirm(desk, desk.undo(number, signed(by)))


@command.command()
def publish(folder: Folder) -> None:
    """Build a release with the decisions so far, without reading the feeds again."""
    from gastgraph.lifecycle.assistant_builds import publish_changes

    publish_changes(open_desk(folder).destination)
