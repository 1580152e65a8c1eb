"""When a place is open."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from shapes.hours import syntax
from shapes.hours.syntax import MIDNIGHT, NO_SPAN

DAY = timedelta(days=1)
_YEAR = 370 * DAY


@dataclass(frozen=True)
class Site:
    country: str | None = None  # selects the public holidays
    timezone: str = "UTC"
    position: tuple[float, float] | None = None  # without it, hours that follow the sun are uncertain


@dataclass(frozen=True, order=True)
class Spell:
    start: datetime
    end: datetime
    certain: bool  # False where the provider attached a condition, such as "on request"
    comment: str = ""


@dataclass(frozen=True)
class Hours:
    """A night belongs to the day on which it begins: that day's rule alone decides whether it runs on."""

    expression: str
    site: Site = Site()

    @property
    def follows_sun(self) -> bool:
        return syntax.follows_sun(self.expression)

    def spells(self, start: datetime, end: datetime) -> list[Spell]:
        """The stretches between `start` and `end` in which the place is not closed."""
        return [
            replace(it, start=max(it.start, start), end=min(it.end, end))
            for it in self._spells(start.date() - DAY, end.date())
            if max(it.start, start) < min(it.end, end)
        ]

    def is_open(self, start: datetime, end: datetime) -> bool:
        """For certain, at some time in between."""
        return _is_open(self, start, end)

    def is_open_at(self, moment: datetime) -> bool:
        local = moment.replace(tzinfo=None)
        return self.is_open(local, local + timedelta(minutes=1))

    def of_day(self, day: date) -> list[Spell]:
        return self.by_day(day, day)[day]

    def by_day(self, first: date, last: date) -> dict[date, list[Spell]]:
        """A spell of a whole day or more is cut at midnight."""
        days: dict[date, list[Spell]] = {first + n * DAY: [] for n in range((last - first).days + 1)}
        for spell in self._spells(first - DAY, last + DAY):
            for part in _cut_at_midnight(spell) if spell.end - spell.start >= DAY else [spell]:
                days.get(part.start.date(), []).append(part)
        return days

    def next_opening(self, after: datetime) -> datetime | None:
        return next((it.start for it in self.spells(after, after + _YEAR) if it.certain), None)

    def with_sun_of(self, day: date) -> "Hours":
        """With that day's sunrise and sunset on every day, if they are known."""
        expression, sun = syntax.canonical(self.expression), self._sun(day)
        if not (self.follows_sun and syntax.knows_sun(expression, sun)):
            return self
        return Hours(syntax.with_spans(expression, lambda span: span, sun), self.site)

    def _sun(self, day: date) -> dict[str, int]:
        return syntax.sun_times(day, self.site.position, self.site.timezone) if self.site.position else {}

    def _spells(self, first: date, last: date) -> list[Spell]:
        """Those that begin on these days."""
        expression, country = syntax.canonical(self.expression), self.site.country
        if not self.follows_sun:
            return _joined(list(_begun(expression, country, first, last)))
        found: list[Spell] = []
        for day in (first + n * DAY for n in range((last - first).days + 1)):
            sun = self._sun(day)
            spells = _begun(syntax.with_spans(expression, lambda span: span, sun), country, day, day)
            found += (it if syntax.knows_sun(expression, sun) else replace(it, certain=False) for it in spells)
        return _joined(found)


@lru_cache(maxsize=16384)
def _is_open(hours: Hours, start: datetime, end: datetime) -> bool:
    return any(spell.certain for spell in hours.spells(start, end))


@lru_cache(maxsize=8192)
def _halves(expression: str) -> tuple[str, str]:
    """The hours until midnight, and those after it as if they were the same day's morning.

    The library lets the next day's rule cut a night off, and carries on a night that a holiday has called off.
    """
    return (
        syntax.with_spans(expression, lambda span: (span[0], min(span[1], MIDNIGHT))),
        syntax.with_spans(expression, lambda span: (0, min(span[1] - MIDNIGHT, NO_SPAN[0] - 1))),
    )


def _begun(expression: str, country: str | None, first: date, last: date) -> Iterator[Spell]:
    days, nights = _halves(expression)
    yield from (Spell(*it) for it in syntax.stretches(days, country, first, last))
    if "00:00-" in nights:
        for start, end, certain, comment in syntax.stretches(nights, country, first, last):
            # What lasts longer comes from a rule without times.
            if start.time() == time() and end - start < timedelta(minutes=NO_SPAN[0]):
                yield Spell(start + DAY, end + DAY, certain, comment)


def _joined(spells: list[Spell]) -> list[Spell]:
    joined: list[Spell] = []
    for spell in sorted(spells):
        last = joined[-1] if joined else None
        if last and spell.start <= last.end and (spell.certain, spell.comment) == (last.certain, last.comment):
            joined[-1] = replace(last, end=max(last.end, spell.end))
        else:
            joined.append(spell)
    return joined


def _cut_at_midnight(spell: Spell) -> Iterator[Spell]:
    start = spell.start
    while start < spell.end:
        end = min(spell.end, datetime.combine(start.date() + DAY, time()))
        yield replace(spell, start=start, end=end)
        start = end
