"""The served graph as an Oxigraph store on disk, and the private copies through which processes read it."""

import gzip
import os
import shutil
import tempfile
import time
import weakref
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout
from pyoxigraph import RdfFormat, Store

from kg_pipeline.record.location import locate

_SECONDS_TO_TAKE_LOCK = 60


def write_store(graph: Path, folder: Path) -> None:
    store = Store(folder)
    with gzip.open(graph) as stream:
        store.bulk_load(stream, RdfFormat.N_TRIPLES, lenient=True)  # type: ignore[arg-type]
    store.flush()
    store.optimize()


class WorkingCopy:
    """A writable copy of a release's store, so that volatile facts can lie in the same default graph.

    RocksDB never changes a table file, so the copy hard-links them: it takes no time and no space to make.
    """

    def __init__(self, part: Path, state: Path) -> None:
        # An open RocksDB must not be in a folder that replicas share, whose locks may not reach other machines.
        root, prefix = (Path(tempfile.gettempdir()), "gastgraph-open-") if locate(state) else (state / "open", "tmp")
        root.mkdir(exist_ok=True)
        _delete_abandoned(root.glob(f"{prefix}*"))
        folder = Path(tempfile.mkdtemp(prefix=prefix, dir=root))
        in_use = FileLock(folder / "in-use", thread_local=False)
        in_use.acquire()
        stores: list[Store] = []
        weakref.finalize(self, _discard, stores, folder, in_use)
        for file in part.iterdir():
            (link_or_copy if file.suffix == ".sst" else shutil.copyfile)(file, folder / file.name)
        stores.append(Store(folder))
        self._stores = stores

    @property
    def store(self) -> Store:
        return self._stores[0]


def link_or_copy(file: Path, target: Path) -> None:
    try:
        os.link(file, target)
    except OSError:  # a file system without hard links
        shutil.copyfile(file, target)


def _discard(stores: list[Store], folder: Path, in_use: BaseFileLock) -> None:
    stores.clear()  # closes the store, which must not outlive its files
    in_use.release()
    shutil.rmtree(folder, ignore_errors=True)


def _delete_abandoned(copies: Iterable[Path]) -> None:
    """Delete the copies of processes that were killed."""
    for folder in copies:
        with suppress(Timeout, OSError):
            if time.time() - folder.stat().st_mtime > _SECONDS_TO_TAKE_LOCK:
                with FileLock(folder / "in-use", blocking=False):
                    shutil.rmtree(folder)
