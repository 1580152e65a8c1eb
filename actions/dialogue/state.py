"""What a conversation remembers. It travels in one slot, so both engines keep it without understanding it."""

import logging
from datetime import date, datetime
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, ValidationError

from actions.dialogue.marks import Marks, has_changed, texts_in, with_marks_of
from actions.dialogue.migration import FORMAT, migrated
from actions.knowledge import Knowledge
from actions.parsing.message import Message
from actions.parsing.pieces import Party
from actions.request import PAGE_SIZE, DayPlan, ForPart, Journey, Search, Value, Visit
from actions.search.checking import unknown_in_plan, unknown_terms

SLOT = "dialogue"
_OF_THE_LIST = {"shown", "numbered"}
_log = logging.getLogger(__name__)


class Clarification(Value):
    """A message that waits to hear which thing it is about."""

    message: Message
    candidates: tuple[str, ...] = ()  # empty when any will do


class Stay(BaseModel):
    """What the guest has said about their visit."""

    party: int | None = None
    start: datetime | None = None
    has_time: bool = False
    nights: int | None = None
    has_end: bool = False  # the nights come from a day of departure, which stays when the arrival moves
    children: int = 0  # within the party
    ages: tuple[int, ...] = ()
    knows_adults: bool = True
    pets: bool = False

    def take(self, party: Party | None) -> None:
        self.party, self.knows_adults = party.size if party else None, not party or party.adults is not None
        self.children, self.ages = (party.children, party.ages) if party else (0, ())

    def arrive_on(self, start: datetime, has_time: bool) -> None:
        if self.start and self.nights and self.has_end:
            self.nights = max(self.nights - (start.date() - self.start.date()).days, 0) or None
        self.start, self.has_time = start, has_time

    def leave_on(self, end: datetime) -> None:
        nights = (end.date() - self.start.date()).days if self.start else 0
        self.nights, self.has_end = nights if nights > 0 else None, True


class Booking(BaseModel):
    thing: str
    awaited: str | None = None  # the input that was asked for; None while it waits for a yes
    texts: dict[str, str] = {}
    unplaced: datetime | None = None  # a date that may be the arrival or the departure
    is_sent: bool = False  # the link has been given
    asides: int = 0  # other questions since the form last moved


class Travel(BaseModel):
    """The journey that was last asked for."""

    request: Journey
    is_open: bool = True  # the last answer was about it
    is_origin_assumed: bool = False
    awaited: Literal["origin", "goal"] | None = None  # the end that was asked for
    step: Literal["later", "earlier"] | None = None  # from the connection before
    departs: datetime | None = None  # of the connection that was shown
    arrives: datetime | None = None
    unapplied: list[str] = []


class Planning(BaseModel):
    """The day plan that was last asked for."""

    request: DayPlan
    is_open: bool = True  # the last answer was about it
    stops: list[Visit] = []  # as shown
    sets_off: datetime | None = None
    other_days: dict[date, list[str]] = {}  # their stops, which are not repeated
    swapped: list[Visit] = []  # by this message. They stay if nothing else fits
    said: list[tuple[ForPart, str]] = []  # the guest's words for what is to be included


class State(BaseModel):
    format: int = FORMAT
    language: str | None = None
    request: Search | None = None  # the last search or figure, as it was asked for
    total: int = 0
    page_size: int = PAGE_SIZE  # of the last page, which "more" goes on from
    shown: list[str] = []  # the numbered list that "the second one" refers to
    numbered: list[str] = []  # on a later page: the list from its first page up to the end of `shown`
    focus: str | None = None  # "it"
    on_focus: bool = False  # the last answer was about the focus, not a search
    asked: list[str] = []  # what was last asked about it, for "and the second one?"
    stated: list[str] = []  # what was last said of it, for "that's wrong"
    topic: str | None = None  # the intent of a weather or departures answer that was just given
    forecast_for: tuple[datetime, datetime] | None = None  # the period of the last weather answer
    offer: Message | None = None  # what "yes" would mean
    clarification: Clarification | None = None
    booking: Booking | None = None
    stay: Stay = Stay()
    travel: Travel | None = None
    planning: Planning | None = None
    paged: tuple[int, int] | None = None  # how many results the pages so far hold, and a checksum of them
    marks: Marks = {}
    lost: Literal["list", "all"] | None = Field(default=None, exclude=True)  # to a new release, since the last message

    @classmethod
    def from_slot(cls, value: Any, knowledge: Knowledge) -> Self:
        """A conversation can outlive a release. If what it speaks of is gone, it starts afresh in its language.

        If only a listed thing is gone, just the list is forgotten. A thing with another name or place counts as gone.
        """
        if not value:
            return cls()
        try:
            state = cls.model_validate(migrated(value))
        except (ValidationError, AttributeError, KeyError, TypeError):
            _log.warning("A conversation's state could not be read; it starts afresh.")
            return cls()
        if state.format != FORMAT:
            _log.warning(
                "A conversation's state has format %s, and this version reads format %s.", state.format, FORMAT
            )
        language = state.language if state.language in knowledge.locale.languages else None
        if state.format != FORMAT:
            return cls(language=language)
        changed = {field for field, own in value.items() if own and has_changed(texts_in(own), state.marks, knowledge)}
        if changed - _OF_THE_LIST - {"planning"} or not state._fits(knowledge):
            return cls(language=language, marks=state.marks, lost="all")
        if changed & _OF_THE_LIST or not {*state.shown, *state.numbered} <= knowledge.things.keys():
            state.shown, state.numbered, state.lost = [], [], "list"
        if (plan := state.planning) and (
            "planning" in changed or any(unknown_in_plan(plan.request.but(keeping=plan.stops), knowledge))
        ):
            state.planning, state.lost = None, "all"
        return state.model_copy(update={"language": language})

    def as_slot(self, knowledge: Knowledge) -> dict[str, Any]:
        value = self.model_dump(mode="json", exclude={"marks"})
        return value | {"marks": with_marks_of(value, self.marks, knowledge)}

    @property
    def has_topic(self) -> bool:
        return bool(self.request or self.focus or self.clarification)

    @property
    def listed(self) -> list[str]:
        """What is shown, after the earlier pages of the same list."""
        return self.numbered if self.shown and self.numbered[-len(self.shown) :] == self.shown else self.shown

    def thing_at(self, position: int, is_number: bool) -> str | None:
        """A later page numbers its cards on. "Number 7" is the card with that number; "the second" is on the page."""
        earlier = len(self.listed) - len(self.shown)
        things = self.listed if is_number or position > max(earlier, len(self.shown)) else self.shown
        return things[position - 1 if position > 0 else position] if 0 < abs(position) <= len(things) else None

    def close_open_matters(self) -> None:
        """An offer, a question back and a topic are open for one message only."""
        self.offer = self.clarification = self.topic = None
        if self.travel:
            self.travel.is_open = False
        if self.planning:
            self.planning.is_open = False

    def forget(self) -> None:
        """Everything but the language."""
        for name, value in State(language=self.language):
            setattr(self, name, value)

    def _fits(self, knowledge: Knowledge) -> bool:
        things = set(self.clarification.candidates if self.clarification else ())
        things |= {it for it in (self.focus, self.booking and self.booking.thing) if isinstance(it, str)}
        things |= {*self.travel.request.origin.things, *self.travel.request.goal.things} if self.travel else set()
        is_known = things <= knowledge.things.keys() and set(self.asked) <= knowledge.schema.properties.keys()
        return is_known and not (self.request and any(unknown_terms(self.request, knowledge)))
