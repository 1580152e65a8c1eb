"""Finds positions that are written the wrong way round, those far from all others, and those that stand for none."""

from collections.abc import Mapping

import numpy as np

from kg_pipeline.claims.entities import CURATOR_RANK, Claim, Entity
from kg_pipeline.claims.points import Position, in_space, stated_positions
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


def strays(entities: Mapping[str, Entity]) -> list[tuple[str, Steps, Claim]]:
    """The few positions that lie far from the rest, by any measure that the rest gives. A curator's is believed."""
    stated = [(iri, *of) for iri, entity in entities.items() if LATITUDE in entity for of in stated_positions(entity)]
    if len(stated) < 3:
        return []
    points = in_space(position for *_, position in stated)
    away = np.linalg.norm(points - np.median(points, axis=0), axis=1)
    far = np.flatnonzero(away > max(_STRAY, 10 * np.quantile(away, 0.75, method="lower")))
    if len(far) > max(1, len(stated) // 10):  # a second region
        return []
    return [
        (iri, path, claim)
        for iri, north, east, _ in (stated[at] for at in far)
        for path, claim in ((LATITUDE, north), (LONGITUDE, east))
        if claim.rank != CURATOR_RANK
    ]


def swapped_positions(records: Mapping[str, Entity], timezone: str, country: str | None) -> list[tuple[Claim, Claim]]:
    """The latitudes and longitudes that lie far outside the destination, and inside it once they change places."""
    pairs = [of for record in records.values() for of in stated_positions(record) if 0 < max(map(abs, of[2])) <= 180]
    if not pairs:
        return []
    positions = np.array([position for _, _, position in pairs])
    stated, turned = in_space(positions), in_space(positions[:, ::-1])
    can_stay, can_turn = (np.abs(positions) <= 90).T
    abroad = np.zeros(len(pairs), bool)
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
    return [pairs[at][:2] for at in np.flatnonzero(wrong)]


def _zone_city(timezone: str, country: str | None) -> Position | None:
    named = [zone.city for zone in time_zones() if zone.name == timezone]
    return next(iter(named or [zone.city for zone in time_zones() if zone.country == country]), None)
