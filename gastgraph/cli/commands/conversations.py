import sys
from typing import Annotated

import typer

from gastgraph.cli.options import DestinationArgument, ViewOption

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
    from datetime import UTC

    from gastgraph.storage.databases import open_conversations
    from gastgraph.storage.guests import guests_conversations
    from gastgraph.storage.outputs import printable
    from gastgraph.storage.record_location import load_destination

    loaded = load_destination(destination, view)
    stored = guests_conversations(loaded.whole.state, open_conversations(loaded.state))
    for sender, updated in stored.latest(count).items():
        said = [event["text"] for event in stored.load(sender, _TURNS_READ).events if event["event"] == "user"]
        lines = [f"{loaded.zoned(updated.replace(tzinfo=UTC)):%Y-%m-%d %H:%M}  {sender}", *said]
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
    from gastgraph.storage.databases import open_conversations
    from gastgraph.storage.guests import guests_conversations
    from gastgraph.storage.record_location import load_destination

    loaded = load_destination(destination, view)
    stored = guests_conversations(loaded.whole.state, open_conversations(loaded.state))
    print(save_as_test(loaded, stored, sender, name, exact=exact))
    print("It expects what the bot answered. Mend what was wrong, and remove personal details.", file=sys.stderr)


@command.command()
def erase(destination: DestinationArgument, sender: Sender) -> None:
    """Delete all that a guest wrote, in the destination and in its views."""
    from gastgraph.storage import guests
    from gastgraph.storage.databases import has_conversations, open_conversations
    from gastgraph.storage.record_location import load_destination
    from shapes.errors import InputError

    whole = load_destination(destination).state
    # Also of views that the settings no longer have.
    states = filter(has_conversations, [whole, *sorted(whole.glob("views/*"))])
    if not (erased := guests.erase(whole, {state: open_conversations(state) for state in states}, sender)):
        raise InputError(f"there is no conversation with {sender!r}", remedy="See `gastgraph conversations list`.")
    print(f"Messages erased: {erased}")
