"""Writes a backup while servers and builds go on."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from gastgraph.backups.archive import Writer, writing
from gastgraph.backups.contents import STATE, Kind, kind_of, walk
from gastgraph.backups.records import tidy_record
from gastgraph.backups.scratch import naming_file_errors, scratch
from gastgraph.lifecycle.building.orders import standing_order
from gastgraph.settings import SETTINGS_FILE, Destination
from gastgraph.storage import locks
from gastgraph.storage.databases import CONVERSATIONS
from gastgraph.storage.record_moving import export_record
from gastgraph.storage.restore_lock import in_use
from kg_pipeline.files import digest, flush_to_disk
from kg_pipeline.release.manifest import current_manifest, current_release_id, record_file, release_parts
from shapes.errors import InputError

_LOCK = "backup"


def back_up(destination: Destination, file: Path, *, force: bool = False, conversations: bool = True) -> list[str]:
    """Returns what to tell the user. The file appears whole or not at all."""
    target, folder = file.resolve(), destination.folder
    # Containers have their destinations at one path, and may back up into one folder at the same time.
    draft = f".gastgraph-{digest(folder, destination.settings.name)[:8]}.draft"
    with (
        naming_file_errors(),
        in_use(destination.state),
        locks.lock(destination, _LOCK),
    ):
        _require_place(destination, target, force)
        # Beside the file, since the destination's own disk may be the reason for the backup.
        with scratch(target.with_name(draft), folder) as work:
            with writing(work / "backup", folder) as archive:
                notes = _add_state(archive, destination, work, conversations)
                notes += _add_own_files(archive, destination)
            (work / "backup").replace(target)
        flush_to_disk(target.parent)
    files = sum(bool(entry.sha256) for entry in archive.index.entries.values())
    return [
        f"{destination.settings.name} is saved in {file}: {files:,} files, {target.stat().st_size / 1e6:,.1f} MB.",
        *notes,
    ]


def _require_place(destination: Destination, file: Path, force: bool) -> None:
    if file.is_relative_to(destination.folder) or file.is_relative_to(destination.state.resolve()):
        raise InputError("lies in the destination, and would be lost with it", file=file, remedy="Put it elsewhere.")
    if not file.parent.is_dir():
        raise InputError("no such folder", file=file.parent, remedy="Make it, or mount its disk.")
    if file.exists() and not file.is_file():
        raise InputError("is not a file", file=file, remedy="Name the file to write, such as backup.zip.")
    if file.exists() and not force:
        raise InputError("exists already", file=file, remedy="Choose another name, or give --force.")


def _add_state(archive: Writer, destination: Destination, work: Path, conversations: bool) -> list[str]:
    folder, notes, unserved = destination.folder, [], []
    # Publishing and rolling back hold this lock, so the pointers, parts, holds and entity ids are of one moment.
    with locks.lock(destination, locks.OVERLAY):
        for path in walk(folder, STATE, lambda path: kind_of(path) in (Kind.DURABLE, Kind.UNKNOWN)):
            _add_if_there(archive, path, folder)
        for state in (destination.state, *sorted(destination.state.glob("views/*"))):
            if paths := list(_current_release(state, folder)):
                for path in paths:
                    archive.add(path, folder / path)
            elif release := current_release_id(state):
                unserved.append(work / state.relative_to(folder) / "releases")
                notes.append(f"Release {release} is damaged and left out. After a restore, build first.")
        exported = export_record(destination.state, work / STATE)
    tidy_record(work / STATE, destination.settings.keep_conversations)
    for file in exported:
        if file.parent not in unserved and (conversations or file.name != CONVERSATIONS.file):
            archive.add(file.relative_to(work), file)
    return notes


def _current_release(state: Path, folder: Path) -> Iterator[Path]:
    """Nothing, unless it is all there."""
    if not (manifest := current_manifest(state)):
        return
    parts = [release_parts(state).root / part for part in manifest.parts.values()]
    if all(part.is_dir() for part in parts):
        files = (state / "releases" / f"{manifest.id}.json", record_file(state, manifest.id))
        yield from (file.relative_to(folder) for file in files if file.exists())
        for part in (part.relative_to(folder) for part in parts):
            yield from (part, *walk(folder, part, lambda path: kind_of(path) is Kind.RELEASE))


def _add_own_files(archive: Writer, destination: Destination) -> list[str]:
    """After the record, so that no feed is older than its import; and after the settings, which name them."""
    folder, left_out = destination.folder, []

    def is_wanted(path: Path) -> bool:
        kind = kind_of(path)
        is_plain = (folder / path).is_file() or (folder / path).is_dir()
        if kind is Kind.PRIVATE or (kind is Kind.OWN and not is_plain):
            left_out.append(str(path))
        return kind is Kind.OWN and is_plain

    archive.add(Path(SETTINGS_FILE), folder / SETTINGS_FILE)
    for path in walk(folder, Path(), is_wanted):
        _add_if_there(archive, path, folder)
    if not (feeds := standing_order(destination).feeds).is_relative_to(folder):
        left_out.append(f"the feeds in {feeds}")
    return [f"Not in it: {', '.join(left_out)}."] if left_out else []


def _add_if_there(archive: Writer, path: Path, folder: Path) -> None:
    with suppress(FileNotFoundError):  # such as an upload that a job has just taken
        archive.add(path, folder / path)
