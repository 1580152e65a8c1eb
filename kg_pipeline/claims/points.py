"""Positions as points in space, where straight distances are metres on the ground anywhere on earth."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import cos, dist, radians, sin

import numpy as np
from numpy.typing import NDArray

from kg_pipeline.claims.entities import Claim, Entity
from kg_pipeline.terms import LATITUDE, LONGITUDE, text_of
from shapes.distances import EARTH_RADIUS
from shapes.namespaces import XSD

Position = tuple[float, float]  # latitude and longitude
_DECIMAL = f"^^<{XSD}decimal>"


def degrees_in(term: str) -> float | None:
    return float(text_of(term)) if term.endswith(_DECIMAL) else None


def position_of(entity: Entity) -> Position | None:
    if LATITUDE not in entity or LONGITUDE not in entity:
        return None
    latitude, longitude = (degrees_in(entity[path][0].value) for path in (LATITUDE, LONGITUDE))
    return None if latitude is None or longitude is None else (latitude, longitude)


def stated_positions(entity: Entity) -> Iterator[tuple[Claim, Claim, Position]]:
    """Of each record that gives exactly one, with its latitude and longitude."""
    if LATITUDE not in entity:
        return
    by_record: dict[tuple[int, str], tuple[list[Claim], list[Claim]]] = defaultdict(lambda: ([], []))
    for axis, path in enumerate((LATITUDE, LONGITUDE)):
        for claim in entity.get(path, ()):
            by_record[claim.rank, claim.record][axis].append(claim)
    for north, east in by_record.values():
        if len(north) == len(east) == 1 and (position := position_of({LATITUDE: north, LONGITUDE: east})):
            yield north[0], east[0], position


def in_space(positions: Iterable[Position]) -> NDArray[np.float64]:
    north, east = np.radians(np.array(list(positions), dtype=float).reshape(-1, 2)).T
    directions = [np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)]
    return np.asarray(EARTH_RADIUS * np.column_stack(directions))


def metres_apart(one: Position, other: Position) -> float:
    ends = [(radians(north), radians(east)) for north, east in (one, other)]
    return EARTH_RADIUS * dist(*((cos(north) * cos(east), cos(north) * sin(east), sin(north)) for north, east in ends))
