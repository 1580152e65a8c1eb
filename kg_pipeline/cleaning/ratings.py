"""Ratings that a feed gives on a scale of its own."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from decimal import Decimal

from kg_pipeline.claims.entities import Claim, Entity
from kg_pipeline.formats.ratings import BEST, out_of_five
from kg_pipeline.terms import Steps, literal, text_of
from shapes.namespaces import SCHEMA, XSD

_SCORE, _BEST, _WORST = (
    (f"<{SCHEMA}aggregateRating>", f"<{SCHEMA}{name}>") for name in ("ratingValue", "bestRating", "worstRating")
)


def rescaled(records: Mapping[str, Entity]) -> Iterator[tuple[Steps, Claim, str]]:
    """The score and the ends of its scale, each with its value out of five."""
    for record in records.values():
        for scale in {claim.rank: claim for claim in record.get(_BEST, ())}.values():
            for path in (_SCORE, _BEST, _WORST):
                for claim in record.get(path, ()):
                    with suppress(ValueError, ArithmeticError):
                        if claim.rank == scale.rank and (best := Decimal(text_of(scale.value))) != BEST:
                            value = out_of_five(Decimal(text_of(claim.value)), best).normalize()
                            yield path, claim, literal(str(value), f"{XSD}decimal")
