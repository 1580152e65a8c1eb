"""Answers a need for a doctor, pharmacy, dentist or vet with the nearest one and its phone, open or not."""

from actions.answer import Answer
from actions.answers.urgent.emergency import in_case
from actions.answers.urgent.nearby import by_distance, contact_cards, with_phone
from actions.answers.urgent.numbers import numbers_of
from actions.dialogue.turn import Turn
from actions.request import PAGE_SIZE, Near, Search
from actions.search.hours import hours_of
from actions.triage.sentences import CARE, Need

_HOSPITAL = "Hospital"
_MAX_SHOWN = 3


def is_care(kind: str) -> bool:
    return kind in (*CARE, _HOSPITAL)


def care(turn: Turn, kind: str) -> Answer:
    """The nearest ones, and among them the nearest that is open now."""
    knowledge, state = turn.knowledge, turn.state
    things, metres = by_distance(turn, [kind])
    if not things and kind in (Need.DOCTOR, Need.DENTIST, _HOSPITAL):  # either one treats the sick
        things, metres = by_distance(turn, [Need.DOCTOR, _HOSPITAL])
    state.close_open_matters()
    plural = turn.phrasing.kind(kind, plural=True)
    is_listed = kind in knowledge.linker.inventory.counts
    sentences = [] if is_listed else [turn.say("none_listed", things=plural)]
    if not things:
        return Answer("unknown", " ".join([*sentences, *_numbers(turn, kind)]))
    known = {it: hours for it in things if (hours := hours_of(it, knowledge))}
    opened = [it for it, hours in known.items() if hours.is_open_at(knowledge.now())]
    shown = list(dict.fromkeys([*(things[:1] if metres else []), *opened, *things]))[
        : min(turn.page_size or PAGE_SIZE, _MAX_SHOWN)
    ]
    answer = Answer(
        "results", "", len(things), contact_cards(turn, shown, metres), needs_location=not metres and len(things) > 1
    )
    first = answer.items[0]
    name = first.name if is_listed else f"{first.name} ({first.type})"
    sentences.append(
        turn.say("care.nearest" if metres else "care.one", name=", ".join(filter(None, (name, first.phone))))
    )
    if opened:
        sentences.append(turn.say("care.open", name=turn.phrasing.name(opened[0])))
    elif len(known) == len(things):
        sentences.append(turn.say("care.none_open"))
    answer.lead, answer.sources = " ".join([*sentences, *_numbers(turn, kind)]), knowledge.graph.suppliers(shown)
    return answer


def with_care(turn: Turn, search: Search, answer: Answer) -> Answer:
    """A search for such a place gives phone numbers, and never ends with nothing."""
    if len(search.classes) != 1 or not is_care(kind := search.classes[0]) or search.count or search.figure:
        return answer
    if answer.total:
        answer.items = list(map(with_phone, answer.items))
        return answer
    nearest = care(turn, kind)
    if nearest.items and all(isinstance(it, Near) for it in search.where):
        return nearest
    # What was asked for does not exist. The others are offered, and not passed off as it.
    none = [turn.say("none_found", things=answer.understood or "")] if nearest.items and not answer.unapplied else []
    answer.lead = " ".join([*none, nearest.lead])
    answer.leave_aside(dict.fromkeys(answer.unapplied, ""))
    answer.suggestions, answer.buttons, answer.sources = nearest.items, [], nearest.sources
    return answer


def _numbers(turn: Turn, kind: str) -> list[str]:
    locale = turn.knowledge.locale
    if kind == Need.VET:
        return []
    on_call = numbers_of(locale.country).on_call
    return [*([turn.say("care.on_call", phone=on_call)] if on_call else []), in_case(locale, turn.phrasing.replies)]
