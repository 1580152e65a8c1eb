from typing import Annotated

import typer

from gastgraph.cli.curator_options import By, Folder, confirm, open_desk, signed

command = typer.Typer(help="List, undo and publish curators' decisions.", no_args_is_help=True)


@command.command("list")
def list_decisions(folder: Folder) -> None:
    """Every correction and every word on a pair, with who decided and when."""
    from gastgraph.curating.display import decision_line, show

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
    from gastgraph.lifecycle.building.assistant_parts import add_assistant_parts
    from gastgraph.lifecycle.builds import refresh

    refresh(open_desk(folder).destination, (), extend=add_assistant_parts)
