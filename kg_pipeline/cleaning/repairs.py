"""Repairs that cannot change what a value means. Any other bad value is left for the shapes to refuse."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

import phonenumbers

from kg_pipeline.claims.entities import Claim, Entity
from kg_pipeline.claims.region import Region
from kg_pipeline.cleaning.positions import swapped_positions
from kg_pipeline.cleaning.postcodes import POSTCODE, without_zeros
from kg_pipeline.cleaning.ratings import rescaled
from kg_pipeline.terms import LATITUDE, LONGITUDE, Steps, is_literal, literal, text_of
from shapes.namespaces import SCHEMA

_MAX_LENGTH = 2000
# A spreadsheet puts an apostrophe before a plus sign.
_PHONE = re.compile(r"(?i)(?:'|t(?:el)?[.:]{0,2}\s*)?([+(\d][\d\s()+/.‐-―-]{4,40})")
# After a whole number, a slash begins a second number or its last digits.
_ALTERNATIVE = re.compile(r"(?:\d[^\d/]*){9}/")
_SCHEME = re.compile(r"(?i)(?:ht{1,3}p(s?)(?:[:;]/{0,3}|/{1,2}))+|//")
_HOST_AND_PATH = re.compile(r"(?:[^\W_][\w-]*\.)+(?P<ending>[^\W\d_]{2,})(?::\d+)?(?P<path>[/?#]\S*)?")
_FILE_ENDINGS = {"htm", "html", "php", "pdf", "jpg", "jpeg", "png", "gif", "svg", "webp"}


class Repaired(NamedTuple):
    path: Steps
    old: Claim
    new: str
    rule: str


@lru_cache(maxsize=20_000)
def _phone(text: str, country: str | None) -> str:
    """In international format, if it is one valid number."""
    found = _PHONE.fullmatch(text)
    if found and not _ALTERNATIVE.search(text):
        with suppress(phonenumbers.NumberParseException):
            number = phonenumbers.parse(found[1], country)
            if phonenumbers.is_valid_number(number):
                return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.INTERNATIONAL)
    return text


def _url(text: str) -> str:
    scheme = _SCHEME.match(text)
    rest = text[scheme.end() :] if scheme else text
    found = _HOST_AND_PATH.fullmatch(rest)
    if not found or found["ending"].lower() in _FILE_ENDINGS:
        return text
    return f"{'http' if scheme and scheme[1] == '' else 'https'}://{rest}"


def _email(text: str) -> str:
    return re.sub(r"(?i)^mailto:\s*([^?]*).*", r"\1", text)


def text_repairs(country: str | None) -> dict[Steps, tuple[str, Callable[[str], str]]]:
    return {
        (f"<{SCHEMA}telephone>",): ("phone format", partial(_phone, country=country)),
        (f"<{SCHEMA}url>",): ("URL scheme", _url),
        (f"<{SCHEMA}image>",): ("URL scheme", _url),
        (f"<{SCHEMA}email>",): ("email prefix", _email),
    }


def repair(
    records: Mapping[str, Entity], timezone: str, country: str | None, sources: Sequence[str], region: Region
) -> list[Repaired]:
    """Changes `records` in place. `sources` are the ids by rank."""
    repairs = text_repairs(country)
    # A generator: phonenumbers leaves cycles that hold each calling frame up to one, and so would hold all records.
    mended = (
        Repaired(path, claim, literal(new), rule)
        for record in records.values()
        for path, (rule, mend) in repairs.items()
        for claim in record.get(path, ())
        if is_literal(claim.value) and len(old := text_of(claim.value)) <= _MAX_LENGTH and (new := mend(old)) != old
    )
    repaired = list(mended)
    for claim, code in without_zeros(records, country, sources, region):
        repaired.append(Repaired(POSTCODE, claim, literal(code), "postcode's zero"))
    repaired += [Repaired(*change, "rating scale") for change in rescaled(records)]
    for latitude, longitude in swapped_positions(records, timezone, country, region):
        repaired.append(Repaired(LATITUDE, latitude, longitude.value, "swapped coordinates"))
        repaired.append(Repaired(LONGITUDE, longitude, latitude.value, "swapped coordinates"))
    for path, old_claim, value, _ in repaired:
        claims = records[old_claim.record][path]
        claims[claims.index(old_claim)] = old_claim._replace(value=value)
    return repaired
