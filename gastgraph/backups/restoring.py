"""Unpacks and checks a whole backup beside the destination, and only then lets it take its place."""

import io
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from gastgraph.backups.archive import Reader, name_of, path_of, reading
from gastgraph.backups.carrying_over import carry_over
from gastgraph.backups.contents import STATE, Kind, kind_of, was_once_taken
from gastgraph.backups.records import tidy_record
from gastgraph.backups.scratch import naming_file_errors, scratch
from gastgraph.backups.swapping import displaced_in, swapped
from gastgraph.lifecycle.building.orders import keep_standing, standing_order
from gastgraph.lifecycle.releases import publish_to_store, withdraw_removed
from gastgraph.settings import SETTINGS_FILE, Destination
from gastgraph.settings.loading import read_destination
from gastgraph.storage.editing import read_for_editing, write_text
from gastgraph.storage.record_contents import embedded_databases
from gastgraph.storage.record_moving import move_record
from gastgraph.storage.restore_lock import restoring
from kg_pipeline.claims.findings import printable
from kg_pipeline.files import flush_to_disk
from kg_pipeline.record import location
from kg_pipeline.record.errors import RecordError
from kg_pipeline.record.removal import require_closed
from kg_pipeline.release.manifest import current_release_id, find_manifest
from shapes.errors import InputError

EMBEDDED = "embedded"
_DRAFT = ".restore.draft"


def restore(
    file: Path, folder: Path, *, force: bool = False, record: str | None = None, record_name: str | None = None
) -> list[str]:
    """Returns what to tell the user. `record` is EMBEDDED or a `record_url`; by default the settings decide."""
    folder = folder.resolve()
    with naming_file_errors(), reading(file) as backup:
        _require_place(backup, folder, force)
        with _made(folder), restoring(folder / STATE):
            for key in embedded_databases(folder / STATE):
                require_closed(folder / STATE / key)
            with _staged(backup, folder) as staged:
                destination = replace(_prepare(backup, folder, staged, record, record_name), folder=folder)
                index = backup.index
                notes = carry_over(staged[folder / STATE], folder / STATE, path_of(index.origin) / STATE, index.made_at)
                with swapped(folder, staged) as set_aside:
                    notes += _place_record(destination)
    if set_aside and current_release_id(destination.state):
        notes += _without_removed(destination)
    if secrets := [name_of(path) for path in index.paths() if was_once_taken(path)]:
        notes.append(
            f"{printable(secrets[0])} may hold secrets and is not restored. The backup is a ZIP file that has it."
        )
    if set_aside:
        places = " and ".join(map(str, set_aside))
        notes.insert(0, f"What was there is in {places}. It may hold guests' messages: delete it once all is well.")
    if not (feeds := standing_order(destination).feeds).is_dir():
        notes.append(f"The feeds were in {feeds}. Say where they are now: `gastgraph build {folder} --feeds DIR`.")
    if not current_release_id(destination.state):
        notes.append(f"It has no release yet. Run `gastgraph build {folder}`.")
    elif destination.settings.store:
        notes += _publish(destination, is_the_original=folder == path_of(index.origin))
    moment = destination.clock_time(index.made_at)
    return [f"{destination.settings.name} is restored in {folder}, as it was on {moment}.", *notes]


def _require_place(backup: Reader, folder: Path, force: bool) -> None:
    for path in backup.index.paths():
        is_foreign = kind_of(path) in (Kind.PRIVATE, Kind.DISPOSABLE) and not was_once_taken(path)
        if is_foreign or path in (STATE, STATE / location.FILE):
            raise InputError(f"names `{printable(name_of(path))}`, which no backup holds", file=backup.file)
    if folder.exists() and not folder.is_dir():
        raise InputError("is not a folder", file=folder, remedy="Name the backup first, then the destination folder.")
    if found := [*displaced_in(folder, folder), *displaced_in(folder, folder / STATE)]:
        if not ((folder / SETTINGS_FILE).exists() or (folder / STATE).exists()):
            raise InputError(f"is no destination, and holds {found[0].name}", file=folder, remedy="Name a new folder.")
        if not force:
            remedy = "Name a new folder, or give --force to set what is there aside."
            raise InputError("holds a destination already", file=folder, remedy=remedy)
    disk = next(path for path in (folder / STATE, folder, *folder.parents) if path.exists())
    if (free := shutil.disk_usage(disk).free) < backup.index.size:
        problem = f"the backup needs {backup.index.size / 1e6:,.1f} MB, and the disk has {free / 1e6:,.1f} MB free"
        raise InputError(problem, file=folder, remedy="Free some space, or name a folder on another disk.")


@contextmanager
def _made(folder: Path) -> Iterator[None]:
    """A restore that fails leaves no folder of its own making, as long as that holds nothing but its lock."""
    new = [path for path in (folder / STATE, folder) if not path.exists()]
    try:
        yield
    except BaseException:
        if new and [path.name for path in (folder / STATE).glob("*")] == ["locks"]:
            shutil.rmtree(folder / STATE / "locks")
            for path in new:
                if not any(path.iterdir()):
                    path.rmdir()
        raise


@contextmanager
def _staged(backup: Reader, folder: Path) -> Iterator[dict[Path, Path]]:
    with scratch(folder / _DRAFT, backup.file) as own, scratch(folder / STATE / _DRAFT, backup.file) as state:
        (state / STATE).mkdir()
        entries = {path: of for path, of in backup.index.paths().items() if not was_once_taken(path)}
        targets = {path: (state if path.is_relative_to(STATE) else own) / path for path in entries}
        for path, target in targets.items():
            backup.unpack(path, entries[path], target)
        for path, target in targets.items():
            os.utime(target, ns=(entries[path].modified,) * 2)
        for made in (*own.rglob("*"), *state.rglob("*")):
            flush_to_disk(made)
        yield {folder: own, folder / STATE: state / STATE}


def _prepare(
    backup: Reader, folder: Path, staged: Mapping[Path, Path], record: str | None, record_name: str | None
) -> Destination:
    """Refuses what this version cannot open, and fits the rest to its new place."""
    own, state = staged.values()
    if record or record_name:
        _set_record(own / SETTINGS_FILE, record, record_name)
    destination = replace(read_destination(own), folder=state.parent)
    if record and (destination.settings.record_url or EMBEDDED) != record:
        raise InputError("the deployment's settings set `record_url`", place="--record", remedy="Change it there.")
    tidy_record(state, destination.settings.keep_conversations)
    for of in (state, *state.glob("views/*")):
        if current_release_id(of):
            find_manifest(of)
    order, origin = standing_order(destination), path_of(backup.index.origin)
    if order.feeds != destination.folder and order.feeds.is_relative_to(origin):
        keep_standing(destination, replace(order, feeds=folder / order.feeds.relative_to(origin)))
    return destination


def _set_record(file: Path, record: str | None, name: str | None) -> None:
    yaml, document = read_for_editing(file)
    if record == EMBEDDED:
        document.pop("record_url", None)
    elif record:
        document["record_url"] = record
    if name:
        document["record_name"] = name
    yaml.dump(document, text := io.StringIO())
    write_text(file, text.getvalue())


def _place_record(destination: Destination) -> list[str]:
    try:
        return [move_record(destination)] if destination.settings.record_url else []
    except RecordError as error:
        error.remedy = f"Nothing was changed. See --record-name NAME, --record URL and --record {EMBEDDED}."
        raise


def _without_removed(destination: Destination) -> list[str]:
    try:
        return ["What curators have hidden or removed stays so."] * withdraw_removed(destination)
    except InputError as error:
        return [f"{error} What was hidden after the backup is served until `gastgraph build {destination.folder}`."]


def _publish(destination: Destination, *, is_the_original: bool) -> list[str]:
    """A trial restore into another folder must not switch the store that the original serves from."""
    advice = f"`gastgraph release publish {destination.folder}` gives the outside store this release."
    if not is_the_original:
        return [f"The outside store is left as it is. If this folder takes the original's place, {advice}"]
    try:
        publish_to_store(destination)
    except InputError as error:
        return [f"{error} Until then the bot answers from its own copy; {advice}"]
    return []
