"""Which releases stay after a build, and what is remembered of those that go."""

import shutil
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from pathlib import Path

from gastgraph.assessing.release_record import (
    Record,
    past_ids,
    past_record_file,
    read_past_record,
    read_record,
    write_past_record,
)
from gastgraph.settings import Destination
from kg_pipeline.release.manifest import current_release_id, prune, readable_manifest, release_ids, release_parts
from shapes.errors import InputError

RECORDS_KEPT = 1000
_RECENT = timedelta(days=2)
_MOST_EXTRA, _EXTRA_BYTES = 30, 2**30


def thin_out(destination: Destination, spare: Iterable[str] = ()) -> None:
    """Beyond `keep_releases`, those that the office has lately replaced stay, as far as there is room."""
    state, current = destination.state, current_release_id(destination.state)
    others = [of for of in reversed(release_ids(state)) if of != current]
    kept = [*filter(None, [current]), *others[: destination.settings.keep_releases - 1]]
    parts, room = {part for of in kept for part in _parts(state, of)}, _EXTRA_BYTES
    counted = set(_files(state, parts))
    for extra in [of for of in _lately_replaced(destination) if of in others and of not in kept][:_MOST_EXTRA]:
        own = _parts(state, extra) - parts
        files = _files(state, own)
        if (size := sum(files[of] for of in files.keys() - counted)) <= room:
            kept, parts, counted, room = [*kept, extra], parts | own, counted | files.keys(), room - size
    for gone in (of for of in others if of not in kept):
        if record := _record(state, gone):
            write_past_record(state, gone, replace(record, evidence={}, decisions=None))
        (state / "releases" / f"{gone}.json").unlink()
    for old in past_ids(state)[:-RECORDS_KEPT]:
        past_record_file(state, old).unlink()
    prune(state, len(kept) + 1, spare)


def forget_earlier(destination: Destination) -> None:
    prune(state := destination.state, 1)
    shutil.rmtree(past_record_file(state, "").parent, ignore_errors=True)


def _lately_replaced(destination: Destination) -> list[str]:
    """The first of each day, then the first of each hour, then the others; each from the newest."""
    state, since = destination.state, f"{datetime.now(UTC) - _RECENT:%Y%m%d-%H%M%S}"
    replaced = {
        earlier: destination.zoned(datetime.strptime(later[:15], "%Y%m%d-%H%M%S").replace(tzinfo=UTC))
        for earlier, later in pairwise(sorted({*past_ids(state), *release_ids(state)}))
        if later > since and (record := _record(state, later)) and record.by
    }
    newest = sorted(replaced, reverse=True)
    firsts = [{f"{replaced[of]:{period}}": of for of in newest} for period in ("%j", "%j %H")]
    return list(dict.fromkeys([*(of for first in firsts for of in first.values()), *newest]))


def _record(state: Path, release_id: str) -> Record | None:
    try:
        return read_record(state, release_id) or read_past_record(state, release_id)
    except InputError:  # a damaged record must not stop a build
        return None


def _files(state: Path, parts: Iterable[str]) -> dict[int, int]:
    """The sizes by inode, since releases that differ little share most of their files."""
    found = (file.stat() for part in parts for file in (release_parts(state).root / part).rglob("*"))
    return {status.st_ino: status.st_size for status in found}


def _parts(state: Path, release_id: str) -> set[str]:
    return set(manifest.parts.values()) if (manifest := readable_manifest(state, release_id)) else set()
