"""A release that is being built: the pipeline's own parts, and those that the layers above add."""

import shutil
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property, partial
from pathlib import Path

from gastgraph.lifecycle.building.fusing import fuse_sources, memory_of
from gastgraph.lifecycle.building.intake import Intake
from gastgraph.lifecycle.building.workspace import Workspace
from gastgraph.settings import SETTINGS_FILE
from kg_pipeline.assessment import measurement
from kg_pipeline.assessment.expectations import Expectations
from kg_pipeline.assessment.measuring import measure
from kg_pipeline.blocks import Differences, differences
from kg_pipeline.claims.findings import FINDINGS_FILE
from kg_pipeline.files import GRAPH_FILE, digest, file_digest, link_or_copy, write_graph
from kg_pipeline.fusion.outputs import read_run, read_summary
from kg_pipeline.history.journal import StageRun
from kg_pipeline.ingest.snapshot import LASTING_FILE
from kg_pipeline.reader import Release
from kg_pipeline.release.manifest import Manifest, release_parts
from kg_pipeline.release.provenance import PROVENANCE_FILE, describe
from kg_pipeline.release.store import write_changed_store, write_store
from kg_pipeline.second_core import meanwhile
from kg_pipeline.terms import to_line
from shapes.errors import InputError
from shapes.loading import turtle_files

_WORTH_A_SECOND_CORE = 5000  # entities


def shape_files(folder: Path) -> dict[Path, str]:
    """The shapes and words in a folder, by their path in it, with their digests."""
    files = sorted(file for file in (*turtle_files(folder), *folder.rglob("*.yml")) if file.is_file())
    return {file.relative_to(folder): file_digest(file) for file in files}


class Candidate:
    """Making one runs the stages from the sources' snapshots to the served graph."""

    def __init__(self, work: Workspace, intakes: Sequence[Intake], current: Manifest | None) -> None:
        self._work, self._current = work, current
        self.destination, self.early = work.destination, work.early
        self._store = release_parts(work.destination.state)
        self._parts: dict[str, str] = {}
        self.overlay = work.cache.root / f"overlay{work.destination.view or ''}.json"
        self._own_shapes = own_shapes = shape_files(work.shapes)
        self._add("shapes", digest(own_shapes), partial(_copy, work.shapes, list(own_shapes)))
        self._add_sources(intakes)
        fusion_inputs, fused = fuse_sources(work, intakes, current)
        self._parts["fusion"] = fused.name
        summary = read_summary(fused)
        self.graph_digest: str = digest(summary.digest, own_shapes)
        self._add("report", file_digest(fused / FINDINGS_FILE), partial(_copy, fused, [Path(FINDINGS_FILE)]))
        measured_by, measuring = self._measuring(intakes)
        is_long = summary.entities > _WORTH_A_SECOND_CORE and not read_run(fused)[1]
        is_due = not self._store.folder(measurement.PART, measured_by).exists()
        with meanwhile(measuring, is_worth_it=is_long and is_due) as measured:
            self.add_part("graph", summary.digest, self._write_store, label="Index the graph")
            self.add_part(
                measurement.PART,
                measured_by,
                lambda folder: measurement.write_measurement(folder, measured()),
                label="Measure the quality",
            )
        made = datetime.now(UTC)
        release_id = f"{made:%Y%m%d-%H%M%S}-{made.microsecond // 16:04x}"  # ids sort by age
        sources = tuple(intake.lasting for intake in intakes)
        self.manifest = Manifest(release_id, work.destination.locale, sources, self._parts, fusion_inputs)

    @cached_property
    def release(self) -> Release:
        """The unpublished graph. Its `part` sees the parts that have been added so far."""
        return Release(self._work.destination.state, self.manifest, self.overlay)

    @cached_property
    def changes(self) -> Differences | None:
        """The entities whose statements are not as in the release that is being served. None if they are many."""
        earlier = self.current_part("fusion")
        return differences(earlier / GRAPH_FILE, self.folder("fusion") / GRAPH_FILE) if earlier else None

    @cached_property
    def served(self) -> Release:
        """The release that is being served, for a stage that has found its `changes`."""
        assert self._current
        return Release(self._work.destination.state, self._current, self.overlay)

    def add_graph_part(
        self,
        name: str,
        inputs: str,
        make: Callable[[Path], None],
        update: Callable[[Path, Differences, Path], bool],
        *,
        label: str,
    ) -> Path:
        """A part that follows from the graph and from `inputs`.

        If only the graph has changed, and little, `update` gets the served release's part, the changes and an empty
        folder. It may decline by returning False.
        """

        def update_or_make(folder: Path) -> None:
            earlier, changes = self.current_part(name), self.changes
            if earlier and changes is not None:
                graph = digest(read_summary(self.served.part("fusion")).digest, self._own_shapes)
                if earlier == self._store.folder(name, digest(graph, inputs)) and update(earlier, changes, folder):
                    return
            make(folder)

        return self.add_part(name, digest(self.graph_digest, inputs), update_or_make, label=label)

    def add_part(self, name: str, inputs: str, make: Callable[[Path], None], *, label: str) -> Path:
        """Reuse the stored part with this name and digest of inputs, or have `make` fill an empty folder.

        The folder is renamed afterwards, so a part must not hold its own path.
        """
        with self._work.progress.stage(label) as stage:
            return self._add(name, inputs, make, stage)

    def has_as_served(self, names: Collection[str]) -> bool:
        """Whether the release that is being served has the same locale, and the same of these parts."""
        current = self._current
        if not current or current.locale != self.manifest.locale:
            return False
        return all(self._parts.get(name) == current.parts.get(name) for name in names)

    def keep_parts(self, names: Sequence[str]) -> bool:
        """Takes them over from the release that is being served, if it has them all."""
        kept = {name: part.name for name in names if (part := self.current_part(name))}
        if has_all := len(kept) == len(names):
            self._parts.update(kept)
        return has_all

    def current_part(self, name: str) -> Path | None:
        """The part of the release that is being served, for a stage that can reuse some of it."""
        stored = self._current.parts.get(name) if self._current else None
        return self._store.root / stored if stored and (self._store.root / stored).is_dir() else None

    def folder(self, name: str) -> Path:
        return self._store.root / self._parts[name]

    def repeats(self, current: Manifest) -> bool:
        return replace(self.manifest, id=current.id) == current

    def _add(self, name: str, inputs: str, make: Callable[[Path], object], stage: StageRun | None = None) -> Path:
        if stage and self._store.folder(name, inputs).exists():
            stage.outcome = "unchanged"
        self._parts[name] = self._store.ensure(name, inputs, make).name
        return self.folder(name)

    def _write_store(self, folder: Path) -> None:
        earlier = self.current_part("graph")
        if not (earlier and self.changes is not None and write_changed_store(earlier, self.changes, folder)):
            write_store(self.folder("fusion") / GRAPH_FILE, folder)

    def _measuring(self, intakes: Sequence[Intake]) -> tuple[str, Callable[[], measurement.Measurement]]:
        """The digest of its inputs, and what makes it."""
        schema = self._work.schema
        try:
            expected = Expectations(schema, self.destination.settings.quality.expected)
        except ValueError as error:
            file = self.destination.folder / SETTINGS_FILE
            raise InputError(str(error), file=file, place="quality.expected") from error
        ranked = sorted(intakes, key=lambda intake: -intake.lasting.as_of.timestamp())
        sources = {intake.lasting.id: intake.snapshot.folder / LASTING_FILE for intake in ranked}
        make = partial(measure, self.folder("fusion"), sources, schema, expected, memory=memory_of(self._work))
        return digest(self._parts["fusion"], list(sources), expected.of_class), make

    def _add_sources(self, intakes: Sequence[Intake]) -> None:
        for intake in intakes:
            make = partial(_copy, intake.snapshot.folder, [Path(LASTING_FILE)], copy=link_or_copy)
            self._add(f"source.{intake.lasting.id}", intake.snapshot.lasting_digest, make)
        imported = [intake for intake in intakes if intake.revisions]  # a sample's sources are not
        lines = sorted(
            {to_line(triple) for intake in imported for triple in describe(intake.lasting, intake.revisions)}
        )
        self._add("provenance", digest(lines), lambda folder: write_graph(folder / PROVENANCE_FILE, lines))


def _copy(
    origin: Path, files: Sequence[Path], folder: Path, copy: Callable[[Path, Path], object] = shutil.copyfile
) -> None:
    for file in files:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        copy(origin / file, folder / file)
