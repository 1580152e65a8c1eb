"""Answers what only a person can settle with whom to reach."""

from contextlib import suppress
from dataclasses import replace

from actions.answer import Answer
from actions.answers.overview import contact_of
from actions.answers.urgent.contacts import destinations_contact
from actions.dialogue.subjects import by_position, candidates, is_own_kind
from actions.dialogue.turn import Turn, Unclear
from actions.parsing.pieces import Tag
from actions.triage.sentences import Need
from actions.wording.cards import cards


def handover(turn: Turn, need: Need) -> Answer:
    state, sentences = turn.state, [] if need is Need.PERSON else [turn.say(f"handover.{need}")]
    state.close_open_matters()
    if (thing := provider(turn, need)) and (reached := contact_of(turn, thing))[0]:
        state.focus, state.on_focus = thing, True
        sentences.append(turn.say("handover.provider", name=turn.phrasing.name(thing), contact=reached[0]))
        sources = turn.knowledge.graph.suppliers([thing], reached[1])
        return Answer("handover", " ".join(sentences), items=cards([thing], turn.phrasing), sources=sources)
    contact = destinations_contact(turn)
    if need is Need.PERSON:
        return Answer("handover", turn.say("human" if contact else "human_no_contact", contact=contact))
    sentences += [turn.say("handover.where_booked")] if need in (Need.CHANGE, Need.REFUND) else []
    sentences.append(turn.say("handover.office", contact=contact) if contact else turn.say("ask_any_office"))
    return Answer("handover", " ".join(sentences))


def provider(turn: Turn, need: Need) -> str | None:
    """The one that is named, or else the one under discussion. Of several, none is guessed."""
    turn = replace(turn, question=replace(turn.question, used=set()))  # looking must not take any word up
    question, state = turn.question, turn.state
    named = [it for it in question.pieces if it.tag is Tag.NAME]
    with suppress(Unclear):
        if known := [it for it in named if it.things]:
            things = candidates(turn, known[0])
            return things[0] if len(things) == 1 else None
        if question.positions and question.has("one"):
            return by_position(turn, question.positions[0])
    thing = state.booking.thing if state.booking else state.focus if state.on_focus or state.total == 1 else None
    if not thing or named or thing in turn.knowledge.linker.names.places or need is Need.PERSON:
        return None
    # "I left my bag on the bus" is no matter for the hotel that was just spoken of.
    return thing if all(is_own_kind(turn, thing, it.key) for it in question.classes) else None
