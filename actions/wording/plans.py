"""A day plan's stops and ways in words."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace

from actions.answer import Button, Item
from actions.parsing.plan_words import PART, plan_words
from actions.replies import Replies
from actions.search.day_plans import Day, Stop
from actions.timetable.connections import Connection
from actions.wording.cards import cards
from actions.wording.hours import hours_note
from actions.wording.ideas import why
from actions.wording.journeys import Itinerary, duration
from actions.wording.phrasing import Phrasing

_EVENING = "evening"


def plan_replies(phrasing: Phrasing) -> Replies:
    replies = copy(phrasing.replies)
    replies.templates = plan_words(phrasing.language).replies
    return replies


def part_words(phrasing: Phrasing, part: str, form: str = PART) -> str:
    """A part that a destination added itself goes by its key."""
    replies = plan_replies(phrasing)
    return replies.say(form + part) if form + part in replies.templates else part


def swap_buttons(phrasing: Phrasing, parts: list[str]) -> list[Button]:
    titles = (plan_replies(phrasing).say("button.swap", part=part_words(phrasing, it, "for.")) for it in parts)
    return [Button(it, it) for it in titles]


def stop_cards(day: Day, phrasing: Phrasing, origin: str) -> list[Item]:
    """The details hold the times, the way and the reasons too, so that every channel shows them."""
    things, say, clock = [it.option.thing for it in day.stops], plan_replies(phrasing).say, phrasing.replies.clock
    items: list[Item] = []
    for stop, item in zip(day.stops, cards(things, phrasing, day=day.stops[0].starts), strict=True):
        option, before = stop.option, items[-1].name if items else origin
        reasons = [say("asked_for")] * (item.id in day.asked_for)
        reasons += why(option.idea, phrasing) if option.idea.reasons or not reasons else []
        travel = way_words(stop.way, phrasing, before, item.name) if stop.way else None
        when = say("when", part=part_words(phrasing, stop.part), first=clock(stop.starts), last=clock(stop.ends))
        kind = phrasing.kind(option.kind)
        details = [when, kind, *reasons, *_caveats(stop, phrasing), *item.details, *filter(None, [travel])]
        item = replace(item, type=kind, details=tuple(dict.fromkeys(details)), why=", ".join(reasons), travel=travel)
        items.append(replace(item, starts=stop.starts.isoformat(), ends=stop.ends.isoformat()))
    return items


def _caveats(stop: Stop, phrasing: Phrasing) -> Iterator[str]:
    option, say = stop.option, plan_replies(phrasing).say
    if not option.has_hours:
        yield phrasing.replies.say("why.hours_unknown")
    if _EVENING in phrasing.knowledge.schema.classes[option.kind].usually:
        yield say("programme_unknown")  # a cinema's hours are not a film's
    if option.is_exposed:
        yield say("exposed")
    if not option.meets_wishes:
        yield say("wishes_unknown")
    if note := hours_note(option.thing, phrasing):
        yield phrasing.replies.say("quoted", value=note)


def way_words(way: Connection, phrasing: Phrasing, start: str, end: str) -> str:
    say, took = plan_replies(phrasing).say, way.arrives - way.departs
    if way.rides:
        itinerary = Itinerary(phrasing, way, start, end)
        return phrasing.replies.series([*list(itinerary.lines())[: len(way.legs)], *itinerary.caveats()])
    if not took:
        return say("same_spot", start=start)
    return say("walk", start=start, duration=duration(phrasing, took), time=phrasing.replies.clock(way.departs))
