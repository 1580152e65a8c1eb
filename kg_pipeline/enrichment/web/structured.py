"""Reads a schema.org item by the shapes' own paths, so a new property needs no code."""

from collections.abc import Iterator, Sequence
from typing import Any

from kg_pipeline.enrichment.hours import HOURS_KEY
from kg_pipeline.enrichment.model import Reading
from kg_pipeline.enrichment.values import MAX_VALUE, Normaliser, is_findable
from kg_pipeline.formats.hours import read_hours
from kg_pipeline.formats.markup import plain_text
from shapes.model import Class, Schema
from shapes.namespaces import SCHEMA, local_name

_SPECIFICATION = "openingHoursSpecification"
_MAX_VALUES = 50


def nodes_at(node: Any, path: Sequence[str]) -> list[Any]:
    nodes = [node]
    for step in path:
        found = (of.get(step) for of in nodes if isinstance(of, dict))
        nodes = [one for of in found for one in (of if isinstance(of, list) else [of]) if one is not None][:_MAX_VALUES]
    return nodes


def texts_at(node: Any, path: Sequence[str]) -> list[str]:
    plain = (of.get("@value", of.get("@id")) if isinstance(of, dict) else of for of in nodes_at(node, path))
    return [plain_text(str(of)[: MAX_VALUE + 1]) for of in plain if isinstance(of, str | int | float)]


def class_of(fields: dict[str, Any], schema: Schema) -> Class | None:
    return schema.narrowest(SCHEMA + local_name(name) for name in texts_at(fields, ["@type"]))


def item_readings(fields: dict[str, Any], cls: str, normaliser: Normaliser) -> Iterator[tuple[str, Reading]]:
    """Each with the markup that it was read from, written as `path: value`."""
    for prop in filter(is_findable, normaliser.schema.properties_of(cls)):
        path = [step.removeprefix(SCHEMA) for step in prop.path]
        if prop.key == HOURS_KEY:
            yield from _hours(fields)
            continue
        for text in texts_at(fields, path):
            if value := normaliser.value(prop.key, text):
                passage = f"{'.'.join(path)}: {text}"
                yield passage, Reading(prop.key, value, len(passage) - len(text), len(passage))


def _hours(fields: dict[str, Any]) -> Iterator[tuple[str, Reading]]:
    entries = nodes_at(fields, [_SPECIFICATION])
    name, lines = (_SPECIFICATION, list(map(_line, entries))) if entries else ("openingHours", [])
    lines = lines or texts_at(fields, [name])
    if lines:
        is_dated = nodes_at(fields, ["specialOpeningHoursSpecification"]) or any(
            texts_at(entry, [bound]) for entry in entries for bound in ("validFrom", "validThrough")
        )
        value = read_hours(lines) or ""
        doubts = ["The markup also has hours for certain dates"] if is_dated else []
        doubts += [] if value else ["The markup's hours are not understood"]
        passage = f"{name}: {'; '.join(lines)}"
        yield passage, Reading(HOURS_KEY, value, len(name) + 2, len(passage), tuple(doubts))


def _line(entry: Any) -> str:
    days = ", ".join(map(local_name, texts_at(entry, ["dayOfWeek"])))
    opens, closes = ("".join(texts_at(entry, [key]))[:5] for key in ("opens", "closes"))
    return f"{days} {opens}-{closes}"
