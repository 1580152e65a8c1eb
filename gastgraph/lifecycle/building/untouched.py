"""Takes over the served release's passages and timetable where the changes to the graph do not touch them."""

import shutil
from pathlib import Path

from gastgraph.lifecycle.building.candidate import Candidate
from kg_pipeline.blocks import Differences
from kg_pipeline.files import link_or_copy, triples_in
from kg_pipeline.terms import LATITUDE, LONGITUDE, NAME, TYPE, steps_of
from shapes.namespaces import GG, SCHEMA

_TEXTS = {f"<{SCHEMA}{name}>" for name in ("description", "subjectOf", "acceptedAnswer", "text")} | {
    f"<{GG}passageText>"
}
_OF_A_DOCUMENT = {
    f"<{GG}{name}>" for name in ("documentTitle", "passageHeading", "passageQuestion", "passagePage", "passageLink")
}
_OF_THE_TIMETABLE = ("trip", "tripPattern", "callTimes", "callsAt", "changeFrom")


def keep_passages(candidate: Candidate, earlier: Path, changes: Differences, folder: Path) -> bool:
    """A passage is a named thing's description or answer, or part of a document. A room's description is none."""
    unlisted = {f"<{cls.iri}>" for cls in candidate.release.schema.classes.values() if not cls.listed}
    for before, after in changes.values():
        every, changed = _predicates(before, after)
        classes = {value for _, step, value in triples_in(before + after) if step == TYPE[0]}
        is_read = not classes <= unlisted or every & (_TEXTS - {f"<{SCHEMA}description>"}) or not classes
        if is_read and every & _TEXTS and changed & {*_TEXTS, *_OF_A_DOCUMENT, *NAME, *TYPE}:
            return False
    return _link(earlier, folder)


def keep_timetable(candidate: Candidate, earlier: Path, changes: Differences, folder: Path) -> bool:
    """It holds the trips and what belongs to them, and of the stops their positions and whether they have a name."""
    schema = candidate.release.schema
    own = {steps_of(schema.properties[key])[0] for key in _OF_THE_TIMETABLE}
    for before, after in changes.values():
        every, changed = _predicates(before, after)
        is_stop = f" {TYPE[0]} <{GG}Stop> ." in before + after
        if every & own or (is_stop and changed & {*LATITUDE, *LONGITUDE, *NAME, *TYPE}):
            return False
    return _link(earlier, folder)


def _predicates(before: str, after: str) -> tuple[set[str], set[str]]:
    """Those that an entity has or had, and those whose values have changed."""
    old, new = set(triples_in(before)), set(triples_in(after))
    return {step for _, step, _ in old | new}, {step for _, step, _ in old ^ new}


def _link(earlier: Path, folder: Path) -> bool:
    shutil.copytree(earlier, folder, copy_function=lambda *files: link_or_copy(*map(Path, files)), dirs_exist_ok=True)
    return True
