"""Finds the events that end before they start."""

from datetime import datetime

from kg_pipeline.claims.entities import Claim, Entity
from kg_pipeline.terms import Steps, text_of
from shapes.namespaces import SCHEMA, XSD

START: Steps = (f"<{SCHEMA}startDate>",)
END: Steps = (f"<{SCHEMA}endDate>",)


def early_ends(entity: Entity) -> list[Claim]:
    """The ends before the start that takes precedence. Without its end, an event can still be found."""
    starts, ends = (
        [(it, datetime.fromisoformat(text_of(it.value))) for it in sorted(entity.get(path, ())) if _is_moment(it)]
        for path in (START, END)
    )
    return [claim for claim, end in ends if starts and end < starts[0][1]]


def _is_moment(claim: Claim) -> bool:
    return claim.value.endswith(f"^^<{XSD}dateTime>")
