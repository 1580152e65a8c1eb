"""Tables as an office keeps them, with what is closed, cancelled or private said in passing."""

import io
from datetime import date

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg_pipeline.formats.calendars.recurrence import Horizon
from kg_pipeline.formats.closures import hours_within, says_shut
from kg_pipeline.formats.event_status import announced_status
from kg_pipeline.formats.hours import read_hours
from kg_pipeline.formats.numbers import read_number
from kg_pipeline.formats.repeats import read_rule
from kg_pipeline.formats.workbooks.cells import cell_text
from kg_pipeline.ingest.times import with_plain_times
from kg_pipeline.terms import literal, text_of
from shapes.events import CANCELLED, POSTPONED, RECURRENCE
from shapes.hours import is_valid

DAILY = "Mo-Su 10:00-18:00"


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("Tue-Sat 6-11pm", "Tu-Sa 18:00-23:00"),
        ("Mon 6:30-11pm", "Mo 18:30-23:00"),
        ("Mon 9-5pm", "Mo 09:00-17:00"),
        ("Mon 12-3pm", "Mo 12:00-15:00"),
        ("Mon 6pm-11", "Mo 18:00-23:00"),
        ("Mon 6pm-2", "Mo 18:00-02:00"),
        ("Mon-Fri 9-12, 2-5", "Mo-Fr 09:00-12:00,14:00-17:00"),
        ("Mon 9:00-12:00, 2:00-5:00", "Mo 09:00-12:00,14:00-17:00"),
        ("Mon 6-1am", None),
        ("Mon 9am-1", None),
        ("Mon 2:00-5:00", None),
    ],
)
def test_times_on_the_12_hour_clock(text, hours):
    assert read_hours([text]) == hours


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (85, '"£"#,##0', "£85"),
        (690, '0 "€/week"', "690 €/week"),
        (8.5, "#,##0.00\\ [$€-407];[Red]-0", "8.50 €"),
        (1200, "_-[$CHF-807] * #,##0_-", "CHF 1200"),
        (690, '0 "pro Woche"', "690 pro Woche"),
        (12, '0 "km"', "12"),
    ],
)
def test_a_number_format_reads_like_typed_text_and_stays_a_number(value, number_format, text):
    assert cell_text(value, number_format) == text
    assert read_number(cell_text(value, number_format)) == value


@pytest.mark.parametrize(
    ("status", "texts"),
    [
        (
            CANCELLED,
            ["Cancelled due to storm damage", "Wegen Sturm abgesagt", "Annullato per maltempo", "Harp CANCELLED"],
        ),
        (CANCELLED, ["Bring a lamp. This event has been cancelled.", "Konzert (fällt aus)", "Annulé pour travaux"]),
        (POSTPONED, ["Jazz Brunch - POSTPONED", "Verschoben auf den 5. März", "Rinviato al 5 marzo"]),
        (None, ["free cancellation", "cancelled if it rains", "If it rains, cancelled", "Entfällt bei Regen"]),
        (None, ["Annullato in caso di pioggia", "Postponed from 3 May", "Tickets can be cancelled", "Not cancelled!"]),
    ],
)
def test_what_a_title_or_note_announces(status, texts):
    assert {text: announced_status(text) for text in texts} == dict.fromkeys(texts, status)


def test_shut_is_told_from_a_regular_closing_time():
    shut = [
        "closed for renovation until 2028",
        "vorübergehend geschlossen",
        "chiuso per restauro",
        "fermé pour travaux",
    ]
    regular = ["open", "closed on Mondays", "closed November to March", "currently closed on Mondays", "not closed"]
    assert [text for text in shut + regular if says_shut(text)] == shut


@pytest.mark.parametrize(
    ("season", "closed", "hours"),
    [
        ("April to September", "", f"{DAILY}; Oct-Mar off"),
        ("open from May to November", "", f"{DAILY}; Dec-Apr off"),
        ("15.04.-31.10.", "", f"{DAILY}; Nov 01-Apr 14 off"),
        ("da aprile a ottobre", "", f"{DAILY}; Nov-Mar off"),
        ("ganzjährig", "November bis März", f"{DAILY}; Nov-Mar off"),
        ("", "20/12/2026 - 31/01/2027", f"{DAILY}; 2026 Dec 20-2027 Jan 31 off"),
        ("all year", "Monday", "Tu-Su 10:00-18:00"),
        ("Easter to October", "", None),
        ("closed on Mondays", "", "Tu-Su 10:00-18:00"),
        ("closed for the winter", "", None),
        ("nur im Sommer", "", None),
        ("", "01/02/2027 - 03/04/2027", None),
    ],
)
def test_seasons_and_closures_restrict_hours(season, closed, hours):
    assert hours_within(["daily 10-18"], [season], [closed]) == hours


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(["closed", "to", "-", "May", "Feb", "29", "31.", "1.3.", "2027", "every", "Mon"])))
def test_any_wording_gives_valid_hours_and_rules_or_none(parts):
    text = " ".join(parts)
    assert all(is_valid(it) for it in (hours_within([DAILY], [text], []), hours_within([DAILY], [], [text])) if it)
    assert (read_rule(text) or "FREQ=").startswith("FREQ=")


def test_closed_places_are_left_out_or_restricted_and_reported(onboard):
    result = onboard(
        {
            "museums.csv": "Name,Town,Opening hours,Season,Closed on,Annual closure,Status\n"
            "Radome,Lannion,daily 10-18,April to September,Monday,,open\n"
            "Wax,Lannion,daily 10-18,,,20/12/2026 - 31/01/2027,open\n"
            "Tide,Lannion,daily 10-18,Easter to October,,,open\n"
            "Shell,Lannion,daily 10-18,,,,temporarily closed\n"
            "Mill,Lannion,daily 10-18,,permanently,,\n"
            "Oven (closed down),Lannion,daily 10-18,,,,\n"
        }
    )
    assert {name: it.get("openingHours") for name, it in result.things.items() if name != "Lannion"} == {
        "Radome": {"Tu-Su 10:00-18:00; Oct-Mar off"},
        "Wax": {f"{DAILY}; 2026 Dec 20-2027 Jan 31 off"},
        "Tide": None,
    }
    assert "calls them closed: Shell; Mill; Oven (closed down)." in result.report
    assert 'only quoted: "daily 10-18; Easter to October; open"' in result.report


def test_events_that_repeat_or_are_called_off(onboard):
    result = onboard(
        {
            "events.csv": "Event,Date,Time,Town,Repeats,Notes\n"
            "Market,2026-12-03,8:00-13:00,Lannion,every Thursday,Free cancellation\n"
            "Crepes,12/01/2027 and 26/01/2027,7:30-9pm,Lannion,,\n"
            "Quiz,2026-12-04,20:00,Lannion,now and then,\n"
            "Walk,2027-01-10,6pm,Lannion,no,Cancelled due to storm damage\n"
        }
    )

    def starts(name):
        stated = {("<urn:a>", f"<{RECURRENCE}>", literal(it)) for it in result.things[name]["recurrence"]}
        triples = with_plain_times(stated, Horizon(date(2027, 1, 1), "UTC"), print)
        return sorted(text_of(value)[:16] for _, key, value in triples if "startDate" in key)

    assert starts("Market")[:2] == ["2027-01-07T08:00", "2027-01-14T08:00"]
    assert starts("Crepes") == ["2027-01-12T19:30", "2027-01-26T19:30"]
    assert result.things["Walk"]["eventStatus"] == {CANCELLED}
    assert "recurrence" not in result.things["Walk"]
    assert "eventStatus" not in result.things["Market"]
    assert "Quiz" not in result.things
    assert 'are left out: "now and then"' in result.report


@pytest.mark.parametrize(
    "text", ["every Thursday", "jeden Donnerstag", "donnerstags", "ogni giovedì", "tous les jeudis"]
)
def test_a_weekly_rule_in_each_language(text):
    assert read_rule(text) == "FREQ=WEEKLY;BYDAY=TH"


def test_a_list_of_lodgings(onboard):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in (
        ["Name", "Town", "Price", "Parking", "Cards not accepted", "Owner mobile", "Office comments"],
        ["Rose", "Lannion", 85, "free", "yes", "06 11 11 11 01", "owner is rude"],
        ["Gull", "Lannion", 690, "no", "no", "06 11 11 11 02", "pays late"],
        ["Oak", "Lannion", 70.5, "yes", "no"],
        ["Elm", "Lannion", "60 €", "yes", "no"],
        [],
        ["Prices exclude tourist tax"],
    ):
        book.active.append(row)
    for cell, shown in (("C2", '"£"#,##0'), ("C3", '0 "€/week"'), ("C4", '0.00 "€"')):
        book.active[cell].number_format = shown
    book.save(out)
    result = onboard({"hotels.xlsx": out.getvalue()})
    things = result.things
    assert things.keys() == {"Rose", "Gull", "Oak", "Elm", "Lannion"}
    assert [things[name].get("price") for name in ("Rose", "Gull", "Oak")] == [None, None, {"70.5"}]
    assert (things["Rose"]["priceNote"], things["Gull"]["priceNote"]) == ({"£85"}, {"690 €/week"})
    assert (things["Rose"]["parking"], things["Rose"]["cardPayment"]) == ({"true"}, {"false"})
    assert "Owner mobile, Office comments (left out)" in result.report
    assert "rude" not in result.report


def test_a_part_of_a_name_gives_no_class(onboard):
    names = ["Newcastle Woods", "Rinn Duin Castle Loop", "Newcastle House", "Dunguaire Castle"]
    things = onboard({"attractions.csv": "Name,Town\n" + "".join(f"{name},Galway\n" for name in names)}).things
    assert [name for name in names if "Castle" in things[name]["type"]] == ["Dunguaire Castle"]


def test_columns_that_only_look_like_hours_or_house_numbers(onboard):
    rows = "".join(f"{n},Beiz {'ABCDEFGH'[n]},Seeweg,Kreis {n % 2 + 4},0{n % 2 + 2}00/frei\n" for n in range(8))
    result = onboard({"restaurants.csv": f"Nr.,Name,Strasse,Kreis,Oeffnungszeit\n{rows}"})
    assert result.things["Beiz A"]["streetAddress"] == {"Seeweg"}
    assert result.things["Beiz A"]["kreis"] == {"Kreis 4"}
    assert "hoursNote" not in result.things["Beiz A"]
    assert "Oeffnungszeit is left out, as most of its values do not read as hours." in result.report


def test_a_car_park_column_holds_names(onboard):
    things = onboard({"parking.csv": "Car park,Town\nGunzburg,Lannion\nTrestraou,Perros\n"}).things
    assert things["Gunzburg"]["type"] == {"ParkingFacility"}


def test_a_yes_under_closed_leaves_the_place_out(onboard):
    things = onboard({"museums.csv": "Name,Town,Closed\nWax,Lannion,yes\nShell,Lannion,no\n"}).things
    assert things.keys() == {"Shell", "Lannion"}
