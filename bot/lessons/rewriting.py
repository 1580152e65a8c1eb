"""Whether a lesson fits a message, and what is asked in its place. In doubt, the message stays as it is."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from actions.dialogue.word_overlap import telling_words
from actions.encoder import Vectors, shared_encoder
from actions.knowledge import Knowledge
from actions.linking.frequency import is_rare
from actions.parsing.contacts import Stretch
from actions.parsing.pieces import Piece, Tag, property_of
from bot.lessons.files import Lesson
from bot.lessons.reading import Reading, is_among, is_same_word, read, sense_of, subject_of
from bot.lessons.subjects import Subject, has_own_subject
from shapes.folding import folded_words, tokenize

# How alike the encoder must find the two, by what their words say.
_WITH_SAME_WORDS = 0.45
_WITH_FURTHER_WORDS = 0.7
_WITH_OTHER_WORDS = 0.8
_ALWAYS_KEPT = (Tag.PLACE, Tag.TIME, Tag.AMOUNT)


@dataclass(frozen=True)
class Fit:
    text: str  # the message to ask, or the lesson's answer
    likeness: float
    is_literal: bool  # it has no word that the lesson and the parser lack


def vector_of(text: str) -> Vectors:
    vector: Vectors = shared_encoder().encode([text.casefold()])[0]
    return vector


def core_of(message: Reading) -> str:
    return message.without(map(message.stretch_of, message.conditions))


def _asks(message: Reading) -> bool:
    return "?" in message.text or message.question.has("asking") or message.question.has("wanting")


class Rule:
    """A lesson, as one release reads it."""

    def __init__(self, lesson: Lesson, knowledge: Knowledge) -> None:
        self.lesson, self._knowledge = lesson, knowledge
        self.said = self._read(lesson.said)
        self._words = folded_words(lesson.said)
        self.vector = vector_of(core_of(self.said))
        self.keys = folded_words(lesson.words) or [it.folded for it in self.said.telling]

    def own_text(self) -> str:
        """For the very message that was taught."""
        stretch = self._literal_stretch(self.said) if self.lesson.is_about_words else None
        return self._replaced(self.said, stretch) if stretch else self.lesson.meant

    def fit(self, message: Reading) -> Fit | None:
        if any(self._is_like_refused(message, it) for it in self._refused):
            return None
        if self.lesson.is_about_words:
            return self._fit_words(message)
        whole = None if self._names_other_kind(message) else self._fit_whole(message)
        return whole or (self._fit_subject(message) if self.lesson.way == "answer" else None)

    def offer(self, message: Reading, is_worrying: bool) -> Fit | None:
        """For a message that the bot has no answer to. A worrying one must have all of the question's words."""
        if self.lesson.way != "answer" or any(self._is_like_refused(message, it) for it in self._refused):
            return None
        likeness = float(vector_of(core_of(message)) @ self.vector)
        if not self._subject.is_near(message, likeness):
            return None
        is_whole = self._subject.is_all_in(message)
        return Fit(self._quoted_answer(), likeness, False) if is_whole or not is_worrying else None

    def _fit_subject(self, message: Reading) -> Fit | None:
        if bool(message.negations) != bool(self.said.negations) or not self._limits(self.said) <= self._limits(message):
            return None
        likeness = float(vector_of(core_of(message)) @ self.vector)
        if not self._subject.is_that_of(message, likeness):
            return None
        return Fit(self._quoted_answer(), likeness, self._subject.has_all_words_of(message))

    def _is_like_refused(self, message: Reading, refused: Reading) -> bool:
        """By the words that set the refused message apart from the lesson's own."""
        conditions = list(map(refused.stretch_of, refused.conditions))
        own = [it for it in refused.words_outside(conditions) if not is_among(it, self._words)]
        given = folded_words(message.text)
        return given == folded_words(refused.text) or (bool(own) and all(is_among(it, given) for it in own))

    def _fit_words(self, message: Reading) -> Fit | None:
        """A word with two senses is replaced only where the rest of the message is about the destination."""
        if not (stretch := self._literal_stretch(message) or self._alike_stretch(message)):
            return None
        others = [it for it in message.question.pieces if it.is_content and not it.overlaps(*stretch)]
        further = message.words_outside([stretch, *((it.start, it.end) for it in others if not it.is_strange)])
        likeness = float(vector_of(core_of(message)) @ self.vector)
        is_literal = all(is_among(it, self._words) for it in further)
        if is_literal or any(it.is_class or it.things for it in others) or likeness >= _WITH_OTHER_WORDS:
            return Fit(self._replaced(message, stretch), likeness, is_literal)
        return None

    def _literal_stretch(self, message: Reading) -> Stretch | None:
        tokens, size = [it for it in tokenize(message.text) if it.is_word], len(self.keys)
        names = [it for it in message.question.pieces if it.things and folded_words(it.text) != self.keys]
        for run in (tokens[at : at + size] for at in range(len(tokens) - size + 1)):
            stretch = run[0].start, run[-1].end
            is_named = message is not self.said and any(it.overlaps(*stretch) for it in names)
            if not is_named and all(map(is_same_word, (it.folded for it in run), self.keys)):
                return stretch
        return None

    def _alike_stretch(self, message: Reading) -> Stretch | None:
        """The encoder finds any two rare words alike, so the word must be common and like what the lesson means."""
        wanted = [vector_of(self.lesson.words), vector_of(self.lesson.meant)]
        for piece in message.question.of(Tag.WISH):
            is_known = not any(is_rare(it, message.language) for it in folded_words(piece.text))
            if is_known and min(vector_of(piece.text) @ it for it in wanted) >= _WITH_OTHER_WORDS:
                return piece.start, piece.end
        return None

    def _replaced(self, message: Reading, stretch: Stretch) -> str:
        return message.text[: stretch[0]] + self.lesson.meant + message.text[stretch[1] :]

    def _fit_whole(self, message: Reading) -> Fit | None:
        kept = self._kept(message)
        stretches, own = list(map(message.stretch_of, kept)), list(map(self.said.stretch_of, self._kept(self.said)))
        if message.denies_outside(stretches) != self.said.denies_outside(own):
            return None
        core, own_vector = message.without(stretches), vector_of(self.said.without(own))
        likeness = float(vector_of(core) @ own_vector)
        words, keys = message.words_outside(stretches), self._key_words(own)
        found, strange = sum(is_among(it, words) for it in keys), list(self._strange_stretches(message, kept))
        # "I crashed" has the word of "where can I crash?", but neither its form nor its wish.
        is_literal = 2 * found > len(keys) and all(it in self._words for it in words)
        is_literal &= self._has_phrase(message) or message.question.has("wanting") or not _asks(message)
        if likeness < (_WITH_SAME_WORDS if is_literal else self._needed(message, words, keys, bool(strange))):
            return None
        if self.lesson.way == "answer":
            return Fit(answer, likeness, is_literal) if (answer := self._answer(message)) else None
        # A strange word either words the lesson anew, or is one more wish, which the reply must not pass over.
        has_all = found == len(keys) and all(is_among(it, words) for it in self.said.words_outside(own))
        wishes = [
            it for it in strange if has_all or vector_of(message.without([*stretches, it])) @ own_vector > likeness
        ]
        text = self._with_conditions(message, kept, wishes) if all(map(self._can_apply, kept)) else None
        return Fit(text, likeness, is_literal) if text else None

    def _answer(self, message: Reading) -> str | None:
        """A written answer cannot apply a condition, and picking berries is not picking mushrooms."""
        given, asked = (telling_words(it.text, it.language, self._knowledge.linker) for it in (message, self.said))
        is_swapped = has_own_subject(given, asked) and has_own_subject(asked, given)
        if is_swapped or self._limits(message) != self._limits(self.said):
            return None
        return self._quoted_answer()

    def _quoted_answer(self) -> str:
        """With its question, as any FAQ is quoted, so that the guest can judge the fit."""
        question = self._knowledge.replies[self.lesson.language].say("quoted", value=self.lesson.said)
        return f"{question} – {self.lesson.meant}"

    def _key_words(self, conditions: list[Stretch]) -> list[str]:
        """Those that the parser stumbled over. A written answer must suit all words."""
        known = [(it.start, it.end) for it in self.said.question.pieces if not it.is_strange]
        stumbled = [] if self.lesson.way == "answer" else self.said.words_outside([*conditions, *known])
        return stumbled or self.said.words_outside(conditions)

    def _needed(self, message: Reading, words: list[str], keys: list[str], has_wish: bool) -> float:
        """For a message with words of its own. Beside a strange word, another ending may make another word."""
        found = sum(it in words if has_wish else is_among(it, words) for it in keys)
        is_answer = self.lesson.way == "answer"
        is_request = self._has_phrase(message) and (_asks(message) or not _asks(self.said))
        is_request |= message.question.has("wanting")
        if keys and found == len(keys) and is_request and not has_wish and not is_answer:
            return _WITH_SAME_WORDS
        if found and 2 * found >= len(keys) + is_answer:
            return _WITH_FURTHER_WORDS
        is_understood = message.question.content and not any(it.is_strange for it in message.question.pieces)
        # With one strange word and nothing else, only the form of the question is alike.
        is_chance = has_wish and not found and (len(words) == 1 or any(is_among(it, words) for it in keys))
        return math.inf if is_understood or is_chance else _WITH_OTHER_WORDS

    def _has_phrase(self, message: Reading) -> bool:
        """With its everyday words too: a question about hay is none about hitting the hay."""
        loose = (it.text for it in self.said.question.pieces if it.is_strange or it.tag is Tag.CHATTER)
        given = folded_words(message.text)
        return all(is_among(word, given) for text in loose for word in folded_words(text) if len(word) > 2)

    def _can_apply(self, condition: Piece) -> bool:
        """ "Pizza dough" is not the dough that a bank gives out."""
        kinds, classes = self._meant.question.classes, self._knowledge.schema.classes
        if condition.tag is not Tag.VALUE or not kinds:
            return True
        own = (it for it in classes.values() if any(it.is_a(kind.key) for kind in kinds))
        return any(property_of(meaning) in it.properties for it in own for meaning in condition.meanings)

    def _with_conditions(self, message: Reading, kept: list[Piece], wishes: list[Stretch]) -> str | None:
        """The lesson's wording with this guest's conditions for the first guest's. None if one would change."""
        senses, given = set(map(sense_of, kept)), set(map(subject_of, self.said.conditions))
        stale = [it for it in self._meant.conditions if subject_of(it) in given and sense_of(it) not in senses]
        stated = {sense_of(it) for it in self._meant.conditions}
        added = sorted([*(message.stretch_of(it) for it in kept if sense_of(it) not in stated), *wishes])
        parts = [self._meant.without(map(self._meant.stretch_of, stale)), *(message.text[slice(*it)] for it in added)]
        text = " ".join(parts) + "?" * self.lesson.meant.endswith("?")
        return text if senses <= set(map(sense_of, self._read(text).question.content)) else None

    def _kept(self, message: Reading) -> list[Piece]:
        """Its conditions, but for those that the lesson shows to be a turn of phrase: "hair of the dog" is no pet."""
        meant = self.said if self.lesson.way == "answer" else self._meant
        misread = {subject_of(it) for it in self.said.conditions if it.tag not in _ALWAYS_KEPT}
        misread -= set(map(subject_of, meant.conditions))
        return [it for it in message.conditions if subject_of(it) not in misread]

    def _strange_stretches(self, message: Reading, kept: list[Piece]) -> Iterator[Stretch]:
        for piece in (it for it in message.question.pieces if it.is_strange and it not in kept):
            telling = [it for it in message.telling if piece.overlaps(it.start, it.end)]
            known = [it for it in telling if is_among(it.folded, self._words)]
            if not known:
                yield message.stretch_of(piece)
                continue
            if before := [it for it in telling if it.end <= known[0].start]:
                yield piece.start, before[-1].end
            if telling[-1] != known[-1]:
                yield known[-1].end + 1, piece.end

    def _names_other_kind(self, message: Reading) -> bool:
        own = [self.said] if self.lesson.way == "answer" else [self.said, self._meant]
        kinds = [it for reading in own for it in reading.question.of(Tag.KIND)]
        keys, families = {it.key for it in kinds}, {it.family for it in kinds}
        return any(
            it.key not in keys and (it.is_class or it.family not in families)
            for it in message.question.of(Tag.KIND)
            if it.meanings[0].detail != "faint"
        )

    @staticmethod
    def _limits(message: Reading) -> set[object]:
        return {sense_of(it) for it in message.conditions if it.tag not in (Tag.TERM, Tag.PROPERTY)}

    @cached_property
    def _refused(self) -> list[Reading]:
        return list(map(self._read, self.lesson.not_for))

    @cached_property
    def _subject(self) -> Subject:
        return Subject.of(self.said, self.lesson.meant, self._knowledge.linker)

    @cached_property
    def _meant(self) -> Reading:
        return self._read(self.lesson.meant)

    def _read(self, text: str) -> Reading:
        return read(text, self.lesson.language, self._knowledge)
