"""A sight that a provider files under "Parks & Gardens" is a park."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from kg_pipeline.claims.entities import INFERENCE_RANK, Claim
from kg_pipeline.inference.facts import Conclusion, Facts, Premises
from kg_pipeline.terms import TYPE, Steps, text_of
from shapes.folding import fold
from shapes.language_files import spoken_languages
from shapes.loading import load_schema
from shapes.namespaces import SCHEMA
from shapes.words import load_words

_CATEGORY: Steps = (f"<{SCHEMA}category>",)
_FAMILIES = ("TouristAttraction", "Trail")


@cache
def _classes_by_word() -> dict[str, list[str]]:
    """With their superclasses. A word that means several classes, as "pool" and "tour" might, means none."""
    schema, meant = load_schema(), dict[str, set[str]]()
    for language in spoken_languages():
        for key, entry in load_words(language, schema).classes.items():
            for text in (
                it for word in (*entry.words, *entry.sorts) for it in (word.text, word.plural or f"{word.text}s")
            ):
                meant.setdefault(fold(text), set()).add(key)
    single = {word: keys.pop() for word, keys in meant.items() if len(keys) == 1}
    return {
        word: [f"<{schema.classes[it].iri}>" for it in schema.classes[key].lineage]
        for word, key in single.items()
        if schema.family(key) in _FAMILIES
    }


@dataclass(frozen=True)
class ClassByCategory:
    premises = Premises(frozenset(_CATEGORY))

    def conclude(self, facts: Facts) -> Iterator[Conclusion]:
        for iri, entity in facts.of_class(f"<{SCHEMA}TouristAttraction>", having=_CATEGORY).items():
            words = (fold(part) for claim in entity[_CATEGORY] for part in re.split(r"[&/,]", text_of(claim.value)))
            for kind in sorted({it for word in words for it in _classes_by_word().get(word, ())}):
                yield Conclusion(iri, TYPE, Claim(INFERENCE_RANK, iri, kind))
