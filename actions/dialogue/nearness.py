"""What "near" is measured from, and how far it reaches."""

from collections.abc import Sequence
from dataclasses import replace

from actions.dialogue.conditions import Conditions
from actions.dialogue.subjects import candidates, preferring
from actions.dialogue.topic import class_of
from actions.dialogue.turn import Turn, Unclear
from actions.graph.reading import Point
from actions.parsing.pieces import Piece, Tag
from actions.request import Near, Not, OneOf, Search
from shapes.entities import Role
from shapes.model import ROOT_CLASS

NEAR_METRES = 2000
NEAR_CLASS_METRES = 500  # within 2 km of some bus stop lies almost everything
NEAR_TOWN_METRES = 5000
WALKING_METRES = 1000
WALKING_METRES_PER_MINUTE = 70
SAME_SPOT_METRES = 300
TERMS = ("here", "nearby", "walking", "nearest")


class Nearness:
    def __init__(self, turn: Turn, conditions: Conditions, earlier: Near | None = None) -> None:
        self._turn, self._question, self._earlier = turn, turn.question, earlier
        self._anchors = [it for it in self._question.content if it.role is Role.NEAR and (it.things or it.is_class)]
        is_anchored = self._anchors or self._question.term(*TERMS)
        self._distances = [
            it
            for it in self._question.of(Tag.AMOUNT)
            if it.amount and it.amount.unit in ("metre", "minute") and it.role is not Role.ANY
            if not it.meanings or (self._anchors and not conditions.measured(it))
            if is_anchored or not conditions.measured(it)
        ]
        # In some languages "the nearest concert" is the next one.
        self._is_dated = conditions.is_dated
        self._loose = [*self._question.term(*TERMS), *self._distances]

    def is_reach(self, piece: Piece) -> bool:
        return bool(self._anchors) and piece in self._distances

    def of(self, piece: Piece) -> Near | Not | None:
        """The condition that the piece stands for, if it is about nearness."""
        question = self._question
        if piece in self._anchors:
            to = self._named(piece)
            question.use(*self._loose if to else ())
            return self._around(to) if to else None
        if piece not in self._loose or self._anchors or piece in question.used:
            return None
        if any(it.role is Role.NEAR for it in question.strange):
            return None  # measured from the guest, it would answer another question
        question.use(*self._loose)
        if self._is_dated and question.terms & set(TERMS) == {"nearest"}:
            return None
        return self._around(self.implied())

    def _around(self, to: str | Search | None) -> Near | Not:
        near = Near(to=to, metres=self._reach(to))
        is_least = any(it.amount and it.amount.high is None for it in self._distances[:1])  # "at least 2 km from"
        return Not(of=near) if is_least else near

    def implied(self) -> str | Search | None:
        """Where no anchor is named: the town or thing under discussion, or else the guest."""
        turn, question, state, points = self._turn, self._question, self._turn.state, self._turn.knowledge.graph.points
        if turn.chosen in points:
            return turn.chosen
        if "here" not in question.terms:
            places = [it for it in question.pieces if it.tag is Tag.PLACE and it.is_wanted]
            town = next((place for it in places for place in it.things), None)
            known = town or (state.focus if state.on_focus or not self._earlier else None)
            if known in points:
                return known
            return self._earlier.to if self._earlier else None
        if not turn.location:
            raise Unclear("where_are_you")
        return None

    def _named(self, piece: Piece) -> str | Search | None:
        turn, knowledge = self._turn, self._turn.knowledge
        if piece.is_class:
            key = class_of(turn, piece)
            if key not in knowledge.linker.inventory.counts:
                return None
            own = [it for it in self._question.content if it.role is Role.NEAR and it.tag is Tag.VALUE]
            reader = Conditions(turn, [key])
            where = {it: condition for it in own if (condition := reader.single(replace(it, role=None)))}
            self._question.use(*where)
            return Search(classes=(key,), where=tuple(where.values()))
        things = preferring(candidates(turn, piece), knowledge.linker.names.places.__contains__)
        placed = [it for it in things[:20] if it in knowledge.graph.points]
        if not placed:
            raise Unclear("no_position", tuple(things))
        first, *others = (knowledge.graph.points[it] for it in placed)
        if all(first.metres_to(other) <= SAME_SPOT_METRES for other in others):
            return placed[0]
        if piece.negated:
            return Search(classes=(ROOT_CLASS,), where=(OneOf(things=tuple(things), name=piece.text),))
        raise Unclear("which", tuple(placed), piece.text)

    def _reach(self, to: str | Search | None) -> int | None:
        terms = self._question.terms
        for amount in (it.amount for it in self._distances if it.amount):
            return int((amount.high or amount.low or 0) * (WALKING_METRES_PER_MINUTE if amount.unit == "minute" else 1))
        if "walking" in terms or "nearest" in terms:
            return WALKING_METRES if "walking" in terms else None
        if isinstance(to, Search):
            counts = self._turn.knowledge.linker.inventory.counts
            return NEAR_CLASS_METRES if not to.where and counts.get(to.classes[0], 0) > 50 else WALKING_METRES
        if radius := self._turn.knowledge.graph.column("quarterRadius").get(to or ""):
            return round(float(radius[0]))
        if landmark := next((it.landmark for it in self._anchors if to in it.things), None):
            return landmark.metres
        if to and self._turn.knowledge.is_a(to, "Quarter"):
            return NEAR_CLASS_METRES
        return NEAR_TOWN_METRES if to in self._turn.knowledge.linker.names.places else NEAR_METRES


def nearest_of(turn: Turn, things: Sequence[str], point: Point, within: float) -> str | None:
    points = turn.knowledge.graph.points
    metres, thing = min(((point.metres_to(points[it]), it) for it in things if it in points), default=(0, None))
    return thing if metres <= within else None
