"""Token buckets in bounded memory. (The package `limits` keeps any number of keys, and scans them every 10 ms.)"""

import math
import threading
from collections.abc import Hashable
from time import monotonic

from cachetools import LRUCache
from fastapi import HTTPException

from gastgraph.monitoring.metrics import RATE_LIMITED
from gastgraph.settings.server import Rate

MAX_KEYS = 50_000
_lock = threading.RLock()


class Allowance:
    """How often each key may do something. Past `MAX_KEYS`, the key that has been quiet longest starts afresh."""

    def __init__(self, name: str, rate: Rate | None, what: str) -> None:
        self._name, self._rate, self._what = name, rate, what
        self._full_at: LRUCache[int, float] = LRUCache(MAX_KEYS)

    def require(self, key: Hashable) -> None:
        """Refuses with 429 if nothing is left."""
        if not (rate := self._rate):
            return
        with _lock:
            wait = self._full_at.get(hash(key), -math.inf) - monotonic() - rate.seconds * (1 - 1 / rate.count)
        if (seconds := math.ceil(round(max(wait, 0), 6))) > 0:
            RATE_LIMITED.labels(self._name).inc()
            problem = f"Too many {self._what}: the limit is {rate.count:,} in {_as_duration(rate.seconds)}."
            raise HTTPException(429, f"{problem} Try again in {_as_duration(seconds)}.", {"Retry-After": str(seconds)})

    def add(self, key: Hashable, uses: int = 1) -> None:
        if rate := self._rate:
            with _lock:
                start = max(self._full_at.get(hash(key), -math.inf), monotonic())
                self._full_at[hash(key)] = start + uses * rate.seconds / rate.count


def spend(*charges: tuple[Allowance, Hashable]) -> None:
    """One use of each, or of none if any is used up."""
    with _lock:
        for allowance, key in charges:
            allowance.require(key)
        for allowance, key in charges:
            allowance.add(key)


def _as_duration(seconds: int) -> str:
    return f"{seconds} s" if seconds < 120 else f"{math.ceil(seconds / 60):,} minutes"
