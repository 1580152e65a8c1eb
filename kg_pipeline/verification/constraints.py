"""SHACL Core. Each constraint checks all focus nodes of a partition at once, and each distinct value once."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from kg_pipeline.terms import language_of, text_of
from kg_pipeline.verification.graphs import TYPE, Column, Graph, all_values
from kg_pipeline.verification.literals import compare, datatype_of, is_well_formed
from kg_pipeline.verification.model import Constraint, Result, Shape
from kg_pipeline.verification.parsing import NODE_KINDS
from kg_pipeline.verification.paths import follow
from kg_pipeline.verification.recursion import Fixpoint

_ACCEPTS: dict[str, Callable[[str, Any], bool]] = {
    "Datatype": lambda value, datatype: datatype_of(value) == datatype and is_well_formed(value),
    "NodeKind": lambda value, kind: value[0] in NODE_KINDS[kind],
    "MinInclusive": lambda value, bound: compare(value, bound) in (0, 1),
    "MaxInclusive": lambda value, bound: compare(value, bound) in (-1, 0),
    "MinExclusive": lambda value, bound: compare(value, bound) == 1,
    "MaxExclusive": lambda value, bound: compare(value, bound) == -1,
    "MinLength": lambda value, length: value[0] != "_" and len(text_of(value)) >= length,
    "MaxLength": lambda value, length: value[0] != "_" and len(text_of(value)) <= length,
    "Pattern": lambda value, matches: value[0] != "_" and matches(text_of(value)),
    "LanguageIn": lambda value, ranges: any(_in_range(language_of(value), of) for of in ranges),
    "In": lambda value, members: value in members,
}
_LOGICAL: dict[str, Callable[[int, int], bool]] = {
    "Node": lambda met, _: met == 1,
    "Not": lambda met, _: met == 0,
    "And": lambda met, given: met == given,
    "Or": lambda met, _: met > 0,
    "Xone": lambda met, _: met == 1,
}
_ORDERS = {"LessThan": (-1,), "LessThanOrEquals": (-1, 0)}

_Faults = Iterable[tuple[str, str | None]]  # focus nodes, each with the faulty value if there is one


def _in_range(tag: str, language_range: str) -> bool:
    return bool(tag) and (language_range == "*" or f"{tag}-".startswith(f"{language_range}-"))


class Run:
    def __init__(self, graph: Graph, below: Callable[[str], frozenset[str]]) -> None:
        self._graph, self._below = graph, below
        self._fixpoints: dict[frozenset[str], Fixpoint] = {}
        self._checked: dict[Shape, tuple[set[str], set[str]]] = defaultdict(lambda: (set(), set()))

    def results(self, shape: Shape, nodes: set[str]) -> Iterator[Result]:
        if not nodes:
            return
        if not shape.path and len(properties := shape.properties) == len(shape.constraints):  # it needs no column
            for held in properties:
                yield from self.results(held, nodes)
            return
        column = follow(shape.path, nodes, self._graph) if shape.path else {node: (node,) for node in nodes}
        values = all_values(column) if shape.path else nodes
        for constraint in shape.constraints:
            if constraint.kind == "Property":
                held = constraint.shapes[0]
                yield from self._nested(held, column) if shape.path else self.results(held, nodes)
            elif constraint.kind == "SPARQL":
                yield from constraint.argument.results(shape, constraint, nodes, column, self._graph)
            elif constraint.kind == "Closed":
                for predicate in set(self._graph.predicates(values)) - constraint.argument:
                    extra = follow(predicate, values, self._graph)
                    for focus, value in _pairs_with(column, set(extra)):
                        for other in extra[value]:
                            yield Result(focus, predicate, other, shape, constraint, shape.messages)
            else:
                for focus, faulty in self._faults(constraint, nodes, column, values):
                    yield Result(focus, shape.path, faulty, shape, constraint, shape.messages)

    def _nested(self, shape: Shape, column: Column) -> Iterator[Result]:
        """A value that several focus nodes share is reported once for each."""
        by_uses = defaultdict(set)
        for value, uses in Counter(value for values in column.values() for value in values).items():
            by_uses[uses].add(value)
        for uses, values in by_uses.items():
            yield from list(self.results(shape, values)) * uses

    def _failing(self, shape: Shape, nodes: set[str]) -> set[str]:
        if shape.cycle:
            if shape.cycle not in self._fixpoints:  # not earlier, as it keeps the graph until cycles are collected
                self._fixpoints[shape.cycle] = Fixpoint(self._find_failing)
            return self._fixpoints[shape.cycle].failing(shape, nodes)
        checked, failed = self._checked[shape]
        failed |= self._find_failing(shape, nodes - checked)
        checked |= nodes
        return nodes & failed

    def _find_failing(self, shape: Shape, nodes: set[str]) -> set[str]:
        own = replace(shape, constraints=[of for of in shape.constraints if of.kind != "Property"])
        failed = {result.focus for result in self.results(own, nodes)}
        if nodes and (properties := shape.properties):
            column = follow(shape.path, nodes, self._graph) if shape.path else {node: (node,) for node in nodes}
            values = all_values(column)
            # A property shape in the same cycle is checked in place; sh:node is where the cycle is cut.
            bad = set().union(*(self._find_failing(held, values) for held in properties))
            failed.update(focus for focus, _ in _pairs_with(column, bad))
        return failed

    def _faults(self, constraint: Constraint, nodes: set[str], column: Column, values: set[str]) -> _Faults:
        kind, argument = constraint.kind, constraint.argument
        if accepts := _ACCEPTS.get(kind):
            return _pairs_with(column, {value for value in values if not accepts(value, argument)})
        if kind == "Class":
            classes, types = self._below(argument), self._graph.objects(TYPE, values)
            return _pairs_with(column, {value for value in values if classes.isdisjoint(types.get(value, ()))})
        if kind in ("Equals", "Disjoint", *_ORDERS):
            return _pair_faults(kind, column, follow(argument, nodes, self._graph))
        failing = [self._failing(shape, values) for shape in constraint.shapes]
        if holds := _LOGICAL.get(kind):
            bad = {value for value in values if not holds(sum(value not in of for of in failing), len(failing))}
            return _pairs_with(column, bad)
        if failing:
            qualified = (values - failing[0]).intersection(*failing[1:])
            column = {focus: qualified.intersection(of) for focus, of in column.items()}
        return ((focus, None) for focus in _miscounted(kind.removeprefix("Qualified"), argument, nodes, column))


def _pairs_with(column: Column, bad: set[str]) -> list[tuple[str, str]]:
    return [(focus, value) for focus, values in column.items() for value in values if value in bad] if bad else []


def _miscounted(kind: str, argument: Any, nodes: set[str], column: Column) -> list[str]:
    if kind == "MinCount" and argument == 1 and all(column.values()):
        return list(nodes.difference(column))
    if kind == "MinCount":
        return [focus for focus in nodes if len(column.get(focus, ())) < argument]
    if kind == "MaxCount":
        return [focus for focus, values in column.items() if len(values) > argument]
    if kind == "HasValue":
        return [focus for focus in nodes if argument not in column.get(focus, ())]
    tags = ((focus, Counter(map(language_of, values))) for focus, values in column.items() if len(values) > 1)
    return [focus for focus, uses in tags for tag, count in uses.items() if tag and count > 1]


def _pair_faults(kind: str, column: Column, others: Column) -> _Faults:
    for focus in column.keys() | others.keys():
        own, other = set(column.get(focus, ())), set(others.get(focus, ()))
        if kind in _ORDERS:
            yield from ((focus, value) for value in own for of in other if compare(value, of) not in _ORDERS[kind])
        else:
            yield from ((focus, value) for value in (own ^ other if kind == "Equals" else own & other))
