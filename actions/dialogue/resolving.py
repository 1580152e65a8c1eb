"""Resolves a question against its conversation, to one request."""

from actions.dialogue.aggregating import resolve_figure
from actions.dialogue.asking import resolve_ask, resolve_dispute
from actions.dialogue.comparing import has_pair, resolve_compare
from actions.dialogue.evidence import Evidence, names_offer, weigh
from actions.dialogue.form import go_on_booking, resolve_book
from actions.dialogue.ideas import resolve_ideas
from actions.dialogue.journeys import resolve_journey
from actions.dialogue.live import resolve_departures, resolve_forecast
from actions.dialogue.plans import resolve_plan
from actions.dialogue.quoting import LIKELY_QUOTE_SCORE, is_covered
from actions.dialogue.referents import referents
from actions.dialogue.searching import resolve_search
from actions.dialogue.state import Clarification
from actions.dialogue.stay import remember_stay
from actions.dialogue.subjects import by_position, candidates, is_loose, name_led_by, narrowed, one_of
from actions.dialogue.turn import Turn, Unclear
from actions.parsing.pieces import Tag, neighbour
from actions.parsing.question import Question
from actions.request import Chat, Request, Search, Text
from actions.search.running import mentioning
from shapes.entities import Entity, Intent, Role
from shapes.model import ROOT_CLASS

SMALL_TALK = (Intent.GREET, Intent.THANKS, Intent.GOODBYE, Intent.HELP, Intent.HUMAN, Intent.AFFIRM, Intent.DENY)
_TERSE = 4  # pieces


def resolve(turn: Turn) -> Request:
    """Raises Unclear where it takes a question back, or where what is named does not exist."""
    state = turn.state
    if request := resolve_plan(turn) or resolve_journey(turn) or resolve_figure(turn) or resolve_dispute(turn):
        return request
    if state.request and state.request.figure:
        is_everything = state.request.classes == (ROOT_CLASS,) and not state.request.where
        state.request = None if is_everything else state.request.but(figure=None, count=True)
    offer, clarification, topic = state.offer, state.clarification, state.topic
    booking = go_on_booking(turn)
    state.close_open_matters()
    if booking:
        return booking
    if not state.booking or turn.question.books:
        remember_stay(turn)
    question = turn.question
    _read_keyword(question)
    if question.intent is Intent.OFF_TOPIC and names_offer(turn):
        question.message = question.message.but(intent=Intent.SEARCH)
    if clarification:
        _resume(turn, clarification)
    elif offer and question.intent is Intent.AFFIRM and not question.content:
        turn.take_up(offer)
    elif topic and question.content and all(it.tag in (Tag.TIME, Tag.PLACE) for it in question.content):
        question.message = question.message.but(intent=Intent(topic))  # "And tomorrow?" goes on with the weather
        return resolve_ideas(turn) or _live(turn)
    return resolve_ideas(turn) or _request(turn)


def _read_keyword(question: Question) -> None:
    """One word for a class, a dish or a property is a question, also where the destination has none of it."""
    words = [it for it in question.pieces if it.tag is not Tag.STOP]
    if question.intent is Intent.GOODBYE and question.has("asking") and len(words) <= _TERSE:
        question.message = question.message.but(intent=Intent.ASK)
    if len(words) != 1 or not words[0].listed or question.intent not in (*SMALL_TALK, Intent.OFF_TOPIC):
        return
    if question.classes or question.of(Tag.VALUE, Tag.PROPERTY):
        question.message = question.message.but(intent=Intent.ASK if question.asked else Intent.SEARCH)


def _resume(turn: Turn, waiting: Clarification) -> None:
    """Takes up the message that was put aside, if this one says which thing it was about."""
    question, options = turn.question, list(waiting.candidates)
    if question.asked or question.of(Tag.VALUE) or question.intent in (Intent.RESTART, Intent.DENY, Intent.COUNT):
        # A new question may still pick from the list: "the address of the one in Lana".
        picked = narrowed(turn, options) if question.places and not question.of(Tag.NAME, Tag.KIND) else []
        if len(picked) == 1 < len(options):
            question.use(*question.places)
            question.message, turn.chosen = question.message.but(intent=Intent.ASK), picked[0]
        return
    try:
        if question.positions:
            picked = [by_position(turn, question.positions[0])]
        else:
            picked = options if question.intent is Intent.AFFIRM and len(options) == 1 else _picked(turn, options)
        chosen = one_of(picked) if picked else None
    except Unclear:
        turn.take_up(waiting.message)
        raise
    if chosen:
        turn.take_up(waiting.message, chosen)
    else:
        question.used.clear()


def _picked(turn: Turn, options: list[str]) -> list[str]:
    question = turn.question
    names = [it for it in question.of(Tag.NAME) if it.things]
    if not options:  # any place will do, but "hotels in Lana" is a new search
        named = names or ([] if question.classes else [it for it in question.places if it.things])
        return candidates(turn, named[0]) if named else []
    if names:
        return [it for it in candidates(turn, names[0]) if it in options] or [
            it for it in options if it in names[0].things
        ]
    picked = narrowed(turn, options) if question.places or question.classes else []
    return [] if question.classes and len(picked) == len(options) else picked


def _request(turn: Turn) -> Request:
    question, state, intent = turn.question, turn.state, turn.question.intent
    evidence = weigh(turn)
    is_faq = state.focus and evidence.unexplained and is_covered(turn, state.focus, LIKELY_QUOTE_SCORE)
    only_arrives = intent is Intent.GREET and len(question.places) == len(question.content)  # "hello from Lana"
    if intent in (*SMALL_TALK, Intent.RESTART) and (evidence.support < 1 or only_arrives) and not question.positions:
        if intent is Intent.RESTART:
            state.forget()
        if evidence.wishes < 2 or intent is Intent.RESTART:
            return Chat(reply=intent)
        if not is_faq:
            return Chat(
                reply=intent
                if state.has_topic or (intent is Intent.HUMAN and evidence.wishes < 3)
                else Intent.OFF_TOPIC
            )
    # Hints and features are everyday words. Beside an unknown one, they do not outweigh the engine.
    is_vague = evidence.wishes and not (state.has_topic or question.classes or any(it.things for it in question.pieces))
    if intent is Intent.OFF_TOPIC and (is_vague or not evidence.is_convincing) and not is_faq:
        return Chat(reply=Intent.OFF_TOPIC)
    if _is_live(turn) and not (is_faq and evidence.wishes):
        return _live(turn)
    if (
        intent is Intent.MORE
        and (state.request or not question.content)
        and not (question.narrows or question.subjects or question.positions or _changes_topic(turn))
    ):
        if not state.request:
            raise Unclear("no_list_yet")
        question.use(*question.of(Tag.KIND))
        skip = 0 if state.request.count else state.request.skip + state.page_size
        return state.request.but(skip=skip, count=False)
    was_compared = len(state.shown) == 2 and not state.request and not state.on_focus
    if (intent is Intent.COMPARE and has_pair(turn)) or (
        was_compared and question.of(Tag.ORDER) and not question.classes
    ):
        return resolve_compare(turn)
    if things := referents(turn):
        if (
            question.books
            and not (evidence.wishes and is_covered(turn, things[0]))
            and all("pets" in it.keys(Entity.FEATURE) or it.keys("rooms") for it in question.of(Tag.VALUE))
        ):
            return resolve_book(turn, one_of(things, next((it.text for it in question.used if it.things), "")))
        return resolve_ask(turn, things)
    return _search(turn, evidence)


def _forecasts(question: Question) -> bool:
    return question.intent is Intent.WEATHER or bool(question.about("forecast") and not question.of(Tag.KIND))


def _is_live(turn: Turn) -> bool:
    question, knowledge = turn.question, turn.knowledge
    if question.message.is_payload or turn.chosen:
        return question.intent in (Intent.WEATHER, Intent.DEPARTURES)
    if _forecasts(question):
        # The snow depth of a ski area is no forecast, nor is what to do in the rain.
        is_other = any(it.keys(Entity.PROPERTY) == ["snowDepth"] for it in question.asked) or question.classes
        return not is_other and bool(question.about("weather") or question.term("weather") or question.strange)
    is_vehicle = bool(question.about("departures") or "last_departure" in question.terms)
    others = [it for it in question.classes if not knowledge.schema.classes[it.key].is_a("Stop")]
    return is_vehicle and not others and (question.intent is Intent.DEPARTURES or question.has("goal"))


def _live(turn: Turn) -> Request:
    return resolve_forecast(turn) if _forecasts(turn.question) else resolve_departures(turn)


def _changes_topic(turn: Turn) -> bool:
    """ "Just the concerts" narrows a list of events, and asks for no more of it."""
    family, question = turn.knowledge.schema.family, turn.question
    listed = turn.state.request.classes if turn.state.request else ()
    is_narrower = question.has("the") and not question.has("other")
    return any(
        family(it.key) not in map(family, listed)
        or (is_narrower and it.key not in listed and not is_loose(turn, it.key))
        for it in question.classes
    )


def _search(turn: Turn, evidence: Evidence) -> Request:
    question, state = turn.question, turn.state
    if state.request and not question.content and len(question.pieces) <= _TERSE:  # "outdoors please" is not nothing
        for piece in (it for it in question.pieces if it.tag is Tag.CHATTER):
            piece.tag = Tag.WISH if turn.knowledge.linker.telling_words(piece.text, turn.language) else piece.tag
    _check_names(turn)
    counting = [cue for cue in question.about("count") if _counts_things(turn, cue.end)]
    question.use_cues(counting)
    if question.about("count") and not counting and question.of(Tag.KIND, Tag.WISH):
        raise Unclear("no_answer_known")  # a number of beds or of visitors is not one of places
    goes_on = bool(state.request and state.request.count and question.continues and not state.on_focus)
    is_anchored = question.classes or any(it.things or it.stated for it in question.subjects)
    # A hint or a cuisine says what kind of thing is wanted, however much else is unknown.
    choices = [
        it for it in question.of(Tag.VALUE) if it.listed and (it.keys(Entity.KIND) or not it.keys(Entity.FEATURE))
    ]
    is_hinted = any(
        it.meanings[0].detail == "hint" or question.of(Tag.ORDER) for it in question.hints
    ) and not question.has("unread")
    is_hinted = is_hinted or (bool(choices) and evidence.support > evidence.wishes and question.intent is Intent.SEARCH)
    if question.asked and not is_anchored and not state.request and state.planning and state.shown:
        raise Unclear("which", tuple(state.shown))  # of the plan's stops
    if not (is_anchored or state.request or evidence.is_convincing or is_hinted):
        return _by_meaning(turn)
    drops = state.request and (
        any(it.role is Role.ANY for it in question.content) or "drop" in question.message.choices
    )
    if not (
        question.narrows
        or question.of(Tag.KIND, Tag.NAME)
        or drops
        or ((state.request or question.asked) and question.times)
    ):
        if question.intent in (Intent.ASK, Intent.BOOK) and not (state.request and state.total):
            raise Unclear("which", tuple(state.shown))
        if not state.request:
            return _by_meaning(turn)
        if question.intent is Intent.ASK and not question.asked and len(state.shown) > 1:
            raise Unclear("which", tuple(state.shown))
    search = resolve_search(turn, bool(counting) or goes_on)
    if search.classes == (ROOT_CLASS,) and not search.where and not search.order and not question.used:
        return Chat(reply="not_understood")  # "everything" is no answer
    return search


def _check_names(turn: Turn) -> None:
    """A name that is made of two words for classes is no search for one of them."""
    question = turn.question
    if question.intent in (Intent.ASK, Intent.BOOK) and not question.subjects:
        for name in filter(None, (name_led_by(turn, it) for it in question.classes)):
            raise Unclear("unknown_name", text=name)


def _counts_things(turn: Turn, after: int) -> bool:
    """Whether what follows "how many" is a class, or nothing in particular."""
    following = [it for it in turn.question.content if it.end > after and it.tag in (Tag.KIND, Tag.WISH, Tag.PROPERTY)]
    last = next(iter(following), None)
    while last and (beside := neighbour(turn.question.pieces, last, 1)) in following and beside and not last.is_class:
        last = beside
    return last is None or last.is_class or any(it.detail == "cue" for it in last.meanings[:1])


def _by_meaning(turn: Turn) -> Request:
    """With no class to go by: the things whose descriptions are about the wishes."""
    question = turn.question
    wishes = [it for it in question.unapplied if it.tag in (Tag.WISH, Tag.NAME, Tag.VALUE, Tag.KIND)]
    if not wishes and not weigh(turn).unexplained:
        return Chat(reply="not_understood")
    text = " ".join(it.text for it in wishes)
    if (
        question.intent is not Intent.SEARCH
        or not question.strange
        or not mentioning(text, None, turn.knowledge, turn.language)
    ):
        raise Unclear("no_answer_known")
    question.use(*wishes)
    search = resolve_search(turn)
    return Search(classes=(ROOT_CLASS,), where=(*search.where, Text(text=text)))
