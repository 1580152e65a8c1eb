from typing import Annotated

import typer

from gastgraph.cli.options import DestinationArgument, load_at, show


def command(
    destination: DestinationArgument,
    builds: Annotated[int, typer.Option(min=0, max=500, help="How many of the latest builds to show.")] = 1,
    now: Annotated[str | None, typer.Option(metavar="ISO", help="Judge expiry and schedules at this time.")] = None,
) -> None:
    """Show the release, the state of each source, and each stage's outcome, counts and duration."""
    from gastgraph.cli.status_lines import describe_status

    loaded, moment = load_at(destination, now)
    show(line for text in describe_status(loaded, loaded.zoned(moment), builds) for line in text.split("\n"))
