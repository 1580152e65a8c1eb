"""A language's speech.yml."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict

from shapes.errors import InputError
from shapes.joins import applicable
from shapes.language_files import language_files, read_model
from shapes.words import WordList

Rules = Annotated[dict[str, str], AfterValidator(applicable)]
Forms = tuple[str, str]  # for one, and for any other number


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class NumberWords(_Section):
    range: str
    negative: str
    decimal: str
    plus: str
    ordinal_ending: re.Pattern[str] = re.compile("(?!)")  # what makes an ordinal of the digits before it
    ordinal: str = "{ordinal}"
    before_year: list[str] = []  # words after which four digits are a year
    date: str = "{number} {month}"
    first_of_month: str | None = None
    weekday_date: str = "{weekday} {date}"
    clock: str
    clock_on_the_hour: str
    clock_just_past: str | None = None
    clock_range: str | None = None  # if it differs from `range`
    clock_mark: str = ":"  # between hours and minutes, as the replies write them
    clock_word: str = ""  # written after a time, and said as part of it
    named_times: dict[str, str] = {}
    day_parts: dict[int, str] = {}  # by their first hour; with these, the clock has twelve hours
    cents: str = "{amount} {cents}"
    one: dict[str, str] = {}  # before a noun, by its gender
    nouns: WordList = []  # besides the words for classes
    currencies: dict[str, Forms] = {}  # by symbol, where Babel's names will not do
    units: dict[str, Forms] = {}


class Wording(_Section):
    """The defaults serve a language without the file: its replies lose links and markup, and keep their digits."""

    voice: str | None = None
    sentences: dict[str, str] = {}
    capitalises_nouns: bool = False
    heard: Rules = {}
    numbers: NumberWords | None = None
    polish: Rules = {}


def load_wording(language: str, own: Path | None) -> Wording:
    """A destination's sentences and rules add to the built-in ones. Its other keys replace them."""
    try:
        files = language_files("speech", language, own)
    except InputError:
        files = []
    wording = Wording()
    for layer in (read_model(file, Wording) for file in files):
        given = {key: getattr(layer, key) for key in layer.model_fields_set}
        joined = {key: getattr(wording, key) | value for key, value in given.items() if isinstance(value, dict)}
        wording = wording.model_copy(update=given | joined)
    return wording


def fill(template: str, **values: str) -> str:
    return re.sub(r"\{(\w+)\}", lambda field: values.get(field[1], ""), template).strip()


def rewritten(text: str, rules: Mapping[str, str]) -> str:
    for pattern, replacement in rules.items():
        text = re.sub(pattern, replacement, text)
    return text
