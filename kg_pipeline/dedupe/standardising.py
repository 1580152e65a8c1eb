"""Turns a thing's values into a record whose values are equal wherever they differ only in spelling."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from sys import intern
from urllib.parse import unquote

from kg_pipeline.claims.points import Position
from kg_pipeline.dedupe.alignment import Alignment
from kg_pipeline.dedupe.classes import Classes
from kg_pipeline.dedupe.descriptions import Description
from kg_pipeline.dedupe.roles import Role
from kg_pipeline.dedupe.spelling import Name, name_words, names_in, standard_words
from kg_pipeline.dedupe.streets import Street, read_street
from kg_pipeline.terms import is_literal, text_of

MAX_TEXT = 300  # characters of a value that are compared
MAX_NAMES = 8
MAX_VALUES = 50  # of any other field
_PHONE_DIGITS = 8  # from the end, so that prefixes for the country and the trunk do not matter
_NUMBER = re.compile(r"[+-]?\d+(?:\.\d+)?")


@dataclass(frozen=True, slots=True)
class Record:
    thing: Description
    classes: Classes
    names: tuple[Name, ...]
    point: Position | None
    streets: tuple[Street, ...]
    postcodes: tuple[str, ...]
    localities: tuple[str, ...]
    phones: tuple[str, ...]
    emails: tuple[str, ...]
    websites: tuple[str, ...]
    identifiers: tuple[str, ...]
    dates: tuple[datetime, ...]
    others: dict[str, tuple[str, ...]]


def standardise(thing: Description, classes: Classes, alignment: Alignment) -> Record:
    texts: dict[Role, list[str]] = defaultdict(list)
    others: dict[str, list[str]] = defaultdict(list)
    for predicate, value in thing.values:
        role, label = alignment[predicate]
        if text := text_of(value).strip()[:MAX_TEXT]:
            if role is Role.OTHER:
                others[label].append(_plain(text) if is_literal(value) else value)
            else:
                texts[role].append(text)

    def each(role: Role, read: Callable[[str], str]) -> tuple[str, ...]:
        return _distinct(map(read, texts[role])) if role in texts else ()

    names = texts[Role.NAME] or [" ".join(texts[Role.GIVEN_NAME] + texts[Role.FAMILY_NAME])]
    number = "".join(texts[Role.HOUSE_NUMBER][:1])
    return Record(
        thing,
        classes,
        tuple(filter(None, dict.fromkeys(name for text in names for name in names_in(text))))[:MAX_NAMES],
        _point(texts),
        tuple(dict.fromkeys(read_street(f"{number} {text}") for text in texts[Role.STREET][:MAX_NAMES])),
        each(Role.POSTCODE, _postcode),
        each(Role.LOCALITY, lambda text: text if "://" in text else intern(" ".join(name_words(text)))),
        each(Role.PHONE, _phone),
        each(Role.EMAIL, _address),
        each(Role.WEBSITE, _address),
        each(Role.IDENTIFIER, _address),
        tuple(_dates(texts[Role.DATE][:MAX_VALUES])),
        {label: _distinct(values) for label, values in others.items()},
    )


def _distinct(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(filter(None, values)))[:MAX_VALUES])


def _postcode(text: str) -> str:
    return intern("".join(standard_words(text.split("-")[0] if text[0].isdigit() else text)))


def _phone(text: str) -> str:
    digits = re.sub(r"\D", "", re.split(r"(?<=\d{3})\s*(?:[^\W\d]|[,;])", text)[0])
    return digits[-_PHONE_DIGITS:] if len(digits) >= 6 and len(set(digits)) > 1 else ""


def _address(text: str) -> str:
    return re.sub(r"^(mailto:|https?://)?(www\.)?", "", unquote(text).casefold()).rstrip("/")


def _plain(text: str) -> str:
    return repr(float(text)) if _NUMBER.fullmatch(text) else " ".join(text.casefold().split())


def _dates(texts: list[str]) -> Iterable[datetime]:
    for text in texts:
        with suppress(ValueError):
            yield datetime.fromisoformat(text)


def _point(texts: dict[Role, list[str]]) -> Position | None:
    pair = [text.replace(",", ".") for text in texts[Role.LATITUDE][:1] + texts[Role.LONGITUDE][:1]]
    if len(pair) < 2 and (shapes := texts[Role.GEOMETRY]):
        shape = shapes[0].rpartition(">")[2]
        pair = _NUMBER.findall(shape)[:2][:: -1 if "(" in shape else 1]  # WKT puts the longitude first
    try:
        latitude, longitude = map(float, pair)
    except ValueError:
        return None
    # Feeds write 0, 0 for an unknown position.
    return (latitude, longitude) if abs(latitude) <= 90 and abs(longitude) <= 180 and (latitude or longitude) else None
