"""Checks that the settings and the state folder name the same record, so that none starts empty by mistake."""

import re
from pathlib import Path
from unicodedata import normalize

from gastgraph.settings.destination import SETTINGS_FILE, Destination
from gastgraph.settings.loading import read_destination
from gastgraph.settings.record import MAX_NAME_LENGTH
from gastgraph.storage.record_contents import embedded_databases
from kg_pipeline.record import catalogue
from kg_pipeline.record.errors import RecordError
from kg_pipeline.record.location import Location, locate, write_location
from shapes.errors import InputError


def load_destination(folder: Path, view: str | None = None) -> Destination:
    """It is refused unless its record is where its settings say."""
    destination = read_destination(folder).in_view(view)
    follow_setting(destination)
    return destination


def wanted_location(destination: Destination) -> Location | None:
    """A record keeps its name when the destination gets another."""
    whole = destination.whole
    if not (url := whole.settings.record_url):
        return None
    plain = normalize("NFKD", whole.settings.name.casefold()).encode("ascii", "ignore").decode()
    found, words = locate(whole.state), re.findall("[a-z0-9]+", plain)
    usual = found.name if found else "_".join(words)[:MAX_NAME_LENGTH].rstrip("_") or "destination"
    return Location(whole.state, url, whole.settings.record_name or usual)


def follow_setting(destination: Destination) -> None:
    """Starts a new destination's record, and takes up a new address of the same one. It moves nothing."""
    state = destination.whole.state
    found, wanted = locate(state), wanted_location(destination)
    if found == wanted:
        return
    if not wanted:
        raise _elsewhere(destination, "it is not set, but the record is in PostgreSQL", "Set it again")
    if found:
        if not is_at(wanted):
            raise _elsewhere(destination, f"that database has no record `{wanted.name}`", "Set it back")
        catalogue.open_catalogue(wanted)
        write_location(wanted)
    elif embedded_databases(state):
        raise _elsewhere(destination, "it is set, but the record is in SQLite", "Take it out")
    else:
        _start(wanted)


def is_at(location: Location) -> bool:
    with catalogue.changing(location) as db:
        return catalogue.exists(db, location)


def attach(destination: Destination) -> str:
    """Makes this the folder of a record that PostgreSQL has. Returns the record's name."""
    if not (wanted := wanted_location(destination)):
        raise InputError("it is not set", file=destination.folder / SETTINGS_FILE, place="record_url")
    if not locate(wanted.state) and embedded_databases(wanted.state):
        remedy = f"Keep it with `gastgraph record move {destination.folder}`, or move .gastgraph/ away first."
        raise InputError("has a record of its own, in SQLite", file=destination.folder, remedy=remedy)
    with catalogue.changing(wanted) as db:
        if not catalogue.exists(db, wanted):
            raise RecordError(f"PostgreSQL has no record `{wanted.name}`", remedy="Name it in `record_name`.")
        catalogue.add_owner(db, wanted)
    write_location(wanted)
    return wanted.name


def _start(location: Location) -> None:
    """Replicas may do this at once."""
    with catalogue.changing(location) as db:
        if not catalogue.exists(db, location):
            catalogue.create(db, location)
        elif locate(location.state) != location:
            catalogue.require_owner(db, location)
            if catalogue.has_content(db):
                raise catalogue.taken(location, "was not made from this .gastgraph/")
    write_location(location)


def _elsewhere(destination: Destination, problem: str, undo: str) -> InputError:
    remedy = f"{undo}, or stop the servers and carry the record over with `gastgraph record move {destination.folder}`."
    return InputError(problem, file=destination.folder / SETTINGS_FILE, place="record_url", remedy=remedy)
