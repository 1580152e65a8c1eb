"""Vectors of generated text, kept once per machine. Much of it is the same for every destination."""

import hashlib
import sqlite3
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import numpy as np

from actions.encoder.runtime import Vectors, shared_encoder
from actions.encoder.store import encoder_folder

_MOST_KEPT = 100_000  # at 1.5 KB each


def kept_vectors(texts: Collection[str]) -> dict[str, Vectors]:
    """A cache that cannot be read or written costs only time."""
    keys = {text: hashlib.sha256(text.encode(errors="replace")).digest()[:16] for text in texts}
    found: dict[str, Vectors] = {}
    with suppress(sqlite3.Error), closing(_connect()) as db:
        for text, key in keys.items():
            if row := db.execute("SELECT vector FROM vectors WHERE key = ?", (key,)).fetchone():
                found[text] = np.frombuffer(row[0], np.float32)
    new = [text for text in keys if text not in found]
    found |= zip(new, shared_encoder().encode(new), strict=True)
    with suppress(sqlite3.Error), closing(_connect()) as db, db:
        db.executemany("REPLACE INTO vectors VALUES (?, ?)", ((keys[text], found[text].tobytes()) for text in new))
        db.execute("DELETE FROM vectors WHERE rowid <= (SELECT max(rowid) FROM vectors) - ?", (_MOST_KEPT,))
    return found


def _connect() -> sqlite3.Connection:
    db = sqlite3.connect(encoder_folder() / "vectors.sqlite")
    db.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB UNIQUE, vector BLOB)")
    return db


class Expected:
    """Encodes texts in the background, while the caller works out which of them it needs."""

    def __init__(self, pool: ThreadPoolExecutor, texts: Collection[str]) -> None:
        self._found = pool.submit(kept_vectors, texts)

    def add(self, texts: Collection[str]) -> None:
        """Those that were not foreseen, and may be kept too."""
        found = self._found.result()
        found |= kept_vectors([text for text in texts if text not in found])

    def encode(self, texts: Sequence[str]) -> Vectors:
        found, encoder = self._found.result(), shared_encoder()
        others = [text for text in texts if text not in found]
        found |= zip(others, encoder.encode(others), strict=True)
        return np.array([found[text] for text in texts], np.float32).reshape(len(texts), encoder.dimensions)
