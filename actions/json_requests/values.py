"""Checks the names, times and amounts in a request."""

from collections.abc import Callable, Collection, Iterable
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any, TypeVar

from actions.json_requests.problems import BadRequest, Problem, hint, listing, quoted
from actions.json_requests.terms import Terms, condition_type
from actions.json_requests.things import thing_called, things_called
from actions.knowledge import Knowledge
from actions.request import (
    Between,
    Open,
)
from shapes.model import ROOT_CLASS, Property

MAX_COSTLY = 3  # each of texts, periods, distances and names that are not known
MAX_AMOUNT, _MAX_DECIMALS = 10**9, 9
_MAX_PERIOD, _MAX_YEARS = timedelta(days=370), 5
_Part = TypeVar("_Part")


class ValueReader:
    """Each method returns its part mended, and notes what cannot be. `at` is the part's path."""

    def __init__(self, knowledge: Knowledge, language: str, limited: bool) -> None:
        self._knowledge, self._language, self._limited = knowledge, language, limited
        self._terms, self._counts = Terms(knowledge), dict[str, int]()
        self.problems: list[Problem] = []

    def _refuse(self, at: str, text: str) -> None:
        self.problems.append(Problem(at.removeprefix("."), text.strip()))

    def _count(self, what: str, most: int, at: str) -> None:
        self._counts[what] = self._counts.get(what, 0) + 1
        if self._limited and self._counts[what] > most:
            self._refuse(at, f"a request may have {most} {what} at most")
            raise BadRequest(*self.problems)

    @staticmethod
    def _each(parts: Iterable[_Part], at: str, read: Callable[[_Part, str], _Part]) -> tuple[_Part, ...]:
        return tuple(read(it, f"{at}[{number}]") for number, it in enumerate(parts))

    # Names

    def _among(self, given: str, known: Collection[str], at: str, what: str, offered: Collection[str] = ()) -> bool:
        if given not in known:
            nearest = hint(given, offered or known, self._terms.words_for)
            self._refuse(at, f"there is no {what} {quoted(given)}. {nearest}")
        return given in known

    def _class(self, key: str, at: str) -> str:
        self._among(key, self._terms.classes, at, "class", self._terms.present_classes())
        return key

    def _key(self, key: str, at: str) -> str:
        self._property(key, at, (ROOT_CLASS,))
        return key

    def _property(self, key: str, at: str, classes: Collection[str], wanted: str = "") -> Property | None:
        """`wanted` is the type of the condition that it stands in."""
        terms = self._terms
        if key in terms.properties and terms.applies(key, classes):
            return terms.properties[key]
        stated = [it.key for it in terms.stated(classes) if wanted in ("", "known", condition_type(it, terms))]
        if key in terms.properties:
            owners = listing(self._knowledge.linker.owners(key))
            remedy = f"It is a property of: {owners}." if owners else hint("", stated)
            self._refuse(at, f"`{key}` does not apply to {listing(classes)}. {remedy}")
        else:
            fallback = " A `text` condition searches descriptions." * bool(wanted)
            self._refuse(at, f"there is no property {quoted(key)}. {hint(key, stated, terms.words_for)}{fallback}")
        return None

    def _thing(self, text: str, at: str, kind: str | None = None) -> str:
        return next(iter(self._looked_up(lambda *it: [thing_called(*it)], text, at, kind)), text)

    def _things(self, texts: Iterable[str], at: str) -> tuple[str, ...]:
        """A name stands for all that have it."""
        found = (self._looked_up(things_called, it, f"{at}[{number}]", None) for number, it in enumerate(texts))
        return tuple(dict.fromkeys(thing for things in found for thing in things))

    def _looked_up(self, find: Callable[..., list[str]], text: str, at: str, kind: str | None) -> list[str]:
        try:
            return find(text, at.removeprefix("."), self._knowledge, self._language, kind)
        except BadRequest as refusal:
            self.problems += refusal.problems
        self._count("unknown names", MAX_COSTLY, at)
        return []

    # Times and amounts

    def _moment(self, moment: datetime, at: str) -> datetime:
        """A time without an offset is the destination's local time."""
        zone = self._knowledge.zone
        if not self._is_about_now(moment, at):
            return self._knowledge.now()
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)

    def _is_about_now(self, day: date, at: str) -> bool:
        today = self._knowledge.now().date()
        if is_far := abs(day.year - today.year) > _MAX_YEARS:
            self._refuse(at, f"it is more than {_MAX_YEARS} years from today, {today}")
        return not is_far

    def _period(self, start: datetime, end: datetime, at: str) -> tuple[datetime, datetime]:
        before = len(self.problems)
        start, end = self._moment(start, at), self._moment(end, at)
        if len(self.problems) == before and not timedelta() < end - start <= _MAX_PERIOD:
            self._refuse(at, "its end should lie after its start, by a year at most")
        return start, end

    def _open(self, when: Open, at: str) -> Open:
        self._count("periods", MAX_COSTLY, at)
        start, end = self._period(when.start, when.end, at)
        return when.but(start=start, end=end)

    def _bounds(self, condition: Between, prop: Property, at: str) -> None:
        bounds: dict[str, Any] = {key: it for key in ("low", "high") if (it := getattr(condition, key)) is not None}
        before = len(self.problems)
        for key, bound in bounds.items():
            if prop.unit == "clock":
                if not isinstance(bound, time) or bound.tzinfo:
                    self._refuse(f"{at}.{key}", f'`{prop.key}` takes a local time of day, such as "14:30"')
            elif not isinstance(bound, Decimal) or not _is_plain(bound):
                self._refuse(f"{at}.{key}", f"`{prop.key}` takes a number below {MAX_AMOUNT:,}, with few decimals")
        if not bounds:
            self._refuse(at, "give `low`, `high` or both")
        elif len(self.problems) == before and len(bounds) == 2 and bounds["low"] > bounds["high"]:
            self._refuse(at, "`low` is above `high`")


def _is_plain(amount: Decimal) -> bool:
    return amount.copy_abs() < MAX_AMOUNT and -_MAX_DECIMALS <= int(amount.as_tuple().exponent) <= _MAX_DECIMALS
