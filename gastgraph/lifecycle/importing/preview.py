"""What an upload would do: its columns, a few things as guests would get them, and what would change."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from actions.answer import Item
from actions.graph.reading import Graph
from actions.knowledge import Knowledge
from actions.linking.linker import Linker
from actions.replies import Replies
from actions.wording.cards import cards
from actions.wording.hours import describe_hours
from actions.wording.phrasing import Phrasing
from gastgraph.assessing.graph_changes import PASSAGE_TEXT, GraphChanges
from gastgraph.assessing.verdict import Fault
from gastgraph.lifecycle.importing.lookalikes import Lookalike, lookalikes
from gastgraph.lifecycle.importing.losses import Loss, cut, for_other_kinds, hours_left_as_notes, losses_of
from gastgraph.lifecycle.importing.other_changes import basis_of, own_and_other_changes
from gastgraph.lifecycle.importing.planning import Change
from gastgraph.lifecycle.importing.rehearsal import Rehearsal, rehearse
from gastgraph.lifecycle.importing.tables import Table
from gastgraph.lifecycle.importing.wishes import Basics
from gastgraph.settings import Destination
from gastgraph.storage import locks
from kg_pipeline import inventory
from kg_pipeline.claims.ledger import Ledger
from kg_pipeline.files import digest, read_graph
from kg_pipeline.ingest.snapshot import LASTING_FILE
from kg_pipeline.onboarding.outline import meanings_by_class
from kg_pipeline.reader import Release
from kg_pipeline.release.index import EntityIndex
from kg_pipeline.terms import NAME, Triple, text_of
from shapes.folding import fold
from shapes.model import Kind, Property
from shapes.namespaces import GG

_CARDS, _QUOTES, _LISTED, _TEXT_LENGTH = 50, 3, 100, 240
_UNWORDED = (Kind.LINK, Kind.MOMENT)
_HEADINGS = [f"<{GG}{it}>" for it in ("documentTitle", "passageHeading", "passageQuestion")]  # the last one wins
_ON_THE_CARD = ("name", "phone", "website", "latitude", "longitude", "locality", "hours")  # in places of their own


@dataclass(frozen=True)
class Fact:
    """What a guest gets by asking."""

    key: str
    label: str  # for a property that the console has no name for yet
    text: str


@dataclass(frozen=True)
class Card:
    item: Item
    facts: list[Fact]


@dataclass(frozen=True)
class Quote:
    heading: str
    text: str


@dataclass(frozen=True)
class Outcome:
    changes: GraphChanges
    other_changes: GraphChanges | None  # that wait, and would be published with it
    cards: dict[str, list[Card]]  # by language
    found: int  # how many things have the name that was asked for; their cards come first
    passages: list[Quote]
    kinds: dict[str, int]  # how many things of each class the file gives
    lookalikes: list[Lookalike]
    total_lookalikes: int
    losses: list[Loss]
    total_losses: int
    faults: list[Fault]
    noted_hours: list[Loss] = field(default_factory=list)
    total_noted_hours: int = 0
    new_towns: int = 0  # that the file names, and that count among what is added


@dataclass(frozen=True)
class Preview:
    digest: str
    sources: list[str]
    supplier: str | None  # proposed for new sources
    licence: str | None
    tables: list[Table]
    basics: Basics | None
    meanings: dict[str, list[str]] = field(default_factory=dict)  # with the classes that have each
    outcome: Outcome | None = None  # none while a table lacks a column
    basis: str = ""  # of the outcome


def outline_of(change: Change) -> Preview:
    """It needs no build, so it is there at once."""
    entry = next(iter(change.entries.values()), {})
    meanings = meanings_by_class(change.planner.schema) if change.tables else {}
    supplier = None if entry.get("supplier") == change.file.name else entry.get("supplier")
    return Preview(
        change.digest, change.sources, supplier, entry.get("licence"), change.tables, change.basics, meanings
    )


def preview_of(destination: Destination, change: Change, now: datetime | None, look_at: str = "") -> Preview:
    if not change.is_complete:
        return outline_of(change)
    with locks.building(destination):
        basis = basis_of(destination)
        with rehearse(destination, change, now) as rehearsal:
            outcome = _outcome(destination, change, rehearsal, look_at)
    return replace(outline_of(change), outcome=outcome, basis=basis)


class _Shown(Knowledge):
    """Only what cards need, since the rest takes a trained model."""

    def __init__(self, release: Release, now: datetime) -> None:
        self.schema, self.locale, self.zone = release.schema, release.locale, ZoneInfo(release.locale.timezone)
        self._clock = lambda: now
        self.graph, self.linker = Graph(release, self.now), Linker(release)
        self.things = self.linker.inventory.things
        self.replies = {it: Replies(it, release.shapes_folder, self.locale) for it in self.locale.languages}


def _outcome(destination: Destination, change: Change, rehearsal: Rehearsal, look_at: str) -> Outcome:
    work, candidate = rehearsal.work, rehearsal.candidate
    release, (changes, others) = candidate.release, own_and_other_changes(destination, change, rehearsal)
    candidate.add_part(
        inventory.PART,
        digest(candidate.graph_digest, release.locale, "preview"),
        lambda folder: inventory.write_inventory(release, work.now, folder),
        label="Index the names",
    )
    knowledge = _Shown(release, work.now)
    triples = [it for snapshot in rehearsal.snapshots for it in read_graph(snapshot.folder / LASTING_FILE)]
    named = [(record[1:-1], text_of(name)) for record, step, name in triples if step == NAME[0]]
    by_record = {
        record: thing for record, _ in named if (thing := release.resolve(record)) and thing in knowledge.things
    }
    things = set(by_record.values())
    things = {thing for thing in things if not knowledge.is_a(thing, "City")} or things
    touched, part = {it.id for it in (*changes.changed.first, *changes.added.first)}, fold(look_at.strip())
    sought = {release.resolve(record) for record, name in named if part and part in fold(name)}
    shown = sorted(things, key=lambda it: (it not in sought, it not in touched, -knowledge.things[it].facts, it))
    served = candidate.current_part("fusion")
    index = EntityIndex(served) if served else None
    old = {it for it in knowledge.things if index and index.entity_of(f"<{it}>")}
    alike = lookalikes(things - old, old, knowledge, Ledger(candidate.folder("fusion")))
    losses = [*losses_of(change, rehearsal.findings, named), *for_other_kinds(triples, by_record, knowledge)]
    noted = hours_left_as_notes(triples, by_record, knowledge)
    return Outcome(
        changes,
        others,
        {language: _cards(shown[:_CARDS], Phrasing(knowledge, language)) for language in release.locale.languages},
        len(sought & things),
        _quotes(triples),
        dict(Counter(knowledge.things[thing].classes[0] for thing in things).most_common()),
        alike[:_LISTED],
        len(alike),
        losses[:_LISTED],
        len(losses),
        rehearsal.faults,
        noted[:_LISTED],
        len(noted),
        len(set(by_record.values()) - things - old),
    )


def _cards(things: list[str], phrasing: Phrasing) -> list[Card]:
    def is_further(prop: Property) -> bool:
        return not prop.on_card and prop.key not in _ON_THE_CARD and prop.kind not in _UNWORDED

    props = {thing: list(filter(is_further, phrasing.knowledge.properties_of(thing))) for thing in things}
    facts = phrasing.knowledge.graph.facts(things, {it.key for of in props.values() for it in of}, phrasing.language)

    def further(thing: str) -> Iterator[Fact]:
        if week := describe_hours(thing, None, phrasing):
            yield Fact("hours", "", week)
        for prop in props[thing]:
            if cells := facts.all(thing, prop.key):
                text = cells[0].value if prop.kind is Kind.FLAG else cut(phrasing.values(prop, cells), _TEXT_LENGTH)
                yield Fact(prop.key, phrasing.bare_label(prop.key), text)

    return [Card(item, list(further(thing))) for thing, item in zip(things, cards(things, phrasing), strict=True)]


def _quotes(triples: list[Triple]) -> list[Quote]:
    headings = {it: text for wanted in _HEADINGS for it, step, text in triples if step == wanted}
    passages = [(headings.get(it, '""'), text) for it, step, text in triples if step == PASSAGE_TEXT][:_QUOTES]
    return [Quote(text_of(heading), text_of(text)) for heading, text in passages]
