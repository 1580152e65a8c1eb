"""Decides whether a question is about particular things, and which, or is a search."""

from actions.dialogue.quoting import is_covered
from actions.dialogue.subjects import by_position, candidates, is_loose, is_own_kind, narrowed, picked_from_list
from actions.dialogue.turn import Turn, Unclear
from actions.linking.names import Fit
from actions.parsing.pieces import Piece, Tag, neighbour, outward
from shapes.entities import Entity, Intent, Role
from shapes.folding import fold, folded_words
from shapes.vocabulary import Meaning

_FEW = 5
_STEM = 5  # letters
_SEARCHES = (Intent.SEARCH, Intent.COUNT)
_ANCHORED = {"here", "nearby", "nearest", "walking"}


def referents(turn: Turn) -> list[str]:
    """The things that the question may be about. With none, it is a search."""
    question, state = turn.question, turn.state
    if picked := picked_from_list(turn):
        turn.chosen = picked
        return [picked]
    if named := max(question.subjects, key=lambda it: max(it.things.values(), default=0), default=None):
        if named.either and named.either.is_class and named.either.is_plural:
            named.things = {}  # "churches or towers"
            return []
        if named.stated and named.is_located and question.of(Tag.KIND, Tag.VALUE):
            return []
        if named.things:
            return [] if _is_search_condition(turn, named) else candidates(turn, named)
        kinds = [it for it in question.classes if not (state.on_focus and it.role is Role.SAME)]
        if named.stated or (kinds and (question.intent is not Intent.ASK or question.narrows)):
            return []
        # "Do they take Amex?" names nothing that we should know.
        if not (state.on_focus and (question.has("pronoun") or not question.asked or named.text.islower())):
            return candidates(turn, named)
    is_starting_point = question.classes and question.terms & _ANCHORED
    if turn.chosen and question.intent in (Intent.ASK, Intent.BOOK) and not is_starting_point:
        return [turn.chosen]
    # "Does the second one have a sauna?" is no search for saunas.
    points_at_list = not question.narrows or (state.shown and not question.of(Tag.ORDER) and not question.classes)
    if question.positions and points_at_list and (state.shown or not question.classes):
        return [by_position(turn, question.positions[0])]
    if _is_about_place(turn):
        place = question.places[0]
        question.use(place)
        return place.best_things
    return [state.focus] if state.focus and _is_about_focus(turn, state.focus) else _things_of_definite_class(turn)


def _things_of_definite_class(turn: Turn) -> list[str]:
    """ "Is the zoo open?" means a certain one. A list of those that are would pass another off as it."""
    question, knowledge = turn.question, turn.knowledge
    kinds = question.classes
    if len(kinds) != 1 or kinds[0].role is not Role.SAME or is_loose(turn, kinds[0].key):
        return []
    searched = turn.state.request.classes if turn.state.request else ()
    if kinds[0].family in map(knowledge.schema.family, searched):
        return []
    is_asked = question.asked or (question.intent is Intent.ASK and question.of(Tag.VALUE))
    if not is_asked or question.of(Tag.ORDER, Tag.TERM):
        return []
    things = knowledge.linker.inventory.things_of(kinds[0].key, knowledge.schema)
    if question.places:  # "the castle of Kastlach"
        towns = {town for it in question.places if it.is_wanted for town in it.best_things}
        things = [it for it in things if towns.intersection(knowledge.things[it].places)]
        if len(things) != 1 or len(question.places) > 1:
            return []
    alike = [it for it in things if len(things) <= _FEW and _is_named_alike(turn, it, kinds[0])]
    if Meaning(Entity.KIND, kinds[0].key, "sort") in kinds[0].meanings:
        things = sorted(knowledge.linker.names.holding(folded_words(kinds[0].text)).intersection(things)) or alike
        if not things:
            raise Unclear("unknown_name", text=kinds[0].text)
    elif len(alike) == 1:
        things = alike
    if len(things) > _FEW:
        return []
    question.use(*question.places)
    return things


def _is_named_alike(turn: Turn, thing: str, kind: Piece) -> bool:
    """ "Les thermes" are the Thermal Baths. The usual word for a class prefers none of its things."""
    said, usual = fold(kind.text), fold(turn.phrasing.kind(kind.key, plural=False))
    names = map(fold, turn.knowledge.things[thing].names.values())
    return len(said) >= _STEM and said[:_STEM] != usual[:_STEM] and any(said[:_STEM] in it for it in names)


def _is_search_condition(turn: Turn, named: Piece) -> bool:
    """Whether the name narrows a search, and is not what the question is about."""
    tests = (_stands_with_plural, _is_of_other_class, _locates_search, _has_namesakes_to_search)
    return any(test(turn, named) for test in tests)


def _stands_with_plural(turn: Turn, named: Piece) -> bool:
    """ "Hilton hotels", "bars at the Hilton"."""
    question = turn.question
    is_yes_or_no = len(named.things) == 1 and question.pieces[0].has("asking") and question.of(Tag.VALUE)
    beside = [neighbour(question.pieces, named, step) for step in (1, -1)]
    plurals = (it for it in question.classes if it.is_plural and not it.is_had)
    is_list = any(it in beside or (named.is_located and not question.has("asking")) for it in plurals)
    return is_list and not question.asked and not is_yes_or_no


def _is_of_other_class(turn: Turn, named: Piece) -> bool:
    """ "A bar near the Hilton"."""
    question, knowledge = turn.question, turn.knowledge
    kinds = [it for it in question.classes if not it.is_had]
    wanted = [knowledge.schema.family(it.key) for it in kinds or question.hints if it.meanings[0].detail != "faint"]
    if not wanted or any(knowledge.is_a(thing, key) for key in wanted for thing in named.things):
        return False
    is_guess = kinds and not question.asked and max(named.things.values()) < Fit.WHOLE
    return bool(
        question.terms & _ANCHORED or is_guess or (question.intent in _SEARCHES and (named.is_located or kinds))
    )


def _locates_search(turn: Turn, named: Piece) -> bool:
    """ "And at the station?", "a pizzeria at the station"."""
    question, state = turn.question, turn.state
    goes_on = question.continues and state.request and not state.on_focus and not question.asked
    is_terse = (question.intent in _SEARCHES or not question.asked) and not question.has("asking", "pronoun")
    head = neighbour(question.pieces, named, -1, 1) if is_terse and not question.books else None
    return named.is_located and bool(goes_on or (head and head.tag is Tag.VALUE and not head.keys(Entity.FEATURE)))


def _has_namesakes_to_search(turn: Turn, named: Piece) -> bool:
    """ "The nearest Hilton", "a Hilton with a pool"."""
    question = turn.question
    if turn.chosen or len(named.best_things) < 2 or question.terms & _ANCHORED:
        return not turn.chosen and ("nearest" in question.terms or len(named.best_things) > 1)
    meant = candidates(turn, named)
    question.used.discard(named)
    is_any = any(it.has("article") for it in list(outward(question.pieces, named, -1))[:1])
    is_checked = question.of(Tag.VALUE, Tag.WISH, Tag.TIME) and question.intent not in _SEARCHES and not is_any
    is_list = not (question.asked or is_checked or question.books) and len(narrowed(turn, named.best_things)) > 1
    return len(meant) > 1 and bool(question.of(Tag.ORDER) or is_list)


def _is_about_place(turn: Turn) -> bool:
    knowledge, question, state = turn.knowledge, turn.question, turn.state
    if len(question.places) != 1 or question.of(Tag.VALUE) or not (places := question.places[0].things):
        return False
    if state.on_focus and state.asked and state.focus in knowledge.linker.names.places and question.continues:
        return not question.of(Tag.KIND)  # "How high is Lana?" Then, "and Meran?"
    is_alone = not state.on_focus and all(it.tag in (Tag.PLACE, Tag.STOP) for it in question.pieces)  # "Which town?"
    goes_on = (state.on_focus and question.has("pronoun")) or (
        state.request and (question.continues or question.has("correction") or is_alone)
    )
    if not question.asked and (goes_on or question.intent is not Intent.ASK or question.strange):
        return False  # "Is it in Lana?", "And in Lana?"
    own = {prop.key for thing in places for prop in knowledge.properties_of(thing)}
    own_kinds = all(any(knowledge.is_a(it, kind.key) for it in places) for kind in question.of(Tag.KIND))
    return own_kinds and all(own.intersection(it.keys(Entity.PROPERTY)) for it in question.asked)


def _is_about_focus(turn: Turn, focus: str) -> bool:
    """Right after talk of one place, "is there a sauna?" is about that place. So is all that its FAQ covers."""
    question = turn.question
    if (
        question.of(Tag.ORDER)
        or question.terms & {"nearby", "nearest", "walking", "anywhere"}
        or question.message.choices
    ):
        return False
    return _has_focus_as_subject(turn, focus) or not _asks_for_others(turn, focus) or is_covered(turn, focus)


def _asks_for_others(turn: Turn, focus: str) -> bool:
    knowledge, question, on_focus = turn.knowledge, turn.question, turn.state.on_focus
    kinds = [it for it in question.classes if not it.is_had and it.role is not Role.SAME]
    is_choice = any(it.listed and not it.keys(Entity.FEATURE) for it in question.of(Tag.VALUE))
    if any(
        it.is_plural or (question.times and not question.books and knowledge.is_a(focus, it.family)) for it in kinds
    ):
        return True
    if not on_focus and len(question.pieces) == len(question.places) == 1:
        return True
    if question.classes and focus in knowledge.linker.names.places:
        return True  # after a town's weather, "the castle" is not the town
    if question.books:
        is_own = all(knowledge.is_a(focus, knowledge.schema.family(it.key)) for it in question.classes)
        return not is_own or bool(question.of(Tag.VALUE) or question.places)
    if question.intent in (Intent.ASK, Intent.BOOK):
        is_other = question.asked and any(not is_own_kind(turn, focus, it.key) for it in kinds)
        narrows_list = not on_focus and ((kinds and question.narrows) or (is_choice and not question.has("pronoun")))
        moves = question.continues or (question.has("correction") and turn.state.request and not on_focus)
        return bool(is_other or narrows_list or (question.places and moves))
    is_hinted = question.has("wanting") and any(not is_own_kind(turn, focus, it.key) for it in question.hints)
    amounts = [it for it in question.of(Tag.NAME, Tag.AMOUNT) if not it.is_party]
    is_search = kinds or is_choice or is_hinted or amounts or question.places or question.about("count")
    return bool(is_search) or not on_focus or focus in knowledge.linker.names.places


def _has_focus_as_subject(turn: Turn, focus: str) -> bool:
    """ "Do they…?" and "will the hotel…?" ask about it, whatever classes and amounts the rest names."""
    question = turn.question
    others = (it for it in question.classes if not it.is_had and it.role is not Role.SAME)
    if any((it.is_plural or question.times) and turn.knowledge.is_a(focus, it.family) for it in others):
        return False  # the pronoun of "welche Konzerte gibt es am Freitag?" stands for nothing
    for verb, subject, following in zip(question.pieces, question.pieces[1:], question.pieces[2:], strict=False):
        is_it = subject.has("pronoun") or (following.role is Role.SAME and is_own_kind(turn, focus, following.key))
        if turn.state.on_focus and verb.has("asking") and is_it:
            # "Is it possible to see a museum?" has no such subject.
            is_own = all(is_own_kind(turn, focus, it.key) for it in question.classes if not it.is_had)
            return not question.places and (is_own or not subject.has("pronoun"))
    return False
