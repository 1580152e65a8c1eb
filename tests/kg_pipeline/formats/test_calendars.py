from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg_pipeline.formats.calendars import files, recurrence
from kg_pipeline.formats.calendars.entries import calendar_records
from kg_pipeline.formats.event_status import split_title
from shapes.errors import InputError
from shapes.events import CANCELLED, POSTPONED
from tests.support.calendars import WALK, calendar, event

START = "DTSTART:20270105T190000"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    file = tmp_path_factory.mktemp("calendar") / "events.ics"

    def read(content, notes=None):
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        horizon = recurrence.Horizon(date(2026, 12, 29), "Europe/Vienna")
        report = (notes if notes is not None else []).append
        return list(calendar_records(files.read_calendars(file), horizon, lambda _, why: report(why)))

    return read


def test_a_series_with_an_exception_a_move_and_a_cancellation(read):
    moved = event("walk", "Late Walk", "RECURRENCE-ID:20270119T180000Z", "DTSTART:20270120T200000Z")
    called_off = "BEGIN:VEVENT\nUID:walk\nRECURRENCE-ID:20270126T180000Z\nSTATUS:CANCELLED\nEND:VEVENT"
    plain, changed = read(calendar(WALK)), read(calendar(WALK, moved, called_off))
    assert {it["id"] for it in plain} == {it["id"] for it in changed}
    assert [(it["start"], it["name"], it["status"]) for it in sorted(changed, key=lambda it: it["start"])[:3]] == [
        ("2027-01-05T19:00:00+01:00", "Lantern Walk", None),
        ("2027-01-20T21:00:00+01:00", "Late Walk", None),
        ("2027-01-26T19:00:00+01:00", "Lantern Walk", CANCELLED),
    ]
    assert "2027-03-30T19:00:00+02:00" in {it["start"] for it in plain}


@pytest.mark.parametrize(
    ("lines", "start", "end"),
    [
        (["DTSTART;VALUE=DATE:20270105", "DTEND;VALUE=DATE:20270108"], "2027-01-05", "2027-01-07"),
        (["DTSTART;VALUE=DATE:20270105"], "2027-01-05", "2027-01-05"),
        ([START, "RRULE:"], "2027-01-05T19:00:00+01:00", None),
        (["DTSTART:20270705T170000Z", "DURATION:PT2H"], "2027-07-05T19:00:00+02:00", "2027-07-05T21:00:00+02:00"),
        (["DTSTART;TZID=GMT Standard Time:20270705T180000"], "2027-07-05T19:00:00+02:00", None),
        (["DTSTART:20200106T190000", "RRULE:FREQ=WEEKLY;BYDAY=MO, TU;COUNT=2"], "2020-01-07T19:00:00+01:00", None),
    ],
)
def test_dates(read, lines, start, end):
    assert [(it["start"], it["end"]) for it in read(calendar(event("a", "A", *lines)))] == [(start, end)]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ([START, "CLASS:PRIVATE"], "private"),
        ([START, "RRULE:FREQ=SECONDLY"], "neither daily"),
        ([START, "RRULE:FREQ=DAILY;INTERVAL=0"], "too often"),
        ([START, "RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"], "no day fits"),
        (["DTSTART;TZID=Nowhere:20270105T190000"], "time zone"),
        (["DTSTART:soon"], "DTSTART"),
    ],
)
def test_one_bad_event_is_named_and_the_rest_is_read(read, lines, reason):
    notes = []
    assert [it["name"] for it in read(calendar(event("a", "A", *lines), event("b", "B", START)), notes)] == ["B"]
    assert reason in notes[0]


def test_a_zone_with_two_names_as_wordpress_wrote_it(read):
    zone = "BEGIN:VTIMEZONE\nTZID:Europe/Vienna\nTZID:Europe/Rome\nEND:VTIMEZONE"
    assert read(calendar(zone, WALK)) == read(calendar(WALK))


def test_events_that_share_a_uid_stay_apart_and_a_later_version_wins(read):
    versions = event("b", "New", START, "SEQUENCE:2"), event("b", "Old", START, "SEQUENCE:1")
    found = read(calendar(event("a", "A", START), event("a", "B", START), *versions))
    assert [it["name"] for it in found] == ["A", "B", "New"]


def test_what_is_cut_off_or_too_much_is_refused(read, monkeypatch):
    with pytest.raises(InputError, match="cut off"):
        read(calendar(WALK)[:-20])
    with pytest.raises(InputError, match="not an iCalendar"):
        read("<html>")
    with pytest.raises(InputError, match="20,000 entries"):
        read(calendar(*[event("a", "A")] * 20_001))
    monkeypatch.setattr(recurrence, "MAX_OCCURRENCES", 10)
    with pytest.raises(InputError, match="10 dates"):
        read(calendar(WALK))


@given(st.sampled_from(["utf-8", "utf-8-sig", "cp1252", "utf-16"]), st.sampled_from(["\r\n", "\n", "\r"]), st.data())
def test_it_reads_the_same_however_it_was_saved(read, encoding, ending, data):
    clean = calendar(event("a", "Größter Spaß", START))
    saved = clean.replace("\r\n", ending).encode(encoding)
    if encoding != "utf-16":
        at = saved.index(b"SUMMARY") + data.draw(st.integers(1, 18))
        saved = saved[:at] + f"{ending} ".encode() + saved[at:]
    assert read(saved) == read(clean)


@given(st.integers(0, len(WALK)), st.integers(0, 12), st.text(":;=,\n 0TZ-9", max_size=4))
def test_a_damaged_file_is_read_or_refused(read, at, length, text):
    try:
        found = read(calendar(WALK[:at].replace("WEEKLY", "YEARLY") + text + WALK[at + length :]))
    except InputError:
        found = []
    assert len({it["id"] for it in found}) == len(found)


@given(st.integers(0, 400), st.integers(1, 3), st.integers(1, 6))
def test_a_weekly_rule_gives_what_counting_gives(read, offset, interval, count):
    first = date(2026, 12, 1) + timedelta(days=offset % 200)
    rule = f"RRULE:FREQ=WEEKLY;INTERVAL={interval};COUNT={count}"
    found = read(calendar(event("a", "A", f"DTSTART;TZID=Europe/Vienna:{first:%Y%m%d}T190000", rule)))
    assert [it["start"][:16] for it in found] == [
        f"{first + timedelta(weeks=n * interval)}T19:00" for n in range(count)
    ]


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Canceled: Harp Evening", ("Harp Evening", CANCELLED)),
        ("+++ ABGESAGT +++ Harfenabend", ("Harfenabend", CANCELLED)),
        ("Harp Evening (postponed)", ("Harp Evening", POSTPONED)),
        ("Cancelled Culture: a talk", ("Cancelled Culture: a talk", None)),
    ],
)
def test_a_status_in_the_title(title, expected):
    assert split_title(title) == expected


def test_unmarked_entries_for_staff_are_left_out(read):
    day, notes = "DTSTART:20270105T100000Z", []
    public = [event(name, name, day, "LOCATION:Hall", "DESCRIPTION:Door code 4711") for name in ("Choir", "Quiz")]
    found = read(calendar(*public, event("x", "Plumber", day)), notes)
    assert [(it["name"], it["description"]) for it in found] == [("Choir", ""), ("Quiz", "")]
    assert "may be for staff" in notes[0]
    unplaced = calendar(*(event(name, name, day) for name in ("Choir", "Team meeting", "Urlaub Büro")))
    assert [it["name"] for it in read(unplaced)] == ["Choir"]
