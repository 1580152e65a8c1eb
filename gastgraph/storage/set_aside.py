"""Deletes in the copies of the conversations that restores have set aside. Each function returns how many messages."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from sqlalchemy import Engine, inspect, select
from sqlalchemy.exc import DatabaseError

from gastgraph.storage.databases import CONVERSATIONS
from gastgraph.storage.record_contents import SET_ASIDE, delete_database
from kg_pipeline.record import catalogue
from kg_pipeline.record.engines import disposing
from kg_pipeline.record.location import FILE, Location, locate
from kg_pipeline.record.postgres import engine_for
from kg_pipeline.record.sqlite import open_file
from shapes.errors import InputError

Delete = Callable[[Path, Engine], int | None]  # takes a state folder and its conversations
_RENAMED = re.compile(r"gg_(\w+_\d{17})__catalogue")  # as `removal.set_aside` names a record


def delete_in_files(whole: Path, delete: Delete) -> int:
    """A copy that cannot be opened is deleted whole, since nothing else gets the messages out of it."""
    count = 0
    for file in sorted(whole.glob(f"{SET_ASIDE}*/**/{CONVERSATIONS.file}")):
        try:
            with disposing(open_file(file, CONVERSATIONS)) as database:
                count += delete(file.parent, database) or 0
        except (DatabaseError, InputError) as error:
            if DatabaseError not in (type(error), type(error.__cause__)):  # its subclasses are temporary faults
                raise
            delete_database(file)
    return count


def delete_in_postgres(whole: Path, delete: Delete) -> int:
    """A restore renames the earlier record or, if the new one is kept elsewhere, leaves it under its name."""
    current = locate(whole)
    records = set(_records_near(current)) if current else set()
    for file in whole.glob(f"{SET_ASIDE}*/{FILE}"):
        try:
            stored = json.loads(file.read_bytes())
            records.update(_records_near(Location(whole, stored["url"], stored["name"])))
        except (InputError, ValueError, KeyError) as error:
            problem = f"guests' messages in the record that was set aside cannot be deleted: {error}"
            raise InputError(problem, file=file, remedy="If that record is gone, delete this file.") from error
    count = 0
    for record in records - {current}:
        with catalogue.changing(record) as db:
            keys = db.scalars(select(catalogue.databases.c.key)).all()
            files = [whole / key for key in keys if Path(key).name == CONVERSATIONS.file]
            for file in files:
                catalogue.add_database(db, record, file, CONVERSATIONS)  # an earlier version's is upgraded
        for file in files:
            with disposing(engine_for(record, CONVERSATIONS, record.schema(file))) as database:
                count += delete(file.parent, database) or 0
    return count


def _records_near(named: Location) -> Iterator[Location]:
    """The named record, and the renamed ones in its database, as far as they belong to this folder."""
    with catalogue.changing(named) as db:
        renamed = [found[1] for schema in inspect(db).get_schema_names() if (found := _RENAMED.fullmatch(schema))]
    paths = {str(named.state.resolve())}
    for record in (named, *(replace(named, name=name) for name in renamed)):
        with catalogue.changing(record) as db:
            owners = set(db.scalars(select(catalogue.folders.c.path))) if catalogue.exists(db, record) else set()
        if owners & paths:
            paths |= owners if record is named else set()  # the paths that this folder has had
            yield record
