"""Every thing's values of a predicate, kept as files. The store takes many times as long to list them."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path
from sys import intern

import orjson
from pyoxigraph import RdfFormat, Store

from kg_pipeline.blocks import Differences
from kg_pipeline.files import digest, link_or_copy, read_graph, triples_in
from kg_pipeline.terms import Steps, Triple, is_literal, steps_of, text_of
from shapes.model import Schema

PART = "columns"
Column = dict[str, list[str]]  # sorted by thing, with sorted values
_Terms = dict[str, dict[str, list[str]]]  # by predicate and subject

_NODES, _CHANGES = "nodes.json", "changes.json"
_MOST_CHANGED = 5000  # subjects; each reader takes them in


def write_columns(graph: Path, schema: Schema, folder: Path) -> None:
    """A file holds each distinct list of values once. A node is given by its number."""
    stated = _stated(read_graph(graph), _predicates(schema))
    nodes = {subject for column in stated.values() for subject in column}
    nodes.update(it for column in stated.values() for own in column.values() for it in own if not is_literal(it))
    numbers = {term: number for number, term in enumerate(sorted(nodes, key=text_of))}
    (folder / _NODES).write_bytes(orjson.dumps(list(map(text_of, numbers))))
    for predicate, column in stated.items():
        subjects = sorted(column, key=numbers.__getitem__)
        distinct: dict[tuple[str, ...], int] = {}
        cells = [distinct.setdefault(tuple(column[it]), len(distinct)) for it in subjects]
        values = [[numbers[it] if it in numbers else text_of(it) for it in own] for own in distinct]
        _file_of(predicate, folder).write_bytes(orjson.dumps([[numbers[it] for it in subjects], cells, values]))


def write_changed_columns(schema: Schema, earlier: Path, changed: Differences, folder: Path) -> bool:
    """Shares the earlier files, and lists what differs. Returns False instead if that is too much."""
    changes, predicates = _changes_in(earlier), _predicates(schema)
    before, after = (_stated(triples_in("".join(it[side] for it in changed.values())), predicates) for side in (0, 1))
    for predicate in before.keys() | after.keys():
        old, new = before.get(predicate, {}), after.get(predicate, {})
        differing = {it: new.get(it, []) for it in old.keys() | new.keys() if old.get(it) != new.get(it)}
        changes[predicate] = changes.get(predicate, {}) | differing
    if len({subject for column in changes.values() for subject in column}) > _MOST_CHANGED:
        return False
    for file in earlier.iterdir():
        if file.name != _CHANGES:
            link_or_copy(file, folder / file.name)
    (folder / _CHANGES).write_bytes(orjson.dumps(changes, option=orjson.OPT_SORT_KEYS))
    return True


class Columns:
    def __init__(self, folder: Path) -> None:
        """It reads all files now, since a server may outlive them."""
        self._changes = _changes_in(folder)
        self._files = {file.name: file.read_bytes() for file in folder.iterdir()}

    def along(self, path: Steps) -> Column:
        """What the store gives for `?thing PATH ?value`. Things with equal values share a list."""
        column = self._of(path[-1], links_only=False)
        for step in reversed(path[:-1]):
            linked = self._of(step, links_only=True).items()
            reached = ((thing, [value for it in nodes for value in column.get(it, ())]) for thing, nodes in linked)
            column = {thing: sorted(values) for thing, values in reached if values}
        return column

    @cached_property
    def _nodes(self) -> list[str]:
        return list(map(intern, orjson.loads(self._files[_NODES])))

    def _of(self, predicate: str, *, links_only: bool) -> Column:
        content, nodes = self._files.get(_file_of(predicate, Path()).name), self._nodes
        subjects, cells, distinct = orjson.loads(content) if content else ([], [], [])
        values = [
            sorted([it if type(it) is str else nodes[it] for it in own if not (links_only and type(it) is str)])
            for own in distinct
        ]
        column = dict(zip(map(nodes.__getitem__, subjects), map(values.__getitem__, cells), strict=True))
        if changes := self._changes.get(predicate):
            for subject, terms in changes.items():
                column[intern(text_of(subject))] = sorted(
                    text_of(it) for it in terms if not (links_only and is_literal(it))
                )
            column = {thing: column[thing] for thing in sorted(column) if column[thing]}
        return column


def _file_of(predicate: str, folder: Path) -> Path:
    return folder / f"{digest(predicate)}.json"


def _changes_in(folder: Path) -> _Terms:
    return orjson.loads((folder / _CHANGES).read_bytes()) if (folder / _CHANGES).exists() else {}


def _predicates(schema: Schema) -> set[str]:
    return {step for prop in schema.properties.values() if not prop.volatile for step in steps_of(prop)}


def _stated(triples: Iterable[Triple], predicates: Collection[str]) -> _Terms:
    stated: _Terms = defaultdict(lambda: defaultdict(list))
    typed = set()
    for subject, predicate, value in triples:
        if predicate in predicates:
            stated[predicate][subject].append(value)
            if value[-1] == ">" and value[0] == '"':
                typed.add(value)
    respelled = _respelled(list(typed))
    for column in stated.values() if respelled else ():
        for subject, own in column.items():
            if not respelled.keys().isdisjoint(own):
                column[subject] = list(dict.fromkeys(respelled.get(it, it) for it in own))
    return stated


def _respelled(literals: list[str]) -> dict[str, str]:
    """Those that the store spells in its own way, such as 1.50."""
    store = Store()
    lines = (f"<n:{number}> <n:is> {term} .\n" for number, term in enumerate(literals))
    store.load("".join(lines), RdfFormat.N_TRIPLES, lenient=True)
    spelled = ((literals[int(quad.subject.value[2:])], str(quad.object)) for quad in store)
    return {given: own for given, own in spelled if given != own}
