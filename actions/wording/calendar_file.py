"""A day plan as an iCalendar file."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from uuid import NAMESPACE_URL, uuid5

from icalendar import Calendar, Event

from actions.answer import CalendarFile, Item
from actions.wording.phrasing import Phrasing
from actions.wording.plans import plan_replies


def calendar_file(day: date, stops: Sequence[tuple[str, Item]], notes: str, phrasing: Phrasing) -> CalendarFile:
    """`stops` are by part of the day. A part keeps its id, so that a changed plan replaces the one imported before."""
    knowledge, calendar = phrasing.knowledge, Calendar()
    calendar.add("prodid", "-//Gastgraph//Day plan//EN")
    calendar.add("version", "2.0")
    facts = knowledge.graph.facts([it.id for _, it in stops], ["address", "venue"], phrasing.language)
    for part, item in stops:
        event, venue = Event(), facts.one(item.id, "venue")
        site = phrasing.name(venue) if venue in knowledge.things and venue else venue
        towns = [phrasing.name(it) for it in knowledge.things[item.id].places if knowledge.is_a(it, "City")]
        event.add("uid", str(uuid5(NAMESPACE_URL, f"{knowledge.locale.name}/{day}/{part}")))
        event.add("dtstamp", knowledge.now().astimezone(UTC))
        for name, moment in (("dtstart", item.starts), ("dtend", item.ends)):
            event.add(name, datetime.fromisoformat(str(moment)).astimezone(UTC))
        event.add("summary", item.name)
        event.add("location", ", ".join(filter(None, [site or item.name, facts.one(item.id, "address"), *towns[:1]])))
        event.add("geo", (item.lat, item.lon))
        event.add("description", "\n".join(filter(None, [*item.details, item.phone, item.url, notes])))
        calendar.add_component(event)
    return CalendarFile(plan_replies(phrasing).say("calendar"), f"plan-{day}.ics", calendar.to_ical().decode())
