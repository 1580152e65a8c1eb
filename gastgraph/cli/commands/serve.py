from typing import Annotated

import typer

from gastgraph.cli.options import AnswerNow, DestinationArgument, ViewOption, load_at
from gastgraph.settings import parse_now


def command(
    destination: DestinationArgument,
    port: Annotated[int, typer.Option(help="The port to listen on.")] = 5005,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    now: AnswerNow = None,
    schedules: Annotated[bool, typer.Option(help="Read sources on their schedules.")] = True,
    view: ViewOption = None,
    workers: Annotated[
        int | None,
        typer.Option(min=1, max=64, help="Processes that answer guests; by default, one for each CPU, up to 8."),
    ] = None,
) -> None:
    """Serve the bot and its chat page from the current release. A new folder is first set up in the browser."""
    from gastgraph.lifecycle.empty_destination import is_empty, load_or_begin
    from gastgraph.serving.workers.capacity import default_workers
    from gastgraph.web.console.setup import set_up
    from gastgraph.web.server import listen, serve

    listener = listen(host, port) if is_empty(destination) and not view else None
    if listener and not set_up(destination, listener, parse_now(now, load_or_begin(destination))):
        return
    loaded, moment = load_at(destination, now, view)
    serve(loaded, listener or listen(host, port), moment, schedules=schedules, workers=workers or default_workers())
