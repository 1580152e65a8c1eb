"""Rules that carry a source's values along links."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from kg_pipeline.claims.entities import Claim, Entity, classes_of
from kg_pipeline.inference.facts import Conclusion, Facts, Premises, Tie
from kg_pipeline.terms import TYPE, Steps, steps_of
from shapes.model import Property, Schema


def _is_target(entity: Entity, link: Property, schema: Schema) -> bool:
    return any(cls.key == link.target for cls in classes_of(entity, schema))


@dataclass(frozen=True)
class Passing:
    """A thing that lacks all of `passes` takes them from what it links to, if all its links agree."""

    along: tuple[Steps, ...]
    passes: tuple[Property, ...]

    @property
    def premises(self) -> Premises:
        return Premises(frozenset(step for path in (*self.along, *map(steps_of, self.passes)) for step in path))

    @property
    def ties(self) -> list[Tie]:
        return [(path[-1], None) for path in self.along]

    def conclude(self, facts: Facts) -> Iterator[Conclusion]:
        paths = [steps_of(prop) for prop in self.passes]
        for along in self.along:
            for iri, entity in facts.having(along).items():
                links = [link for link in sorted(entity[along]) if link.value in facts.entities]
                if not links or any(path in entity for path in paths):
                    continue
                offers = [[self._values(link, prop, facts) for prop in self.passes] for link in links]
                offers = [offer for offer in offers if all(offer)]
                if len({tuple(frozenset(claim.value for claim in of) for of in offer) for offer in offers}) == 1:
                    for path, claims in zip(paths, offers[0], strict=True):
                        yield from (Conclusion(iri, path, claim) for claim in claims)

    @staticmethod
    def _values(link: Claim, prop: Property, facts: Facts) -> list[Claim]:
        """The town of what takes place in a town is that town."""
        linked = facts.entities[link.value]
        return [link] if _is_target(linked, prop, facts.schema) else linked.get(steps_of(prop), [])


@dataclass(frozen=True)
class Inverse:
    """A link `of` gives its target a link back. Where one is allowed, it replaces that of a weaker source."""

    of: Steps
    gives: Property

    @property
    def premises(self) -> Premises:
        return Premises(frozenset((*self.of, *TYPE)))

    @property
    def ties(self) -> list[Tie]:
        return [(self.of[-1], self.gives.target)]

    def conclude(self, facts: Facts) -> Iterator[Conclusion]:
        path = steps_of(self.gives)
        back: dict[str, list[Claim]] = defaultdict(list)
        for iri, entity in facts.having(self.of).items():
            if _is_target(entity, self.gives, facts.schema):
                for claim in entity[self.of]:
                    back[claim.value].append(claim._replace(value=iri))
        for iri, claims in back.items():
            entity = facts.entities.get(iri, {})
            if not any(self.gives.key in cls.properties for cls in classes_of(entity, facts.schema)):
                continue
            best, stated = min(claims), entity.get(path, [])
            if not self.gives.single:
                yield from (Conclusion(iri, path, claim) for claim in claims)
            elif all(best.rank < claim.rank and best.value != claim.value for claim in stated):
                yield from (Conclusion(iri, path, claim, replaces=True) for claim in claims if claim.rank == best.rank)
