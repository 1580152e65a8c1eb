"""Walks are estimates from the straight line. No map of paths is known."""

from math import ceil, cos, radians

import numpy as np
from numpy.typing import NDArray

from shapes.distances import METRES_PER_DEGREE

Position = tuple[float, float]  # latitude and longitude
METRES_PER_MINUTE = 60  # of straight line: 4.5 km/h on a way that is a quarter longer


def walk_seconds(metres: float) -> int:
    """In whole minutes."""
    return 60 * ceil(metres / METRES_PER_MINUTE)


def metres_from(position: Position, others: NDArray[np.float64]) -> NDArray[np.float64]:
    """Infinite to a stop whose position is unknown."""
    east = (np.abs(others[:, 1] - position[1]) + 180) % 360 - 180
    metres = METRES_PER_DEGREE * np.hypot(others[:, 0] - position[0], east * cos(radians(position[0])))
    return np.where(np.isnan(metres), np.inf, metres)
