"""Reviewers' scores."""

from decimal import ROUND_HALF_UP, Decimal

BEST = Decimal(5)


def out_of_five(score: Decimal, best: Decimal) -> Decimal:
    if best <= 0 or not 0 <= score <= best:
        raise ValueError(f"{score} is not a rating out of {best}")
    return (score * BEST / best).quantize(Decimal("0.01"), ROUND_HALF_UP)
