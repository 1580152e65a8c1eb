"""A language's sentence patterns."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, RootModel

from shapes.entities import Intent
from shapes.language_files import entries_of, language_files, read_model
from shapes.words import Template, WordList


class _GrammarFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    extends: Literal["common"] | None = None
    intents: dict[Intent, list[Template]] = {}
    rules: dict[str, list[Template]] = {}
    unlisted: dict[str, WordList] = {}
    before_vowel: dict[str, str] = {}


class _SentencesFile(RootModel[dict[str, str | list[str]]]):
    pass


_COMMON = Path(__file__).with_name("common.yml")
_LENDER = "en"  # a language with few sentences of its own leans on these, which the encoder carries over
_WHOLE = {"off_topic": Intent.OFF_TOPIC, "local": Intent.ASK}


@dataclass(frozen=True)
class Grammar:
    intents: dict[Intent, list[str]]
    rules: dict[str, list[str]]
    unlisted: dict[str, WordList]  # by entity: words that no lookup holds, which teach a span's context
    before_vowel: dict[str, str]  # "a" becomes "an"
    phrases: dict[str, list[str]]  # whole sentences by intent, and "chatter"
    wishes: dict[str, list[str]] = field(default_factory=dict)  # what tells a wish from chatter, by its form
    is_short: bool = False  # it extends the common patterns


def load_grammar(language: str, own: Path | None, spoken: Collection[str] = (_LENDER,)) -> Grammar:
    """The built-in patterns, with the destination's own added. `spoken` are the destination's languages."""
    files = [*language_files("grammar", language, own), *language_files("wording", language, own, required=False)]
    layers = [read_model(file, _GrammarFile) for file in files]
    grammar = Grammar({}, {}, {}, {}, {}, is_short=any(it.extends for it in layers))
    if grammar.is_short:
        layers.insert(0, read_model(_COMMON, _GrammarFile))
    for layer in layers:
        for intent, templates in layer.intents.items():
            grammar.intents.setdefault(intent, []).extend(templates)
        for name, templates in layer.rules.items():
            grammar.rules.setdefault(name, []).extend(templates)
        for entity, words in layer.unlisted.items():
            grammar.unlisted.setdefault(entity, []).extend(words)
        grammar.before_vowel.update(layer.before_vowel)
    for file in language_files("phrases", language, own):
        for key, sentences in read_model(file, _SentencesFile).root.items():
            grammar.phrases.setdefault(key, []).extend(entries_of(sentences))
    for file in language_files("wishes", language, own):
        for key, entries in read_model(file, _SentencesFile).root.items():
            listed = (
                grammar.phrases.setdefault(_WHOLE[key], []) if key in _WHOLE else grammar.wishes.setdefault(key, [])
            )
            listed.extend(entries_of(entries))
    if grammar.is_short and _LENDER not in spoken:
        for key, borrowed in load_grammar(_LENDER, None).phrases.items():
            grammar.phrases.setdefault(key, []).extend(borrowed if key in list(Intent) else ())
    return grammar


def load_held_out(language: str, own: Path | None) -> Grammar:
    """The patterns that no model is trained on. They fill their slots as the others do."""
    grammar = load_grammar(language, own)
    intents: dict[Intent, list[str]] = {}
    for file in language_files("held-out", language, own):
        for intent, templates in read_model(file, _GrammarFile).intents.items():
            intents.setdefault(intent, []).extend(templates)
    return replace(grammar, intents=intents, phrases={})
