from pathlib import Path
from typing import Annotated

import typer

from gastgraph.cli.options import DestinationArgument, load, show


def command(
    destination: DestinationArgument,
    file: Annotated[Path, typer.Argument(help="The file to write, outside the destination folder.")],
    force: Annotated[bool, typer.Option("--force", help="Replace the file, once the new one is whole.")] = False,
    no_conversations: Annotated[
        bool, typer.Option("--no-conversations", help="Leave conversations and the inbox out, for a backup to keep.")
    ] = False,
) -> None:
    """Save the destination's files, its durable record and its current release in one file."""
    from gastgraph.backups import back_up

    show(back_up(load(destination), file, force=force, conversations=not no_conversations))
