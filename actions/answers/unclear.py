"""Asks back, or says why there is nothing to answer."""

from actions.answer import Answer, Button, payload
from actions.answers.figures.words import Wording
from actions.answers.small_talk import small_talk
from actions.dialogue.state import Clarification
from actions.dialogue.turn import Turn, Unclear
from actions.wording.cards import cards
from actions.wording.plans import plan_replies, swap_buttons
from shapes.entities import Intent

MAX_CANDIDATES_SHOWN = 8
MAX_BUTTONS = 6
_WAITING = ("which", "list_too_short", "where_are_you", "weather_where", "which_stop")


def unclear(turn: Turn, problem: Unclear) -> Answer:
    state, reason, things, locale = turn.state, problem.reason, problem.things, turn.knowledge.locale
    if reason in _WAITING:
        # The message waits until the guest has chosen one of the things, or else has named any place.
        options = things if reason in _WAITING[:2] else ()
        state.clarification = Clarification(message=turn.question.message, candidates=options)
    match reason:
        case "which" if things:
            state.shown = list(things[: turn.page_size or MAX_CANDIDATES_SHOWN])
            lead = turn.say("which_named", len(things), name=problem.text) if problem.text else turn.say("which_one")
            return Answer("clarify", lead, len(things), cards(state.shown, turn.phrasing, also=["address"]))
        case "list_too_short":
            buttons = [Button(turn.phrasing.name(it), payload(Intent.ASK, thing=it)) for it in things]
            return Answer("clarify", turn.say(reason, len(state.listed)), buttons=buttons)
        case "weather_where":
            sizes = turn.knowledge.graph.column("population")
            largest = sorted(things, key=lambda it: -int(sizes.get(it, ["0"])[0]))[:MAX_BUTTONS]
            buttons = [Button(turn.phrasing.name(it), payload(Intent.WEATHER, place=it)) for it in largest]
            return Answer("clarify", turn.say(reason), buttons=buttons, needs_location="here" in turn.question.terms)
        case "unknown_name" | "unknown_place":
            state.focus, state.on_focus, state.shown, state.total = None, False, [], 0
            lead = turn.say(reason, name=problem.text, destination=locale.name)
            is_search = reason == "unknown_place" and not turn.is_operator
            return Answer(
                "results" if is_search else "unknown", lead, 0 if is_search else None, unapplied=[problem.text]
            )
        case "no_position":
            return Answer("unknown", turn.say(reason, name=turn.phrasing.name(things[0])))
        case "no_forecast_at_all" | "no_timetables":
            return Answer("unknown", turn.say(reason))
        case "no_answer_known":
            answer = small_talk(turn, reason)
            answer.unapplied = [it.text for it in turn.question.unapplied]
            return answer
        case "which_stop_to_swap":
            stops = state.planning.stops if state.planning else []
            buttons = swap_buttons(turn.phrasing, [it.part for it in stops])
            return Answer("clarify", plan_replies(turn.phrasing).say("which"), buttons=buttons)
        case "no_measure":
            return Answer("clarify", Wording(turn).measures())
    needs_location = reason in _WAITING[2:] and turn.location is None
    return Answer("clarify", turn.say("which_place" if reason == "which" else reason), needs_location=needs_location)
