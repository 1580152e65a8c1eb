"""Distances on the Earth."""

from math import cos, hypot, radians

EARTH_RADIUS = 6_371_000  # metres
METRES_PER_DEGREE = radians(EARTH_RADIUS)


def metres_between(one: tuple[float, float], other: tuple[float, float]) -> float:
    """Of two pairs of latitude and longitude. It takes the Earth to be flat between them, which suits a destination."""
    east = (abs(one[1] - other[1]) + 180) % 360 - 180
    return METRES_PER_DEGREE * hypot(one[0] - other[0], east * cos(radians((one[0] + other[0]) / 2)))
