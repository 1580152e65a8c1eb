"""The figures behind the overview's charts. Topics and wishes count conversations, so one guest counts once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from itertools import filterfalse, islice
from typing import Literal

import orjson
from sqlalchemy import Engine

from actions.wording.phrasing import Phrasing, sentence_case
from bot.assistant import Assistant
from bot.lessons.reading import is_among
from bot.tracker import Json
from gastgraph.insights.conversations import FAILURES, MAX_TURNS, KeptTurn, kept_turns, outcome_of
from gastgraph.insights.topics import search_in_words
from shapes.folding import folded_words

MAX_BARS = 8
Sort = Literal[
    "kind", "thing", "forecast", "departures", "journey", "book", "emergency", "handover",
    "unapplied", "no_match", "gap",
]  # fmt: skip
_Key = tuple[Sort, str]
_BY_THEMSELVES: tuple[Sort, ...] = ("emergency", "handover", "forecast", "departures", "journey", "book")


@dataclass(frozen=True)
class Day:
    day: date
    conversations: int
    answered: int
    unanswered: int


@dataclass(frozen=True)
class Bar:
    sort: Sort
    label: str  # empty where the sort says it all
    conversations: int
    turn: int  # the latest that it counts


@dataclass(frozen=True)
class Usage:
    days: list[Day]
    conversations: int
    answered: int  # greetings, and questions that the bot asked back about, are in neither figure
    unanswered: int
    helpful: int
    unhelpful: int
    topics: list[Bar]
    wishes: list[Bar]
    read_at_most: int | None


def usage(database: Engine, phrasing: Phrasing, days: int, assistant: Assistant) -> Usage:
    """Of the last `days` days, with today. The assistant's lessons tell which wishes have been taught since."""
    today, kept = phrasing.knowledge.now().date(), kept_turns(database)
    by_day: dict[date, list[KeptTurn]] = {today - timedelta(days=ago): [] for ago in reversed(range(days))}
    for turn in (counted := [it for it in kept if it.at.date() in by_day]):
        by_day[turn.at.date()].append(turn)
    whole, names = _day(today, counted), _Names(phrasing)
    answers = [(turn, answer) for turn in counted for answer in turn.answers]
    wishes = _bars((key, turn) for turn, answer in answers for key in names.wishes(answer))
    return Usage(
        days=[_day(*it) for it in by_day.items()],
        conversations=whole.conversations,
        answered=whole.answered,
        unanswered=whole.unanswered,
        helpful=sum(it.mark == "helpful" for it in counted),
        unhelpful=sum(it.mark == "unhelpful" for it in counted),
        topics=_bars((key, turn) for turn, answer in answers for key in names.topics(answer))[:MAX_BARS],
        wishes=_untaught(wishes, {it.id: it.summary["text"] for it in counted}, assistant),
        read_at_most=MAX_TURNS if len(counted) == MAX_TURNS else None,
    )


def _day(day: date, own: list[KeptTurn]) -> Day:
    outcomes = [it.outcome for it in own]
    return Day(day, len({it.sender for it in own}), outcomes.count("answered"), sum(it in FAILURES for it in outcomes))


def _bars(keyed: Iterable[tuple[_Key, KeptTurn]]) -> list[Bar]:
    grouped = defaultdict(list)
    for key, turn in keyed:
        grouped[key].append(turn)
    bars = (Bar(*key, len({it.sender for it in own}), own[-1].id) for key, own in grouped.items())
    return sorted(bars, key=lambda it: (-it.conversations, it.label, it.sort))


def _untaught(wishes: list[Bar], texts: dict[int, str], assistant: Assistant) -> list[Bar]:
    """A wish is taught if a lesson has its words, and now serves the latest message with it."""
    lessons = assistant.lesson_folder.confirmed().values()
    said = (text for it in lessons for text in ([it.words] if it.is_about_words else [it.said, *it.also_said]))
    words = {word for text in said for word in folded_words(text)}

    def is_taught(wish: Bar) -> bool:
        has_words = wish.sort == "unapplied" and all(is_among(it, words) for it in folded_words(wish.label))
        return has_words and assistant.is_taught(texts[wish.turn])

    return list(islice(filterfalse(is_taught, wishes), MAX_BARS))


class _Names:
    """Names what a request was about, in the reader's language."""

    def __init__(self, phrasing: Phrasing) -> None:
        self._phrasing, self._things, self._schema = phrasing, phrasing.knowledge.things, phrasing.knowledge.schema
        self._search = cache(lambda printed: sentence_case(search_in_words(phrasing, orjson.loads(printed))))

    def topics(self, answer: Json) -> Iterator[_Key]:
        request = answer.get("request", {})
        if sort := next((it for it in _BY_THEMSELVES if it in (answer.get("kind"), request.get("type"))), None):
            yield sort, ""
        elif answer.get("kind") != "clarify":
            kinds = (it for it in request.get("classes", ()) if it in self._schema.classes)
            yield from (("kind", sentence_case(self._phrasing.kind(it, plural=True))) for it in kinds)
            yield from (("thing", self._phrasing.name(it)) for it in request.get("things", ()) if it in self._things)

    def wishes(self, answer: Json) -> Iterator[_Key]:
        unapplied = [it.casefold() for it in answer.get("unapplied", ())]
        if unapplied and not answer.get("request"):  # nothing was understood, so its words are no wishes of their own
            unapplied = [" ".join(unapplied)]
        yield from (("unapplied", it) for it in unapplied)
        if outcome_of(answer) == "no_match" and (words := self._search(orjson.dumps(answer.get("request")))):
            yield "no_match", words
        for gap in answer.get("gaps", ()):
            if (
                gap.get("thing") in self._things
                and gap.get("prop") in self._schema.properties
                and not gap.get("disputed")
            ):
                yield "gap", f"{self._phrasing.name(gap['thing'])}: {self._phrasing.bare_label(gap['prop'])}"
