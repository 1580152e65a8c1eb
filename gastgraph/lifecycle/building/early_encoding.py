"""The process behind `EarlyVectors`. It reads lines of JSON, and writes pickled texts with their vectors.

The first line gives the classes and languages, and each other one a source's graph.
"""

import json
import os
import pickle
import sys
import threading
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from queue import SimpleQueue

from actions.encoder import shared_encoder
from actions.graph.passages import encoded_sentences
from kg_pipeline.files import read_graph
from kg_pipeline.terms import NAME, TYPE, Triple, language_of, text_of
from shapes.namespaces import SCHEMA

_DESCRIPTION = f"<{SCHEMA}description>"
_AT_ONCE = 128  # texts; those that are under way when the process is ended are lost


def likely_texts(triples: Iterable[Triple], is_listed: Mapping[str, bool], languages: Collection[str]) -> set[str]:
    """Those that the index will need, unless merging takes a description away or gives its thing another name."""
    stated: dict[str, dict[str, list[str]]] = {step: defaultdict(list) for step in (*TYPE, *NAME, _DESCRIPTION)}
    for subject, predicate, value in triples:
        if predicate in stated:
            stated[predicate][subject].append(value)
    return {
        text
        for thing, descriptions in stated[_DESCRIPTION].items()
        if any(map(is_listed.get, stated[TYPE[0]][thing]))
        for description in descriptions
        if language_of(description).partition("-")[0] in ("", *languages)
        for text in encoded_sentences(text_of(description), list(map(text_of, stated[NAME[0]][thing])))
    }


def _listen(lines: SimpleQueue[bytes]) -> None:
    for line in sys.stdin.buffer:
        lines.put(line)
    os._exit(0)  # the build has ended, or was killed


def _main() -> None:
    threading.Thread(target=_listen, args=[lines := SimpleQueue[bytes]()], daemon=True).start()
    is_listed, languages = json.loads(lines.get())
    done: set[str] = set()
    while True:
        new = likely_texts(read_graph(Path(json.loads(lines.get()))), is_listed, languages) - done
        done |= new
        texts = sorted(new, key=len)  # only texts of one length share a batch
        for start in range(0, len(texts), _AT_ONCE):
            some = texts[start : start + _AT_ONCE]
            sys.stdout.buffer.write(pickle.dumps((some, shared_encoder().encode(some))))
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    try:
        _main()
    finally:
        os._exit(1)  # the interpreter cannot shut down while a thread reads stdin
