import sys
from datetime import UTC
from typing import Annotated

import typer

from gastgraph.cli.options import DestinationArgument, ViewOption, load
from gastgraph.storage.outputs import printable
from shapes.errors import InputError

command = typer.Typer(help="Read guests' conversations, save one as a test, or erase it.", no_args_is_help=True)
Sender = Annotated[str, typer.Argument(help="As `gastgraph conversations list` shows it.")]
_TURNS_READ = 100


@command.command("list")
def latest(
    destination: DestinationArgument,
    count: Annotated[int, typer.Option(min=1, max=10_000, help="How many.")] = 20,
    view: ViewOption = None,
) -> None:
    """Show the latest conversations, with what the guests wrote."""
    from gastgraph.storage.guests import conversations_of

    loaded = load(destination, view)
    stored = conversations_of(loaded)
    for sender, updated in stored.latest(count).items():
        said = [event["text"] for event in stored.load(sender, _TURNS_READ).events if event["event"] == "user"]
        lines = [f"{loaded.clock_time(updated.replace(tzinfo=UTC))}  {sender}", *said]
        print("\n  > ".join(printable(line.replace("\n", " ")) for line in lines))


@command.command()
def save(
    destination: DestinationArgument,
    sender: Sender,
    name: Annotated[str, typer.Argument(help="The test's name.")],
    exact: Annotated[bool, typer.Option("--exact", help="Also expect the same totals and names.")] = False,
    view: ViewOption = None,
) -> None:
    """Write a conversation to conversations/, where every build tests it."""
    from gastgraph.developing.recording import save_as_test
    from gastgraph.storage.guests import conversations_of

    loaded = load(destination, view)
    print(save_as_test(loaded, conversations_of(loaded), sender, name, exact=exact))
    print("It expects what the bot answered. Mend what was wrong, and remove personal details.", file=sys.stderr)


@command.command()
def erase(destination: DestinationArgument, sender: Sender) -> None:
    """Delete all that a guest wrote, in the destination and in its views."""
    from gastgraph.storage.guests import erase_everywhere

    if not (erased := erase_everywhere(load(destination).state, sender)):
        raise InputError(f"there is no conversation with {sender!r}", remedy="See `gastgraph conversations list`.")
    print(f"Messages erased: {erased}")
