"""A connection in words, and as the data of its legs."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from math import ceil

from actions import answer
from actions.parsing.journey_words import journey_words
from actions.replies import Replies
from actions.timetable.connections import ANY_VEHICLE, WALK, Connection, Leg
from actions.wording.phrasing import Phrasing


def journey_replies(phrasing: Phrasing) -> Replies:
    replies = copy(phrasing.replies)
    replies.templates = journey_words(phrasing.language).replies
    return replies


@dataclass(frozen=True)
class Itinerary:
    phrasing: Phrasing
    connection: Connection
    origin: str  # as they are called
    goal: str

    def lines(self) -> Iterator[str]:
        connection, say = self.connection, journey_replies(self.phrasing).say
        for leg in connection.legs:
            start, end = self._ends(leg)
            departs = self.clock(leg.departs, leg.estimated[0])
            if leg.mode == WALK:
                took = duration(self.phrasing, leg.arrives - leg.departs)
                yield say("walk", departs=departs, start=start, end=end, duration=took)
            else:
                vehicle = self._vehicle(leg)
                vehicle = say("towards", vehicle=vehicle, headsign=leg.headsign) if leg.headsign else vehicle
                arrives = self.clock(leg.arrives, leg.estimated[1])
                yield say("ride", departs=departs, vehicle=vehicle, start=start, end=end, arrives=arrives)
        if len(connection.legs) > 1:
            changes, took = len(connection.rides) - 1, duration(self.phrasing, connection.arrives - connection.departs)
            yield say(
                "total" if changes else "total_direct", changes, time=self.clock(connection.arrives), duration=took
            )

    def caveats(self) -> Iterator[str]:
        legs, say = self.connection.legs, journey_replies(self.phrasing).say
        for leg in (it for it in legs if it.headway):
            yield say(
                "headway", vehicle=self._vehicle(leg), duration=duration(self.phrasing, timedelta(minutes=leg.headway))
            )
        if any(any(leg.estimated) for leg in legs):
            yield say("times_estimated")

    def legs(self, hidden: tuple[bool, bool]) -> list[answer.Leg]:
        """`hidden` says whether the origin, and the goal, is the guest's own position."""
        return [self._data(leg, hidden) for leg in self.connection.legs]

    def clock(self, moment: datetime, is_estimated: bool = False) -> str:
        """With its day, where that is not the day on which the connection leaves."""
        replies, say = self.phrasing.replies, journey_replies(self.phrasing).say
        time = say("about", time=replies.clock(moment)) if is_estimated else replies.clock(moment)
        day: date = moment.date()
        return time if day == self.connection.departs.date() else say("on_day", time=time, day=replies.weekday(day))

    def _data(self, leg: Leg, hidden: tuple[bool, bool]) -> answer.Leg:
        start, end = self._ends(leg)
        path = leg.path[hidden[0] and not leg.start : -1 if hidden[1] and not leg.end else None]
        data: answer.Leg = {
            "mode": leg.mode,
            "from": start,
            "to": end,
            "departs": leg.departs.isoformat(),
            "arrives": leg.arrives.isoformat(),
            "line": leg.line or None,
            "path": [[round(north, 6), round(east, 6)] for north, east in path],
            "estimated": leg.mode == WALK or any(leg.estimated) or bool(leg.headway),
        }
        if leg.headsign:
            data["headsign"] = leg.headsign
        return data

    def _ends(self, leg: Leg) -> tuple[str, str]:
        name = self.phrasing.name
        return name(leg.start) if leg.start else self.origin, name(leg.end) if leg.end else self.goal

    def _vehicle(self, leg: Leg) -> str:
        replies = journey_replies(self.phrasing)
        vehicle = replies.say(f"vehicle.{leg.mode if f'vehicle.{leg.mode}' in replies.templates else ANY_VEHICLE}")
        return replies.say("line", vehicle=vehicle, line=leg.line) if leg.line else vehicle


def duration(phrasing: Phrasing, length: timedelta) -> str:
    return phrasing.replies.amount(Decimal(max(1, ceil(length.total_seconds() / 60))), "minute")
