"""The forecasts of a release's overlay."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from actions.graph import sparql
from actions.knowledge import Knowledge

_COLUMNS = ("validFrom", "validThrough", "sky", "minTemperature", "maxTemperature", "precipitationChance")


@dataclass(frozen=True)
class ForecastRecord:
    id: str
    place: str
    start: datetime
    end: datetime
    sky: str | None
    temperatures: list[Decimal]
    precipitation: Decimal | None


def forecast_query(places: Sequence[str], knowledge: Knowledge) -> str:
    properties = knowledge.schema.properties
    return sparql.linked_records(properties["forecastFor"], places, [properties[key] for key in _COLUMNS])


def forecasts_for(places: Sequence[str], start: datetime, end: datetime, knowledge: Knowledge) -> list[ForecastRecord]:
    """Those that reach into the period and have not ended."""
    forecasts = []
    for row in knowledge.graph.rows(forecast_query(places, knowledge)) if places else ():
        id, place, first, last, sky, low, high, chance = (cell.value if cell else "" for cell in row)
        moments = (datetime.fromisoformat(first), datetime.fromisoformat(last))
        temperatures = [Decimal(value) for value in (low, high) if value]
        precipitation = Decimal(chance) if chance else None
        forecasts.append(ForecastRecord(id, place, *moments, sky or None, temperatures, precipitation))
    return [it for it in forecasts if it.start < end and it.end > max(start, knowledge.now())]
