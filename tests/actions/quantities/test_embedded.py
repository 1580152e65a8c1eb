import re
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
import yaml

from actions.quantities import Amount, Ordinal, Period

CASES = yaml.safe_load(Path(__file__).with_name("cases.yml").read_text(encoding="utf-8"))
ROME = ZoneInfo("Europe/Rome")


def day(moment):
    return f"{moment.day} {moment:%b}" + (f" {moment.year}" if moment.year != 2027 else "")


def describe(value):
    match value:
        case Ordinal(position):
            return f"#{position}"
        case Period(start, end, "day"):
            return day(start) + (f" to {day(end - timedelta(days=1))}" if value.nights else "")
        case Period(start, end, grain):
            return f"{day(start)} {start:%H:%M}" + (f" to {day(end)} {end:%H:%M}" if grain == "part" else "")
        case Amount(low, high, unit, currency, strict, nights):
            if None in (low, high):
                number = f"{'<' if low is None else '>'}{'' if strict else '='}{high if low is None else low}"
            else:
                number = str(low) if low == high else f"{low}..{high}"
            return " ".join(filter(None, (number, unit, currency, f"for {nights}" if nights > 1 else None)))


@pytest.mark.parametrize(
    ("language", "marked", "meaning"),
    [(language, marked, meaning) for language, cases in CASES.items() for marked, meaning in cases.items()],
)
def test_reads(reader, now, language, marked, meaning):
    text = re.sub(r"[\[\]]", "", marked)
    found = reader.read(text, language, now)
    assert " | ".join(describe(quantity.value) for quantity in found) == meaning
    spans = [text[quantity.start : quantity.end] for quantity in found]
    assert spans == (re.findall(r"\[(.*?)\]", marked) or [text])
    for span, quantity in zip(spans, found, strict=True):
        assert [alone.value for alone in reader.read(span, language, now)] == [quantity.value]


NOTHING = {
    "en": "may I; it may be; the one in the north; I am looking for one that has a sun terrace; so; sat; we sat there;"
    "on sun terrace; good evening; have a nice weekend; first of all; last year; last Friday; one second;"
    "that's all for now; now I need a hotel; talk to a person; under one roof; is that one guest house good; open 24/7;"
    "the 2nd floor; cb21ab; 31 February; 30 to 31 February; 29 February 2027; 2027-13-01; at 25:00; 12:61; ; 😀",
    "de": "Guten Morgen; Morgen, ich suche etwas; schönes Wochenende; ein Hotel; eins mit Sauna; so; gib acht;"
    "ich achte darauf; Achterbahn; Abendessen; Einsteiger; Morgenstern; mit einer Person sprechen; letztes Jahr;"
    "zum ersten Mal; der erste Stock; eine gerade Strecke; ich bin gerade in Meran; 30. Februar; 31.2.2027",
}


@pytest.mark.parametrize(
    ("language", "text"), [(language, text.strip()) for language, texts in NOTHING.items() for text in texts.split(";")]
)
def test_finds_nothing(reader, now, language, text):
    assert reader.read(text, language, now) == []


def only(reader, text, now, language="en"):
    (quantity,) = reader.read(text, language, now)
    return quantity.value


def test_4_to_6_may_is_two_nights(reader, now):
    stay = only(reader, "4 to 6 May", now)
    assert stay == Period(datetime(2027, 5, 4, tzinfo=ROME), datetime(2027, 5, 7, tzinfo=ROME), "day")
    assert stay.nights == 2
    assert only(reader, "4 May", now).nights == only(reader, "tonight", now).nights == 0


def test_tonight_follows_the_destinations_clock(reader):
    auckland = ZoneInfo("Pacific/Auckland")
    still_wednesday_in_utc = datetime(2027, 1, 13, 20, tzinfo=UTC)
    tonight = only(reader, "tonight", still_wednesday_in_utc.astimezone(auckland))
    assert tonight.start.isoformat() == "2027-01-14T18:00:00+13:00"


@pytest.mark.parametrize(
    ("today", "text", "meaning"),
    [
        ("2027-01-17T10:00", "this weekend", "17 Jan"),
        ("2027-01-16T10:00", "next weekend", "23 Jan to 24 Jan"),
        ("2027-01-16T22:00", "this weekend at 7pm", "17 Jan 19:00"),
        ("2027-01-13T06:00", "at 7", "13 Jan 07:00"),
        ("2027-01-13T23:00", "at 7", "14 Jan 19:00"),
        ("2027-01-13T15:00", "in the morning", "14 Jan 06:00 to 14 Jan 12:00"),
        ("2027-12-31T10:00", "next month", "1 Jan 2028 to 31 Jan 2028"),
        ("2028-01-01T10:00", "30 Dec to 2 Jan", "30 Dec to 2 Jan 2028"),
    ],
)
def test_depends_on_the_moment(reader, today, text, meaning):
    assert describe(only(reader, text, datetime.fromisoformat(today).replace(tzinfo=ROME))) == meaning


@pytest.mark.parametrize(("eve", "hours"), [(datetime(2027, 3, 27, 23), 23), (datetime(2027, 10, 30, 23), 25)])
def test_days_on_which_the_clocks_change(reader, eve, hours):
    eve = eve.replace(tzinfo=ROME)
    tomorrow = only(reader, "tomorrow", eve)
    assert tomorrow.end.timestamp() - tomorrow.start.timestamp() == hours * 3600
    assert only(reader, "in 6 hours", eve).start.timestamp() - eve.timestamp() == 6 * 3600
    assert only(reader, "tomorrow at 7pm", eve).start.hour == 19


def test_a_time_that_the_clocks_skip_moves_on(reader, now):
    assert only(reader, "28 March at 2:30am", now).start.isoformat() == "2027-03-28T03:30:00+02:00"
