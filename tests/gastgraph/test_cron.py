from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gastgraph.settings.cron import next_run

ROME = ZoneInfo("Europe/Rome")
WEDNESDAY = datetime(2026, 3, 4, 10, tzinfo=ROME)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("0 4 * * 0", "Sun 08 04:00:00"),
        ("0 4 * * 7", "Sun 08 04:00:00"),
        ("0 4 * * 1", "Mon 09 04:00:00"),
        ("0 4 * * SAT-sun", "Sat 07 04:00:00"),
        ("0 4 * * */3", "Sat 07 04:00:00"),
        ("0 4 20 * fri", "Fri 06 04:00:00"),
        ("0 4 5 * fri", "Thu 05 04:00:00"),
        ("*/5 * * * *", "Wed 04 10:05:00"),
        ("*/10 * * * * *", "Wed 04 10:00:10"),
        ("@daily", "Thu 05 00:00:00"),
    ],
)
def test_next_run(expression, expected):
    assert f"{next_run(expression, WEDNESDAY):%a %d %H:%M:%S}" == expected


@pytest.mark.parametrize("expression", ["daily", "61 * * * *", "* * * * 8", "0 0 31 2 *", "*/0 * * * *", "* * * * x"])
def test_a_bad_expression_is_refused(expression):
    with pytest.raises(ValueError, match=r"\w"):
        next_run(expression, WEDNESDAY)


@given(st.sets(st.integers(0, 7), min_size=1), st.integers(0, 400))
def test_weekdays_count_from_sunday(days, offset):
    after = WEDNESDAY + timedelta(days=offset)
    later = (after + timedelta(days=step) for step in range(1, 8))
    expected = next(day for day in later if int(f"{day:%w}") in {number % 7 for number in days})
    assert next_run(f"0 10 * * {','.join(map(str, days))}", after) == expected


@pytest.mark.parametrize("night", [datetime(2026, 3, 28, 22, tzinfo=UTC), datetime(2026, 10, 24, 22, tzinfo=UTC)])
def test_runs_stay_evenly_spaced_when_the_clocks_change(night):
    for minutes in range(0, 360, 20):
        after = night + timedelta(minutes=minutes)
        assert next_run("*/20 * * * *", after.astimezone(ROME)).timestamp() - after.timestamp() == 20 * 60
