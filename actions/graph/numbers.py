"""One property's numbers in order. The store has no index of values, and would read every room's for each bound."""

from collections.abc import Iterable
from decimal import Decimal

import numpy as np


class Numbers:
    def __init__(self, stated: Iterable[tuple[str, list[str]]]) -> None:
        things, numbers = [], []
        for thing, values in stated:
            for value in values:
                try:
                    numbers.append(float(value))
                except ValueError:  # as in SPARQL, prose lies within no bounds
                    continue
                things.append(thing)
        unsorted = np.array(numbers, float)
        order = np.argsort(unsorted)[: np.count_nonzero(~np.isnan(unsorted))]
        self._numbers, self._things = unsorted[order], np.array(things, object)[order]

    def __len__(self) -> int:
        return len(self._numbers)

    def within(self, low: Decimal | None, high: Decimal | None, *, strict: bool = False) -> frozenset[str]:
        """The things with any number within the bounds."""
        first = 0 if low is None else self._numbers.searchsorted(float(low), "right" if strict else "left")
        end = len(self) if high is None else self._numbers.searchsorted(float(high), "left" if strict else "right")
        return frozenset(self._things[first:end].tolist())
