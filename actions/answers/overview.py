"""Introduces one thing, and says how to reach it."""

from actions.answer import Answer, Button, payload
from actions.dialogue.turn import Turn
from actions.graph.passages import shortened
from actions.parsing.cues import cues_of
from actions.wording.cards import cards
from actions.wording.hours import hours_note
from actions.wording.phrasing import sentence_case
from shapes.entities import Entity, Intent
from shapes.folding import folded_words
from shapes.model import Kind

MAX_DESCRIPTION = 280
_FOLLOW_UPS = ("hours", "address", "phone", "price")


def overview(turn: Turn, thing: str) -> Answer:
    knowledge, phrasing = turn.knowledge, turn.phrasing
    props, classes = knowledge.properties_of(thing), knowledge.things[thing].classes
    flags = [it.key for it in props if it.kind is Kind.FLAG and not it.on_card and knowledge.has_data(classes, it.key)]
    offered = [key for key in _FOLLOW_UPS if knowledge.has_data(classes, key)]
    facts = knowledge.graph.facts([thing], ["description", "action", *flags, *offered], turn.language)
    [item] = cards([thing], phrasing, also=[key for key in flags if facts.one(thing, key) == "true"])
    lead = phrasing.replies.labelled(item.name, f"{', '.join([item.type, *item.details])}.")
    note = hours_note(thing, phrasing)
    if any("closed" in cues_of(it).grammar.holds(word) for it in knowledge.replies for word in folded_words(note)):
        lead += " " + turn.say("note", name=item.name, label=phrasing.label("hours"), value=note)
    if description := facts.one(thing, "description"):
        lead += " " + turn.say("quoted", value=shortened(description, MAX_DESCRIPTION))
    buttons = [
        Button(sentence_case(phrasing.label(key)), payload(Intent.ASK, thing=thing, **{Entity.PROPERTY: key}))
        for key in offered
        if facts.all(thing, key)
    ]
    buttons += (
        [Button(turn.say("button.book"), payload(Intent.BOOK, thing=thing))] if facts.all(thing, "action") else []
    )
    return Answer(
        "facts", lead, items=[item], buttons=buttons, sparql=facts.sparql, sources=knowledge.graph.suppliers([thing])
    )


def contact_of(turn: Turn, thing: str) -> tuple[str, list[str]]:
    """Up to two ways to reach it, and their properties."""
    facts = turn.knowledge.graph.facts([thing], ("phone", "website", "email"), turn.language)
    known = {key: value for key in ("phone", "website", "email") if (value := facts.one(thing, key))}
    keys = list(known)[:2]
    return turn.phrasing.replies.one_of(known[key] for key in keys) if keys else "", keys
