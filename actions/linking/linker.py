"""A release's words and names, ready to be looked up."""

from actions.linking.frequency import FUNCTION_WORD, is_rare, zipf, zipf_as_typed
from actions.linking.glossary import Glossary
from actions.linking.inflection import inflected
from actions.linking.lexicon import Lexicon
from actions.linking.names import NameIndex
from kg_pipeline import inventory
from kg_pipeline.reader import Release
from shapes.entities import Entity
from shapes.folding import fold, folded_words, tokenize
from shapes.model import ROOT_CLASS
from shapes.vocabulary import Meaning, Vocabulary
from shapes.words import Spelling

_CLEAR_LEAD = 1.5  # in Zipf units, summed over the words
_OWN_WORD = 0.7  # "museums" is frequent in German too, but only English has it as a word of the graph


class Linker:
    def __init__(self, release: Release) -> None:
        self.inventory = inventory.read_inventory(release.part(inventory.PART))
        self.vocabulary = Vocabulary(release.schema, release.locale, release.shapes_folder, self.inventory.values)
        self.spellings = {language: words.spelling for language, words in self.vocabulary.words.items()}
        self.glossaries = {language: Glossary(words.glossary) for language, words in self.vocabulary.words.items()}
        self.lexicon = Lexicon(self.vocabulary)
        self.names = NameIndex(self.inventory, self.vocabulary, self.lexicon)
        self._empty = {code: _empty_words(it, code) for code, it in self.spellings.items()}
        self._telling = {code: {fold(word.text) for word in it.telling_words} for code, it in self.spellings.items()}
        entries = [it for words in self.vocabulary.words.values() for it in words.classes.items()]
        self._plurals = {
            (key, fold(word.plural))
            for key, it in entries
            for word in it.words
            if word.plural != word.text and word.plural
        }

    def telling_words(self, text: str, language: str) -> list[str]:
        """The folded words of `text` that carry its subject."""
        empty, telling = self._empty[language], self._telling[language]
        return [
            word
            for word in folded_words(text)
            if word in telling or (len(word) > 1 and word not in empty and zipf(word, language) < FUNCTION_WORD)
        ]

    def has(self, meaning: Meaning) -> bool:
        """Whether the destination has any such thing."""
        if meaning.entity == Entity.KIND:
            return meaning.key in self.inventory.counts
        key = meaning.entity if meaning.entity in self.vocabulary.schema.properties else meaning.key
        return meaning.entity == Entity.TERM or key in self.inventory.coverage.get(ROOT_CLASS, ())

    def is_plural(self, text: str, class_key: str) -> bool:
        return (class_key, fold(text)) in self._plurals

    def owners(self, key: str) -> list[str]:
        """The destination's families of things that can have the property. "Something Italian" can only be food."""
        schema = self.vocabulary.schema
        families = {schema.family(it) for it in self.inventory.counts} - {ROOT_CLASS, "Place"}
        return sorted(it for it in families if key in schema.classes[it].properties)

    def language_of(self, text: str, current: str | None = None, likely: str | None = None) -> str:
        """A conversation keeps its language unless several words clearly speak another. A new one leans to `likely`."""
        words = [word for word in folded_words(text) if word.isalpha()]
        if current in self.spellings and len(words) < 2:
            return str(current)
        typed = [text[it.start : it.end] for it in tokenize(text) if it.folded.isalpha()]
        scores = {language: sum(zipf_as_typed(word, language) for word in typed) for language in self.spellings}
        rare = [word for word in words if all(is_rare(word, language) for language in scores)]
        for language in (current, *map(self.lexicon.language_of, rare)):
            if language in scores:
                scores[str(language)] += _CLEAR_LEAD
        for language in filter(None, map(self.lexicon.only_language_with, words)):
            scores[language] += _OWN_WORD
        if current is None:
            # "hotels" is a word in both: the page's language wins, or else the destination's first.
            scores[likely or next(iter(scores))] += _CLEAR_LEAD if likely else _OWN_WORD
        return max(scores, key=scores.__getitem__)


_latest: dict[object, Linker] = {}


def linker_for(release: Release) -> Linker:
    """Most new releases have the words and names of the one before, and then share its linker."""
    index = release.part(inventory.PART)
    key = release.shapes_folder, release.locale, inventory.read_digests(index) or index
    if not (linker := _latest.get(key)):
        _latest.clear()
        linker = _latest[key] = Linker(release)
    return linker


def _empty_words(spelling: Spelling, language: str) -> set[str]:
    endings = [ending.text for ending in spelling.endings]
    texts = (it.text + ending for it in spelling.empty_words for ending in ["", *endings * it.adjective])
    return {fold(form) for text in texts for form in inflected(text, language)}
