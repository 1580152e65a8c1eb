import random
from datetime import date, datetime, timedelta

import pytest

from gastgraph.curating.opening_times import Dated, OpeningTimes, Season, expression_of
from gastgraph.curating.reading_hours import opening_times
from gastgraph.curating.refusals import Refusal
from gastgraph.curating.series import Repeats, later_starts
from shapes.hours import Hours, Site

SITE, TODAY = Site("AT", "Europe/Vienna"), date(2026, 3, 4)
DAYTIME = [("09:00", "17:00")]
CLOSURE = Dated(first=date(2027, 1, 4), last=date(2027, 1, 17))


def days_of(expression):
    return Hours(expression, SITE).by_day(TODAY, TODAY + timedelta(days=500))


@pytest.mark.parametrize(
    "expression",
    [
        "24/7",
        "Mo-Fr 09:00-12:00,14:00-18:00; Sa 09:00-12:00; PH off",
        "Mo-Fr 09:00-17:00, Sa 09:00-12:00",
        "Fr-Mo 18:00-02:00",
        "Tu-Su,PH 10:00-17:00; Dec 24 off",
        "May-Oct Tu-Su 10:00-17:00",
        "Dec-Feb 08:30-16:00; Jun 15-Sep 30 09:00-17:00",
        "Mo-Su 09:00-17:00; Nov off; Dec 24-26 off; 2026 Apr 01-2026 Apr 09 10:00-12:00",
        "Mo-Su 09:00-17:00; Dec 20-Jan 06 off",
    ],
)
def test_usual_hours_fit_the_controls_and_mean_the_same(expression):
    times = opening_times(expression, SITE, TODAY)
    assert not times.kept
    assert days_of(expression_of(times)) == days_of(expression)


@pytest.mark.parametrize(
    "expression",
    [
        "Mo-Su sunrise-sunset",
        "Sa[1] 09:00-12:00",
        'Mo-Fr 09:00-17:00 || "on request"',
        'Mo 09:00-17:00 "ring the bell"',
        "Mo-Fr 09:00-12:00, We 14:00-18:00",
        "PH off; Mo-Su 09:00-17:00",
        "week 01-53/2 Mo 09:00-12:00",
        "Mo-Su 18:00+",
        "closed",
    ],
)
def test_other_hours_are_kept_and_still_take_a_closure(expression):
    times = opening_times(expression, SITE, TODAY)
    assert times.kept == expression
    written = expression_of(times.model_copy(update={"dated": [CLOSURE]}))
    closed = {day: [] for day in days_of(expression) if CLOSURE.first <= day <= CLOSURE.last}
    assert days_of(written) == days_of(expression) | closed
    assert opening_times(written, SITE, TODAY) == OpeningTimes(kept=expression, dated=[CLOSURE])


def test_a_closure_alone_leaves_the_other_days_unknown():
    written = expression_of(OpeningTimes(dated=[CLOSURE]))
    days = days_of(written)
    assert (days[CLOSURE.last], [spell.certain for spell in days[date(2027, 1, 18)]]) == ([], [False])
    assert opening_times(written, SITE, TODAY) == OpeningTimes(dated=[CLOSURE])


def test_a_holiday_does_not_open_a_place_out_of_season():
    summer = Season(first="06-01", last="09-30", week=[DAYTIME] * 7)
    days = days_of(expression_of(OpeningTimes(seasons=[summer], holidays=[("10:00", "12:00")])))
    assert (days[date(2026, 12, 25)], days[date(2026, 8, 15)][0].end.hour) == ([], 12)


def test_whatever_the_controls_write_opens_in_them_again():
    chance = random.Random(7)

    def spans():
        return chance.choice([[], DAYTIME, [("08:00", "12:00"), ("14:00", "18:30")], [("20:00", "02:00")]])

    def week():
        return [DAYTIME, *(spans() for _ in range(6))]

    def day():
        return TODAY + timedelta(days=chance.randrange(365))

    for _ in range(25):
        seasons = [
            Season(first=f"{day():%m-%d}", last=f"{day():%m-%d}", week=week()) for _ in range(chance.randrange(3))
        ]
        first = day()
        dated = Dated(first=first, last=first + timedelta(chance.randrange(20)), yearly=chance.random() < 0.5)
        written = expression_of(
            OpeningTimes(week=week(), seasons=seasons, holidays=chance.choice([None, [], DAYTIME]), dated=[dated])
        )
        again = opening_times(written, SITE, TODAY)
        assert (again.kept, expression_of(again)) == ("", written)


@pytest.mark.parametrize(
    ("every", "days"),
    [
        ("fortnight", ["02-13", "02-27", "03-13", "03-27"]),
        ("month", ["03-30"]),
        ("last weekday", ["02-27", "03-27"]),
    ],
)
def test_an_event_recurs_until_its_last_day(every, days):
    starts = later_starts(datetime(2026, 1, 30, 19), Repeats(every=every, until=date(2026, 3, 30)))
    assert [f"{start:%m-%d}" for start in starts] == days


def test_an_endless_series_is_refused():
    with pytest.raises(Refusal, match="at most 120"):
        later_starts(datetime(2026, 1, 30), Repeats(every="day", until=date.max))
