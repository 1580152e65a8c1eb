"""Which of the sources' statements belong to a view: those of the things that it picks, and of what belongs to them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches

from kg_pipeline.reachability import reachable
from kg_pipeline.release.index import EntityIndex
from kg_pipeline.terms import ALTERNATE_NAME, CITY, LATITUDE, LONGITUDE, NAME, TOWN, TYPE, Triple, is_literal, text_of
from shapes.folding import fold
from shapes.model import ROOT_CLASS, Schema


@dataclass(frozen=True)
class Scope:
    classes: Collection[str] = ()  # none for all
    towns: Collection[str] = ()
    box: tuple[float, float, float, float] | None = None  # south, west, north, east


class _Locations:
    """Where the things of the whole served graph lie."""

    def __init__(self, graph: Iterable[Triple]) -> None:
        self.towns: set[str] = set()
        self.town_of: dict[str, str] = {}
        self._names: list[tuple[str, str]] = []
        self._position: dict[str, dict[str, float]] = defaultdict(dict)
        self._links: list[tuple[str, str]] = []
        for subject, predicate, value in graph:
            if predicate == TYPE[0]:
                self.towns.update([subject] if value == CITY else ())
            elif predicate in (*NAME, *ALTERNATE_NAME):
                self._names.append((subject, value))
            elif predicate in (*LATITUDE, *LONGITUDE):
                with suppress(ValueError):  # only a listed thing's position has been verified
                    self._position[subject][predicate] = float(text_of(value))
            elif not is_literal(value):
                self._links.append((subject, value))
                self.town_of.update({subject: value} if predicate == TOWN[0] else {})

    def inside(self, scope: Scope) -> set[str]:
        """A thing that does not say where it is lies where what it links to does, as a lift in its ski area."""
        found: set[str] = set()
        if scope.towns:
            towns = {town for name in scope.towns for town in self._named(name)}
            within = towns | {thing for thing, town in self.town_of.items() if town in towns}
            found |= self._with_unplaced(within, self.towns | self.town_of.keys())
        if scope.box:
            south, west, north, east = scope.box
            points = {of: (at[LATITUDE[0]], at[LONGITUDE[0]]) for of, at in self._position.items() if len(at) == 2}
            within = {thing for thing, (lat, lon) in points.items() if south <= lat <= north and west <= lon <= east}
            found |= self._with_unplaced(within, points)
        return found

    def _with_unplaced(self, within: set[str], placed: Collection[str]) -> set[str]:
        return within | {thing for thing, target in self._links if target in within and thing not in placed}

    def _named(self, name: str) -> set[str]:
        names = [(town, text_of(value)) for town, value in self._names if town in self.towns]
        if found := {town for town, text in names if fold(text) == fold(name)}:
            return found
        close = get_close_matches(name, [text for _, text in names], n=1)
        raise ValueError(f"the graph has no town `{name}`" + (f". Did you mean `{close[0]}`?" if close else ""))


def narrow_sources(
    graphs: Mapping[str, Sequence[Triple]],
    whole: Iterable[Triple],
    index: EntityIndex,
    scope: Scope,
    schema: Schema,
    retyped: Collection[str],
) -> dict[str, list[Triple]]:
    """`whole` and `index` are of the destination's served graph. A town that it lacks is a ValueError.

    `retyped` are the records whose class a curator has corrected.
    """
    members, locations = dict(index.members()), _Locations(whole)

    def node(term: str) -> str:
        return members.get(term, term)

    def lineage(types: Iterable[str]) -> set[str]:
        return {key for iri in types if (cls := schema.class_by_iri.get(iri[1:-1])) for key in cls.lineage}

    triples = [triple for graph in graphs.values() for triple in graph]
    types = defaultdict(set)
    for subject, predicate, value in triples:
        if predicate == TYPE[0]:
            types[node(subject)].add(value)
    # A class counts only if one of the view's own sources states it, or a curator does.
    for thing in types.keys() & set(map(node, retyped)):
        if profile := index.profile(thing):
            types[thing] = set(profile.types)
    classes = {thing: lineage(stated) for thing, stated in types.items()}
    untyped = {node(subject) for subject, _, _ in triples} - classes.keys()
    listed = {thing for thing, keys in classes.items() if ROOT_CLASS in keys}
    listed |= {of for of in untyped if (profile := index.profile(of)) and ROOT_CLASS in lineage(profile.types)}
    wanted = {of for of, keys in classes.items() if keys and (not scope.classes or keys.intersection(scope.classes))}
    picked = (wanted & listed) | (locations.towns & classes.keys())
    if scope.towns or scope.box:
        picked &= locations.inside(scope)
    picked |= {town for thing in picked if (town := locations.town_of.get(thing)) in classes}
    kept = _with_dependants(triples, node, picked, listed, standalone=wanted - listed)
    things = {*members.values(), *listed}
    return {
        source: [
            of
            for of in graph
            if node(of[0]) in kept and (is_literal(of[2]) or node(of[2]) in kept or node(of[2]) not in things)
        ]
        for source, graph in graphs.items()
    }


def narrow_volatile(triples: Sequence[Triple], index: EntityIndex) -> list[Triple]:
    """`index` is the view's."""
    terms = {term for subject, _, value in triples for term in (subject, value) if not is_literal(term)}
    known = {term for term in terms if index.entity_of(term)}
    kept = _with_dependants(triples, str, known, known, standalone=set())
    return [triple for triple in triples if triple[0] in kept]


def _with_dependants(
    triples: Sequence[Triple], node: Callable[[str], str], picked: set[str], listed: set[str], standalone: set[str]
) -> set[str]:
    """Rooms belong to their hotel and departures to their stop. Of what has no owner, `standalone` is kept."""
    targets: dict[str, set[str]] = defaultdict(set)
    for subject, predicate, value in triples:
        if not is_literal(value) and predicate != TYPE[0] and node(subject) != node(value):
            targets[node(subject)].add(node(value))
    linked_to = set().union(*targets.values())
    kept = set(picked)
    for thing in (targets.keys() | standalone) - listed - linked_to:
        owners = targets.get(thing, set()) & listed
        if owners <= picked if owners else thing in standalone:
            kept.add(thing)
    return reachable(kept, {thing: linked - listed for thing, linked in targets.items()})
