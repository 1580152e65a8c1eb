"""One question of a message, with an account of which of its pieces a request has taken up."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from actions.linking.names import Fit
from actions.parsing.cues import Cue
from actions.parsing.message import Message
from actions.parsing.pieces import Piece, Tag
from actions.quantities import Ordinal
from actions.request import Open
from shapes.entities import Entity, Intent, Role

OCCASION = "occasion:"  # before an occasion's key, in the names of a cue


@dataclass
class Question:
    message: Message
    pieces: list[Piece]
    matters: list[Cue] = field(default_factory=list)
    used: set[Piece] = field(default_factory=set)

    @property
    def intent(self) -> Intent:
        return self.message.intent

    def use(self, *pieces: Piece) -> None:
        self.used.update(pieces)

    def of(self, *tags: Tag) -> list[Piece]:
        """The pieces with these tags that nothing has taken up yet."""
        return [it for it in self.pieces if it.tag in tags and it not in self.used]

    def has(self, *cues: str) -> bool:
        return any(it.has(*cues) for it in self.pieces)

    def about(self, *matters: str) -> list[Cue]:
        """In "no entrance fee" or the name of a museum, a cue is only part of something longer."""
        if not (cues := [cue for cue in self.matters if not cue.names.isdisjoint(matters)]):
            return []
        known = [
            it
            for it in self.pieces
            if it.has("idiom") or (it.is_content and it.tag is not Tag.TIME and not it.is_strange)
        ]
        return [
            cue
            for cue in cues
            if not any(
                it.overlaps(cue.start, cue.end) and (it.things or it.start < cue.start or it.end > cue.end)
                for it in known
                if it.things or it.has("idiom") or "within" not in cue.names
            )
        ]

    def about_occasion(self, key: str) -> list[Cue]:
        """As `about`, but "kids" also counts within a party, and "rain" where it is only a part of some name."""
        known = [
            it
            for it in self.pieces
            if Fit.WHOLE in it.things.values()
            or (it.tag in (Tag.VALUE, Tag.KIND) and it.listed and not it.has("idiom"))
        ]
        return [
            cue
            for cue in self.matters
            if OCCASION + key in cue.names
            and not any(
                it.overlaps(cue.start, cue.end) and (it.things or it.end - it.start > cue.end - cue.start)
                for it in known
                if it.things or not any(other.start <= it.start and it.end <= other.end for other in self._idea_cues)
            )
        ]

    @property
    def _idea_cues(self) -> list[Cue]:
        return [it for it in self.matters if "ideas" in it.names]

    def use_cues(self, cues: Iterable[Cue]) -> None:
        self.use(*(it for cue in cues for it in self.pieces if it.overlaps(cue.start, cue.end) and not it.things))

    @property
    def content(self) -> list[Piece]:
        return [it for it in self.pieces if it.is_content and it not in self.used]

    @property
    def unapplied(self) -> list[Piece]:
        """What would change the answer, and no request has taken up."""
        return [it for it in self.content if it.role is not Role.ANY and not _sets_no_condition(it)]

    @property
    def strange(self) -> list[Piece]:
        return [it for it in self.content if it.is_strange and it.role is not Role.ANY]

    @property
    def classes(self) -> list[Piece]:
        return [it for it in self.of(Tag.KIND) if it.is_class and it.is_wanted]

    @property
    def hints(self) -> list[Piece]:
        return [it for it in self.of(Tag.KIND) if not it.is_class and it.is_wanted]

    @property
    def subjects(self) -> list[Piece]:
        return [it for it in self.of(Tag.NAME) if it.is_wanted]

    @property
    def places(self) -> list[Piece]:
        return [it for it in self.of(Tag.PLACE) if it.is_wanted]

    @property
    def asked(self) -> list[Piece]:
        return [it for it in self.of(Tag.PROPERTY) if it.role is not Role.ANY]

    @property
    def positions(self) -> list[int]:
        return [it.quantity.position for it in self.of(Tag.ORDINAL) if isinstance(it.quantity, Ordinal)]

    @property
    def terms(self) -> set[str]:
        return {key for it in self.pieces if it.tag is Tag.TERM for key in it.keys(Entity.TERM)}

    def term(self, *keys: str) -> list[Piece]:
        return [it for it in self.pieces if it.tag is Tag.TERM and not set(keys).isdisjoint(it.keys(Entity.TERM))]

    @property
    def times(self) -> list[Piece]:
        """Those that belong to no property, as a check-in time does."""
        return [it for it in self.pieces if it.tag is Tag.TIME and not it.meanings and it.role is not Role.ANY]

    @property
    def when(self) -> Open | None:
        periods = (it.period for it in self.times if it.period)
        return next((Open(start=it.start, end=it.end, grain=it.grain) for it in periods), None)

    @property
    def narrows(self) -> bool:
        """Whether it holds anything that changes a search."""
        return bool(self.of(Tag.VALUE, Tag.PLACE, Tag.AMOUNT, Tag.ORDER) or self.terms - {"home", "both"})

    @property
    def books(self) -> bool:
        # "Book the first one" and "book the Post for Friday" need no engine to say so.
        is_dated = any(it.things for it in self.pieces if it.tag is Tag.NAME) and self.times and not self.has("asking")
        is_pointed_at = any(it.tag is Tag.ORDINAL for it in self.pieces)
        if self.about("booking") and (is_dated or is_pointed_at) and not self.of(Tag.VALUE):
            return True
        return self.intent is Intent.BOOK and bool(self.about("booking") or self.hints or self.message.is_payload)

    @property
    def continues(self) -> bool:
        """Whether it starts like "and…" or "what about…"."""
        return bool(self.pieces) and self.pieces[0].has("continuing")


def _sets_no_condition(piece: Piece) -> bool:
    is_faint = piece.tag is Tag.KIND and piece.meanings[0].detail == "faint"
    return (
        is_faint
        or bool(piece.party and not piece.party.children)
        or (piece.tag is Tag.TERM and bool({"home", "anywhere"} & {*piece.keys(Entity.TERM)}))
    )
