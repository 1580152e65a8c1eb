"""Internal marks, repeats, hours in OpenStreetMap's syntax and stray quotation marks."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg_pipeline.formats.hours import read_hours
from kg_pipeline.formats.internal import is_internal, public_text
from kg_pipeline.formats.remarks import hours_limits, status_note
from kg_pipeline.formats.repeats import read_rule, series
from kg_pipeline.formats.tables import read_table


@pytest.mark.parametrize(
    ("text", "public"),
    [
        ("Preis: 10 €.\nIntern: Schlüssel bei Maier\nCode 1234", "Preis: 10 €."),
        ("Guided walk. Internal note: pay the guide", "Guided walk."),
        ("Honorar 80 (intern)\nMit Fackeln", "Mit Fackeln"),
        ("07532 1101, privat 0171 5550199", "07532 1101"),
        ("0171 5550199 (privat)", ""),
        ("Internal courtyard, private beach", "Internal courtyard, private beach"),
    ],
)
def test_marked_text_is_dropped(text, public):
    assert public_text(text) == public


def test_a_title_is_internal_only_by_a_mark():
    titles = ["Teambesprechung (intern)", "Intern", "INTERN: Inventur", "Internationales Fest", "Internal medicine"]
    assert list(map(is_internal, titles)) == [True, True, True, False, False]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["Maier", "geschlossen", "verschoben", "auf", "20.02.", "nur", ".", ";", "\n"])))
def test_no_unknown_word_is_passed_on_from_a_note(parts):
    note = " ".join(parts)
    assert "Maier" not in str([hours_limits(note), status_note(note)])


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("jeden 2. Freitag im Monat", "FREQ=MONTHLY;BYDAY=2FR"),
        ("every 2nd Friday of the month", "FREQ=MONTHLY;BYDAY=2FR"),
        ("first and last Sunday of each month", "FREQ=MONTHLY;BYDAY=1SU,-1SU"),
        ("every 2nd Friday", None),  # or every other week
        ("dienstags, außer in den Ferien", None),
    ],
)
def test_monthly_repeats(text, rule):
    assert read_rule(text) == rule


def test_a_series_skips_its_exceptions():
    lines = series("2027-01-05T15:00", "2027-02-23", read_rule("dienstags, nicht am 09.02."), []).splitlines()
    assert "EXDATE:20270209T150000" in lines
    assert lines[-1] == "RRULE:FREQ=WEEKLY;BYDAY=TU;UNTIL=20270223T235959"


def test_days_without_times_are_not_open_all_day():
    assert read_hours(["We, Sa 08:00-13:00; PH off"]) == "We,Sa 08:00-13:00; PH off"
    assert read_hours(["Mo 08:00-13:00; Tu"]) is None


@pytest.mark.parametrize("last", ["Post,Ried", '"Post",Ried'])
def test_a_stray_quotation_mark_costs_no_row(tmp_path, last):
    (file := tmp_path / "hotels.csv").write_text(f'name,town\n"Adler,Au\n{last}\n')
    assert [cells for _, cells in read_table(file).rows] == [["Adler", "Au"], ["Post", "Ried"]]
