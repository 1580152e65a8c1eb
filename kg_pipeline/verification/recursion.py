"""Shapes that refer to themselves. SHACL leaves their meaning open; here a node conforms unless a fault is reached."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from kg_pipeline.verification.model import Constraint, Shape, ShapeFault, sh


def mark_cycles(shapes: Mapping[str, Shape], max_depth: int) -> None:
    below = {node: _below(shape, max_depth) for node, shape in shapes.items()}
    for node, shape in shapes.items():
        shape.cycle = frozenset(other for other in below[node] if node in below[other])
        for constraint in shape.constraints:
            parameter = sh(constraint.kind[0].lower() + constraint.kind[1:])
            if any(inner.id in shape.cycle for inner in _negated(constraint)):
                problem = "makes the shape depend on its own negation, which has no defined result"
                raise ShapeFault(node, parameter, constraint.parameter, problem)
        if shape.cycle and node in _below(shape, max_depth, "Property"):
            raise ShapeFault(node, sh("property"), None, "leads back to this shape. Refer to it with sh:node")


def _negated(constraint: Constraint) -> tuple[Shape, ...]:
    if constraint.kind == "QualifiedMinCount":
        return constraint.shapes[1:]
    return constraint.shapes if constraint.kind in ("Not", "Xone", "QualifiedMaxCount") else ()


def _below(shape: Shape, max_depth: int, kind: str | None = None) -> set[str]:
    found: set[str] = set()
    level = {shape}
    for _ in range(max_depth + 1):
        constraints = (of for outer in level for of in outer.constraints if kind in (None, of.kind))
        if not (level := {inner for of in constraints for inner in of.shapes if inner.id not in found}):
            return found
        found.update(inner.id for inner in level)
    raise ShapeFault(shape.id, sh("node"), None, f"nests shapes more than {max_depth} deep")


@dataclass(eq=False)
class _Batch:
    shape: Shape
    nodes: list[str]
    is_stale: bool = False


class Fixpoint:
    """Assumes that nodes conform, and checks again those that relied on one that does not. It uses no call stack."""

    def __init__(self, find_failing: Callable[[Shape, set[str]], set[str]]) -> None:
        self._find_failing = find_failing
        self._asked: dict[Shape, set[str]] = defaultdict(set)
        self._failed: dict[Shape, set[str]] = defaultdict(set)
        self._relying: dict[tuple[Shape, str], list[_Batch]] = defaultdict(list)
        self._pending: list[_Batch] = []
        self._current: _Batch | None = None

    def failing(self, shape: Shape, nodes: set[str]) -> set[str]:
        if new := nodes - self._asked[shape]:
            self._asked[shape] |= new
            self._pending.append(_Batch(shape, sorted(new)))
        if self._current:
            for node in nodes:
                self._relying[shape, node].append(self._current)
        else:
            self._run_pending()
        return nodes & self._failed[shape]

    def _run_pending(self) -> None:
        while self._pending:
            batch = self._current = self._pending.pop()
            failed = self._find_failing(batch.shape, set(batch.nodes) - self._failed[batch.shape])
            self._failed[batch.shape] |= failed
            for relying in (of for node in failed for of in self._relying.pop((batch.shape, node), ())):
                if not relying.is_stale:
                    # Halved, so that a fault that spreads along a chain does not recheck the whole chain at each step.
                    relying.is_stale, middle = True, len(relying.nodes) // 2
                    halves = (relying.nodes[:middle], relying.nodes[middle:])
                    self._pending += [_Batch(relying.shape, half) for half in halves if half]
        self._current = None
