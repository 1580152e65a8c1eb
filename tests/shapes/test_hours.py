from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shapes.hours import DAY, DAYS, Hours, Site
from shapes.hours.service_days import service_moment
from shapes.hours.weeks import deviations, regular_week

TYROL = Site("AT", "Europe/Vienna", (47.2, 11.4))
TUESDAY = date(2026, 12, 29)


def times(spells):
    return ",".join(f"{it.start:%H:%M}-{it.end:%H:%M}{'' if it.certain else '?'}" for it in spells)


@pytest.mark.parametrize(
    ("expression", "day", "expected"),
    [
        ("Fr 18:00-03:00; Sa 18:00-03:00; Su 15:00-22:00", "2027-01-01", "18:00-03:00"),
        ("Fr 18:00-03:00; Sa 18:00-03:00; Su 15:00-22:00", "2027-01-02", "18:00-03:00"),
        ("Mo-Su 19:00-02:00; PH off", "2026-12-31", "19:00-02:00"),
        ("Mo-Su 19:00-02:00; PH off", "2027-01-01", ""),
        ("Mo-Su 19:00-02:00; PH off", "2027-01-02", "19:00-02:00"),
        ('Fr 18:00-27:00 "from 22:00-01:00 with a band"; Sa off', "2027-01-01", "18:00-03:00"),
        ("Mo 09:00-12:00 , 13:00-15:00", "2027-01-05", ""),
        ("sunrise-sunset", "2027-01-01", "08:00-16:34"),
        ("(sunrise+01:00)-(sunset-00:30)", "2027-01-01", "09:00-16:04"),
        ("18:00-sunset", "2027-01-01", ""),
        ("sunset-02:00; Sa off", "2027-01-01", "16:34-02:00"),
        ('Sa "on request"', "2027-01-02", "00:00-00:00?"),
        ('Mo-Fr 11:00-14:30 || "on request"', "2027-01-02", "00:00-00:00?"),
        ('Mo-Fr 11:00-14:30 || "on request"', "2027-01-04", "11:00-14:30"),
        ("not hours", "2027-01-01", ""),
    ],
)
def test_the_hours_of_a_day(expression, day, expected):
    assert times(Hours(expression, TYROL).of_day(date.fromisoformat(day))) == expected


def test_the_sun_goes_by_place_and_date_and_is_unsure_without_a_place():
    [summer] = Hours("sunrise-sunset", TYROL).of_day(date(2027, 6, 21))
    assert (summer.start.hour, summer.end.hour) == (5, 21)
    assert times(Hours("sunrise-sunset").of_day(TUESDAY)).endswith("?")


@given(st.lists(st.none() | st.tuples(st.integers(0, 23), st.integers(1, 23)), min_size=7, max_size=7))
def test_each_night_runs_on_whatever_the_next_day_says(week):
    rules = (f"{d} {f'{it[0]:02}:00-{sum(it) % 24:02}:00' if it else 'off'}" for d, it in zip(DAYS, week, strict=True))
    hours, monday = Hours("; ".join(rules)), datetime(2027, 1, 4)
    expected = {(24 * day + it[0] + n) % 168 for day, it in enumerate(week) if it for n in range(it[1])}
    assert {n for n in range(168) if hours.is_open_at(monday + timedelta(hours=n, minutes=30))} == expected


@pytest.mark.parametrize(
    ("expression", "regular", "first"),
    [
        ("Mo,We-Su 17:00-22:00; 2027 Jan 04-2027 Jan 17 off", "Mo,We-Su 17:00-22:00", ("2027-01-04", "2027-01-17")),
        ("Sa[1] 10:00-14:00", "closed", ("2027-01-02", "2027-01-02")),
        ("Mo-Fr,Sa[1] 10:00-14:00", "Mo-Fr 10:00-14:00", ("2027-01-02", "2027-01-02")),
        ("Mo-Su 19:00-02:00; PH off", "Mo-Su 19:00-02:00", ("2027-01-01", "2027-01-01")),
        ("Dec-Mar 09:00-16:00; Jul-Aug Sa 10:00-12:00", "09:00-16:00", ("2027-04-01", "2027-07-02")),
        ("Mo-Fr 09:00-12:00; 2027 Feb 01+ off", "Mo-Fr 09:00-12:00", ("2027-02-01", "None")),
    ],
)
def test_the_regular_week_and_its_first_exception(expression, regular, first):
    hours = Hours(expression, TYROL)
    week = regular_week(hours, TUESDAY)
    found = next(deviations(hours, week, TUESDAY))
    assert (week.expression, (str(found.first), str(found.last))) == (regular, first)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["", "Dec-Feb", "2027 Jan 04-2027 Jan 17", "Dec 31", "week 02-10", "easter -2 days"]),
            st.sampled_from(["", "Mo-Fr", "Sa[1]", "PH", "Su,PH", "Tu,Th[-1]"]),
            st.sampled_from(["10:00-14:00", "20:00-02:00", "off", '09:00-11:00 unknown "call; or, write"']),
        ),
        min_size=1,
        max_size=3,
    )
)
def test_the_regular_week_with_its_exceptions_is_the_whole_truth(rules):
    hours = Hours("; ".join(" ".join(filter(None, rule)) for rule in rules), TYROL)
    week, last = regular_week(hours, TUESDAY), TUESDAY + 120 * DAY
    told = {day: times(spells) for day, spells in week.by_day(TUESDAY, last).items()}
    assert all(text == told[TUESDAY + (day - TUESDAY).days % 7 * DAY] for day, text in told.items())
    for found in deviations(hours, week, TUESDAY):
        by_weekday = {day.weekday(): times(spells) for day, spells in found.days.items()}
        told |= {day: by_weekday[day.weekday()] for day in told if found.first <= day <= (found.last or last)}
    assert told == {day: times(spells) for day, spells in hours.by_day(TUESDAY, last).items()}


@pytest.mark.parametrize(
    ("day", "clock", "expected"),
    [
        ("2027-03-28", "01:30", "2027-03-28T00:30:00+01:00"),
        ("2027-03-28", "08:00", "2027-03-28T08:00:00+02:00"),
        ("2027-03-27", "26:30", "2027-03-28T03:30:00+02:00"),
        ("2027-10-31", "01:30", "2027-10-31T02:30:00+02:00"),
        ("2027-10-31", "02:30", "2027-10-31T02:30:00+01:00"),
        ("2027-01-05", "25:10", "2027-01-06T01:10:00+01:00"),
    ],
)
def test_a_timetable_counts_from_twelve_hours_before_noon(day, clock, expected):
    assert service_moment(date.fromisoformat(day), clock, ZoneInfo("Europe/Vienna")).isoformat() == expected
