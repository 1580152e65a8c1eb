"""What the data says against a booking."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta

from actions.dialogue.turn import Turn
from actions.request import Open
from actions.search.hours import hours_fit, hours_of
from actions.wording.events import status_sentence


def objections(turn: Turn, thing: str) -> Iterator[str]:
    knowledge, stay, name = turn.knowledge, turn.state.stay, turn.phrasing.name(thing)
    stated = {key: knowledge.graph.stated([thing], key, True).get(thing, []) for key in ("pets", "capacity")}
    if status := status_sentence(thing, turn.phrasing):
        yield status
    if stay.start and (hours := hours_of(thing, knowledge)):
        day = datetime.combine(stay.start.date(), time(), knowledge.zone)
        start, length = (stay.start, timedelta(minutes=1)) if stay.has_time else (day, timedelta(days=1))
        when = Open(start=start, end=start + length, grain="instant" if stay.has_time else "day")
        if hours_fit(hours, when, False, knowledge.now()):
            yield turn.say(
                "is_closed", name=name, when=turn.phrasing.replies.period(when.start, when.end, knowledge.now())
            )
    if stay.pets and stated["pets"] == ["false"]:
        yield turn.phrasing.replies.fill(str(turn.phrasing.words.of("pets").denies), name=name, value="")
    if stay.party and stated["capacity"] and max(map(int, stated["capacity"])) < stay.party:
        yield turn.say("several_rooms", party=turn.say("unit.person", stay.party, number=str(stay.party)))
