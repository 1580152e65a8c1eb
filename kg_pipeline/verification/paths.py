"""SHACL property paths, followed from many nodes at once."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass

from kg_pipeline.reachability import reachable
from kg_pipeline.verification.graphs import Column, Graph, all_values, within

REPEATS = {"zeroOrMorePath": "*", "oneOrMorePath": "+", "zeroOrOnePath": "?"}
SEQUENCE, ALTERNATIVE, INVERSE = "sequence", "alternativePath", "inversePath"


@dataclass(frozen=True)
class Compound:
    operator: str  # SEQUENCE, or the local name of SHACL's predicate
    parts: tuple[PropertyPath, ...]


PropertyPath = str | Compound


def spell(path: PropertyPath, name: Callable[[str], str] = str) -> str:
    """The path in SPARQL's syntax."""
    if isinstance(path, str):
        return name(path)
    parts = [name(part) if isinstance(part, str) else f"({spell(part, name)})" for part in path.parts]
    if path.operator in REPEATS:
        return parts[0] + REPEATS[path.operator]
    return f"^{parts[0]}" if path.operator == INVERSE else ("/" if path.operator == SEQUENCE else "|").join(parts)


def steps(path: PropertyPath | None) -> tuple[str, ...]:
    """The predicates of a plain sequence. Any other path is one opaque step."""
    if isinstance(path, Compound) and path.operator == SEQUENCE:
        return tuple(step for part in path.parts for step in steps(part))
    return (spell(path),) if path else ()


def predicates_of(path: PropertyPath) -> set[str]:
    return {path} if isinstance(path, str) else set().union(*map(predicates_of, path.parts))


def follow(path: PropertyPath, nodes: set[str], graph: Graph, backwards: bool = False) -> Column:
    """The values of those `nodes` that have any."""
    if isinstance(path, str):
        return within((graph.subjects if backwards else graph.objects)(path, nodes), nodes)
    if path.operator == INVERSE:
        return follow(path.parts[0], nodes, graph, not backwards)
    if path.operator == SEQUENCE:
        first, *rest = reversed(path.parts) if backwards else path.parts
        reached = follow(first, nodes, graph, backwards)
        for part in rest:
            onward = follow(part, all_values(reached), graph, backwards)
            reached = {node: ends for node, middles in reached.items() if (ends := _onward(middles, onward))}
        return reached
    columns = [follow(part, nodes, graph, backwards) for part in path.parts]
    if path.operator == ALTERNATIVE:
        return {node: set().union(*(of.get(node, ()) for of in columns)) for node in set().union(*columns)}
    if path.operator == "zeroOrOnePath":
        return {node: {node, *columns[0].get(node, ())} for node in nodes}
    edges, latest, seen = dict(columns[0]), columns[0], set(nodes)
    while frontier := all_values(latest) - seen:
        seen |= frontier
        latest = follow(path.parts[0], frontier, graph, backwards)
        edges.update(latest)
    starts = {node: (node,) for node in nodes} if path.operator == "zeroOrMorePath" else columns[0]
    return {node: reachable(start, edges) for node, start in starts.items()}


def _onward(nodes: Collection[str], edges: Column) -> Collection[str]:
    if len(nodes) == 1:
        (node,) = nodes
        return edges.get(node, ())
    return {value for node in nodes for value in edges.get(node, ())}
