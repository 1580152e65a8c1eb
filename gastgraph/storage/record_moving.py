"""Copies the whole record into portable files, and moves it between SQLite and PostgreSQL."""

import shutil
import sqlite3
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from gastgraph.settings import Destination
from gastgraph.storage import locks
from gastgraph.storage.databases import layout_of
from gastgraph.storage.record_contents import (
    database_keys,
    delete_database,
    embedded_databases,
    embedded_entries,
    entry_values,
)
from gastgraph.storage.record_location import is_at, wanted_location
from kg_pipeline.files import flush_to_disk, replace_file
from kg_pipeline.record import catalogue, removal
from kg_pipeline.record.engines import disposing
from kg_pipeline.record.layout import Layout
from kg_pipeline.record.location import FILE, Location, locate, write_location
from kg_pipeline.record.opening import open_database
from kg_pipeline.record.rows import copy_tables
from kg_pipeline.record.sqlite import MIGRATION_LOCK, open_file


def export_record(state: Path, folder: Path) -> list[Path]:
    """As an embedded record would lie there. Each database is copied as it was at one moment, while others use it."""
    values, keys = entry_values(state), database_keys(state)
    for key, value in values.items():
        replace_file(folder / key, value.encode())
    for key in keys:
        layout, file = _layout(key), folder / key
        with disposing(open_database((state / key).parent, layout)) as original, original.begin() as source:
            if isinstance(driver := source.connection.driver_connection, sqlite3.Connection):
                file.parent.mkdir(parents=True, exist_ok=True)
                file.touch(mode=0o600 if layout.is_private else 0o666)
                with closing(sqlite3.connect(file)) as copy:
                    driver.backup(copy)
            else:
                with disposing(open_file(file, layout)) as portable, portable.begin() as target:
                    copy_tables(source, target, layout.tables)
                file.with_name(MIGRATION_LOCK).unlink(missing_ok=True)
    return [folder / key for key in (*values, *keys)]


def move_record(destination: Destination) -> str:
    """To where the settings say, and tells what it did. The old copy is deleted once the new one is in use."""
    whole, state = destination.whole, destination.whole.state
    found, wanted = locate(state), wanted_location(whole)
    place = f"PostgreSQL, as `{wanted.name}`" if wanted else "SQLite"
    if found == wanted or (not found and not database_keys(state)):
        return f"The record is in {place}." if found == wanted else "There is no record to move yet."
    if found and wanted and found.name == wanted.name and is_at(wanted):
        return f"The record is in {place}."  # the same one at a new address
    with (
        locks.building(whole),
        locks.lock(whole, locks.OVERLAY),
        locks.lock(whole, locks.HISTORY),
        ExitStack() as stack,
    ):
        if locate(state) != found:
            return "Another process has just moved the record."
        files = [state / key for key in (*database_keys(state), *entry_values(state))]
        folder, aside = state, None
        if found:
            removal.require_unused(found)
            shutil.rmtree(folder := state / "moving.draft", ignore_errors=True)
            stack.callback(shutil.rmtree, folder, ignore_errors=True)
            export_record(state, folder)
        else:
            for key in database_keys(state):
                removal.require_closed(state / key)
        if wanted:
            aside = _load(folder, wanted)
            write_location(wanted)
        for file in files:
            delete_database(file)
        if not wanted:
            _put_in_place(folder, files, state)
        if found:
            removal.drop(found)
    return f"The record is now in {place}." + (f" The one that was there is kept as `{aside}`." if aside else "")


def _load(folder: Path, location: Location) -> str | None:
    """All or nothing. Returns the new name of a record that was set aside for it."""
    with catalogue.changing(location) as target:
        aside = removal.set_aside(target, location) if catalogue.exists(target, location) else None
        catalogue.create(target, location)
        for key, value in embedded_entries(folder).items():
            catalogue.set_entry(target, key, value)
        for key in embedded_databases(folder):
            catalogue.add_database(target, location, location.state / key, layout := _layout(key))
            with disposing(open_file(folder / key, layout)) as portable, portable.begin() as source:
                copy_tables(source, target, layout.tables)
    return aside


def _put_in_place(folder: Path, files: list[Path], state: Path) -> None:
    for file in files:
        file.parent.mkdir(parents=True, exist_ok=True)
        flush_to_disk((folder / file.relative_to(state)).replace(file))
        flush_to_disk(file.parent)
    (state / FILE).unlink()
    flush_to_disk(state)


def _layout(key: str) -> Layout:
    return replace(
        layout_of(key),
        has_snapshots=True,
        may_lose_last=False,
        timeout_seconds=catalogue.MIGRATION_SECONDS,
        connections=None,
    )
