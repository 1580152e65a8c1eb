"""Rules that give a thing the town that it lacks, and a town its position. Where one is unsure, it says nothing."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from statistics import median

from kg_pipeline.claims.entities import INFERENCE_RANK, Claim, Entity, is_a, is_listed
from kg_pipeline.claims.points import Position, metres_apart, position_of
from kg_pipeline.inference.facts import Around, Conclusion, Facts, Premises
from kg_pipeline.inference.nearest import nearest
from kg_pipeline.inference.outlines import GEOMETRY, LOCALITY, WKT
from kg_pipeline.terms import ALTERNATE_NAME, CITY, LATITUDE, LONGITUDE, NAME, TOWN, Steps, literal, text_of
from shapes.folding import fold
from shapes.namespaces import XSD

_SEPARATOR = re.compile(r" [-–] |[/|]")
_LONGITUDE_FIRST = "<http://www.opengis.net/def/crs/OGC/1.3/CRS84>"


def _without_town(facts: Facts, having: Steps) -> dict[str, Entity]:
    return {
        iri: entity
        for iri, entity in facts.having(having).items()
        if TOWN not in entity and is_listed(entity, facts.schema) and not is_a(entity, CITY)
    }


def _positions_without_town(facts: Facts) -> dict[str, Position]:
    return {iri: here for iri, entity in _without_town(facts, LATITUDE).items() if (here := position_of(entity))}


def _towns_named(locality: str, by_name: Mapping[str, set[str]]) -> set[str]:
    parts = [locality] if fold(locality) in by_name else _SEPARATOR.split(locality)
    return {town for part in parts for town in by_name.get(fold(part), ())}


@dataclass(frozen=True)
class TownByBoundary:
    premises = Premises(frozenset(LATITUDE))
    ties = ((GEOMETRY[0], "City"),)

    def needs(self, iri: str, entity: Entity, around: Around) -> Iterable[str]:
        return [*around.towns(), *around.border_nodes()] if TOWN not in entity and LATITUDE in entity else ()

    def concerns(self, iri: str, entity: Entity, around: Around) -> Iterable[str]:
        is_town = is_a(entity, CITY)
        if (is_town and GEOMETRY in entity) or (WKT in entity and (is_town or iri in around.border_nodes())):
            around.give_up()
        return ()

    def conclude(self, facts: Facts) -> Iterator[Conclusion]:
        borders = [
            (town, claim)
            for town, entity in facts.of_class(CITY).items()
            for holder in (entity, *(facts.entities.get(link.value, {}) for link in entity.get(GEOMETRY, ())))
            for claim in holder.get(WKT, ())
        ]
        if not borders or not (things := _positions_without_town(facts)):
            return
        import shapely  # few destinations have borders

        texts = [text_of(claim.value).removeprefix(_LONGITUDE_FIRST) for _, claim in borders]
        areas = shapely.from_wkt(texts, on_invalid="ignore")
        points = shapely.points([position[::-1] for position in things.values()])
        iris = list(things)
        for area, point in shapely.STRtree(points).query(areas, predicate="contains").T:
            town, claim = borders[area]
            yield Conclusion(iris[point], TOWN, claim._replace(value=town))


@dataclass(frozen=True)
class TownByName:
    """The strongest source whose localities name any town decides, and only if they all name the same."""

    within_metres: float  # a namesake beyond the region is not the town
    premises = Premises(frozenset(LOCALITY))
    ties = ()

    def needs(self, iri: str, entity: Entity, around: Around) -> Iterable[str]:
        return around.towns() if TOWN not in entity and LOCALITY in entity else ()

    def concerns(self, iri: str, entity: Entity, around: Around) -> Iterable[str]:
        return around.with_only_a_locality() if is_a(entity, CITY) else ()

    def conclude(self, facts: Facts) -> Iterator[Conclusion]:
        by_name: dict[str, set[str]] = defaultdict(set)
        for town, entity in facts.of_class(CITY).items():
            for claim in (*entity.get(NAME, ()), *entity.get(ALTERNATE_NAME, ())):
                by_name[fold(text_of(claim.value))].add(town)
        by_name.pop("", None)
        for iri, entity in _without_town(facts, LOCALITY).items():
            named = [
                claim._replace(value=town)
                for claim in entity[LOCALITY]
                for town in _towns_named(text_of(claim.value), by_name)
                if self._may_lie_in(entity, facts.entities[town])
            ]
            yield from (Conclusion(iri, TOWN, claim) for claim in named if claim.rank == min(named).rank)

    def _may_lie_in(self, thing: Entity, town: Entity) -> bool:
        here, there = position_of(thing), position_of(town)
        return not (here and there) or metres_apart(here, there) <= self.within_metres


@dataclass(frozen=True)
class TownByNeighbours:
    """The town that the nearest things all lie in. Its own results are no evidence, so they cannot spread."""

    neighbours: int
    at_least: int
    nearest_metres: float
    within_metres: float
    premises = Premises(frozenset(LATITUDE))
    ties = ()

    def needs(self, iri: str, entity: Entity, around: Around) -> Iterable[str]:
        here = None if TOWN in entity else position_of(entity)
        return [*around.towns(), *around.near(here, self.within_metres)] if here else ()

    def concerns(self, iri: str, entity: Entity, around: Around) -> Iterable[str]:
        here = position_of(entity) if TOWN in entity and entity[TOWN][0].rank != INFERENCE_RANK else None
        return around.near(here, self.within_metres) if here else ()

    def conclude(self, facts: Facts) -> Iterator[Conclusion]:
        if not (things := _positions_without_town(facts)):
            return
        cities = facts.of_class(CITY)
        known = sorted(
            {
                (here, entity[TOWN][0].value)
                for entity in facts.having(TOWN).values()
                if entity[TOWN][0].rank != INFERENCE_RANK and (here := position_of(entity))
                if entity[TOWN][0].value in cities
            }
        )
        found = nearest(things.values(), [position for position, _ in known], self.neighbours, self.within_metres)
        for iri, pairs in zip(things, found, strict=True):
            towns = [known[number][1] for _, number in pairs]
            if len(towns) >= self.at_least and pairs[0][0] <= self.nearest_metres and len(set(towns)) == 1:
                yield Conclusion(iri, TOWN, Claim(INFERENCE_RANK, iri, towns[0]))


@dataclass(frozen=True)
class PositionOfTown:
    """The median of the things in it. Namesakes that were taken for one town have no such middle."""

    within_metres: float
    premises = Premises(frozenset((*TOWN, *LATITUDE)))
    ties = ()

    def needs(self, iri: str, entity: Entity, around: Around) -> Iterable[str]:
        return around.lying_in(iri) if is_a(entity, CITY) and LATITUDE not in entity else ()

    def concerns(self, iri: str, entity: Entity, around: Around) -> Iterable[str]:
        return [claim.value for claim in entity.get(TOWN, ())]

    def conclude(self, facts: Facts) -> Iterator[Conclusion]:
        unplaced = {iri for iri, town in facts.of_class(CITY).items() if LATITUDE not in town and LONGITUDE not in town}
        members: dict[str, list[Position]] = defaultdict(list)
        for entity in facts.having(TOWN).values() if unplaced else ():
            if entity[TOWN][0].value in unplaced and (here := position_of(entity)):
                members[entity[TOWN][0].value].append(here)
        for town, positions in members.items():
            middle = (median(north for north, _ in positions), median(east for _, east in positions))
            if 2 * sum(metres_apart(middle, here) <= self.within_metres for here in positions) > len(positions):
                for path, degrees in zip((LATITUDE, LONGITUDE), middle, strict=True):
                    yield Conclusion(
                        town, path, Claim(INFERENCE_RANK, town, literal(f"{degrees:.5f}", f"{XSD}decimal"))
                    )
