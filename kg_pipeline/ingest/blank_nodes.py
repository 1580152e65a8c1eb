"""Gives blank nodes IRIs that depend on what they describe, so that they are the same in the next import."""

from collections import Counter, defaultdict
from collections.abc import Collection

from kg_pipeline.files import digest
from kg_pipeline.terms import KEY, NAME, TYPE, Triple

ANONYMOUS = "<urn:gastgraph:node:"
_IDENTIFYING = {*TYPE, *KEY, *NAME}
_MAX_ROUNDS = 8

_Edge = tuple[bool, str, str]  # whether it leaves the node, the predicate, the other end


def name_blank_nodes(triples: set[Triple], source_id: str, volatile: Collection[str]) -> set[Triple]:
    """A node is named after the least that tells it from the others, so most changes to its values leave its name.

    That is its type, key, name and owner; failing that all its lasting values; failing that its neighbours' too.
    """
    edges: dict[str, list[_Edge]] = defaultdict(list)
    for subject, predicate, value in triples:
        if subject[0] == "_":
            edges[subject].append((True, predicate, value))
        if value[0] == "_":
            edges[value].append((False, predicate, subject))
    if not edges:
        return triples

    def describe(node: str, wanted: Collection[str] | None) -> str:
        seen = [
            (is_outgoing, predicate, names.get(other, "_") if other[0] == "_" else other)
            for is_outgoing, predicate, other in edges[node]
            if predicate not in volatile and (wanted is None or not is_outgoing or predicate in wanted)
        ]
        return digest(source_id, names.get(node), sorted(seen))

    names: dict[str, str] = {}
    names = {node: describe(node, _IDENTIFYING) for node in edges}
    for _ in range(_MAX_ROUNDS):
        uses = Counter(names.values())
        refined = names | {node: describe(node, None) for node, name in names.items() if uses[name] > 1}
        if len(set(refined.values())) == len(uses):
            break
        names = refined
    iris = {node: f"{ANONYMOUS}{name}>" for node, name in names.items()}
    return {(iris.get(subject, subject), predicate, iris.get(value, value)) for subject, predicate, value in triples}
