"""The conversations that are still kept, as a list. One is named by a turn of it, never by its sender."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from sqlalchemy import Engine, select, update

from bot.conversations import Mark
from bot.database import handovers, turns
from bot.summaries import summary_of
from bot.tracker import Json
from shapes.folding import folded_words

MAX_TURNS = 50_000
Flag = Literal["unanswered", "unapplied", "unhelpful", "handed_over"]
Outcome = Literal["answered", "small_talk", "asked_back", "no_match", "unknown", "declined", "not_understood", "error"]
FAILURES = ("no_match", "unknown", "declined", "not_understood", "error")
_SUMMARISED_AT_ONCE = 200  # guests' turns wait for each batch


@dataclass(frozen=True)
class KeptTurn:
    id: int
    sender: str
    at: datetime  # on the destination's clock
    summary: Json
    mark: Mark | None

    @property
    def answers(self) -> list[Json]:
        return list(self.summary["answers"])

    @property
    def outcome(self) -> Outcome:
        """Of several questions, the one that went worst."""
        outcomes = list(map(outcome_of, self.answers))
        return next((it for it in outcomes if it in FAILURES), "answered" if "answered" in outcomes else outcomes[0])

    @property
    def flags(self) -> set[Flag]:
        holds: dict[Flag, bool] = {
            "unanswered": self.outcome in FAILURES,
            "unapplied": any(it.get("unapplied") for it in self.answers),
            "unhelpful": self.mark == "unhelpful",
        }
        return {flag for flag in holds if holds[flag]}


@dataclass(frozen=True)
class Wanted:
    words: str = ""
    day: date | None = None
    language: str = ""
    flags: Collection[Flag] = ()  # all must hold


@dataclass(frozen=True)
class Listed:
    turn: int  # the first that the search or a filter is about
    at: datetime  # of the latest
    text: str
    languages: list[str]
    messages: int
    flags: list[Flag]


@dataclass(frozen=True)
class ConversationList:
    total: int
    conversations: list[Listed]
    read_at_most: int | None  # set where older messages were left out


def outcome_of(answer: Json) -> Outcome:
    kind = answer.get("kind")
    if kind == "clarify":
        return "not_understood" if answer.get("request", {}).get("reply") == "not_understood" else "asked_back"
    if kind == "results" and not answer.get("total"):
        return "no_match"
    plain: dict[object, Outcome] = {
        "unknown": "unknown",
        "declined": "declined",
        "error": "error",
        "chat": "small_talk",
    }
    return plain.get(kind, "answered")


def kept_turns(database: Engine) -> list[KeptTurn]:
    """The newest, from the oldest of them on."""
    newest = select(*turns.c["id", "sender", "summary", "mark"]).order_by(turns.c.id.desc()).limit(MAX_TURNS)
    with database.connect() as db:
        rows = db.execute(newest).all()
    added = _summarise(database, [it.id for it in rows if it.summary is None])
    return [
        KeptTurn(it.id, it.sender, datetime.fromisoformat(summary["clock"]), summary, it.mark)
        for it in reversed(rows)
        if (summary := it.summary or added.get(it.id))
    ]


def list_conversations(database: Engine, wanted: Wanted, limit: int, offset: int) -> ConversationList:
    kept, by_sender = kept_turns(database), defaultdict(list)
    for turn in kept:
        by_sender[turn.sender].append(turn)
    with database.connect() as db:
        handed_over = set(db.scalars(select(handovers.c.sender)))
    latest_first = sorted(by_sender.items(), key=lambda it: -it[1][-1].id)
    found = [it for sender, own in latest_first if (it := _listed(own, sender in handed_over, wanted))]
    return ConversationList(len(found), found[offset : offset + limit], MAX_TURNS if len(kept) == MAX_TURNS else None)


def _listed(own: list[KeptTurn], is_handed_over: bool, wanted: Wanted) -> Listed | None:
    if not (own := [it for it in own if wanted.day in (None, it.at.date())]):
        return None
    flags = {flag for it in own for flag in it.flags}
    if is_handed_over:
        flags.add("handed_over")
    languages = list(dict.fromkeys(filter(None, (it.summary["language"] for it in own))))
    words = folded_words(wanted.words) or wanted.words.split()
    matching = [it for it in own if all(word in it.summary["words"] for word in words)]
    if not matching or not flags.issuperset(wanted.flags) or wanted.language not in ("", *languages):
        return None
    shown = min(matching, key=lambda it: (it.flags.isdisjoint(wanted.flags), it.outcome == "small_talk", it.id))
    return Listed(shown.id, own[-1].at, shown.summary["text"], languages, len(own), sorted(flags))


def _summarise(database: Engine, ids: list[int]) -> dict[int, Json]:
    """For the turns that an earlier version stored."""
    summaries: dict[int, Json] = {}
    for batch in (ids[at : at + _SUMMARISED_AT_ONCE] for at in range(0, len(ids), _SUMMARISED_AT_ONCE)):
        with database.begin() as db:
            for row in db.execute(select(turns.c.id, turns.c.events).where(turns.c.id.in_(batch))).all():
                summaries[row.id] = summary_of(row.events)
                db.execute(update(turns).where(turns.c.id == row.id).values(summary=summaries[row.id]))
    return summaries
