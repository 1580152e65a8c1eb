"""Write the example's destination folder from the templates beside this file."""

import io
import re
import shutil
from collections.abc import Mapping
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path
from typing import Any

from yaml import safe_load

from gastgraph.demo.timetable import timetable_files
from gastgraph.settings import SETTINGS_FILE
from gastgraph.storage.editing import read_for_editing, write_text
from gastgraph.storage.record_location import load_destination
from kg_pipeline.release.manifest import read_stamped, write_stamped
from shapes.errors import InputError

_TEMPLATES = Path(__file__).parent
_WRITTEN = ".gastgraph/demo.json"  # what was last written, which tells people's changes from the templates'
_DAY = re.compile(r"\{\{(today|saturday)([+-]\d+)?\}\}")
_SATURDAY = 5
_WINTER_MONTHS = (12, 1, 2, 3)


def write_demo(folder: Path, today: date) -> list[str]:
    """Write settings, mappings and feeds as of `today`. What people have added or changed in `folder` is kept.

    Returns the sources whose files it has all written.
    """
    texts = _texts(today)
    settings = texts.pop(SETTINGS_FILE)
    last = read_stamped(folder / _WRITTEN) if (folder / _WRITTEN).exists() else {}
    _write_settings(folder, settings, last.get("settings"))
    digests = last.get("digests", {})
    for name, text in texts.items():
        file = folder / name
        if name not in digests or not file.exists() or digests[name] == _digest(file):
            write_text(file, text)
            digests[name] = _digest(file)
    (folder / "pictures").mkdir(exist_ok=True)
    for picture in (_TEMPLATES / "pictures").glob("*.png"):
        if not (copy := folder / "pictures" / picture.name).exists():
            shutil.copyfile(picture, copy)
    write_stamped(folder / _WRITTEN, {"settings": settings, "digests": digests})
    changed = [name for name in texts if digests[name] != _digest(folder / name)]
    sources = safe_load(settings)["sources"]
    return [source for source, of in sources.items() if not any(_reads(of, name, texts) for name in changed)]


def _reads(source: Mapping[str, Any], name: str, texts: Mapping[str, str]) -> bool:
    if "documents" in source:
        return Path(name).is_relative_to(source["documents"])
    return name == source["mapping"] or Path(name).name in texts[source["mapping"]]


def _texts(today: date) -> dict[str, str]:
    season = "winter" if today.month in _WINTER_MONTHS else "summer"
    texts = {
        template.relative_to(layer).as_posix(): _dated(template.read_text(encoding="utf-8"), today)
        for layer in (_TEMPLATES / "valley", _TEMPLATES / season)
        for template in sorted(layer.rglob("*"))
        if template.is_file()
    }
    return texts | {
        f"feeds/open-data/{name}": text for name, text in timetable_files(_TEMPLATES / "timetable.yml").items()
    }


def _dated(text: str, today: date) -> str:
    """Fill in {{today+2}} and {{saturday}}. On a Sunday the weekend's Saturday is yesterday."""
    anchors = {"today": today, "saturday": today + timedelta(days=_SATURDAY - today.weekday())}
    return _DAY.sub(lambda found: (anchors[found[1]] + timedelta(days=int(found[2] or 0))).isoformat(), text)


def _digest(file: Path) -> str:
    return sha256(file.read_bytes()).hexdigest()


def _write_settings(folder: Path, text: str, last_text: str | None) -> None:
    file = folder / SETTINGS_FILE
    if not file.exists() or file.read_bytes() == (last_text or text).encode():
        write_text(file, text)
        return
    name = load_destination(folder).settings.name
    yaml, present = read_for_editing(file)
    new = yaml.load(text)
    if last_text is None and name != new["name"]:
        raise InputError(f"holds {name}, not the demo", file=folder, remedy="Choose another --folder.")
    _renew(present, yaml.load(last_text) if last_text else present, new)
    yaml.dump(present, renewed := io.StringIO())
    write_text(file, renewed.getvalue())


def _renew(present: dict[str, Any], last: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    """Give each setting its new value, unless someone has changed or removed it."""
    for key, value in new.items():
        if isinstance(value, dict) and isinstance(present.get(key), dict):
            _renew(present[key], last.get(key, {}), value)
        elif present.get(key) == last.get(key):
            present[key] = value
