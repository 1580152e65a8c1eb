"""The gauges that are read at each scrape: the release, the sources, the last build and the outside services."""

import logging
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from gastgraph.assessing.release_record import read_record, read_refusal
from gastgraph.serving.service import Service
from gastgraph.storage.record_location import load_destination
from kg_pipeline.history.database import open_history
from kg_pipeline.history.journal import latest_builds, source_state

_BUILDS_AT_ONCE = 20  # the latest ones may still be running
_log = logging.getLogger(__name__)


class StateGauges(Collector):
    def __init__(self, service: Service) -> None:
        self._service = service

    def collect(self) -> Iterator[GaugeMetricFamily]:
        """A scrape must still succeed when the record cannot be read: that is when it is needed."""
        release = self._service.release
        yield _gauge("release_info", "The release that is being served.", {release.id: 1}, "release")
        yield _gauge("workers", "Worker processes that are running.", {"": len(self._service.worker_pids)})
        failing = self._service.outages()
        try:
            yield from [*self._releases(release.id), *self._history()]
        except Exception as error:
            _log.warning("The metrics lack the sources and builds: %s", error)
            failing["record"] = True
        yield _gauge("service_failing", "Whether a service is failing.", {"record": False} | failing, "service")

    def _releases(self, release: str) -> Iterator[GaugeMetricFamily]:
        state = self._service.destination.state
        if record := read_record(state, release):
            yield _gauge("release_age_seconds", "Since the served release was built.", {"": _age(record.at)})
        refused = {"": read_refusal(state) is not None}
        yield _gauge("release_refused", "Whether the latest candidate failed its gates.", refused)

    def _history(self) -> Iterator[GaugeMetricFamily]:
        served = self._service.destination
        sources = load_destination(served.folder, served.view).settings.sources  # the console adds and removes some
        with open_history(served.whole.state) as history, history.connect() as db:
            states = [state for source in sources if (state := source_state(db, source))]
            ended = [build for build in latest_builds(db, _BUILDS_AT_ONCE) if build.outcome]
        ages = {of.source: _age(of.as_of) for of in states if of.as_of}
        yield _gauge("source_age_seconds", "Since the date that a source's data are as of.", ages, "source")
        checks = {of.source: _age(of.checked_at) for of in states}
        yield _gauge("source_check_age_seconds", "Since a source was last tried.", checks, "source")
        problems = {of.source: of.problem is not None for of in states}
        yield _gauge("source_failing", "Whether the last try of a source failed.", problems, "source")
        for build in ended[:1]:
            failed = str(build.outcome).startswith(("failed", "interrupted"))
            yield _gauge("last_build_failed", "Whether the last build that ended failed.", {"": failed})
            yield _gauge("last_build_age_seconds", "Since that build began.", {"": _age(build.started_at)})


def _gauge(name: str, meaning: str, values: Mapping[str, float], label: str | None = None) -> GaugeMetricFamily:
    family = GaugeMetricFamily(f"gastgraph_{name}", meaning, labels=[label] if label else [])
    for key, value in values.items():
        family.add_metric([key] if label else [], float(value))
    return family


def _age(moment: datetime) -> float:
    return (datetime.now(UTC) - moment).total_seconds()
