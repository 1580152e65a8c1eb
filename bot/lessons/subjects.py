"""Whether a message in other words is on the subject of a written answer. It needs no model but the encoder."""

from dataclasses import dataclass

import numpy as np

from actions.dialogue.word_overlap import Word, counterparts, share, telling_words
from actions.linking.frequency import is_rare
from actions.linking.linker import Linker
from actions.parsing.pieces import Piece, Tag
from bot.lessons.reading import Reading, is_among
from shapes.folding import folded_words

_COUNTERPART = 0.7
_MOST = 0.6  # of the question's words, by weight
_HALF = 0.5
_ALIKE = 0.7  # by the encoder
_RELATED = 0.5
_SUBJECT = 1.0  # the least weight of a word that a question may be about


@dataclass(frozen=True)
class Subject:
    question: Reading
    asked: list[Word]
    written: list[Word]  # of the question and its answer
    linker: Linker

    @classmethod
    def of(cls, question: Reading, answer: str, linker: Linker) -> "Subject":
        asked, told = (telling_words(it, question.language, linker) for it in (question.text, answer))
        return cls(question, asked, [*asked, *told], linker)

    def is_that_of(self, message: Reading, likeness: float) -> bool:
        words = folded_words(message.text)
        keys = _strange_words(self.question)
        if not any(is_among(it, words) for it in keys):
            return False
        # "Where can I eat mushrooms?" asks for something that the bot knows and the answer does not tell.
        if not all(self._tells_of(it, message) for it in message.question.content if not it.is_strange):
            return False
        on_rules, asks_rules = (bool(it.question.about("permission")) for it in (self.question, message))
        if asks_rules and not on_rules:
            return False
        own = [it for it in _strange_words(message) if not is_among(it, (word.folded for word in self.written))]
        # The encoder knows no rare word, but such a word seldom has a second sense.
        rare = [it for it in keys if is_rare(it, message.language)]
        if rare and all(is_among(it, words) for it in rare) and (not own or asks_rules):
            return True
        shared = share(self.asked, np.array([is_among(it.folded, words) for it in self.asked]))
        return likeness >= _ALIKE and round(shared, 1) >= (_MOST if own else _HALF)

    def is_near(self, message: Reading, likeness: float) -> bool:
        """Enough to offer the answer with a doubt. A word must be shared: the encoder finds all rare words alike."""
        known = (it for it in message.question.content if not it.is_strange and it.tag not in (Tag.PLACE, Tag.TIME))
        if not all(self._tells_of(it, message) for it in known):
            return False
        words, strange = folded_words(message.text), _strange_words(self.question)
        keys = [it for it in self.asked if it.folded in strange] or self.asked
        found = np.array([is_among(it.folded, words) for it in keys])
        given = telling_words(message.text, message.language, self.linker)
        lacking = [it for it, is_found in zip(keys, found, strict=True) if not is_found]
        if has_own_subject(lacking, given) and has_own_subject(given, self.written):
            return False
        if any(is_found and is_rare(it.folded, message.language) for it, is_found in zip(keys, found, strict=True)):
            return True
        return bool(found.any()) and likeness >= (_RELATED if share(keys, found) >= _HALF else _ALIKE)

    def is_all_in(self, message: Reading) -> bool:
        words = folded_words(message.text)
        return all(is_among(it.folded, words) for it in self.question.telling)

    def has_all_words_of(self, message: Reading) -> bool:
        given = telling_words(message.text, message.language, self.linker)
        return bool(counterparts(given, self.written, by_meaning=False).all())

    def _tells_of(self, piece: Piece, message: Reading) -> bool:
        """To the encoder, any two towns or days are alike, and so are a hotel and a hostel."""
        words = telling_words(piece.text, message.language, self.linker)
        by_meaning = bool(piece.meanings) and not (piece.is_class or piece.things)
        return bool(words) and counterparts(words, self.written, by_meaning).min() >= _COUNTERPART


def has_own_subject(words: list[Word], others: list[Word]) -> bool:
    """Not by meaning, since the encoder finds any two plants alike."""
    found = counterparts(words, others, by_meaning=False)
    return any(word.weight >= _SUBJECT and not it for word, it in zip(words, found, strict=True))


def _strange_words(message: Reading) -> list[str]:
    strange = [it for it in message.question.pieces if it.is_strange]
    return [it.folded for it in message.telling if any(piece.overlaps(it.start, it.end) for piece in strange)]
