"""Limits how often passwords can be guessed."""

from collections.abc import Iterator
from contextlib import contextmanager

from gastgraph.settings.server import Rate
from gastgraph.web.allowances import Allowance, spend

PER_NAME_AND_ADDRESS = Rate(5, 15 * 60)
PER_NAME_OR_ADDRESS = Rate(50, 15 * 60)  # higher, so that one stranger cannot lock an account's owner out


class Throttle:
    def __init__(self) -> None:
        self._both = Allowance("passwords", PER_NAME_AND_ADDRESS, "attempts")
        self._either = Allowance("passwords", PER_NAME_OR_ADDRESS, "attempts")

    @contextmanager
    def attempt(self, name: str, network: str) -> Iterator[None]:
        """It counts as a failure from its start, so that a burst gains nothing, and is forgiven if it succeeds."""
        charges = (self._both, (name, network)), (self._either, ("name", name)), (self._either, ("address", network))
        spend(*charges)
        yield
        for allowance, key in charges:
            allowance.add(key, -1)
