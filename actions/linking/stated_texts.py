"""Finds what only a text of the graph names: a hamlet, a street or a postcode in an address, or a brand."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from actions.request import Contains
from shapes.folding import fold
from shapes.model import Kind, Schema

LOCALITY = "locality"
ADDRESS_PARTS = (LOCALITY, "postcode", "address")
MAX_WORDS = 5
_SEPARATOR = re.compile(r" *(?:[/|,]| - ) *")
_HOUSE_NUMBER = re.compile(r"^\d+\w? | \d[\w -]{0,6}$")


def indexed_properties(schema: Schema) -> list[str]:
    labelled = (it.key for it in schema.properties.values() if it.kind is Kind.TEXT and it.labels)
    return [key for key in (*ADDRESS_PARTS, *labelled) if key in schema.properties]


class StatedTexts:
    def __init__(self, columns: Mapping[str, Iterable[str]]) -> None:
        self._spellings: dict[str, dict[str, set[str]]] = defaultdict(dict)
        for key, texts in columns.items():
            for text in set(texts):
                parts = [_HOUSE_NUMBER.sub("", it) if key == "address" else it for it in _SEPARATOR.split(text)]
                # "Sulden/Solda" is one place in two languages. "Selva - Val Gardena" is a place in a valley.
                is_translated = key == LOCALITY and len(parts) == 2 and "/" in text
                for part in (it for it in parts if key == "postcode" or any(map(str.isalpha, it))):
                    own = self._spellings[_key(part)].setdefault(key, set())
                    own.update(filter(None, parts) if is_translated else [part])

    def lookup(self, *names: str) -> Contains | None:
        found = [self._spellings[key] for key in map(_key, names) if key in self._spellings]
        if not found:
            return None
        prop = next(iter(found[0]))
        return Contains(prop=prop, texts=tuple(sorted({text for it in found for text in it.get(prop, ())})))


def _key(text: str) -> str:
    return fold(text).replace(" ", "")
