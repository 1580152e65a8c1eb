"""Answers a question for figures. What needs the operator role is worked out by whoever has checked that role."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from actions.answer import Answer
from actions.answers.figures.counting import breakdown, parts, share
from actions.answers.figures.missing import missing
from actions.answers.figures.scope import Scope
from actions.answers.figures.statistics import statistic
from actions.answers.figures.tables import Sheet, as_answer
from actions.answers.figures.words import Wording
from actions.answers.fitting import fit
from actions.dialogue.turn import Turn
from actions.downloads import Downloads
from actions.graph.sparql import is_dated
from actions.request import FROM_GUESTS, Search
from actions.wording.conditions import condition_words, search_words

_PUBLIC = {"breakdown": breakdown, "share": share, "statistic": statistic, "missing": missing, "parts": parts}


@dataclass(frozen=True)
class Privileges:
    """The actions never make these themselves, so nothing in a message or a slot can grant them."""

    look_back: Callable[[Scope], Sheet]
    downloads: Downloads


def figures(turn: Turn, request: Search, privileges: Privileges | None) -> Answer:
    state, figure, words = turn.state, request.figure, Wording(turn)
    assert figure
    if figure.is_restricted and not privileges:
        state.request = None
        return Answer("declined", words.say(f"operators_only.{'guests' if figure.kind in FROM_GUESTS else 'history'}"))
    plan = fit(turn, request.but(figure=None))
    search = plan.search.but(order=())
    if lacking := plan.unknown or (
        [it for it in request.where if it not in search.where]
        if len(search.where) < len(request.where) and not plan.unapplied
        else []
    ):
        said = [turn.said.get(it) or condition_words(turn.phrasing, it) for it in lacking]
        things = search_words(turn.phrasing, Search(classes=search.classes))
        return Answer(
            "unknown", words.say("figure.no_data", value=turn.phrasing.quoted(said), things=things), unapplied=said
        )
    matches = turn.find(search)
    scope = Scope(turn, words, figure, search, matches.ids, matches.sparql)
    scope.notes += [words.say("not_over_only")] * (
        is_dated(search.classes, turn.knowledge.schema) and not figure.is_restricted
    )
    state.request, state.total, state.shown = plan.kept.but(figure=figure), len(scope.things), []
    answer = as_answer(
        _sheet(scope, privileges), scope, privileges.downloads if privileges else turn.knowledge.downloads
    )
    answer.request = search.but(figure=scope.figure)
    answer.leave_aside(plan.unapplied)
    return answer


def _sheet(scope: Scope, privileges: Privileges | None) -> Sheet:
    figure, words, knowledge = scope.figure, scope.words, scope.turn.knowledge
    if privileges and figure.is_restricted:
        return privileges.look_back(scope)
    if not scope.things and figure.kind != "share":
        return Sheet([words.say("no_things", things=scope.phrase())], total=0)
    has_values = figure.kind != "statistic" or knowledge.has_data(scope.search.classes, figure.props[0])
    if figure.period:
        (start, end), now = figure.period, knowledge.now()
        is_today = start.date() == now.date() and end - start <= timedelta(hours=25)
        if figure.kind == "statistic" and is_today:
            _take_live_value(scope)
        elif figure.kind == "statistic" and start < now and privileges:
            return privileges.look_back(scope)
        elif has_values and not is_today:
            has_history = figure.kind == "statistic" and start < now
            period = words.replies.period(start, end, now)
            scope.notes.append(words.say("current_only.history" if has_history else "current_only", value=period))
    return _PUBLIC[figure.kind](scope)


def _take_live_value(scope: Scope) -> None:
    """ "Today" means today's rates, where there are any."""
    knowledge = scope.turn.knowledge
    for prop in knowledge.schema.properties.values():
        if prop.live_value_of in scope.figure.props and knowledge.has_data(scope.search.classes, prop.key):
            scope.figure = scope.figure.but(props=(prop.key,), of_parts=False)
