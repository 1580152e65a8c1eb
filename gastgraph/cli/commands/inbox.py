import sys
from typing import Annotated

import typer

from gastgraph.cli.options import DestinationArgument, JsonOption, ViewOption, load
from gastgraph.storage.outputs import printable
from shapes.errors import InputError

command = typer.Typer(help="Review and label the messages that the bot did not understand.", no_args_is_help=True)
Ids = Annotated[list[int], typer.Argument(metavar="ID…", help="As `gastgraph inbox list` shows them.")]


@command.command("list")
def show(destination: DestinationArgument, as_json: JsonOption = False, view: ViewOption = None) -> None:
    """Show the open messages, clustered by meaning."""
    import orjson

    from gastgraph.storage.guests import inbox_of

    clusters = inbox_of(load(destination, view)).clusters()
    if as_json:
        print(orjson.dumps({"clusters": clusters}, option=orjson.OPT_INDENT_2).decode())
        return
    for cluster in clusters:
        for it in cluster:
            print(printable(f"{it.id:>5}  {it.times:>3}×  {it.text}  ({it.reason}; {it.intent} {it.confidence:.2f})"))
        print()
    print(f"{sum(map(len, clusters))} messages in {len(clusters)} clusters.", file=sys.stderr)


@command.command()
def label(
    destination: DestinationArgument,
    intent: Annotated[str, typer.Argument(help="A built-in intent, or one of bot/intents.yml.")],
    ids: Ids,
    wording: Annotated[str | None, typer.Option(help="Learn this, in Rasa's markup, in place of one message.")] = None,
    view: ViewOption = None,
) -> None:
    """Add messages to the training sentences in bot/nlu/."""
    from gastgraph.developing import labelling
    from gastgraph.serving.release_watcher import open_assistant
    from gastgraph.storage.guests import inbox_of

    if wording is not None and len(ids) > 1:
        raise InputError("replaces one message", place="--wording", remedy="Give one id.")
    loaded, reworded = load(destination, view), None if wording is None else {ids[0]: wording}
    added = labelling.label(loaded, open_assistant(loaded), inbox_of(loaded), ids, intent, reworded)
    print(*map(printable, added), sep="\n")
    print(f"Added to `{intent}`. `gastgraph nlu train {destination}` learns them.", file=sys.stderr)


@command.command()
def dismiss(destination: DestinationArgument, ids: Ids, view: ViewOption = None) -> None:
    """Close messages without learning from them."""
    from gastgraph.storage.guests import inbox_of

    inbox_of(load(destination, view)).close(ids)
