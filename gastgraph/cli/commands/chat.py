import sys
import uuid
from contextlib import closing
from string import ascii_lowercase
from typing import Annotated

import typer

from gastgraph.cli.options import AnswerNow, DestinationArgument, ViewOption, load_at
from gastgraph.storage.outputs import printable
from shapes.errors import InputError


def command(
    destination: DestinationArgument,
    now: AnswerNow = None,
    view: ViewOption = None,
    operator: Annotated[
        bool, typer.Option("--operator", help="Also answer from the history and guests' messages.")
    ] = False,
) -> None:
    """Talk to the bot in the terminal.

    A letter presses its button, `:save NAME` saves a test, `:csv FILE` saves the last table, Ctrl+D ends the chat.
    """
    from bot.tracker import answer_in, text_of
    from gastgraph.cli.tables import save_table, table_lines
    from gastgraph.developing.recording import save_as_test
    from gastgraph.insights.channel import OperatorChannel
    from gastgraph.serving.service import Service

    (loaded, moment), sender = load_at(destination, now, view), f"terminal-{uuid.uuid4().hex}"
    buttons: dict[str, dict[str, str]] = {}
    table = None
    with closing(Service(loaded, moment)) as service:
        # Whoever can run this can read the destination's files, so no role is checked.
        reply = OperatorChannel(service).reply if operator else service.reply
        while (text := _next_line()) is not None:
            order, _, name = text.partition(" ")
            if order in (":save", ":csv"):
                try:
                    if order == ":csv":
                        print(f"Saved {save_table(table, name.strip(), loaded.state)}\n")
                    else:
                        print(f"Saved {save_as_test(loaded, service.conversations, sender, name.strip())}\n")
                except InputError as error:
                    print(f"Not saved: {error}\n")
                continue
            service.take_up_new_release()
            messages = reply(sender, buttons[text]["payload"] if text in buttons else text)
            table = answer_in(messages).get("table")
            buttons = dict(
                zip(ascii_lowercase, (it for each in messages for it in each.get("buttons", ())), strict=False)
            )
            titles = "  ".join(f"[{letter}] {button['title']}" for letter, button in buttons.items())
            print(printable("\n".join([text_of(messages), *table_lines(table), titles]).rstrip()), end="\n\n")
    print()


def _next_line() -> str | None:
    try:
        text = input("> ").encode(errors="replace").decode().strip()
    except (EOFError, KeyboardInterrupt):
        return None
    if not sys.stdin.isatty():
        print(text)
    return text
