"""The nodes that a graph's edges lead to."""

from collections.abc import Iterable, Mapping


def reachable(starts: Iterable[str], edges: Mapping[str, Iterable[str]]) -> set[str]:
    """With the starts themselves."""
    found = set(starts)
    latest = found.copy()
    while latest := {end for node in latest for end in edges.get(node, ())} - found:
        found |= latest
    return found
