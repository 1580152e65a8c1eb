from datetime import date

import pytest

from kg_pipeline.connectors.presets.opendatahub.dates import occurrences
from kg_pipeline.connectors.presets.opendatahub.hours import schedule_hours
from shapes.hours import Hours

WEEK = dict.fromkeys(["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"], True)
NO_TIMES = {"Start": "00:00:00", "End": "23:59:59", "Timecode": 1, **WEEK}
DAYTIME = NO_TIMES | {"Start": "08:30:00", "End": "16:30:00"}


def season(*times, first="2026-12-01", last="2027-04-11", kind="1"):
    return {"Type": kind, "Start": f"{first}T00:00:00", "Stop": f"{last}T00:00:00", "OperationScheduleTime": times}


@pytest.mark.parametrize(
    ("seasons", "on_a_friday"),
    [
        ([season(NO_TIMES | {"State": 2})], None),
        ([season(NO_TIMES | {"State": 2, "Monday": False})], [(0, False)]),
        ([season(NO_TIMES | {"State": 2, "Friday": False})], []),
        ([season(DAYTIME)], [(8, True)]),
        ([season(DAYTIME | {"State": 0})], [(8, True)]),
        ([season(DAYTIME, first="2019-12-01", last="2020-04-11", kind="2")], [(8, True)]),
        ([season(NO_TIMES | {"State": 1}, first="2027-01-07", last="2027-01-31"), season(DAYTIME)], []),
        ([season(DAYTIME | {"Timecode": 2})], None),
    ],
)
def test_hours(seasons, on_a_friday):
    expression = schedule_hours(seasons)
    spells = expression and [(it.start.hour, it.certain) for it in Hours(expression).of_day(date(2027, 1, 15))]
    assert spells == on_a_friday


@pytest.mark.parametrize(
    ("period", "expected"),
    [
        ({}, ["05T19:00 07T21:00"]),
        ({"SingleDays": True}, ["05T19:00 05T21:00", "06T19:00 06T21:00", "07T19:00 07T21:00"]),
        (
            {"SingleDays": True, "EventCalculatedDays": [{"Day": f"2027-01-0{n}T00:00:00"} for n in (5, 7)]},
            ["05T19:00 05T21:00", "07T19:00 07T21:00"],
        ),
        ({"To": "2027-01-05T00:00:00", "End": "02:00:00"}, ["05T19:00 06T02:00"]),
        ({"IsCancelled": True}, ["05T19:00 07T21:00 off"]),
    ],
)
def test_dates(period, expected):
    when = {"From": "2027-01-05T00:00:00", "To": "2027-01-07T00:00:00", "Begin": "19:00:00", "End": "21:00:00"}
    found = occurrences({"id": "E", "EventDate": [when | period]}, date(2026, 12, 29))
    assert [f"{it['start'][8:16]} {it['end'][8:16]}{' off' * bool(it['status'])}" for it in found] == expected
