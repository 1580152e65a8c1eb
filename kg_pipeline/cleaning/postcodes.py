"""Postcodes that a spreadsheet took for numbers, and so stripped of their leading zeros."""

import re
from collections.abc import Iterator, Mapping

from kg_pipeline.claims.entities import Claim, Entity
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


def without_zeros(records: Mapping[str, Entity], country: str | None) -> Iterator[tuple[Claim, str]]:
    """Each with its whole code. A few short ones among others lie across a border, and are left alone."""
    if country not in _FORMATS:
        return
    digits, zeros = _FORMATS[country]
    is_short = re.compile(f"[1-9][0-9]{{{digits - zeros - 1},{digits - 2}}}").fullmatch
    codes = [(of, text_of(of.value)) for record in records.values() for of in record.get(POSTCODE, ())]
    intact = [claim.rank for claim, code in codes if code.startswith("0")]
    short = [(claim, code) for claim, code in codes if is_literal(claim.value) and is_short(code)]
    if 2 * (len(short) + len(intact)) > len(codes):
        keep_zeros = set(intact)  # a spreadsheet strips all of a column's or none
        yield from ((claim, code.zfill(digits)) for claim, code in short if claim.rank not in keep_zeros)
