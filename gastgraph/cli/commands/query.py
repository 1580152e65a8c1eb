from typing import Annotated

import typer

from gastgraph.cli.options import DestinationArgument, ViewOption, load_at


def command(
    destination: DestinationArgument,
    sparql: Annotated[str, typer.Argument(help="The query. The prefixes schema:, gg: and prov: are declared.")],
    now: Annotated[str | None, typer.Option(metavar="ISO", help="See the volatile facts of this time.")] = None,
    view: ViewOption = None,
) -> None:
    """Run SPARQL over the served graph and print CSV. GRAPH reaches the source graphs and their provenance."""
    from gastgraph.storage.safe_csv import print_csv
    from kg_pipeline.publishing.queries import run_query
    from kg_pipeline.reader import open_release

    loaded, moment = load_at(destination, now, view)
    print_csv(run_query(open_release(loaded.state), sparql, loaded.zoned(moment)))
