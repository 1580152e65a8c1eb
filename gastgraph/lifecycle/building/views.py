"""Turns a destination's released sources into a view's. All later stages see only what the view picks."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import yaml

from gastgraph.lifecycle.building.candidate import shape_files
from gastgraph.lifecycle.building.intake import Intake
from gastgraph.lifecycle.building.view_decisions import created, retyped, within_view
from gastgraph.lifecycle.building.workspace import Workspace
from gastgraph.settings import SETTINGS_FILE, Destination
from gastgraph.settings.loading import laid_over
from kg_pipeline.assessment.expectations import require_known
from kg_pipeline.claims.findings import write_findings
from kg_pipeline.claims.notes import CURATOR
from kg_pipeline.files import GRAPH_FILE, digest, read_graph, write_graph
from kg_pipeline.history.journal import StageRun
from kg_pipeline.ingest.snapshot import LASTING_FILE, read_snapshot, write_snapshot
from kg_pipeline.release.index import EntityIndex
from kg_pipeline.release.view_statements import Scope, narrow_sources
from kg_pipeline.terms import TYPE, Triple, to_line
from kg_pipeline.verification.shape_files import shapes_of
from shapes.errors import InputError
from shapes.language_files import read_mapping

_READ_LAST = "~"  # of two Turtle files, the later one by name overrides the earlier


def view_workspace(work: Workspace, view: Destination) -> Workspace:
    """With the view's own shapes laid over the destination's."""
    own = view.own_folder / "shapes"
    if not (files := shape_files(own)):
        return work.within(view, work.shapes)
    inputs = digest(shape_files(work.shapes), files)
    merged = work.cached(f"shapes-of-{view.view}", inputs, partial(_merge_shapes, work.shapes, own))
    try:
        view_work = work.within(view, merged)
        shapes_of(view_work.schema, merged)
    except InputError as error:
        error.file = own_shape_file(view, merged, error.file)
        raise
    return view_work


def narrowed(work: Workspace, intakes: Sequence[Intake], whole_fusion: Path) -> tuple[Workspace, list[Intake]]:
    """The view's part of the curators' decisions and of the sources."""
    view = work.destination.settings.views[work.destination.view or ""]
    decisions = work.decisions or ()
    # What a curator has created is of no source and has no licence.
    own_things = set() if view.sources or view.licences else created(decisions)
    if view.classes or view.area:
        scope = Scope(view.classes or (), view.area.towns if view.area else (), view.area.box if view.area else None)
        intakes, own_things = _picked(work, scope, intakes, own_things, retyped(decisions), whole_fusion)
    records = (triple[0] for of in intakes for triple in read_graph(of.snapshot.folder / LASTING_FILE))
    applying = list(within_view(decisions, own_things, records, EntityIndex(whole_fusion)))
    return replace(work, decisions=applying), list(intakes)


def _picked(
    work: Workspace, scope: Scope, intakes: Sequence[Intake], own_things: set[str], corrected: set[str], fusion: Path
) -> tuple[list[Intake], set[str]]:
    @cache
    def graphs() -> dict[str, list[Triple]]:
        stated = {of.lasting.id: list(read_graph(of.snapshot.folder / LASTING_FILE)) for of in intakes}
        index = EntityIndex(fusion)
        profiles = {thing: index.profile(index.entity_of(thing) or thing) for thing in own_things}
        stated[CURATOR] = [(thing, TYPE[0], cls) for thing, of in profiles.items() if of for cls in of.types]
        try:
            require_known(scope.classes, work.schema.classes, "class")
            return narrow_sources(stated, read_graph(fusion / GRAPH_FILE), index, scope, work.schema, corrected)
        except ValueError as error:
            file = work.destination.folder / SETTINGS_FILE
            raise InputError(str(error), file=file, place=f"views.{work.destination.view}") from error

    def write_created(folder: Path) -> None:
        write_graph(folder / LASTING_FILE, list(map(to_line, graphs()[CURATOR])))

    lasting = [of.snapshot.lasting_digest for of in intakes]
    inputs = digest(work.rules, scope, fusion.name, lasting, sorted(own_things), sorted(corrected))
    with work.progress.stage("Pick the view's things") as stage:
        parts = [part_of_source(work, of, inputs, lambda source: graphs()[source], stage) for of in intakes]
        stage.counts = {"statements": sum(part.snapshot.statements for part in parts)}
        picked = {triple[0] for triple in read_graph(work.cached("created", inputs, write_created) / LASTING_FILE)}
    used = [part for part, of in zip(parts, intakes, strict=True) if part.snapshot.statements or of.snapshot.volatile]
    return used, picked


def part_of_source(
    work: Workspace, intake: Intake, inputs: str, pick: Callable[[str], list[Triple]], stage: StageRun | None = None
) -> Intake:
    """The intake with only the statements that `pick` gives for its source."""
    source = intake.lasting.id

    def make(folder: Path) -> None:
        write_snapshot(set(pick(source)), work.of_whole.schema, folder)
        write_findings(folder, [])

    return replace(intake, snapshot=read_snapshot(work.cached(f"part.{source}", inputs, make, stage)))


def _merge_shapes(shared: Path, own: Path, folder: Path) -> None:
    for origin in (shared, own):
        for file in shape_files(origin):
            target = folder / (
                file.with_name(_READ_LAST + file.name) if origin is own and file.suffix != ".yml" else file
            )
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.exists():
                content = laid_over(read_mapping(shared / file), read_mapping(own / file))
                target.write_text(yaml.safe_dump(content, allow_unicode=True, sort_keys=False), encoding="utf-8")
            else:
                shutil.copyfile(origin / file, target)


def own_shape_file(destination: Destination, copy: Path, file: Path | str | None) -> Path | str | None:
    """The file that the user edits, where `file` lies in a copy of the shapes."""
    if not file or not Path(file).is_relative_to(copy):
        return file
    within = Path(file).relative_to(copy)
    of_view = destination.own_folder / "shapes" / within.parent / within.name.removeprefix(_READ_LAST)
    is_shared = within.suffix != ".yml" and not within.name.startswith(_READ_LAST)
    return destination.folder / "shapes" / within if is_shared or not of_view.exists() else of_view
