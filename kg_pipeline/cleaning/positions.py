"""Finds positions that are written the wrong way round, those far from all others, and those that stand for none."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

import numpy as np

from kg_pipeline.claims.entities import CURATOR_RANK, Claim, Entity
from kg_pipeline.claims.points import Position, in_space, stated_positions
from kg_pipeline.claims.region import Region
from kg_pipeline.formats.zones import time_zones
from kg_pipeline.terms import LATITUDE, LONGITUDE, Steps

_SMALLEST_REGION = 100_000  # metres around the middle of all positions
_IN_ZONE, _FAR_FROM_ZONE = 1_500_000, 2_500_000  # metres from the city after which the time zone is named
_STRAY = 1_000_000  # metres from the middle, at least


def placeholders(entity: Entity) -> list[tuple[Steps, Claim]]:
    if LATITUDE not in entity:
        return []
    unknown = [pair for *pair, position in stated_positions(entity) if not any(position)]
    return [fact for pair in unknown for fact in zip((LATITUDE, LONGITUDE), pair, strict=True)]


def strays(entities: Mapping[str, Entity], region: Region) -> list[tuple[str, Steps, Claim]]:
    """The few positions that lie far from the rest, by any measure that the rest gives. A curator's is believed."""
    return [
        (iri, path, claim)
        for iri, north, east in _picked(entities, region, "strays", _far_away)
        for path, claim in ((LATITUDE, north), (LONGITUDE, east))
        if claim.rank != CURATOR_RANK
    ]


def swapped_positions(
    records: Mapping[str, Entity], timezone: str, country: str | None, region: Region
) -> list[tuple[Claim, Claim]]:
    """The latitudes and longitudes that lie far outside the destination, and inside it once they change places."""
    return [of[1:] for of in _picked(records, region, "swaps", partial(_swapped, timezone, country))]


def _picked(
    entities: Mapping[str, Entity], region: Region, name: str, pick: Callable[[Sequence[Position]], Iterable[int]]
) -> list[tuple[str, Claim, Claim]]:
    """`pick` gets all positions, also those outside the region."""

    def judge(votes: Mapping[str, list[Position]]) -> dict[str, list[int]]:
        owners, verdicts = [(iri, at) for iri, own in votes.items() for at in range(len(own))], defaultdict(list)
        for number in pick([position for own in votes.values() for position in own]):
            verdicts[owners[number][0]].append(owners[number][1])
        return dict(verdicts)

    stated = {iri: own for iri, entity in entities.items() if (own := list(stated_positions(entity)))}
    verdicts = region.poll(name, {iri: [of[2] for of in own] for iri, own in stated.items()}, judge)
    return [(iri, *stated[iri][at][:2]) for iri, numbers in verdicts.items() for at in numbers]


def _far_away(positions: Sequence[Position]) -> Iterable[int]:
    if len(positions) < 3:
        return []
    points = in_space(positions)
    away = np.linalg.norm(points - np.median(points, axis=0), axis=1)
    far = np.flatnonzero(away > max(_STRAY, 10 * np.quantile(away, 0.75, method="lower")))
    return [] if len(far) > max(1, len(positions) // 10) else map(int, far)  # more are a second region


def _swapped(timezone: str, country: str | None, given: Sequence[Position]) -> Iterable[int]:
    if not (numbers := [number for number, of in enumerate(given) if 0 < max(abs(of[0]), abs(of[1])) <= 180]):
        return []
    positions = np.array(given)[numbers]
    stated, turned = in_space(positions), in_space(positions[:, ::-1])
    can_stay, can_turn = (np.abs(positions) <= 90).T
    abroad = np.zeros(len(numbers), bool)
    # A whole feed may be the wrong way round, so the majority alone does not say where the destination is.
    if city := _zone_city(timezone, country):
        before, after = (np.linalg.norm(points - in_space([city]), axis=1) for points in (stated, turned))
        abroad = can_turn & (before > _FAR_FROM_ZONE) & (after < _IN_ZONE)
    turn = ~can_stay | abroad
    likely = np.where(turn[:, None], turned, stated)[can_stay | (can_turn & bool(city))]
    if not len(likely):
        return []
    middle = np.median(likely, axis=0)
    reach = max(_SMALLEST_REGION, 4 * np.quantile(np.linalg.norm(likely - middle, axis=1), 0.75, method="lower"))
    before, after = (np.linalg.norm(points - middle, axis=1) for points in (stated, turned))
    wrong = abroad | (can_turn & (after <= reach) & (~can_stay | (before > 3 * reach)))
    return [numbers[at] for at in np.flatnonzero(wrong)]


def _zone_city(timezone: str, country: str | None) -> Position | None:
    named = [zone.city for zone in time_zones() if zone.name == timezone]
    return next(iter(named or [zone.city for zone in time_zones() if zone.country == country]), None)
