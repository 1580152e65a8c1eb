"""Works out an amount from a pattern's fields."""

from dataclasses import replace
from decimal import Decimal

from actions.quantities.frames import Frame, MisreadingError
from actions.quantities.values import Amount


def amount_of(frame: Frame) -> Amount:
    first, last = frame.part("first"), frame.part("last")
    amount = _range(frame, first, last) if first and last else _single(frame)
    return _covering_nights(amount, frame) if frame.has_any("per", "stay") else amount


def _covering_nights(amount: Amount, frame: Frame) -> Amount:
    stay = frame.part("stay")
    nights = _number(stay) if stay else frame.whole("per")
    if amount.unit not in ("money", None) or nights < 1 or nights != int(nights):
        raise MisreadingError
    # "Under 100 a night" is a price, while "more than 2 for 3 nights" need not be.
    return replace(amount, unit=amount.unit if stay else "money", nights=int(nights))


def _single(frame: Frame) -> Amount:
    number, bound = _number(frame), frame.text("bound")
    return Amount(
        low=None if bound in ("most", "below") else number,
        high=None if bound in ("least", "above") else number,
        unit=frame.text("unit"),
        currency=frame.text("currency"),
        strict=bound in ("above", "below"),
    )


def _range(frame: Frame, first: Frame, last: Frame) -> Amount:
    first, last = _with_unit(first, last, frame), _with_unit(last, first, frame)
    low, high, unit = _number(first), _number(last), last.text("unit")
    if first.text("unit") != unit or first.text("currency") != last.text("currency"):
        raise MisreadingError
    if "either" in frame:
        low, high = sorted((low, high))
        if unit in ("star", None) and high - low > 1:  # "3 or 5 stars" leaves out 4
            raise MisreadingError
    if low > high:
        raise MisreadingError
    return Amount(low, high, unit, last.text("currency"))


def _with_unit(end: Frame, *others: Frame) -> Frame:
    named = next(filter(lambda frame: "unit" in frame, (end, *others)), end)
    return end.inheriting(named, "unit", "factor", "currency")


def _number(frame: Frame) -> Decimal:
    number = frame.number("number")
    if number is None:
        raise MisreadingError
    return plain((number + (frame.number("plus") or 0)) * (frame.number("factor") or 1))


def plain(number: Decimal) -> Decimal:
    """Without trailing zeros or an exponent, so that 2.5 hours prints as 150 minutes."""
    return Decimal(int(number)) if number == int(number) else number.normalize()
