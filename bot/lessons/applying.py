"""Finds the lesson for a message. An emergency is never rewritten."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from actions.answers.urgent.emergency import emergency
from actions.answers.urgent.routing import personal_answers
from actions.dialogue.state import State
from actions.dialogue.turn import Turn
from actions.knowledge import Knowledge
from actions.parsing.contacts import masked
from actions.parsing.message import MAX_LENGTH
from actions.rasa_actions import start_turn
from actions.triage.scores import alarm
from bot.lessons.files import Lesson
from bot.lessons.reading import Reading, is_among, read
from bot.lessons.rewriting import Rule, core_of, vector_of
from bot.tracker import Json
from shapes.entities import Intent
from shapes.folding import fold, folded_words

MAX_LESSONS = 1000
_TRIED = 4  # by words, and as many by meaning
_MAX_SENTENCES = 6
_WORRYING = 0.15  # short of an emergency, but no message to guess at


@dataclass(frozen=True)
class Taught:
    name: str  # of the lesson
    text: str  # to ask in the message's place, or to reply
    language: str
    is_answer: bool
    is_literal: bool = True


@dataclass(frozen=True)
class Offer:
    name: str  # of the lesson
    text: str  # the doubt, the lesson's question and its answer
    is_worrying: bool  # the bot's own reply may say where to get help, so it stays


class Lessons:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._rule = lru_cache(2 * MAX_LESSONS)(partial(Rule, knowledge=knowledge))

    def warm_up(self, lessons: Mapping[str, Lesson]) -> None:
        self._rules(lessons)

    def find(self, parsed: Json, state: State, lessons: Mapping[str, Lesson]) -> Taught | None:
        """`parsed` is Rasa's `latest_message`. Of two lessons that fit as well, the first holds."""
        if not (turn := self._turn(parsed, state)):
            return None
        rules = self._rules(lessons)
        found = _taught_itself(turn, rules)
        # A form's replies, a complaint and an illness may hold a lesson's words by chance.
        if not found and not state.booking:
            is_settled = state.language or (parsed.get("metadata") or {}).get("lang")
            found = self._by_likeness(turn, turn.language, rules) or (None if is_settled else self._abroad(turn, rules))
        if not found or emergency(turn):
            return None
        text, said = turn.question.message.text, rules[found.name].said.text
        is_in_trouble = not found.is_literal and (alarm(text) > max(_WORRYING, alarm(said)) or _is_personal(turn))
        return None if is_in_trouble else replace(found, name=found.name.partition("/")[0])

    def offer(self, parsed: Json, state: State, lessons: Mapping[str, Lesson], language: str) -> Offer | None:
        """The nearest written answer, for a message that the bot has no answer to. It does not claim to fit."""
        answers = {name: it for name, it in self._rules(lessons).items() if it.lesson.way == "answer"}
        rules = {name: it for name, it in answers.items() if it.lesson.language == language}
        if not rules or state.booking or not (turn := self._turn(parsed, state)):
            return None
        message = read(turn.question.message.text, language, self._knowledge)
        is_worrying = alarm(message.text) > _WORRYING
        fits = {name: fit for name in _nearest(message, rules) if (fit := rules[name].offer(message, is_worrying))}
        if not fits or emergency(turn) or _is_personal(turn):
            return None
        name, replies = max(fits, key=lambda it: fits[it].likeness), self._knowledge.replies[language]
        doubt = replies.say("closest_passage", label=replies.say("quoted", value=masked(message.text).strip()))
        return Offer(name.partition("/")[0], f"{doubt}\n{fits[name].text}", is_worrying)

    def _turn(self, parsed: Json, state: State) -> Turn | None:
        text, name = str(parsed.get("text") or ""), (parsed.get("intent") or {}).get("name")
        if len(text) > MAX_LENGTH or text.lstrip().startswith("/") or not fold(text):
            return None
        intent = Intent(name) if name in list(Intent) else Intent.ASK
        return start_turn(intent, parsed, state.model_copy(deep=True), self._knowledge)

    def _abroad(self, turn: Turn, rules: Mapping[str, Rule]) -> Taught | None:
        """A message of little more than a dialect word does not show its language. The lesson does."""
        words = folded_words(turn.question.message.text)
        languages = {it.lesson.language for it in rules.values() if not set(it.keys).isdisjoint(words)}
        found = (self._by_likeness(turn, it, rules) for it in sorted(languages - {turn.language}))
        return next((it for it in found if it and it.is_literal), None)

    def _rules(self, lessons: Mapping[str, Lesson]) -> dict[str, Rule]:
        """One for each wording. A further one is NAME/NUMBER, and yields to a lesson of its own."""
        further = [
            (f"{name}/{at}", it.model_copy(update={"said": said, "also_said": ()}))
            for name, it in lessons.items()
            for at, said in enumerate(it.also_said)
        ]
        wordings, spoken = [*lessons.items(), *further][:MAX_LESSONS], self._knowledge.locale.languages
        return {name: self._rule(it) for name, it in wordings if it.language in spoken}

    def _by_likeness(self, turn: Turn, language: str, rules: Mapping[str, Rule]) -> Taught | None:
        if not (rules := {name: it for name, it in rules.items() if it.lesson.language == language}):
            return None
        whole = read(turn.question.message.text, language, self._knowledge)
        count = len(whole.sentences)
        if found := _best(whole, {name: it for name, it in rules.items() if len(it.said.sentences) >= count}):
            return found
        for start, end in whole.sentences if 1 < count <= _MAX_SENTENCES else ():
            found = _best(read(whole.text[start:end].strip(), language, self._knowledge), rules)
            if found and not found.is_answer:
                mark = "" if found.text[-1] in ".!?" else "."
                text = f"{whole.text[:start]} {found.text}{mark}{whole.text[end:]}".strip()
                return replace(found, text=text, is_literal=False)
            if found and not whole.words_outside([(start, end)]):
                return found
        return None


def _taught_itself(turn: Turn, rules: Mapping[str, Rule]) -> Taught | None:
    folded = fold(turn.question.message.text)
    for name, rule in rules.items():
        if fold(rule.lesson.said) == folded:
            return Taught(name, rule.own_text(), rule.lesson.language, rule.lesson.way == "answer")
    return None


def _nearest(message: Reading, rules: Mapping[str, Rule]) -> list[str]:
    vector, words = vector_of(core_of(message)), [it.folded for it in message.telling]
    ranked = sorted(rules, key=lambda name: -float(rules[name].vector @ vector))
    by_words = [name for name in ranked if any(is_among(it, words) for it in rules[name].keys)]
    return list(dict.fromkeys([*by_words[:_TRIED], *ranked[:_TRIED]]))


def _best(message: Reading, rules: Mapping[str, Rule]) -> Taught | None:
    tried = _nearest(message, rules) if rules else []
    if not (fits := {name: fit for name in tried if (fit := rules[name].fit(message))}):
        return None
    name = max(fits, key=lambda it: fits[it].likeness)
    return Taught(name, fits[name].text, message.language, rules[name].lesson.way == "answer", fits[name].is_literal)


def _is_personal(turn: Turn) -> bool:
    answers, _ = personal_answers(replace(turn, state=turn.state.model_copy(deep=True)), lambda _: None)
    return bool(answers)
