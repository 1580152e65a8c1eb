"""What the bot replies, before it is shaped for a channel."""

import json
from dataclasses import dataclass, field
from typing import Literal, NotRequired, TypedDict

from actions.request import Request

AnswerKind = Literal[
    "results",
    "facts",
    "figures",
    "clarify",
    "unknown",
    "declined",
    "chat",
    "error",
    "emergency",
    "handover",
    "journey",
    "plan",
]
Cell = str | int | float | None


def payload(intent: str, **choices: str) -> str:
    """A message in Rasa's `/intent{"entity": "value"}` form, which both engines pass on without NLU."""
    # Rasa's pattern for these ends at the first closing brace.
    values = json.dumps(choices, ensure_ascii=False)[:-1].replace("}", "\\u007d") + "}"
    return f"/{intent}{values if choices else ''}"


@dataclass(frozen=True)
class Button:
    title: str
    payload: str


@dataclass(frozen=True)
class Link:
    title: str
    url: str


@dataclass(frozen=True)
class Picture:
    url: str  # from the root of the site
    credit: str
    licence: str | None = None  # a name or an address


@dataclass(frozen=True)
class Item:
    id: str
    name: str
    type: str
    payload: str
    details: tuple[str, ...] = ()
    quote: str | None = None
    phone: str | None = None
    url: str | None = None
    lat: float | None = None
    lon: float | None = None
    why: str | None = None  # of an idea: its reasons, which also lead `details`
    image: Picture | None = None
    # Of a plan's stop:
    starts: str | None = None
    ends: str | None = None
    travel: str | None = None  # from the stop before


@dataclass(frozen=True)
class CalendarFile:
    title: str  # of the button that saves it
    name: str
    text: str


@dataclass(frozen=True)
class Gap:
    """A fact that a guest wanted and did not get, or says is wrong."""

    thing: str
    prop: str | None  # None for a question that no property covers
    disputed: bool = False


@dataclass(frozen=True)
class Table:
    columns: list[str]
    rows: list[list[Cell]]  # the first ones
    total_rows: int
    csv: str  # the address of all rows, from the root of the site
    labels: dict[str, str]  # the words around it, in the reply's language


@dataclass(frozen=True)
class Chart:
    """How to draw the table, by the positions of its columns."""

    kind: Literal["bar", "line"]
    label: int
    values: list[int]


# One walk or ride of a journey. `path` never holds the guest's own position, since replies are stored.
Leg = TypedDict(
    "Leg",
    {
        "mode": str,
        "from": str,
        "to": str,
        "departs": str,
        "arrives": str,
        "line": str | None,
        "path": list[list[float]],
        "headsign": NotRequired[str],
        "estimated": bool,
    },
)


@dataclass
class Answer:
    kind: AnswerKind
    lead: str  # the reply without its list
    total: int | None = None
    items: list[Item] = field(default_factory=list)
    first_number: int | None = None  # of the items, on a later page
    suggestions: list[Item] = field(default_factory=list)
    question: str | None = None  # asked after the list
    buttons: list[Button] = field(default_factory=list)
    understood: str | None = None
    quote: str | None = None
    link: Link | None = None
    table: Table | None = None
    chart: Chart | None = None
    legs: list[Leg] | None = None
    itinerary: str | None = None  # the lines of `lead` that say what `legs` hold
    calendar: CalendarFile | None = None
    needs_location: bool = False
    sparql: str | None = None
    stated: list[str] = field(default_factory=list)  # the properties of `items` that the reply rests on
    gaps: list[Gap] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)
    language: str | None = None  # where it is not the conversation's
    request: Request | None = None
    parser: Literal["language_model"] | None = None  # of the request, where it is not the built-in one
    guessed: dict[str, str] | None = None  # the guest's words, and what the language model took them to mean
    unapplied: list[str] = field(default_factory=list)  # the guest's words for each wish that was not applied
    reasons: dict[str, str] = field(
        default_factory=dict
    )  # those that the lead has yet to name, each with why, if known

    def leave_aside(self, reasons: dict[str, str]) -> None:
        self.reasons |= reasons
        self.unapplied = list(dict.fromkeys([*self.unapplied, *reasons]))
