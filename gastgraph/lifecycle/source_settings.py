"""Changes to the sources in `gastgraph.yml`, which keep its comments and change no other setting."""

import io
from collections.abc import Callable, Mapping
from itertools import takewhile
from typing import Any

from pydantic import ValidationError
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import YAMLError

from gastgraph.settings import SETTINGS_FILE, Destination, settings_from
from gastgraph.storage import locks
from gastgraph.storage.editing import read_for_editing, write_text
from gastgraph.storage.record_location import load_destination
from shapes.errors import InputError

SETTINGS_LOCK = "settings"


def add_source(destination: Destination, source_id: str, entry: Mapping[str, Any]) -> None:
    def add(sources: CommentedMap) -> None:
        if source_id.casefold() in (str(known).casefold() for known in sources):
            raise InputError(f"there is a source `{source_id}` already", remedy="Choose another id.")
        sources[source_id] = dict(entry)

    with locks.lock(destination, SETTINGS_LOCK):
        _write_changed(destination, source_id, add)


def change_source(destination: Destination, source_id: str, values: Mapping[str, str | None]) -> None:
    """None takes a setting out."""

    def change(sources: CommentedMap) -> None:
        entry = sources[source_id]
        for key, value in values.items():
            if value is None and key in entry and key not in entry.ca.items:
                del entry[key]
            elif key in entry:
                entry[key] = value
            elif value is not None:
                # The comment above the next source hangs on this one's last key.
                entry.insert(len(entry) - 1, key, value)

    destination.require_sources([source_id])
    with locks.lock(destination, SETTINGS_LOCK):
        _write_changed(destination, source_id, change)


def remove_source(destination: Destination, source_id: str) -> None:
    """Its lines become comments, so that an editor can bring it back."""
    destination.require_sources([source_id])
    with locks.lock(destination, SETTINGS_LOCK):
        file = destination.folder / SETTINGS_FILE
        sources = read_for_editing(file)[1]["sources"]
        if sources.fa.flow_style():
            _write_changed(destination, source_id, lambda found: found.pop(source_id))
            return
        lines, (first, indent) = file.read_text(encoding="utf-8-sig").split("\n"), sources.lc.key(source_id)
        inner = takewhile(lambda line: not line[: indent + 1].strip() or line.lstrip()[:1] == "#", lines[first + 1 :])
        for at in range(first, first + 1 + len(list(inner))):
            if lines[at].lstrip()[:1] not in ("", "#"):
                lines[at] = f"{lines[at][:indent]}# {lines[at][indent:]}"
        _save(destination, source_id, "\n".join(lines))


def _write_changed(destination: Destination, source_id: str, change: Callable[[CommentedMap], object]) -> None:
    yaml, document = read_for_editing(destination.folder / SETTINGS_FILE)
    change(document["sources"])
    yaml.dump(document, text := io.StringIO())
    _save(destination, source_id, text.getvalue())


def _save(destination: Destination, source_id: str, text: str) -> None:
    file, before = destination.folder / SETTINGS_FILE, load_destination(destination.folder).settings
    shared = InputError(f"other settings share those of {source_id}", file=SETTINGS_FILE, remedy="Edit it by hand.")
    try:
        after = settings_from(read_for_editing(file)[0].load(text))
    except YAMLError as error:
        raise shared from error
    except ValidationError as invalid:
        fault = invalid.errors()[0]
        if fault["loc"] == ("sources",):
            raise InputError("a destination needs one source at least") from None
        place = ".".join(map(str, fault["loc"][2:])).replace("[key]", "id")
        raise InputError(fault["msg"].removeprefix("Value error, "), place=place) from None
    others = {"sources": {source_id}}
    if after.model_dump(exclude=others) != before.model_dump(exclude=others):
        raise shared
    for view in after.views:
        Destination(destination.folder, after).in_view(view)
    write_text(file, text)
