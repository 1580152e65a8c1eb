"""The names of schema.org's classes and properties."""

from functools import cache
from typing import Any

from shapes.namespaces import without_schema_prefix


@cache
def _terms() -> frozenset[str]:
    from rdflib.namespace import SDO

    return frozenset(SDO.__annotations__)


def is_term(name: str) -> bool:
    return name in _terms()


def bare(text: str) -> str:
    """A term without its prefix; any other text as it is."""
    return term if (term := without_schema_prefix(text)).isalnum() else text


def listed(value: Any) -> list[Any]:
    """Any property may hold no value, one or several."""
    return [member for member in (value if isinstance(value, list) else [value]) if member not in (None, "", [], {})]
