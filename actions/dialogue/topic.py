"""Which classes a search is about, and how much of the last search carries over."""

from collections.abc import Sequence

from actions.dialogue.subjects import is_loose
from actions.dialogue.turn import Turn
from actions.linking.stated_texts import LOCALITY
from actions.parsing.pieces import Piece, Tag, neighbour, property_of
from actions.request import DISTANCE, TYPE, Is, Not, Search, leaves, topic
from shapes.entities import Entity, Role
from shapes.model import ROOT_CLASS


def class_of(turn: Turn, kind: Piece) -> str:
    keys = kind.keys(Entity.KIND)
    return next((key for key in keys if key in turn.knowledge.linker.inventory.counts), keys[0])


def locating_topics(turn: Turn) -> set[str]:
    return {DISTANCE, LOCALITY, "area", "address", "postcode", *turn.knowledge.place_links}


def starting_point(turn: Turn, counts: bool) -> Search:
    """The search that the question's conditions are added to."""
    knowledge, question, state = turn.knowledge, turn.question, turn.state
    previous, family = state.request, knowledge.schema.family
    is_whole = is_whole_request(turn, counts)
    names_class = bool(question.classes)
    classes = _classes(turn, previous.classes if previous and previous.classes != (ROOT_CLASS,) else (), is_whole)
    fresh = Search(classes=classes)
    if state.on_focus and state.focus in knowledge.linker.names.places and not question.places:
        link = knowledge.link_to(str(state.focus)).key  # "I'm in Lana." Then, "where can I eat?"
        if knowledge.has_data(classes, link):
            return fresh.adding(Is(prop=link, values=(str(state.focus),)))
    if previous is None or _drops_all_conditions(turn):
        return fresh
    if family(previous.classes[0]) in (family(classes[0]), ROOT_CLASS) and not is_whole:
        # A class that is named now ends all that was said about classes and names.
        kept = [
            it
            for it in previous.where
            if not names_class or "@" not in topic(it) or _excludes_only_other_classes(it, classes)
        ]
        order, limit = ((), None) if names_class else (previous.order, previous.limit)
        return Search(classes=classes, where=tuple(kept), order=order, limit=limit)
    if question.places or (counts and not question.continues):
        return fresh
    where = [it for it in previous.where if topic(it) in locating_topics(turn)]
    return fresh.adding(*(it for it in where if topic(it) == DISTANCE or knowledge.has_data(classes, topic(it))))


def _drops_all_conditions(turn: Turn) -> bool:
    """ "Forget that, show me theatres" drops no one condition, but all."""
    pieces = turn.question.pieces
    is_dropped = any(it.has("indifferent") for it in pieces[:2]) and all(it.role is not Role.ANY for it in pieces)
    return is_dropped and any(it.is_class and it.is_wanted for it in pieces)


def _excludes_only_other_classes(condition: object, classes: Sequence[str]) -> bool:
    is_exclusion = isinstance(condition, Not) and topic(condition) == TYPE
    return is_exclusion and all(getattr(it, "kind", None) not in classes for it in leaves(condition))  # type: ignore[arg-type]


def is_whole_request(turn: Turn, counts: bool) -> bool:
    """ "Hotels in Lana" is a whole request. "And hotels in Lana?" is not."""
    question = turn.question
    named = [kind for kind in question.classes if kind.role is not Role.SAME and kind.text]
    moves_on = turn.state.on_focus and not question.narrows
    return bool(named and (question.places or moves_on or counts)) and not question.continues


def _classes(turn: Turn, current: tuple[str, ...], is_whole: bool) -> tuple[str, ...]:
    question, schema, counts = turn.question, turn.knowledge.schema, turn.knowledge.linker.inventory.counts
    family = schema.family(current[0]) if current else None
    heads = [it for it in question.classes if not it.is_had]
    for piece in question.of(Tag.VALUE) if heads else ():  # "somewhere to go with a pool"
        kinds = [it for it in piece.meanings if it.entity == Entity.KIND and schema.classes[it.key].is_a(heads[0].key)]
        if kinds and piece.key not in schema.classes[heads[0].key].properties:
            piece.tag, piece.meanings = Tag.KIND, tuple(kinds)
    # "A sight with some architecture" is a narrower class. "A hotel with a pool" is none.
    named = [
        it
        for it in question.classes
        if it in heads
        or (
            any(schema.classes[it.key].is_a(head.key) for head in heads)
            if heads
            else it.family == family or not current
        )
    ]
    # "The hotel should…" is the thing under discussion, whatever its class.
    same = [it for it in named if it.role is Role.SAME and is_loose(turn, it.key) and schema.family(it.key) == family]
    question.use(*same)
    if named := [it for it in named if it not in same]:
        classes = _named_classes(turn, named)
        if classes[0] not in counts and _property_fit(turn, classes[0]) < 0 and (implied := _implied_class(turn)):
            classes = (implied,)  # "a kebab shop" is no shop
        # "A place to stay" does not undo "a guesthouse", unless there was none.
        elif (
            current and all(schema.classes[it].is_a(classes[0]) for it in current) and turn.state.total and not is_whole
        ):
            classes = current
    else:
        classes = _unnamed_classes(turn, current)
    families = {schema.family(key) for key in classes}
    question.use(*(it for it in question.hints if families & {schema.family(key) for key in it.keys(Entity.KIND)}))
    return classes


def _named_classes(turn: Turn, named: Sequence[Piece]) -> tuple[str, ...]:
    question, schema, counts = turn.question, turn.knowledge.schema, turn.knowledge.linker.inventory.counts
    # Of "museum café", one word only describes the other.
    step = -1 if turn.phrasing.words.spelling.head_first else 1
    beside = {it: neighbour(question.pieces, it, step) for it in named}
    heads = [it for it in named if not ((head := beside[it]) in named and head and _is_other(turn, it, head))]
    keys = {it: class_of(turn, it) for it in heads}
    leading = max(heads, key=lambda it: _property_fit(turn, keys[it]) >= 0)
    own = [it for it in heads if schema.family(keys[it]) == schema.family(keys[leading])]
    general = {wider for it in own for wider in schema.classes[keys[it]].lineage[1:]}
    narrow = [it for it in own if keys[it] not in general and (it.role is not Role.SAME or not is_loose(turn, it.key))]
    # The last one counts ("a hotel, preferably a guesthouse"), unless they are listed.
    last = max(reversed(narrow or own), key=lambda it: (keys[it] in counts, not is_loose(turn, keys[it])))
    listed = [it for it in heads if keys[it] not in general and _is_in_list(turn, it, heads)]
    is_topic = schema.classes[keys[leading]].sells
    chosen = (listed if heads[-1] in listed or not is_topic else []) or ([last] if is_topic else (narrow or own)[:1])
    question.use(*chosen, *(it for it in own if is_topic or it not in narrow or keys[it] == keys[chosen[0]]))
    return tuple(dict.fromkeys(keys[it] for it in chosen))


def _is_other(turn: Turn, first: Piece, second: Piece) -> bool:
    one, other = (turn.knowledge.schema.classes[class_of(turn, it)] for it in (first, second))
    is_akin = (
        one.is_a(other.key) or other.is_a(one.key) or (is_loose(turn, other.key) and first.family == second.family)
    )
    return abs(first.start - second.start) <= max(len(first.text), len(second.text)) + 1 and not is_akin


def _is_in_list(turn: Turn, kind: Piece, kinds: Sequence[Piece]) -> bool:
    at, pieces = kinds.index(kind), turn.question.pieces
    pairs = ((kinds[n], kinds[n + 1]) for n in (at - 1, at) if 0 <= n < len(kinds) - 1)
    gaps = ([it for it in pieces if first.end <= it.start < second.start] for first, second in pairs)
    return any(any(it.has("or") for it in gap) or (len(gap) <= 2 and any(it.has("and") for it in gap)) for gap in gaps)


def _unnamed_classes(turn: Turn, current: tuple[str, ...]) -> tuple[str, ...]:
    question, knowledge = turn.question, turn.knowledge
    schema, counts = knowledge.schema, knowledge.linker.inventory.counts
    if (
        not current
        and all(it.meanings[0].detail == "faint" for it in question.hints)
        and (own := _class_for_feature(turn))
    ):
        return (own,)
    # "In town" asks for no town. "The highest village" does.
    hints = [it for it in question.hints if it.key != "City" or question.of(Tag.ORDER)]
    hints.sort(key=lambda it: it.meanings[0].detail == "faint")
    hinted = [class_of(turn, it) for it in hints if not current or it.meanings[0].detail != "faint"]
    hinted = [key for key in hinted if key in counts] or ([] if current else hinted)
    stays = current and (not hinted or schema.family(current[0]) in map(schema.family, hinted))
    refused = [schema.family(class_of(turn, it)) for it in question.of(Tag.KIND) if it.negated]
    best = max(
        [*(current[:1] if stays else ()), *hinted, *refused], key=lambda key: _property_fit(turn, key), default=None
    )
    if best is None or _property_fit(turn, best) < 0:
        best = _class_for_feature(turn) or _implied_class(turn) or best or ROOT_CLASS
    return current if best in current else (best,)


def _class_for_feature(turn: Turn) -> str | None:
    """ "Is there a pool?" asks for a public one. "With a pool" does not."""
    inventory = turn.knowledge.linker.inventory
    for piece in turn.question.of(Tag.VALUE):
        keys = [it for it in piece.keys(Entity.KIND) if it in inventory.counts]
        if keys and piece.is_wanted and not piece.is_had:
            turn.question.use(piece)
            return keys[0]
    return None


def _wanted_properties(turn: Turn) -> list[set[str]]:
    pieces = [it for it in turn.question.of(Tag.VALUE, Tag.AMOUNT) if it.role not in (Role.ANY, Role.NEAR)]
    # In "a Swiss army knife", the known word only describes an unknown one.
    pieces = [it for it in pieces if not any(o.is_strange and o.start == it.end + 1 for o in turn.question.pieces)]
    keys = (
        {property_of(meaning) for meaning in it.meanings} & turn.knowledge.schema.properties.keys() for it in pieces
    )
    return list(filter(None, keys))


def _property_fit(turn: Turn, class_key: str) -> int:
    """How many of the question's values the class can have, less those that it cannot."""
    own = turn.knowledge.schema.classes[class_key].properties
    return sum(-1 if keys.isdisjoint(own) else 1 for keys in _wanted_properties(turn))


def _implied_class(turn: Turn) -> str | None:
    knowledge, wanted = turn.knowledge, _wanted_properties(turn)
    owners = [{family for key in keys for family in knowledge.linker.owners(key)} for keys in wanted]
    able = sorted(set.intersection(*owners)) if owners else []
    informed = [it for it in able if all(any(knowledge.has_data([it], key) for key in keys) for keys in wanted)]
    return next((options[0] for options in (informed, able) if len(options) == 1), None)
