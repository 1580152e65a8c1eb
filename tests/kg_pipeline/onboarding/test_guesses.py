"""What only looks like an event, a class or a town does not become one."""

import pytest

from gastgraph.lifecycle.onboarding.adding import initialise
from gastgraph.lifecycle.onboarding.audience import why_held_back
from gastgraph.lifecycle.onboarding.calendars import plan_calendar
from gastgraph.storage.record_location import load_destination
from kg_pipeline.formats.closures import note_says_shut
from kg_pipeline.formats.documents.reading import read_document
from kg_pipeline.formats.hours import read_hours
from kg_pipeline.formats.internal import public_text
from kg_pipeline.mapping.functions.tourism import town
from tests.support.calendars import calendar, event

START = "DTSTART;TZID=America/New_York:20400105T100000"


@pytest.mark.parametrize(
    "text",
    [
        "The lake is lovely in June. Never send people to the north shore.",
        "If tourists ask about boats, the blue ones are best.",
        "Guests like the castle.\n\nMost visitors skip the mill, which is dull.",
    ],
)
def test_a_text_about_visitors_is_for_staff(tmp_path, text):
    (file := tmp_path / "Lake.md").write_text(f"# The lake\n{text}\n")
    assert "speaks about visitors" in why_held_back(file.stem, read_document(file))


@pytest.mark.parametrize(
    ("text", "public"),
    [
        ("Brass band.\nTom to order the chairs.\nFree entry.", "Brass band.\nFree entry."),
        ("Brass band. Ann Lee, please confirm the stage", "Brass band."),
        ("Blasmusik. Petra muss noch die Bühne bestellen.", "Blasmusik."),
        ("Remember to bring a coat. Call to book. Bus to town at 9.", None),
    ],
)
def test_a_task_is_a_note_to_a_colleague(text, public):
    assert public_text(text) == (public or text)


def test_an_appointment_is_no_event(tmp_path):
    entries = [
        ("Coffee with Jim Orr",),
        ("Budget", "ATTENDEE:mailto:jim@example.org"),
        ("Breakfast with Santa", "DESCRIPTION:Tickets at the door. Tom to order the eggs."),
        ("Lunch Concert",),
    ]
    events = (event(f"e{n}", title, START, "LOCATION:Mill", *more) for n, (title, *more) in enumerate(entries))
    (file := tmp_path / "office.ics").write_text(calendar(*events))
    report = "\n".join(plan_calendar(file, "feeds/office.ics").report)
    assert "Guests see   Breakfast with Santa; Lunch Concert\n" in report
    assert report.count("reads as an appointment") == 2
    assert "notes to colleagues in Breakfast with Santa" in report


def test_a_calendars_zone_goes_first_and_a_conflict_is_reported(tmp_path):
    (tmp_path / "a.ics").write_text(calendar(event("e", "Fair", START, "LOCATION:Mill")))
    (tmp_path / "parks.csv").write_text("Name,Latitude,Longitude\nElk,39.701,-105.001\nFox,39.801,-105.101\n")
    report = "\n".join(initialise(tmp_path / "vale", [tmp_path / "a.ics", tmp_path / "parks.csv"]))
    assert load_destination(tmp_path / "vale").settings.timezone == "America/New_York"
    assert "the records suggest America/Denver" in report


def test_the_zone_is_that_of_the_densest_records(onboard):
    points = [(40.701, -74.001)] * 3 + [(39.101 + n, -104.001 - 2 * n) for n in range(5)]
    rows = "".join(f"Site {'ABCDEFGH'[n]},{lat:.3f},{lon:.3f}\n" for n, (lat, lon) in enumerate(points))
    folder = onboard({"parks.csv": f"Name,Latitude,Longitude\n{rows}"}).folder
    assert load_destination(folder).settings.timezone == "America/New_York"


def test_only_the_head_word_in_the_files_language_gives_a_class(onboard):
    kinds = ["Bird Refuge", "Farm Tour", "Harbour Tour", "Old Boat Museum", "Museum of Toys", "Golf Course"]
    rows = "".join(f"{'ABCDEF'[n]}ay,{kind},{n + 1} Mill Road\n" for n, kind in enumerate(kinds))
    things = onboard({"list.csv": f"Name,Type,Address\n{rows}"}).things
    assert [min(things[f"{it}ay"]["type"]) for it in "ABCDE"] == ["TouristAttraction"] * 3 + ["Museum"] * 2


def test_a_name_column_gives_the_class_and_a_state_code_the_town(onboard):
    rows = 'Gull,"Ayr, SC","1200 Shore Hwy, Ayr, SC 29901",Required\n'
    rows += 'Tern,"St. Ives, SC","2 Elm St, St. Ives, SC 29902",No\n'
    gull = onboard({"dining.csv": f"Restaurant,Location,Address,Reservations\n{rows}"}).things["Gull"]
    assert (gull["type"], gull["town"], gull["streetAddress"]) == ({"Restaurant"}, {"Ayr"}, {"1200 Shore Hwy"})
    assert gull["acceptsReservations"] == {"true"}


@pytest.mark.parametrize("text", ["3100 Shore Hwy", "12 Elm Road, Ayr", "Ayr, SC 29901 Town Hall"])
def test_a_street_or_a_hall_is_no_town(text):
    assert town(text) is None


def test_a_lodging_list_keeps_its_rates_and_phone_but_no_raw_data(onboard):
    head = "Name,Front Desk,Rates from (off-season),Rates from (peak),Pets,ADA,Description\n"
    rows = "Gull,843-555-0101,90,140,Y - $10/night,Y,\"[{'a': 'b c'}]\"\nTern,843-555-0102,70,95,N,N,By the sea\n"
    gull = onboard({"hotels.csv": head + rows}).things["Gull"]
    assert (gull["price"], gull["telephone"], gull["petsAllowed"]) == ({"90"}, {"843-555-0101"}, {"true"})
    assert "140" in str(gull["priceNote"])
    assert not gull.get("description")


def test_a_business_that_ended_in_a_month_is_shut():
    assert note_says_shut("Owner retired - ceased trading 3/2025")


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("M-F 10-7", "Mo-Fr 10:00-19:00"),
        ("Sat 12-2:30 & 6-10", "Sa 12:00-14:30,18:00-22:00"),
        ("Sat 10-4", None),
    ],
)
def test_hours_without_am_and_pm_are_read_if_no_night_fits(text, hours):
    assert read_hours([text]) == hours
