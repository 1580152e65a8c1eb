"""Turns what a guest said into the RDF terms of a query's parameters."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from pyoxigraph import Literal, NamedNode

from actions.answer import Answer
from actions.answers.unclear import unclear
from actions.dialogue.subjects import at_position, candidates
from actions.dialogue.turn import Turn, Unclear
from actions.parsing.pieces import Tag
from bot.additions.sparql_file import Term
from shapes.entities import Entity
from shapes.model import Kind, Schema
from shapes.namespaces import XSD
from shapes.vocabulary import Meaning

FROM_THE_CLOCK = ("now", "today")
_FROM_THE_MESSAGE = (Entity.NAME, Entity.PLACE, Entity.KIND, Entity.AMOUNT, Entity.TIME)


def known_parameters(schema: Schema, own_entities: Collection[str]) -> set[str]:
    choices = (key for key, prop in schema.properties.items() if prop.kind is Kind.CHOICE)
    return {*FROM_THE_CLOCK, *map(str, _FROM_THE_MESSAGE), *choices, *own_entities}


def terms_for(parameter: str, turn: Turn, entities: Sequence[Mapping[str, Any]]) -> Sequence[Term] | Answer:
    """What the message may mean: nothing, one term, or namesakes. A name that the graph lacks gets its answer here."""
    question, knowledge = turn.question, turn.knowledge
    match parameter:
        case Entity.NAME | Entity.PLACE:
            things = _things(parameter, turn)
            return things if isinstance(things, Answer) else [NamedNode(thing) for thing in things]
        case Entity.KIND:
            return [NamedNode(knowledge.schema.classes[it.key].iri) for it in question.classes[:1]]
        case Entity.AMOUNT:
            numbers = [it.high if it.low is None else it.low for piece in question.pieces if (it := piece.amount)][:1]
            return [_typed(f"{number:f}", "decimal") for number in numbers]
        case Entity.TIME:
            return [_typed(period.start.isoformat(), "dateTime") for period in filter(None, [question.when])]
        case "now":
            return [_typed(knowledge.now().replace(second=0, microsecond=0).isoformat(), "dateTime")]
        case "today":
            return [_typed(knowledge.now().date().isoformat(), "date")]
        case _ if parameter in knowledge.schema.properties:
            wanted = (it.meanings[0] for it in question.of(Tag.VALUE) if it.is_wanted)
            return [Literal(_as_stored(meaning, turn)) for meaning in wanted if meaning.entity == parameter][:1]
    return [Literal(str(it["value"])) for it in entities if it["entity"] == parameter][:1]


def _things(parameter: str, turn: Turn) -> list[str] | Answer:
    question, state, knowledge = turn.question, turn.state, turn.knowledge
    named = [it for it in question.pieces if it.tag in (Tag.NAME, Tag.PLACE) and not it.negated]
    said = [it for it in named if it.tag == parameter]
    if known := next((it for it in said if it.things), None):
        return candidates(turn, known) if parameter == Entity.NAME else known.best_things
    # An engine cannot tell an unknown town from an unknown name.
    if unknown := said or [it for it in named if parameter == Entity.PLACE and not it.things]:
        return unclear(turn, Unclear("unknown_name", text=unknown[0].text))
    if parameter == Entity.PLACE:
        towns = [it for it in knowledge.linker.names.places if knowledge.is_a(it, "City")]
        return towns if len(towns) == 1 else []
    if question.positions:
        return [thing] if (thing := at_position(turn, question.positions[0])) else []
    return [state.focus] if state.focus and state.on_focus else []


def _as_stored(meaning: Meaning, turn: Turn) -> str:
    """The graph may spell "ice cream" as "Ice_Cream"."""
    vocabulary = turn.knowledge.linker.vocabulary
    spellings = vocabulary.stored_as(meaning.entity, meaning.key)
    own = [it for it in spellings if vocabulary.values_covering(meaning.entity, it)[0] == meaning.key]
    return own[0] if own and meaning.key not in own else meaning.key


def _typed(value: str, datatype: str) -> Literal:
    return Literal(value, datatype=NamedNode(XSD + datatype))
