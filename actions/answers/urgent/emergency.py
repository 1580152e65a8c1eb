"""Answers danger to life or limb. The numbers need neither the graph nor the conversation."""

import logging

from actions.answer import Answer, Link
from actions.answers.urgent.nearby import by_distance, contact_cards
from actions.answers.urgent.numbers import numbers_of
from actions.answers.urgent.reading import is_asked, is_explained, is_gibberish, is_plain_lookup, without_names
from actions.dialogue.turn import Turn
from actions.knowledge import Knowledge
from actions.linking.foreign import is_foreign
from actions.linking.frequency import zipf
from actions.parsing.message import MAX_LENGTH
from actions.replies import Replies
from actions.triage.scores import alarm, likeliest
from actions.triage.sentences import CARE, STAFF, built_in_languages
from shapes.entities import Intent
from shapes.folding import folded_words
from shapes.locale import Locale

_FAINT_ALARM = 0.22  # for what would otherwise be declined
_ALARM = 0.25  # a missed emergency costs more than a false alarm
_ALARM_AT_PLACE = 0.3  # a lake or a piste may be what is sought, or where it happened
_CLEAR_ALARM = 0.42  # for what reads like a question or a search as well
_SURE_ALARM = 0.55  # for what plainly is one, and has no word of danger
_STAFF_RIVAL, _CARE_RIVAL = 0.8, 2.0  # times the alarm's score, from which another need is as good a reading
_HELP = ("Hospital", "Physician")
_MAX_UNPLACED = 3  # with no position, more than these would be a pick at random
_log = logging.getLogger(__name__)


def emergency(turn: Turn) -> Answer | None:
    """The conversation, and a booking form, go on afterwards."""
    knowledge, text = turn.knowledge, without_names(turn.question)
    is_dialled = text == numbers_of(knowledge.locale.country).first and not turn.state.booking
    if not is_dialled and alarm(text) < _threshold(turn, text):
        return None
    language = _understood_language(text, turn.language, knowledge)
    answer = _numbers(knowledge.locale, knowledge.replies[language])
    turn.state.close_open_matters()
    try:
        if language == turn.language:
            _add_nearest_help(turn, answer)
    except Exception:
        _log.exception("The nearest help could not be looked up")
    return answer


def bare_emergency(text: str, language: str | None, knowledge: Knowledge) -> Answer | None:
    """For a message that gets no ordinary turn, because something has failed or a limit is reached."""
    try:
        if text.lstrip().startswith("/") or alarm(text) < _CLEAR_ALARM:
            return None
        language = _understood_language(text, language or knowledge.linker.language_of(text[:MAX_LENGTH]), knowledge)
        return _numbers(knowledge.locale, knowledge.replies[language])
    except Exception:
        _log.exception("A message could not be checked for an emergency")
        return None


def in_case(locale: Locale, replies: Replies) -> str:
    return replies.say("emergency.in_case", phone=numbers_of(locale.country).first)


def _threshold(turn: Turn, text: str) -> float:
    question = turn.question
    if alarm(text) >= _FAINT_ALARM and is_plain_lookup(turn):  # below that, its words need not be encoded
        return _SURE_ALARM
    if is_asked(question) or is_explained(turn):
        return _CLEAR_ALARM
    # The reply to each of these still names the number.
    if is_gibberish(text):
        return _CLEAR_ALARM
    if turn.state.booking and any(it.party for it in question.pieces):  # someone joins or drops out
        return _CLEAR_ALARM
    if likeliest(text, STAFF)[1] > _STAFF_RIVAL * alarm(text) or likeliest(text, CARE)[1] > _CARE_RIVAL * alarm(text):
        return _CLEAR_ALARM
    if question.intent is Intent.SEARCH and question.classes:
        return _CLEAR_ALARM if question.has("wanting") else _ALARM_AT_PLACE
    return _FAINT_ALARM if question.intent is Intent.OFF_TOPIC and not turn.state.booking else _ALARM


def _numbers(locale: Locale, replies: Replies) -> Answer:
    numbers = numbers_of(locale.country)
    lines = [replies.say("emergency.call" if numbers.is_general else "emergency.call_ambulance", phone=numbers.first)]
    lines += [] if numbers.is_known else [replies.say("emergency.no_country", phone=numbers.first)]
    lines += [replies.say(f"emergency.{service}", phone=phone) for service, phone in numbers.others.items()]
    lines += [f"{replies.labelled(name, phone)}." for name, phone in locale.emergency_numbers.items()]
    lines.append(replies.say("emergency.advice"))
    link = Link(replies.say("button.call", phone=numbers.first), f"tel:{numbers.first}")
    return Answer("emergency", " ".join(lines), link=link, language=replies.language)


def _add_nearest_help(turn: Turn, answer: Answer) -> None:
    """The nearest hospital and the nearest doctor."""
    found = [by_distance(turn, [kind]) for kind in _HELP]
    metres = {thing: away for _, measured in found for thing, away in measured.items()}
    things = [thing for own, measured in found for thing in (own[:1] if measured else own)]
    if len(things) > _MAX_UNPLACED:
        things = found[0][0] if len(found[0][0]) <= _MAX_UNPLACED else []
    if things := list(dict.fromkeys(things)):
        answer.items, answer.sources = contact_cards(turn, things, metres), turn.knowledge.graph.suppliers(things)
        answer.lead += " " + turn.say("emergency.nearest" if metres else "emergency.local")


def _understood_language(text: str, language: str, knowledge: Knowledge) -> str:
    """English for a message in none of the destination's languages, even one of a single word."""
    words, spoken = [it for it in folded_words(text[:MAX_LENGTH]) if it.isalpha()], knowledge.locale.languages
    likeliest = max([*spoken, *built_in_languages()], key=lambda code: sum(zipf(word, code) for word in words))
    return "en" if likeliest not in spoken or is_foreign(words, spoken) else language
