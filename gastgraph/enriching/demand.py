"""What guests asked, were told and disputed, from the conversations that are still kept."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from bot.database import newest_turns
from gastgraph.curating import Desk
from gastgraph.storage.databases import has_conversations, open_conversations
from kg_pipeline.enrichment.tasks import Demand, Topic
from kg_pipeline.record.engines import disposing
from kg_pipeline.terms import steps_of
from shapes.model import Kind, Schema

MAX_TURNS = 50_000  # the newest, of the destination and of each view


def read_demand(desk: Desk) -> Demand:
    destination, resolve = desk.destination, cache(desk.release.resolve)
    settled = _settled(desk)
    heard: dict[str, set[tuple[str, Topic]]] = {"disputed": set(), "unanswered": set(), "answered": set()}
    for state in (of.state for of in (destination, *destination.views)):
        for sender, at, answer in stored_answers(state):
            for kind, thing, named in _topics(answer):
                key = _subject(named, desk.schema)
                if (iri := resolve(thing)) and not (kind == "disputed" and at < settled.get((iri, key), at)):
                    heard[kind].add((sender, (iri, key)))
    guests = {(sender, iri) for entries in heard.values() for sender, (iri, _) in entries}
    counts = {kind: Counter(topic for _, topic in entries) for kind, entries in heard.items()}
    return Demand(counts["disputed"], counts["unanswered"], counts["answered"], Counter(iri for _, iri in guests))


def _subject(key: str | None, schema: Schema) -> str | None:
    """A dispute about a note on the hours counts as one about the hours."""
    prop = schema.properties.get(key or "")
    return prop.note_on if prop and prop.note_on and prop.kind is Kind.TEXT else key


def _settled(desk: Desk) -> dict[Topic, datetime]:
    """A curator's correction answers the disputes before it."""
    keys = {steps_of(prop): _subject(key, desk.schema) for key, prop in desk.schema.properties.items()}
    return {
        (iri, key): decision.made_at
        for decision in desk.decisions()
        if not decision.undone_at and decision.facts and (iri := desk.subject(decision.records))
        for key in (None, *(keys.get(path) for path, _ in decision.facts))
    }


def _topics(answer: dict[str, Any]) -> Iterator[tuple[str, str, str | None]]:
    for gap in answer.get("gaps") or ():
        yield "disputed" if gap.get("disputed") else "unanswered", gap["thing"], gap.get("prop")
    for item in answer.get("items") or ():
        yield from (("answered", item["id"], key) for key in answer.get("stated") or ())


def stored_answers(state: Path) -> Iterator[tuple[str, datetime, dict[str, Any]]]:
    if not has_conversations(state):
        return
    with disposing(open_conversations(state)) as database, database.connect() as db:
        for turn in islice(newest_turns(db), MAX_TURNS):
            for event in (event for event in turn.events if event.get("event") == "bot"):
                custom = (event.get("data") or {}).get("custom")
                if isinstance(custom, dict) and isinstance(custom.get("answer"), dict):
                    yield turn.sender, turn.at.replace(tzinfo=UTC), custom["answer"]
