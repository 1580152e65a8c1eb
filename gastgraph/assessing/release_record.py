"""What is kept beside a release: when and how it passed its gates, and the figures that the next must match."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from pydantic import TypeAdapter

from gastgraph.assessing.evidence import Evidence
from gastgraph.assessing.graph_changes import GraphChanges
from gastgraph.assessing.verdict import GateResult
from kg_pipeline.release.manifest import read_stamped, record_file, write_stamped

_REFUSAL_FILE = "last-refusal.json"


@dataclass(frozen=True)
class Record:
    at: datetime
    scheduled: bool
    gates: tuple[GateResult, ...]
    imports: dict[str, int]  # by source: the import whose lasting statements it holds
    evidence: dict[str, Evidence]
    scope: str  # digest of what a view picks
    conversations: str  # digest of all that its conversation tests depended on
    decisions: tuple[int, ...] | None = None  # the curators' that it obeys; None in records of earlier versions
    by: str | None = None  # the console's user who published it
    changes: GraphChanges | None = None  # against the release that it followed


@dataclass(frozen=True)
class Refusal:
    at: datetime
    gates: tuple[GateResult, ...]


_RECORD, _REFUSAL = TypeAdapter(Record), TypeAdapter(Refusal)


def read_record(state: Path, release_id: str | None) -> Record | None:
    file = record_file(state, release_id or "")
    return _RECORD.validate_python(read_stamped(file)) if file.exists() else None


def write_record(state: Path, release_id: str, record: Record) -> None:
    write_stamped(record_file(state, release_id), _RECORD.dump_python(record, mode="json"))


def past_record_file(state: Path, release_id: str) -> Path:
    """The record of a release that is no longer kept."""
    return state / "releases" / "past" / f"{release_id}.json"


def past_ids(state: Path) -> list[str]:
    """Oldest first."""
    return sorted(file.stem for file in past_record_file(state, "").parent.glob("*.json"))


def read_past_record(state: Path, release_id: str) -> Record | None:
    file = past_record_file(state, release_id)
    return _RECORD.validate_python(read_stamped(file)) if file.exists() else None


def write_past_record(state: Path, release_id: str, record: Record) -> None:
    write_stamped(past_record_file(state, release_id), _RECORD.dump_python(record, mode="json"))


def read_refusal(state: Path) -> Refusal | None:
    """The latest candidate that was refused, unless one has passed since."""
    file = state / _REFUSAL_FILE
    return _REFUSAL.validate_python(read_stamped(file)) if file.exists() else None


def write_refusal(state: Path, refusal: Refusal | None) -> None:
    if refusal:
        write_stamped(state / _REFUSAL_FILE, _REFUSAL.dump_python(refusal, mode="json"))
    else:
        (state / _REFUSAL_FILE).unlink(missing_ok=True)
