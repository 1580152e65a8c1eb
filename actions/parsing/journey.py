"""What a question says about a journey, before the conversation fills in the rest."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from actions.parsing.cues import Cue
from actions.parsing.journey_ends import EndReader, Mention
from actions.parsing.journey_words import journey_cues
from actions.parsing.pieces import Piece, Tag
from actions.parsing.question import Question
from actions.quantities import Period, Quantity
from shapes.folding import tokenize

Stretch = tuple[int, int]
Reader = Callable[[str, datetime], list[Quantity]]
_NOT_READ = frozenset(["unapplied", "other_matter"])


@dataclass
class JourneyReading:
    text: str  # the message, with its names blanked out
    cues: list[Cue]
    times: list[Quantity]  # periods
    origin: Mention | None = None
    goal: Mention | None = None
    bare: Mention | None = None  # a place with no "from" or "to" before it
    is_appointment: bool = False  # "I have to be in Lana by nine"

    def said(self, *names: str) -> list[Cue]:
        """Not within a place: "the bus station" asks for no bus, nor "the first one" for the first connection."""
        ends = [it for it in (self.origin, self.goal, self.bare) if it and not it.word]
        return [
            cue
            for cue in self.cues
            if not cue.names.isdisjoint(names) and not any(it.start <= cue.start and cue.end <= it.end for it in ends)
        ]

    @property
    def ends(self) -> list[Mention]:
        return [it for it in (self.origin, self.goal) if it]

    def stretches(self) -> list[Stretch]:
        """What it has a reading for, but for the bare place."""
        spans: list[Cue | Quantity | Mention] = [it for it in self.cues if it.names - _NOT_READ]
        return [(it.start, it.end) for it in (*spans, *self.times, *self.ends)]

    def unread(self, start: int = 0, end: int | None = None) -> list[str]:
        """The words in between that have no part in a journey."""
        known = [*self.stretches(), *((it.start, it.end) for it in self.said("unapplied"))]
        known += [(self.bare.start, self.bare.end)] if self.bare else []
        words = (it for it in tokenize(self.text[:end]) if it.start >= start and it.is_word and len(it.folded) > 1)
        return [it.folded for it in words if not any(first <= it.start < last for first, last in known)]


def read_journey(question: Question, language: str, read: Reader, now: datetime, has_list: bool) -> JourneyReading:
    """With `has_list`, the guest has just been asked to pick a place."""
    names = [it for it in question.pieces if it.things]
    text = _blanked(question.message.text, ((it.start, it.end) for it in names))
    times = [it for it in read(text, now) if isinstance(it.value, Period)]
    spans = [(it.start, it.end) for it in times]
    every = journey_cues(text, language)
    cues = [it for it in every if "today" in it.names or not any(a <= it.start and it.end <= b for a, b in spans)]
    cues = [_as_genitive(it, question) for it in cues]
    reading, ends = JourneyReading(text, cues, times), EndReader(question, cues, spans)
    starting = reading.said("from")
    reading.origin = _likeliest(ends.at(it.end) for it in starting)
    heading = [it for it in reading.said("to", "reach") if not any(_is_inside(it, own) for own in starting)]
    # The "to" of "how to get" leads to a verb.
    heading = [
        it for it in heading if not any(own.start < it.start and it.end < own.end for own in reading.said("way"))
    ]
    reading.goal = _likeliest(it for cue in heading if (it := ends.at(cue.end)) and not _overlap(it, reading.origin))
    _read_appointment(reading, ends)
    free = (
        it
        for it in question.pieces
        if _may_be_place(it, has_list) and not any(_overlap(it, own) for own in reading.ends)
    )
    bare = next((mention for it in free if (mention := ends.at(it.start)) and mention.piece), None)
    if bare and reading.goal and not reading.origin and not reading.unread(0, bare.start) and _leads(bare, reading):
        reading.origin = bare  # "Lana to Meran"
    elif bare and reading.origin and not reading.goal and _is_paired(question, reading.origin, bare):
        reading.goal = bare  # "between Lana and Meran"
    else:
        reading.bare = bare
    return reading


def _as_genitive(cue: Cue, question: Question) -> Cue:
    """In "la gare de Lumach", the word for "from" says which station."""
    text = question.message.text
    follows_class = any(it.end <= cue.start and not text[it.end : cue.start].strip() for it in question.classes)
    return replace(cue, names=cue.names - {"from"}) if "within" in cue.names and follows_class else cue


def _read_appointment(reading: JourneyReading, ends: EndReader) -> None:
    """German parts its verb: "ich muss um neun in Lana sein"."""
    leading = reading.said("being")
    if reading.said("being_at"):
        leading = reading.said("being_at") if leading and reading.said("being_end") else []
    places = (it for cue in leading if (it := ends.at(cue.end)) and it.is_known and not _overlap(it, reading.origin))
    if place := next(places, None):
        reading.goal = reading.goal if reading.goal and reading.goal.is_known else place
        reading.is_appointment = True


def _likeliest(mentions: Iterable[Mention | None]) -> Mention | None:
    """ "To" also stands before verbs, so a place that is known goes first."""
    return min(filter(None, mentions), key=lambda it: (not it.piece, not it.word), default=None)


def _leads(bare: Mention, reading: JourneyReading) -> bool:
    gaps = (reading.text[bare.end : it.start] for it in reading.said("to") if it.start >= bare.end)
    return bool(bare.piece and bare.piece.things) and any(not gap.strip() for gap in gaps)


def _is_paired(question: Question, first: Mention, second: Mention) -> bool:
    between = [it for it in question.pieces if first.end <= it.start < second.start]
    return len(between) == 1 and between[0].has("and")


def _may_be_place(piece: Piece, has_list: bool) -> bool:
    return bool(piece.things) or piece.is_class or (has_list and piece.tag is Tag.ORDINAL)


def _overlap(one: Mention | Piece, other: Mention | None) -> bool:
    return bool(other and one.start < other.end and other.start < one.end)


def _is_inside(cue: Cue, other: Cue) -> bool:
    return other.start <= cue.start and cue.end <= other.end


def _blanked(text: str, stretches: Iterable[Stretch]) -> str:
    """With marks, so that the words on both sides of a name are not read as one phrase."""
    for start, end in stretches:
        text = text[:start] + "§" * (end - start) + text[end:]
    return text
