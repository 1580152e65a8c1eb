from datetime import UTC, datetime
from typing import Annotated

import typer

from gastgraph.cli.options import DestinationArgument


def command(
    destination: DestinationArgument,
    builds: Annotated[int, typer.Option(min=0, max=500, help="How many of the latest builds to show.")] = 1,
    now: Annotated[str | None, typer.Option(metavar="ISO", help="Judge expiry and schedules at this time.")] = None,
) -> None:
    """Show the release, the state of each source, and each stage's outcome, counts and duration."""
    from gastgraph.cli.status_lines import describe_status
    from gastgraph.settings import parse_now
    from gastgraph.storage.record_location import load_destination
    from kg_pipeline.claims.findings import printable

    loaded = load_destination(destination)
    for text in describe_status(loaded, parse_now(now, loaded) or datetime.now(UTC), builds):
        print("\n".join(map(printable, text.split("\n"))))
