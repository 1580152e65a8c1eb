"""Notices when an id in a conversation's state has passed to another thing, as after a list was renumbered."""

import zlib
from collections.abc import Iterator, Mapping
from typing import Any

from actions.knowledge import Knowledge


def marks_of(state: Mapping[str, Any], knowledge: Knowledge) -> dict[str, int]:
    """For each field that speaks of things, a checksum of their names."""
    things, marks = knowledge.things, {}
    for field, value in state.items():
        if value and (own := sorted({it for it in texts_in(value) if it in things})):
            marks[field] = zlib.crc32(repr([things[it].name("") for it in own]).encode())
    return marks


def texts_in(value: object) -> Iterator[str]:
    """At any depth of JSON, but for the keys."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from texts_in(part)
