"""Decides whether a question is a medical need or a matter for staff, before the graph is asked."""

from actions.answer import Answer
from actions.dialogue.asking import SURE_QUOTE_SCORE, best_passage
from actions.dialogue.turn import Turn
from actions.urgent.care import care, is_care
from actions.urgent.handover import handover, provider
from actions.urgent.reading import without_names
from actions.urgent.sentences import CARE, STAFF, Need
from actions.urgent.triage import need_of
from shapes.entities import Intent


def personal_answers(turn: Turn) -> tuple[list[Answer], list[Turn]]:
    """The one answer of this sort that the message may need, and its questions that are left for the graph."""
    questions = turn.each_question()
    if turn.is_operator or turn.question.message.is_payload:
        return [], questions
    if not (answer := _personal_answer(turn)):
        for own in questions if len(questions) > 1 else ():
            if answer := _personal_answer(own):
                break
    if not answer:
        return [], questions
    return [answer], [it for it in questions if len(questions) > 1 and _stands_alone(it)]


def _stands_alone(turn: Turn) -> bool:
    """Most sentences around a complaint only tell its story."""
    question = turn.question
    is_wanted = question.intent is Intent.SEARCH and any(not is_care(it.key) for it in question.classes)
    is_live = question.intent in (Intent.WEATHER, Intent.DEPARTURES)
    return (is_wanted or is_live) and need_of(without_names(question)) is Need.OTHER


def _personal_answer(turn: Turn) -> Answer | None:
    question = turn.question
    need = need_of(without_names(question))
    if need in CARE and not _asks_for_more(turn):
        return care(turn, next((it.key for it in question.classes if is_care(it.key)), need))
    if need in STAFF and not _belongs_to_form(turn, need) and not _is_in_faq(turn, need):
        return handover(turn, need)
    return None


def _asks_for_more(turn: Turn) -> bool:
    """A certain practice, a number of them, or another day: the ordinary search knows these."""
    question, knowledge = turn.question, turn.knowledge
    is_named = any(
        is_care(key) for it in question.subjects for thing in it.things for key in knowledge.things[thing].classes
    )
    is_later = question.when and question.when.start > knowledge.now()
    is_plain_search = any(is_care(it.key) and (it.is_plural or question.places) for it in question.classes)
    return bool(is_named or is_later or is_plain_search or question.about("count"))


def _belongs_to_form(turn: Turn, need: Need) -> bool:
    booking = turn.state.booking
    return bool(booking and need is Need.CHANGE and provider(turn, need) in (None, booking.thing))


def _is_in_faq(turn: Turn, need: Need) -> bool:
    """A question that the provider has already answered needs nobody."""
    text = turn.question.message.text
    is_question = text.rstrip().endswith("?") or any(it.has("asking") for it in turn.question.pieces[:1])
    thing = provider(turn, need) if is_question else None
    hit = best_passage(turn, thing, without_names(turn.question)) if thing else None
    return bool(hit and hit.passage.question and hit.score >= SURE_QUOTE_SCORE)
