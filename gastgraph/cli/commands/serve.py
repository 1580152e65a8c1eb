from typing import Annotated

import typer

from gastgraph.cli.options import DestinationArgument, ViewOption


def command(
    destination: DestinationArgument,
    port: Annotated[int, typer.Option(help="The port to listen on.")] = 5005,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    now: Annotated[str | None, typer.Option(metavar="ISO", help="Answer as if it were this time.")] = None,
    schedules: Annotated[bool, typer.Option(help="Read sources on their schedules.")] = True,
    view: ViewOption = None,
) -> None:
    """Serve the bot and its chat page from the current release."""
    from gastgraph.settings import parse_now
    from gastgraph.storage.record_location import load_destination
    from gastgraph.web.server import listen, serve

    loaded = load_destination(destination, view)
    moment = parse_now(now, loaded)
    serve(loaded, listen(host, port), moment, schedules=schedules)
