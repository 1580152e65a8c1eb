"""What the console's controls save, the changes that wait, and their publishing."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field, StrictBool, with_config

from gastgraph import curating
from gastgraph.curating.decision_list import Decided, described
from gastgraph.curating.display import decision_line
from gastgraph.curating.edits import edit, hide
from gastgraph.curating.finding import Neighbour, positions_near
from gastgraph.curating.opening_times import HOURS_KEY, OpeningTimes, expression_of
from gastgraph.curating.parts import add_part
from gastgraph.curating.reading_hours import opening_times
from gastgraph.curating.series import Repeats, other_dates, repeat
from gastgraph.curating.settling import keep_value
from gastgraph.curating.waiting import Upcoming, waiting_values
from gastgraph.scheduling.jobs import Job
from gastgraph.scheduling.prompt_publishing import publish_soon
from gastgraph.web.console.access import CURATORS, AuditedAction, ThisAction
from gastgraph.web.console.context import Console, ThisConsole
from gastgraph.web.console.routes.values import Explaining, Line, Noted
from kg_pipeline.history.decisions import Decision
from shapes.hours import Site

router = APIRouter(route_class=Explaining)


@with_config(extra="forbid")
@dataclass(frozen=True)
class Entered(curating.Entry):
    """A value for a property. Other keys are refused."""


class Entries(Noted):
    entries: Annotated[list[Entered], Field(max_length=200)] = []  # noqa: RUF012


class Chosen(Noted):
    thing: Line
    all_dates: StrictBool = False  # of its series


class Edit(Chosen, Entries):
    hours: OpeningTimes | None = None


class OfProperty(Noted):
    thing: Line
    property: Line


class NewPart(OfProperty, Entries):
    pass


class Repetition(Noted):
    thing: Line
    repeats: Repeats


def recorded(console: Console, action: AuditedAction, *decisions: Decision) -> Decided:
    """The first stands for the whole edit."""
    action.detail = " ".join(decision_line(console.desk, decision) for decision in decisions[:5])
    return described(console.desk, decisions[:1])[0]


def _things(console: Console, given: Chosen) -> list[str]:
    entity = console.desk.find(given.thing)
    return [entity, *(other_dates(console.desk, entity, console.now) if given.all_dates else ())]


@router.post("/edits", status_code=201, dependencies=CURATORS)
def edit_thing(given: Edit, console: ThisConsole, action: ThisAction) -> Decided:
    """Each property that is named gets exactly these values. An entry without text gives none."""
    action.detail = given.thing
    entries = [*given.entries, *([curating.Entry(HOURS_KEY, expression_of(given.hours))] if given.hours else ())]
    return recorded(console, action, *edit(console.desk, _things(console, given), entries, action.signed(given.note)))


@router.post("/edits/hide", status_code=201, dependencies=CURATORS)
def hide_thing(given: Chosen, console: ThisConsole, action: ThisAction) -> Decided:
    action.detail = given.thing
    return recorded(console, action, *hide(console.desk, _things(console, given), action.signed(given.note)))


@router.post("/edits/part", status_code=201, dependencies=CURATORS)
def add_to_thing(given: NewPart, console: ThisConsole, action: ThisAction) -> Decided:
    action.detail, signature = given.thing, action.signed(given.note)
    return recorded(console, action, *add_part(console.desk, given.thing, given.property, given.entries, signature))


@router.post("/edits/dates", status_code=201, dependencies=CURATORS)
def repeat_event(given: Repetition, console: ThisConsole, action: ThisAction) -> Decided:
    action.detail, signature = given.thing, action.signed(given.note)
    return recorded(console, action, *repeat(console.desk, given.thing, given.repeats, signature, console.now))


@router.post("/edits/keep", status_code=201, dependencies=CURATORS)
def keep_served_value(given: OfProperty, console: ThisConsole, action: ThisAction) -> Decided:
    action.detail = f"{given.thing} {given.property}"
    return recorded(console, action, keep_value(console.desk, given.thing, given.property, action.signed(given.note)))


@router.post("/edits/publish", status_code=202, dependencies=CURATORS)
def publish_edits(console: ThisConsole, action: ThisAction) -> Job:
    """The job that will publish all decisions so far."""
    return publish_soon(console.jobs, action.user.name)


@router.get("/edits/waiting")
def list_waiting(console: ThisConsole) -> dict[str, dict[str, list[Upcoming]]]:
    return waiting_values(console.desk)


@router.get("/edits/hours")
def read_hours(console: ThisConsole, text: Line = "") -> OpeningTimes:
    settings = console.destination.settings
    return opening_times(text, Site(settings.country, settings.timezone), console.now.date())


@router.get("/edits/neighbours")
def list_neighbours(
    console: ThisConsole,
    latitude: Annotated[float, Query(ge=-90, le=90)] = 0,
    longitude: Annotated[float, Query(ge=-180, le=180)] = 0,
) -> list[Neighbour]:
    return positions_near(console.desk.release, latitude, longitude, console.now)
