"""Sets two things side by side."""

from decimal import Decimal

from actions.answer import Answer
from actions.dialogue.turn import Turn
from actions.graph.reading import Facts
from actions.request import Compare
from actions.wording.cards import cards
from actions.wording.phrasing import sentence_case
from shapes.model import Kind, Property

MAX_DIFFERENCES = 12
_NOT_COMPARED = ("latitude", "longitude", "end")


def compare(turn: Turn, request: Compare) -> Answer:
    pair, asked = list(request.things), request.asked
    knowledge, phrasing = turn.knowledge, turn.phrasing
    shared = [prop for prop in knowledge.properties_of(pair[0]) if prop in knowledge.properties_of(pair[1])]
    props = [
        prop
        for prop in sorted(shared, key=lambda prop: prop.on_card or 20)
        if prop.key not in _NOT_COMPARED and (prop.on_card or prop.kind in (Kind.FLAG, Kind.NUMBER, Kind.CHOICE))
    ]
    facts = knowledge.graph.facts(pair, [prop.key for prop in props], turn.language)
    # What both state comes before what only one does.
    props.sort(key=lambda it: (it.key not in asked, not all(facts.all(thing, it.key) for thing in pair)))
    lines, keys = [], []
    for prop in props:
        values = [phrasing.values(prop, cells) if (cells := facts.all(thing, prop.key)) else "" for thing in pair]
        if values[0] != values[1] or (prop.key in asked and any(values)):
            shown = (value or turn.say("unknown_value") for value in values)
            lines.append(phrasing.replies.labelled(sentence_case(phrasing.bare_label(prop.key)), " / ".join(shown)))
            keys.append(prop.key)
    first, second = map(phrasing.name, pair)
    lead = turn.say("differences" if lines else "no_differences", first=first, second=second)
    verdicts = [_verdict(turn, request, prop, facts) for prop in props if prop.key in asked]
    lead = "\n".join([" ".join([*filter(None, verdicts[:1]), lead]), *lines[:MAX_DIFFERENCES]])
    lead += "\n" + turn.say("and_more", len(lines) - MAX_DIFFERENCES) if len(lines) > MAX_DIFFERENCES else ""
    turn.state.shown, turn.state.request, turn.state.focus, turn.state.on_focus = pair, None, None, False
    sources = knowledge.graph.suppliers(pair, keys or None)
    answer = Answer("facts", lead, 2, cards(pair, phrasing), sparql=facts.sparql, sources=sources)
    answer.leave_aside({phrasing.bare_label(key): "" for key in asked[:1] if not set(asked) & set(keys)})
    return answer


def _verdict(turn: Turn, request: Compare, prop: Property, facts: Facts) -> str:
    pair = request.things
    if prop.kind is not Kind.NUMBER or not all(facts.all(thing, prop.key) for thing in pair):
        return ""
    values = {thing: [Decimal(cell.value) for cell in facts.all(thing, prop.key)] for thing in pair}
    low, high = sorted((turn.phrasing.representative(prop.key, values[thing]), thing) for thing in pair)
    if low[0] == high[0]:
        return ""
    winner, key = (high[1], "has_more") if request.prefers_most else (low[1], "has_less")
    return turn.say(key, name=turn.phrasing.name(winner), label=turn.phrasing.label(prop.key))
