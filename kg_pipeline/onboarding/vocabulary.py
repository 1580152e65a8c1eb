"""What columns, classes and values are called in any known language: `columns.yml` and the shapes' own words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from babel import Locale
from pydantic import BaseModel, ConfigDict

from shapes.folding import folded_words
from shapes.language_files import files_of_all_languages, read_model, spoken_languages
from shapes.model import Schema
from shapes.namespaces import local_name
from shapes.words import Entry, load_words

Tokens = tuple[str, ...]

_KEYS = Path(__file__).with_name("keys.yml")
CAMEL = re.compile(r"(?<=[a-zß-ÿ]{2})(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|['’]")
PLURALS = ("s", "es", "en", "n", "e")
_GUEST_WORD = 0.9  # what guests call a property is weaker evidence than a known column name
FALLBACK = 0.82  # a company's name serves only where no column holds the hotel's
_NAMING = ("de", "es", "fr", "it", "nl")  # the languages in which headings may name another
_LONGEST_PHRASE = 4
_MAIN = 0.7  # of the votes for the likeliest language
_LIST_MARK = re.compile(r"[,;/|>:()]|\s[-–&]\s")
# Other things are often named after these ("Business park", "Upper Belvedere"), so only a whole label gives them.
_FIGURATIVE = (
    "Park",
    "Viewpoint",
    "Beach",
    "LakeBodyOfWater",
    "Waterfall",
    "CollegeOrUniversity",
    "City",
    "Lift",
    "Stop",
    "Slope",
)


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")
    head_last: bool = False  # In a phrase, only the last noun says what the thing is.
    terms: dict[str, str] = {}
    columns: dict[str, str] = {}
    fallbacks: dict[str, str] = {}
    extras: dict[str, str] = {}
    details: dict[str, str] = {}
    denials: dict[str, str] = {}
    classes: dict[str, str] = {}
    values: dict[str, dict[str, str]] = {}
    systems: dict[str, int] = {}
    in_district: str = ""


def tokens(text: str) -> Tokens:
    return folded_words(CAMEL.sub(" ", text[:200]))


def compact(text: str) -> str:
    return "".join(tokens(text))


def runs(words: Sequence[str]) -> Iterator[str]:
    """Each run of neighbouring words, joined; the longest first."""
    for size in range(min(len(words), _LONGEST_PHRASE), 0, -1):
        yield from ("".join(words[start : start + size]) for start in range(len(words) - size + 1))


@dataclass
class Vocabulary:
    """Phrases are kept folded and without spaces."""

    roles: dict[str, dict[str, float]] = field(default_factory=lambda: defaultdict(dict))
    classes: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    values: dict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))
    written: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # terms, as the files spell them
    terms: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    languages: dict[str, str] = field(default_factory=dict)
    systems: dict[str, int] = field(default_factory=dict)
    in_district: dict[str, str] = field(default_factory=dict)  # by language
    extras: dict[str, str] = field(default_factory=dict)  # the keys of common properties that the shapes lack
    details: dict[str, str] = field(default_factory=dict)  # the same, where the value is a text
    denials: dict[str, str] = field(default_factory=dict)  # the flags that a name such as "pet-free" denies
    extra_words: dict[tuple[str, str], str] = field(default_factory=dict)  # by key and language

    literal_classes: set[str] = field(default_factory=set)
    spoken_in: dict[str, set[str]] = field(default_factory=dict)  # the languages of a class's or column's name
    head_last: set[str] = field(default_factory=set)  # languages

    def phrase(self, words: Tokens) -> str:
        return "".join([word for word in words if word not in self.terms["fillers"]] or words)

    def classes_called(self, phrase: str) -> list[str]:
        forms = [phrase, *(phrase.removesuffix(ending) for ending in PLURALS if len(phrase) > 4)]
        return next((self.classes[form] for form in forms if form in self.classes), [])

    def languages_of(self, phrase: str) -> set[str]:
        forms = (phrase, *(phrase.removesuffix(ending) for ending in PLURALS if len(phrase) > 4))
        return next((self.spoken_in[form] for form in forms if form in self.spoken_in), set())

    def main_languages(self, texts: Iterable[str]) -> set[str]:
        votes = Counter(it for text in texts for it in set().union(*map(self.languages_of, runs(tokens(text)))))
        return {language for language, count in votes.items() if count >= _MAIN * max(votes.values())}

    def _heads(self, text: str, languages: Set[str]) -> Iterator[str]:
        """The phrases that stand where the head does, in one of these languages: "farm tour" is no farm."""
        wide = self.terms["wide heads"] if languages & self.head_last else set()
        for words in map(tokens, _LIST_MARK.split(text[:200])):
            ends = (at for at, it in enumerate(words) if at and (it in self.terms["after head"] or it.isdecimal()))
            words = words[: next(ends, None)]
            for size in range(min(len(words), _LONGEST_PHRASE), 0, -1):
                for phrase, among in ((words[-size:], languages), (words[:size], languages - self.head_last)):
                    if (head := "".join(phrase)) not in wide and not among.isdisjoint(self.languages_of(head) or among):
                        yield head

    def classes_in(self, text: str, *, in_title: bool = False, languages: Set[str] = frozenset()) -> list[str]:
        """The classes that a short text names, the likeliest first. A compound is what its last part says.

        Given the file's `languages`, a part of the text counts only if it is its head.
        """
        words = tokens(text)
        bare = re.sub(r"\d+", " ", text) if in_title else text
        wholes = map(compact, [text, bare, *_LIST_MARK.split(text[:200])])
        alone = self.terms["kinds alone"]  # A refill station is no station.
        found = [key for phrase in wholes for key in self.classes_called(phrase)]
        parts = self._heads(text, languages) if languages else runs(words)
        phrases = (phrase for phrase in parts if len(phrase) > 2 or phrase not in words)  # "B&B", but not "bb"
        phrases = (phrase for phrase in phrases if phrase not in alone)
        found += [key for it in phrases for key in self.classes_called(it) if in_title or key in self.literal_classes]
        endings = (word[start:] for word in words for start in range(3, len(word) - 4))
        endings = (it for it in endings if it not in alone and it not in self.terms["kinds uncompounded"])
        return found or [key for it in endings for key in self.classes_called(it) if key in self.literal_classes]

    def values_in(self, key: str, text: str) -> list[str]:
        known = self.values[key]
        return list(dict.fromkeys(known[phrase] for phrase in runs(tokens(text)) if phrase in known))

    def _add_role(self, role: str, names: Iterable[str], weight: float) -> None:
        for name in names:
            weights = self.roles[self.phrase(tokens(name))]
            weights[role] = max(weight, weights.get(role, 0))

    def _add_language(self, language: str, names: Iterable[str]) -> None:
        for phrase in map(compact, names) if language != "keys" else ():
            self.spoken_in.setdefault(phrase, set()).add(language)

    def _add_class(self, key: str, names: Sequence[str], language: str) -> None:
        self._add_language(language, names)
        for phrase in map(compact, names):
            if key not in self.classes[phrase]:
                self.classes[phrase].append(key)

    def _add_value(self, key: str, value: str, names: Iterable[str]) -> None:
        self.values[key] |= dict.fromkeys(map(compact, [value, *names]), value)


def load_vocabulary(schema: Schema, own: Path | None) -> Vocabulary:
    vocabulary = Vocabulary()
    paths = {file.parent.name: file for file in files_of_all_languages("columns")} | {"keys": _KEYS}
    files = {name: read_model(paths[name], _File) for name in sorted(paths)}
    for language, file in files.items():
        vocabulary.in_district |= {language: file.in_district} if file.in_district else {}
        vocabulary.systems |= file.systems
        vocabulary.head_last |= {language} if file.head_last else set()
        vocabulary.languages |= dict.fromkeys(map(compact, _listed(file.terms.get("language", ""))), language)
        for kind, names in file.terms.items():
            vocabulary.written[kind] += _listed(names)
            vocabulary.terms[kind].update(map(compact, _listed(names)))
    for own_language, other in product(_NAMING, files.keys() - {"keys"}):  # "Descripcion Aleman"
        vocabulary.languages.setdefault(compact(Locale(own_language).languages[other]), other)
    kinds = {key for key, cls in schema.classes.items() if cls.listed and key not in ("Thing", "Place")}
    for key in sorted(kinds):
        if key not in _FIGURATIVE:
            vocabulary.literal_classes.add(key)
        vocabulary._add_class(key, [key], "en")
    for key, prop in schema.properties.items():
        vocabulary._add_role(key, [key, *map(local_name, prop.path[-1:])], _GUEST_WORD + 0.05)
        for choice in prop.choices:
            vocabulary._add_value(key, choice, [])
    for language in spoken_languages():
        _add_guest_words(vocabulary, schema, language, own, kinds)
    for language, file in files.items():
        _add_column_words(vocabulary, language, file)
    return vocabulary


def _add_column_words(vocabulary: Vocabulary, language: str, file: _File) -> None:
    for keys, entries in ((vocabulary.extras, file.extras), (vocabulary.details, file.details)):
        for key, names in entries.items():
            keys.update({vocabulary.phrase(tokens(name)): key for name in _listed(names)})
            vocabulary.extra_words[key, language] = names
    vocabulary.denials |= {compact(name): key for key, names in file.denials.items() for name in _listed(names)}
    for role, names in file.fallbacks.items():
        vocabulary._add_role(role, _listed(names), FALLBACK)
    for role, names in file.columns.items():
        vocabulary._add_role(role, _listed(names), 1)
        vocabulary._add_language(language, _listed(names))
    for key, names in file.classes.items():
        vocabulary._add_class(key, _listed(names), language)
    for key, value, names in ((key, *entry) for key, values in file.values.items() for entry in values.items()):
        vocabulary._add_value(key, value, _listed(names))


def _add_guest_words(vocabulary: Vocabulary, schema: Schema, language: str, own: Path | None, kinds: set[str]) -> None:
    words = load_words(language, schema, own)
    for key in sorted(kinds & words.classes.keys()):
        vocabulary._add_class(key, _forms(words.classes[key]), language)
    for key, entry in words.properties.items():
        vocabulary._add_role(key, _forms(entry), _GUEST_WORD)
        for value, names in entry.values.items():
            vocabulary._add_value(key, value, _forms(names))


def _forms(entry: Entry) -> list[str]:
    return [form for word in entry.words for form in (word.text, word.plural) if form]


def _listed(names: str) -> list[str]:
    return [name.strip() for name in names.split(",") if name.strip()]
