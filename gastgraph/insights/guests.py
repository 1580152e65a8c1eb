"""What guests asked, from the conversations that are still kept."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Engine

from actions.answer import Cell, Chart
from actions.answers.figures.scope import Scope
from actions.answers.figures.tables import Sheet
from actions.dialogue.migration import migrated
from actions.dialogue.state import SLOT
from actions.request import Search
from actions.wording.phrasing import sentence_case
from bot.database import newest_turns
from bot.tracker import Json, answer_in, rest_messages
from gastgraph.insights.dates import day, days, period_or_last
from gastgraph.insights.topics import search_in_words
from shapes.folding import fold

MAX_TURNS = 50_000
_TEXT_LENGTH = 200


@dataclass(frozen=True)
class Exchange:
    """What a figure needs of one turn."""

    sender: str
    at: datetime
    text: str  # empty for a button
    failures: tuple[tuple[str, str], ...]  # why, and about what
    topics: tuple[str, ...]


def about_guests(scope: Scope, database: Engine, kept_for: timedelta) -> Sheet:
    words, now = scope.words, scope.turn.knowledge.now()
    start, end = period_or_last(scope, kept_for)
    if start > end:
        return Sheet([words.say("future")])
    exchanges, is_cut = _exchanges(scope, database, start, end)
    period = days(scope, start, end) + ("" if scope.is_everything else f" ({scope.phrase()})")
    senders = words.replies.number(len({it.sender for it in exchanges}))
    sheet = Sheet([words.say("guests.none")], total=0)
    if exchanges:
        sheet = {"unanswered": _unanswered, "popular": _popular, "usage": _usage}[scope.figure.kind](scope, exchanges)
        sheet.sentences.insert(0, words.say("guests.basis", len(exchanges), conversations=senders))
    sheet.sentences[0] = f"{period}: {sheet.sentences[0]}"
    sheet.sentences += [words.say("guests.forgotten", value=days(scope, now - kept_for))] * (start < now - kept_for)
    sheet.sentences += [words.say("guests.cut", MAX_TURNS)] * is_cut
    sheet.follow_ups = [words.say("follow.this_week")] if not scope.figure.period else []
    return sheet


def _unanswered(scope: Scope, exchanges: list[Exchange]) -> Sheet:
    words, failed = scope.words, [it for it in exchanges if it.failures]
    if not failed:
        return Sheet([words.say("unanswered.none")], total=0)
    found = _most_asked(((why, about or fold(it.text)), it) for it in failed for why, about in it.failures)
    rows: list[list[Cell]] = []
    for (why, about), own in found:
        text = next((it.text for it in own if it.text), about)
        topic = sentence_case(about) if about != fold(text) else None
        rows.append([text, len({it.sender for it in own}), len(own), words.say(f"why.{why}"), topic])
    listed = [f"{words.say('quoted', value=str(row[0]))} ({row[1]})" for row in rows]
    percent = words.percent(100 * len(failed) / len(exchanges))
    sentences = [words.say("unanswered", len(failed), percent=percent, value=words.some_of(listed, 3))]
    columns = [words.say(f"column.{it}") for it in ("question", "conversations", "messages", "why", "topic")]
    return Sheet(sentences, columns, rows, Chart("bar", 0, [1]), len(failed))


def _popular(scope: Scope, exchanges: list[Exchange]) -> Sheet:
    words = scope.words
    found = _most_asked(((topic, ""), it) for it in exchanges for topic in it.topics)
    rows: list[list[Cell]] = [[sentence_case(key[0]), len({it.sender for it in own}), len(own)] for key, own in found]
    listed = words.some_of([f"{row[0]} ({row[1]})" for row in rows])
    columns = [words.say(f"column.{it}") for it in ("topic", "conversations", "messages")]
    return Sheet(
        [words.say("popular", value=listed)] if rows else [], columns, rows, Chart("bar", 0, [1]), len(exchanges)
    )


def _usage(scope: Scope, exchanges: list[Exchange]) -> Sheet:
    words, by_day = scope.words, defaultdict(list)
    for exchange in exchanges:
        by_day[day(scope, exchange.at)].append(exchange)
    first = min(by_day)
    every = (first + timedelta(days=offset) for offset in range((max(by_day) - first).days + 1))
    rows: list[list[Cell]] = [
        [
            it.isoformat(),
            len({of.sender for of in by_day[it]}),
            len(by_day[it]),
            sum(bool(of.failures) for of in by_day[it]),
        ]
        for it in every
    ]
    columns = [words.say(f"column.{it}") for it in ("date", "conversations", "messages", "unanswered")]
    return Sheet([], columns, rows, Chart("line", 0, [2, 3]), len(exchanges))


def _most_asked(keyed: Iterable[tuple[tuple[str, str], Exchange]]) -> list[tuple[tuple[str, str], list[Exchange]]]:
    """By conversations, so that one insistent guest does not outweigh ten others."""
    grouped = defaultdict(list)
    for key, exchange in keyed:
        grouped[key].append(exchange)
    return sorted(grouped.items(), key=lambda it: (-len({of.sender for of in it[1]}), -len(it[1]), it[0]))


def _exchanges(scope: Scope, database: Engine, start: datetime, end: datetime) -> tuple[list[Exchange], bool]:
    """The newest first, and whether there were too many to read."""
    found: list[Exchange] = []
    things, read = set(scope.things), 0
    with database.connect() as db:
        for sender, _, events in newest_turns(db):
            at = datetime.fromisoformat(events[0]["metadata"]["clock"])
            if at < start:
                break
            if at > end:
                continue
            if (read := read + 1) > MAX_TURNS:
                return found, True
            answer = answer_in(rest_messages(sender, events))
            if scope.is_everything or _concerns(scope, things, answer, events):
                text = " ".join(str(events[0].get("text") or "").split())[:_TEXT_LENGTH]
                text = "" if text.startswith("/") else text
                found.append(
                    Exchange(sender, at, text, tuple(_failures(scope, answer, text)), tuple(_topics(scope, answer)))
                )
    return found, False


def _concerns(scope: Scope, things: set[str], answer: Json, events: list[Json]) -> bool:
    """By the thing that a question was about, or the classes and conditions of a search."""
    if answer.get("kind") not in ("results", "figures"):
        named = [*(gap["thing"] for gap in answer.get("gaps") or ()), *(it["id"] for it in answer.get("items") or ())]
        return not things.isdisjoint(named)
    state = next((it["value"] for it in events if it["event"] == "slot" and it["name"] == SLOT), None) or {}
    asked, classes = migrated(state).get("request"), scope.turn.knowledge.schema.classes
    search = Search.model_validate(asked) if asked else None
    if not search or not all(it in search.where for it in scope.search.where):
        return False
    return any(classes[own].is_a(key) for own in search.classes if own in classes for key in scope.search.classes)


def _failures(scope: Scope, answer: Json, text: str) -> Iterator[tuple[str, str]]:
    kind, replies = answer.get("kind"), scope.turn.knowledge.replies.get(answer.get("language", ""))
    if gaps := answer.get("gaps"):
        yield from (
            ("disputed" if it.get("disputed") else "no_fact", _fact(scope, it["thing"], it.get("prop"))) for it in gaps
        )
    elif kind == "results" and not answer.get("total"):
        yield "no_match", _searched(scope, answer)
    elif kind in ("unknown", "declined", "error") and text:
        yield "no_fact" if kind == "unknown" else str(kind), ""
    elif replies and text and answer.get("lead") == replies.templates["not_understood"]:
        yield "not_understood", ""


def _topics(scope: Scope, answer: Json) -> Iterator[str]:
    if answer.get("kind") in ("results", "figures"):
        yield from filter(None, [_searched(scope, answer)])
    elif answer.get("kind") in ("facts", "unknown"):
        asked = [(gap["thing"], gap.get("prop")) for gap in answer.get("gaps") or ()]
        asked = asked or [
            (it["id"], key) for it in answer.get("items") or () for key in (answer.get("stated") or [None])[:1]
        ]
        yield from dict.fromkeys(filter(None, (_fact(scope, thing, key) for thing, key in asked)))


def _searched(scope: Scope, answer: Json) -> str:
    """In the operator's language, so that it counts once whatever the guests spoke."""
    understood = answer.get("understood") or ""
    return understood and (search_in_words(scope.turn.phrasing, answer.get("request")) or understood)


def _fact(scope: Scope, thing: str, key: str | None) -> str:
    """ "Hotel Post: opening hours". Empty for a thing that is no longer served."""
    knowledge = scope.turn.knowledge
    if thing not in knowledge.things:
        return ""
    return scope.turn.phrasing.name(thing) + (
        f": {scope.words.label(key)}" if key and key in knowledge.schema.properties else ""
    )
