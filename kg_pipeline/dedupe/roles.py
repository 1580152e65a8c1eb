"""The roles that properties play in a comparison, by their names."""

import re
from enum import StrEnum, auto
from functools import cache, lru_cache

from kg_pipeline.dedupe.words import vocabulary
from shapes.namespaces import local_name


class Role(StrEnum):
    NAME = auto()
    GIVEN_NAME = auto()
    FAMILY_NAME = auto()
    LATITUDE = auto()
    LONGITUDE = auto()
    GEOMETRY = auto()
    STREET = auto()
    HOUSE_NUMBER = auto()
    POSTCODE = auto()
    LOCALITY = auto()
    PHONE = auto()
    EMAIL = auto()
    WEBSITE = auto()
    IDENTIFIER = auto()
    DATE = auto()
    IGNORED = auto()
    OTHER = auto()


@lru_cache(maxsize=10_000)
def property_key(predicate: str) -> str:
    name = re.sub(r"[\W_]", "", local_name(predicate.strip("<>")).casefold())
    return re.sub(r"(?<=\D{3})\d$", "", name)


@cache
def _roles() -> dict[str, Role]:
    return {property_key(name): Role(role) for role, names in vocabulary()["roles"].items() for name in names}


@lru_cache(maxsize=10_000)
def known_role(predicate: str) -> Role | None:
    return _roles().get(property_key(predicate))
