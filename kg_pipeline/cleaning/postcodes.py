"""Postcodes that a spreadsheet took for numbers, and so stripped of their leading zeros."""

import re
from collections.abc import Iterator, Mapping, Sequence

from kg_pipeline.claims.entities import Claim, Entity
from kg_pipeline.claims.region import Region
from kg_pipeline.terms import is_literal, text_of
from shapes.namespaces import SCHEMA

POSTCODE = (f"<{SCHEMA}address>", f"<{SCHEMA}postalCode>")
# By country: the digits of a postcode, and how many of them may be leading zeros.
_FORMATS = {
    **dict.fromkeys(("DE", "ES", "FR", "MX", "MY", "TR", "UA"), (5, 1)),
    **dict.fromkeys(("FI", "US"), (5, 2)),
    **dict.fromkeys(("AU", "NO", "NZ"), (4, 1)),
    "IT": (5, 3),
    "RO": (6, 1),
}


def without_zeros(
    records: Mapping[str, Entity], country: str | None, sources: Sequence[str], region: Region
) -> Iterator[tuple[Claim, str]]:
    """Each with its whole code. A few short ones among others lie across a border, and are left alone."""
    if country not in _FORMATS:
        return
    digits, zeros = _FORMATS[country]
    is_short = re.compile(f"[1-9][0-9]{{{digits - zeros - 1},{digits - 2}}}").fullmatch

    def vote(claim: Claim) -> tuple[str, bool, bool]:
        code = text_of(claim.value)
        return sources[claim.rank], code.startswith("0"), bool(is_literal(claim.value) and is_short(code))

    votes = {iri: list(map(vote, record[POSTCODE])) for iri, record in records.items() if POSTCODE in record}
    for iri, numbers in region.poll("postcodes", votes, _stripped).items():
        yield from ((claim := records[iri][POSTCODE][at], text_of(claim.value).zfill(digits)) for at in numbers)


def _stripped(votes: Mapping[str, list[tuple[str, bool, bool]]]) -> dict[str, list[int]]:
    """A vote is a code's source, whether it starts with a zero, and whether it is short."""
    codes = [vote for own in votes.values() for vote in own]
    if 2 * sum(is_intact or is_short for _, is_intact, is_short in codes) <= len(codes):
        return {}
    keep_zeros = {
        source for source, is_intact, _ in codes if is_intact
    }  # a spreadsheet strips all of a column's or none
    found = {iri: [at for at, of in enumerate(own) if of[2] and of[0] not in keep_zeros] for iri, own in votes.items()}
    return {iri: numbers for iri, numbers in found.items() if numbers}
