"""Reads out a forecast. One that has expired or ended is never given."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from actions.answer import Answer
from actions.dialogue.turn import Turn
from actions.graph import sparql
from actions.request import Forecast
from actions.wording.cards import cards
from actions.wording.phrasing import sentence_case
from shapes.entities import Intent

MAX_DAYS = 5
_COLUMNS = ("validFrom", "validThrough", "sky", "minTemperature", "maxTemperature", "precipitationChance")


@dataclass(frozen=True)
class _Forecast:
    id: str
    start: datetime
    end: datetime
    sky: str | None
    temperatures: list[Decimal]
    precipitation: Decimal | None


def weather(turn: Turn, request: Forecast) -> Answer:
    knowledge, phrasing, place = turn.knowledge, turn.phrasing, request.place
    link, now, state = knowledge.schema.properties["forecastFor"], knowledge.now(), turn.state
    midnight = datetime.combine(now.date() + timedelta(days=1), time(), knowledge.zone)
    start, end = request.period or (now, midnight)
    query = sparql.linked_records(link, [place], [knowledge.schema.properties[key] for key in _COLUMNS])
    forecasts = [it for it in _forecasts(turn, query) if it.start < end and it.end > max(start, now)]
    state.focus, state.on_focus, state.topic = place, True, Intent.WEATHER
    if not forecasts:
        when = phrasing.replies.period(start, end, now) if request.period else turn.say("today")
        return Answer("unknown", turn.say("no_forecast", name=phrasing.name(place), when=when), sparql=query)
    days: dict[date, list[_Forecast]] = defaultdict(list)
    for forecast in sorted(forecasts, key=lambda it: it.start):
        days[max(forecast.start, start).astimezone(knowledge.zone).date()].append(forecast)
    lines = [
        f"{sentence_case(phrasing.replies.day(day, now.date()))}: {_summary(turn, own)}." for day, own in days.items()
    ]
    lead = (" " if len(lines) == 1 else "\n").join([turn.say("forecast", name=phrasing.name(place)), *lines[:MAX_DAYS]])
    sources = knowledge.graph.suppliers(it.id for it in forecasts)
    return Answer(
        "facts", lead, 1, cards([place], phrasing), understood=phrasing.name(place), sparql=query, sources=sources
    )


def _forecasts(turn: Turn, query: str) -> list[_Forecast]:
    forecasts = []
    for row in turn.knowledge.graph.rows(query):
        id, _, start, end, sky, low, high, chance = (cell.value if cell else "" for cell in row)
        moments = (datetime.fromisoformat(start), datetime.fromisoformat(end))
        temperatures = [Decimal(value) for value in (low, high) if value]
        forecasts.append(_Forecast(id, *moments, sky or None, temperatures, Decimal(chance) if chance else None))
    return forecasts


def _summary(turn: Turn, forecasts: list[_Forecast]) -> str:
    replies = turn.phrasing.replies
    skies = [it.sky for it in forecasts if it.sky]
    # The most frequent sky, and the worst if it is another: a guest wants to hear of one thunderstorm.
    worst = max(skies, key=turn.knowledge.schema.properties["sky"].choices.index, default=None)
    parts = [turn.phrasing.choice("sky", max(skies, key=skies.count))] if skies else []
    if worst and turn.phrasing.choice("sky", worst) not in parts:
        parts.append(turn.say("at_times", value=turn.phrasing.choice("sky", worst)))
    if temperatures := [round(value) for it in forecasts for value in it.temperatures]:
        low, high = min(temperatures), replies.amount(Decimal(max(temperatures)), "celsius")
        parts.append(high if low == max(temperatures) else turn.say("range", low=replies.number(low), high=high))
    if chances := [it.precipitation for it in forecasts if it.precipitation is not None]:
        parts.append(turn.say("precipitation", value=replies.amount(max(chances), "percent")))
    return ", ".join(parts)
