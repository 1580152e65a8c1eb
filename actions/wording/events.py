"""An event's dates and status in words."""

from actions.search.events import called_off, dates_of, later_dates
from actions.wording.hours import hours_note
from actions.wording.phrasing import Phrasing
from shapes.events import CANCELLED, POSTPONED
from shapes.hours import is_valid

_KEYS = {CANCELLED: "cancelled", POSTPONED: "postponed"}
_DATES_SHOWN = 3


def event_dates(thing: str, phrasing: Phrasing) -> str:
    """As on a card."""
    status, when = called_off(thing, phrasing.knowledge), _period(thing, phrasing)
    return phrasing.replies.say(f"card.{_KEYS[status]}", when=when) if status else when


def status_sentence(thing: str, phrasing: Phrasing) -> str:
    """Empty unless it is an event that is called off."""
    status = called_off(thing, phrasing.knowledge)
    if not status or thing not in phrasing.knowledge.graph.column("start"):
        return ""
    note = hours_note(thing, phrasing)
    has_date = any(map(str.isdigit, note)) and not is_valid(note)  # its daily hours are none
    key = "is_postponed_to" if status == POSTPONED and has_date else f"is_{_KEYS[status]}"
    return phrasing.replies.say(key, name=phrasing.name(thing), when=_period(thing, phrasing), value=note)


def describe_dates(thing: str, phrasing: Phrasing) -> list[str]:
    replies, knowledge = phrasing.replies, phrasing.knowledge
    key = "took_place" if dates_of(thing, knowledge)[1] < knowledge.now() else "takes_place"
    first = status_sentence(thing, phrasing) or replies.say(
        key, name=phrasing.name(thing), when=_period(thing, phrasing)
    )
    later = [replies.period(it, None, knowledge.now()) for it in later_dates(thing, knowledge)[:_DATES_SHOWN]]
    return [first, *([replies.say("later_dates", when=replies.all_of(later))] if later else [])]


def _period(thing: str, phrasing: Phrasing) -> str:
    start, end = dates_of(thing, phrasing.knowledge)
    return phrasing.replies.period(start, end if end > start else None, phrasing.knowledge.now())
