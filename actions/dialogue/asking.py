"""Resolves a question about one thing: what is asked of it."""

from decimal import Decimal

from actions.dialogue.conditions import Conditions
from actions.dialogue.nearness import Nearness
from actions.dialogue.quoting import free_text
from actions.dialogue.subjects import candidates, is_own_kind
from actions.dialogue.turn import Turn, Unclear
from actions.parsing.pieces import Tag
from actions.request import Ask, Between, Condition, Dispute, Flag, Near, Text, topic
from shapes.entities import Role


def resolve_ask(turn: Turn, things: list[str]) -> Ask:
    knowledge, question, state = turn.knowledge, turn.question, turn.state
    classes = list(dict.fromkeys(key for thing in things for key in knowledge.things[thing].classes))
    conditions = Conditions(turn, classes)
    named = next((it for it in question.pieces if it.tag is Tag.NAME and things[0] in it.things), None)
    is_pointed_at = bool(named or turn.chosen or any(it.tag in (Tag.ORDINAL, Tag.PLACE) for it in question.used))
    kinds = [it for it in question.of(Tag.KIND) if not it.is_had and is_own_kind(turn, things[0], it.key)]
    question.use(*(it for it in kinds if it.is_class and (it.role or knowledge.is_a(things[0], it.key) or named)))
    if named:  # they have picked among namesakes
        places = (it for it in question.places if any(set(it.things) & set(knowledge.things[t].places) for t in things))
        question.use(*places, *(it for it in kinds if it.meanings[0].detail))
    vacancy = [it for it in question.matters if "vacancy" in it.names]
    if vacancy and question.when and any(knowledge.schema.classes[key].sells for key in classes):
        question.use_cues(vacancy)
        question.use(*question.times, *question.hints, *question.of(Tag.AMOUNT))
        return Ask(things=tuple(things), name=named.text if named else None, when=question.when, wants_vacancy=True)
    if not question.unapplied:  # with nothing else asked, "close" is no way of speaking
        for piece in (it for it in question.pieces if it.tag is Tag.CHATTER and conditions.fitting(it)):
            piece.tag = Tag.PROPERTY if question.has("asking") else piece.tag
    asked = asked_properties(turn, conditions)
    question.use(
        *(it for it in question.of(Tag.WISH) for cue in question.about("count") if asked and it.start == cue.start)
    )
    if not asked and not named and "price" in state.asked and (party := [it for it in question.content if it.is_party]):
        asked = ["price"]  # "and for three?"
        question.use(*party)
    checks = _checks(turn, conditions)
    if (
        "price" in asked
        and (state.stay.party or 0) > 1
        and {"rooms", "capacity"}.isdisjoint(map(topic, checks))
        and conditions.has_data("rooms")
    ):
        checks.append(Between(prop="capacity", low=Decimal(state.stay.party or 0)))
    when = question.when
    question.use(*question.times)
    wishes = question.unapplied
    question.use(*wishes)
    loose = [
        it for it in question.pieces if it.tag is Tag.CHATTER and knowledge.linker.telling_words(it.text, turn.language)
    ]
    # Bringing a thing up takes many words that ask nothing. Once it is the subject, they are the question.
    is_new = is_pointed_at and (things != [state.focus] or not state.on_focus)
    is_open = bool(wishes or (loose and (asked or checks or not is_new)))
    if not asked and not checks and not is_open:
        if when:
            asked = [key for key in state.asked if key == "price"] or ["hours"]
        elif state.on_focus and is_new and question.continues:
            asked = state.asked
    is_one_flag = len(checks) == 1 and isinstance(checks[0], Flag) and len(asked) < 2 and not question.has("and")
    return Ask(
        things=tuple(things),
        name=named.text or None if named else None,
        asked=tuple(asked),
        checks=tuple(checks),
        when=when,
        text=Text(text=text) if (text := free_text(turn)) else None,
        wishes=tuple(it.text for it in wishes),
        is_open=is_open,
        wants_detail=is_one_flag
        and bool(question.about("detail"))
        and not knowledge.schema.properties[topic(checks[0])].live_value_of,
    )


def asked_properties(turn: Turn, conditions: Conditions) -> list[str]:
    keys: list[str] = []
    for piece in (*turn.question.asked, *turn.question.of(Tag.ORDER)):
        # A property that the class lacks is still a question, unless a mere cue suggested it.
        keys += filter(None, [conditions.fitting(piece) or (None if piece.meanings[0].detail else piece.key)])
        turn.question.use(piece)
    return list(dict.fromkeys(keys))


def _checks(turn: Turn, conditions: Conditions) -> list[Condition]:
    """The yes-or-no questions. One that is put negatively is answered by the same fact."""
    question, nearness = turn.question, Nearness(turn, conditions)
    checks: list[Condition] = []
    for piece in question.content:
        is_anchor = piece.role is Role.NEAR or piece in question.term("here", "walking", "nearby")
        condition = nearness.of(piece) if is_anchor else conditions.single(piece) if piece.listed else None
        if (condition and not isinstance(condition, Text) and piece.tag is not Tag.NAME) or isinstance(condition, Near):
            question.use(piece)
            checks.append(condition)
    far = question.term("far")
    if far and not any(isinstance(it, Near) for it in checks):
        if lost := next((it for it in question.content if it.role is Role.NEAR or it.is_located), None):
            raise Unclear("unknown_name", text=lost.text)  # from the guest, it would be another distance
        if not turn.location and not turn.chosen and (not turn.state.focus or not question.used):
            raise Unclear("where_are_you")
        checks.append(Near(to=turn.chosen or (None if turn.location else turn.state.focus)))
    question.use(*far)
    return list(dict.fromkeys(checks))


def resolve_dispute(turn: Turn) -> Dispute | None:
    """ "That's wrong"."""
    question, state = turn.question, turn.state
    if not question.has("dispute") or state.booking:
        return None
    named = next((it for it in question.subjects if it.things), None)
    things = candidates(turn, named) if named else [state.focus] if state.on_focus and not question.classes else []
    if len(things) != 1 or not (thing := things[0]):
        return None
    conditions = Conditions(turn, turn.knowledge.things[thing].classes)
    props = [key for key in asked_properties(turn, conditions) if key in conditions.props]
    question.use(*question.content)
    return Dispute(thing=thing, props=tuple(props or (state.stated[:1] if thing == state.focus else ())))
