"""The messages that the bot did not understand, for a developer to label."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from datetime import UTC, datetime, timedelta
from typing import Literal

from sqlalchemy import ColumnElement, Engine, delete, func, insert, select, update

from actions.encoder import shared_encoder
from actions.knowledge import Knowledge
from actions.parsing.contacts import masked
from actions.parsing.message import MAX_LENGTH
from actions.replies import Replies
from bot.database import misunderstood as table
from bot.database import utc_now, wait_for
from bot.tracker import Json
from shapes.errors import InputError
from shapes.folding import fold

Reason = Literal["declined", "not understood", "unsure"]
MAX_CLUSTERED = 1000
_SURE = 0.5
_SAME_SUBJECT = 0.55  # the greatest mean cosine distance at which two clusters are joined


@dataclass(frozen=True)
class Entry:
    id: int
    text: str
    language: str
    intent: str | None  # what the engine took it for
    confidence: float
    reason: Reason
    times: int
    at: datetime  # when it was last said


def reason_to_review(parsed: Json, answer: Json, knowledge: Knowledge) -> Reason | None:
    """A question that was understood, but that the graph cannot answer, is no matter for the NLU."""
    text, replies = str(parsed.get("text") or ""), knowledge.replies.get(answer.get("language", ""))
    if not replies or text.lstrip().startswith("/") or len(text) > MAX_LENGTH:
        return None
    reason = _misunderstanding(parsed, answer, replies)
    return reason if reason and fold(masked(text)) else None


def _misunderstanding(parsed: Json, answer: Json, replies: Replies) -> Reason | None:
    if answer.get("kind") == "declined":
        return "declined"
    if answer.get("lead") == replies.templates["not_understood"]:
        return "not understood"
    no_answer = str(replies.templates["no_answer_known"]).partition("{")[0]
    if answer.get("kind") == "unknown" and no_answer and str(answer.get("lead")).startswith(no_answer):
        return "not understood"
    if answer.get("table"):  # figures are recognised by their cues, whatever the model thinks
        return None
    return "unsure" if ((parsed.get("intent") or {}).get("confidence") or 0) < _SURE else None


class Inbox:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def add(self, parsed: Json, language: str, reason: Reason) -> None:
        """The same words are counted, not listed again, and stay closed once they are."""
        intent = parsed.get("intent") or {}
        seen = {"intent": intent.get("name"), "confidence": intent.get("confidence") or 0, "reason": reason}
        seen |= {"at": utc_now()}
        text = " ".join(masked(parsed["text"]).split())
        folded = fold(text)
        with self._database.begin() as db:
            wait_for(db, folded)
            again = update(table).where(table.c.folded == folded).values(times=table.c.times + 1, **seen)
            if not db.execute(again).rowcount:
                db.execute(insert(table).values(folded=folded, text=text, language=language, times=1, **seen))

    def clusters(self) -> list[list[Entry]]:
        """The latest open messages by meaning, across languages; the most often said come first."""
        entries = sorted(self._select(table.c.closed.is_(None), MAX_CLUSTERED), key=lambda it: (-it.times, it.id))
        groups = defaultdict(list)
        for entry, group in zip(entries, _grouped([it.text for it in entries]), strict=True):
            groups[group].append(entry)
        return sorted(groups.values(), key=lambda group: -sum(it.times for it in group))

    def count(self) -> int:
        """Of the open messages. Clustering them would take seconds."""
        with self._database.connect() as db:
            return db.scalar(select(func.count()).where(table.c.closed.is_(None))) or 0

    def get(self, ids: Collection[int]) -> list[Entry]:
        if len(ids) > MAX_CLUSTERED:
            raise InputError(f"at most {MAX_CLUSTERED} messages can be taken at once")
        entries = self._select(table.c.id.in_([it for it in ids if 0 < it < 2**63]), len(ids))
        if missing := set(ids) - {entry.id for entry in entries}:
            raise InputError(f"the inbox has no message {min(missing)}", remedy="List it to see the ids.")
        return sorted(entries, key=lambda entry: entry.id)

    def close(self, ids: Collection[int]) -> None:
        known = [entry.id for entry in self.get(ids)]
        with self._database.begin() as db:
            db.execute(update(table).where(table.c.id.in_(known)).values(closed=utc_now()))

    def latest(self, count: int) -> list[Entry]:
        return self._select(table.c.closed.is_(None), count)

    def settle(self, texts: Collection[str], *, is_open: bool = False) -> None:
        """Closes the messages with these words, or opens them again."""
        which = table.c.folded.in_({fold(masked(text)) for text in texts})
        with self._database.begin() as db:
            db.execute(update(table).where(which).values(closed=None if is_open else utc_now()))

    def erase(self, texts: Collection[str]) -> None:
        with self._database.begin() as db:
            for folded in {fold(masked(text)) for text in texts}:
                db.execute(delete(table).where(table.c.folded == folded))

    def forget_older(self, age: timedelta) -> None:
        with self._database.begin() as db:
            db.execute(delete(table).where(table.c.at < utc_now() - age))

    def _select(self, condition: ColumnElement[bool], limit: int) -> list[Entry]:
        query = select(*(table.c[it.name] for it in fields(Entry))).where(condition)
        query = query.order_by(table.c.at.desc(), table.c.id.desc())
        with self._database.connect() as db:
            return [
                Entry(**row._asdict() | {"at": row.at.replace(tzinfo=UTC)}) for row in db.execute(query.limit(limit))
            ]


def _grouped(texts: Sequence[str]) -> list[int]:
    from scipy.cluster.hierarchy import fcluster, linkage

    if len(texts) < 2:
        return [0] * len(texts)
    tree = linkage(shared_encoder().encode(texts), method="average", metric="cosine")
    return list(fcluster(tree, _SAME_SUBJECT, criterion="distance"))
