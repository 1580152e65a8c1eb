"""Resolves a question about two things."""

from actions.dialogue.asking import asked_properties
from actions.dialogue.conditions import Conditions
from actions.dialogue.nearness import Nearness
from actions.dialogue.subjects import by_position, candidates, one_of
from actions.dialogue.turn import Turn, Unclear
from actions.parsing.pieces import Tag, property_of
from actions.request import Compare, Near, OneOf, Search
from shapes.entities import Role
from shapes.model import ROOT_CLASS


def has_pair(turn: Turn) -> bool:
    question, shown = turn.question, turn.state.shown
    single = len(question.subjects) + len(question.positions) == 1
    if single and not question.about("comparing", "since"):  # "And the second one?" compares nothing
        return False
    points = question.subjects or question.positions or "both" in question.terms or len(question.places) > 1
    if question.classes or question.of(Tag.NAME):
        return bool(points)
    return bool(points or len(shown) == 2 or (shown and not question.narrows))


def resolve_compare(turn: Turn) -> Compare | Search:
    question, state = turn.question, turn.state
    things = []
    anchor = next((it for it in question.content if it.role is Role.NEAR and it.things), None)
    for named in [it for it in question.of(Tag.NAME) if it is not anchor] or question.places:
        options = candidates(turn, named)
        things.append(options[0] if turn.chosen else one_of(options, named.text))
    things += [by_position(turn, position) for position in question.positions]
    if len(things) == 1 and state.focus:
        things.insert(0, state.focus)
    pair = list(dict.fromkeys(things or state.shown))[:2]
    if len(pair) < 2:
        raise Unclear("compare_which")
    conditions, properties = Conditions(turn, turn.knowledge.things[pair[0]].classes), turn.knowledge.schema.properties
    if anchor and isinstance(near := Nearness(turn, conditions).of(anchor), Near):  # "which is closer to the lake?"
        question.use(anchor, *question.classes)
        return Search(classes=(ROOT_CLASS,), where=(OneOf(things=tuple(pair)), near.but(metres=None)))
    prefers_most = any(it.detail == "most" for piece in question.of(Tag.ORDER) for it in piece.meanings)
    values = question.of(Tag.VALUE)
    keys = [*asked_properties(turn, conditions), *(property_of(meaning) for it in values for meaning in it.meanings)]
    question.use(*values, *question.term("both"), *question.classes, *question.places)
    asked = (it for key in keys if key in properties for it in (key, properties[key].note_on) if it)
    return Compare(things=(pair[0], pair[1]), asked=tuple(dict.fromkeys(asked)), prefers_most=prefers_most)
