"""Saves a real conversation as a test."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import pairwise
from pathlib import Path

import yaml

from bot.conversation_tests import FOLDER, ConversationTest, Step
from bot.conversations import Conversations
from bot.tracker import Json, answer_in, rest_messages, text_of
from gastgraph.settings import Destination
from gastgraph.storage.outputs import write_files
from shapes.errors import InputError

MAX_STEPS = 100


def save_as_test(
    destination: Destination, conversations: Conversations, sender: str, name: str, *, exact: bool = False
) -> Path:
    """The test expects what the bot answered. Totals and lists change with the data, so only `exact` pins them."""
    events = conversations.load(sender, MAX_STEPS + 1).events
    turns = list(_turns(events))
    if not turns:
        raise InputError(f"there is no conversation with {sender!r}", remedy="See `gastgraph conversations list`.")
    if len(turns) > MAX_STEPS:
        raise InputError(f"the conversation has more than {MAX_STEPS} messages", remedy="Save a shorter one.")
    if not (stem := "-".join(re.findall(r"\w+", name.lower()))[:80]):
        raise InputError("the name needs a letter or a digit")
    now = datetime.fromisoformat(events[0]["metadata"]["clock"]).replace(tzinfo=None)
    test = ConversationTest(name=name, now=now, steps=[_step(*turn, exact) for turn in turns])
    content = {"conversations": [test.model_dump(mode="json", exclude_defaults=True)]}
    file = destination.own_folder / FOLDER / f"{stem}.yml"
    if file.exists():
        raise InputError("exists already", file=file, remedy="Choose another name.")
    write_files(file.parent, {file.name: yaml.safe_dump(content, sort_keys=False, allow_unicode=True)}, force=False)
    return file


def _turns(events: Sequence[Json]) -> Iterator[tuple[Json, list[Json]]]:
    # An action can make up a user event too, but that one has no id.
    starts = [index for index, event in enumerate(events) if event["event"] == "user" and event.get("message_id")]
    for start, end in pairwise([*starts, len(events)]):
        yield events[start]["parse_data"], rest_messages("", events[start:end])


def _step(parsed: Json, messages: Sequence[Json], exact: bool) -> Step:
    answer = answer_in(messages)
    kind, total, understood = answer.get("kind"), answer.get("total"), answer.get("understood")
    # A step without a kind fails on an error, which is the point of saving one.
    step = Step(guest=parsed["text"], metadata=parsed["metadata"], kind=None if kind == "error" else kind)
    names = [item["name"] for item in answer.get("items", ())]
    step.says = [understood] if understood and understood.casefold() in text_of(messages).casefold() else []
    if exact:
        step.total, step.names = total, names
    elif total:
        step.at_least = 1
        step.names = [name for name in names if name.casefold() in parsed["text"].casefold()]
    return step
