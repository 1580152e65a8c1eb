"""Makes a source's snapshot: from the last one and the records that have changed, or else from the whole feed."""

from pathlib import Path

import orjson

from gastgraph.lifecycle.building.feeds import Reading, horizon
from gastgraph.lifecycle.building.workspace import Workspace
from kg_pipeline.claims.findings import UNREADABLE, Action, Finding, write_findings
from kg_pipeline.ingest.cut_files import keep_tables
from kg_pipeline.ingest.lines import sorted_text
from kg_pipeline.ingest.snapshot import (
    EMPTY,
    Snapshot,
    is_plain,
    named_triples,
    read_snapshot,
    write_changed_snapshot,
    write_plain_snapshot,
    write_snapshot,
)
from kg_pipeline.keys import shown_address
from kg_pipeline.mapping.traces import Traces, Tracing
from kg_pipeline.verification.datasets import no_cycle_collection

_TRACES_FILE = "traces.json"  # only a plain snapshot has one


@no_cycle_collection()
def make_snapshot(work: Workspace, source_id: str, reading: Reading, earlier: Snapshot | None, folder: Path) -> None:
    findings: list[Finding] = []

    def note(record: str, message: str) -> None:
        findings.append(Finding(source_id, record, "", None, UNREADABLE, message, Action.ENTITY_LEFT_OUT))

    tracing = Tracing(_traces_of(earlier))
    text = sorted_text(reading.lines(findings, tracing))
    plain = is_plain(text, work.schema)
    if earlier and tracing.changed is not None:
        if not plain:
            make_snapshot(work, source_id, reading, None, folder)
            return
        write_changed_snapshot(earlier, tracing.changed, text, folder)
    elif plain:
        write_plain_snapshot(text, folder)
    else:
        from kg_pipeline.ingest.times import with_plain_times  # slow to load

        triples = with_plain_times(named_triples(text, source_id, work.schema), horizon(work), note)
        write_snapshot(triples, work.schema, folder)
    if not read_snapshot(folder).statements:
        files = ", ".join(map(shown_address, reading.feed.files))
        findings.append(Finding(source_id, files, "", None, EMPTY, "It gave no statement", Action.NOTED))
    if plain and tracing.traces:
        (folder / _TRACES_FILE).write_bytes(orjson.dumps(tracing.traces))
    write_findings(folder, findings)
    keep_tables(reading.feed, folder)


def _traces_of(snapshot: Snapshot | None) -> Traces | None:
    file = snapshot.folder / _TRACES_FILE if snapshot else None
    return Traces(**orjson.loads(file.read_bytes())) if file and file.exists() else None
