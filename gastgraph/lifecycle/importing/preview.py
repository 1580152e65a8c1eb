"""What an upload would do: its columns, a few things as guests would get them, and what would change."""

import re
from collections import Counter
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
from gastgraph.lifecycle.importing.planning import Change
from gastgraph.lifecycle.importing.rehearsal import Rehearsal, rehearse
from gastgraph.lifecycle.importing.tables import Table
from gastgraph.lifecycle.importing.wishes import Basics
from gastgraph.lifecycle.releasing import changes_of
from gastgraph.settings import Destination
from gastgraph.storage import locks
from kg_pipeline import inventory
from kg_pipeline.claims.findings import HIDDEN_OR_STRUCK, UNREADABLE, Action, Finding
from kg_pipeline.files import digest, read_graph
from kg_pipeline.formats.markup import plain_text
from kg_pipeline.ingest.snapshot import LASTING_FILE
from kg_pipeline.onboarding.outline import meanings_by_class
from kg_pipeline.reader import Release
from kg_pipeline.terms import NAME, Triple, text_of
from shapes.folding import folded_words
from shapes.model import Kind
from shapes.namespaces import GG

_CARDS, _LISTED, _TEXT_LENGTH = 3, 20, 240
_UNWORDED = (Kind.LINK, Kind.MOMENT)
_HEADINGS = [f"<{GG}{it}>" for it in ("documentTitle", "passageHeading", "passageQuestion")]  # the last one wins
_ON_THE_CARD = ("name", "phone", "website", "latitude", "longitude", "locality", "hours")  # in places of their own


@dataclass(frozen=True)
class Loss:
    """A value or a whole record of the file that guests would not get."""

    why: str  # unreadable, hidden, invalid, incomplete, not taken, or entry
    where: str  # the thing's name, or its place in the file
    property: str = ""
    value: str = ""


@dataclass(frozen=True)
class Quote:
    heading: str
    text: str


@dataclass(frozen=True)
class Outcome:
    changes: GraphChanges
    cards: list[Item]
    facts: list[dict[str, str]]  # for each card, what a guest gets by asking, by the property's key
    passages: list[Quote]
    kinds: dict[str, int]  # how many things of each class the file gives
    losses: list[Loss]
    total_losses: int
    faults: list[Fault]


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


def outline_of(change: Change) -> Preview:
    """It needs no build, so it is there at once."""
    entry = next(iter(change.entries.values()), {})
    meanings = meanings_by_class(change.planner.schema) if change.tables else {}
    supplier = None if entry.get("supplier") == change.file.name else entry.get("supplier")
    return Preview(
        change.digest, change.sources, supplier, entry.get("licence"), change.tables, change.basics, meanings
    )


def preview_of(destination: Destination, change: Change, now: datetime | None) -> Preview:
    if not change.is_complete:
        return outline_of(change)
    with locks.building(destination), rehearse(destination, change, now) as rehearsal:
        return replace(outline_of(change), outcome=_outcome(change, rehearsal))


class _Shown(Knowledge):
    """Only what cards need, since the rest takes a trained model."""

    def __init__(self, release: Release, now: datetime) -> None:
        self.schema, self.locale, self.zone = release.schema, release.locale, ZoneInfo(release.locale.timezone)
        self._clock = lambda: now
        self.graph, self.linker = Graph(release, self.now), Linker(release)
        self.things = self.linker.inventory.things
        self.replies = {it: Replies(it, release.shapes_folder, self.locale) for it in self.locale.languages[:1]}


def _outcome(change: Change, rehearsal: Rehearsal) -> Outcome:
    work, candidate = rehearsal.work, rehearsal.candidate
    release, changes = candidate.release, changes_of(work, candidate)
    candidate.add_part(
        inventory.PART,
        digest(candidate.graph_digest, release.locale, "preview"),
        lambda folder: inventory.write_inventory(release, work.now, folder),
        label="Index the names",
    )
    knowledge = _Shown(release, work.now)
    triples = [it for snapshot in rehearsal.snapshots for it in read_graph(snapshot.folder / LASTING_FILE)]
    named = [(record[1:-1], text_of(name)) for record, step, name in triples if step == NAME[0]]
    things = {thing for record, _ in named if (thing := release.resolve(record)) in knowledge.things and thing}
    things = {thing for thing in things if not knowledge.is_a(thing, "City")} or things
    touched = {it.id for it in (*changes.changed.first, *changes.added.first)}
    shown = sorted(things, key=lambda it: (it not in touched, -knowledge.things[it].facts, it))[:_CARDS]
    phrasing = Phrasing(knowledge, release.locale.languages[0])
    losses = [*_not_taken(change, [name for _, name in named]), *_losses(rehearsal.findings, dict(named))]
    return Outcome(
        changes,
        cards(shown, phrasing),
        [_further_facts(thing, phrasing) for thing in shown],
        _quotes(triples),
        dict(Counter(knowledge.things[thing].classes[0] for thing in things).most_common()),
        losses[:_LISTED],
        len(losses),
        rehearsal.faults,
    )


def _further_facts(thing: str, phrasing: Phrasing) -> dict[str, str]:
    props = phrasing.knowledge.properties_of(thing)
    props = [it for it in props if not it.on_card and it.key not in _ON_THE_CARD and it.kind not in _UNWORDED]
    facts = phrasing.knowledge.graph.facts([thing], [it.key for it in props], phrasing.language)
    return ({"hours": week} if (week := describe_hours(thing, None, phrasing)) else {}) | {
        prop.key: cells[0].value if prop.kind is Kind.FLAG else phrasing.values(prop, cells)[:_TEXT_LENGTH]
        for prop in props
        if (cells := facts.all(thing, prop.key))
    }


def _quotes(triples: list[Triple]) -> list[Quote]:
    headings = {it: text for wanted in _HEADINGS for it, step, text in triples if step == wanted}
    passages = [(headings.get(it, '""'), text) for it, step, text in triples if step == PASSAGE_TEXT][:_CARDS]
    return [Quote(text_of(heading), text_of(text)) for heading, text in passages]


def _not_taken(change: Change, names: list[str]) -> list[Loss]:
    """The rows that a drafted mapping passes over, such as sums and places that the file calls closed."""
    taken, found = set(map(folded_words, names)), []
    for draft in (source.draft for source in change.planner.sources):
        key = next(it.key for it in draft.columns if it.meaning == "name")
        cells = next(column.cells for column in draft.dataset.columns if column.reference == key)
        written = dict.fromkeys(texts[0] for texts in cells.values())
        found += [Loss("not taken", name[:120]) for name in written if folded_words(plain_text(name)) not in taken]
    return found


def _losses(findings: list[Finding], names: dict[str, str]) -> list[Loss]:
    def loss(of: Finding) -> Loss:
        if of.constraint == UNREADABLE and of.action == Action.ENTITY_LEFT_OUT:
            return Loss("entry", of.record[:120], value=of.message[:200])
        if of.constraint in (UNREADABLE, HIDDEN_OR_STRUCK):
            quoted = re.search(r"""(["'“`])(.+)(?:\1|”)""", of.message)
            why = "unreadable" if of.constraint == UNREADABLE else "hidden"
            return Loss(why, of.record.rpartition(", ")[2], value=(of.value or (quoted[2] if quoted else ""))[:120])
        why = "incomplete" if of.action == Action.ENTITY_LEFT_OUT else "invalid"
        return Loss(why, names.get(of.record, ""), of.property.rpartition("/")[2], (of.value or "")[:120])

    return list(dict.fromkeys(loss(finding) for finding in findings if finding.action != Action.NOTED))
