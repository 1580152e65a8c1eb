"""Resolves a question for figures, by itself or as a follow-up to the last one."""

from dataclasses import replace

from actions.dialogue.searching import resolve_search
from actions.dialogue.subjects import candidates, preferring
from actions.dialogue.turn import Turn, Unclear
from actions.graph.sparql import is_dated
from actions.parsing.figure import FigureReader
from actions.parsing.periods import period_of
from actions.parsing.pieces import Tag
from actions.parsing.question import Question
from actions.request import FROM_GUESTS, THING, Figure, OneOf, Search, topic
from actions.search.suitability import is_age
from shapes.entities import Entity, Intent, Role
from shapes.folding import tokenize
from shapes.model import ROOT_CLASS

_OTHER_MATTERS = (Intent.WEATHER, Intent.DEPARTURES, Intent.BOOK, Intent.RESTART)
_MAX_STRANGE = 2


def resolve_figure(turn: Turn) -> Search | None:
    """None, with the question as it was, if it asks for no figure."""
    knowledge, state = turn.knowledge, turn.state
    last = state.request.figure if state.request else None
    if state.booking or turn.question.message.is_payload or not (last or turn.question.matters):
        return None
    question = replace(turn.question, used=set(turn.question.used))
    reader = FigureReader(question, knowledge.schema, turn.is_operator, last)
    own = reader.figure()
    earlier = last if last and _may_follow_up(question, own, last) else None
    figure = _amended(earlier, own, reader, question) if earlier else own
    if figure is None:
        if turn.is_operator and question.about("average", "median", "summary"):
            raise Unclear("no_measure")
        return None
    looks_back = (
        figure.is_restricted or (turn.is_operator and figure.kind == "statistic") or bool(question.about("did"))
    )
    period = period_of(
        question,
        lambda text, now: knowledge.quantities.read(text, turn.language, now),
        knowledge.now(),
        looks_back,
        figure.period,
    )
    figure = figure.but(period=period or figure.period)
    _use_figure_words(turn, question)
    if own is None and not _only_amends(question, figure != earlier or period is not None):
        return None
    if not turn.is_operator and not _is_about_graph(turn, question, figure, earlier is not None):
        return None
    turn.question = question
    state.close_open_matters()
    return _search(turn, figure, earlier)


def _may_follow_up(question: Question, own: Figure | None, earlier: Figure) -> bool:
    """ "And for guesthouses?", "only in Lana" and "per town" go on from the last figure. "Hotels in Lana" does not."""
    about = question.about
    goes_on = question.continues or any(cue.start == question.pieces[0].start for cue in about("follow", "about"))
    if own is None:
        is_other = question.intent in _OTHER_MATTERS and about("weather", "departures", "booking")
        is_request = (about("which", "count", "inquiring") or question.has("wanting")) and not about(
            "average", "median"
        )
        return not is_other and not is_request and (goes_on or not question.classes or len(question.pieces) == 1)
    if own.kind == "breakdown" and not about("count", "most", "fewest"):
        return goes_on or not question.classes
    return own.kind == earlier.kind and goes_on


def _amended(earlier: Figure, own: Figure | None, reader: FigureReader, question: Question) -> Figure:
    if own and own.kind != "breakdown":
        return own.but(dimension=own.dimension or earlier.dimension, period=earlier.period)
    one_by_one = THING if earlier.kind == "trend" and question.about("each_one") else None
    figure = earlier.but(dimension=(own.dimension if own else reader.dimension) or one_by_one or earlier.dimension)
    if earlier.kind in ("statistic", "trend"):
        question.use_cues(question.about("lowest", "highest"))
        figure = figure.but(
            statistic=reader.statistic or figure.statistic, props=reader.measured_keys() or figure.props
        )
        return figure.but(of_parts=figure.of_parts or reader.statistic == "highest")
    if earlier.kind == "missing" and (named := question.asked):
        question.use(*named)
        return figure.but(props=tuple(it.key for it in named))
    return figure


def _use_figure_words(turn: Turn, question: Question) -> None:
    """Words that the figure accounts for are no wishes, whatever they look like in a search."""
    for piece in question.content:
        if piece.is_class or piece.things or piece.quantity or (piece.tag is Tag.VALUE and piece.listed):
            is_own = piece.is_class and any(
                cue.start <= piece.start and piece.end <= cue.end for cue in question.about("parts")
            )
            question.use(*[piece] * is_own)
            continue
        telling = turn.knowledge.linker.telling_words(piece.text, turn.language)
        words = [(piece.start + it.start, piece.start + it.end) for it in tokenize(piece.text) if it.folded in telling]
        if all(any(cue.start < end and start < cue.end for cue in question.matters) for start, end in words):
            question.use(
                *[piece] * (piece.tag is not Tag.KIND or bool(question.classes) or not question.about("parts"))
            )


def _only_amends(question: Question, has_changed: bool) -> bool:
    other = question.strange or question.of(Tag.ORDER, Tag.ORDINAL) or question.asked
    is_hinted = question.hints and not question.classes
    return (
        not other and not is_hinted and bool(has_changed or question.narrows or question.classes or question.subjects)
    )


def _is_about_graph(turn: Turn, question: Question, figure: Figure, follows_up: bool) -> bool:
    """ "The average price of gold" and "the average price of a meal there" are not about it."""
    strange = len(question.strange)
    if figure.kind in FROM_GUESTS and figure.kind != "unanswered":  # not so in "Can guests ask for breakfast?"
        return not (strange or question.of(Tag.VALUE, Tag.PROPERTY))
    if figure.is_restricted:
        return not question.of(Tag.ORDER) and strange <= _MAX_STRANGE * (figure.kind == "unanswered")
    if any(it.things for it in question.subjects):
        return False
    if not question.classes:
        return not strange and (follows_up or not turn.state.on_focus)
    is_of_many = figure.dimension or any(it.is_plural for it in question.classes)
    return strange <= _MAX_STRANGE and bool(is_of_many or not turn.state.on_focus)  # "Does the hotel have no website?"


def _search(turn: Turn, figure: Figure, earlier: Figure | None) -> Search:
    knowledge, question = turn.knowledge, turn.question
    named = next((it for it in question.subjects if it.things or not it.text.islower()), None)
    things = candidates(turn, named) if named and (named.things or not question.classes) else []
    _set_starting_point(turn, figure, earlier)
    # For events, and for "open on Monday", the period picks the things. Otherwise it is the figure's own.
    picks_things = any("hours" in it.keys(Entity.PROPERTY) for it in question.asked) or any(
        is_dated([it.key], knowledge.schema) for it in question.classes
    )
    if picks_things and not figure.is_restricted and figure.period and figure.period[1] > knowledge.now():
        figure = figure.but(period=None)
    else:
        question.use(*question.times)
    search = resolve_search(turn).but(order=(), asked=(), limit=None)
    search = search.without(*filter(is_age, search.where))  # few things state ages
    if things:
        search = Search(classes=tuple(knowledge.things[things[0]].classes[:1]), where=(OneOf(things=tuple(things)),))
    elif search.classes == (ROOT_CLASS,):
        search = search.but(classes=(_usual_class(turn, figure),))
    link = knowledge.schema.properties.get(figure.dimension or "")
    if link and link.target in search.classes:  # "inhabitants per town"
        figure = figure.but(dimension=THING)
    if figure.kind in ("statistic", "trend"):
        figure = figure.but(
            props=tuple(preferring(figure.props, lambda key: knowledge.has_data(search.classes, key))[:1])
        )
    return search.but(figure=figure)


def _set_starting_point(turn: Turn, figure: Figure, earlier: Figure | None) -> None:
    """A question that names its things stands alone. "And their average price?" is about the last ones."""
    state, question = turn.state, turn.question
    state.on_focus, state.focus, state.total = False, None, 0
    if not state.request:
        return
    if earlier or question.about("them") or question.continues:
        # "Per town" after "in Lana" asks for all towns.
        lifted = {None if earlier and earlier.dimension == figure.dimension else figure.dimension}
        lifted |= {THING} if question.classes or question.narrows else set()
        state.request = state.request.without(*(it for it in state.request.where if topic(it) in lifted))
        for kind in question.classes:
            kind.text, kind.role = "", None if kind.role is Role.SAME else kind.role
        return
    own = {key for cls in state.request.classes for key in turn.knowledge.schema.classes[cls].properties}
    if question.of(Tag.KIND) or figure.is_restricted or (figure.props and own.isdisjoint(figure.props)):
        state.request = None


def _usual_class(turn: Turn, figure: Figure) -> str:
    """Without a class, a measure is about the things that most often have it: a price is a lodging's."""
    inventory, linker = turn.knowledge.linker.inventory, turn.knowledge.linker
    keys = figure.props or ["rooms" if figure.kind == "parts" else figure.dimension or ""]
    able = sorted({family for key in keys for family in linker.owners(key)})
    if not able or (figure.kind not in ("statistic", "trend", "parts") and len(able) > len(linker.owners("name")) / 2):
        return ROOT_CLASS
    return max(able, key=lambda it: (sum(inventory.coverage[it].get(key, 0) for key in keys), inventory.counts[it]))
