"""The destination's FAQs and guides, indexed by meaning and by letters. The index stays on disk, mapped into memory."""

import mmap
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from hashlib import blake2b
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np
import orjson
from numpy.typing import NDArray

from actions.encoder import Vectors, shared_encoder, unit
from actions.encoder.reranker import reranker_folder
from actions.graph.passages import count_grams
from kg_pipeline.reader import Release
from shapes.namespaces import GG

MAX_QUOTE = 500  # characters
_FOLDER = "library-1"  # the number changes with the format or the encoder
_FIELDS = {
    "passageText": "text",
    "documentTitle": "title",
    "passageHeading": "heading",
    "passageQuestion": "question",
    "passagePage": "page",
    "passageLink": "link",
}
_SENTENCE_END = re.compile(
    r"(?:(?<=[^\W\d]{3}[.!?])|(?<=[\d)”\"%][.!?])(?<!\b\d\.)(?<!\b\d\d\.))\s+(?=[^\W\da-zà-ÿ]|[\"“„«])|\n"
)
_SHORTLIST = 300  # sentences, from each of the two ways of searching
_SAMPLE = 100
_BATCH = 4096
_LETTERS_WEIGHT = 1.0


@dataclass(frozen=True, slots=True)
class Entry:
    """A passage of a document."""

    id: str
    text: str
    title: str
    heading: str = ""
    question: str = ""
    page: str = ""
    link: str = ""

    @property
    def context(self) -> str:
        return ": ".join(filter(None, (self.title, self.heading)))


@dataclass(frozen=True)
class Candidate:
    entry: Entry
    start: int  # of the sentence that was found; an FAQ's question has an empty stretch
    end: int
    meaning: float  # cosines
    letters: float

    @property
    def likeness(self) -> float:
        return self.meaning + _LETTERS_WEIGHT * self.letters

    def quote(self, limit: int = MAX_QUOTE) -> str:
        """The sentence with as many of its neighbours as fit, first the next, since that may limit it."""
        text, spans = self.entry.text, sentences(self.entry.text)
        first = last = next(at for at, (_, end) in enumerate(spans) if end > self.start)
        for step in (1, -1) * len(spans):
            wider = (first, last + 1) if step > 0 else (first - 1, last)
            if wider[0] >= 0 and wider[1] < len(spans) and spans[wider[1]][1] - spans[wider[0]][0] <= limit:
                first, last = wider
        return text[spans[first][0] : spans[last][1]].strip()


def sentences(text: str) -> list[tuple[int, int]]:
    """Where each starts and ends. One that is too long to quote is cut between words."""
    spans, start = [], 0
    for end, following in [*(it.span() for it in _SENTENCE_END.finditer(text)), (len(text), 0)]:
        while end - start > MAX_QUOTE:
            cuts = (text.rfind(mark, start + MAX_QUOTE // 2, start + MAX_QUOTE) for mark in ("; ", ", ", " "))
            spans.append((start, start := next((at + 1 for at in cuts if at > 0), start + MAX_QUOTE)))
        spans += [(start, end)] if text[start:end].strip() else []
        start = following
    return spans


def collect_entries(release: Release, now: datetime) -> list[Entry]:
    fields: dict[str, dict[str, str]] = {}
    for predicate, name in _FIELDS.items():
        for id, value in release.select(f"SELECT ?s ?v {{ ?s a <{GG}DocumentPassage> ; <{GG}{predicate}> ?v }}", now):
            fields.setdefault(id.value, {})[name] = value.value
    return [Entry(id, **it) for id, it in sorted(fields.items()) if it.get("text", "").strip() and "title" in it]


def write_library(entries: Sequence[Entry], previous: Path | None, part: Path) -> None:
    """Vectors of unchanged sentences are taken from the `previous` part."""
    if not entries:
        return
    reranker_folder()  # a download that fails must stop the build, not a guest's turn
    (folder := part / _FOLDER).mkdir()
    units = [(row, *it) for row, entry in enumerate(entries) for it in _units(entry)]
    texts = [text for _, _, _, text, _ in units]
    keys = np.array([int.from_bytes(blake2b(it.encode(), digest_size=8).digest()) for it in texts], np.uint64)
    vectors = _vectors(texts, keys, previous and previous / _FOLDER)
    grams = count_grams([words for *_, words in units])
    rarity = np.log((1 + len(units)) / (1 + np.bincount(grams.indices, minlength=grams.shape[1]))).astype("f4") + 1
    grams.data *= rarity[grams.indices]
    grams.data /= np.repeat(np.sqrt(grams.power(2).sum(axis=1)), np.diff(grams.indptr))
    by_gram, lines = grams.tocsc(), [orjson.dumps(asdict(it)) + b"\n" for it in entries]
    arrays = {
        "units": np.array([it[:3] for it in units], np.int32),
        "keys": keys,
        "vectors": vectors,
        "signs": np.ascontiguousarray(_signs(vectors).T),
        "rarity": rarity,
        "gram_starts": by_gram.indptr,
        "gram_units": by_gram.indices.astype(np.int32),
        "gram_weights": by_gram.data.astype(np.float16),
        "offsets": np.array([0, *accumulate(map(len, lines))], np.int64),
    }
    for name, array in arrays.items():
        np.save(folder / f"{name}.npy", array)
    (folder / "entries.jsonl").write_bytes(b"".join(lines))


def _units(entry: Entry) -> Iterator[tuple[int, int, str, str]]:
    """What is searched: its start and end, its text for the encoder, and its words."""
    if entry.question:
        asked = ": ".join(filter(None, (entry.heading, entry.question)))
        yield 0, 0, asked, f"{asked} {entry.text[:MAX_QUOTE]}"
    for start, end in sentences(entry.text):
        text = f"{entry.question or entry.context + ':'} {entry.text[start:end]}"
        yield start, end, text, text


def _vectors(texts: Sequence[str], keys: NDArray[np.uint64], previous: Path | None) -> NDArray[np.float16]:
    encoder, known = shared_encoder(), {}
    vectors = np.empty((len(texts), encoder.dimensions), np.float16)
    if previous:
        with suppress(OSError):
            rows = np.load(previous / "keys.npy").tolist(), np.load(previous / "vectors.npy")
            known = dict(zip(*rows, strict=True))
    fresh = []
    for row, key in enumerate(keys.tolist()):
        if key in known:
            vectors[row] = known[key]
        else:
            fresh.append(row)
    for start in range(0, len(fresh), _BATCH):
        vectors[fresh[start : start + _BATCH]] = encoder.encode([texts[row] for row in fresh[start : start + _BATCH]])
    return vectors


def _signs(vectors: NDArray[Any]) -> NDArray[np.uint64]:
    return np.packbits(vectors > 0, axis=-1).view(np.uint64)


def open_library(part: Path) -> "Library | None":
    """None where the release has no documents."""
    return Library(part / _FOLDER) if (part / _FOLDER).is_dir() else None


class Library:
    def __init__(self, folder: Path) -> None:
        self._arrays = {file.stem: np.asarray(np.load(file, mmap_mode="r")) for file in folder.glob("*.npy")}
        with (folder / "entries.jsonl").open("rb") as stream:
            self._entries = mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ)

    def search(self, question: str, count: int) -> list[Candidate]:
        """The sentences most like the question, the best first. Their signs alone find those worth a closer look."""
        arrays, asked = self._arrays, shared_encoder().encode([question])[0]
        distances = np.zeros(len(arrays["units"]), np.int16)
        for column, signs in zip(arrays["signs"], _signs(asked), strict=True):
            distances += np.bitwise_count(column ^ signs)
        letters = self._letters(question)
        rows = np.union1d(_lowest(distances), _lowest(-letters))
        meaning = arrays["vectors"][rows].astype(np.float32) @ asked
        best = np.argsort(-meaning - _LETTERS_WEIGHT * letters[rows], kind="stable")[:count]
        return [
            Candidate(self._entry(entry), start, end, float(meaning[at]), float(letters[rows[at]]))
            for at, (entry, start, end) in zip(best, arrays["units"][rows[best]].tolist(), strict=True)
        ]

    def sample(self) -> list[Entry]:
        """Enough to tell what the documents are about."""
        size = len(self._arrays["offsets"]) - 1
        return [self._entry(row) for row in range(0, size, size // _SAMPLE + 1)]

    def _letters(self, question: str) -> Vectors:
        arrays, grams = self._arrays, count_grams([question])
        scores = np.zeros(len(arrays["units"]), np.float32)
        for gram, weight in zip(grams.indices, unit(grams.data * arrays["rarity"][grams.indices]), strict=True):
            holding = slice(*arrays["gram_starts"][gram : gram + 2])
            scores[arrays["gram_units"][holding]] += weight * arrays["gram_weights"][holding].astype(np.float32)
        return scores

    def _entry(self, row: int) -> Entry:
        start, end = self._arrays["offsets"][row : row + 2]
        return Entry(**orjson.loads(self._entries[start:end]))


def _lowest(values: NDArray[Any]) -> NDArray[np.intp]:
    return np.argpartition(values, min(_SHORTLIST, len(values) - 1))[:_SHORTLIST]
