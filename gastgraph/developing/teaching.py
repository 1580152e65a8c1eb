"""Teaches a message: a lesson is written and tried, and serves guests once a person says its reply is right."""

import re
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import yaml

from actions.encoder import shared_encoder
from actions.parsing.contacts import find_contacts, masked
from actions.parsing.pieces import Tag, property_of
from actions.wording.phrasing import Phrasing
from bot import conversation_tests
from bot.assistant import Assistant
from bot.conversation_tests import ConversationTest, Step
from bot.conversations import Conversation
from bot.inbox import Inbox, reason_to_review
from bot.lessons.applying import MAX_LESSONS
from bot.lessons.files import Lesson, Way
from bot.lessons.reading import read
from bot.tracker import Json, answer_in, text_of
from gastgraph.settings import Destination
from gastgraph.storage import locks
from kg_pipeline.files import digest, replace_file
from shapes.folding import fold

Problem = Literal[
    "gone", "no_words", "language", "contact", "not_in_message", "no_such_kind", "too_long", "too_many",
    "emergency", "still_wrong", "reply_changed", "own_message", "too_wide", "no_answer", "taught_already",
]  # fmt: skip
_MASKED = re.compile(r"\S*•\S*(?:\s+\S*•\S*)*")
_WAITING_READ, _WAITING_TRIED = 100, 8
_MOST_REFUSED = 20


class Refused(Exception):
    """The console words it."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


@dataclass(frozen=True)
class Reply:
    said: str
    text: str
    understood: str | None
    unapplied: list[str]
    read_as: str | None
    is_taught: bool  # by the lesson that is being tried
    obstacle: Problem | None  # why nobody can call it right


@dataclass(frozen=True)
class Trial:
    name: str
    lesson: Lesson
    before: Reply
    after: Reply
    also: list[Reply]  # waiting messages that it changes too
    seen: str  # stands for the new reply when it is confirmed


class Teacher:
    def __init__(self, destination: Destination, assistant: Assistant, inbox: Inbox) -> None:
        self._destination, self._assistant, self._inbox = destination, assistant, inbox
        self._folder = assistant.lesson_folder

    def teach(self, said: str, language: str, way: Way, meant: str, words: str = "") -> str:
        """Returns the lesson's name. For a kind of place, `meant` is its class. An open try at the message goes."""
        lesson = self._lesson(_without_contacts(said), language, way, meant, " ".join(words.split()))
        with locks.lock(self._destination, "lessons"):
            replaced = [name for name, it in self._rivals(lesson).items() if not it.confirmed]
            if self._wordings() - len(replaced) >= MAX_LESSONS:
                raise Refused("too_many")
            if way == "answer":  # a changed answer keeps its wordings
                earlier = (it for it in self._rivals(lesson).values() if it.language == language)
                lesson = lesson.model_copy(update={"also_said": next((it.also_said for it in earlier), ())})
            self._write(name := secrets.token_hex(5), lesson)
            for old in replaced:
                self._delete(old)
        return name

    def trial(self, name: str) -> Trial:
        lesson = self._get(name)
        before, after = self._ask(name, lesson.said, is_applied=False)[0], self._ask(name, lesson.said)[0]
        return Trial(name, lesson, before, after, self._also_changed(name), digest(after.text))

    def try_message(self, name: str, text: str) -> Reply:
        return self._ask(name, masked(text))[0]

    def confirm(self, name: str, seen: str) -> None:
        """From now on guests get it, and no build is published that answers the message otherwise."""
        with locks.lock(self._destination, "lessons"):
            lesson = self._get(name)
            reply, answer = self._ask(name, lesson.said)
            if problem := reply.obstacle or (None if digest(reply.text) == seen else "reply_changed"):
                raise Refused(problem)
            # In this order, no test is ever without its lesson.
            self._write(name, lesson.model_copy(update={"confirmed": True}))
            for old in self._rivals(lesson).keys() - {name}:
                self._delete(old)
            _write_yaml(self._test_file(name), {"conversations": [self._test(lesson, reply, answer)]})
        self._inbox.settle(
            [lesson.said, *lesson.also_said, *(it.said for it in self._also_changed(name) if not it.obstacle)]
        )

    def add_wording(self, name: str, said: str) -> None:
        """The lesson's written answer is for this message too."""
        with locks.lock(self._destination, "lessons"):
            lesson, said = self._get(name), _without_contacts(said)
            if lesson.way != "answer":
                raise Refused("no_answer")
            if not fold(said) or said.startswith("/"):
                raise Refused("no_words")
            taught = (text for it in self._folder.all().values() if it for text in (it.said, *it.also_said))
            if fold(said) in map(fold, taught):
                raise Refused("taught_already")
            if self._wordings() >= MAX_LESSONS:
                raise Refused("too_many")
            if self._ask(name, said)[0].obstacle == "emergency":
                raise Refused("emergency")
            wordings = {"also_said": (*lesson.also_said, said), "not_for": _but(lesson.not_for, said)}
            self._write(name, lesson.model_copy(update=wordings))
        if lesson.confirmed:
            self._inbox.settle([said])

    def keep_from(self, name: str, said: str) -> None:
        """The lesson no longer changes this message, nor others with the words that set it apart.

        One of its further wordings is only taken out, since its words may be those of the rest.
        """
        with locks.lock(self._destination, "lessons"):
            lesson, said = self._get(name), _without_contacts(said)
            if fold(said) in ("", fold(lesson.said)):
                raise Refused("own_message" if fold(said) else "no_words")
            if (others := _but(lesson.also_said, said)) != lesson.also_said:
                self._write(name, lesson.model_copy(update={"also_said": others}))
                return
            if len(lesson.not_for) >= _MOST_REFUSED:
                raise Refused("too_wide")
            self._write(name, lesson.model_copy(update={"not_for": tuple(dict.fromkeys([*lesson.not_for, said]))}))

    def take_back(self, name: str) -> None:
        """Its test goes too, and its message waits again."""
        with locks.lock(self._destination, "lessons"):
            if name not in (lessons := self._folder.all()):
                raise Refused("gone")
            self._delete(name)
        if (lesson := lessons[name]) and lesson.confirmed:
            self._inbox.settle([lesson.said, *lesson.also_said], is_open=True)

    def _lesson(self, said: str, language: str, way: Way, meant: str, words: str) -> Lesson:
        is_about_words = way in ("condition", "synonym")
        if language not in self._assistant.knowledge.locale.languages:
            raise Refused("language")
        if not fold(said) or not fold(meant) or said.startswith("/"):
            raise Refused("no_words")
        if is_about_words and not (fold(words) and f" {fold(words)} " in f" {fold(said)} "):
            raise Refused("not_in_message")
        # An answer may well give the office's number. Staff cannot copy a guest's, which they only see masked.
        if way != "answer" and (find_contacts(meant) or _MASKED.search(meant)):
            raise Refused("contact")
        meant = self._search_for(meant, said, language) if way == "kind" else meant.strip()
        try:
            return Lesson(language=language, said=said, way=way, words=words * is_about_words, meant=meant)
        except ValueError as error:
            raise Refused("too_long") from error

    def _search_for(self, kind: str, said: str, language: str) -> str:
        """With those of the message's conditions that such a place can have."""
        knowledge = self._assistant.knowledge
        if kind not in knowledge.linker.inventory.counts:
            raise Refused("no_such_kind")
        message, own = read(said, language, knowledge), knowledge.schema.classes[kind].properties
        about = (Tag.VALUE, Tag.PROPERTY)
        kept = (it for it in message.conditions if it.tag not in about or property_of(it.meanings[0]) in own)
        noun = Phrasing(knowledge, language).kind(kind, plural=True)
        return " ".join([noun, *(said[slice(*message.stretch_of(it))] for it in kept)])

    def _ask(self, name: str, text: str, *, is_applied: bool = True) -> tuple[Reply, Json]:
        """As a new guest would. A developer's own actions may have effects, so none is run."""
        lesson, others = self._get(name), self._folder.confirmed()
        others.pop(name, None)
        messages, events = self._assistant.respond(
            Conversation(""),
            text,
            {"lang": lesson.language},
            own_actions=False,
            lessons={name: lesson} | others if is_applied else others,
        )
        parsed, answer = events[0]["parse_data"], answer_in(messages)
        is_taught, kind = parsed.get("lesson") == name, answer.get("kind")
        obstacle: Problem | None = None
        if not is_taught or kind == "error" or reason_to_review(parsed, answer, self._assistant.knowledge):
            obstacle = "emergency" if kind == "emergency" else "still_wrong"
        understood, unapplied = answer.get("understood"), answer.get("unapplied", [])
        return Reply(text, text_of(messages), understood, unapplied, parsed.get("read_as"), is_taught, obstacle), answer

    def _also_changed(self, name: str) -> list[Reply]:
        lesson = self._get(name)
        waiting = (it for it in self._inbox.latest(_WAITING_READ) if it.language == lesson.language)
        texts = [it.text for it in waiting if fold(it.text) != fold(lesson.said)]
        vectors = shared_encoder().encode([lesson.said, *texts])
        nearest = (-(vectors[1:] @ vectors[0])).argsort()[:_WAITING_TRIED]
        return [reply for at in nearest if (reply := self._ask(name, texts[at])[0]).is_taught]

    def _test(self, lesson: Lesson, reply: Reply, answer: Json) -> Json:
        """It holds what was understood. What is found changes with the data, and must not stop a build."""
        step = Step(guest=lesson.said, metadata={"lang": lesson.language}, kind=answer.get("kind"))
        step.says = [lesson.meant] if lesson.way == "answer" else []
        step.understood = reply.understood
        now = self._assistant.knowledge.now().replace(tzinfo=None, second=0, microsecond=0)
        return ConversationTest(name=lesson.said, now=now, steps=[step]).model_dump(mode="json", exclude_defaults=True)

    def _get(self, name: str) -> Lesson:
        if not (lesson := self._folder.all().get(name)):
            raise Refused("gone")
        return lesson

    def _wordings(self) -> int:
        return sum(1 + len(it.also_said if it else ()) for it in self._folder.all().values())

    def _rivals(self, lesson: Lesson) -> dict[str, Lesson]:
        return {name: it for name, it in self._folder.all().items() if it and fold(it.said) == fold(lesson.said)}

    def _write(self, name: str, lesson: Lesson) -> None:
        _write_yaml(self._folder.path / f"{name}.yml", lesson.model_dump(mode="json", exclude_defaults=True))

    def _delete(self, name: str) -> None:
        self._test_file(name).unlink(missing_ok=True)
        (self._folder.path / f"{name}.yml").unlink(missing_ok=True)

    def _test_file(self, name: str) -> Path:
        return self._destination.own_folder / conversation_tests.FOLDER / f"lesson-{name}.yml"


def _but(texts: tuple[str, ...], one: str) -> tuple[str, ...]:
    return tuple(it for it in texts if fold(it) != fold(one))


def _without_contacts(text: str) -> str:
    return " ".join(_MASKED.sub(" ", masked(text)).split())


def _write_yaml(file: Path, content: Json) -> None:
    replace_file(file, yaml.safe_dump(content, sort_keys=False, allow_unicode=True).encode())
