"""Events that recur. As in a feed's series, each date is a thing of its own, and all share one text."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time
from itertools import islice
from typing import Annotated, Literal
from uuid import uuid4
from zoneinfo import ZoneInfo

from dateutil import rrule
from pydantic import BaseModel, ConfigDict, Field

from gastgraph.curating.corrections import creation
from gastgraph.curating.desk import CREATED, Desk, Signature
from gastgraph.curating.entries import Entry, property_named, read_fact
from gastgraph.curating.refusals import Refusal
from gastgraph.curating.waiting import Outlook
from kg_pipeline.history.decisions import Decision, Fact, Verb
from kg_pipeline.terms import END, KEY, START, TYPE, Steps, literal, steps_of, text_of
from shapes.events import SERIES
from shapes.namespaces import XSD

MAX_DATES = 120
_SERIES = (f"<{SERIES}>",)


class Repeats(BaseModel):
    """A monthly event keeps its day of the month, or its place such as the second or the last Friday."""

    model_config = ConfigDict(extra="forbid")

    every: Literal["day", "week", "fortnight", "month", "nth weekday", "last weekday", "year"]
    until: date
    weekdays: Annotated[list[Annotated[int, Field(ge=0, le=6)]], Field(max_length=7)] = []  # 0 is Monday


def later_starts(start: datetime, repeats: Repeats) -> list[datetime]:
    """On the clock of `start`, whatever summer time does."""
    weekday, days = rrule.weekdays[start.weekday()], repeats.weekdays or None
    rule = {
        "day": rrule.rrule(rrule.DAILY, start),
        "week": rrule.rrule(rrule.WEEKLY, start, byweekday=days),
        "fortnight": rrule.rrule(rrule.WEEKLY, start, interval=2, byweekday=days),
        "month": rrule.rrule(rrule.MONTHLY, start),
        "nth weekday": rrule.rrule(rrule.MONTHLY, start, byweekday=weekday((start.day + 6) // 7)),
        "last weekday": rrule.rrule(rrule.MONTHLY, start, byweekday=weekday(-1)),
        "year": rrule.rrule(rrule.YEARLY, start),
    }[repeats.every]
    end = datetime.combine(repeats.until, time.max, start.tzinfo)
    starts = [of for of in islice(rule.xafter(start), MAX_DATES) if of <= end]
    if not starts:
        raise Refusal("no dates", f"it would not take place again by {repeats.until}")
    if len(starts) == MAX_DATES:
        raise Refusal("too many dates", f"a series has at most {MAX_DATES} dates", most=MAX_DATES)
    return starts


def create_series(
    desk: Desk, class_name: str, entries: Sequence[Entry], repeats: Repeats | None, signature: Signature
) -> list[Decision]:
    first = creation(desk, class_name, entries, signature)
    if not repeats:
        return desk.record(first)
    first = replace(first, facts=(*first.facts, (_SERIES, literal(first.records[0][0][1:-1]))))
    return desk.record_as_one(first, *_copies(desk, first, repeats, set()))


def repeat(desk: Desk, thing: str, repeats: Repeats, signature: Signature, now: datetime) -> list[Decision]:
    """Adds the later dates that its series lacks."""
    entity, outlook = desk.find(thing), Outlook(desk)
    terms = outlook.terms(entity)
    own = {TYPE, *(steps_of(of) for cls in desk.classes(entity) for of in desk.schema.properties_of(cls.key))} - {KEY}
    series = _SERIES, (terms.get(_SERIES) or [literal(entity)])[0]
    facts = [*((path, term) for path, of in terms.items() if path in own for term in of), series]
    taken = {text_of(term) for iri in other_dates(desk, entity, now) for term in outlook.terms(iri).get(START, ())}
    name = desk.name(entity)
    copies = _copies(desk, signature.decide(Verb.CREATE, name, (), facts=facts), repeats, taken)
    if not copies:
        raise Refusal("unchanged", "it has all of these dates already")
    joining = [] if terms.get(_SERIES) else [signature.decide(Verb.SET, name, desk.anchors(entity), facts=[series])]
    return desk.record_as_one(*copies, *joining)


def other_dates(desk: Desk, entity: str, now: datetime) -> list[str]:
    """The other things of its series, with those that wait to be published."""
    if not any(value.path == START for value in desk.ledger.values(entity)):
        return []
    outlook = Outlook(desk)
    if not (series := outlook.terms(entity).get(_SERIES)):
        return []
    served = (row[0].value for row in desk.release.select(f"SELECT ?thing {{ ?thing <{SERIES}> {series[0]} }}", now))
    decided = (of for of in desk.decisions() if not of.undone_at and (_SERIES, series[0]) in of.facts)
    return sorted({*served, *filter(None, (desk.subject(of.records) for of in decided))} - {entity})


def for_other_date(desk: Desk, outlook: Outlook, first: str, other: str, entries: Sequence[Entry]) -> list[Entry]:
    """The entries of `first`. A changed start or end gives `other` its time of day, and moves it by as many days."""
    zone, classes = ZoneInfo(desk.destination.settings.timezone), desk.classes(first)

    def on_the_clock(term: str) -> datetime:
        return datetime.fromisoformat(text_of(term)).astimezone(zone).replace(tzinfo=None)

    def times(entity: str) -> dict[Steps, datetime]:
        return {path: on_the_clock(of[0]) for path, of in outlook.terms(entity).items() if path in (START, END) and of}

    def moved(entry: Entry) -> Entry:
        path = steps_of(property_named(entry.property, classes, desk.schema))
        if path not in (START, END) or START not in was or START not in own:
            return entry
        new = on_the_clock(read_fact(desk, entry, classes)[1]) if entry.text.strip() else None
        if new == was.get(path):
            return replace(entry, text=own[path].isoformat() if path in own else "")
        anchor = path if path in was and path in own else START
        return replace(entry, text=(new + (own[anchor].date() - was[anchor].date())).isoformat()) if new else entry

    was, own = times(first), times(other)
    return list(map(moved, entries))


def _copies(desk: Desk, first: Decision, repeats: Repeats, taken: set[str]) -> list[Decision]:
    zone = ZoneInfo(desk.destination.settings.timezone)
    times = {path: datetime.fromisoformat(text_of(of)) for path, of in first.facts if path in (START, END)}
    if START not in times:
        raise Refusal("no dates", "only a thing with a start can recur")
    times = {path: moment.astimezone(zone) for path, moment in times.items()}

    def moved(start: datetime) -> tuple[Fact, ...]:
        dated = ((path, (start + (moment - times[START])).isoformat()) for path, moment in times.items())
        rest = (fact for fact in first.facts if fact[0] not in times)
        return (*rest, *((path, literal(text, f"{XSD}dateTime")) for path, text in dated))

    starts = (of for of in later_starts(times[START], repeats) if of.isoformat() not in taken)
    return [replace(first, records=((f"<{CREATED}{uuid4()}>",),), facts=moved(start)) for start in starts]
