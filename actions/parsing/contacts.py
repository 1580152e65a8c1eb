"""Finds the e-mail addresses and phone numbers in what a guest wrote.

Guests write numbers as they do at home, so no country's numbering plan can decide. A long run of digits counts,
unless all of it reads as dates, times, amounts or a position.
"""

import re

Stretch = tuple[int, int]

_LOCAL = r"[\w.+%'-]"
_AT, _POINT = r"(?:@+|\ ?[(\[{][aä]t[)\]}]\ ?)", r"(?:\.+|\ ?[(\[]dot[)\]]\ ?)"
_MAIL_HOST = r"""(?:g(?:oogle)?mail|gmx|hotmail|outlook|yahoo|icloud|aol|proton(?:mail)?|t-online|posteo|bluewin|libero
    |virgilio|tiscali|(?:web|live|me|mail)(?=\.))"""
# The ending may be missing or mistyped. With spaces it must be a plain one: "dinner @ St.Veit" is no address.
_EMAIL = re.compile(
    rf"""(?<!{_LOCAL})(?:
        {_LOCAL}+{_AT} (?:(?:[\w-]+{_POINT})+[^\W\d]{{2,}} | (?-i:[a-z]{{3}})[\w-]*)
      | (?:{_LOCAL}+\ ?@\ ? | [^\W\d]+[._\d]{_LOCAL}*\w\ at\ ) (?:[\w-]+\.)+(?-i:[a-z]{{2,4}}|[A-Z]{{2,3}})\b
      | {_LOCAL}+\ (?:[aä]t|@)\ {_MAIL_HOST} (?:(?:\.|\ dot\ )[a-z]{{2,3}}\b){{1,2}}
    )""",
    re.IGNORECASE | re.VERBOSE,
)
# Quick tests that most texts fail, and that every address or number passes.
_ANY_AT, _ENOUGH_DIGITS = re.compile(r"@|[(\[{ ][aä]t[)\]} ]", re.IGNORECASE), re.compile(r"(?:\D*+\d){7}")
_PLAIN_MARKS = str.maketrans({"＠": "@", "＋": "+", "’": "'"} | dict.fromkeys("‐‑–—−－ー", "-"))
_DAY, _YEAR, _HOUR = r"(?:[0-2]?\d|3[01])", r"(?:19|20)\d\d", r"(?:[01]?\d|2[0-4])"
_UNIT = r"(?:[€$£]|eur|chf|usd|gbp|k?m\b)"
# These are no part of a phone number, even right beside one.
_OTHER_NUMBER = re.compile(
    rf"""(?<![\d+])(?<!\d[./])(?:
        {_YEAR}(?P<mark>[-./]|\.\ ){_DAY}(?P=mark){_DAY}
      | (?<!\d[ -]){_DAY}(?:\.?\ |\ ?-\ ?){_DAY}(?:\.?\ |-){_YEAR}(?![ -]\d\d(?![.:-]\d))
      | {_DAY}(?P<same>[-./]){_DAY}(?P=same){_YEAR}
      | (?<!\d[ -]){_DAY}\.{_DAY}\.
      | {_HOUR}:[0-5]\d(?::[0-5]\d)?
      | [1-9]?\d\.\d{{3,}}(?:,\ ?|\ )-?1?\d?\d\.\d{{3,}}  # a position
      | (?<!\d-)(?<!\d\d\ )[1-9]\d{{2,4}}\ ?-\ ?[1-9]\d{{2,4}}(?=\ ?{_UNIT})
      | {_UNIT}\ ?[1-9]\d{{2,4}}\ ?-\ ?[1-9]\d{{2,4}}
    )(?!\d|[./]\d)""",
    re.IGNORECASE | re.VERBOSE,
)
_DIGITS = re.compile(r"(?:\(?(?<!\d)\+|\()?\d(?:[ ()./'·_-]{0,5}\d){6,}")
# Their groups alone could be amounts: a card's number, and a dictated number with its commas.
_GROUPED = re.compile(
    r"""(?<![\d+])(?<!\d[.,:/-])(?:
        [2-6]\d{3}(?P<gap>[ -])\d{4}(?P=gap)\d{4}(?P=gap)\d{4}
      | (?:\+\d{1,3}|(?!0\d(?:[03]0|[14]5)\b)0\d{2,4})(?=(?:[ ,;]{0,2}\d){6})
        (?:\ \d+)*[,;]\ ?\d{2,}(?:[ ,;]{1,2}\d{2,})*
    )(?!\d)""",
    re.VERBOSE,
)
_COUNT_AFTER = re.compile(r"(?<=\d\d) \d$")  # "… 2 adults"
_ROUND = r"[1-9](?:\d?[059]|\d(?:[05]0|99)|\d?\d?[ .']?\d00|\d?[ .']?\d\d0[ .']?000)"
_QUARTER = r"(?:[01]\d|2[0-4])(?:[03]0|[14]5)"
# These could be part of one, so they count only where the run holds nothing else.
_ORDINARY_PART = rf"""(?:
    (?:{_DAY}\.?\ ?-\ ?)?{_DAY}(?:\.\ ?|/){_DAY}(?:[./]\d\d)?\.? | {_DAY}-{_DAY}(?:-\d\d)?(?!-) | {_DAY}[./]{_YEAR}
  | 20[23]\d | {_QUARTER}\ ?-\ ?{_QUARTER} | {_ROUND}\ ?[-/]\ ?{_ROUND} | [1-9]\d00
  | (?:0|[1-9]\d{{0,3}})\.\d\d | [1-9]\d?\.\d{{4,}}
)"""
_ORDINARY = re.compile(
    rf"(?:[1-9]\ )?(?:{_ROUND}|{_ORDINARY_PART}(?:(?:\ ?-\ ?|\ /\ |\ ){_ORDINARY_PART}){{0,5}})", re.VERBOSE
)
# Without a prefix, seven or eight digits are a phone number only in these groupings.
_SHORT_FORMS = re.compile(
    r"\d{7,}|[2-9]\d(?:[ .-]\d\d){3}|\d{3}[ .-]\d{4,}|[2-9]\d{3}[ .-]\d{4}|\d{3}[ -]\d\d[ -]\d\d\d?"
    r"|(?=.*(?:3[2-9]|[4-9]\d))1\d(?:[ .-]\d\d){3}"  # no list of days or of children's ages
)
_ALWAYS = 9  # digits
_DOT = "•"  # stars would be read as a hotel's


def find_contacts(text: str) -> list[Stretch]:
    text = re.sub(r"\s", " ", text.translate(_PLAIN_MARKS))
    emails = [found.span() for found in _EMAIL.finditer(text)] if _ANY_AT.search(text) else []
    if not _ENOUGH_DIGITS.match(text):
        return emails
    rest = _OTHER_NUMBER.sub(lambda found: "#" * len(found[0]), masked(text, emails))
    grouped = [found.span() for found in _GROUPED.finditer(rest)]
    rest = masked(rest, grouped)
    runs = ((found.start(), _COUNT_AFTER.sub("", found[0])) for found in _DIGITS.finditer(rest))
    phones = ((start, start + len(run)) for start, run in runs if _is_phone(run.lstrip("(")))
    return sorted([*emails, *grouped, *phones])


def masked(text: str, contacts: list[Stretch] | None = None) -> str:
    """Letters and digits become dots. The length stays, so that offsets into the text still hold."""
    characters = list(text)
    for start, end in find_contacts(text) if contacts is None else contacts:
        characters[start:end] = re.sub(r"\w", _DOT, text[start:end])
    return "".join(characters)


def overlaps(start: int, end: int, contacts: list[Stretch]) -> bool:
    return any(start < last and first < end for first, last in contacts)


def _is_phone(run: str) -> bool:
    is_long = sum(map(str.isdigit, run)) >= _ALWAYS
    return bool(is_long or run.startswith(("+", "0")) or _SHORT_FORMS.fullmatch(run)) and not _ORDINARY.fullmatch(run)
