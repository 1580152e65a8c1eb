"""What a message asks for, as typed values that print to JSON and read back.

A condition is true, false or unknown of a thing, and only a true one matches. `Not` swaps true and false, so a hotel
that says nothing of a pool matches neither "with" nor "without".
"""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

PAGE_SIZE = 5
# These stand where a property's key would: as what a condition is about, an order, or a grouping.
DISTANCE, HOURS, TYPE, MONTH, THING = "distance", "hours", "@type", "@month", "@thing"


class Value(BaseModel):
    model_config = ConfigDict(frozen=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        """A value never changes, so copies of a conversation's state can share it."""
        return self


class And(Value):
    type: Literal["and"] = "and"
    of: tuple["Condition", ...] = Field(min_length=1)


class Or(Value):
    type: Literal["or"] = "or"
    of: tuple["Condition", ...] = Field(min_length=1)


class Not(Value):
    type: Literal["not"] = "not"
    of: "Condition"


class IsA(Value):
    type: Literal["is_a"] = "is_a"
    kind: str


class OneOf(Value):
    type: Literal["one_of"] = "one_of"
    things: tuple[str, ...] = Field(min_length=1)
    name: str | None = None  # the part that their names share


class Is(Value):
    """A choice or link has one of these values."""

    type: Literal["is"] = "is"
    prop: str
    values: tuple[str, ...] = Field(min_length=1)


class Flag(Value):
    type: Literal["flag"] = "flag"
    prop: str


class Between(Value):
    """A number or a time of day. An open end is None."""

    type: Literal["between"] = "between"
    prop: str
    low: Decimal | time | None = None
    high: Decimal | time | None = None
    strict: bool = False


class Contains(Value):
    """A text, such as a name or an address, holds one of these as whole words, whatever their case."""

    type: Literal["contains"] = "contains"
    prop: str
    texts: tuple[str, ...] = Field(min_length=1)


class Known(Value):
    type: Literal["known"] = "known"
    prop: str


class Has(Value):
    """The condition holds of one and the same linked part, such as a room, or of the thing itself."""

    type: Literal["has"] = "has"
    link: str
    of: "Condition"


class Open(Value):
    """It is open, or takes place, at some time within the period."""

    type: Literal["open"] = "open"
    start: datetime
    end: datetime
    grain: Literal["instant", "part", "day"]

    @classmethod
    def at(cls, moment: datetime) -> Self:
        start = moment.replace(second=0, microsecond=0)
        return cls(start=start, end=start + timedelta(minutes=1), grain="instant")


class Near(Value):
    type: Literal["near"] = "near"
    to: "str | Search | None" = None  # a thing, anything that a search finds, or the guest
    metres: int | None = None  # None sets no limit


class Text(Value):
    """Its name, description or FAQ speaks of this. That is never false: silence proves nothing."""

    type: Literal["text"] = "text"
    text: str


Condition = Annotated[
    And | Or | Not | IsA | OneOf | Is | Flag | Between | Contains | Known | Has | Open | Near | Text,
    Field(discriminator="type"),
]


def all_of(*conditions: Condition) -> Condition:
    return conditions[0] if len(conditions) == 1 else And(of=conditions)


def any_of(*conditions: Condition) -> Condition:
    return conditions[0] if len(conditions) == 1 else Or(of=conditions)


def negation(condition: Condition) -> Condition:
    """The opposite, with `Not` pushed one level in."""
    match condition:
        case Not():
            return condition.of
        case And():
            return Or(of=tuple(map(negation, condition.of)))
        case Or():
            return And(of=tuple(map(negation, condition.of)))
    return Not(of=condition)


def leaves(*conditions: Condition) -> Iterator[Condition]:
    for condition in conditions:
        match condition:
            case And() | Or():
                yield from leaves(*condition.of)
            case Not() | Has():
                yield from leaves(condition.of)
            case _:
                yield condition


def topic(condition: Condition) -> str:
    """What it is about. A later condition on the same topic replaces an earlier one."""
    match condition:
        case And() | Or():
            return "|".join(sorted({topic(it) for it in condition.of}))
        case Not():
            return topic(condition.of)
        case Has():
            return condition.link
        case Text():
            return f"text:{condition.text.casefold()}"
        case IsA() | OneOf() | Open() | Near():
            return {"is_a": TYPE, "one_of": THING, "open": HOURS, "near": DISTANCE}[condition.type]
    return condition.prop


class Order(Value):
    prop: str
    descending: bool = False


FigureKind = Literal[
    "breakdown", "share", "statistic", "missing", "parts", "trend", "changes", "unanswered", "popular", "usage"
]
Statistic = Literal["average", "median", "lowest", "highest", "total"]
FROM_HISTORY = ("trend", "changes")
FROM_GUESTS = ("unanswered", "popular", "usage")


class Figure(Value):
    """An aggregate over what a search finds, with its grouping."""

    kind: FigureKind
    statistic: Statistic = "average"
    props: tuple[str, ...] = ()  # what is measured, or missing
    of_parts: bool = False  # every room counts, not only each lodging's cheapest
    dimension: str | None = None
    ascending: bool = False
    period: tuple[datetime, datetime] | None = None

    @property
    def is_restricted(self) -> bool:
        return self.kind in (*FROM_HISTORY, *FROM_GUESTS)


class Search(Value):
    type: Literal["search"] = "search"
    classes: tuple[str, ...] = Field(min_length=1)
    where: tuple[Condition, ...] = ()  # all must hold
    order: tuple[Order, ...] = ()
    limit: int | None = Field(default=None, gt=0)
    skip: int = 0  # results on earlier pages
    asked: tuple[str, ...] = ()  # properties to show with each result
    count: bool = False
    figure: Figure | None = None

    def adding(self, *conditions: Condition) -> Self:
        return self.but(where=(*self.where, *conditions))

    def without(self, *dropped: Condition) -> Self:
        return self.but(where=tuple(it for it in self.where if it not in dropped))

    @property
    def near(self) -> Near | None:
        """What distances are measured from."""
        return next((it for it in self.where if isinstance(it, Near)), None)

    @property
    def when(self) -> Open | None:
        return next((it for it in leaves(*self.where) if isinstance(it, Open)), None)


class Ask(Value):
    """A question about one thing. With nothing asked, it is introduced."""

    type: Literal["ask"] = "ask"
    things: tuple[str, ...]  # those that the guest may mean
    name: str | None = None  # what the guest called it
    asked: tuple[str, ...] = ()
    checks: tuple[Condition, ...] = ()  # yes-or-no questions
    when: Open | None = None
    text: Text | None = None  # the question in the guest's words, for FAQs and descriptions
    wishes: tuple[str, ...] = ()  # what only those can answer
    is_open: bool = False  # the text asks something that `asked` and `checks` do not cover
    wants_vacancy: bool = False
    wants_detail: bool = False  # "how much is parking?" asks neither whether there is any, nor a room's price


class Compare(Value):
    type: Literal["compare"] = "compare"
    things: tuple[str, str]
    asked: tuple[str, ...] = ()
    prefers_most: bool = False


class Book(Value):
    type: Literal["book"] = "book"
    thing: str
    step: Literal["collect", "repeat", "confirm", "cancel"] = "collect"


class Forecast(Value):
    type: Literal["forecast"] = "forecast"
    place: str
    period: tuple[datetime, datetime] | None = None  # None is the rest of today


class Departures(Value):
    type: Literal["departures"] = "departures"
    stop: str
    start: datetime
    towards: tuple[str, ...] = ()  # the goal's names, the guest's own first
    last: bool = False
    first: bool = False


class End(Value):
    """Where a journey starts or ends. While that is open, the answer asks."""

    things: tuple[str, ...] = ()  # those that the guest may mean
    name: str | None = None  # what the guest called it
    here: bool = False  # the guest's position, which a request never holds
    nearest: str | None = None  # a class, whose thing nearest to the other end is meant

    @property
    def thing(self) -> str | None:
        return self.things[0] if len(self.things) == 1 else None

    @property
    def is_settled(self) -> bool:
        return bool(self.thing or self.here or self.nearest)


Timing = Literal["leave", "leave_by", "arrive", "first", "last"]


class Journey(Value):
    type: Literal["journey"] = "journey"
    origin: End
    goal: End
    timing: Timing = "leave"
    at: datetime | None = None  # None is now. For the first and the last connection, any time on its day
    by: str | None = None  # "walk", "ride" for any vehicle, or one vehicle; None for whatever is quickest
    direct: bool = False


class ForPart(Value):
    """A wish for one stop of a day plan."""

    of: Condition
    part: str | None = None  # None is whichever it fits into


class Visit(Value):
    part: str
    thing: str


class DayPlan(Value):
    type: Literal["plan"] = "plan"
    day: date
    last_day: date | None = None  # of several. The next one is offered
    parts: tuple[str, ...] = ()  # with none, the usual ones
    start: time | None = None  # the guest sets off no sooner
    end: time | None = None  # of the last stop
    origin: End = End()
    where: tuple[Condition, ...] = ()  # of every stop that it can be said of
    meals: tuple[ForPart, ...] = ()
    including: tuple[ForPart, ...] = ()  # each is to hold of one stop
    avoiding: tuple[str, ...] = ()  # things
    keeping: tuple[Visit, ...] = ()  # they stay where they still can


class Dispute(Value):
    type: Literal["dispute"] = "dispute"
    thing: str
    props: tuple[str, ...] = ()


class Chat(Value):
    """Small talk, or a message that is declined."""

    type: Literal["chat"] = "chat"
    reply: str


Request = Annotated[
    Search | Ask | Compare | Book | Forecast | Departures | Journey | DayPlan | Dispute | Chat,
    Field(discriminator="type"),
]
_CODEC: TypeAdapter[Request] = TypeAdapter(Request)


def to_json(request: Request) -> dict[str, Any]:
    printed: dict[str, Any] = _without_blanks(request.model_dump(mode="json"))
    return printed


def from_json(printed: object) -> Request:
    return _CODEC.validate_python(printed)


def _without_blanks(printed: Any) -> Any:
    if isinstance(printed, dict):
        return {
            key: _without_blanks(it) for key, it in printed.items() if it is not None and it is not False and it != []
        }
    return [_without_blanks(it) for it in printed] if isinstance(printed, list) else printed
