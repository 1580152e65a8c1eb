"""Decides whether a question is about particular things, and which, or is a search."""

from actions.dialogue.quoting import is_covered
from actions.dialogue.subjects import by_position, candidates, is_loose, is_own_kind, narrowed, picked_from_list
from actions.dialogue.turn import Turn, Unclear
from actions.linking.names import Fit
from actions.parsing.pieces import Piece, Tag, neighbour, outward
from shapes.entities import Entity, Intent, Role
from shapes.folding import folded_words
from shapes.vocabulary import Meaning

_FEW = 5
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
            return [] if _is_filter(turn, named) else candidates(turn, named)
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
    return [state.focus] if state.focus and _stays_on(turn, state.focus) else _the_one(turn)


def _the_one(turn: Turn) -> list[str]:
    """ "Is the zoo open?" means a certain one. A list of those that are would pass another off as it."""
    question, knowledge = turn.question, turn.knowledge
    kinds = question.classes
    if len(kinds) != 1 or kinds[0].role is not Role.SAME or is_loose(turn, kinds[0].key) or turn.state.request:
        return []
    is_asked = question.asked or (question.intent is Intent.ASK and question.of(Tag.VALUE))
    if not is_asked or question.places or question.of(Tag.ORDER, Tag.TERM):
        return []
    things = [it for it in knowledge.things if knowledge.is_a(it, kinds[0].key)]
    if Meaning(Entity.KIND, kinds[0].key, "sort") in kinds[0].meanings:
        things = sorted(knowledge.linker.names.holding(folded_words(kinds[0].text)).intersection(things))
        if not things:
            raise Unclear("unknown_name", text=kinds[0].text)
    return things if len(things) <= _FEW else []


def _is_filter(turn: Turn, named: Piece) -> bool:
    """ "Hilton hotels" and "the nearest Hilton" search among namesakes. "Bars at the Hilton" search around one."""
    question = turn.question
    kinds = [it for it in question.classes if not it.is_had]
    is_yes_or_no = len(named.things) == 1 and question.pieces[0].has("asking") and question.of(Tag.VALUE)
    beside = [neighbour(question.pieces, named, step) for step in (1, -1)]
    is_list = any(it.is_plural and (it in beside or (named.is_located and not question.has("asking"))) for it in kinds)
    if is_list and not question.asked and not is_yes_or_no:
        return True
    schema, is_search = turn.knowledge.schema, question.intent in (Intent.SEARCH, Intent.COUNT)
    wanted = [it for it in kinds or question.hints if it.meanings[0].detail != "faint"]
    is_other = wanted and not any(turn.knowledge.is_a(t, schema.family(it.key)) for it in wanted for t in named.things)
    is_guess = kinds and not question.asked and max(named.things.values()) < Fit.WHOLE
    if is_other and (question.terms & _ANCHORED or is_guess or (is_search and (named.is_located or kinds))):
        return True
    if (
        question.continues
        and named.is_located
        and turn.state.request
        and not turn.state.on_focus
        and not question.asked
    ):
        return True  # "and at the station?"
    is_terse = (is_search or not question.asked) and not question.has("asking", "pronoun") and not question.books
    if is_terse and named.is_located and (head := neighbour(question.pieces, named, -1, 1)) and head.tag is Tag.VALUE:
        return not head.keys(Entity.FEATURE)  # "a pizzeria at the station"
    if "nearest" in question.terms and not turn.chosen:
        return True
    if len(named.best_things) < 2 or turn.chosen or (len(_meant(turn, named)) < 2 and not question.terms & _ANCHORED):
        return False
    if question.of(Tag.ORDER) or question.terms & _ANCHORED:
        return True
    is_any = any(it.has("article") for it in list(outward(question.pieces, named, -1))[:1])  # "a Hilton with a pool"
    is_asked = question.asked or (question.of(Tag.VALUE, Tag.WISH, Tag.TIME) and not is_search and not is_any)
    return not is_asked and not question.books and len(narrowed(turn, named.best_things)) > 1


def _meant(turn: Turn, named: Piece) -> list[str]:
    things = candidates(turn, named)
    turn.question.used.discard(named)
    return things


def _is_about_place(turn: Turn) -> bool:
    knowledge, question, state = turn.knowledge, turn.question, turn.state
    if len(question.places) != 1 or question.of(Tag.VALUE) or not (places := question.places[0].things):
        return False
    if state.on_focus and state.asked and state.focus in knowledge.linker.names.places and question.continues:
        return not question.of(Tag.KIND)  # "How high is Lana?" Then, "and Meran?"
    goes_on = (state.on_focus and question.has("pronoun")) or (
        state.request and (question.continues or question.has("correction"))
    )
    if not question.asked and (goes_on or question.intent is not Intent.ASK or question.strange):
        return False  # "Is it in Lana?", "And in Lana?"
    own = {prop.key for thing in places for prop in knowledge.properties_of(thing)}
    own_kinds = all(any(knowledge.is_a(it, kind.key) for it in places) for kind in question.of(Tag.KIND))
    return own_kinds and all(own.intersection(it.keys(Entity.PROPERTY)) for it in question.asked)


def _stays_on(turn: Turn, focus: str) -> bool:
    knowledge, question, state = turn.knowledge, turn.question, turn.state
    if (
        question.of(Tag.ORDER)
        or question.terms & {"nearby", "nearest", "walking", "anywhere"}
        or question.message.choices
    ):
        return False
    kinds = [it for it in question.classes if not it.is_had and it.role is not Role.SAME]
    if state.on_focus and _asks_of(turn, focus):
        return True
    if any(it.is_plural for it in kinds):
        return is_covered(turn, focus)
    if question.books:
        is_own = all(knowledge.is_a(focus, knowledge.schema.family(it.key)) for it in question.classes)
        return (is_own and not (question.of(Tag.VALUE) or question.places)) or is_covered(turn, focus)
    if question.intent in (Intent.ASK, Intent.BOOK):
        if (question.asked and any(not is_own_kind(turn, focus, it.key) for it in kinds)) or (
            question.places and question.continues
        ):
            return is_covered(turn, focus)  # "Where is the pharmacy?"
        is_choice = any(it.listed and not it.keys(Entity.FEATURE) for it in question.of(Tag.VALUE))
        return state.on_focus or not ((kinds and question.narrows) or (is_choice and not question.has("pronoun")))
    if not state.on_focus or question.places or focus in knowledge.linker.names.places:
        return False
    # Right after talk of one place, "is there a sauna?" is about that place.
    is_search = bool(
        kinds or any(not it.is_party for it in question.of(Tag.NAME, Tag.AMOUNT)) or question.about("count")
    )
    is_search = is_search or any(it.listed and not it.keys(Entity.FEATURE) for it in question.of(Tag.VALUE))
    is_search = is_search or any(
        not is_own_kind(turn, focus, it.key) for it in question.hints if question.has("wanting")
    )
    return not is_search or is_covered(turn, focus)


def _asks_of(turn: Turn, focus: str) -> bool:
    """ "Do they…?" and "will the hotel…?" ask about it, whatever classes and amounts the rest names."""
    question = turn.question
    for verb, subject, following in zip(question.pieces, question.pieces[1:], question.pieces[2:], strict=False):
        is_it = subject.has("pronoun") or (following.role is Role.SAME and is_own_kind(turn, focus, following.key))
        if verb.has("asking") and is_it:
            # "Is it possible to see a museum?" has no such subject.
            is_own = all(is_own_kind(turn, focus, it.key) for it in question.classes if not it.is_had)
            return not question.places and (is_own or not subject.has("pronoun"))
    return False
