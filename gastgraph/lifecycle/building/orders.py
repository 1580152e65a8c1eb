"""What a build is asked to read. Schedules go on with the feeds folder and pins of the last build that a person ran."""

from collections.abc import Collection, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from gastgraph.settings import Destination
from gastgraph.settings.releases import Gate
from kg_pipeline.release.manifest import read_stamped, write_stamped

_FILE = "last-build.json"
ORDERED_BY: ContextVar[str | None] = ContextVar("ordered by", default=None)  # the console's user, within their job


@dataclass(frozen=True)
class Order:
    feeds: Path
    pins: Mapping[str, datetime] = field(default_factory=dict)
    accept_shrink: Collection[str] = ()
    accept: Collection[Gate] = ()  # the gates whose faults are meant
    due: Collection[str] | None = None  # the sources that a schedule reads; None in a build that a person runs
    named: Collection[str] = ()  # those of `due` that a person has asked for, which go to the gates again


def standing_order(destination: Destination) -> Order:
    file = destination.whole.state / _FILE
    stored = read_stamped(file) if file.exists() else {"feeds": None, "pins": {}}
    pins = {source: datetime.fromisoformat(moment) for source, moment in stored["pins"].items()}
    return Order(Path(stored["feeds"] or destination.folder), pins)


def keep_standing(destination: Destination, order: Order) -> None:
    feeds = None if order.feeds == destination.folder else str(order.feeds)
    write_stamped(destination.state / _FILE, {"feeds": feeds, "pins": dict(order.pins)})
