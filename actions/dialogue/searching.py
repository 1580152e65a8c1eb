"""Resolves a question to a Search, with what carries over from the last one."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import pairwise

from actions.dialogue.conditions import Conditions
from actions.dialogue.nearness import Nearness
from actions.dialogue.topic import class_of, locating_topics, starting_point
from actions.dialogue.turn import Turn, Unclear
from actions.parsing.pieces import Piece, Tag, neighbour, property_of
from actions.request import (
    DISTANCE,
    Condition,
    Flag,
    Is,
    IsA,
    Near,
    Not,
    OneOf,
    Open,
    Order,
    Search,
    Text,
    all_of,
    any_of,
    leaves,
    topic,
)
from actions.search.ideas import BY_FIT, is_for_ideas
from shapes.entities import Entity, Role
from shapes.model import ROOT_CLASS
from shapes.vocabulary import Meaning


def resolve_search(turn: Turn, counts: bool = False, start: Search | None = None) -> Search:
    """`start` takes the place of what would carry over from the last search."""
    question = turn.question
    question.use(
        *(
            it
            for it in question.of(Tag.WISH)
            for cue in question.about("booking")
            if (it.start, it.end) == (cue.start, cue.end)
        )
    )
    heads, named = question.classes, _name_filter(turn)
    search = start or starting_point(turn, counts)
    if named and search.classes == (ROOT_CLASS,):
        kinds = (key for thing in named.things for key in turn.knowledge.things[thing].classes[:1])
        search = Search(classes=tuple(dict.fromkeys(kinds)))
    conditions = Conditions(turn, search.classes)
    dropped = set(_dropped_topics(turn, conditions))
    reader = _Reader(turn, conditions, search)
    added = [*filter(None, [named]), *reader.conditions([it for it in heads if it in question.used])]
    if len(heads) == len(search.classes) == 1 and (narrower := conditions.narrower(heads[0])):
        added.append(narrower)
    if any(key in turn.knowledge.linker.inventory.counts for key in search.classes):  # or there are none anywhere
        _check_places(turn)
    if heads and len(added) > 1 and not question.continues:
        # A whole new request gives up the wishes that only descriptions had met.
        described = (
            it
            for it in search.where
            if isinstance(it, Text) or (isinstance(it, Flag) and not conditions.has_data(it.prop))
        )
        dropped |= set(map(topic, described))
    if any(isinstance(it, Near) for it in added):
        dropped |= locating_topics(turn) - {"area"}
    kept = [it for it in search.where if dropped.isdisjoint(_topics(it)) and not _is_superseded(it, added)]
    kept += _party_conditions(turn, conditions, [*kept, *added], dropped)
    order = tuple(_orders(turn, conditions)) or (() if DISTANCE in map(topic, added) else search.order)
    order += (BY_FIT,) if is_for_ideas(search) and BY_FIT not in order else ()
    asked = {piece: key for piece in question.asked if (key := conditions.fitting(piece))}
    # A cue, such as "open" in "I'm open to ideas", asks for nothing that could be missed.
    question.use(*(it for it in question.asked if it.meanings[0].detail or conditions.has_data(asked.get(it, it.key))))
    limits = [it for it in question.of(Tag.AMOUNT) if it.role is Role.LIMIT][:1]
    question.use(
        *limits,
        *(
            it
            for it in question.of(Tag.AMOUNT)
            if it.amount
            and it.amount.unit in ("night", "person")
            and not (it.party and it.party.children and "cuisine" not in conditions.props)
        ),
    )
    limit = next((int(it.amount.low or 1) for it in limits if it.amount), search.limit if not added else None)
    shown = tuple(dict.fromkeys(asked.values()))
    return search.but(where=(*kept, *added), order=order, asked=shown, limit=limit, count=counts)


def _party_conditions(
    turn: Turn, conditions: Conditions, said: Sequence[Condition], dropped: set[str]
) -> list[Condition]:
    """The party's beds and pets count in every search for lodgings, until the guest drops that."""
    stay = turn.state.stay
    if "capacity" in dropped:
        stay.take(None)
    stay.pets &= "pets" not in dropped
    needs: list[Condition] = list(filter(None, [conditions.beds(stay.party)]))
    needs += [Flag(prop="pets")] * stay.pets
    is_lodging = (
        conditions.has_data("rooms")
        and "cuisine" not in conditions.props
        and not turn.question.about("count", "average")
    )
    return [
        it
        for it in needs
        if is_lodging and conditions.has_data(topic(it)) and not any(topic(it) in _topics(other) for other in said)
    ]


def second_choice(turn: Turn, search: Search) -> Is | None:
    """ "Greek, and if there is none, Italian"."""
    pieces = [it for it in turn.question.of(Tag.VALUE) if it.is_second_choice]
    turn.question.use(*pieces)
    options = map(Conditions(turn, search.classes).single, pieces)
    return next((it for it in options if isinstance(it, Is)), None)


def _name_filter(turn: Turn) -> OneOf | None:
    """ "Hilton hotels" are those with that in their names. In "I'm at the Post, where can I eat?", it is the anchor."""
    question, schema = turn.question, turn.knowledge.schema
    families = {schema.family(key) for it in (question.classes or question.hints) for key in it.keys(Entity.KIND)}
    for piece in (it for it in question.subjects if it.things and not it.stated):
        things = piece.things if any(it.is_plural for it in question.classes) else piece.best_things
        own = [it for it in things if not families or any(turn.knowledge.is_a(it, key) for key in families)]
        is_attribute = (following := neighbour(question.pieces, piece, 1)) and following.is_class
        if own and (is_attribute or not piece.is_located):
            question.use(piece)
            return OneOf(things=tuple(sorted(own)), name=piece.text)
        if piece.is_located or question.terms & {"nearby", "walking", "nearest"}:
            piece.role = Role.NEAR
        else:
            piece.things = {}
    return None


class _Reader:
    def __init__(self, turn: Turn, conditions: Conditions, search: Search) -> None:
        self._turn, self._question, self._conditions, self._search = turn, turn.question, conditions, search
        self._nearness = Nearness(turn, conditions, search.near)
        # The word that asks for the state, rather than for the opening hours.
        states = (it for it in turn.question.asked if Meaning(Entity.PROPERTY, "hours", "cue") in it.meanings)
        self._state = next(states, None)

    def conditions(self, heads: Sequence[Piece]) -> list[Condition]:
        branches = self._branches(heads)
        if len(branches) < 2:
            return self._of(self._question.content)
        own = [[IsA(kind=class_of(self._turn, head)), *self._of(pieces)] for head, pieces in branches.items()]
        # Where and when hold for both, if only one of them says so.
        shared = [
            it
            for branch in own
            for it in branch
            if topic(it) in {"hours", *locating_topics(self._turn)}
            and sum(topic(it) in map(topic, other) for other in own) == 1
        ]
        skip = len(self._search.classes) == 1
        either = [[it for it in branch[skip:] if it not in shared] for branch in own]
        later = self._of([it for it in self._question.content if not any(it in own for own in branches.values())])
        return [*([any_of(*(all_of(*it) for it in either))] if all(either) else []), *shared, *later]

    def _branches(self, heads: Sequence[Piece]) -> dict[Piece, list[Piece]]:
        """ "A hotel in Lana or a cheap guesthouse": each class has conditions of its own."""
        pieces, content = self._question.pieces, self._question.content
        cuts = []
        for first, second in pairwise(heads):
            joints = [it.start for it in pieces if first.end <= it.start < second.start and it.has("or")]
            if not joints:
                return {}
            cuts.append(joints[-1])
        is_repeated = len({it.key for it in heads}) < len(heads)
        if not cuts or not (is_repeated or any(heads[0].end <= it.start < heads[-1].start for it in content)):
            return {}
        edges = [
            0,
            *cuts,
            next((it.start for it in pieces if it.tag is Tag.STOP and it.start > cuts[-1]), pieces[-1].end),
        ]
        return {head: [it for it in content if edges[n] <= it.start < edges[n + 1]] for n, head in enumerate(heads)}

    def _of(self, pieces: Sequence[Piece]) -> list[Condition]:
        pieces = [it for it in pieces if not self._nearness.is_reach(it)]
        return self._conditions.of(pieces, lambda piece: self._nearness.of(piece) or self._time(piece))

    def _at_same_hours(self, new: Open) -> Open:
        """After "open after six", "and on Thursday?" is still about the evening."""
        old = self._search.when
        if not (old and old.grain == "part" and new.grain == "day" and self._question.continues):
            return new
        days = new.start.date() - old.start.date()
        return old.but(start=old.start + days, end=old.end + days) if new.end - new.start <= timedelta(1) else new

    def _time(self, piece: Piece) -> Condition | None:
        times, state = self._question.times, self._state
        if piece not in times and (piece is not state or times):
            return None
        when = self._search.when or Open.at(self._turn.knowledge.now())
        if period := piece.period:
            when = self._at_same_hours(Open(start=period.start, end=period.end, grain=period.grain))
        is_closed = state and state.has("closed") != (state.negated and piece is not state)
        self._question.use(*filter(None, [state]))
        return Not(of=when) if is_closed else when


def _check_places(turn: Turn) -> None:
    """A town that the graph lacks is not left aside: what lies elsewhere would be of no use."""
    question = turn.question
    is_placed = question.term("home") or any(it.tag is Tag.PLACE and not it.is_strange for it in question.pieces)
    for stranger in (it for it in question.places if it.is_strange and not is_placed):
        question.use(stranger)
        raise Unclear("unknown_place", text=stranger.text)


def _topics(condition: Condition) -> set[str]:
    return {topic(condition), *map(topic, leaves(condition))}


def _dropped_topics(turn: Turn, conditions: Conditions) -> Iterator[str]:
    question, props = turn.question, conditions.props
    indifferent = [it for it in question.content if it.role is Role.ANY]
    keys = [property_of(meaning) for it in indifferent for meaning in it.meanings]
    keys += [prop.key for it in indifferent if it.amount and (prop := conditions.measured(it))]
    yield from keys
    yield from (prop.key for prop in props.values() if prop.note_on in keys)
    yield from (props[key].note_on or key for key in keys if key in props)
    yield from (topic(Text(text=it.text)) for it in question.content if it.is_strange and not it.is_wanted)
    yield from filter(None, [question.message.choices.get("drop")])
    if "anywhere" in question.terms or any(it.tag is Tag.PLACE for it in indifferent):
        yield from locating_topics(turn)
    elif question.places:
        yield from locating_topics(turn) - {"area"}


def _is_superseded(old: Condition, added: Sequence[Condition]) -> bool:
    for new in (it for it in added if not _topics(it).isdisjoint(_topics(old))):
        # "Not Greek either" adds to "not Thai".
        if not (isinstance(new, Not) and isinstance(new.of, Is | IsA | OneOf)):
            return True
        refused = set(getattr(new.of, "values", ()))
        if new.of == old or new == old or (isinstance(old, Is) and refused & set(old.values)):
            return True
    return False


def _orders(turn: Turn, conditions: Conditions) -> Iterator[Order]:
    for piece in turn.question.of(Tag.ORDER):
        if key := conditions.fitting(piece):
            turn.question.use(piece)
            order = Order(
                prop=key,
                descending=next((it for it in piece.meanings if it.key == key), piece.meanings[0]).detail == "most",
            )
            turn.said[order] = piece.text
            yield order
