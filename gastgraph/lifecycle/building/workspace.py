"""What the stages of one build share."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import Connection, Engine

from gastgraph.lifecycle.building.early_vectors import EarlyVectors
from gastgraph.lifecycle.building.progress import Progress
from gastgraph.settings import Destination
from gastgraph.storage import locks
from gastgraph.storage.record_location import follow_setting
from gastgraph.storage.restore_lock import in_use
from kg_pipeline.files import code_digest, digest, file_digest
from kg_pipeline.history.database import open_history
from kg_pipeline.history.decisions import Decision
from kg_pipeline.history.journal import StageRun, finish_build, log_stage, start_build
from kg_pipeline.record.locks import lock_file
from kg_pipeline.release.parts import PartStore
from shapes.loading import load_schema, turtle_files
from shapes.model import Schema


@dataclass
class Workspace:
    destination: Destination
    history: Engine
    build: int  # its number in the log
    now: datetime
    progress: Progress
    shapes: Path  # the folder that `schema` was loaded from
    schema: Schema
    rules: str  # digest of what every stage depends on: the code, the shapes and the time zone
    used: set[str] = field(default_factory=set)  # the cache entries to keep
    outcome: str = "interrupted"  # for the log
    viewed: "Workspace | None" = None
    decisions: Sequence[Decision] | None = None  # the curators'; of a view, as they apply to what it picks
    early: EarlyVectors | None = None  # of a first build

    @property
    def recorded_at(self) -> datetime:
        """A build may pretend that it is later, but nothing is stored under a date in the future."""
        return min(self.now, self.destination.zoned(datetime.now(UTC)))

    @property
    def of_whole(self) -> "Workspace":
        """The destination's own workspace, also from that of a view."""
        return self.viewed or self

    def within(self, view: Destination, shapes: Path) -> "Workspace":
        """For a view's stages. They share the log, the history and the cache."""
        if (rules := _rules(view, shapes)) == self.rules:
            return replace(self, destination=view, shapes=shapes, viewed=self.of_whole)
        schema = load_schema(shapes)
        return replace(self, destination=view, shapes=shapes, schema=schema, rules=rules, viewed=self.of_whole)

    @property
    def cache(self) -> PartStore:
        return PartStore(self.destination.whole.state / "cache")

    def recording(self) -> AbstractContextManager[Connection]:
        return _recording(self.destination.whole, self.history)

    def cached(self, name: str, inputs: str, make: Callable[[Path], object], stage: StageRun | None = None) -> Path:
        """An entry that belongs to one source is named `STAGE.SOURCE`."""
        folder = self.cache.folder(name, inputs)
        if not folder.exists():
            with locks.lock(self.destination.whole, f"cache.{name}"):
                self.cache.ensure(name, inputs, make)
        elif stage:
            stage.outcome = "unchanged"
        self.used.add(folder.name)
        return folder

    def sweep(self, only: str | None = None) -> None:
        """Delete the cache entries that were not used, or `only` one source's. The caller holds the build lock."""
        with ExitStack() as held:
            busy = {
                source_id
                for source_id in self.destination.settings.sources
                if not only and not held.enter_context(locks.if_free(self.destination, locks.reading(source_id)))
            }
            owners = {
                entry.name: entry.name.partition(".")[2].rpartition("-")[0] for entry in self.cache.root.glob("*")
            }
            spared: Collection[str] = set(owners.values()) - {only} if only else busy
            self.cache.keep_only(self.used | {name for name, owner in owners.items() if owner in spared})


@contextmanager
def open_workspace(
    destination: Destination, now: datetime | None, *, scheduled: bool, shapes: Path | None = None
) -> Iterator[Workspace]:
    """Enters a build in the log, and its outcome when it ends. `shapes` stand in for the destination's own."""
    follow_setting(destination)  # a schedule's settings may be older than the state folder
    with in_use(destination.state), open_history(destination.state, create=True) as history, ExitStack() as held:

        def log(stage: StageRun) -> None:
            with _recording(destination, history) as db:
                log_stage(db, number, stage)

        with _recording(destination, history) as db:
            number = start_build(db, datetime.now(UTC), scheduled=scheduled)
            held.callback(lock_file(destination.state, locks.running(number)).unlink, missing_ok=True)
            held.enter_context(locks.lock(destination, locks.running(number)))
        outcome = "interrupted"
        try:
            shapes = shapes or destination.folder / "shapes"
            moment, progress = destination.zoned(now), Progress(log, quiet=scheduled)
            work = Workspace(
                destination, history, number, moment, progress, shapes, load_schema(shapes), _rules(destination, shapes)
            )
            yield work
            outcome = work.outcome
        except Exception as error:
            outcome = f"failed: {error}"
            raise
        finally:
            with _recording(destination, history) as db:
                finish_build(db, number, outcome)


def _rules(destination: Destination, shapes: Path) -> str:
    turtle = {file.relative_to(shapes): file_digest(file) for file in turtle_files(shapes)}
    return digest(code_digest(), turtle, destination.settings.timezone)


@contextmanager
def _recording(destination: Destination, history: Engine) -> Iterator[Connection]:
    # SQLite does not queue a transaction that reads before it writes: it fails it if another has written meanwhile.
    with locks.lock(destination, locks.HISTORY), history.begin() as db:
        yield db
