from typing import Annotated

import typer

from gastgraph.cli.options import AnswerNow, DestinationArgument, ViewOption, load_at


def command(
    destination: DestinationArgument,
    port: Annotated[int, typer.Option(help="The port to listen on.")] = 5005,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    now: AnswerNow = None,
    schedules: Annotated[bool, typer.Option(help="Read sources on their schedules.")] = True,
    view: ViewOption = None,
) -> None:
    """Serve the bot and its chat page from the current release."""
    from gastgraph.web.server import listen, serve

    loaded, moment = load_at(destination, now, view)
    serve(loaded, listen(host, port), moment, schedules=schedules)
