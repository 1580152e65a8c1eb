"""What classes, properties and values are called in one language."""

import difflib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from shapes.errors import InputError
from shapes.folding import fold
from shapes.language_files import language_files, read_model
from shapes.model import Property, Schema
from shapes.templates import expand, parse

_COMMON = Path(__file__).with_suffix(".yml")
_WORD = re.compile(r"(?:(?P<gender>[a-z]):)?(?P<text>[^/]+)(?:/(?P<plural>.+))?")


@dataclass(frozen=True)
class Word:
    text: str
    plural: str | None = None
    gender: str | None = None
    adjective: bool = False  # it can stand before a noun, with the language's endings
    stem_inside: bool = False  # a phrase with an uninflected stem in it: recognised, but never written out


def _words(value: Any) -> list[Word]:
    entries = value.split(",") if isinstance(value, str) else value
    if not isinstance(entries, list) or not all(isinstance(entry, str) for entry in entries):
        raise ValueError("expected words separated by commas")
    found = (_WORD.fullmatch(text) for entry in entries for text in expand(parse(entry)))
    return [
        Word(m["text"].replace("~", ""), m["plural"], m["gender"], m["text"].endswith("~"), "~" in m["text"][:-1])
        for m in found
        if m
    ]


def holds_any(text: str, words: Iterable[Word]) -> bool:
    folded = f" {fold(text)} "
    return any(_spaced(word.text) in folded for word in words)


@cache
def _spaced(listed: str) -> str:
    return f" {fold(listed)} "


def _parsable(template: str) -> str:
    parse(template)
    return template


def _using(*allowed: str) -> AfterValidator:
    def check(text: str) -> str:
        if any(field not in (None, *allowed) for _, field, _, _ in Formatter().parse(text)):
            raise ValueError(f"only these may stand in braces: {', '.join(allowed)}")
        return text

    return AfterValidator(check)


WordList = Annotated[list[Word], BeforeValidator(_words)]
Template = Annotated[str, AfterValidator(_parsable)]
Phrase = Annotated[str, _using("things", "value", "number")]
Sentence = Annotated[str, _using("name", "value")]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Entry(_Section):
    words: WordList = []
    label: str | None = None  # how replies name it; by default, its first word

    @model_validator(mode="before")
    @classmethod
    def _bare_words(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {"words": value}


class ClassWords(Entry):
    sorts: WordList = []  # narrower than the class, so a thing has to say that it is one: "chapel"
    hints: WordList = []  # words that suggest the class only when nothing else does, such as "hungry"
    faint_hints: WordList = []  # as hints, but too weak to change the topic, such as "stay"
    cues: WordList = []  # tell apart stops: "train" means a station
    verbs: WordList = []  # after "where", they ask for the class: "where can I park?"
    loose: bool = False  # guests also use it for its whole family: "the hotel" may be a guesthouse


class ValueWords(Entry):
    phrase: Phrase | None = None


class PropertyWords(Entry):
    values: dict[str, ValueWords] = {}
    most: WordList = []
    least: WordList = []
    cues: WordList = []  # tell apart properties that share a unit
    at_least: bool = False  # a plain amount is a minimum: a room for six also holds four
    height: bool = False  # its metres are never written as kilometres
    patterns: list[Template] = []
    questions: list[Template] = []
    requests: list[Template] = []
    phrase: Phrase | None = None
    exact: Phrase | None = None
    adjective_phrase: Phrase | None = None
    excluded_phrase: Phrase | None = None
    with_: str | None = Field(default=None, alias="with")
    says: Sentence | None = None
    denies: Sentence | None = None
    card: Sentence | None = None
    narrow: str | None = None
    why: str | None = None  # of a flag: as the reason for an idea
    idea_phrase: Phrase | None = None
    categories: WordList = []  # of a flag: a provider's categories that state it


class Spelling(_Section):
    endings: WordList = []
    compounds: bool = False
    conjunction: str = "&"
    head_first: bool = False  # in "bar museo", the first noun is the thing
    place_prepositions: WordList = []
    negations: WordList = []
    empty_words: WordList = []
    telling_words: WordList = []  # they carry a subject, however frequent they are
    name_fillers: WordList = []
    elisions: WordList = []  # words that end in an apostrophe, which guests may leave out
    same: dict[str, str] = {}
    plurals: dict[str, str] = {}  # by a singular's ending, for nouns that list no plural


class Words(_Section):
    spelling: Spelling = Spelling()
    terms: dict[str, WordList] = {}
    occasions: dict[str, WordList] = {}
    landmarks: dict[str, WordList] = {}
    glossary: dict[str, WordList] = {}  # by the English word
    classes: dict[str, ClassWords] = {}
    properties: dict[str, PropertyWords] = {}

    def of(self, property_key: str) -> PropertyWords:
        return self.properties.get(property_key) or PropertyWords()


def load_words(language: str, schema: Schema, own: Path | None = None) -> Words:
    """The built-in words with the destination's laid over them: its words come first, its wording replaces."""
    words = Words()
    for file in language_files("words", language, own):
        layer = read_model(file, Words)
        if own and file.parent == own:
            _check_keys(layer.classes, schema.classes, file, "classes")
            _check_keys(layer.properties, schema.properties, file, "properties")
            _check_keys(layer.occasions, schema.occasions, file, "occasions")
            _check_keys(layer.landmarks, schema.landmarks, file, "landmarks")
        else:
            layer = _overlay(layer, read_model(_COMMON, Words))
        words = _overlay(words, layer)
    words = _with_plurals(words) if words.spelling.plurals else words
    labelled = (it for it in schema.properties.values() if it.labels and not words.of(it.key).words)
    return _overlay(words, Words(properties={it.key: _from_labels(it, language, words.spelling) for it in labelled}))


def _with_plurals(words: Words) -> Words:
    def completed(nouns: list[Word]) -> list[Word]:
        return [replace(it, plural=it.plural or _plural(it.text, words.spelling)) if it.gender else it for it in nouns]

    classes = {
        key: it.model_copy(update={"words": completed(it.words), "sorts": completed(it.sorts)})
        for key, it in words.classes.items()
    }
    return words.model_copy(update={"classes": classes})


def _plural(noun: str, spelling: Spelling) -> str:
    """Its adjectives agree, and what follows a preposition stays."""
    parts, joints = noun.split(), {fold(it.text) for it in spelling.name_fillers}
    for at, part in enumerate(parts):
        if fold(part).partition(" ")[0] in joints:
            break
        ending = max(filter(part.endswith, spelling.plurals), key=len, default="")
        parts[at] = part.removesuffix(ending) + spelling.plurals.get(ending, "")
    return " ".join(parts)


def _from_labels(prop: Property, language: str, spelling: Spelling) -> PropertyWords:
    """A property that no list names goes by its shape's `sh:name`, in this language if there is one."""
    texts = [text for _, text in sorted(prop.labels, key=lambda it: (it[0] != language, it[0] != ""))]
    # Within a sentence, "Hot tub" loses its capital and "City Card" keeps both.
    texts = [it.lower() if it[1:].islower() and not spelling.compounds else it for it in texts]
    return PropertyWords().model_copy(update={"words": [Word(it) for it in dict.fromkeys(texts)]})


def _check_keys(keys: Iterable[str], known: Mapping[str, object], file: Path, section: str) -> None:
    for key in keys:
        if key not in known:
            nearest = difflib.get_close_matches(key, known, n=1)
            remedy = f"Did you mean {nearest[0]}?" if nearest else "Declare it in a shapes file first."
            raise InputError("no shape has this name", file=file, place=f"{section}.{key}", remedy=remedy)


Layer = TypeVar("Layer")


def _overlay(base: Layer, top: Layer) -> Layer:
    merged: Any = top
    if isinstance(base, BaseModel):
        changed = {field: _overlay(getattr(base, field), getattr(top, field)) for field in merged.model_fields_set}
        merged = base.model_copy(update=changed)
    elif isinstance(base, dict):
        merged = base | {key: _overlay(base[key], value) if key in base else value for key, value in merged.items()}
    elif isinstance(base, list):
        merged = [*merged, *base]
    return merged  # type: ignore[no-any-return]
