"""A request taken apart, so that two parsers' requests can be compared."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from actions.request import (
    And,
    Ask,
    Between,
    Compare,
    Condition,
    Has,
    Is,
    IsA,
    Known,
    Near,
    Not,
    OneOf,
    Or,
    Order,
    Request,
    Search,
    Text,
)
from shapes.folding import fold
from shapes.model import ROOT_CLASS

Part = Condition | Order


@dataclass(frozen=True)
class Claim:
    """One thing that a request says the guest wants, or does not want."""

    about: Part  # without the details that only the built-in parser can give
    is_wanted: bool
    part: Part = field(compare=False)


def claim(part: Part, is_wanted: bool = True) -> Claim:
    about = part
    match part:
        case Near():
            about = part.but(metres=None)
        case Between():
            about = part.but(strict=False)
        case OneOf():
            about = OneOf(things=tuple(sorted(part.things)))
        case Text():
            about = Text(text=fold(part.text))
    return Claim(about, is_wanted, part)


def claims_of(request: Request | None) -> list[Claim]:
    parts: list[Part] = []
    match request:
        case Search():
            parts = [*(IsA(kind=it) for it in request.classes if it != ROOT_CLASS), *request.where, *request.order]
        case Ask():
            parts = [OneOf(things=request.things, name=request.name), *request.checks, *filter(None, [request.when])]
        case Compare():
            parts = [OneOf(things=(it,)) for it in request.things]
    if isinstance(request, Ask | Compare):
        parts += [Known(prop=it) for it in request.asked]
    return list(dict.fromkeys(it for part in parts for it in _claims(part, True)))


def alternatives(request: Request | None) -> list[set[Claim]]:
    """The groups of a search's claims of which one is enough."""
    return [it for part in request.where for it in _groups(part, True)] if isinstance(request, Search) else []


def _claims(part: Part, is_wanted: bool) -> Iterator[Claim]:
    match part:
        case And() | Or():
            yield from (it for inner in part.of for it in _claims(inner, is_wanted))
        case Not() | Has():
            yield from _claims(part.of, is_wanted != isinstance(part, Not))
        case Is():
            yield from (claim(part.but(values=(it,)), is_wanted) for it in part.values)
        case _:
            yield claim(part, is_wanted)


def _groups(condition: Condition, is_wanted: bool) -> Iterator[set[Claim]]:
    if isinstance(condition, Not | Has):
        yield from _groups(condition.of, is_wanted != isinstance(condition, Not))
    elif isinstance(condition, Or | Is) if is_wanted else isinstance(condition, And):
        yield set(_claims(condition, is_wanted))
    elif isinstance(condition, And | Or):
        yield from (it for inner in condition.of for it in _groups(inner, is_wanted))
