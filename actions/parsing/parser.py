"""The one parser, for guests and operators and for both engines."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from functools import cached_property, lru_cache, partial
from itertools import chain
from typing import Protocol

from actions.graph.reading import Graph
from actions.linking.labels import Towns
from actions.linking.linker import Linker
from actions.linking.names import Fit
from actions.linking.stated_texts import StatedTexts, indexed_properties
from actions.parsing.cues import Cue, CueList
from actions.parsing.landmarks import Landmarks
from actions.parsing.message import Message, Span
from actions.parsing.numbers import attach_numbers
from actions.parsing.party import read_party
from actions.parsing.pieces import Piece, Tag
from actions.parsing.question import OCCASION, Question
from actions.parsing.scope import apply_scope
from actions.parsing.splitting import split
from actions.parsing.tagging import Tagger
from actions.parsing.units import Segmented, Segmenter
from actions.quantities import Amount, QuantityReader
from shapes.entities import Entity, Intent
from shapes.model import Kind
from shapes.vocabulary import Meaning

MAX_QUESTIONS = 4
_REMEMBERED = 64  # the engine and the parser read the same messages


class Model(Protocol):
    """The learned decisions: which words are names or wishes, and what kind of message it is."""

    def spans(self, sentence: Segmented) -> Sequence[Span]: ...

    def intents(self, sentence: Segmented) -> Mapping[str, float]: ...


class Parser:
    def __init__(
        self, linker: Linker, graph: Graph, quantities: QuantityReader, model: Model, clock: Callable[[], datetime]
    ) -> None:
        self._linker, self._graph, self._model, self._clock = linker, graph, model, clock
        self._towns = Towns(linker)
        self._landmarks = Landmarks(linker, graph)
        self._occasions = {
            code: CueList(code, {OCCASION + key: own for key, own in words.occasions.items()})
            for code, words in linker.vocabulary.words.items()
        }
        self._segmenter = Segmenter(linker, quantities)
        self._segmented = lru_cache(_REMEMBERED)(self._segmenter.segment)
        self._pieces = lru_cache(_REMEMBERED)(self._read)
        self._matters = lru_cache(_REMEMBERED)(self._matters_of)

    @cached_property
    def texts(self) -> StatedTexts:
        keys = indexed_properties(self._linker.vocabulary.schema)
        return StatedTexts({key: chain.from_iterable(self._graph.column(key).values()) for key in keys})

    def segment(self, text: str, language: str) -> Segmented:
        return self._segmented(text, language, self._clock().replace(second=0, microsecond=0))

    def parse(self, message: Message, language: str) -> Question:
        """The whole message as one question."""
        if message.is_payload or not message.text:
            return Question(message, list(filter(None, map(self._chosen, message.choices.items()))))
        sentence = self.segment(message.text, language)
        own = self._model.spans(sentence)
        # Rasa's spans count where the release's own model saw nothing.
        others = [it for it in message.spans if not any(it.start < o.end and o.start < it.end for o in own)]
        # Splitting changes pieces, so each question gets copies.
        read = self._pieces(sentence, (*own, *others))
        copies = {piece: replace(piece) for piece in read}
        for copy in copies.values():
            copy.either = copies.get(copy.either) if copy.either else None
        return Question(message, list(copies.values()), list(self._matters(sentence)))

    def _matters_of(self, sentence: Segmented) -> list[Cue]:
        occasions = self._occasions[sentence.language].scan(sentence.tokens, sentence.text)
        return [*self._segmenter.matters(sentence), *occasions]

    def questions(self, whole: Question, language: str) -> list[Question]:
        groups = [] if whole.message.is_payload else split(whole, self._linker)
        if len(groups) < 2:
            return [whole]
        questions = [self.part(whole, pieces, language) for pieces in groups[:MAX_QUESTIONS]]
        if rest := [it for pieces in groups[MAX_QUESTIONS:] for it in pieces if it.is_content]:
            questions[-1].pieces += [replace(it, tag=Tag.TERM, meanings=(), things={}) for it in rest]
        return questions

    def _read(self, sentence: Segmented, spans: tuple[Span, ...]) -> list[Piece]:
        pieces = Tagger(sentence, self._linker, self.texts, self._towns).pieces(spans)
        self._landmarks.read(pieces, sentence)
        read_party(pieces, sentence, partial(self._number, sentence.language))
        attach_numbers(pieces, sentence.text, sentence.language, self._linker)
        apply_scope(pieces)
        return pieces

    def _number(self, language: str, word: str) -> int | None:
        amounts = (it.value for it in self._segmenter.quantities.read(word, language, self._clock()))
        return next((int(it.low) for it in amounts if isinstance(it, Amount) and it.low and not it.unit), None)

    def part(self, whole: Question, pieces: list[Piece], language: str) -> Question:
        """Its message is the guest's, with the other questions blanked out."""
        text = "".join(
            char if any(it.start <= at < it.end for it in pieces) else " " for at, char in enumerate(whole.message.text)
        )
        ranking = self._model.intents(self.segment(" ".join(text.split()), language))
        intent = next(Intent(it) for it in ranking if it in list(Intent))
        message = Message(intent=intent, text=text, off_topic=ranking.get(Intent.OFF_TOPIC, 0.0))
        return Question(message, pieces, [cue for cue in whole.matters if not text[cue.start].isspace()])

    def _chosen(self, choice: tuple[str, str]) -> Piece | None:
        """A button's payload names graph keys. Anything else in it is ignored."""
        (entity, value), inventory = choice, self._linker.inventory
        key = value if entity in (Entity.FEATURE, Entity.PROPERTY) else entity
        prop, meanings = self._linker.vocabulary.schema.properties.get(key), (Meaning(entity, value),)
        if entity == "thing" and value in inventory.things:
            return Piece(Tag.NAME, things={value: Fit.WHOLE})
        if entity == Entity.PLACE and value in self._linker.names.places:
            return Piece(Tag.PLACE, things={value: Fit.WHOLE})
        if entity == Entity.KIND and value in inventory.counts:
            return Piece(Tag.KIND, meanings=meanings)
        if prop and entity == Entity.PROPERTY:
            return Piece(Tag.PROPERTY, meanings=meanings)
        if prop and prop.kind is (Kind.FLAG if entity == Entity.FEATURE else Kind.CHOICE):
            return Piece(Tag.VALUE, meanings=meanings)
        if prop and prop.kind is Kind.NUMBER and value.isdecimal() and len(value) < 10:
            amount = Amount(Decimal(value), Decimal(value), prop.unit)
            return Piece(Tag.AMOUNT, meanings=(Meaning(Entity.PROPERTY, key),), quantity=amount)
        return None
