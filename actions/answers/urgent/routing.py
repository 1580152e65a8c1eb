"""Decides whether a question is a medical need or a matter for staff, before the graph is asked."""

from collections.abc import Callable

from actions.answer import Answer
from actions.answers.urgent.care import care, is_care
from actions.answers.urgent.handover import handover, provider
from actions.answers.urgent.reading import is_asked, is_explained, without_names
from actions.dialogue.evidence import weigh
from actions.dialogue.form import only_gives_contact
from actions.dialogue.plan_asking import plan_and_others
from actions.dialogue.quoting import SURE_QUOTE_SCORE, best_passage
from actions.dialogue.turn import Turn
from actions.parsing.pieces import Tag
from actions.triage.scores import likeliest
from actions.triage.sentences import CARE, STAFF, Need, changing_stems
from shapes.entities import Intent
from shapes.folding import folded_words

_LIKELY = 0.17  # for a statement that asks the graph for nothing
_AILMENT = 0.3  # the same, for a medical need
_CLEAR = 0.38
_NO_POLICY = 0.43  # a question about a booking may be about the rules
_SURE = 0.5  # where the graph has a meaning for every word
_NO_NEW_BOOKING = 0.6  # a new booking reads much like a change to one
_CERTAIN = 0.7
_LIVE = (Intent.WEATHER, Intent.DEPARTURES)
_OPEN = (Intent.SEARCH, Intent.ASK, Intent.OFF_TOPIC)  # the intents that take in whatever fits no other
Quoting = Callable[[Turn], Answer | None]  # gives what the documents say, if that makes a person needless


def personal_answers(turn: Turn, quoted: Quoting) -> tuple[list[Answer], list[Turn]]:
    """The one answer of this sort that the message may need, and its questions that are left for the graph."""
    planned = plan_and_others(turn)
    questions = planned or turn.each_question()
    if turn.is_operator or turn.question.message.is_payload or turn.question.about("guests_ask", "unanswered"):
        return [], questions
    if planned and _need(turn, is_part=True) not in (*CARE, Need.PERSON):  # "change the lunch" changes no booking
        return [], questions
    tried = [turn, *questions] if len(questions) > 1 else [turn]
    answer = next(filter(None, (_personal_answer(it, quoted, is_part=it is not turn) for it in tried)), None)
    if not answer:
        return [], questions
    if answer.quote:  # it answers the whole message
        return [answer], []
    return [answer], [it for it in questions if _stands_alone(it, is_part=len(questions) > 1)]


def _stands_alone(turn: Turn, is_part: bool) -> bool:
    """Most sentences around a complaint only tell its story."""
    question = turn.question
    if question.intent in _LIVE:
        return is_asked(question)
    is_wanted = question.intent is Intent.SEARCH and any(not is_care(it.key) for it in question.classes)
    return is_part and is_wanted and (is_asked(question) or question.has("wanting")) and _need(turn, False) is None


def _personal_answer(turn: Turn, quoted: Quoting, is_part: bool) -> Answer | None:
    need = _need(turn, is_part)
    if need and need in CARE and not _asks_for_more(turn):
        return care(turn, next((it.key for it in turn.question.classes if is_care(it.key)), need))
    if need and need in STAFF and not _belongs_to_form(turn, need) and not _is_in_faq(turn, need):
        return (None if need is Need.PERSON else quoted(turn)) or handover(turn, need)
    return None


def _need(turn: Turn, is_part: bool) -> Need | None:
    text = without_names(turn.question)
    need, score = max(likeliest(text, CARE), likeliest(text, STAFF), key=lambda it: it[1])
    return need if score >= _threshold(turn, need, is_part) else None


def _threshold(turn: Turn, need: Need, is_part: bool) -> float:
    """The better the graph or the dialogue could take the message, the clearer the need must be."""
    question, evidence = turn.question, weigh(turn)
    changes = any(word.startswith(changing_stems()) for word in folded_words(question.message.text))
    if question.intent is Intent.BOOK and need is Need.CHANGE and not changes:
        return _NO_NEW_BOOKING
    if need in STAFF and _asks_what_it_is_for(turn):
        return _CERTAIN
    if need in STAFF and is_explained(turn):
        return _SURE
    if need in (Need.CHANGE, Need.REFUND) and is_asked(question):
        return _NO_POLICY
    if need in CARE and not (is_part or question.classes or is_asked(question)) and not evidence.support:
        return _AILMENT
    if need in CARE or is_part:
        return _CLEAR
    if question.intent is Intent.HUMAN:
        return _LIKELY
    asks_property = question.asked and (
        question.intent is not Intent.OFF_TOPIC or evidence.support > evidence.unexplained
    )
    is_about_thing = any(it.things for it in question.pieces) and evidence.is_convincing
    is_for_graph = question.classes or question.books or asks_property or is_about_thing or is_asked(question)
    is_for_graph = is_for_graph or (question.intent is Intent.SEARCH and question.hints)
    return _CLEAR if is_for_graph or turn.state.booking or question.intent not in _OPEN else _LIKELY


def _asks_what_it_is_for(turn: Turn) -> bool:
    """ "What can I do with the pass?" reads much like the end of a complaint, but has no story before it."""
    question = turn.question
    opens = any(not question.message.text[: it.start].strip() for it in question.about("ideas", "what_can"))
    is_one_clause = not any(it.tag in (Tag.COMMA, Tag.STOP) or it.has("clause", "if") for it in question.pieces[:-1])
    return opens and is_one_clause and question.has("having") and not question.has("own")


def _asks_for_more(turn: Turn) -> bool:
    """A certain practice, a number of them, or another day: the ordinary search knows these."""
    question, knowledge = turn.question, turn.knowledge
    is_named = any(
        is_care(key) for it in question.subjects for thing in it.things for key in knowledge.things[thing].classes
    )
    is_later = question.when and question.when.start > knowledge.now()
    is_plain_search = any(
        is_care(it.key) and (it.is_plural or question.places or is_asked(question)) for it in question.classes
    )
    return bool(is_named or is_later or is_plain_search or question.about("count"))


def _belongs_to_form(turn: Turn, need: Need) -> bool:
    booking = turn.state.booking
    if booking and need is Need.PERSON:
        return only_gives_contact(turn)
    return bool(booking and need is Need.CHANGE and provider(turn, need) in (None, booking.thing))


def _is_in_faq(turn: Turn, need: Need) -> bool:
    """A question that the provider has already answered needs nobody."""
    thing = provider(turn, need) if is_asked(turn.question) else None
    hit = best_passage(turn, thing, without_names(turn.question)) if thing else None
    return bool(hit and hit.passage.question and hit.score >= SURE_QUOTE_SCORE)
