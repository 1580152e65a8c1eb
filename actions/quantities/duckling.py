"""A reader that asks a Duckling server, and mends its replies with another reader's."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import httpx

from actions.quantities.duckling_client import DucklingClient
from actions.quantities.duckling_values import DIMENSIONS, quantity_of
from actions.quantities.grammar import locale_of
from actions.quantities.values import Amount, Period, Quantity, QuantityReader
from shapes.breaker import Breaker, Unavailable

_NO_REPLY = (httpx.HTTPError, httpx.InvalidURL, OSError)
_MALFORMED_REPLY = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)
_LONGEST_ABBREVIATION = 3  # Duckling takes "sat", "sun" and "so" for weekdays


class DucklingReader:
    """While Duckling is down the fallback answers alone, and one message every `retry_after` seconds tries it again."""

    def __init__(self, url: str, fallback: QuantityReader, timeout: float = 0.5, retry_after: float = 5) -> None:
        self._client = DucklingClient(url, timeout)
        self._fallback = fallback
        self.breaker = Breaker("Duckling", (*_NO_REPLY, *_MALFORMED_REPLY), retry_after)

    def read(self, text: str, language: str, now: datetime) -> list[Quantity]:
        own = self._fallback.read(text, language, now)
        has_named_zone = now.tzinfo is UTC or isinstance(now.tzinfo, ZoneInfo)  # Duckling knows zones by name only
        if not has_named_zone or not text.strip():
            return own
        try:
            with self.breaker.attempt():
                theirs = self._ask(text, language, now)
        except Unavailable:
            return own
        taken: list[Quantity] = []
        for quantity in sorted(theirs, key=lambda found: found.start - found.end):
            if not _overlapping(quantity, taken) and self._is_trusted(quantity, own, text, language, now):
                taken.append(_completed(quantity, own))
        kept = [quantity for quantity in own if not _overlapping(quantity, taken)]
        return sorted(taken + kept, key=lambda found: found.start)

    def close(self) -> None:
        self._client.close()

    def _ask(self, text: str, language: str, now: datetime) -> list[Quantity]:
        form = {
            "text": text.encode(errors="replace").decode(),  # a lone surrogate cannot be sent
            "lang": language,
            "locale": locale_of(language),
            "tz": str(now.tzinfo),  # without it Duckling assumes Los Angeles
            "reftime": str(round(now.timestamp() * 1000)),
            "dims": json.dumps(DIMENSIONS),
        }
        if not isinstance(entities := self._client.parse(form), list):
            raise TypeError("the reply is no list")
        found = (quantity_of(entity, now) for entity in entities)
        return [quantity for quantity in found if quantity and 0 <= quantity.start < quantity.end <= len(text)]

    def _is_trusted(self, theirs: Quantity, own: list[Quantity], text: str, language: str, now: datetime) -> bool:
        if rivals := _overlapping(theirs, own):
            return all(_supersedes(theirs, rival) for rival in rivals)
        # Words that the fallback knows alone but passed over here are an idiom, such as "Guten Morgen".
        words = text[theirs.start : theirs.end]
        return len(words) > _LONGEST_ABBREVIATION and not self._fallback.read(words, language, now)


def _overlapping(quantity: Quantity, others: list[Quantity]) -> list[Quantity]:
    return [other for other in others if other.start < quantity.end and quantity.start < other.end]


def _completed(theirs: Quantity, own: list[Quantity]) -> Quantity:
    """Duckling tells neither "after" from "from" nor how many nights a price covers."""
    for rival in _overlapping(theirs, own):
        match theirs.value, rival.value:
            case Period() as period, Period(clock=clock) if clock:
                return replace(theirs, value=replace(period, clock=clock))
            case Amount(unit="money") as price, Amount(nights=nights):
                return replace(theirs, value=replace(price, nights=nights))
    return theirs


def _supersedes(theirs: Quantity, own: Quantity) -> bool:
    if own.start < theirs.start or own.end > theirs.end:  # Duckling dropped a comparator or a unit
        return False
    read_more = (theirs.start, theirs.end) != (own.start, own.end)
    match theirs.value, own.value:
        case Period() as their_period, Period() as period:
            # Its ranges are unsafe: "vom 3. bis 7. Februar" starts in January, and "6 to 8pm" ends at nine.
            is_range = period.nights > 0 or period.grain == "part"
            return read_more or (their_period.grain == period.grain and not is_range)
        case Amount() as their_amount, Amount() as amount if amount.unit:
            # Its intervals do not tell "under" from "up to".
            return their_amount.unit == amount.unit and (read_more or amount.low == amount.high)
        case _, Amount(unit=None):
            return read_more
    return False
