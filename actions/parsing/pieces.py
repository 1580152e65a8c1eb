"""A stretch of a message, with what it stands for. A message's pieces cover all its words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto

from actions.linking.names import Fit
from actions.quantities import Amount, Ordinal, Period
from actions.request import Contains
from shapes.entities import Entity, Role
from shapes.model import Landmark
from shapes.vocabulary import Meaning


class Tag(StrEnum):
    KIND = auto()
    VALUE = auto()  # a choice or a flag
    PROPERTY = auto()
    ORDER = auto()
    TERM = auto()
    NAME = auto()
    PLACE = auto()
    AMOUNT = auto()
    TIME = auto()
    ORDINAL = auto()
    WISH = auto()  # it would change the answer, and the graph has no word for it
    CONNECTIVE = auto()
    CHATTER = auto()
    COMMA = auto()
    STOP = auto()


_ARTICLES = frozenset(["article", "the", "own", "one", "relative"])
_IDLE = (Tag.CONNECTIVE, Tag.CHATTER, Tag.COMMA, Tag.STOP)


@dataclass(frozen=True)
class Party:
    adults: int | None  # None where only children were counted
    children: int = 0
    ages: tuple[int, ...] = ()

    @property
    def size(self) -> int:
        """Children come with two adults, until the guest says otherwise."""
        return (self.adults or 2) + self.children

    @property
    def added(self) -> int:
        """As newcomers, without the guest who writes."""
        return self.children or max((self.adults or 1) - 1, 1)


@dataclass(eq=False)
class Piece:
    tag: Tag
    text: str = ""
    start: int = 0
    end: int = 0
    meanings: tuple[Meaning, ...] = ()  # the likeliest first; of a number, the properties that it stands beside
    things: dict[str, Fit] = field(default_factory=dict)  # empty for a name that the graph lacks
    quantity: Amount | Period | Ordinal | None = None
    party: Party | None = None  # of a number of people, where the message says who they are
    stated: Contains | None = None  # a street, hamlet or the like
    cues: frozenset[str] = frozenset()
    listed: bool = True  # False for a value that only its context marked
    is_plural: bool = False
    family: str = ""  # of a class
    sells: str | None = None  # of a class
    landmark: Landmark | None = None  # of a name that was said as "the main station"
    is_stand_in: bool = False  # its thing only lies at that landmark
    # What the grammar makes of it:
    negated: bool = False
    role: Role | None = None
    is_had: bool = False  # "with a golf course"
    is_located: bool = False  # "at the Post"
    either: "Piece | None" = None  # the alternative before it
    is_second_choice: bool = False  # "Greek, and if there is none, Italian"

    @property
    def is_content(self) -> bool:
        return self.tag not in _IDLE

    @property
    def is_strange(self) -> bool:
        """Whether the graph has nothing for it."""
        is_unknown = self.tag in (Tag.NAME, Tag.PLACE, Tag.WISH) and not self.things and not self.stated
        return is_unknown or not self.listed

    @property
    def is_class(self) -> bool:
        """Named outright, not hinted at."""
        return self.tag is Tag.KIND and not self.meanings[0].detail

    @property
    def is_wanted(self) -> bool:
        return not self.negated and self.role in (None, Role.SAME)

    @property
    def is_party(self) -> bool:
        return bool(self.amount and self.amount.unit == "person")

    @property
    def key(self) -> str:
        return self.meanings[0].key

    @property
    def amount(self) -> Amount | None:
        return self.quantity if isinstance(self.quantity, Amount) else None

    @property
    def period(self) -> Period | None:
        return self.quantity if isinstance(self.quantity, Period) else None

    @property
    def best_things(self) -> list[str]:
        best = max(self.things.values(), default=None)
        return [thing for thing, fit in self.things.items() if fit == best]

    def keys(self, *entities: str) -> list[str]:
        return list(dict.fromkeys(it.key for it in self.meanings if it.entity in entities))

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end


def property_of(meaning: Meaning) -> str:
    return meaning.key if meaning.entity in (Entity.FEATURE, Entity.PROPERTY, Entity.ORDER) else meaning.entity


def outward(pieces: Sequence[Piece], piece: Piece, step: int) -> Iterator[Piece]:
    """The pieces after it, or with a negative `step` before it, the closest first."""
    at = pieces.index(piece)
    return iter(pieces[at + 1 :] if step > 0 else pieces[:at][::-1])


def neighbour(pieces: Sequence[Piece], piece: Piece, step: int, reach: int = 0) -> Piece | None:
    """The next content in its clause, past articles and up to `reach` other words."""
    for other in outward(pieces, piece, step):
        if other.is_content:
            return other
        reach -= not other.has("article", "the")
        if reach < 0 or other.tag in (Tag.COMMA, Tag.STOP) or other.has("and", "or", "clause"):
            break
    return None


def lead_in(pieces: Sequence[Piece], piece: Piece) -> Piece | None:
    """What stands before it and its article, such as a preposition."""
    return next((it for it in outward(pieces, piece, -1) if not it.cues or it.cues - _ARTICLES), None)


def join(pieces: list[Piece], kept: Piece, other: Piece, text: str) -> None:
    """Makes `kept` cover `other` and all between."""
    kept.start, kept.end = min(kept.start, other.start), max(kept.end, other.end)
    kept.text = text[kept.start : kept.end]
    pieces[:] = [it for it in pieces if it is kept or not it.overlaps(kept.start, kept.end)]
