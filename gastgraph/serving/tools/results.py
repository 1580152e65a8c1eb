"""What a tool returns. The descriptions are read by the calling model."""

from typing import Any

from pydantic import BaseModel, Field

from actions.answer import AnswerKind, Cell


class Source(BaseModel):
    name: str
    as_of: str = Field(description="When it delivered this data.")
    licence: str | None = None


class Fact(BaseModel):
    property: str
    value: bool | int | float | str | list[str]
    text: str | None = Field(default=None, description="The value as a guest reads it, with its unit.")
    source: str | None = None
    as_of: str | None = None


class Question(BaseModel):
    question: str
    answer: str


class Thing(BaseModel):
    id: str = Field(description="Any tool takes it where it takes a name.")
    name: str
    type: str
    details: list[str] = []
    quote: str | None = Field(default=None, description="The provider's own words.")
    phone: str | None = None
    url: str | None = None
    lat: float | None = None
    lon: float | None = None
    starts: str | None = None
    ends: str | None = None
    travel: str | None = Field(default=None, description="In a day plan, the way from the stop before.")
    facts: list[Fact] = []
    not_stated: list[str] = Field(default=[], description="Properties that are unknown for it. That is not a no.")
    faq: list[Question] = []


class Leg(BaseModel):
    mode: str
    origin: str = Field(alias="from")
    to: str
    departs: str
    arrives: str
    line: str | None = None
    headsign: str | None = None
    estimated: bool = Field(description="Its times are worked out, and not from a timetable.")


class Table(BaseModel):
    columns: list[str]
    rows: list[list[Cell]]
    total_rows: int


class Link(BaseModel):
    title: str
    url: str


class FollowUp(BaseModel):
    title: str
    message: str = Field(description="Send it to `ask`, with the messages so far as `earlier`.")


class Part(BaseModel):
    kind: AnswerKind
    text: str = Field(description="The answer and its caveats, without the list of items.")
    language: str
    understood: str | None = Field(default=None, description="What was looked for.")
    unapplied: list[str] = Field(description="Wishes that were not applied. Tell the guest.")
    notes: list[str] = Field(default=[], description="For you, not for the guest.")
    total: int | None = Field(default=None, description="How many match. In `search`, whatever its `limit`.")
    items: list[Thing] = []
    next_skip: int | None = Field(default=None, description="The `skip` of the next page, for `search`.")
    suggestions: list[Thing] = Field(default=[], description="They do not meet all conditions.")
    legs: list[Leg] = []
    table: Table | None = None
    link: Link | None = None
    follow_ups: list[FollowUp] = []
    request: dict[str, Any] | None = Field(default=None, description="What really ran.")
    sources: list[Source]


class Result(Part):
    further_answers: list[Part] = Field(default=[], description="To the message's other questions.")
    now: str = Field(description="The destination's local time.")
    release: str
