"""JSON files, read whole or as a stream."""

import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

import ijson
import orjson

from kg_pipeline.formats.files import MAX_IN_MEMORY, open_text, require_size
from shapes.errors import InputError

MAX_DEPTH = 1024  # as orjson has it
_BLOCK = 8192
_RUN, _LONGEST_RUN = 1 << 16, 1 << 22  # characters
_CUTS_TRIED = 4
_FIRST_KEY = re.compile(r'\s*(\{\s*"[^"]*")')
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_OPENING = re.compile(r'(?:(?<!CDATA)\[\s*)?\{\s*"')
_REMEDY = "Mend the file or fetch it again."


def read_json(path: Path) -> Any:
    require_size(
        path, MAX_IN_MEMORY, "Split it, or use an iterator that can be streamed (see docs/office/mappings.md)."
    )
    with open_text(path) as text:
        try:
            return orjson.loads(text.read())
        except orjson.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            raise InputError(f"is not valid JSON ({error.msg})", file=path, place=place, remedy=_REMEDY) from None


def embedded_json(script: str) -> Iterator[Any]:
    """The objects of a page's script, up to the first broken one. What stands between them is passed over."""
    end = 0
    with suppress(ValueError, RecursionError):
        while opening := _OPENING.search(script, end):
            _, end = json.JSONDecoder().raw_decode(script, opening.start())
            yield orjson.loads(script[opening.start() : end])  # which, unlike json, refuses half a surrogate pair


def stream_members(path: Path, keys: Sequence[str]) -> Iterator[tuple[int | str, Any]] | None:
    """The members of the array or object under `keys`, each with its index or key; None if there is neither."""
    prefix = ".".join(keys)
    with _streaming(path) as stream:
        opening = next((event for at, event, _ in ijson.parse(stream) if at == prefix), None)

    def members() -> Iterator[tuple[int | str, Any]]:
        with _streaming(path) as stream:
            yield from ijson.kvitems(stream, prefix, use_float=True)

    if "." in "".join(keys):
        return None
    if opening == "start_array":
        return enumerate(chain.from_iterable(_runs_of_items(path, keys)))
    return members() if opening == "start_map" else None


def _runs_of_items(path: Path, keys: Sequence[str]) -> Iterator[Iterable[Any]]:
    """orjson reads runs of objects several times quicker. ijson gets the file without those that it has read."""
    items, given = ".".join([*keys, "item"]), 0
    with suppress(ijson.JSONError, UnicodeError, InputError), open_text(path) as text:
        rest = text.read(_RUN)
        if start := _array_start(rest, ".".join(keys)):
            head, rest = rest[:start], rest[start:]
            while len(rest) < _LONGEST_RUN:
                run, rest = _leading_objects(rest)
                given += len(run)
                yield run
                if not (more := text.read(max(_RUN, len(rest)))):
                    break
                rest += more
            for item in ijson.items(_Blocks(text, head + rest), items, use_float=True):
                given += 1
                yield (item,)
            return
    # Also after a fault, whose line is known only to a reading of the whole file.
    yield islice(_items(path, items), given, None)


def _items(path: Path, prefix: str) -> Iterator[Any]:
    with _streaming(path) as stream:
        yield from ijson.items(stream, prefix, use_float=True)


def _array_start(text: str, prefix: str) -> int:
    """The position after the array's opening bracket, or 0 if that is not in this text."""
    events = ijson.sendable_list()
    parser, position = ijson.parse_coro(events), 0
    for piece in text.split("[")[:-1]:
        position += len(piece) + 1
        parser.send(f"{piece}[".encode())
        if (prefix, "start_array", None) in events:
            return position
        events.clear()
    return 0


def _leading_objects(text: str) -> tuple[list[Any], str]:
    """Of a text that begins at an array's member, and the rest. A cut that is not between two members never parses."""
    first = _FIRST_KEY.match(text)
    end = len(text)
    for _ in range(_CUTS_TRIED):
        # Members tend to begin alike, and unlike the objects within them.
        if (end := text.rfind(first[1] if first else "{", 0, end)) < 0:
            break
        if (before := text[:end].rstrip(" \t\r\n")).endswith(","):
            with suppress(orjson.JSONDecodeError):
                if run := orjson.loads(f"[{before[:-1]}]"):
                    return run, text[end:]
    return [], text


class _Blocks:
    """Hands ijson UTF-8, and watches the nesting: ijson has no limit, and its memory grows with the depth squared."""

    def __init__(self, text: TextIO, head: str = "") -> None:
        self._text, self._head = text, io.StringIO(head, newline="")
        self._depth, self._in_string, self._carried = 0, False, b""
        self.line = 1

    def read(self, size: int) -> bytes:
        size = min(size, _BLOCK)
        block = (self._head.read(size) or self._text.read(size)).encode()
        self.line += block.count(b"\n")
        unescaped = (self._carried + block).replace(b"\\\\", b"").replace(b'\\"', b"")
        self._carried = b"\\" if unescaped.endswith(b"\\") else b""
        pieces = unescaped.translate(None, _NOT_STRUCTURE).split(b'"')
        brackets = b"".join(pieces[self._in_string :: 2])
        self._in_string ^= len(pieces) % 2 == 0
        self._depth += 2 * (brackets.count(b"[") + brackets.count(b"{")) - len(brackets)
        if self._depth > MAX_DEPTH:
            raise ijson.JSONError(f"nested more than {MAX_DEPTH} deep")
        return block


@contextmanager
def _streaming(path: Path) -> Iterator[_Blocks]:
    with open_text(path) as text:
        blocks = _Blocks(text)
        try:
            yield blocks
        except ijson.JSONError as error:
            problem = f"is not valid JSON ({' '.join(str(error).split())})"
            place = f"line {blocks.line} or shortly before"
            raise InputError(problem, file=path, place=place, remedy=_REMEDY) from None
