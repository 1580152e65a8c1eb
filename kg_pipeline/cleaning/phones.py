"""Finds the phone numbers that the destination's country cannot have, as when a spreadsheet drops the leading zero."""

import re

import phonenumbers

from kg_pipeline.claims.entities import Claim, Entity
from kg_pipeline.terms import Steps, is_literal, text_of
from shapes.namespaces import SCHEMA

PHONE: Steps = (f"<{SCHEMA}telephone>",)
# One number without a country code. Shorter ones are service numbers.
_NATIONAL = re.compile(r"(?!00)(?:[ ().-]*[0-9]){7,12}")
_SHORT = re.compile(r"[1-9][0-9]{4}")  # a service number, or else a postcode


def invalid_phones(entity: Entity, country: str | None) -> list[Claim]:
    if country not in phonenumbers.SUPPORTED_REGIONS:
        return []
    texts = ((claim, text_of(claim.value)) for claim in entity.get(PHONE, ()) if is_literal(claim.value))
    return [claim for claim, text in texts if _is_invalid(text, country)]


def has_impossible_length(claim: Claim, country: str | None) -> bool:
    text = text_of(claim.value)
    return bool(_SHORT.fullmatch(text)) or not phonenumbers.is_possible_number_string(text, country or "")


def _is_invalid(text: str, country: str) -> bool:
    if _NATIONAL.fullmatch(text):
        return not _is_valid(text, country)
    if not _SHORT.fullmatch(text) or _is_valid(text, country):
        return False
    return not phonenumbers.is_valid_short_number(phonenumbers.parse(text, country))


def _is_valid(text: str, country: str | None) -> bool:
    try:
        return phonenumbers.is_valid_number(phonenumbers.parse(text, country))
    except phonenumbers.NumberParseException:
        return False
