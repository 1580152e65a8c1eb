"""One source's statements at one time, split into the lasting and the volatile."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from sys import intern

import pyoxigraph

from kg_pipeline.blocks import Blocks, by_subject, write_blocks
from kg_pipeline.claims.entities import part_paths
from kg_pipeline.files import graph_digest, link_or_copy, text_digest, write_graph
from kg_pipeline.ingest.blank_nodes import name_blank_nodes
from kg_pipeline.ingest.timing import TIMING
from kg_pipeline.terms import NAME, TYPE, Triple, steps_of, to_line
from shapes.events import SERIES
from shapes.model import Schema
from shapes.namespaces import with_https

LASTING_FILE = "lasting.nt.gz"
VOLATILE_FILE = "volatile.nt.gz"
EMPTY = "Empty"  # in place of a constraint, in the finding that a source gave no statement
_SUMMARY_FILE = "summary.json"
_SERIES = f"<{SERIES}>"


@dataclass(frozen=True)
class Snapshot:
    folder: Path
    lasting_digest: str
    volatile_digest: str
    records: int
    named: int  # records with a name
    statements: int
    volatile: int


def read_snapshot(folder: Path) -> Snapshot:
    return Snapshot(folder, **json.loads((folder / _SUMMARY_FILE).read_bytes()))


def to_triples(quads: Iterable[pyoxigraph.Quad], source_id: str, schema: Schema) -> set[Triple]:
    """A source is one graph, whichever graphs its feed or mapping names. Statements about statements are not read."""
    spell = lru_cache(maxsize=1024)(_spell)
    triples = {
        (spell(quad.subject), spell(quad.predicate), with_https(str(value)))
        for quad in quads
        if not isinstance(value := quad.object, pyoxigraph.Triple)
    }
    volatile = {steps_of(prop)[-1] for prop in schema.properties.values() if prop.volatile}
    return name_blank_nodes(triples, source_id, volatile)


def _spell(term: object) -> str:
    return intern(with_https(str(term)))


def write_snapshot(triples: set[Triple], schema: Schema, folder: Path) -> None:
    volatile, leading_there = _volatile(triples, schema)
    lasting = sorted(map(to_line, triples - volatile if volatile else triples))
    write_blocks(folder / LASTING_FILE, by_subject(lasting))
    summary = {
        "lasting_digest": text_digest("".join(lasting).encode()),
        "volatile_digest": write_graph(folder / VOLATILE_FILE, sorted(map(to_line, volatile | leading_there))),
        **_sizes(without_repeats(triples)),
        "volatile": len(volatile),
    }
    (folder / _SUMMARY_FILE).write_text(json.dumps(summary))


def write_changed_snapshot(earlier: Snapshot, subjects: set[str], triples: set[Triple], folder: Path) -> None:
    """A copy in which these subjects have what `triples` say of them. All must be `stand_alone`."""
    blocks, after = Blocks(earlier.folder / LASTING_FILE), {triple for triple in triples if triple[0] in subjects}
    texts = dict.fromkeys(subjects, "") | dict(by_subject(sorted(map(to_line, after))))
    blocks.write_changed(folder / LASTING_FILE, texts)
    link_or_copy(earlier.folder / VOLATILE_FILE, folder / VOLATILE_FILE)
    gone, new = _sizes(set(blocks.triples(subjects))), _sizes(after)
    summary = {name: getattr(earlier, name) - gone[name] + new[name] for name in new} | {
        "lasting_digest": graph_digest(folder / LASTING_FILE),
        "volatile_digest": earlier.volatile_digest,
        "volatile": 0,
    }
    (folder / _SUMMARY_FILE).write_text(json.dumps(summary))


def stand_alone(triples: set[Triple], schema: Schema) -> bool:
    """Whether they are lasting and go into a snapshot as they are, whatever else of this kind the source says."""
    steps = {_SERIES, *TIMING, *(steps_of(prop)[0] for prop in schema.properties.values() if prop.volatile)}
    classes = _volatile_classes(schema)
    return not any(step in steps or value in classes for _, step, value in triples)


def _sizes(triples: set[Triple]) -> dict[str, int]:
    return {
        "records": len({subject for subject, _, _ in triples}),
        "named": len({subject for subject, predicate, _ in triples if predicate == NAME[0]}),
        "statements": len(triples),
    }


def _volatile_classes(schema: Schema) -> set[str]:
    return {f"<{cls.iri}>" for cls in schema.classes.values() if cls.volatile}


def without_repeats(triples: set[Triple]) -> set[Triple]:
    """With one date of each series. The others come and go with the months, which says nothing of the feed."""
    members = sorted((subject, value) for subject, predicate, value in triples if predicate == _SERIES)
    repeats = {subject for subject, _ in members} - set({series: subject for subject, series in members}.values())
    return {triple for triple in triples if triple[0] not in repeats} if repeats else triples


def _volatile(triples: set[Triple], schema: Schema) -> tuple[set[Triple], set[Triple]]:
    """The volatile statements, and the links to part nodes that hold some."""
    classes = _volatile_classes(schema)
    things = {subject for subject, predicate, value in triples if value in classes and predicate == TYPE[0]}
    for path in sorted(part_paths(schema), key=len) if things else ():
        things |= {
            value for subject, step, value in triples if step == path[-1] and subject in things and value[0] == "<"
        }
    paths = [steps_of(prop) for prop in schema.properties.values() if prop.volatile]
    predicates = {path[0] for path in paths if len(path) == 1}
    volatile = {triple for triple in triples if triple[1] in predicates or triple[0] in things or triple[2] in things}
    links: set[Triple] = set()
    for path in (path for path in paths if len(path) > 1):
        hops = [triple for triple in triples if triple[1] == path[0]]
        for step in path[1:]:
            links.update(hops)
            nodes = {value for _, _, value in hops}
            hops = [triple for triple in triples if triple[1] == step and triple[0] in nodes]
        volatile.update(hops)
    return volatile, links
