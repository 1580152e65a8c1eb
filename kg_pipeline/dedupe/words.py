"""What detection knows of vocabularies (`properties.yml`) and of languages (each one's `duplicates.yml`)."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from shapes.folding import fold_word
from shapes.language_files import files_of_all_languages

_FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Words:
    """All languages together, folded, since a name seldom says which language it is in."""

    fillers: frozenset[str]
    spellings: Mapping[str, str]
    markers: frozenset[str]
    parts: frozenset[str]
    sites: frozenset[str]
    kinds: Mapping[str, str]  # word to class
    generic: frozenset[str]
    street: frozenset[str]
    units: frozenset[str]
    street_endings: tuple[str, ...]


@cache
def vocabulary() -> Any:
    return yaml.load((_FOLDER / "properties.yml").read_bytes(), yaml.BaseLoader)


@cache
def words() -> Words:
    languages = [yaml.load(file.read_bytes(), yaml.BaseLoader) for file in files_of_all_languages("duplicates")]

    def listed(key: str) -> frozenset[str]:
        return frozenset(fold_word(word) for language in languages for word in language[key])

    def grouped(key: str) -> dict[str, str]:
        return {fold_word(word): head for of in languages for head, group in of[key].items() for word in group}

    kinds = grouped("kinds")
    return Words(
        listed("fillers"),
        {word: fold_word(usual) for word, usual in grouped("spellings").items()},
        listed("markers"),
        listed("parts"),
        listed("sites"),
        kinds,
        listed("common").union(kinds),
        listed("street"),
        listed("units"),
        tuple(sorted(listed("street_endings"))),
    )
