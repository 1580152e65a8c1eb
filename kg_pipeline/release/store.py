"""The served graph as an Oxigraph store on disk, and the private copies through which processes read it."""

import gzip
import shutil
import tempfile
import time
import weakref
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import orjson
from filelock import BaseFileLock, FileLock, Timeout
from pyoxigraph import RdfFormat, Store, parse

from kg_pipeline.blocks import Differences
from kg_pipeline.files import link_or_copy
from kg_pipeline.record.location import locate

_SECONDS_TO_TAKE_LOCK = 60
_SHARED, _CHANGES = "shared", "changes.json"
_MOST_CHANGED_LINES = 20_000  # each copy takes them in when it is opened


def write_store(graph: Path, folder: Path) -> None:
    store = Store(folder)
    with gzip.open(graph) as stream:
        store.bulk_load(stream, RdfFormat.N_TRIPLES, lenient=True)  # type: ignore[arg-type]
    store.flush()
    store.optimize()


def write_changed_store(earlier: Path, changed: Differences, folder: Path) -> bool:
    """Shares the earlier store's files, and lists what differs. Returns False instead if that is too much."""
    shared, changes = _shared_and_changes(earlier)
    changes |= {iri: (changes.get(iri, texts)[0], texts[1]) for iri, texts in changed.items()}
    changes = {iri: texts for iri, texts in changes.items() if texts[0] != texts[1]}
    if sum(text.count("\n") for texts in changes.values() for text in texts) > _MOST_CHANGED_LINES:
        return False
    (folder / _SHARED).mkdir()
    for file in shared.iterdir():
        link_or_copy(file, folder / _SHARED / file.name)
    (folder / _CHANGES).write_bytes(orjson.dumps(changes))
    return True


def _shared_and_changes(part: Path) -> tuple[Path, Differences]:
    return (part / _SHARED, orjson.loads((part / _CHANGES).read_bytes())) if (part / _CHANGES).exists() else (part, {})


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
        shared, changes = _shared_and_changes(part)
        for file in shared.iterdir():
            (link_or_copy if file.suffix == ".sst" else shutil.copyfile)(file, folder / file.name)
        stores.append(Store(folder))
        self._stores = stores
        # Whole entities, since the store takes two spellings of one number for one statement.
        before, after = ("".join(texts[side] for texts in changes.values()) for side in (0, 1))
        for quad in parse(before, RdfFormat.N_TRIPLES, lenient=True):
            self.store.remove(quad)
        self.store.extend(parse(after, RdfFormat.N_TRIPLES, lenient=True))

    @property
    def store(self) -> Store:
        return self._stores[0]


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
