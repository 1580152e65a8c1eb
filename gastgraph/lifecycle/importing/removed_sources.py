"""A source that was removed and is uploaded again gets its id back, and with it its corrections and history."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from gastgraph.lifecycle.onboarding.seals import Seal, read_seal
from gastgraph.settings import Destination
from kg_pipeline.history.database import open_history
from kg_pipeline.history.imports import latest_import
from kg_pipeline.mapping.functions.text import slug


@dataclass(frozen=True)
class Removed:
    id: str
    mapping: str
    seal: Seal | None
    is_untouched: bool  # its mapping is as it was drafted


def removed_readers(destination: Destination, file: Path) -> list[Removed]:
    """Those that read a file of this name, in any format."""
    sources, stem = destination.settings.sources, slug(file.stem)
    used = {destination.folder / of.mapping for of in sources.values() if of.mapping}
    named = re.compile(rf"/{re.escape(stem)}(-\d\d?)?\.\w+", re.IGNORECASE)
    left = {
        path.stem: path.read_text(encoding="utf-8-sig", errors="replace")
        for path in sorted(destination.folder.glob("mappings/*.yml"))
        if path not in used and path.stem not in sources
    }
    if not (fitting := {of: text for of, text in left.items() if of == stem or named.search(text)}):
        return []
    with open_history(destination.state) as history, history.connect() as db:
        return [Removed(of, text, *read_seal(text)) for of, text in fitting.items() if latest_import(db, of)]


def reader_of(part: str, removed: list[Removed], taken: Collection[str], *, is_alone: bool) -> Removed | None:
    """A file's only sheet may have been renamed."""
    free = [it for it in removed if it.id not in taken]
    same = [it for it in free if (it.seal.part == part if it.seal else part and part in it.mapping)]
    return next(iter(same or (free if is_alone and len(free) == 1 else ())), None)
