"""Whom a guest can turn to, so that no reply is a dead end."""

from actions.answer import Answer
from actions.answers.overview import contact_of
from actions.answers.urgent.emergency import in_case
from actions.answers.urgent.nearby import by_distance
from actions.answers.urgent.reading import is_asked, without_names
from actions.dialogue.evidence import weigh
from actions.dialogue.ideas import has_only_known_words
from actions.dialogue.turn import Turn
from actions.request import Search
from actions.search.ideas import is_for_ideas
from actions.triage.scores import alarm, likeliest
from actions.triage.sentences import STAFF
from shapes.entities import Intent

_FAINT_DOUBT, _DOUBT = 0.16, 0.22  # both too little for an alarm
_OUTWEIGHED = 3  # times the alarm's score: a plain loss or claim
_OFFICE = "TouristInformationCenter"
_OFFICES_TRIED = 5


def destinations_contact(turn: Turn) -> str:
    """The `contact` setting, or else the nearest tourist office that can be reached."""
    if contact := turn.knowledge.locale.contact:
        return contact
    for office in by_distance(turn, [_OFFICE])[0][:_OFFICES_TRIED]:
        if ways := contact_of(turn, office)[0]:
            return f"{turn.phrasing.name(office)}, {ways}"
    return ""


def add_way_out(turn: Turn, answer: Answer) -> None:
    """A reply that cannot help names a contact, and the emergency number if there is any doubt."""
    knowledge, question = turn.knowledge, turn.question
    replies, is_dead_end = knowledge.replies[answer.language or turn.language], answer.kind in ("unknown", "declined")
    sentences = []
    if is_dead_end and not any(way and way in answer.lead for it in answer.items for way in (it.phone, it.url)):
        contact = destinations_contact(turn)
        sentences.append(replies.say("ask_office", contact=contact) if contact else replies.say("ask_any_office"))
    may_be_a_cry = answer.kind == "chat" and question.intent is Intent.HELP and not question.message.is_payload
    if (
        answer.kind != "emergency"
        and not _is_fully_answered(turn, answer)
        and (may_be_a_cry or _is_in_doubt(turn, is_dead_end or answer.kind == "handover"))
    ):
        sentences.insert(0, in_case(knowledge.locale, replies))
    answer.lead = ("\n" if "\n" in answer.lead else " ").join(
        [answer.lead, *(it for it in sentences if it not in answer.lead)]
    )


def _is_fully_answered(turn: Turn, answer: Answer) -> bool:
    """ "What can we do?" scores as distress. Where the reply accounts for every word, it is none."""
    if isinstance(answer.request, Search) and is_for_ideas(answer.request) and has_only_known_words(turn):
        return True
    if answer.unapplied or answer.kind not in ("journey", "plan", "facts", "results"):
        return False
    is_quoted = answer.kind == "facts" and bool(answer.quote)
    return answer.kind in ("journey", "plan") or (
        is_asked(turn.question) and (is_quoted or not weigh(turn).unexplained)
    )


def _is_in_doubt(turn: Turn, is_unanswered: bool) -> bool:
    text = without_names(turn.question)
    score = alarm(text, wary=True)
    return score >= _DOUBT or (
        is_unanswered and score >= _FAINT_DOUBT and likeliest(text, STAFF)[1] < _OUTWEIGHED * score
    )
