"""One conversation, with what the bot made of each message."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Engine, select

from bot.conversations import Mark
from bot.database import handovers, turns
from bot.handovers import Author, Handovers
from bot.summaries import summary_of
from bot.tracker import Json, answer_in, reply_parts, rest_messages, text_of
from gastgraph.insights.conversations import KeptTurn, Outcome

AROUND = 100  # turns before and after the one that is asked for


@dataclass(frozen=True)
class BotTurn:
    id: int
    at: datetime
    text: str
    is_button: bool
    language: str
    reply: str
    outcome: Outcome
    is_emergency: bool
    understood: list[str]
    unapplied: list[str]
    mark: Mark | None
    lesson: str | None
    read_as: str | None
    by_language_model: bool


@dataclass(frozen=True)
class StaffTurn:
    """A message while staff had the conversation."""

    at: datetime
    author: Author
    account: str | None
    text: str


@dataclass(frozen=True)
class Transcript:
    entries: list[BotTurn | StaffTurn]
    handover: int | None
    earlier: int | None  # a turn from which to read on, where the conversation is longer
    later: int | None


def read_transcript(database: Engine, turn: int) -> Transcript | None:
    with database.connect() as db:
        if (sender := db.scalar(select(turns.c.sender).where(turns.c.id == turn))) is None:
            return None
        own = select(*turns.c["id", "at", "events", "mark"]).where(turns.c.sender == sender).limit(AROUND + 1)
        before = db.execute(own.where(turns.c.id < turn).order_by(turns.c.id.desc())).all()
        after = db.execute(own.where(turns.c.id >= turn).order_by(turns.c.id)).all()
        handover = db.scalar(select(handovers.c.id).where(handovers.c.sender == sender))
    earlier, later = (rows[AROUND] if len(rows) > AROUND else None for rows in (before, after))
    titles: dict[str, str] = {}
    timed: list[tuple[datetime, BotTurn | StaffTurn]] = [
        (it.at, _bot_turn(it.id, it.events, it.mark, titles)) for it in [*before[:AROUND][::-1], *after[:AROUND]]
    ]
    timed += [
        (it.at, StaffTurn(it.at.replace(tzinfo=UTC), it.author, it.account, it.text))
        for it in Handovers(database).messages(sender)
        if (not earlier or earlier.at < it.at) and (not later or it.at < later.at)
    ]
    entries = [entry for _, entry in sorted(timed, key=lambda it: it[0])]
    return Transcript(entries, handover, earlier.id if earlier else None, later.id if later else None)


def _bot_turn(number: int, events: list[Json], mark: Mark | None, titles: dict[str, str]) -> BotTurn:
    """A pressed button is stored as its payload, so `titles` collects those that the replies offered."""
    summary, messages, parsed = summary_of(events), rest_messages("", events), events[0]["parse_data"]
    kept = KeptTurn(number, "", datetime.fromisoformat(summary["clock"]), summary, mark)
    answers, typed = [answer_in(it) for it in reply_parts(messages)], str(events[0].get("text") or "")
    text = titles.get(typed, typed)
    offered = [(it.get("buttons"), "title") for it in messages] + [(it.get("items"), "name") for it in answers]
    for choices, key in offered:
        usable = (it for it in choices if isinstance(it, dict) and key in it) if isinstance(choices, list) else ()
        titles |= {str(it.get("payload")): str(it[key]) for it in usable}
    return BotTurn(
        id=number,
        at=kept.at,
        text=text,
        is_button=typed.lstrip().startswith("/"),
        language=summary["language"],
        reply=text_of(messages),
        outcome=kept.outcome,
        is_emergency=any(it.get("kind") == "emergency" for it in answers),
        understood=[str(it["understood"]) for it in answers if it.get("understood")],
        unapplied=[words for it in kept.answers for words in it.get("unapplied", ())],
        mark=mark,
        lesson=parsed.get("lesson"),
        read_as=parsed.get("read_as"),
        by_language_model=any(it.get("parser") == "language_model" for it in answers),
    )
