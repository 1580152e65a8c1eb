"""The nearest thing of a class on foot, found with a spatial index."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil

from kg_pipeline.claims.entities import INFERENCE_RANK, Claim, Entity, is_a
from kg_pipeline.claims.points import Position, position_of
from kg_pipeline.inference.facts import Around, Conclusion, Facts, Premises
from kg_pipeline.inference.nearest import nearest
from kg_pipeline.terms import LATITUDE, Steps, literal
from shapes.namespaces import XSD


@dataclass(frozen=True)
class Walk:
    """Distances are straight lines, so the pace should allow for detours."""

    start: str
    goal: str
    within_metres: float
    metres_per_minute: float
    link: Steps
    minutes: Steps
    ties = ()

    @property
    def premises(self) -> Premises:
        return Premises(frozenset(LATITUDE), frozenset((self.start, self.goal)))

    def conclude(self, facts: Facts) -> Iterator[Conclusion]:
        goals = _positions(facts, self.goal)
        starts = {
            iri: here
            for iri, here in _positions(facts, self.start).items()
            if self.link not in facts.entities[iri] and self.minutes not in facts.entities[iri]
        }
        if not (starts and goals):
            return
        iris = list(goals)
        for iri, found in zip(starts, nearest(starts.values(), goals.values(), 2, self.within_metres), strict=True):
            # It may be of both classes.
            for metres, number in [pair for pair in found if iris[pair[1]] != iri][:1]:
                minutes = max(1, ceil(metres / self.metres_per_minute))
                yield Conclusion(iri, self.link, Claim(INFERENCE_RANK, iri, iris[number]))
                yield Conclusion(iri, self.minutes, Claim(INFERENCE_RANK, iri, literal(str(minutes), f"{XSD}integer")))

    def needs(self, iri: str, entity: Entity, around: Around) -> Iterable[str]:
        here = position_of(entity) if is_a(entity, self.start) else None
        return around.near(here, self.within_metres) if here else ()

    def concerns(self, iri: str, entity: Entity, around: Around) -> Iterable[str]:
        here = position_of(entity) if is_a(entity, self.goal) else None
        return around.near(here, self.within_metres) if here else ()


def _positions(facts: Facts, cls: str) -> dict[str, Position]:
    things = sorted(facts.of_class(cls, having=LATITUDE).items())
    return {iri: here for iri, entity in things if (here := position_of(entity))}
