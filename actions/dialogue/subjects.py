"""Works out which things a name or a reference means."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from actions.dialogue.turn import Turn, Unclear
from actions.linking.names import Fit
from actions.parsing.pieces import Piece, Tag, outward, property_of
from actions.request import Is
from actions.search.events import dates_of
from shapes.entities import Entity, Intent, Role
from shapes.folding import folded_words

_SAME_SPOT_METRES = 150


def preferring(things: Sequence[str], test: Callable[[str], object]) -> list[str]:
    return [thing for thing in things if test(thing)] or list(things)


def candidates(turn: Turn, named: Piece, class_key: str | None = None) -> list[str]:
    """The things that a name may mean, given what is said with it."""
    knowledge, question, state = turn.knowledge, turn.question, turn.state
    question.use(named)
    if not named.things:
        raise Unclear("unknown_name", text=named.text)
    if turn.chosen in named.things:
        return [str(turn.chosen)]
    if name := name_of_other_class(turn, named):
        raise Unclear("unknown_name", text=name)
    things = narrowed(turn, sorted(named.things, key=knowledge.ranks.__getitem__))
    if class_key:
        things = preferring(things, lambda thing: knowledge.is_a(thing, class_key))
    asked = {property_of(meaning) for it in (*question.asked, *question.of(Tag.VALUE)) for meaning in it.meanings}
    asked &= knowledge.schema.properties.keys()
    things = preferring(
        things, lambda thing: any(knowledge.has_data(knowledge.things[thing].classes, key) for key in asked)
    )
    best = max(named.things[thing] for thing in things)
    things = _main_thing_at_same_spot(turn, named, things, asked) or preferring(
        things, lambda thing: named.things[thing] == best
    )
    if not question.places:
        things = preferring(things, lambda thing: thing == state.focus)
        if state.request:  # a list of namesakes is no reason to prefer one of them
            things = preferring(things, lambda thing: thing in state.shown)
    return _next_of_series(turn, things)


def name_of_other_class(turn: Turn, named: Piece) -> str | None:
    """All of "Hotel Post", if only a post office is called "Post". "The Hotel Post bar" is that hotel's."""
    question, linker, words = turn.question, turn.knowledge.linker, folded_words(named.text)
    if named.tag is not Tag.NAME or not named.things or named.role is Role.NEAR or named not in question.pieces:
        return None
    meanings = (it for word in words for it in linker.lexicon.meanings(word, turn.language, whole=True))
    if len(words) > 1 and any(it.entity == Entity.KIND and not it.detail for it in meanings):
        return None
    # After a name, a class may be what the thing is to have.
    for step in (-1, 1) if question.asked and max(named.things.values()) is Fit.WHOLE else (-1,):
        kind = next(outward(question.pieces, named, step), None)
        if not kind or not kind.is_class or kind.is_plural or kind.is_had or kind.keys(Entity.FEATURE):
            continue
        if not any(_can_be_called(turn, thing, key) for thing in named.things for key in kind.keys(Entity.KIND)):
            return question.message.text[min(kind.start, named.start) : max(kind.end, named.end)]
        break
    return None


def name_led_by(turn: Turn, kind: Piece) -> str | None:
    """The same, from the class on. The name may also be a word for a class, as "Post" is in German."""
    named = next(outward(turn.question.pieces, kind, 1), None) if kind in turn.question.pieces else None
    if not named or named.tag is Tag.NAME:
        return name_of_other_class(turn, named) if named else None
    if not named.is_class or named.is_plural or kind.is_plural or not kind.sells:
        return None
    match = turn.knowledge.linker.names.lookup(named.text, turn.language)
    if not match or match.fit is not Fit.WHOLE or any(_can_be_called(turn, it, kind.key) for it in match.fits):
        return None
    return turn.question.message.text[kind.start : named.end]


def _can_be_called(turn: Turn, thing: str, class_key: str) -> bool:
    """Beside a name, "hotel" is meant literally. A loose word for a sight still fits anything."""
    schema = turn.knowledge.schema
    is_any = is_loose(turn, class_key) and not schema.classes[class_key].sells
    return is_any or turn.knowledge.is_a(thing, schema.family(class_key))


def _main_thing_at_same_spot(turn: Turn, named: Piece, things: list[str], asked: set[str]) -> list[str]:
    """A hotel and its restaurant share a name and a spot. The one that can answer is meant, or else the main one."""
    knowledge, points = turn.knowledge, turn.knowledge.graph.points
    own = [it for it in things if named.things[it] >= min(max(named.things.values()), Fit.CORE)]
    if len(own) < 2 or any(
        it not in points or points[it].metres_to(points.get(own[0], points[it])) > _SAME_SPOT_METRES for it in own
    ):
        return []
    if len({knowledge.things[it].classes[0] for it in own}) < 2:
        return []
    return preferring(own, lambda it: any(knowledge.graph.stated([it], key) for key in asked))[:1]


def narrowed(turn: Turn, things: Sequence[str]) -> list[str]:
    knowledge, question = turn.knowledge, turn.question
    places = {place for named in question.places for place in named.things}
    kinds = [key for kind in question.classes if not kind.is_had for key in kind.keys(Entity.KIND)]
    things = preferring(things, lambda it: any(knowledge.is_a(it, knowledge.schema.family(key)) for key in kinds))
    things = preferring(things, lambda it: places.intersection(knowledge.things[it].places))
    return preferring(things, lambda it: any(knowledge.is_a(it, key) for key in kinds))


def _next_of_series(turn: Turn, things: list[str]) -> list[str]:
    """Of a series of events with one name, the next is meant."""
    names = {turn.phrasing.name(thing).casefold() for thing in things}
    if len(things) < 2 or len(names) > 1 or not all(turn.knowledge.is_a(thing, "Event") for thing in things):
        return things
    when = turn.question.when
    earliest = when.start if when else turn.knowledge.now()
    dated = sorted((*dates_of(thing, turn.knowledge), thing) for thing in things)
    return [next((thing for start, end, thing in dated if start >= earliest or end > earliest), dated[-1][-1])]


def one_of(things: Sequence[str], name: str = "") -> str:
    if len(things) != 1:
        raise Unclear("which", tuple(things), name)
    return things[0]


def at_position(turn: Turn, position: int) -> str | None:
    is_number = any(it.tag is Tag.ORDINAL and it.text.endswith(str(position)) for it in turn.question.pieces)
    return turn.state.thing_at(position, is_number)


def by_position(turn: Turn, position: int) -> str:
    shown = turn.state.shown
    turn.question.use(*turn.question.of(Tag.ORDINAL)[:1])
    if thing := at_position(turn, position):
        return thing
    raise Unclear("list_too_short" if shown else "no_list_yet", tuple(shown))


def picked_from_list(turn: Turn) -> str | None:
    """The result that a guest points at by describing it: "the Greek one", "the waterfall one"."""
    question, state, counts = turn.question, turn.state, turn.knowledge.linker.inventory.counts
    is_whole_list = 1 < len(state.shown) >= state.total
    described = [it for it in question.content if it.tag not in (Tag.PROPERTY, Tag.TIME)]
    if not is_whole_list or len(described) != 1 or not (piece := described[0]).is_wanted:
        return None
    things: list[str] = []
    if piece.tag is Tag.VALUE and piece.listed:
        things = _with_value(turn, piece) if question.asked else []
    elif (piece.is_strange or (piece.is_class and piece.key not in counts)) and (question.asked or question.has("one")):
        words = set(folded_words(piece.text))
        things = [it for it in state.shown if words.intersection(folded_words(turn.phrasing.name(it)))]
    if len(things) != 1:
        return None
    question.use(piece)
    return things[0]


def _with_value(turn: Turn, piece: Piece) -> list[str]:
    knowledge, shown = turn.knowledge, turn.state.shown
    if not (prop := knowledge.schema.properties.get(piece.meanings[0].entity)):
        return []
    values = knowledge.graph.stated(shown, prop.key)
    if values or not (prop.ranked and prop.note_on):
        wanted = set(knowledge.linker.vocabulary.stored_as(prop.key, piece.key))
        return [thing for thing, own in values.items() if wanted.intersection(own)]
    amounts = {it: min(map(Decimal, own)) for it, own in knowledge.graph.stated(shown, prop.note_on).items()}
    extreme = (max if piece.key == prop.choices[-1] else min)(amounts.values(), default=None)
    return [thing for thing, amount in amounts.items() if amount == extreme and len(amounts) == len(shown)]


def current_places(turn: Turn) -> list[str]:
    """Where the conversation is: the places just named, else those of the focus or of the last search or plan."""
    state, knowledge = turn.state, turn.knowledge
    named = [it for it in turn.question.of(Tag.PLACE) if not it.negated and it.role in (None, Role.NEAR)]
    request = state.request or (state.planning.request if state.planning else None)
    located = (it for it in (request.where if request else ()) if isinstance(it, Is))
    searched = [place for it in located if it.prop in knowledge.place_links for place in it.values]
    focus = state.focus if state.on_focus else None
    focused = [] if not focus else [focus] if focus in knowledge.linker.names.places else knowledge.things[focus].places
    goals = [it for it in named if it.has("goal") and turn.question.intent is Intent.DEPARTURES]
    return [place for it in named if it not in goals for place in it.best_things] or focused[:1] or searched


def is_own_kind(turn: Turn, thing: str, class_key: str) -> bool:
    """Whether the word can stand for the thing. Guests even say "the hotel" of a restaurant."""
    return is_loose(turn, class_key) or turn.knowledge.is_a(thing, turn.knowledge.schema.family(class_key))


def is_loose(turn: Turn, class_key: str) -> bool:
    entry = turn.phrasing.words.classes.get(class_key)
    return bool(entry and entry.loose)
