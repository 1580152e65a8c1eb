"""What a reader finds in a message."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta
from decimal import Decimal
from typing import Literal, Protocol


@dataclass(frozen=True)
class Clock:
    """Times of day, whatever the date. An open end is None."""

    low: time | None
    high: time | None
    strict: bool = False  # the bound itself is excluded


@dataclass(frozen=True)
class Period:
    """A stretch of time in the destination's zone. The end is exclusive."""

    start: datetime
    end: datetime
    grain: Literal["instant", "part", "day"]  # one minute; some hours; whole days
    clock: Clock | None = field(default=None, compare=False)  # where a time of day was named: "after 11 am"

    @classmethod
    def instant(cls, moment: datetime) -> "Period":
        return cls(moment, elapsed(moment, timedelta(minutes=1)), "instant")

    @property
    def nights(self) -> int:
        """The nights between the first day and the last: "4 to 6 May" has two."""
        return (self.end.date() - self.start.date()).days - 1 if self.grain == "day" else 0


@dataclass(frozen=True)
class Amount:
    """A number or a range. An open end is None."""

    low: Decimal | None
    high: Decimal | None
    unit: str | None  # money, metre, minute, star, person, night, celsius or percent
    currency: str | None = None  # ISO 4217, when the guest named one
    strict: bool = False  # the bound itself is excluded
    nights: int = 1  # that a price covers: seven in "700 euros per week"


@dataclass(frozen=True)
class Ordinal:
    position: int  # 1 is the first, -1 the last


Value = Period | Amount | Ordinal


@dataclass(frozen=True)
class Quantity:
    """A value and the characters that say it, comparator words included."""

    start: int
    end: int
    value: Value


class QuantityReader(Protocol):
    def read(self, text: str, language: str, now: datetime) -> list[Quantity]:
        """The quantities in order, never overlapping. `now` is zone-aware and gives the destination's clock."""
        ...


def elapsed(moment: datetime, duration: timedelta) -> datetime:
    """`moment` plus real time. Plain addition moves the wall clock, which differs when the clocks change."""
    return (moment.astimezone(UTC) + duration).astimezone(moment.tzinfo)
