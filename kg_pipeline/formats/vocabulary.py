"""The words that the value readers know, from one file per language in `words/`."""

from functools import cache
from pathlib import Path
from typing import Literal

import yaml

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
    "per_night",
    "per_person",
    "cancelled",
    "postponed",
]


@cache
def words(kind: Kind) -> frozenset[str]:
    files = (Path(__file__).parent / "words").glob("*.yml")
    return frozenset(word for file in files for word in yaml.load(file.read_bytes(), yaml.BaseLoader).get(kind, ()))
