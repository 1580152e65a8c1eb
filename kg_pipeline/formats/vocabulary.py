"""The words that the value readers know, from each language's `values.yml`."""

import re
from functools import cache
from typing import Literal

from shapes.language_files import files_of_all_languages, read_mapping

Kind = Literal[
    "affirmative",
    "negative",
    "clock",
    "date_fillers",
    "totals",
    "daily",
    "always",
    "noon",
    "midnight",
    "closed",
    "until",
    "hours_fillers",
    "hour",
    "stars",
    "price_from",
    "per",
    "per_night",
    "per_person",
    "cancelled",
    "postponed",
    "causes",
    "hedges",
    "status_fillers",
    "lasting",
    "ceased",
    "closure_fillers",
    "range_from",
    "range_to",
    "all_year",
    "seasons",
    "conjunctions",
    "weekly",
    "once",
    "fortnightly",
    "monthly",
    "first",
    "second",
    "third",
    "fourth",
    "last",
    "exceptions",
    "internal",
    "access_codes",
    "staff_matters",
    "private",
    "closure_reasons",
    "open",
    "since",
    "only",
    "conditions",
    "circumstances",
    "confirmed",
    "sold_out",
    "new_date",
    "moved_to",
    "alternatives",
    "passwords",
    "copulas",
    "locks",
    "open_codes",
    "colleagues",
    "note_words",
    "addressed_to",
    "secrecy",
    "office_papers",
    "office_labels",
    "letter_phrases",
    "visitors",
    "spoken_of",
    "people",
    "handling",
    "asking",
    "appointments",
    "with_person",
    "public_signs",
    "task_links",
    "tasks",
    "no_names",
    "street_endings",
]


@cache
def words(kind: Kind) -> frozenset[str]:
    files = files_of_all_languages("values")
    return frozenset(word for file in files for word in read_mapping(file).get(kind, ()))


@cache
def any_of(*kinds: Kind) -> str:
    """A pattern for any of these words, whole."""
    listed = sorted({word for kind in kinds for word in words(kind)}, key=lambda word: (-len(word), word))
    return rf"(?:\b(?:{'|'.join(map(re.escape, listed))})\b)"


def may_hold(text: str, *kinds: Kind) -> bool:
    """False only if `any_of` finds nothing in any letter case. This is many times quicker."""
    return any(map(_folded(text).__contains__, _stems(kinds)))


@cache
def _stems(kinds: tuple[Kind, ...]) -> list[str]:
    listed = {_folded(word) for kind in kinds for word in words(kind)}
    return [word for word in listed if not any(other in word for other in listed - {word})]


def _folded(text: str) -> str:
    """Patterns take the dotted capital and the dotless small i for plain ones, and `casefold` does not."""
    return text.replace("\u0130", "i").replace("\u0131", "i").casefold()
