"""From a message's questions to their answers."""

from actions.answer import Answer
from actions.answers.booking import after_side_question, book
from actions.answers.comparison import compare
from actions.answers.departures import departures
from actions.answers.documents import better_from_documents, instead_of_staff
from actions.answers.facts import closed_for_good, dispute, facts
from actions.answers.figures.answering import Privileges, figures
from actions.answers.journeys import journey
from actions.answers.plans import day_plan, keep_plan
from actions.answers.results import results
from actions.answers.small_talk import small_talk
from actions.answers.unclear import unclear
from actions.answers.urgent.care import with_care
from actions.answers.urgent.handover import handover
from actions.answers.urgent.routing import personal_answers
from actions.answers.weather import weather
from actions.dialogue.consulting import mentions
from actions.dialogue.resolving import resolve
from actions.dialogue.turn import Turn, Unclear
from actions.request import Ask, Book, Compare, DayPlan, Departures, Dispute, Forecast, Journey, Request, Search
from actions.search.suitability import CHILDREN
from actions.triage.sentences import Need
from shapes.entities import Intent

_CLAIMS = ("results", "facts", "figures", "journey", "plan")


def answer_each(turn: Turn, privileges: Privileges | None = None) -> list[Answer]:
    """In order, each in the light of those before it."""
    (answers, questions), waiting, booking = personal_answers(turn, instead_of_staff), None, turn.state.booking
    # A change to the form may take several sentences, and is still one message to it.
    is_for_form = (
        booking and not booking.is_sent and not answers and not turn.question.classes and not turn.question.subjects
    )
    for own in [turn] if is_for_form else questions:
        before = turn.state.model_copy(deep=True)
        try:
            request = resolve(own)
            answer = answer_request(own, request, privileges)
            answer.request = answer.request or request
        except Unclear as problem:
            answer = unclear(own, problem)
        if quoted := better_from_documents(own, answer, before):
            answer = quoted
        elif answer.kind in _CLAIMS or (answer.kind == "clarify" and turn.state.booking):
            say_unapplied(own, answer)
        if not quoted or not quoted.quote:
            keep_plan(own, answer, before)
        answers.append(answer)
        waiting = turn.state.clarification or waiting
        turn.state.clarification = None
    turn.state.clarification = waiting
    if booking and (reminder := after_side_question(turn, booking, answers)):
        answers.append(reminder)
    return answers


def answer_request(turn: Turn, request: Request, privileges: Privileges | None) -> Answer:
    match request:
        case Search():
            answer = figures(turn, request, privileges) if request.figure else results(turn, request)
            return with_care(turn, request, answer)
        case Ask():
            return _with_whose_price(turn, facts(turn, request))
        case Compare():
            return compare(turn, request)
        case Book():
            return closed_for_good(turn, request.thing) or book(turn, request)
        case Forecast():
            return weather(turn, request)
        case Departures():
            return departures(turn, request)
        case Journey():
            return journey(turn, request)
        case DayPlan():
            return day_plan(turn, request)
        case Dispute():
            return dispute(turn, request)
    return handover(turn, Need.PERSON) if request.reply == Intent.HUMAN else small_talk(turn, request.reply)


def _with_whose_price(turn: Turn, answer: Answer) -> Answer:
    """A place's price is not that of a child's ticket, unless the reply speaks of children."""
    text, occasions = turn.question.message.text, turn.knowledge.schema.occasions
    keys = [key for key, it in occasions.items() if it.wants == CHILDREN.prop]
    said = [text[cue.start : cue.end] for key in keys for cue in turn.question.about_occasion(key)]
    if said and answer.kind == "facts" and "price" in turn.state.asked and not mentions(turn, answer.lead, said[0]):
        answer.leave_aside({said[0]: ""})
    return answer


def say_unapplied(turn: Turn, answer: Answer) -> None:
    answer.leave_aside({it.text: "" for it in turn.question.unapplied if it.text})
    sentences = [it for it in dict.fromkeys(answer.reasons.values()) if it]
    if plain := [words for words, why in answer.reasons.items() if not why]:
        sentences.append(turn.say("left_aside", len(plain), value=turn.phrasing.quoted(plain)))
    answer.lead = ("\n" if "\n" in answer.lead else " ").join([answer.lead, *sentences])
