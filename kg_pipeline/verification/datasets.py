"""Decides where a graph lies while it is checked: in memory if it is small, else on disk."""

import gc
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from kg_pipeline.verification.disk_graph import DiskGraph, write_disk_graph
from kg_pipeline.verification.graphs import Dataset, MemoryGraph
from shapes.errors import InputError

MAX_STATEMENTS_IN_MEMORY = 1_500_000
PARTITION_SIZE = 20_000


@contextmanager
def open_dataset(
    read: Callable[[], Iterable[Sequence[str]]],
    *,
    partition_size: int | None = None,
    kept_as: Path | None = None,
    on_disk: bool = False,
) -> Iterator[Dataset]:
    """With `partition_size`, `kept_as` or `on_disk`, even a small graph goes to disk. A kept one is not read again."""
    with no_cycle_collection(), ExitStack() as stack:
        triples = iter(() if kept_as and kept_as.exists() else read())
        if not (partition_size or kept_as or on_disk):
            memory = MemoryGraph(islice(triples, MAX_STATEMENTS_IN_MEMORY))
            if memory.size < MAX_STATEMENTS_IN_MEMORY:
                yield memory
                return
            triples = chain(memory.match(None, None, None), triples)
            del memory
        try:
            if kept_as:
                kept_as.parent.mkdir(parents=True, exist_ok=True)
            folder = stack.enter_context(TemporaryDirectory(prefix="gastgraph-", dir=kept_as and kept_as.parent))
            draft = Path(folder) / "graph.sqlite"
            file = kept_as or draft
            if not file.exists():
                write_disk_graph(draft, triples)
                draft.replace(file)
            yield stack.enter_context(closing(DiskGraph(file, partition_size or PARTITION_SIZE)))
        except (sqlite3.DatabaseError, OSError) as error:
            remedy = "Free some space, or name another folder with --cache."
            raise InputError(f"the graph cannot be held on disk: {error}", file=kept_as, remedy=remedy) from error


@contextmanager
def no_cycle_collection() -> Iterator[None]:
    """Millions of new tuples would have the collector scan them again and again."""
    thresholds = gc.get_threshold()
    gc.set_threshold(5_000_000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
