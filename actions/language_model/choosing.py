"""Decides whether the model is asked, and whether its request replaces the built-in parser's."""

import logging
from dataclasses import replace

from actions.answer import Answer
from actions.answers.answering import answer_request
from actions.answers.urgent.reading import is_plain_lookup, without_names
from actions.answers.urgent.routing import personal_answers
from actions.dialogue.evidence import weigh
from actions.dialogue.resolving import resolve
from actions.dialogue.state import State
from actions.dialogue.turn import Turn, Unclear
from actions.knowledge import LanguageModel, Outcome
from actions.language_model.checking import Unsupported, check
from actions.language_model.claims import claims_of
from actions.language_model.guessing import passed_over
from actions.language_model.prompt import Prompt
from actions.language_model.telling import tell
from actions.request import Ask, Chat, Compare, Request, Search
from actions.search.ideas import is_for_ideas
from actions.triage.scores import alarm
from shapes.entities import Intent

# Short of an emergency, but no message to pass on. One that the graph has no answer to worries sooner.
_WORRYING, _WORRYING_IF_LOST = 0.22, 0.16
_MUCH = 3  # unexplained words
_NOT_UNDERSTOOD = (Intent.OFF_TOPIC, "not_understood")
_log = logging.getLogger(__name__)


def reconsider(turn: Turn, before: State, answers: list[Answer], model: LanguageModel) -> list[Answer]:
    """`answers` are the built-in parser's, and they stand whatever goes wrong. `before` is the state without them."""
    if len(answers) > 1 or not _may_leave(turn, before, answers[0]):
        return answers
    try:
        question = turn.knowledge.parser.parse(turn.question.message, turn.language)
        again = replace(turn, state=before, question=question, said={})
        answer = _second_answer(again, answers[0], model)
    except Exception:
        _log.exception("The language model's request could not be answered")
        model.note("fault")
        return answers
    if not answer:
        return answers
    for name, value in again.state:
        setattr(turn.state, name, value)
    return [answer]


def _may_leave(turn: Turn, before: State, first: Answer) -> bool:
    """Whether the message holds nothing personal, and is not settled by a button, a question back or a document."""
    question = turn.question
    is_booking = question.books or any(it and not it.is_sent for it in (before.booking, turn.state.booking))
    is_reply = before.clarification or (before.offer and question.intent is Intent.AFFIRM)
    is_settled = question.message.is_payload or is_reply or first.quote
    return not (is_settled or is_booking or first.kind in ("emergency", "handover"))


def _second_answer(turn: Turn, first: Answer, model: LanguageModel) -> Answer | None:
    is_lost = first.kind in ("declined", "unknown", "clarify")
    evidence = weigh(turn)
    is_partial = first.unapplied or evidence.unexplained >= max(_MUCH, evidence.support)
    is_needed = model.is_always_asked or is_lost or is_partial
    if not (is_needed or passed_over(turn)) or _is_personal(turn, is_lost):
        return None
    try:
        own: Request | None = resolve(turn)
    except Unclear as doubt:
        if doubt.reason != "no_answer_known":
            return None
        own = None
    if not _is_for_model(own) or not (is_needed or passed_over(turn)):  # the request may have taken them up
        return None
    prompt = Prompt(turn, own)
    if (reply := model.complete(prompt.messages, prompt.schema)) is None:
        return None
    outcome, answer = _judged(turn, prompt, reply, own, first, model.is_always_asked)
    model.note(outcome)
    return answer


def _is_personal(turn: Turn, is_lost: bool) -> bool:
    question = turn.knowledge.parser.parse(turn.question.message, turn.language)
    fresh = replace(turn, state=turn.state.model_copy(deep=True), question=question)
    is_worrying = alarm(without_names(question)) >= (_WORRYING_IF_LOST if is_lost else _WORRYING)
    return (is_worrying and not is_plain_lookup(fresh)) or bool(personal_answers(fresh, lambda _: None)[0])


def _is_for_model(own: Request | None) -> bool:
    match own:
        case Search():
            return not (own.figure or own.skip or is_for_ideas(own))
        case Ask():
            return not (own.wants_vacancy or own.wants_detail)
        case Chat():
            return own.reply in _NOT_UNDERSTOOD
    return own is None or isinstance(own, Compare)


def _judged(
    turn: Turn, prompt: Prompt, reply: str, own: Request | None, first: Answer, is_trusted: bool
) -> tuple[Outcome, Answer | None]:
    try:
        request = prompt.read(reply)
    except ValueError:
        return "invalid", None
    if request is None:
        return "no_request", None
    try:
        checked = check(turn, request, own)
        if type(own) is type(request) and set(claims_of(own)) == set(claims_of(checked.request)):
            return "same", None
        answer = answer_request(turn, checked.request, None)
    except (Unsupported, Unclear):
        return "unsupported", None
    answer.request = answer.request or checked.request
    tell(turn, checked, answer)
    is_only_answer = not claims_of(own)
    loses_nothing = not checked.forgotten and set(checked.dropped) <= set(first.unapplied)
    gains = len(answer.unapplied) < len(first.unapplied) + bool(checked.guesses)
    return ("used", answer) if is_trusted or is_only_answer or (loses_nothing and gains) else ("no_better", None)
