"""What the console's routes share."""

import threading
from collections.abc import Callable, Hashable
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request

from gastgraph.accounts.audit import Audit
from gastgraph.accounts.users import Accounts
from gastgraph.curating import Desk
from gastgraph.insights.spot_checks import SpotChecks
from gastgraph.scheduling.jobs import Jobs
from gastgraph.serving.service import Service
from gastgraph.settings import SETTINGS_FILE, Destination
from gastgraph.storage.console_database import open_records
from gastgraph.storage.record_location import load_destination
from gastgraph.web.console.throttle import Throttle
from kg_pipeline.files import digest
from kg_pipeline.reader import current_release_id
from kg_pipeline.record.location import locate

_Kept = TypeVar("_Kept")


class Console:
    def __init__(self, service: Service, frozen_at: datetime | None) -> None:
        self.service = service
        self.open(service.destination, frozen_at, service.take_up_new_release)

    def open(self, destination: Destination, frozen_at: datetime | None, after_job: Callable[[], None]) -> None:
        """All that needs no release."""
        self.folder, self.state, self.frozen_at = destination.folder, destination.state, frozen_at
        self.options = destination.settings.console
        # Cookies ignore ports, so two destinations on one host need two names. Replicas need the same.
        shared = locate(self.state)
        self.cookie = f"gastgraph_{digest(shared.name if shared else str(self.folder))[:8]}"
        records = open_records(self.state)
        self.accounts, self.audit, self.spot_checks = Accounts(records), Audit(records), SpotChecks(records)
        self.jobs = Jobs(records, self.folder, frozen_at, then=after_job)
        self.throttle = Throttle()
        self._kept: dict[str, tuple[Hashable, Any]] = {}
        self._making: dict[str, threading.Lock] = {}

    @property
    def now(self) -> datetime:
        return self.frozen_at or datetime.now(UTC)

    @property
    def destination(self) -> Destination:
        """With the settings as they are written now."""
        return self.kept("settings", (self.folder / SETTINGS_FILE).read_bytes(), lambda: load_destination(self.folder))

    @property
    def desk(self) -> Desk:
        destination = self.destination
        return self.kept("desk", (current_release_id(self.state), id(destination)), lambda: Desk(destination))

    def kept(self, name: str, version: Hashable, make: Callable[[], _Kept]) -> _Kept:
        """Made once for each version, however many requests ask at a time."""
        with self._making.setdefault(name, threading.Lock()):
            if name not in self._kept or self._kept[name][0] != version:
                self._kept[name] = version, make()
            found: _Kept = self._kept[name][1]
            return found


async def _console(request: Request) -> Console:
    console: Console = request.app.state.console
    return console


ThisConsole = Annotated[Console, Depends(_console)]
