"""Which of an entity's claims are served where sources disagree."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from enum import StrEnum, auto

from kg_pipeline.claims.entities import CURATOR_RANK, Claim, Entity
from kg_pipeline.claims.findings import Action
from kg_pipeline.terms import ALTERNATE_NAME, HOURS, LATITUDE, LONGITUDE, NAME, TYPE, Steps, language_of, steps_of
from shapes.model import Kind, Schema


class Choice(StrEnum):
    TRUSTED = auto()  # of equally trusted sources, the newest
    NEWEST = auto()
    VOTE = auto()
    UNION = auto()


class Policy:
    """Claims that agree with the winner are kept too, so that their sources get credit.

    `choices` are by the key of a property. `ages` orders the ranks by time alone, from 0 for the newest.
    """

    def __init__(
        self, schema: Schema, choices: Mapping[str, Choice] | None = None, ages: Mapping[int, int] | None = None
    ) -> None:
        self._limited = {
            steps_of(prop): prop for prop in schema.properties.values() if prop.single or prop.one_per_language
        }
        self._choices = dict.fromkeys(self._limited, Choice.TRUSTED)
        for key, choice in (choices or {}).items():
            if choice is not Choice.UNION:
                self._choices[steps_of(schema.properties[key])] = choice
        self._ages = ages or {}

    def choice(self, path: Steps) -> Choice:
        return self._choices.get(path, Choice.UNION)

    def choose(self, entity: Entity) -> Entity:
        served = {
            path: self._served_claims(path, claims) if len(claims) > 1 and path in self._choices else claims
            for path, claims in entity.items()
            if path[-1:] != TYPE or len(path) == 1 or _has_content(entity, path[:-1])
        }
        if len(served.get(NAME, ())) < len(entity.get(NAME, ())):
            names = {claim.value for claim in served[NAME]}
            lost = [claim for claim in entity[NAME] if claim.value not in names]
            served[ALTERNATE_NAME] = [*served.get(ALTERNATE_NAME, ()), *lost]
        return served | self.position(entity)

    def position(self, entity: Entity) -> Entity:
        """Latitude and longitude come from one record: a mixture would be a third place."""
        latitudes, longitudes = entity.get(LATITUDE, []), entity.get(LONGITUDE, [])
        if len(latitudes) + len(longitudes) <= 2:
            return {}
        with_longitude = {claim[:2] for claim in longitudes}
        complete = self._by_precedence(LATITUDE, [claim for claim in latitudes if claim[:2] in with_longitude])
        position = {}
        for path in (LATITUDE, LONGITUDE) if complete else ():
            value = min(claim.value for claim in entity[path] if claim[:2] == complete[0][:2])
            position[path] = [claim for claim in entity[path] if claim.value == value]
        return position

    def self_contradictions(self, entity: Entity) -> list[tuple[Steps, Claim, Action]]:
        """Where one record gives several values for one slot.

        Of two phone numbers either is true. Of two prices or a yes and a no, nobody knows which: both are left out.
        """
        found = []
        for path, claims in entity.items():
            if len(claims) > 1 and (prop := self._limited.get(path)):
                either_holds = prop.kind in (Kind.TEXT, Kind.LINK) and path != HOURS
                for rivals in self._competing_claims(path, claims):
                    found += [(path, claim, Action.NOTED) for claim in rivals[1:] if either_holds]
                    found += [(path, claim, Action.VALUE_LEFT_OUT) for claim in rivals if not either_holds]
        return found

    def _competing_claims(self, path: Steps, claims: list[Claim]) -> Iterator[list[Claim]]:
        slots: dict[tuple[int, str, str], set[Claim]] = defaultdict(set)
        single = self._limited[path].single
        for claim in claims:
            language = "" if single else language_of(claim.value)
            if single or language:
                slots[claim.rank, claim.record, language].add(claim)
        return (sorted(rivals) for rivals in slots.values() if len(rivals) > 1)

    def _by_precedence(self, path: Steps, claims: list[Claim]) -> list[Claim]:
        ranked = sorted(claims)
        if self.choice(path) is Choice.NEWEST:
            ranked.sort(key=lambda claim: self._ages.get(claim.rank, claim.rank))
        elif self.choice(path) is Choice.VOTE:
            votes = _votes(claims)
            ranked.sort(key=lambda claim: (claim.rank != CURATOR_RANK, -votes[claim.value]))
        return ranked

    def _served_claims(self, path: Steps, claims: list[Claim]) -> list[Claim]:
        values = self._one_per_slot(path, claims) if path in self._limited else self._several_values(path, claims)
        return [claim for claim in claims if claim.value in values]

    def _several_values(self, path: Steps, claims: list[Claim]) -> set[str]:
        """The leading source's values, or those that at least half of the sources give. A curator adds to them."""
        added = {claim.value for claim in claims if claim.rank == CURATOR_RANK}
        ranked = self._by_precedence(path, [claim for claim in claims if claim.rank != CURATOR_RANK])
        voters = len({claim.rank for claim in ranked})
        majority = {value for value, votes in _votes(ranked).items() if 2 * votes >= voters}
        if self.choice(path) is Choice.VOTE and majority:
            return added | majority
        return added | {claim.value for claim in ranked if claim.rank == ranked[0].rank}

    def _one_per_slot(self, path: Steps, claims: list[Claim]) -> set[str]:
        single = self._limited[path].single
        best: dict[str, Claim] = {}
        values = set()
        for claim in self._by_precedence(path, claims):
            language = "" if single else language_of(claim.value)
            first = best.setdefault(language, claim)
            # sh:uniqueLang lets a record have several values without a language.
            if first is claim or (not single and not language and path != NAME and first[:2] == claim[:2]):
                values.add(claim.value)
        return values


def _votes(claims: list[Claim]) -> Counter[str]:
    """A source has one vote for a value, however many of its records give it."""
    return Counter(value for _, value in {(claim.rank, claim.value) for claim in claims})


def _has_content(entity: Entity, part: Steps) -> bool:
    return any(path[: len(part)] == part and path[-1:] != TYPE for path in entity)
