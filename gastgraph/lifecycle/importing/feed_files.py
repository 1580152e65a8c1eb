"""The one file that a source reads, and the earlier ones that uploads have replaced."""

import json
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from gastgraph.lifecycle.building.orders import ORDERED_BY, standing_order
from gastgraph.settings import Destination
from kg_pipeline.files import file_digest, replace_file
from kg_pipeline.mapping import load_mapping
from shapes.errors import InputError

KEPT = 10  # earlier files of each source
CURRENT = "current"
_MAPPINGS = "mappings"


@dataclass(frozen=True)
class Feed:
    access: str
    path: Path


@dataclass(frozen=True)
class Version:
    id: str
    path: Path
    size: int
    at: datetime  # when it was put in place


def only_feed(destination: Destination, source_id: str) -> Feed:
    source, root = destination.settings.sources[source_id], standing_order(destination).feeds
    names = [name for name in (source.rdf, source.preset_file) if name]
    if source.mapping:
        functions = destination.folder / "functions.py"
        plan = load_mapping(destination.folder / source.mapping, functions=functions if functions.exists() else None)
        names = list(plan.inputs)
    if len(names) != 1 or source.fetch or source.database or not (path := (root / names[0]).resolve()).is_file():
        raise InputError(f"{source_id} does not read one file on this server, so an upload cannot replace it")
    if not path.is_relative_to(root) and not path.is_relative_to(destination.folder):
        raise InputError(f"the file of {source_id} lies outside the destination's folders")
    return Feed(names[0], path)


def readers_of(destination: Destination, path: Path) -> dict[str, Feed]:
    """Each sheet of a workbook is a source of its own."""
    found = {}
    for source_id in destination.settings.sources:
        with suppress(InputError):
            found[source_id] = only_feed(destination, source_id)
    return {source_id: feed for source_id, feed in found.items() if feed.path == path}


def versions(destination: Destination, source_id: str) -> list[Version]:
    """The current one first, then the others from the newest. Empty where an upload cannot replace the file."""
    try:
        current = only_feed(destination, source_id).path
    except InputError:
        return []
    folder = _folder(destination, source_id)
    # Earlier versions kept one file, in the source's folder itself.
    kept = [file for pattern in ("*", "*/*") for file in folder.glob(pattern) if file.is_file()]
    earlier = [_version("first" if file.parent == folder else file.parent.name, file) for file in kept]
    earlier = [it for it in earlier if it.id != file_digest(current)] if earlier else []
    return [_version(CURRENT, current), *sorted(earlier, key=lambda it: it.at, reverse=True)]


def find_version(destination: Destination, source_id: str, version_id: str) -> Version:
    destination.require_sources([source_id])
    if not (found := next((it for it in versions(destination, source_id) if it.id == version_id), None)):
        raise InputError("this file is no longer kept")
    return found


def keep_earlier(destination: Destination, source_id: str, file: Path, mapping: Path | None) -> None:
    """With the mapping that read it, so that nothing written by hand is lost."""
    folder = _folder(destination, source_id)
    (own := folder / file_digest(file)).mkdir(parents=True, exist_ok=True)
    for same in (it for it in own.iterdir() if it.is_file()):
        same.unlink()
    shutil.copy2(file, own / file.name)
    if mapping:
        (own / _MAPPINGS).mkdir(exist_ok=True)
        shutil.copy2(mapping, own / _MAPPINGS / f"{file_digest(mapping)[:8]}-{mapping.name}")
    for old in sorted((it for it in folder.iterdir() if it.is_dir()), key=lambda it: -it.stat().st_mtime)[KEPT:]:
        shutil.rmtree(old)


def note_uploader(destination: Destination, upload: Path) -> None:
    """A file that is restored, or read anew, keeps its first note."""
    if not (note := _note(destination, upload)).exists():
        replace_file(note, json.dumps([upload.name, ORDERED_BY.get()]).encode())


def uploader_of(destination: Destination, file: Path) -> tuple[str | None, str | None]:
    """The name under which it was uploaded, and by whom."""
    name, user = json.loads(note.read_bytes()) if (note := _note(destination, file)).exists() else (None, None)
    return name, user


def _note(destination: Destination, file: Path) -> Path:
    return destination.state / "replaced" / ".uploaded" / file_digest(file)


def _folder(destination: Destination, source_id: str) -> Path:
    return destination.state / "replaced" / source_id


def _version(version_id: str, file: Path) -> Version:
    return Version(version_id, file, file.stat().st_size, datetime.fromtimestamp(file.stat().st_mtime, UTC))
