"""Notices when an id in a conversation has passed to another thing, as after a list was renumbered.

A mark is a checksum of a thing's name and place, under a checksum of its id. Each turn stores them, so they are short.
"""

import zlib
from collections.abc import Iterable, Iterator, Mapping

from actions.knowledge import Knowledge

Marks = dict[str, int]
_MOST_MARKS = 60  # those of earlier replies are kept for their buttons


def checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))


def with_marks_of(value: object, earlier: Mapping[str, int], knowledge: Knowledge) -> Marks:
    """Of all things that this JSON names. They come last."""
    own = {_key(it): _mark(it, knowledge) for it in texts_in(value) if it in knowledge.things}
    others = [pair for pair in earlier.items() if pair[0] not in own]
    return dict(others[max(len(others) + len(own) - _MOST_MARKS, 0) :]) | own


def has_changed(texts: Iterable[str], marks: Mapping[str, int], knowledge: Knowledge) -> bool:
    """Whether one of them is the id of a thing that is gone, or has another name or place than when it was marked."""
    marked = ((it, mark) for it in texts if (mark := marks.get(_key(it))) is not None)
    return any(it not in knowledge.things or _mark(it, knowledge) != mark for it, mark in marked)


def texts_in(value: object) -> Iterator[str]:
    """At any depth of JSON, but for the keys."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from texts_in(part)


def _key(thing: str) -> str:
    return f"{checksum(thing):x}"


def _mark(thing: str, knowledge: Knowledge) -> int:
    graph = knowledge.graph
    where = graph.column("address").get(thing) or graph.points.get(thing)  # branches share a name
    return checksum(f"{knowledge.things[thing].name('')} {where}")
