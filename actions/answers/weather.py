"""Reads out a forecast. One that has expired or ended is never given."""

from collections import defaultdict
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from actions.answer import Answer
from actions.dialogue.turn import Turn
from actions.request import Forecast
from actions.search.forecasts import ForecastRecord, forecast_query, forecasts_for
from actions.wording.cards import cards
from actions.wording.phrasing import sentence_case
from shapes.entities import Intent

MAX_DAYS = 5


def weather(turn: Turn, request: Forecast) -> Answer:
    knowledge, phrasing, place = turn.knowledge, turn.phrasing, request.place
    now, state = knowledge.now(), turn.state
    midnight = datetime.combine(now.date() + timedelta(days=1), time(), knowledge.zone)
    start, end = request.period or (now, midnight)
    query, forecasts = forecast_query([place], knowledge), forecasts_for([place], start, end, knowledge)
    state.focus, state.on_focus, state.topic = place, True, Intent.WEATHER
    if not forecasts:
        when = phrasing.replies.period(start, end, now) if request.period else turn.say("today")
        return Answer("unknown", turn.say("no_forecast", name=phrasing.name(place), when=when), sparql=query)
    days: dict[date, list[ForecastRecord]] = defaultdict(list)
    for forecast in sorted(forecasts, key=lambda it: it.start):
        days[max(forecast.start, start).astimezone(knowledge.zone).date()].append(forecast)
    lines = [
        phrasing.replies.labelled(sentence_case(phrasing.replies.day(day, now.date())), f"{_summary(turn, own)}.")
        for day, own in days.items()
    ]
    lead = (" " if len(lines) == 1 else "\n").join([turn.say("forecast", name=phrasing.name(place)), *lines[:MAX_DAYS]])
    sources = knowledge.graph.suppliers(it.id for it in forecasts)
    return Answer(
        "facts", lead, 1, cards([place], phrasing), understood=phrasing.name(place), sparql=query, sources=sources
    )


def _summary(turn: Turn, forecasts: list[ForecastRecord]) -> str:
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
