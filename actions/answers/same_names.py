"""Tells apart things of one name. The guest is asked to choose only if the answers would differ."""

from actions.answers.statements import state_facts
from actions.dialogue.nearness import SAME_SPOT_METRES
from actions.dialogue.subjects import preferring
from actions.dialogue.turn import Turn
from actions.request import Ask

MAX_COMPARED = 12


def worth_telling_apart(turn: Turn, ask: Ask) -> list[str]:
    things = list(ask.things)
    if not 1 < len(things) <= MAX_COMPARED:
        return list(things)
    knowledge = turn.knowledge
    # Nobody asks for the phone number of a bus stop, or the opening hours of a slope.
    things = preferring(things, lambda it: all(_may_be_known(turn, it, key) for key in ask.asked))
    stated = {thing: state_facts(turn, thing, ask) for thing in things}
    said = {thing: " ".join(it.sentences).replace(turn.phrasing.name(thing), "") for thing, it in stated.items()}
    asks_facts = ask.asked or ask.checks
    if asks_facts and len(set(said.values())) == 1 and not ask.is_open:
        return list(things[:1])
    points = [knowledge.graph.points.get(thing) for thing in things]
    towns = {tuple(knowledge.things[thing].places[:1]) for thing in things}
    close = all(point and points[0] and point.metres_to(points[0]) < SAME_SPOT_METRES for point in points)
    same_name = len({turn.phrasing.name(thing).casefold() for thing in things}) == 1
    if close or (same_name and len(towns) == 1 and not all(points)):
        informed = preferring(things, said.__getitem__)
        if asks_facts and len({said[thing] for thing in informed}) == 1:
            return informed[:1]
    return list(things)


def _may_be_known(turn: Turn, thing: str, key: str) -> bool:
    knowledge = turn.knowledge
    keys = [prop.key for prop in knowledge.properties_of(thing) if key in (prop.key, prop.note_on)]
    return key == "address" or any(knowledge.has_data(knowledge.things[thing].classes, it) for it in keys)
