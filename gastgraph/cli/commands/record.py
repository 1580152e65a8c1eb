import sys
from contextlib import nullcontext

import typer

from gastgraph.cli.options import DestinationArgument

command = typer.Typer(help="Keep the durable record in PostgreSQL, or in SQLite again.", no_args_is_help=True)


@command.command()
def move(destination: DestinationArgument) -> None:
    """Carry the record over to where `record_url` says: to PostgreSQL, or without it to SQLite."""
    from gastgraph.settings.loading import read_destination
    from gastgraph.storage.record_location import wanted_location
    from gastgraph.storage.record_moving import move_record
    from gastgraph.storage.restore_lock import restoring
    from kg_pipeline.record.location import locate

    read = read_destination(destination)
    with nullcontext() if locate(read.state) == wanted_location(read) else restoring(read.state):
        print(move_record(read), file=sys.stderr)


@command.command()
def attach(destination: DestinationArgument) -> None:
    """Let this folder use a record in PostgreSQL that was made under another path, or whose .gastgraph/ was lost."""
    from gastgraph.settings.loading import read_destination
    from gastgraph.storage import record_location

    print(f"{destination} uses the record `{record_location.attach(read_destination(destination))}`.", file=sys.stderr)
