"""Finds the phone numbers that the destination's country cannot have, as when a spreadsheet drops the leading zero."""

import re

import phonenumbers

from kg_pipeline.claims.entities import Claim, Entity
from kg_pipeline.terms import Steps, is_literal, text_of
from shapes.namespaces import SCHEMA

PHONE: Steps = (f"<{SCHEMA}telephone>",)
# One number without a country code. Shorter ones are service numbers.
_NATIONAL = re.compile(r"(?!00)(?:[ ().-]*[0-9]){7,12}")


def invalid_phones(entity: Entity, country: str | None) -> list[Claim]:
    if country not in phonenumbers.SUPPORTED_REGIONS:
        return []
    texts = ((claim, text_of(claim.value)) for claim in entity.get(PHONE, ()) if is_literal(claim.value))
    return [claim for claim, text in texts if _NATIONAL.fullmatch(text) and not _is_valid(text, country)]


def has_impossible_length(claim: Claim, country: str | None) -> bool:
    return not phonenumbers.is_possible_number_string(text_of(claim.value), country or "")


def _is_valid(text: str, country: str | None) -> bool:
    try:
        return phonenumbers.is_valid_number(phonenumbers.parse(text, country))
    except phonenumbers.NumberParseException:
        return False
