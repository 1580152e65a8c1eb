"""The nearest thing of a class on foot, found with a spatial index."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, isfinite

from scipy.spatial import KDTree

from kg_pipeline.claims.entities import INFERENCE_RANK, Claim
from kg_pipeline.claims.points import Position, in_space, position_of
from kg_pipeline.inference.facts import Conclusion, Facts, Premises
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
        tree = KDTree(in_space(goals.values()))
        distances, found = tree.query(in_space(starts.values()), k=2, distance_upper_bound=self.within_metres)
        for iri, metres, numbers in zip(starts, distances.tolist(), found.tolist(), strict=True):
            nearest = int(isfinite(metres[0]) and iris[numbers[0]] == iri)  # it may be of both classes
            if isfinite(metres[nearest]):
                minutes = max(1, ceil(metres[nearest] / self.metres_per_minute))
                yield Conclusion(iri, self.link, Claim(INFERENCE_RANK, iri, iris[numbers[nearest]]))
                yield Conclusion(iri, self.minutes, Claim(INFERENCE_RANK, iri, literal(str(minutes), f"{XSD}integer")))


def _positions(facts: Facts, cls: str) -> dict[str, Position]:
    things = sorted(facts.of_class(cls, having=LATITUDE).items())
    return {iri: here for iri, entity in things if (here := position_of(entity))}
