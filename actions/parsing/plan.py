"""What a message's words say about a day plan, before the conversation is looked at."""

from dataclasses import dataclass
from functools import cached_property

from actions.linking.names import Fit
from actions.parsing.cues import Cue
from actions.parsing.pieces import Piece, Tag, lead_in
from actions.parsing.plan_words import PART, plan_cues
from actions.parsing.question import Question
from actions.quantities import Ordinal
from shapes.folding import folded_words

_REACH = 4  # words between "plan" and what is planned
_STOP = "stop."  # before a position
_WISHES = (Tag.KIND, Tag.VALUE, Tag.NAME)


@dataclass
class PlanReading:
    question: Question
    language: str

    @cached_property
    def cues(self) -> list[Cue]:
        """In the name of a thing, "evening" is no part of the day."""
        names = [it for it in self.question.pieces if Fit.WHOLE in it.things.values() and " " in it.text]
        cues = plan_cues(self.question.message.text, self.language)
        return [cue for cue in cues if not any(it.start <= cue.start and cue.end <= it.end for it in names)]

    def said(self, *names: str) -> list[Cue]:
        return [it for it in self.cues if not it.names.isdisjoint(names)]

    @cached_property
    def parts(self) -> list[tuple[Cue, str]]:
        """The parts of the day that it names. "After lunch" names only the afternoon."""
        found = [(cue, it.removeprefix(PART)) for cue in self.cues for it in sorted(cue.names) if it.startswith(PART)]
        longer = [*(cue for cue, _ in found), *self.said("greeting")]
        return [(cue, key) for cue, key in found if not any(_is_within(cue, it) for it in longer)]

    @cached_property
    def positions(self) -> list[int]:
        """Of the stops that it points at. The last is -1."""
        named = (int(it.removeprefix(_STOP)) for cue in self.cues for it in cue.names if it.startswith(_STOP))
        ordinals = (it.quantity for it in self.question.pieces if not _overlaps_any(it, self.said("next_day")))
        return list(dict.fromkeys([*named, *(it.position for it in ordinals if isinstance(it, Ordinal))]))

    @cached_property
    def head(self) -> tuple[int, int] | None:
        """Where it says what is to be planned: "my Saturday", "an afternoon"."""
        spans: list[Cue | Piece] = [*self.said("day", "days"), *self.question.times, *(cue for cue, _ in self.parts)]
        others = self.said("intending")
        for verb in (it for it in self.said("plan", "plan_last", "itinerary") if not _overlaps_any(it, others)):
            after = (it for it in spans if it.end > verb.end and self._words_between(verb.end, it.start) <= _REACH)
            before = (it for it in spans if it.end <= verb.start and verb.names != {"plan"})
            if span := min(after, key=lambda it: it.start, default=None) or next(before, None):
                return span.start, span.end
        return None

    def _words_between(self, start: int, end: int) -> int:
        return len(folded_words(self.question.message.text[start:end]))

    def is_covered(self, piece: Piece) -> bool:
        """Whether all its words belong to cues."""
        rest = (
            " " if any(it.start <= at < it.end for it in self.cues) else char
            for at, char in enumerate(piece.text, piece.start)
        )
        return bool(piece.text) and not folded_words("".join(rest))

    def clause(self, at: Cue | Piece) -> tuple[int, int]:
        joints = [
            it
            for it in self.question.pieces
            if not it.is_content and (it.tag in (Tag.COMMA, Tag.STOP) or it.has("and", "clause", "having"))
        ]
        start = max((it.start for it in joints if it.end <= at.start), default=0)
        return start, min((it.start for it in joints if it.start >= at.end), default=len(self.question.message.text))

    def part_beside(self, piece: Piece) -> str | None:
        """The part that a wish is for: "Italian for lunch", "the castle in the morning"."""
        start, end = self.clause(piece)
        own = [(cue, key) for cue, key in self.parts if start <= cue.start < end and not self.is_head(cue)]
        return min(own, key=lambda it: abs(it[0].start - piece.start))[1] if own else None

    def is_head(self, cue: Cue) -> bool:
        return self.head is not None and cue.start < self.head[1] and self.head[0] < cue.end

    def has_wish_beside(self, cue: Cue) -> bool:
        start, end = self.clause(cue)
        wishes = (it for it in self.question.pieces if it.tag in _WISHES and start <= it.start < end)
        return not self.is_head(cue) and any(not self.is_covered(it) and not self.is_start(it) for it in wishes)

    def follows(self, at: Cue | Piece, *names: str) -> bool:
        """Whether such a cue stands right before it, or before its article."""
        text, articles = self.question.message.text, self.said("article")
        for cue in (it for it in self.said(*names) if it.start < at.start):
            gap = (" " if any(it.start <= n < it.end for it in articles) else text[n] for n in range(cue.end, at.start))
            if not "".join(gap).strip(" '’"):
                return True
        return False

    def is_start(self, piece: Piece) -> bool:
        before = lead_in(self.question.pieces, piece)
        is_from = bool(before and before.has("from")) or self.follows(piece, "from")
        return is_from and piece.tag in (Tag.NAME, Tag.PLACE, Tag.WISH) and not piece.negated


def _is_within(cue: Cue, other: Cue) -> bool:
    return other.start <= cue.start and cue.end <= other.end and other.end - other.start > cue.end - cue.start


def _overlaps_any(cue: Cue | Piece, others: list[Cue]) -> bool:
    return any(it.start < cue.end and cue.start < it.end for it in others)
