"""What a message wishes of a plan's stops, and where the plan starts."""

import re

from actions.dialogue.conditions import Conditions
from actions.dialogue.ideas import with_occasions
from actions.dialogue.nearness import Nearness
from actions.dialogue.plan_asking import named_stops
from actions.dialogue.state import Planning
from actions.dialogue.subjects import current_places, preferring
from actions.dialogue.topic import class_of
from actions.dialogue.turn import Turn, Unclear
from actions.linking.frequency import zipf
from actions.parsing.pieces import Piece, Tag, property_of
from actions.parsing.plan import PlanReading
from actions.request import (
    DISTANCE,
    Between,
    Condition,
    End,
    Flag,
    ForPart,
    Is,
    IsA,
    Near,
    Not,
    OneOf,
    Search,
    Text,
    any_of,
    negation,
    topic,
)
from actions.search.ideas import idea_classes
from actions.search.running import find, mentioning
from actions.search.stops import can_apply, can_apply_to_ideas, meal_classes, parts_of
from actions.search.suitability import CHEAP, HIGHLIGHT
from actions.timetable.routing import MAX_WALK_METRES
from shapes.entities import Entity, Role
from shapes.folding import fold
from shapes.model import MEALS, NIGHTS

_MAX_NAMESAKES = 20
_RARE = 3.6  # Zipf value
_COMPOUND_PART = 6  # letters, from which a word also counts as the start of a longer one


class Wishes:
    """Changes `planning` in place. A piece that it does not take up is reported as unapplied."""

    def __init__(self, turn: Turn, reading: PlanReading, planning: Planning) -> None:
        self._turn, self._knowledge, self._question = turn, turn.knowledge, turn.question
        self._reading, self._planning = reading, planning
        self._ideas = Conditions(turn, idea_classes(turn.knowledge))
        self._food = Conditions(turn, meal_classes(turn.knowledge))

    def read(self) -> None:
        question, reading, plan = self._question, self._reading, self._planning.request
        search = with_occasions(self._turn, Search(classes=idea_classes(self._knowledge), where=plan.where))
        if self._ideas.has_data(HIGHLIGHT.prop):  # they come first anyway, and a day of nothing else would be thin
            search = search.without(HIGHLIGHT)
        self._change(where=search.where)
        if reading.said("cheaper"):
            self._cheaper(reading.said("cheaper")[0].start)
        if reading.said("here"):
            self._change(origin=End(here=True))
        self._keep_loose_wishes()
        for piece in question.content:
            is_idle = reading.is_covered(piece) and piece.tag is not Tag.TIME
            if piece not in question.used and (is_idle or self._take(piece)):
                question.use(piece)

    def _keep_loose_wishes(self) -> None:
        """A rare word beside a part of the day is no chatter: "raclette for dinner"."""
        for piece in (it for it in self._question.pieces if it.tag is Tag.CHATTER and it.text.isalpha()):
            is_rare = zipf(fold(piece.text), self._turn.language) < _RARE
            if is_rare and not (piece.cues or self._reading.is_covered(piece)) and self._reading.part_beside(piece):
                piece.tag, piece.meanings = Tag.WISH, ()

    def _dish(self, piece: Piece) -> bool:
        """A meal at a place whose name or description has the word."""
        knowledge, language, part = self._knowledge, self._turn.language, self._reading.part_beside(piece)
        if not part or not knowledge.schema.day_parts[part].is_meal or self._is_refused(piece):
            return False
        places = find(Search(classes=meal_classes(knowledge)), knowledge, language).ids
        things = [it.passage.thing for it in mentioning(piece.text, places, knowledge, language)]
        word = re.compile(rf"\b{re.escape(fold(piece.text))}" + r"\b" * (len(piece.text) < _COMPOUND_PART))
        things += [it for it in places if any(word.search(fold(name)) for name in knowledge.things[it].names.values())]
        return bool(things) and self._include(piece, OneOf(things=tuple(dict.fromkeys(things))[:_MAX_NAMESAKES]))

    def _cheaper(self, at: int) -> None:
        part = self._reading.part_beside(Piece(Tag.WISH, start=at, end=at + 1))
        if part and self._knowledge.schema.day_parts[part].is_meal:
            self._for_meal(CHEAP, part)
        else:
            self._for_all(CHEAP)

    def _change(self, **changes: object) -> None:
        self._planning.request = self._planning.request.but(**changes)

    def _take(self, piece: Piece) -> bool:
        if piece.is_party or (piece.tag is Tag.TERM and piece in self._question.term("home")):
            return True
        if piece.things and (self._reading.is_start(piece) or self._is_lodging(piece)):
            self._change(origin=End(things=(self._best_things(piece)[0],), name=piece.text))
            return True
        if piece.role is Role.NEAR or piece.tag is Tag.TERM:
            near = Nearness(self._turn, self._ideas).of(piece)
            return isinstance(near, Near) and near.metres is not None and self._for_all(near)
        match piece.tag:
            case Tag.PLACE:
                return self._place(piece)
            case Tag.NAME:
                return self._name(piece)
            case Tag.KIND:
                return self._kind(piece)
            case Tag.VALUE | Tag.AMOUNT:
                return self._value(piece)
            case Tag.WISH:
                return self._dish(piece)
        return False

    def _is_lodging(self, piece: Piece) -> bool:
        classes, things = self._knowledge.schema.classes, self._knowledge.things
        is_lodging = all(classes[things[it].classes[0]].sells == NIGHTS for it in piece.best_things)
        return is_lodging and not piece.negated and not self._reading.part_beside(piece)

    def _best_things(self, piece: Piece) -> list[str]:
        things = preferring(piece.best_things, self._knowledge.graph.points.__contains__)
        things = preferring(things, lambda it: self._knowledge.is_a(it, "City"))
        return sorted(things, key=self._knowledge.ranks.__getitem__)[:_MAX_NAMESAKES]

    def _place(self, piece: Piece) -> bool:
        if piece.is_strange and piece.is_wanted and not self._reading.is_start(piece):
            self._question.use(piece)
            raise Unclear("unknown_place", text=piece.text)  # a plan for another town would be of no use
        if not piece.things or not isinstance(place := self._ideas.single(piece), Is):
            return False
        if self._knowledge.schema.classes[self._knowledge.things[place.values[0]].classes[0]].idea:
            return self._name(piece)  # a ski area
        others = [it for it in self._question.used if it.tag is Tag.PLACE and it.is_wanted and not piece.negated]
        earlier = [it for it in self._planning.request.where if isinstance(it, Is) and it.prop == place.prop and others]
        place = place.but(values=tuple(dict.fromkeys([*(v for it in earlier for v in it.values), *place.values])))
        return self._for_all(negation(place) if piece.negated else place)

    def _is_refused(self, piece: Piece) -> bool:
        return piece.negated or piece.role is Role.ANY or self._reading.follows(piece, "drop")

    def _name(self, piece: Piece) -> bool:
        plan = self._planning.request
        if piece.things and self._is_refused(piece):
            self._change(avoiding=(*plan.avoiding, *piece.best_things))
            return True
        if piece.things:
            self._change(avoiding=tuple(it for it in plan.avoiding if it not in piece.best_things))
        return bool(piece.things) and self._include(piece, OneOf(things=tuple(self._best_things(piece))))

    def _kind(self, piece: Piece) -> bool:
        cls, part = self._knowledge.schema.classes[class_of(self._turn, piece)], self._reading.part_beside(piece)
        if cls.sells == NIGHTS or piece.meanings[0].detail == "faint":
            return not piece.is_class or piece.role is Role.SAME
        if self._is_refused(piece):
            plan, wish = self._planning.request, IsA(kind=cls.key)
            self._change(including=tuple(it for it in plan.including if it.of != wish))
            return self._for_all(Not(of=wish))
        if cls.key in (idea_classes(self._knowledge)[0], *meal_classes(self._knowledge)):
            return cls.sells != MEALS or self._for_meal(None, part)
        if cls.key not in self._knowledge.linker.inventory.counts or named_stops(self._turn, piece):
            return bool(named_stops(self._turn, piece)) and self._include(piece, IsA(kind=cls.key))
        is_meal = self._knowledge.schema.day_parts[part].is_meal if part else bool(cls.visit_minutes)
        if cls.sells == MEALS and is_meal and cls.visit_minutes:
            return self._for_meal(IsA(kind=cls.key), part)
        self._change(where=tuple(it for it in self._planning.request.where if it != Not(of=IsA(kind=cls.key))))
        return self._include(piece, IsA(kind=cls.key))

    def _value(self, piece: Piece) -> bool:
        part, keys = self._reading.part_beside(piece), [property_of(it) for it in piece.meanings]
        is_of_food = any(it in self._food.props and self._food.has_data(it) for it in keys)
        is_of_ideas = any(it in self._ideas.props and self._ideas.has_data(it) for it in keys)
        is_for_meal = self._knowledge.schema.day_parts[part].is_meal if part else False
        is_for_meal |= is_of_food and not is_of_ideas and CHEAP.prop not in keys
        wish = (self._food if is_for_meal else self._ideas).single(piece)
        if piece.role is Role.ANY:
            plan = self._planning.request
            self._change(where=tuple(it for it in plan.where if topic(it) not in keys))
            self._change(meals=tuple(it for it in plan.meals if topic(it.of) not in keys))
            return True
        if not wish or isinstance(wish, Text) or (isinstance(wish, Between) and wish.prop != "price"):
            return bool(piece.keys(Entity.KIND)) and self._as_class(piece)
        self._turn.said[wish] = piece.text
        wish = negation(wish) if piece.negated else wish
        if is_for_meal:
            return can_apply(wish, meal_classes(self._knowledge), self._knowledge) and self._for_meal(wish, part, piece)
        if isinstance(wish, Flag) and piece.keys(Entity.KIND) and not piece.negated:
            return self._as_class(piece)  # "with a pool" asks for one to go to
        if not can_apply_to_ideas(wish, self._knowledge):
            return wish == CHEAP and self._for_all(wish)
        return self._include(piece, wish) if isinstance(wish, Is) and wish != CHEAP else self._for_all(wish)

    def _as_class(self, piece: Piece) -> bool:
        kinds = [it for it in piece.keys(Entity.KIND) if it in self._knowledge.linker.inventory.counts]
        if kinds and piece.negated:
            return self._for_all(Not(of=IsA(kind=kinds[0])))
        return bool(kinds) and self._include(piece, IsA(kind=kinds[0]))

    def _for_all(self, wish: Condition) -> bool:
        places = {DISTANCE, *self._knowledge.place_links}
        replaced = set() if isinstance(wish, Not) else places if topic(wish) in places else {topic(wish)}
        kept = (it for it in self._planning.request.where if topic(it) not in replaced and it != wish)
        self._change(where=(*kept, wish))
        return True

    def _for_meal(self, wish: Condition | None, part: str | None, piece: Piece | None = None) -> bool:
        """With no meal named, it is the plan's first, or else the one that is closest to its parts."""
        plan, known = self._planning.request, self._knowledge.schema.day_parts
        planned, meals = parts_of(plan, self._knowledge), [it for it in known.values() if it.is_meal]
        near = known[part] if part else next((it for it in planned if it.is_meal), planned[0])
        key = min(meals, key=lambda it: abs(it.first - near.first)).key
        earlier = [it for it in plan.meals if wish and it.part == key and topic(it.of) == topic(wish)]
        if wish and piece and piece.either and earlier:
            wish = any_of(earlier[-1].of, wish)
        elif isinstance(wish, Not):
            earlier = [it for it in earlier if not isinstance(it.of, Not)]
        wishes = [*(it for it in plan.meals if it not in earlier), *([ForPart(of=wish, part=key)] if wish else [])]
        self._change(meals=tuple(wishes), parts=tuple(it for it in known if it == key or known[it] in planned))
        return True

    def _include(self, piece: Piece, condition: Condition) -> bool:
        planning, swapped = self._planning, self._planning.swapped
        part = self._reading.part_beside(piece) or (swapped[0].part if len(swapped) == 1 else None)
        earlier = [it for it, words in planning.said if piece.either and words == piece.either.text]
        wish = ForPart(of=any_of(*(it.of for it in earlier[-1:]), condition), part=part)
        kept = (it for it in planning.request.including if it.of != condition and not (part and it.part == part))
        self._change(including=(*(it for it in kept if it not in earlier), wish))
        planning.said = [it for it in [*planning.said, (wish, piece.text)] if it[0] in planning.request.including]
        return True


def assumed_origin(turn: Turn, where: tuple[Condition, ...], earlier: End | None) -> End:
    """The guest's position if it is in the destination, else their lodging, else the town."""
    knowledge, state, points = turn.knowledge, turn.state, turn.knowledge.graph.points
    if earlier and earlier.name:  # the guest has named it
        return earlier
    if turn.location and any(turn.location.metres_to(it) <= MAX_WALK_METRES for it in points.values()):
        return End(here=True)
    spoken = [state.booking and state.booking.thing, state.on_focus and state.focus, earlier and earlier.thing]
    things = [it for it in spoken if isinstance(it, str)]
    lodgings = [it for it in things if knowledge.schema.classes[knowledge.things[it].classes[0]].sells == NIGHTS]
    towns = [place for it in where if isinstance(it, Is) and it.prop in knowledge.place_links for place in it.values]
    anchors = [it.to for it in where if isinstance(it, Near) and isinstance(it.to, str)]
    before = [it for it in things if it in knowledge.linker.names.places]
    known = (*lodgings, *towns, *anchors, *before, *([] if earlier else current_places(turn)))
    return next((End(things=(it,)) for it in known if it in points), End())
