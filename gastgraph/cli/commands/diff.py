from typing import Annotated

import typer

from gastgraph.cli.options import DestinationArgument, load
from gastgraph.settings import parse_until


def command(
    destination: DestinationArgument,
    source: Annotated[str | None, typer.Option(help="Only this source.")] = None,
    since: Annotated[str | None, typer.Option(metavar="DATE", help="Compare with the data of this time.")] = None,
    until: Annotated[str | None, typer.Option(metavar="DATE", help="Stop at this time.")] = None,
) -> None:
    """Show what changed in the sources, per entity: by default in the last build that changed anything."""
    from gastgraph.curating.change_lines import describe_changes

    loaded = load(destination)
    loaded.require_sources([source] if source else [])
    start = parse_until(since, loaded, option="--since") if since else None
    end = parse_until(until, loaded, option="--until") if until else None
    print(*describe_changes(loaded, source, start, end), sep="\n")
