"""Which statements `times` rewrites. It is slow to load, and most sources have none."""

from kg_pipeline.formats.schema_org.hours import REGULAR, SPECIAL
from kg_pipeline.formats.schema_org.schedules import SCHEDULE
from shapes.events import RECURRENCE
from shapes.namespaces import SCHEMA, local_name

TIMING = {f"<{RECURRENCE}>", *(f"<{SCHEMA}{name}>" for name in (REGULAR, SPECIAL, SCHEDULE))}


def may_recur(text: bytes) -> bool:
    """Whether a mapping or an RDF feed can give a recurring event, and so has to be read again next month."""
    return SCHEDULE.encode() in text or local_name(RECURRENCE).encode() in text
