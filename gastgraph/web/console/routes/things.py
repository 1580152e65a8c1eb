"""Finding a thing, all that is known of it, and curators' corrections."""

from dataclasses import dataclass, replace
from typing import Literal

from fastapi import APIRouter

from gastgraph import curating
from gastgraph.curating.change_lines import past_values_of
from gastgraph.curating.decision_list import Decided, described
from gastgraph.curating.finding import folded_names, new_things_named, things_named, things_of_class
from gastgraph.curating.opening_times import OpeningTimes, hours_entries
from gastgraph.curating.parts import Part, parts_of
from gastgraph.curating.series import Repeats, create_series, other_dates
from gastgraph.curating.waiting import Upcoming, waiting_values
from gastgraph.web.console.access import CURATORS, ThisAction
from gastgraph.web.console.context import Console, ThisConsole
from gastgraph.web.console.routes import edits
from gastgraph.web.console.routes.edits import Entries, recorded
from gastgraph.web.console.routes.values import Explaining, Limit, Line, Number, Offset
from kg_pipeline.history.decisions import Verb
from kg_pipeline.inventory import Inventory
from shapes.model import Class, Property

router = APIRouter(route_class=Explaining)
router.include_router(edits.router)


class Correction(Entries):
    thing: Line
    verb: Literal["set", "add", "remove", "hide"]


class NewThing(Entries):
    type: Line
    hours: OpeningTimes | None = None
    repeats: Repeats | None = None


@dataclass(frozen=True)
class Hit:
    id: str
    name: str
    type: str
    place: str
    is_new: bool = False  # it waits to be published


@dataclass(frozen=True)
class Hits:
    total: int
    hits: list[Hit]


@dataclass(frozen=True)
class Shapes:
    classes: dict[str, Class]
    properties: dict[str, Property]
    counts: dict[str, int]  # of things, by class
    values: dict[str, list[str]]  # that the graph has, by choice property


@dataclass(frozen=True)
class Thing:
    page: curating.EntityPage
    name: str
    classes: list[str]
    captions: dict[str, str]  # of the other things that the page names
    decisions: list[Decided]
    is_new: bool
    conflicts: list[str]  # the keys of their properties
    waiting: dict[str, list[Upcoming]]  # all values of each property that is about to change
    parts: dict[str, list[Part]]  # its FAQs, booking links and rooms, by property
    other_dates: int  # of its series


def inventory_of(console: Console) -> Inventory:
    return console.service.assistant.knowledge.linker.inventory


@router.get("/shapes")
def shapes(console: ThisConsole) -> Shapes:
    schema, inventory = console.desk.schema, inventory_of(console)
    classes = {key: cls for key, cls in schema.classes.items() if not cls.volatile}
    return Shapes(classes, dict(schema.properties), inventory.counts, inventory.values)


@router.get("/things")
def find_things(
    console: ThisConsole, q: Line = "", type: Line = "", lacks: Line = "", offset: Offset = 0, limit: Limit = 50
) -> Hits:
    desk, things, served = console.desk, inventory_of(console).things, console.service.assistant.release
    language = desk.release.locale.languages[0]
    names = console.kept("names", served.id, lambda: folded_names(things.values(), language))
    among = things_of_class(served, type or "Thing", lacks, console.now) if type or lacks else None
    ranked = things_named(desk, q, [entry for entry in names if entry[1] in things], among)
    ranked = ranked if lacks else list(dict.fromkeys([*new_things_named(desk, q, type), *ranked]))

    def hit(iri: str) -> Hit:
        if listing := things.get(iri):
            place = things[listing.places[0]].name(language) if listing.places else ""
            return Hit(iri, listing.name(language), listing.classes[0], place)
        return Hit(iri, desk.name(iri), next((cls.key for cls in desk.classes(iri)), ""), "", desk.is_new(iri))

    return Hits(len(ranked), list(map(hit, ranked[offset : offset + limit])))


@router.get("/thing")
def show_thing(id: Line, console: ThisConsole) -> Thing:
    desk = console.desk
    page = curating.entity_page(desk, id)
    others = {iri for pair in (*page.possible_duplicates, *page.related) for iri in (pair.left, pair.right)}  # type: ignore[attr-defined]
    classes, captions = [cls.key for cls in desk.classes(page.id)], {iri: desk.caption(iri) for iri in others}
    parts = parts_of(desk, page.id)
    own = {page.id, *(part.id for of in parts.values() for part in of)}
    decisions = [of for of in desk.decisions() if own & {desk.subject(of.records), desk.subject(of.others)}]
    return Thing(
        replace(page, decisions=[]),
        desk.name(page.id),
        classes,
        captions,
        described(desk, decisions),
        desk.is_new(page.id),
        [desk.property_key(conflict.property) for conflict in page.conflicts],
        waiting_values(desk, page.id).get(page.id, {}),
        parts,
        len(other_dates(desk, page.id, console.now)),
    )


@router.get("/thing/history")
def thing_history(id: Line, console: ThisConsole) -> list[dict[str, str]]:
    return past_values_of(console.desk, id)


@router.post("/corrections", status_code=201, dependencies=CURATORS)
def correct_thing(given: Correction, console: ThisConsole, action: ThisAction) -> Decided:
    action.detail = f"{given.verb} {given.thing}"
    decision = curating.correct(console.desk, Verb(given.verb), given.thing, given.entries, action.signed(given.note))
    return recorded(console, action, decision)


@router.post("/things", status_code=201, dependencies=CURATORS)
def create_thing(given: NewThing, console: ThisConsole, action: ThisAction) -> Decided:
    action.detail = given.type
    entries = [*given.entries, *(hours_entries(given.hours) if given.hours else ())]
    made = create_series(console.desk, given.type, entries, given.repeats, action.signed(given.note))
    return recorded(console, action, made[0])


@router.get("/decisions")
def list_decisions(console: ThisConsole, offset: Offset = 0, limit: Limit = 100) -> list[Decided]:
    return described(console.desk, console.desk.decisions()[::-1][offset : offset + limit])


@router.post("/decisions/{decision}/undo", dependencies=CURATORS)
def undo_decision(decision: Number, console: ThisConsole, action: ThisAction) -> Decided:
    return recorded(console, action, console.desk.undo(decision, action.signed()))
