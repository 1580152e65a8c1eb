"""Adds what worker processes count to the server's own metrics. A total never falls when a worker ends."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping

from prometheus_client import REGISTRY
from prometheus_client.metrics_core import Metric
from prometheus_client.registry import Collector

_Series = tuple[str, str, tuple[tuple[str, str], ...]]  # its family, its name and its labels
Counts = Mapping[_Series, float]


class Increases:
    """In a worker. Make it before the worker counts anything: a fork starts with its parent's counts."""

    def __init__(self) -> None:
        self._taken: Counts = {series: value for series, value in _counts().items() if value}

    def take(self) -> Counts:
        before, self._taken = self._taken, _counts()
        return {it: value - before.get(it, 0) for it, value in self._taken.items() if value != before.get(it)}


class Totals(Collector):
    """In the server: all of its metrics, with the workers' increases."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._added: dict[_Series, float] = defaultdict(float)

    def add(self, increases: Counts) -> None:
        with self._lock:
            for series, value in increases.items():
                self._added[series] += value

    def collect(self) -> Iterator[Metric]:
        with self._lock:
            added = dict(self._added)
        for family in REGISTRY.collect():
            values, family.samples = _series_of(family), []
            for series in (it for it in added if it[0] == family.name):
                values[series] = values.get(series, 0) + added[series]
            for (_, name, labels), value in values.items():
                family.add_sample(name, dict(labels), value)
            yield family


TOTALS = Totals()


def _counts() -> Counts:
    ours = (it for it in REGISTRY.collect() if it.name.startswith("gastgraph_") and it.type != "gauge")
    return {series: value for family in ours for series, value in _series_of(family).items()}


def _series_of(family: Metric) -> dict[_Series, float]:
    return {(family.name, it.name, tuple(it.labels.items())): it.value for it in family.samples}
