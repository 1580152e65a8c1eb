"""Counts the figures of one source for the gates."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import orjson
from pydantic import TypeAdapter

from gastgraph.assessing.evidence import WHOLE_RECORDS, Evidence, Tally
from gastgraph.lifecycle.building.intake import Intake
from gastgraph.lifecycle.building.workspace import Workspace
from kg_pipeline.blocks import differences, has_blocks, link_blocks
from kg_pipeline.checks.census import Census, Taken, retake_census, take_census
from kg_pipeline.checks.declarations import load_tests
from kg_pipeline.claims.findings import UNREADABLE, Action, Finding, read_findings
from kg_pipeline.files import digest, read_graph, triples_in
from kg_pipeline.ingest.snapshot import LASTING_FILE, VOLATILE_FILE, Snapshot
from kg_pipeline.second_core import SecondCore, has_second_core
from kg_pipeline.verification.datasets import no_cycle_collection

_CENSUS = TypeAdapter(Census)
_FILE, _COUNTS_FILE = "census.json", "counts.json"
_WORTH_A_SECOND_CORE = 50_000  # statements
_Made = TypeVar("_Made")


def gather_evidence(
    work: Workspace, source_id: str, snapshot: Snapshot, findings: Iterable[Finding], served: int | None = None
) -> Evidence:
    """`findings` are those of verification."""
    unread = [finding for finding in read_findings(snapshot.folder) if finding.constraint == UNREADABLE]
    left_out = [
        (WHOLE_RECORDS if of.action == Action.ENTITY_LEFT_OUT else of.property.rpartition("/")[2], of)
        for of in findings
        if of.source == source_id and of.action in (Action.ENTITY_LEFT_OUT, Action.VALUE_LEFT_OUT)
    ]
    return Evidence(
        _census(work, source_id, snapshot.folder / LASTING_FILE, snapshot.lasting_digest),
        _census(work, source_id, snapshot.folder / VOLATILE_FILE, snapshot.volatile_digest),
        _tally([(finding.property, finding) for finding in unread]),
        len({finding.record for finding in unread}),
        _tally(left_out),
        served,
    )


def while_counting(work: Workspace, intakes: Sequence[Intake], make: Callable[[], _Made]) -> _Made:
    """What `make` gives. Meanwhile a second core takes the first census of large sources."""
    tests = load_tests(work.shapes)
    due = [
        of for of in intakes if not any(work.cache.root.glob(f"census.{of.lasting.id}-*/{digest(work.rules, tests)}"))
    ]
    if sum(of.snapshot.statements for of in due) < _WORTH_A_SECOND_CORE or not has_second_core():
        return make()

    def work_on(is_census: bool) -> list[Any]:
        if not is_census:
            return [make()]
        with no_cycle_collection():
            return [take_census(list(read_graph(of.snapshot.folder / LASTING_FILE)), tests, work.schema) for of in due]

    made: _Made
    made, *censuses = SecondCore().run(work_on, [False, True])
    for of, census in zip(due, censuses, strict=True):
        _census(work, of.lasting.id, of.snapshot.folder / LASTING_FILE, of.snapshot.lasting_digest, census)
    return made


def _tally(findings: list[tuple[str, Finding]]) -> Tally:
    def example(of: Finding) -> str:
        return f"{of.record}: {of.message}" if of.value is None else f"{of.value[:60]!r} of {of.record}: {of.message}"

    once = {(key, finding.record, finding.value) for key, finding in findings}
    first = dict(reversed(findings))
    return Tally(dict(Counter(key for key, _, _ in once)), {key: example(finding) for key, finding in first.items()})


def _census(work: Workspace, source_id: str, graph: Path, graph_digest: str, taken: Taken | None = None) -> Census:
    tests = load_tests(work.shapes)
    # The statements are kept with their census, under a name that says by which rules it was taken.
    name, kept_as = f"census.{source_id}", digest(work.rules, tests)

    def retaken() -> Taken | None:
        for earlier in (of for of in work.cache.root.glob(f"{name}-*/{kept_as}") if of.parent.suffix != ".draft"):
            with suppress(OSError):  # a build may be sweeping it away
                if (changed := differences(earlier, graph)) is not None:
                    before, after = ({*triples_in("".join(of[side] for of in changed.values()))} for side in (0, 1))
                    census = _CENSUS.validate_json(earlier.with_name(_FILE).read_bytes())
                    counts = orjson.loads(earlier.with_name(_COUNTS_FILE).read_bytes())
                    return retake_census(Taken(census, counts), before, after, tests, work.schema)
        return None

    @no_cycle_collection()
    def make(folder: Path) -> None:
        census, counts = taken or retaken() or take_census(list(read_graph(graph)), tests, work.schema)
        (folder / _FILE).write_bytes(_CENSUS.dump_json(census))
        if has_blocks(graph):
            (folder / _COUNTS_FILE).write_bytes(orjson.dumps(counts))
            link_blocks(graph, folder / kept_as)

    folder = work.cached(name, digest(work.rules, tests, graph_digest), make)
    return _CENSUS.validate_json((folder / _FILE).read_bytes())
