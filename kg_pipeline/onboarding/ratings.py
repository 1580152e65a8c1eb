"""What reviewers gave a record, out of five."""

from kg_pipeline.formats.numbers import read_number
from kg_pipeline.formats.ratings import BEST
from kg_pipeline.onboarding.contents import is_number
from kg_pipeline.onboarding.worksheet import Worksheet
from kg_pipeline.onboarding.yarrrml import call

_STRAYS = 0.1  # more scores above five than this show another scale


def add_rating(sheet: Worksheet) -> None:
    if counts := sheet.every("reviewCount"):
        counts.sort(key=lambda field: "review" not in field.label.lower())
        values = [call("integer", field.expression) for field in counts]
        sheet.add("reviewCount", call("coalesce", *values) if len(values) > 1 else values[0], *counts)
    score, best = sheet.one("rating"), sheet.one("bestRating")
    if not score:
        return
    # The next export may state its scale, though this one does not.
    is_nested = sheet.dataset.is_schema_org and score.variants[0].column.path[0] == "aggregateRating"
    scale = [best.expression] if best else ["$(aggregateRating.bestRating)"] if is_nested else []
    value = call("rating", score.expression, *scale)
    unscaled = [cell[0] for record, cell in score.cells.items() if not (best and record in best.cells)]
    above = [text for text in unscaled if is_number(text) and read_number(text.replace(",", "."), ".") > BEST]
    if len(above) > _STRAYS * len(unscaled):
        sheet.unsure.append(
            f"{score.label} has scores such as {above[0]} with no scale, so those without one are left out. "
            f"If they are out of ten, map them with {call('rating', score.expression, '10')}."
        )
        if not scale:
            return
        value = call("if", call("present", *scale), value)
    sheet.add("rating", value, score, best)
