"""The FAQs and description sentences of a release, indexed for `retrieval`."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate
from pathlib import Path

import numpy as np
import orjson
from numpy.typing import NDArray
from pydantic import TypeAdapter
from scipy import sparse

from actions.encoder import Vectors, shared_encoder
from actions.graph import sparql
from kg_pipeline.inventory import Inventory
from kg_pipeline.reader import Release
from shapes.folding import fold, folded_words

PART = "passages"
FORMAT = 1
MAX_SENTENCES = 12  # per description; later ones are left unsearched
MAX_LENGTH = 400
STAND_IN = "it"  # for a thing's name, which is in most of its passages and would make them all look alike
GRAM_BUCKETS = 2**18
_STAMP = f"format-{FORMAT}"
_TEXTS_FILE = "texts.json"  # each passage as its grams were counted, and folded
_GRAM = 4
_QUESTION_SHARE = 0.6
_SENTENCE_END = re.compile(r"(?<=[^\W\d]{3}[.!?])\s+(?=[^\W\d])|\s*\n\s*")


@dataclass(frozen=True, slots=True)
class Passage:
    thing: str
    language: str
    text: str
    question: str = ""


_CODEC = TypeAdapter(list[Passage])


def collect_passages(release: Release, inventory: Inventory, now: datetime) -> list[Passage]:
    found = set()
    for thing, question, text in release.select(sparql.passages(), now):
        language = (text.language or "").partition("-")[0]
        if thing.value in inventory.things and language in ("", *release.locale.languages):
            texts = [text.value] if question else _sentences(text.value)
            found |= {Passage(thing.value, language, it, question.value if question else "") for it in texts}
    return sorted(found, key=lambda it: (it.thing, it.language, it.question, it.text))


def encoded_sentences(description: str, names: Sequence[str]) -> list[str]:
    """As the encoder gets them."""
    return [_without_names(sentence, names) for sentence in _sentences(description)]


def write_passages(
    passages: list[Passage],
    inventory: Inventory,
    previous: Path | None,
    folder: Path,
    encoded: Mapping[str, Vectors] | None = None,
) -> None:
    """What is known of unchanged passages is taken from the `previous` index. Some texts may be `encoded` already."""
    texts = [_question_and_text(it, list(inventory.things[it.thing].names.values())) for it in passages]
    worded = [" ".join(dict.fromkeys(own)) for own in texts]
    known: dict[Passage, Vectors] = {}
    rows: dict[str, int] = {}
    grams, folds = count_grams([]), dict[Passage, str]()
    if previous and (previous / _STAMP).exists():
        known = dict(zip(earlier := read_passages(previous), read_vectors(previous), strict=True))
        if (previous / _TEXTS_FILE).exists():
            counted, earlier_folds = orjson.loads((previous / _TEXTS_FILE).read_bytes())
            rows, grams = {text: row for row, text in enumerate(counted)}, read_grams(previous)
            folds = dict(zip(earlier, earlier_folds, strict=True))
            # Under another name, a thing's text reads otherwise to the encoder.
            same = {*zip(earlier, counted, strict=True)}.intersection(zip(passages, worded, strict=True))
            known = {it: known[it] for it, _ in same}
    fresh = {it: own for it, own in zip(passages, texts, strict=True) if it not in known}
    if fresh or not passages:
        encoder, due = shared_encoder(), [text for own in fresh.values() for text in own]
        of_text = dict(encoded or {})
        missing = [text for text in due if text not in of_text]
        of_text |= zip(missing, encoder.encode(missing), strict=True)
        pairs = np.array([of_text[text] for text in due], np.float32).reshape(-1, 2, encoder.dimensions)
        vectors = _QUESTION_SHARE * pairs[:, 0] + (1 - _QUESTION_SHARE) * pairs[:, 1]
        known |= zip(fresh, vectors, strict=True)
    np.save(folder / "vectors.npy", np.array([known[it] for it in passages] or vectors, "f2"))
    new = list(dict.fromkeys(text for text in worded if text not in rows))
    rows |= {text: grams.shape[0] + row for row, text in enumerate(new)}
    grams = sparse.vstack([grams, count_grams(new)], "csr")[np.array([rows[text] for text in worded], int)]
    sparse.save_npz(folder / "grams.npz", grams, compressed=False)
    (folder / "passages.json").write_bytes(_CODEC.dump_json(passages))
    (folder / _TEXTS_FILE).write_bytes(orjson.dumps([worded, [folds.get(it) or folded(it) for it in passages]]))
    (folder / _STAMP).touch()


def folded(passage: Passage) -> str:
    return f" {fold(f'{passage.question} {passage.text}')} "


def read_folded(folder: Path) -> list[str] | None:
    """None for the index of an earlier version."""
    return list(orjson.loads(file.read_bytes())[1]) if (file := folder / _TEXTS_FILE).exists() else None


def read_passages(folder: Path) -> list[Passage]:
    return _CODEC.validate_json((folder / "passages.json").read_bytes())


def read_vectors(folder: Path) -> Vectors:
    vectors: Vectors = np.load(folder / "vectors.npy").astype(np.float32)
    return vectors


def read_grams(folder: Path) -> sparse.csr_array:
    return sparse.load_npz(folder / "grams.npz")


def count_grams(texts: Sequence[str]) -> sparse.csr_array:
    """One row per text."""
    rows = list(map(_counted, texts))
    columns, counts = _damped([it for row in rows for it in row], [it for row in rows for it in row.values()])
    offsets = np.array([0, *accumulate(map(len, rows))], "i4")
    return sparse.csr_array((counts, columns, offsets), shape=(len(texts), GRAM_BUCKETS))


def grams_of(text: str) -> tuple[NDArray[np.int32], Vectors]:
    """The columns and values of its row. SciPy takes longer to make a matrix than this to count."""
    row = _counted(text)
    return _damped(list(row), list(row.values()))


def _counted(text: str) -> Counter[int]:
    """Runs of four letters, which see through endings, compounds and typos."""
    padded = (f" {word} " for word in folded_words(text))
    grams = (word[i : i + _GRAM] for word in padded for i in range(max(len(word) - _GRAM + 1, 1)))
    return Counter(zlib.crc32(gram.encode()) % GRAM_BUCKETS for gram in grams)


def _damped(columns: list[int], counts: list[int]) -> tuple[NDArray[np.int32], Vectors]:
    return np.array(columns, "i4"), 1 + np.log(np.array(counts, "f4"))


def shortened(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[:limit].rpartition(" ")[0] + " …"


def _question_and_text(passage: Passage, names: Sequence[str]) -> tuple[str, str]:
    text = _without_names(passage.text, names)
    return _without_names(passage.question, names) or text, text


def _without_names(text: str, names: Iterable[str]) -> str:
    for name in sorted(set(names), key=lambda name: (-len(name), name)):
        if name.casefold() in text.casefold():  # compiling a pattern takes far longer
            text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", STAND_IN, text, flags=re.IGNORECASE)
    return text


def _sentences(description: str) -> list[str]:
    sentences = [sentence for sentence in _SENTENCE_END.split(description) if len(sentence.split()) > 1]
    return [shortened(sentence, MAX_LENGTH) for sentence in sentences[:MAX_SENTENCES]]
