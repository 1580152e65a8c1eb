import json
from typing import Annotated

import typer

from gastgraph.cli.options import AnswerNow, DestinationArgument, JsonOption, ViewOption, load_at
from gastgraph.storage.outputs import printable


def command(
    destination: DestinationArgument,
    texts: Annotated[list[str], typer.Argument(metavar="TEXT…", help="A message, or several as one conversation.")],
    now: AnswerNow = None,
    as_json: JsonOption = False,
    view: ViewOption = None,
) -> None:
    """Show a message's intent, spans, links, query, SPARQL and answer."""
    from bot.conversations import Conversation
    from bot.explanation import describe, explain
    from gastgraph.serving.release_watcher import open_assistant

    assistant, conversation = open_assistant(*load_at(destination, now, view)), Conversation("explain")
    turns = [explain(assistant, conversation, printable(text), {}) for text in texts]
    if as_json:
        print(json.dumps(turns, ensure_ascii=False, indent=1))
        return
    for turn in turns:
        for title, lines in describe(turn):
            for number, line in enumerate(lines):
                print(printable(f"{'' if number else title:<9}{line}"))
        print()
