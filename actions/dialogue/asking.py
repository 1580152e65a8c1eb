"""Resolves a question about particular things: which ones, and what is asked of them."""

from decimal import Decimal

from actions.dialogue.conditions import Conditions
from actions.dialogue.nearness import Nearness
from actions.dialogue.subjects import by_position, candidates, is_own_kind, narrowed, one_of, picked_from_list
from actions.dialogue.turn import Turn, Unclear
from actions.graph.passages import STAND_IN
from actions.graph.retrieval import Hit
from actions.parsing.pieces import Piece, Tag, neighbour, outward, property_of
from actions.request import Ask, Between, Compare, Condition, Dispute, Flag, Near, OneOf, Search, Text, topic
from shapes.entities import Entity, Intent, Role
from shapes.model import ROOT_CLASS

LIKELY_QUOTE_SCORE = 0.55  # needed where the message may be no question at all
SURE_QUOTE_SCORE = 0.75  # needed where the message could as well mean something else
_ANCHORED = {"here", "nearby", "nearest", "walking"}


def referents(turn: Turn) -> list[str]:
    """The things that the question may be about. With none, it is a search."""
    question, state = turn.question, turn.state
    if picked := picked_from_list(turn):
        turn.chosen = picked
        return [picked]
    if named := max(question.subjects, key=lambda it: max(it.things.values(), default=0), default=None):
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
    return [state.focus] if state.focus and _stays_on(turn, state.focus) else []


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
    if is_other and (question.terms & _ANCHORED or (is_search and (named.is_located or kinds))):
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
        kinds or any(not _is_party(it) for it in question.of(Tag.NAME, Tag.AMOUNT)) or question.about("count")
    )
    is_search = is_search or any(it.listed and not it.keys(Entity.FEATURE) for it in question.of(Tag.VALUE))
    is_search = is_search or any(
        not is_own_kind(turn, focus, it.key) for it in question.hints if question.has("wanting")
    )
    return not is_search or is_covered(turn, focus)


def _is_party(piece: Piece) -> bool:
    return bool(piece.amount and piece.amount.unit == "person")


def is_covered(turn: Turn, thing: str, score: float = SURE_QUOTE_SCORE) -> bool:
    """Right after talk of one place, its FAQ takes what it covers well, whatever that would mean elsewhere."""
    hit = turn.state.on_focus and best_passage(turn, thing, _free_text(turn))
    return bool(hit and hit.passage.question and hit.score >= score)


def best_passage(turn: Turn, thing: str, text: str) -> Hit | None:
    linker, language = turn.knowledge.linker, turn.language
    senses = (
        (word, linker.lexicon.meanings(word, language, whole=True)) for word in linker.telling_words(text, language)
    )
    words = [
        word
        for word, meanings in senses
        if not any(it.entity == Entity.KIND and not it.detail and is_own_kind(turn, thing, it.key) for it in meanings)
    ]
    return turn.knowledge.passages.answering(text, words, language, thing) if text else None


def _free_text(turn: Turn) -> str:
    text = turn.question.message.text
    for named in reversed([it for it in turn.question.pieces if it.tag is Tag.NAME and it.things and it.text]):
        text = text[: named.start] + STAND_IN + text[named.end :]
    return " ".join(text.split())


def resolve_ask(turn: Turn, things: list[str]) -> Ask:
    knowledge, question, state = turn.knowledge, turn.question, turn.state
    classes = list(dict.fromkeys(key for thing in things for key in knowledge.things[thing].classes))
    conditions = Conditions(turn, classes)
    named = next((it for it in question.pieces if it.tag is Tag.NAME and things[0] in it.things), None)
    is_pointed_at = bool(named or turn.chosen or any(it.tag in (Tag.ORDINAL, Tag.PLACE) for it in question.used))
    kinds = [it for it in question.of(Tag.KIND) if not it.is_had and is_own_kind(turn, things[0], it.key)]
    question.use(*(it for it in kinds if it.is_class and (it.role or knowledge.is_a(things[0], it.key) or named)))
    if named:  # they have picked among namesakes
        places = (it for it in question.places if any(set(it.things) & set(knowledge.things[t].places) for t in things))
        question.use(*places, *(it for it in kinds if it.meanings[0].detail))
    vacancy = [it for it in question.matters if "vacancy" in it.names]
    if (
        vacancy
        and question.when
        and any(knowledge.schema.family(key) in knowledge.linker.loose_families for key in classes)
    ):
        question.use_cues(vacancy)
        question.use(*question.times, *question.hints, *question.of(Tag.AMOUNT))
        return Ask(things=tuple(things), name=named.text if named else None, when=question.when, wants_vacancy=True)
    if not question.unapplied:  # with nothing else asked, "close" is no way of speaking
        for piece in (it for it in question.pieces if it.tag is Tag.CHATTER and conditions.fitting(it)):
            piece.tag = Tag.PROPERTY if question.has("asking") else piece.tag
    asked = _asked(turn, conditions)
    question.use(
        *(it for it in question.of(Tag.WISH) for cue in question.about("count") if asked and it.start == cue.start)
    )
    if not asked and not named and "price" in state.asked and (party := list(filter(_is_party, question.content))):
        asked = ["price"]  # "and for three?"
        question.use(*party)
    checks = _checks(turn, conditions)
    if (
        "price" in asked
        and (state.stay.party or 0) > 1
        and {"rooms", "capacity"}.isdisjoint(map(topic, checks))
        and conditions.has_data("rooms")
    ):
        checks.append(Between(prop="capacity", low=Decimal(state.stay.party or 0)))
    when = question.when
    question.use(*question.times)
    wishes = question.unapplied
    question.use(*wishes)
    loose = [
        it for it in question.pieces if it.tag is Tag.CHATTER and knowledge.linker.telling_words(it.text, turn.language)
    ]
    # Bringing a thing up takes many words that ask nothing. Once it is the subject, they are the question.
    is_new = is_pointed_at and (things != [state.focus] or not state.on_focus)
    is_open = bool(wishes or (loose and (asked or checks or not is_new)))
    if not asked and not checks and not is_open:
        if when:
            asked = [key for key in state.asked if key == "price"] or ["hours"]
        elif state.on_focus and is_new and question.continues:
            asked = state.asked
    is_one_flag = len(checks) == 1 and isinstance(checks[0], Flag) and len(asked) < 2 and not question.has("and")
    return Ask(
        things=tuple(things),
        name=named.text or None if named else None,
        asked=tuple(asked),
        checks=tuple(checks),
        when=when,
        text=Text(text=text) if (text := _free_text(turn)) else None,
        wishes=tuple(it.text for it in wishes),
        is_open=is_open,
        wants_detail=is_one_flag
        and bool(question.about("detail"))
        and not knowledge.schema.properties[topic(checks[0])].live_value_of,
    )


def _asked(turn: Turn, conditions: Conditions) -> list[str]:
    keys: list[str] = []
    for piece in (*turn.question.asked, *turn.question.of(Tag.ORDER)):
        # A property that the class lacks is still a question, unless a mere cue suggested it.
        keys += filter(None, [conditions.fitting(piece) or (None if piece.meanings[0].detail else piece.key)])
        turn.question.use(piece)
    return list(dict.fromkeys(keys))


def _checks(turn: Turn, conditions: Conditions) -> list[Condition]:
    """The yes-or-no questions. One that is put negatively is answered by the same fact."""
    question, nearness = turn.question, Nearness(turn, conditions)
    checks: list[Condition] = []
    for piece in question.content:
        is_anchor = piece.role is Role.NEAR or piece in question.term("here", "walking", "nearby")
        condition = nearness.of(piece) if is_anchor else conditions.single(piece) if piece.listed else None
        if (condition and not isinstance(condition, Text) and piece.tag is not Tag.NAME) or isinstance(condition, Near):
            question.use(piece)
            checks.append(condition)
    far = question.term("far")
    if far and not any(isinstance(it, Near) for it in checks):
        if lost := next((it for it in question.content if it.role is Role.NEAR or it.is_located), None):
            raise Unclear("unknown_name", text=lost.text)  # from the guest, it would be another distance
        if not turn.location and not turn.chosen and (not turn.state.focus or not question.used):
            raise Unclear("where_are_you")
        checks.append(Near(to=turn.chosen or (None if turn.location else turn.state.focus)))
    question.use(*far)
    return list(dict.fromkeys(checks))


def has_pair(turn: Turn) -> bool:
    question, shown = turn.question, turn.state.shown
    single = len(question.subjects) + len(question.positions) == 1
    if single and not question.about("comparing", "since"):  # "And the second one?" compares nothing
        return False
    points = question.subjects or question.positions or "both" in question.terms or len(question.places) > 1
    if question.classes or question.of(Tag.NAME):
        return bool(points)
    return bool(points or len(shown) == 2 or (shown and not question.narrows))


def resolve_compare(turn: Turn) -> Compare | Search:
    question, state = turn.question, turn.state
    things = []
    anchor = next((it for it in question.content if it.role is Role.NEAR and it.things), None)
    for named in [it for it in question.of(Tag.NAME) if it is not anchor] or question.places:
        options = candidates(turn, named)
        things.append(options[0] if turn.chosen else one_of(options, named.text))
    things += [by_position(turn, position) for position in question.positions]
    if len(things) == 1 and state.focus:
        things.insert(0, state.focus)
    pair = list(dict.fromkeys(things or state.shown))[:2]
    if len(pair) < 2:
        raise Unclear("compare_which")
    conditions, properties = Conditions(turn, turn.knowledge.things[pair[0]].classes), turn.knowledge.schema.properties
    if anchor and isinstance(near := Nearness(turn, conditions).of(anchor), Near):  # "which is closer to the lake?"
        question.use(anchor, *question.classes)
        return Search(classes=(ROOT_CLASS,), where=(OneOf(things=tuple(pair)), near.but(metres=None)))
    prefers_most = any(it.detail == "most" for piece in question.of(Tag.ORDER) for it in piece.meanings)
    values = question.of(Tag.VALUE)
    keys = [*_asked(turn, conditions), *(property_of(meaning) for it in values for meaning in it.meanings)]
    question.use(*values, *question.term("both"), *question.classes, *question.places)
    asked = (it for key in keys if key in properties for it in (key, properties[key].note_on) if it)
    return Compare(things=(pair[0], pair[1]), asked=tuple(dict.fromkeys(asked)), prefers_most=prefers_most)


def resolve_dispute(turn: Turn) -> Dispute | None:
    """ "That's wrong"."""
    question, state = turn.question, turn.state
    if not question.has("dispute") or state.booking:
        return None
    named = next((it for it in question.subjects if it.things), None)
    things = candidates(turn, named) if named else [state.focus] if state.on_focus and not question.classes else []
    if len(things) != 1 or not (thing := things[0]):
        return None
    conditions = Conditions(turn, turn.knowledge.things[thing].classes)
    props = [key for key in _asked(turn, conditions) if key in conditions.props]
    question.use(*question.content)
    return Dispute(thing=thing, props=tuple(props or (state.stated[:1] if thing == state.focus else ())))
