"""Finds the phone number in a cell that may hold an address, a fax number and further numbers too."""

import re

from phonenumbers import Leniency, PhoneNumberMatcher

_NUMBER = re.compile(r"(?<![\w@])[+(]{0,2}[0-9][0-9 ()/.-]{3,}[0-9]")
_LABEL = re.compile(r"(?i)\b(?:(?P<fax>(?:tele)?fax\b)|t(?:[eé]l[^\W\d]*)?\b(?:\W{1,3}fax\b)?)[\s.:]*$")
_DAY_OR_HOURS = re.compile(r"\d\d?[./-]\d\d?[./-]\d{4}|\d{4}-\d\d-\d\d|\d\d?\.\d\d ?- ?\d\d?\.\d\d")
# After a whole number, a slash or a spaced dash begins a second number or its last digits.
_FIRST = re.compile(r"(?:\D*\d){9,}?(?= ?/| - )")
_SHORTEST, _LONGEST = 7, 15  # digits; without a label, fewer may be a postcode
_MAX_LENGTH = 2000


def read_phone(text: str) -> str | None:
    """As it is written. One with a label or a country code comes first. The build checks the rest by country."""
    text = re.sub(r"\+ (?=\d)", "+", " ".join(text[:_MAX_LENGTH].split()))
    found = []
    for match in _NUMBER.finditer(text):
        label = _LABEL.search(text[: match.start()])
        if (label and label["fax"]) or _DAY_OR_HOURS.match(match[0]) or not (number := _first_of(match[0])):
            continue
        is_sure = bool(label) or "+" in number or match[0] == text
        if is_sure or _digits(number) >= _SHORTEST:
            found.append((not is_sure, match.start(), number))
    return min(found)[2] if found else None


def _first_of(numbers: str) -> str | None:
    first = found[0] if (found := _FIRST.match(numbers)) else numbers
    if "+" not in first:
        return first if _digits(first) <= _LONGEST else None
    return next((it.raw_string for it in PhoneNumberMatcher(first, None, Leniency.POSSIBLE)), None)


def _digits(text: str) -> int:
    return sum(map(str.isdecimal, text))
