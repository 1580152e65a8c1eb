import re
from datetime import datetime, time
from pathlib import Path

import pytest
import yaml

from actions.quantities import Clock, EmbeddedReader, Period
from tests.actions.quantities.test_embedded import ROME, describe, only

WORDINGS = yaml.safe_load(Path(__file__).with_name("wordings.yml").read_text(encoding="utf-8"))
TUESDAY = datetime(2026, 12, 29, 15, tzinfo=ROME)


@pytest.fixture(scope="module")
def reader():
    return EmbeddedReader(list(WORDINGS))


def describe_with_clock(value):
    words = describe(value).replace(" 2026", "")
    if not isinstance(value, Period) or not value.clock:
        return words
    ends = "-".join(f"{end:%H:%M}" if end else "" for end in (value.clock.low, value.clock.high))
    return f"{words} {{{ends}{'!' if value.clock.strict else ''}}}"


@pytest.mark.parametrize(
    ("language", "marked", "meaning"),
    [(language, marked, meaning) for language, cases in WORDINGS.items() for marked, meaning in cases.items()],
)
def test_reads(reader, language, marked, meaning):
    text = re.sub(r"[\[\]]", "", marked)
    found = reader.read(text, language, TUESDAY)
    assert " | ".join(describe_with_clock(quantity.value) for quantity in found) == meaning
    if found:
        assert [text[one.start : one.end] for one in found] == (re.findall(r"\[(.*?)\]", marked) or [text])


@pytest.mark.parametrize(
    ("text", "clock"),
    [
        ("at 2 pm", Clock(time(14), time(14))),
        ("later than 11", Clock(time(11), None, strict=True)),
        ("until 11", Clock(None, time(11))),
        ("before midnight", Clock(None, time.max, strict=True)),
        ("between 2 and 4 pm", Clock(time(14), time(16))),
        ("tonight", None),
        ("in two hours", None),
    ],
)
def test_the_clock_does_not_depend_on_the_time_now(reader, text, clock):
    assert {only(reader, text, TUESDAY.replace(hour=hour)).clock for hour in range(24)} == {clock}


@pytest.mark.parametrize("mark", [" ", "\u00a0", "\u2009", "\u202f", "'", "’"])
@pytest.mark.parametrize("language", WORDINGS)
def test_group_marks(reader, language, mark):
    assert only(reader, f"1{mark}200 €", TUESDAY, language).low == 1200


def test_weekdays_at_a_weekend_are_those_of_the_next_week(reader):
    assert describe(only(reader, "on weekdays", datetime(2027, 1, 2, 9, tzinfo=ROME))) == "4 Jan to 8 Jan"
