"""Graph files in which one thing's lines can be read, compared and replaced without unpacking the rest.

Such a file is plain gzipped N-Triples. Its blocks are packed one by one and listed in a file beside it.
Where a block starts depends only on a key, so equal graphs give equal files, however they came about.
"""

import struct
import zlib
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import accumulate, groupby, pairwise
from pathlib import Path
from typing import NamedTuple

import orjson

from kg_pipeline.files import digest, link_or_copy, text_digest, triples_in
from kg_pipeline.terms import Triple

Text = tuple[str, str]  # a key and its lines; the key is the subject of the last line
Differences = dict[str, tuple[str, str]]  # by key: its lines before and after

_TEXTS_PER_BLOCK = 32  # on average
_ALWAYS_FEW = 50  # blocks
_GZIP_HEADER, _LAST_BLOCK = b"\x1f\x8b\x08\0\0\0\0\0\x04\x03", b"\x03\0"
_WITHOUT_HEADER = -zlib.MAX_WBITS


class _Block(NamedTuple):
    first: str
    digest: str
    packed: int  # bytes
    unpacked: int
    checksum: int  # less that of as many zeros, which lets the file's be worked out without unpacking
    lengths: list[int]  # of its texts, in characters


def _list_of(file: Path) -> Path:
    return file.with_name(f"{file.name}.blocks")


def has_blocks(file: Path) -> bool:
    """Files of earlier versions have none."""
    return _list_of(file).exists()


def link_blocks(file: Path, target: Path) -> None:
    link_or_copy(file, target)
    link_or_copy(_list_of(file), _list_of(target))


def differences(before: Path, after: Path) -> Differences | None:
    """None if one of the files has no blocks, or they have so little in common that reading all is as quick."""
    if not (has_blocks(before) and has_blocks(after)):
        return None
    return {} if before.samefile(after) else Blocks(before).few_differences(Blocks(after))


def by_subject(sorted_lines: Iterable[str]) -> Iterator[Text]:
    return ((key, "".join(own)) for key, own in groupby(sorted_lines, lambda line: line[: line.index(" ")]))


def write_blocks(file: Path, texts: Iterable[Text]) -> str:
    """`texts` come sorted by key. Returns a digest of them."""
    return _write(file, _packed(texts))


def _packed(texts: Iterable[Text]) -> Iterator[tuple[_Block, bytes]]:
    held: list[Text] = []
    for key, text in texts:
        if text:
            if held and zlib.crc32(key.encode()) % _TEXTS_PER_BLOCK == 0:
                yield _pack(held)
                held = []
            held.append((key, text))
    if held:
        yield _pack(held)


def _pack(texts: list[Text]) -> tuple[_Block, bytes]:
    content, packer = "".join(text for _, text in texts).encode(), zlib.compressobj(1, wbits=_WITHOUT_HEADER)
    packed = packer.compress(content) + packer.flush(zlib.Z_FULL_FLUSH)
    checksum, lengths = zlib.crc32(content) ^ zlib.crc32(bytes(len(content))), [len(text) for _, text in texts]
    own = text_digest(content)
    return _Block(texts[0][0], own, len(packed), len(content), checksum, lengths), packed


def _write(file: Path, packed: Iterable[tuple[_Block, bytes]]) -> str:
    blocks, checksum = [], 0
    with file.open("wb") as stream:
        stream.write(_GZIP_HEADER)
        for block, content in packed:
            stream.write(content)
            blocks.append(block)
            checksum = zlib.crc32(bytes(block.unpacked), checksum) ^ block.checksum
        stream.write(_LAST_BLOCK + struct.pack("<II", checksum, sum(of.unpacked for of in blocks) % 2**32))
    _list_of(file).write_bytes(orjson.dumps(blocks, default=tuple))
    return digest([block.digest for block in blocks])


class Blocks:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._blocks = list(map(_Block._make, orjson.loads(_list_of(file).read_bytes())))
        self._firsts = [block.first for block in self._blocks]
        self._starts = list(accumulate((block.packed for block in self._blocks), initial=len(_GZIP_HEADER)))
        self._read: dict[int, dict[str, str]] = {}

    def __len__(self) -> int:
        return sum(len(block.lengths) for block in self._blocks)

    def text(self, key: str) -> str:
        return self._texts(self._number(key)).get(key, "") if self._blocks else ""

    def texts(self, keys: Collection[str] | None = None) -> Iterator[Text]:
        """Of these keys or of all, sorted."""
        if keys is None:
            return (text for number in range(len(self._blocks)) for text in self._unpack(number).items())
        return ((key, text) for key in sorted(keys) if (text := self.text(key)))

    def triples(self, keys: Collection[str] | None = None) -> Iterator[Triple]:
        return (triple for _, text in self.texts(keys) for triple in triples_in(text))

    def differences(self, later: "Blocks") -> Differences:
        before, after = self._beyond(later), later._beyond(self)
        pairs = ((key, (before.get(key, ""), after.get(key, ""))) for key in sorted(before.keys() | after.keys()))
        return {key: pair for key, pair in pairs if pair[0] != pair[1]}

    def few_differences(self, later: "Blocks") -> Differences | None:
        new = {block.digest for block in later._blocks} - {block.digest for block in self._blocks}
        return self.differences(later) if len(new) <= max(_ALWAYS_FEW, len(later._blocks) // 2) else None

    def write_changed(self, file: Path, texts: Mapping[str, str]) -> str:
        """A copy with these keys' texts replaced. An empty text takes its key out. Returns a digest of all texts."""
        if not self._blocks:
            return write_blocks(file, sorted(texts.items()))
        changed: dict[int, dict[str, str]] = {}
        for key, text in texts.items():
            if text != self.text(key):
                changed.setdefault(number := self._number(key), {})[key] = text
                if number and key == self._firsts[number]:  # the rest of its block joins the one before
                    changed.setdefault(number - 1, {})

        def packed() -> Iterator[tuple[_Block, bytes]]:
            with self._file.open("rb") as stream:
                for is_changed, numbers in groupby(range(len(self._blocks)), changed.__contains__):
                    if is_changed:
                        yield from _packed(
                            it for of in numbers for it in sorted((self._texts(of) | changed[of]).items())
                        )
                        continue
                    for number in numbers:
                        stream.seek(self._starts[number])
                        yield self._blocks[number], stream.read(self._blocks[number].packed)

        return _write(file, packed())

    def _number(self, key: str) -> int:
        return max(0, bisect_right(self._firsts, key) - 1)

    def _beyond(self, other: "Blocks") -> dict[str, str]:
        known = {block.digest for block in other._blocks}
        numbers = (number for number, block in enumerate(self._blocks) if block.digest not in known)
        return {key: text for number in numbers for key, text in self._unpack(number).items()}

    def _texts(self, number: int) -> dict[str, str]:
        if number not in self._read:
            self._read[number] = self._unpack(number)
        return self._read[number]

    def _unpack(self, number: int) -> dict[str, str]:
        block = self._blocks[number]
        with self._file.open("rb") as stream:
            stream.seek(self._starts[number])
            content = zlib.decompressobj(_WITHOUT_HEADER).decompress(stream.read(block.packed)).decode()
        texts = {}
        for start, end in pairwise(accumulate(block.lengths, initial=0)):
            last_line = content.rfind("\n", 0, end - 1) + 1
            texts[content[last_line : content.index(" ", last_line)]] = content[start:end]
        return texts
