"""JSON files, read whole or as a stream."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

import ijson
import orjson

from kg_pipeline.formats.files import MAX_IN_MEMORY, open_text, require_size
from shapes.errors import InputError

MAX_DEPTH = 1024  # as orjson has it
_BLOCK = 8192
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
            if opening == "start_array":
                yield from enumerate(ijson.items(stream, ".".join([*keys, "item"]), use_float=True))
            else:
                yield from ijson.kvitems(stream, prefix, use_float=True)

    return members() if opening in ("start_array", "start_map") and "." not in "".join(keys) else None


class _Blocks:
    """Hands ijson UTF-8, and watches the nesting: ijson has no limit, and its memory grows with the depth squared."""

    def __init__(self, text: TextIO) -> None:
        self._text = text
        self._depth, self._in_string, self._carried = 0, False, b""
        self.line = 1

    def read(self, size: int) -> bytes:
        block = self._text.read(min(size, _BLOCK)).encode()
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
