"""Compares what the sources state with what is served: the status of each value, and the conflicts."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from kg_pipeline.claims.entities import Claim, Entity
from kg_pipeline.claims.ledger import Row
from kg_pipeline.claims.notes import Conflict, Offer, Status
from kg_pipeline.claims.points import metres_apart, position_of, stated_positions
from kg_pipeline.claims.policy import Policy
from kg_pipeline.enrichment.values import comparable_text
from kg_pipeline.inference.facts import Derived
from kg_pipeline.terms import LATITUDE, LONGITUDE, NAME, Steps, short_path, text_of

_SERVED = Status.SERVED
_SAME_PLACE = 150  # metres between two surveys of a large building, or between the platforms of a stop


@dataclass(frozen=True)
class EntityStates:
    """One entity as stated, after validation and as served."""

    iri: str
    stated: Entity  # with a curator's values
    corrected: Collection[tuple[Steps, Claim]]
    valid: Entity
    served: Entity
    derived: Derived

    def rows(self, sources: Sequence[str]) -> list[Row]:
        rows: list[Row] = []
        for path, claims in self.stated.items():
            if (is_served := self.served.get(path) is claims) and len(claims) == 1:
                rank, record, value = claims[0]
                rows.append((path, value, sources[rank], record, _SERVED, ""))
                continue
            statuses = dict.fromkeys(claims, _SERVED) if is_served else self._statuses(path)
            rows += [(path, of.value, sources[of.rank], of.record, status, "") for of, status in statuses.items()]
        for path, claim in self.corrected:
            rows.append((path, claim.value, sources[claim.rank], claim.record, Status.CORRECTED, ""))
        for (path, claim), rule in self.derived.items():
            rows.append((path, claim.value, sources[claim.rank], claim.record, Status.SERVED, rule))
        return rows

    def conflicts(self, sources: Sequence[str], policy: Policy) -> Iterator[Conflict]:
        """A name that loses is no conflict, as it is served as an alternate name. Nor is another spelling."""

        def conflict(path: Steps, label: str, won: list[tuple[Claim, str]], lost: list[tuple[Claim, str]]) -> Conflict:
            served, rejected = (
                tuple(dict.fromkeys(Offer(sources[claim.rank], claim.record[1:-1], text) for claim, text in side))
                for side in (won, lost)
            )
            return Conflict(self.iri[1:-1], label, policy.choice(path), served, rejected)

        for path, claims in self.valid.items():
            winners = self.served.get(path, claims)
            if winners is not claims and path not in (NAME, LATITUDE, LONGITUDE):
                losers = set(claims).difference(winners)
                keys = {_comparison_key(claim.value) for claim in winners} if losers else set()
                if lost := [(of, text_of(of.value)) for of in sorted(losers) if _comparison_key(of.value) not in keys]:
                    yield conflict(path, short_path(path), [(of, text_of(of.value)) for of in winners], lost)
        if len(self.valid.get(LATITUDE, ())) > 1 and (here := position_of(self.served)):
            sides: tuple[list[tuple[Claim, str]], ...] = ([], [])
            for claim, _, there in stated_positions(self.valid):
                sides[metres_apart(here, there) > _SAME_PLACE].append((claim, "{}, {}".format(*there)))
            if sides[1]:
                yield conflict(LATITUDE, "position", *sides)

    def _statuses(self, path: Steps) -> dict[Claim, Status]:
        if not self.served:
            return dict.fromkeys(self.stated[path], Status.WITHHELD)
        served, valid = set(self.served.get(path, ())), set(self.valid.get(path, ()))
        return {
            claim: Status.SERVED if claim in served else Status.OUTRANKED if claim in valid else Status.QUARANTINED
            for claim in self.stated[path]
        }


def _comparison_key(term: str) -> str:
    return term if term.endswith(">") else comparable_text(text_of(term))
