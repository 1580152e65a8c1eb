"""Brings the many ways in which a schema.org value is written to one, so that one reference reads them all."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.formats.schema_org.hours import SPECIAL, specified_hours
from kg_pipeline.formats.schema_org.schedules import SCHEDULE, first_day, recurrence_of, schedules_of
from kg_pipeline.formats.schema_org.terms import is_term, listed

Node = dict[str, Any]
FEATURES = "features"
TIMES = "times"

_DEPTH = 4
_FEATURE_LISTS = ("amenityFeature", "additionalProperty")
# The properties that stay nodes, each with the key under which a bare value belongs.
_PARTS = {
    "address": "streetAddress",
    "location": "name",
    "starRating": "ratingValue",
    "aggregateRating": "ratingValue",
    **dict.fromkeys(("geo", "offers", "contactPoint", "openingHoursSpecification", SPECIAL, SCHEDULE), "name"),
}
_SINGLE = {"address", "location", "geo", "starRating", "aggregateRating", "image", "url", "telephone", "faxNumber"}
_COMMA_LISTS = ("keywords", "paymentAccepted", "currenciesAccepted")
_PICTURES = ("image", "photo", "logo")
# What an ImageObject says of its rights, the best first.
_PICTURE_NOTICES = {
    "imageCredit": ("creditText", "copyrightNotice", "copyrightHolder", "creator", "author"),
    "imageLicence": ("license",),
}
_UNITS = {"MTK": "m²", "FTK": "sq ft", "MTR": "m", "KMT": "km", "C62": "", "ROM": ""}
_COUNTED = re.compile(r"numberOf\w+|occupancy|\w+Capacity")
_YES = ("free", "available", "included", "complimentary")
_LANGUAGE = re.compile(r"(?!id$)[a-z]{2}(?:-\w{2,4})?")


def in_languages(value: Any) -> bool:
    return isinstance(value, dict) and bool(value) and all(map(_LANGUAGE.fullmatch, value))


@dataclass(frozen=True)
class Normaliser:
    described: Mapping[str, Node]  # by @id
    language: str | None  # of the file's texts

    def record(self, node: Node) -> Node:
        node = self._whole(node)
        plain = {key: value for key, value in node.items() if key not in (*_FEATURE_LISTS, "@context")}
        record = _with_times(self._node(plain | self._picture_notices(node), _DEPTH))
        if rating := record.get("aggregateRating"):
            record["aggregateRating"] = {"bestRating": None} | rating
        if str(record.get("acceptsReservations")).startswith("http"):  # the address at which they are made
            record["acceptsReservations"] = True
        features = [feature for key in _FEATURE_LISTS for feature in self._features(node.get(key))]
        answers = [(feature["key"], answer_of(feature["value"])) for feature in features]
        return record | {
            FEATURES: {
                "all": features,
                "yes": [key for key, answer in answers if answer],
                "no": [key for key, answer in answers if answer is False],
            }
        }

    def _picture_notices(self, node: Node) -> Node:
        """Of the first picture, which is the one that is kept."""
        first = next((it for it in listed(node.get("image")) if self._value("image", it, _DEPTH)), None)
        picture = self._whole(first) if isinstance(first, dict) else {}
        told = ((key, name) for key, names in _PICTURE_NOTICES.items() for name in reversed(names) if picture.get(name))
        return {key: self._values(name, picture[name], _DEPTH) for key, name in told}

    def _whole(self, node: Node) -> Node:
        iri = node.get("@id")
        return self.described.get(iri, {}) | node if isinstance(iri, str) else node

    def _node(self, node: Node, depth: int) -> Node:
        return {key: self._values(key, value, depth) for key, value in node.items()}

    def _values(self, key: str, given: Any, depth: int) -> Any:
        values: list[Any] = []
        translations: dict[str, list[Any]] = defaultdict(list)
        for member in listed(given) if depth else ():
            value = self._value(key, member, depth)
            if in_languages(value):
                for language, texts in value.items():
                    translations[language.partition("-")[0]] += listed(texts)
            else:
                values += listed(value)
        if translations:
            translated = [text for texts in translations.values() for text in texts]
            values = [value for value in values if value not in translated]
            values.append({language: _unwrapped(texts) for language, texts in translations.items()})
        if key in _PARTS:
            values = [value if _is_node(value) else {_PARTS[key]: value} for value in values]
        if key == "location":
            values.sort(key=lambda place: place.get("@type") == "VirtualLocation")
        return _unwrapped(values[:1] if key in _SINGLE else values)

    def _value(self, key: str, value: Any, depth: int) -> Any:
        if isinstance(value, str) and key in _COMMA_LISTS:
            return [part.strip() for part in value.split(",")]
        if isinstance(value, list):
            return self._values(key, value, depth - 1)
        if not _is_node(value):
            return value
        node = self._whole(value)
        if key == "containedInPlace" and "City" not in listed(node.get("@type") or "City"):
            return None  # It is read as the town, which a mall or a state is not.
        if "@value" in node:
            language = node.get("@language")
            return {language.lower(): node["@value"]} if isinstance(language, str) else node["@value"]
        if key not in _PARTS and is_term(key) and (main := _main_key(key, node)):
            return self._values(key, node[main], depth - 1) if main != "value" else _amount(key, node)
        return self._node(node, depth - 1)

    def _features(self, given: Any) -> Iterator[Node]:
        members: list[Any] = given.split(",") if isinstance(given, str) else listed(given)
        for member in members:
            node = self._whole(member) if _is_node(member) and "@value" not in member else {"name": member}
            names = listed(self._values("name", node.get("name") or node.get("propertyID"), _DEPTH))
            values = listed(self._values("", _amount("", node), _DEPTH)) if "value" in node else [True]
            for name in _names(names, self.language):
                key = "-".join(re.findall(r"[^\W_]+", (name.get("en") or name[min(name)]).casefold()))
                yield from ({"key": key, "name": name, "value": value} for value in values if key)


def _with_times(record: Node) -> Node:
    """Every record has these keys, so that a mapping also reads the closure or cancellation in a later export."""
    schedules = schedules_of(record)
    times = {
        "hours": specified_hours(record),
        "recurrence": [recurrence_of(it, record) for it in schedules],
        "status": record.get("eventStatus"),
    }
    start = {"startDate": first_day(schedules[0], record)} if schedules and not record.get("startDate") else {}
    kept = {key: value for key, value in record.items() if key not in (SPECIAL, SCHEDULE)}
    notes = [it["name"] for it in listed(record.get(SPECIAL)) if it.keys() == {"name"}]  # text in place of a node
    return kept | ({SPECIAL: _unwrapped(notes)} if notes else {}) | start | {TIMES: times}


def answer_of(value: Any) -> bool | None:
    return True if str(value).casefold() in _YES else read_boolean(str(value))


def _names(names: list[Any], default: str | None) -> Iterator[dict[str, str]]:
    """Each by language, which is "" where none is given. Several texts in a language are several features."""
    for name in names:
        texts = name if in_languages(name) else {default or "": name}
        if any(isinstance(text, list) for text in texts.values()):
            language = "en" if "en" in texts else min(texts)
            yield from ({language: text} for text in listed(texts[language]) if isinstance(text, str))
        elif found := {tag: " ".join(text.split()) for tag, text in texts.items() if isinstance(text, str)}:
            yield found


def _is_node(value: Any) -> bool:
    return isinstance(value, dict) and not in_languages(value)


def _main_key(key: str, node: Node) -> str | None:
    """The key whose value stands for a nested node, as a brand's name does."""
    if key in _PICTURES:
        return next((name for name in ("contentUrl", "url", "@id") if node.get(name)), None)
    return next((name for name in ("value", "name", "audienceType", "url") if listed(node.get(name))), None)


def _amount(key: str, node: Node) -> Any:
    value, code = node["value"], str(node.get("unitCode") or "")
    unit = node.get("unitText") or _UNITS.get(code, code)
    return f"{value} {unit}" if unit and type(value) in (str, int, float) and not _COUNTED.fullmatch(key) else value


def _unwrapped(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else values or None
