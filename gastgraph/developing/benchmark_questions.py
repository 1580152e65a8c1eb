"""Messages with known answers, on which parsers are compared: drawn from the graph, or read from a file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from actions.answer import AnswerKind
from actions.knowledge import Knowledge
from actions.request import Condition, Flag, Is, Not, Search, topic
from actions.search.running import find
from bot.assistant import Assistant
from bot.conversation_tests import ConversationTest, Step, TestFile, read_tests
from bot.tracker import Json, answer_in
from kg_pipeline.formats.files import open_text
from nlu_data_gen.examples import Example, Span
from nlu_data_gen.generation import generate
from nlu_data_gen.grammar import load_held_out
from nlu_data_gen.material import Material
from shapes.entities import Entity, Intent, Role
from shapes.errors import InputError
from shapes.folding import fold
from shapes.language_files import read_model
from shapes.model import Kind
from shapes.vocabulary import Meaning

_ANSWERS = ("results", "facts", "figures", "journey", "plan")
# Sentences drawn for each one that is wanted. Most are about what the data lacks, or have slots that settle nothing.
_DRAWN = {Intent.SEARCH: 20, Intent.ASK: 3, Intent.OFF_TOPIC: 1}
_SEARCHES_PER_OTHER = 4


def is_given_as_whole(answer: Json) -> bool:
    """Whether a guest would take it for the full answer."""
    return answer.get("kind") in _ANSWERS and answer.get("total") != 0 and not answer.get("unapplied")


class Asked(BaseModel):
    """A line's turn in a question file. One that expects nothing is sent and not scored."""

    text: str
    metadata: dict[str, Any] = {}
    accept: list[list[str]] | None = None  # each is all the names of one right result
    total: int | None = None
    kind: AnswerKind | None = None
    beyond: Any = None  # the data cannot answer it, and the reply must admit that

    def is_right(self, messages: Sequence[Json]) -> bool | None:
        answer = answer_in(messages)
        checks = [answer.get("kind") == self.kind] if self.kind else []
        checks += [answer.get("total") == self.total] if self.total is not None else []
        checks += [answer.get("kind") != "error" and not is_given_as_whole(answer)] if self.beyond else []
        if self.accept is not None:
            shown = {fold(it["name"]) for it in answer.get("items", ())}
            fits = (answer.get("total") == len(names) and shown <= set(map(fold, names)) for names in self.accept)
            checks.append(answer.get("kind") in _ANSWERS and any(fits))
        return all(checks) if checks else None


@dataclass(frozen=True)
class Tested:
    """A step of a conversation test."""

    step: Step

    @property
    def text(self) -> str:
        return self.step.guest

    @property
    def metadata(self) -> dict[str, str]:
        return self.step.metadata

    def is_right(self, messages: Sequence[Json]) -> bool:
        return not any(self.step.faults(messages))


@dataclass(frozen=True)
class Dialogue:
    turns: Sequence[Asked | Tested]
    now: datetime | None = None


class _Line(BaseModel):
    turns: list[Asked] = Field(min_length=1)


def read_dialogues(path: Path) -> list[Dialogue]:
    """Conversation tests, as a file or a folder, or a question file with one conversation on each line."""
    if not path.exists():
        raise InputError("there is no such file or folder", file=path)
    if path.is_dir():
        return [_tested(test) for _, test in read_tests(path)]
    if path.suffix.lower() in (".yml", ".yaml"):
        return list(map(_tested, read_model(path, TestFile).conversations))
    with open_text(path) as file:
        lines, dialogues = list(file), list[Dialogue]()
    for number, line in enumerate(lines, 1):
        try:
            dialogues += [Dialogue(_Line.model_validate_json(line).turns)] if line.strip() else []
        except ValidationError as invalid:
            fault, example = invalid.errors()[0], '{"turns": [{"text": "hotels with a sauna", "total": 3}]}'
            problem = ": ".join(filter(None, [".".join(map(str, fault["loc"])), fault["msg"]]))
            raise InputError(problem, file=path, place=f"line {number}", remedy=f"Write each as {example}") from None
    return dialogues


def _tested(test: ConversationTest) -> Dialogue:
    return Dialogue(list(map(Tested, test.steps)), test.now)


def drawn_dialogues(assistant: Assistant, count: int, seed: int) -> list[Dialogue]:
    """From the patterns that no model is trained on. What fills a pattern's slots gives the right answer."""
    knowledge, by_intent = assistant.knowledge, {it: list[Asked]() for it in _DRAWN}
    for language in knowledge.locale.languages:
        material = Material(language, knowledge.linker.vocabulary, knowledge.linker.inventory)
        truth, grammar = _Truth(knowledge, language), load_held_out(language, assistant.release.shapes_folder)
        for example in generate(language, grammar, material, seed, {it: n * count for it, n in _DRAWN.items()}):
            if example.intent in by_intent and (asked := truth.of(example)):
                by_intent[Intent(example.intent)].append(asked)
    searches, named, off_topic = (Random(seed).sample(it, len(it)) for it in by_intent.values())
    groups = [searches[at::_SEARCHES_PER_OTHER] for at in range(_SEARCHES_PER_OTHER)]
    mixed = (it for row in zip_longest(*groups, named, off_topic) for it in row if it)
    return [Dialogue([it]) for it in mixed][:count]


class _Truth:
    def __init__(self, knowledge: Knowledge, language: str) -> None:
        self._knowledge, self._language = knowledge, language
        self._meanings: dict[tuple[str, str], set[str]] = {}
        for phrase in (it for it in knowledge.linker.vocabulary.phrases[language] if not it.meaning.detail):
            for text in filter(None, (phrase.word.text, phrase.word.plural)):
                self._meanings.setdefault((phrase.meaning.entity, fold(text)), set()).add(phrase.meaning.key)
        self._named: dict[str, list[str]] = {}
        for thing in knowledge.things.values():
            self._named.setdefault(fold(thing.name(language)), []).append(thing.id)

    def of(self, example: Example) -> Asked | None:
        """None unless the slots settle it."""
        asked = Asked(text=example.text, metadata={"lang": self._language})
        if example.intent == Intent.OFF_TOPIC:
            return asked.model_copy(update={"beyond": True})
        things = self._found(example) if example.intent == Intent.SEARCH else self._subject(example)
        names = [self._knowledge.things[it].name(self._language) for it in things]
        return asked.model_copy(update={"accept": [names]}) if names else None

    def _subject(self, example: Example) -> list[str]:
        if [it.entity for it in example.spans] != [Entity.NAME]:
            return []
        things = self._named.get(self._said(example, example.spans[0]), [])
        return things if len(things) == 1 else []

    def _found(self, example: Example) -> list[str]:
        kinds = [it for it in example.spans if it.entity == Entity.KIND]
        key = self._key(example, kinds[0]) if len(kinds) == 1 and not kinds[0].role else None
        if not key or not self._knowledge.linker.has(Meaning(Entity.KIND, key)):
            return []
        others = [it for it in example.spans if it not in kinds]
        where = [
            it
            for span in others
            for it in self._conditions(example, span)
            if self._knowledge.has_data([key], topic(it))
        ]
        if not others or len({*map(topic, where)}) < len(others):
            return []
        return find(Search(classes=(key,), where=tuple(where)), self._knowledge, self._language).ids

    def _conditions(self, example: Example, span: Span) -> Iterator[Condition]:
        knowledge, key = self._knowledge, self._key(example, span)
        places = [it for it in self._named.get(self._said(example, span), ()) if it in knowledge.linker.names.places]
        prop = knowledge.schema.properties.get(span.entity)
        condition: Condition | None = None
        if span.entity == Entity.PLACE and len(places) == 1:
            condition = Is(prop=knowledge.link_to(places[0]).key, values=tuple(places))
        elif key and span.entity == Entity.FEATURE:
            condition = Flag(prop=key)
        elif key and prop and prop.kind is Kind.CHOICE:
            condition = Is(prop=prop.key, values=(key,))
        if condition and span.role in (None, Role.EXCLUDED):
            yield Not(of=condition) if span.role else condition

    def _key(self, example: Example, span: Span) -> str | None:
        keys = self._meanings.get((span.entity, self._said(example, span)), set())
        return min(keys) if len(keys) == 1 else None

    @staticmethod
    def _said(example: Example, span: Span) -> str:
        return fold(example.text[span.start : span.end])
