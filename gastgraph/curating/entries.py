"""Reads a value as a curator types it."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Self

from pyoxigraph import Literal

from gastgraph.curating.desk import Desk, require_text
from gastgraph.curating.refusals import Refusal
from kg_pipeline.claims.coercion import Coercion
from kg_pipeline.cleaning.repairs import text_repairs
from kg_pipeline.formats import Ambiguous
from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.formats.hours import read_hours
from kg_pipeline.formats.numbers import read_number
from kg_pipeline.history.decisions import Fact
from kg_pipeline.mapping.functions.tourism import moment
from kg_pipeline.terms import HOURS, LATITUDE, LONGITUDE, TYPE, literal, short_path, steps_of
from shapes.errors import InputError
from shapes.model import Class, Kind, Property, Schema
from shapes.namespaces import local_name

TYPE_KEY = "type"


@dataclass(frozen=True)
class Entry:
    property: str  # the name of its property shape, such as "phone"; or "type"
    text: str = ""
    language: str = ""

    @classmethod
    def parse(cls, typed: str) -> Self:
        """From PROPERTY=VALUE or PROPERTY@LANGUAGE=VALUE."""
        require_text(typed, "the value")
        head, _, text = typed.partition("=")
        key, _, language = head.strip().partition("@")
        return cls(key, text.strip(), language.lower())


def _unknown(what: str, name: str, known: list[str]) -> InputError:
    similar = get_close_matches(name, known, n=3)
    remedy = f"Did you mean {' or '.join(similar)}?" if similar else f"Choose from {', '.join(sorted(known))}."
    return Refusal("gone", f"there is no {what} `{name}`", remedy=remedy)


def class_named(name: str, schema: Schema) -> Class:
    key = local_name(name).casefold()
    if found := next((cls for cls in schema.classes.values() if cls.key.casefold() == key and not cls.volatile), None):
        return found
    raise _unknown("class", name, [cls.key for cls in schema.classes.values() if cls.listed])


def property_named(name: str, classes: list[Class], schema: Schema) -> Property:
    """By its shape's name or its path, as findings give it."""
    props = [schema.properties[key] for key in sorted({key for cls in classes for key in cls.properties})]
    found = [prop for prop in props if prop.key.casefold() == name.casefold()]
    found += [prop for prop in props if name in (short_path(steps_of(prop)), short_path(steps_of(prop)[-1:]))]
    if not found:
        raise _unknown(f"{classes[0].key if classes else 'such'} property", name, [TYPE_KEY, *(of.key for of in props)])
    if found[0].volatile:
        raise InputError("it is volatile, and comes from its feed alone", place=name, remedy="Correct the feed.")
    return found[0]


def read_fact(desk: Desk, entry: Entry, classes: list[Class]) -> Fact:
    require_text(entry.text, entry.property)
    if not entry.text.strip():
        raise InputError("it has no value", place=entry.property, remedy=f"Write {entry.property}=VALUE.")
    if entry.property == TYPE_KEY:
        return TYPE, f"<{class_named(entry.text, desk.schema).iri}>"
    prop, settings = property_named(entry.property, classes, desk.schema), desk.destination.settings
    path = steps_of(prop)
    if prop.kind is Kind.LINK:
        return path, f"<{desk.find(entry.text, prop.target)}>"
    if prop.locates and (desk.entity_of(entry.text) or desk.ledger.called(entry.text)):
        return path, f"<{desk.find(entry.text)}>"
    text = _plain(entry.text.strip(), prop, settings.timezone)
    if repair := text_repairs(settings.country).get(path):
        text = repair[1](text)
    if entry.language and not re.fullmatch(r"[a-z]{2,3}(-[a-z]{2})?", entry.language):
        raise InputError(
            f"`{entry.language}` is no language code", place=entry.property, remedy="Write one such as de."
        )
    term = str(Literal(text, language=entry.language)) if entry.language else literal(text)
    return path, Coercion(desk.schema, settings.timezone).value(path, term) or term


def _plain(text: str, prop: Property, timezone: str) -> str:
    """What cannot be read stays as it is, for the shapes to refuse."""
    try:
        if prop.kind is Kind.FLAG and (flag := read_boolean(text)) is not None:
            return str(flag).lower()
        if steps_of(prop) in (LATITUDE, LONGITUDE):
            return text.replace(",", ".")
        if prop.kind is Kind.NUMBER:
            return str(read_number(text))
        if prop.kind is Kind.MOMENT:
            return moment(text, timezone=timezone).isoformat()
        return (read_hours([text]) if steps_of(prop) == HOURS else None) or text
    except Ambiguous as error:
        remedy = "Write a date as 2026-03-04, and a number as 1200 or 1.20."
        problem = f"`{text}` can be read in two ways"
        raise Refusal("ambiguous", problem, place=prop.key, remedy=remedy, text=text) from error
    except ValueError:
        return text
