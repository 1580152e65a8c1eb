from typing import Annotated

import typer

from gastgraph.cli.options import DestinationArgument, load


def command(
    destination: DestinationArgument,
    thing: Annotated[str, typer.Argument(help="Its name or IRI.")],
    property_name: Annotated[str | None, typer.Option("--property", help="Only this one, such as price.")] = None,
) -> None:
    """Print as CSV every value that the sources have given a thing, and when it was valid."""
    from gastgraph.curating.change_lines import history_rows
    from gastgraph.storage.safe_csv import print_csv

    print_csv(history_rows(load(destination), thing, property_name))
