"""The nearest of some positions, found with a spatial index."""

from collections.abc import Collection, Iterator
from math import isfinite

import numpy as np

from kg_pipeline.claims.points import Position, in_space

_FEW = 200_000  # pairs; so many are measured sooner than the index's library is loaded


def nearest(
    starts: Collection[Position], goals: Collection[Position], count: int, within: float
) -> Iterator[list[tuple[float, int]]]:
    """For each start, the metres to its nearest goals and their numbers. Of two as near, the later comes first."""
    here, there = in_space(starts), in_space(goals)
    everyone = np.arange(len(there))

    def among(point: np.ndarray, numbers: np.ndarray) -> list[tuple[float, int]]:
        metres = np.sqrt(((there[numbers] - point) ** 2).sum(axis=1))
        best = np.lexsort((-numbers, metres))[:count]
        return [pair for pair in zip(metres[best].tolist(), numbers[best].tolist(), strict=True) if pair[0] < within]

    if len(here) * len(there) <= _FEW:
        yield from (among(point, everyone) for point in here)
        return
    from scipy.spatial import KDTree

    tree = KDTree(there)
    distances, found = tree.query(here, k=count + 1, distance_upper_bound=within)
    for point, metres, numbers in zip(here, distances.tolist(), found.tolist(), strict=True):
        pairs = [pair for pair in zip(metres, numbers, strict=True) if isfinite(pair[0])]
        has_tie = len({metres for metres, _ in pairs}) < len(pairs)
        yield among(point, np.array(tree.query_ball_point(point, within))) if has_tie else pairs[:count]
