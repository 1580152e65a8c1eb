"""Validates a graph partition by partition, here or on a cluster."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from kg_pipeline.partitions import InProcess, runner
from kg_pipeline.verification.constraints import Run
from kg_pipeline.verification.graphs import TYPE, Dataset, MemoryGraph, Targets, subclasses, within
from kg_pipeline.verification.model import Result, Shapes
from kg_pipeline.verification.parsing import parse_shapes
from kg_pipeline.verification.paths import PropertyPath, follow, spell

_Found = tuple[str, PropertyPath | None, str | None, int, tuple[str, ...]]


@dataclass(frozen=True)
class Report:
    results: list[Result]
    statements: int
    targets: int

    @property
    def conforms(self) -> bool:
        return not self.results


def needs_disk(shapes: Shapes) -> bool:
    """Workers read a graph from disk. Writing one that fits in memory pays only for SPARQL constraints."""
    return runner().workers > 0 and any(any(shape.of_kind("SPARQL")) for shape in shapes.by_id.values())


def validate(data: Dataset, shapes: Shapes) -> Report:
    check = _Check(data, shapes)
    results: list[Result] = []
    targets = 0
    where = InProcess() if isinstance(data, MemoryGraph) else runner()
    for size, found in where.run(check, data.partitions(check.targets)):
        targets += size
        results += (Result(focus, path, value, *check.constraints[of], said) for focus, path, value, of, said in found)
    return Report(sorted(results, key=_order), data.size, targets)


def _order(result: Result) -> tuple[object, ...]:
    cause = result.name, result.shape.id, result.constraint.parameter, result.messages
    return result.focus, spell(result.path or ""), result.value or "", *cause


class _Check:
    """Checks one partition. Its results name their shape and constraint by number, so that they can be pickled."""

    def __init__(self, data: Dataset, shapes: Shapes) -> None:
        self._data, self._shapes = data, shapes
        self._below = below = cache(lambda cls: subclasses(cls, data, shapes.hierarchy))
        self._targets = {
            shape: replace(shape.targets, classes=frozenset().union(*map(below, shape.targets.classes)))
            for shape in shapes.targeted
        }
        kinds = ((vars(of)[kind] for of in self._targets.values()) for kind in vars(Targets()))
        self.targets = Targets(*(frozenset().union(*of_kind) for of_kind in kinds))
        self.constraints = [(shape, of) for _, shape in sorted(shapes.by_id.items()) for of in shape.constraints]
        self._numbers = {constraint: number for number, (_, constraint) in enumerate(self.constraints)}

    def __reduce__(self) -> tuple[Any, ...]:
        return _parsed_check, (self._data, self._shapes.graph, self._shapes.hierarchy)

    def __call__(self, nodes: set[str]) -> Iterator[tuple[int, list[_Found]]]:
        graph = self._data.around(nodes)
        run = Run(graph, self._below)
        instances = defaultdict(list)
        for node, types in within(graph.objects(TYPE, nodes), nodes).items():
            for cls in types:
                instances[cls].append(node)
        results: list[Result] = []
        for shape, of in self._targets.items():
            focus = (nodes & of.nodes).union(
                *(instances[cls] for cls in of.classes),
                *(follow(predicate, nodes, graph) for predicate in of.subjects_of),
                *(follow(predicate, nodes, graph, backwards=True) for predicate in of.objects_of),
            )
            results += run.results(shape, focus)
        yield len(nodes), [(of.focus, of.path, of.value, self._numbers[of.constraint], of.messages) for of in results]


def _parsed_check(data: Dataset, shapes: MemoryGraph, hierarchy: MemoryGraph) -> _Check:
    return _Check(data, parse_shapes(shapes, hierarchy))
