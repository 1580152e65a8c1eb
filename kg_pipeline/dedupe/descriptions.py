"""Groups statements by the thing they describe. A part, such as an address, is folded into its owner."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from sys import intern
from typing import NamedTuple

from kg_pipeline.dedupe.roles import Role, known_role, property_key
from kg_pipeline.dedupe.words import vocabulary
from kg_pipeline.files import digest
from kg_pipeline.reachability import reachable
from kg_pipeline.terms import PREFIXES, TYPE, is_literal
from kg_pipeline.verification.graphs import SUBCLASS_OF
from shapes.namespaces import with_https

_ONTOLOGY = tuple(f"<{PREFIXES[prefix]}" for prefix in ("owl", "rdfs", "rdf"))
_INDIVIDUAL = ("#NamedIndividual>", "#Thing>", "#Resource>")
_MAX_PART_DEPTH = 3

Value = tuple[str, str]  # a predicate and its object


class Description(NamedTuple):
    id: str
    types: tuple[str, ...]
    supertypes: tuple[str, ...]  # as far as the graph itself declares them
    values: tuple[Value, ...]


def describe(statements: Iterable[Sequence[str]], classes: Collection[str] = ()) -> list[Description]:
    """The things of `classes` and their subclasses, or all things, in an order that the input's does not affect."""
    nodes: dict[str, list[Value]] = defaultdict(list)
    for subject, predicate, value in statements:
        nodes[subject].append((intern(predicate), _class(value) if predicate in (*TYPE, SUBCLASS_OF) else value))
    parents, children = defaultdict(list), defaultdict(list)
    for node, parent in ((node, of) for node, values in nodes.items() for link, of in values if link == SUBCLASS_OF):
        parents[_class(node)].append(parent)
        children[parent].append(_class(node))
    wanted = reachable((_class(f"<{iri}>") for iri in classes), children)
    above = cache(lambda types: tuple(sorted(reachable(types, parents).difference(types))))
    parts = _parts(nodes, wanted)
    found = []
    for subject, values in nodes.items():
        types = tuple(sorted({value for predicate, value in values if predicate == TYPE[0]}))
        if not wanted.isdisjoint(types) if wanted else subject not in parts and not _is_ontology(types, values):
            found.append(Description(subject, types, above(types), tuple(sorted(set(_unfold(subject, nodes, parts))))))
    return sorted(_name_blanks(found))


def dependence(statements: Iterable[Sequence[str]]) -> tuple[list[tuple[str, str]], dict[str, str]]:
    """The links that may make their target a part, and what each thing shows to those that link to it."""
    nodes: dict[str, list[Value]] = defaultdict(list)
    for subject, predicate, value in statements:
        nodes[subject].append((predicate, value))
    leading, parts = {property_key(name) for name in vocabulary()["parts"]}, _parts(nodes, set())
    names = {
        node: sorted({of for of in values if known_role(of[0]) in (Role.NAME, Role.FAMILY_NAME)})
        for node, values in nodes.items()
    }
    links = (
        (node, value)
        for node, values in nodes.items()
        for predicate, value in values
        if value in nodes and (not names[value] or property_key(predicate) in leading)
    )
    shown = {node: (names[node], node in parts and sorted(set(_unfold(node, nodes, parts)))) for node in nodes}
    return list(links), {node: digest(of) for node, of in shown.items()}


def _class(term: str) -> str:
    return intern(with_https(term))


def _is_ontology(types: tuple[str, ...], values: list[Value]) -> bool:
    if not types:
        return any(predicate == SUBCLASS_OF for predicate, _ in values)
    return any(term.startswith(_ONTOLOGY) and not term.endswith(_INDIVIDUAL) for term in types)


def _parts(nodes: dict[str, list[Value]], wanted: set[str]) -> set[str]:
    """Nodes that a part property leads to, and nameless ones that a single thing links to."""
    leading = {property_key(name) for name in vocabulary()["parts"]}
    parts, owners = set(), Counter[str]()
    for subject, values in nodes.items():
        for predicate, value in {link for link in values if link[1] in nodes and link[1] != subject}:
            if property_key(predicate) in leading:
                parts.add(value)
            elif predicate != TYPE[0]:
                owners[value] += 2 if known_role(predicate) is Role.IDENTIFIER else 1
    for node in (node for node, count in owners.items() if count == 1):
        if not any(known_role(link) in (Role.NAME, Role.FAMILY_NAME) or of in wanted for link, of in nodes[node]):
            parts.add(node)
    return parts


def _unfold(node: str, nodes: dict[str, list[Value]], parts: set[str], depth: int = 0) -> Iterable[Value]:
    for link in nodes[node]:
        predicate, value = link
        role = known_role(predicate)
        if predicate == TYPE[0] or (depth and role is Role.NAME):
            continue
        if value in parts and depth < _MAX_PART_DEPTH:
            yield from _unfold(value, nodes, parts, depth + 1)
            if value[0] == "<" and role is None:
                yield link
        elif value in nodes and (role is Role.LOCALITY or value[0] == "_"):
            # Providers name a town or a venue alike, though their IRIs for it differ.
            names = [name for of, name in nodes[value] if known_role(of) is Role.NAME and is_literal(name)]
            yield from ((predicate, name) for name in names)
        elif value[0] != "_":
            yield link


def _name_blanks(things: list[Description]) -> Iterable[Description]:
    """A parser's labels for blank nodes are arbitrary, so such things are named after their content."""
    seen = Counter[str]()
    for thing in things:
        if thing.id[0] == "_":
            label = digest(thing.types, thing.values)
            seen[label] += 1
            thing = thing._replace(id=f"_:{label}-{seen[label]}")
        yield thing
