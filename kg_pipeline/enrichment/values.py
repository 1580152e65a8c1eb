"""Which properties can be found, and their values in one spelling."""

import re
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from kg_pipeline.cleaning.repairs import text_repairs
from kg_pipeline.enrichment.fees import PRICE_KEY, read_fees
from kg_pipeline.enrichment.hours import HOURS_KEY, read_prose_hours
from kg_pipeline.enrichment.hours.rules import behaviour
from kg_pipeline.enrichment.model import Reading
from kg_pipeline.enrichment.words import Words, own_first
from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.formats.numbers import read_number
from kg_pipeline.terms import steps_of
from shapes.folding import fold
from shapes.hours import is_valid
from shapes.model import Kind, Property, Schema

MAX_VALUE = 2000
# What goes out of date, and goes to review where a page and a provider differ.
OFTEN_OUTDATED = (HOURS_KEY, PRICE_KEY, "phone", "email", "website")
# Others' texts and pictures may not be copied, and one coordinate alone is useless.
_EXCLUDED_KEYS = ("name", "alternateName", "description", "image", "latitude", "longitude")
_FORMS = {
    "phone": re.compile(r"\+\d[\d -]{6,20}"),  # as the repair leaves a valid number
    "email": re.compile(r"[^@\s]+@[^@\s]+\.[^\W\d_]{2,}"),
    "website": re.compile(r"(?i)https?://[^\s/]+\.\S+"),
}
_URL_START = re.compile(r"(?i)^https?://(www\.)?")


def is_findable(prop: Property) -> bool:
    is_plain = prop.kind not in (Kind.LINK, Kind.MOMENT) and (prop.single or prop.one_per_language)
    return is_plain and not (prop.volatile or prop.note_on or prop.locates or prop.key in _EXCLUDED_KEYS)


def comparison_key(key: str, value: str) -> Hashable:
    """Equal for two values that say the same."""
    if key == HOURS_KEY and is_valid(value):
        return behaviour(value)
    return value if key == PRICE_KEY else comparable_text(value)


def comparable_text(text: str) -> str:
    """Folded, without spaces, and without a URL's scheme and www."""
    return fold(_URL_START.sub("", text)).replace(" ", "")


@dataclass(frozen=True)
class Normaliser:
    schema: Schema
    words: Sequence[Words]
    country: str | None
    currency: str

    def prose(self, key: str, text: str, language: str, *, is_note: bool = False) -> Reading | None:
        """What a text that is about this property says. Fees may turn out to say that entry is free."""
        if key == HOURS_KEY:
            return read_prose_hours(text, own_first(self.words, language), needs_days=not is_note)
        if key == PRICE_KEY:
            return read_fees(text, own_first(self.words, language), self.currency)
        value = self.value(key, text)
        return Reading(key, value, 0, len(text)) if value else None

    def value(self, key: str, text: str) -> str | None:
        """None unless the text is one value of the property."""
        prop, text = self.schema.properties[key], " ".join(text.split())
        if not 0 < len(text) <= MAX_VALUE or not text.isprintable():
            return None
        if key == HOURS_KEY:
            return text if is_valid(text) else None
        if prop.kind is Kind.FLAG:
            flag = read_boolean(text.rpartition("/")[2])
            return None if flag is None else str(flag).lower()
        if prop.kind is Kind.NUMBER:
            with suppress(ValueError):
                return f"{read_number(text, whole=prop.unit == 'metre').normalize():f}"
            return None
        if prop.choices:
            return next((choice for choice in prop.choices if fold(choice) == fold(text)), None)
        if repair := text_repairs(self.country).get(steps_of(prop)):
            text = repair[1](text)
        return text if key not in _FORMS or _FORMS[key].fullmatch(text) else None
