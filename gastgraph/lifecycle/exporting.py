"""Exports a release into a folder named after it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from gastgraph.assessing import assess, quality_as_dqv
from gastgraph.assessing.release_record import read_record
from gastgraph.settings import Destination
from kg_pipeline.publishing.dumps import write_export
from kg_pipeline.reader import open_release
from shapes.errors import InputError


def export_release(destination: Destination, out: Path, release_id: str | None = None) -> Path:
    """The folder appears whole or not at all, and an earlier export is never overwritten."""
    release = open_release(destination.state, release_id)
    record, target = read_record(destination.state, release.id), out / release.id
    if target.exists():
        raise InputError("exists already", file=target, remedy="Delete it, or name another folder.")
    assessment = assess(destination, record.at if record else None, release.id)
    try:
        out.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=out, prefix=".") as scratch:
            draft = Path(scratch) / release.id
            draft.mkdir()
            write_export(release, assessment.at, quality_as_dqv(destination, assessment), draft)
            draft.rename(target)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", file=out) from error
    return target
