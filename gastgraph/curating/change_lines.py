"""What `gastgraph diff` and `gastgraph history` show."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime

from gastgraph.curating.desk import Desk
from gastgraph.settings import Destination
from kg_pipeline.claims.findings import printable
from kg_pipeline.history.changes import (
    Entities,
    EntityChange,
    changes,
    past_values,
    spans_between,
    spans_of_last_change,
)
from kg_pipeline.history.database import open_history
from kg_pipeline.terms import Steps, language_of, short_path, steps_of, text_of
from shapes.errors import InputError
from shapes.loading import load_schema
from shapes.model import Schema

_SIGNS = {"added": "+", "removed": "-", "changed": "~"}
_VALUE_LENGTH = 200


def describe_changes(
    destination: Destination, source: str | None, since: datetime | None, until: datetime | None
) -> Iterator[str]:
    totals: Counter[str] = Counter()
    with open_history(destination.state) as history, history.connect() as db:
        entities = Entities(db, load_schema(destination.folder / "shapes"))
        spans = spans_between(db, source, since, until) if since or until else spans_of_last_change(db, source)
        found = [change for span in spans for change in changes(db, span, entities)]
    for change in sorted(found, key=lambda change: change.entity):
        totals[change.kind] += 1
        yield from map(printable, _describe(change))
    yield ", ".join(f"{totals[kind]:,} {kind}" for kind in _SIGNS) if totals else "No changes."


def _describe(change: EntityChange) -> Iterator[str]:
    title = f"{change.name} <{change.entity}>".strip()
    yield f"{_SIGNS[change.kind]} {title}: {change.kind} in {change.source}"
    if change.kind == "changed":
        for path, (went, came) in change.values.items():
            yield f"    {short_path(path)}: {_values(went)} -> {_values(came)}"


def _values(terms: list[str]) -> str:
    shown = (
        f"{text_of(term)[:_VALUE_LENGTH]}{f' ({language})' if (language := language_of(term)) else ''}"
        for term in terms
    )
    return " | ".join(shown) or "(none)"


def history_rows(destination: Destination, thing: str, property_name: str | None) -> Iterator[list[str]]:
    schema = load_schema(destination.folder / "shapes")
    with open_history(destination.state) as history, history.connect() as db:
        entities = Entities(db, schema)
        values = past_values(db, entities.called(thing), entities)
    if not values:
        raise InputError(f"no source has ever described `{thing}`", remedy="Give a thing's full name or its IRI.")
    if property_name:
        paths = _paths(schema, property_name)
        values = [past for past in values if past.path in paths or short_path(past.path[-1:]) == property_name]
        if not (paths or values):
            raise InputError(
                f"there is no property `{property_name}`", place="--property", remedy="Leave it out to see all."
            )
    yield ["thing", "property", "value", "language", "source", "valid_from", "valid_until"]
    for past in values:
        span = [
            destination.zoned(at).isoformat(timespec="seconds") if at else ""
            for at in (past.valid_from, past.valid_until)
        ]
        yield [
            past.entity[1:-1],
            short_path(past.path),
            text_of(past.value),
            language_of(past.value),
            past.source,
            *span,
        ]


def past_values_of(desk: Desk, thing: str) -> list[dict[str, str]]:
    """The rows of `history_rows` by column, with the shapes' keys for the properties."""
    entity = desk.find(thing)
    try:
        header, *rows = history_rows(desk.destination, entity, None)
    except InputError:  # a curator made it, and no source has described it
        return []
    past = (dict(zip(header, row, strict=True)) for row in rows)
    return [of | {"property": desk.property_key(of["property"])} for of in past]


def _paths(schema: Schema, key: str) -> set[Steps]:
    """The property, and those that give its live value."""
    return {steps_of(prop) for prop in schema.properties.values() if key in (prop.key, prop.live_value_of)}
