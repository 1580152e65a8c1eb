"""The first step: which properties say the same thing, and what role they play in a comparison."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from kg_pipeline.dedupe.descriptions import Description
from kg_pipeline.dedupe.roles import Role, known_role, property_key
from kg_pipeline.terms import is_literal, text_of


class Field(NamedTuple):
    """Properties with an equal field are compared with each other."""

    role: Role
    label: str = ""  # tells the fields of the role OTHER apart


Alignment = Mapping[str, Field]  # by predicate

_VALUE_PATTERNS = {
    Role.EMAIL: re.compile(r"[^@\s]+@[^@\s]+\.\w+"),
    Role.PHONE: re.compile(r"(?!\d{4}-\d\d-\d\d$|\d\d?[/-]\d\d?[/-]\d{4}$)(?=.*[ +/-])\+?(?:[ ()/-]{0,3}\d){8,15}"),
}
_SHORT_TEXT = re.compile(r"(?=.*[^\W\d_]{3})(?!\w+://).{3,120}")
_MIN_SHARED_VALUES = 3


def align(graphs: Sequence[Sequence[Description]]) -> Alignment:
    """By a property's name; failing that, by the look of its values, or by the values it shares with another."""
    columns = [_columns(graph) for graph in graphs]
    fields = {predicate: _field(predicate, values) for of in columns for predicate, values in of.items()}
    for own, others in zip(columns, columns[::-1], strict=True):
        used = {fields[predicate] for predicate in others}
        free = {of: values for of, values in others.items() if fields[of] not in {fields[mine] for mine in own}}
        for predicate in sorted(own):
            unknown = fields[predicate].role is Role.OTHER and fields[predicate] not in used
            if unknown and (similar := _most_alike(own[predicate], free)):
                fields[predicate] = fields[similar]
    for of in columns:
        if not any(fields[predicate].role in (Role.NAME, Role.FAMILY_NAME) for predicate in of):
            guess = _likeliest_name({name: values for name, values in of.items() if fields[name].role is Role.OTHER})
            chosen = fields.get(guess)
            fields = {name: Field(Role.NAME) if field == chosen else field for name, field in fields.items()}
    return fields


@lru_cache(maxsize=10_000)
def field_by_name(predicate: str) -> Field:
    """Its field in one graph that has names, unless most of its values look like contacts."""
    return _field(predicate, set())


def looks_like_a_contact(term: str) -> bool:
    return any(pattern.fullmatch(_compared(term)[:100]) for pattern in _VALUE_PATTERNS.values())


def _compared(term: str) -> str:
    return text_of(term).casefold() if is_literal(term) else term[1:-1]


def _columns(graph: Sequence[Description]) -> dict[str, set[str]]:
    columns: dict[str, set[str]] = defaultdict(set)
    for thing in graph:
        for predicate, value in thing.values:
            columns[predicate].add(_compared(value))
    return columns


def _field(predicate: str, values: set[str]) -> Field:
    if role := known_role(predicate):
        return Field(role)
    for role, pattern in _VALUE_PATTERNS.items():
        if sum(pattern.fullmatch(value[:100]) is not None for value in values) > 0.8 * len(values):
            return Field(role)
    return Field(Role.OTHER, property_key(predicate))


def _most_alike(values: set[str], columns: Mapping[str, set[str]]) -> str | None:
    shares = [
        (shared / min(len(values), len(others)), predicate)
        for predicate, others in columns.items()
        if (shared := len(values & others)) >= _MIN_SHARED_VALUES
    ]
    share, best = max(shares, default=(0.0, None))
    return best if share >= 0.15 else None


def _likeliest_name(columns: Mapping[str, set[str]]) -> str:
    """The property with the most different short texts. Texts with digits are more often codes or addresses."""

    def texts(predicate: str) -> float:
        return sum(0.3 if re.search(r"\d", of) else 1 for of in sorted(columns[predicate]) if _SHORT_TEXT.fullmatch(of))

    return max(filter(texts, sorted(columns)), key=texts, default="")
