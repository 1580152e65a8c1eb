"""One source's statements at one time, split into the lasting and the volatile."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from sys import intern

import pyoxigraph

from kg_pipeline.blocks import Blocks, Text, by_subject, write_blocks
from kg_pipeline.claims.entities import part_paths
from kg_pipeline.files import graph_digest, text_digest, triples_in, write_graph
from kg_pipeline.ingest.blank_nodes import name_blank_nodes
from kg_pipeline.ingest.lines import quad_lines, subjects_in
from kg_pipeline.ingest.timing import TIMING
from kg_pipeline.terms import NAME, TYPE, Triple, steps_of, to_line
from shapes.events import SERIES
from shapes.model import Schema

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
    return named_triples(b"".join(quad_lines(quads)), source_id, schema)


def named_triples(text: bytes, source_id: str, schema: Schema) -> set[Triple]:
    """With IRIs for the blank nodes."""
    volatile = {steps_of(prop)[-1] for prop in schema.properties.values() if prop.volatile}
    triples = {(intern(subject), intern(step), value) for subject, step, value in triples_in(text.decode())}
    return name_blank_nodes(triples, source_id, volatile)


def write_snapshot(triples: set[Triple], schema: Schema, folder: Path) -> None:
    volatile, leading_there = _volatile(triples, schema)
    counted = without_repeats(triples)
    lasting = sorted(map(to_line, triples - volatile if volatile else triples))
    write_blocks(folder / LASTING_FILE, by_subject(lasting))
    summary = {
        "lasting_digest": text_digest("".join(lasting).encode()),
        "volatile_digest": write_graph(folder / VOLATILE_FILE, sorted(map(to_line, volatile | leading_there))),
        "records": len({subject for subject, _, _ in counted}),
        "named": len({subject for subject, predicate, _ in counted if predicate == NAME[0]}),
        "statements": len(counted),
        "volatile": len(volatile),
    }
    (folder / _SUMMARY_FILE).write_text(json.dumps(summary))


def is_plain(text: bytes, schema: Schema) -> bool:
    """Whether all these lines are lasting and go into a snapshot as they are, whatever other plain ones there are."""
    steps = {_SERIES, *TIMING, *(steps_of(prop)[0] for prop in schema.properties.values() if prop.volatile)}
    terms = "|".join(map(re.escape, sorted(steps | _volatile_classes(schema))))
    return not (text.startswith(b"_") or b"\n_" in text or b"> _:" in text or re.search(terms.encode(), text))


def write_plain_snapshot(text: bytes, folder: Path) -> None:
    """What `write_snapshot` writes, from sorted lines that are plain."""
    texts = list(subjects_in(text))
    write_blocks(folder / LASTING_FILE, texts)
    _finish_plain(folder, text_digest(text), _sizes(texts))


def write_changed_snapshot(earlier: Snapshot, subjects: set[str], text: bytes, folder: Path) -> None:
    """A copy of a plain snapshot, in which these subjects have what sorted, plain lines say of them."""
    blocks, texts = Blocks(earlier.folder / LASTING_FILE), [of for of in subjects_in(text) if of[0] in subjects]
    blocks.write_changed(folder / LASTING_FILE, dict.fromkeys(subjects, "") | dict(texts))
    gone, new = _sizes(list(blocks.texts(subjects))), _sizes(texts)
    sizes = {name: getattr(earlier, name) - gone[name] + new[name] for name in new}
    _finish_plain(folder, graph_digest(folder / LASTING_FILE), sizes)


def _finish_plain(folder: Path, lasting: str, sizes: dict[str, int]) -> None:
    digests = {"lasting_digest": lasting, "volatile_digest": write_graph(folder / VOLATILE_FILE, ())}
    (folder / _SUMMARY_FILE).write_text(json.dumps({**digests, **sizes, "volatile": 0}))


def _sizes(texts: Sequence[Text]) -> dict[str, int]:
    return {
        "records": len(texts),
        "named": sum(f"\n{subject} {NAME[0]} " in f"\n{text}" for subject, text in texts),
        "statements": sum(text.count("\n") for _, text in texts),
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
