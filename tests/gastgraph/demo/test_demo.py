import csv
import json
import re
from datetime import date, datetime, time

import pytest

from gastgraph.cli.commands.demo import command
from gastgraph.demo import write_demo
from gastgraph.lifecycle.builds import build
from gastgraph.lifecycle.source_settings import add_source, change_source, remove_source
from gastgraph.storage.record_location import load_destination
from shapes.errors import InputError
from tests.support.destinations import Valley

WEDNESDAY = date(2026, 3, 4)


def files_of(folder):
    return {it.relative_to(folder): it.read_text("utf-8", "replace") for it in folder.rglob("*") if it.is_file()}


def built(folder, day):
    """A function from a graph pattern to the sorted values of ?v, at ten in the morning."""
    write_demo(folder, day)
    destination = load_destination(folder)
    now = destination.zoned(datetime.combine(day, time(10)))
    release = build(destination, now=now)
    return lambda pattern: sorted(row["v"].value for row in release.select(f"SELECT ?v {{ {pattern} }}", now))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("valley")


@pytest.fixture(scope="module")
def values(folder):
    return built(folder, WEDNESDAY)


def test_writing_again_gives_the_same_files_and_keeps_others(tmp_path):
    write_demo(tmp_path / "fresh", WEDNESDAY)
    write_demo(tmp_path / "used", date(2025, 7, 1))
    (tmp_path / "used/notes.txt").write_text("mine")
    write_demo(tmp_path / "used", WEDNESDAY)
    (tmp_path / "fresh/notes.txt").write_text("mine")
    assert files_of(tmp_path / "used") == files_of(tmp_path / "fresh")


def test_what_was_done_in_the_console_outlives_restarts_while_the_dates_move_on(tmp_path):
    write_demo(tmp_path, WEDNESDAY)
    add_source(load_destination(tmp_path), "huts", {"rdf": "huts.ttl", "supplier": "Alpine Club"})
    change_source(load_destination(tmp_path), "food", {"as_of": "2026-01-02", "licence": None})
    remove_source(load_destination(tmp_path), "guest-tax")
    (tmp_path / "feeds/open-data/food.csv").write_text("a newer file")
    for day in (5, 6):
        write_demo(tmp_path, date(2026, 3, day))
    sources = load_destination(tmp_path).settings.sources
    assert sources["huts"].supplier == "Alpine Club"
    assert (sources["food"].as_of, sources["food"].licence) == (datetime(2026, 1, 2), None)
    assert "guest-tax" not in sources
    assert "# guest-tax:" in (tmp_path / "gastgraph.yml").read_text()
    assert (tmp_path / "feeds/open-data/food.csv").read_text() == "a newer file"
    assert sources["events"].as_of == datetime(2026, 3, 5)
    assert "2026-03-04" not in (tmp_path / "feeds/open-data/forecast.csv").read_text()


def test_a_folder_without_a_note_of_what_was_written_keeps_its_added_sources(tmp_path):
    write_demo(tmp_path, WEDNESDAY)
    add_source(load_destination(tmp_path), "huts", {"rdf": "huts.ttl", "supplier": "Alpine Club"})
    (tmp_path / ".gastgraph/demo.json").unlink()
    write_demo(tmp_path, date(2026, 3, 6))
    sources = load_destination(tmp_path).settings.sources
    assert (sources["huts"].rdf, sources["events"].as_of) == ("huts.ttl", datetime(2026, 3, 5))


def test_another_destination_is_not_written_over(tmp_path):
    Valley(tmp_path).feed("inns", "")
    before = files_of(tmp_path)
    with pytest.raises(InputError, match="holds Valley, not the demo"):
        write_demo(tmp_path, WEDNESDAY)
    assert files_of(tmp_path) == before


def test_nothing_points_at_the_real_world(tmp_path):
    write_demo(tmp_path, WEDNESDAY)
    text = "".join(files_of(tmp_path).values())
    assert {host.rsplit(".")[-1] for host in re.findall(r"(?:https?://|info@)([\w.-]+)", text)} == {"example"}
    assert set(re.findall(r"\+43 (\d+)", text)) == {"000"}
    assert "invented" in load_destination(tmp_path).locale.notice


@pytest.mark.parametrize("day", [2, 6, 7, 8])
def test_the_weekend_festival_is_on_this_weekend(tmp_path, day):
    write_demo(tmp_path, date(2026, 3, day))
    events = json.loads((tmp_path / "feeds/guestdesk/events.json").read_text("utf-8"))["events"]
    festival = next(event for event in events if event["id"] == "cheese-festival")
    assert (festival["start"], festival["end"]) == ("2026-03-07T10:00", "2026-03-08T18:00")


def test_a_night_bus_stays_on_its_service_day(tmp_path):
    write_demo(tmp_path, WEDNESDAY)
    rows = csv.DictReader((tmp_path / "feeds/open-data/departures.csv").read_text("utf-8").splitlines())
    night = [(row["time"], row["days"]) for row in rows if (row["line"], row["stop"]) == ("N1", "oberlumach-kirche")]
    assert night == [("24:06", "Fr,Sa"), ("25:26", "Fr,Sa")]


def test_only_the_deliberate_errors_are_found(values, folder):
    findings = [json.loads(line) for line in (folder / ".gastgraph/findings.jsonl").read_text("utf-8").splitlines()]
    assert sorted(finding["constraint"] for finding in findings) == [
        "MaxInclusive",
        "MaxInclusive",
        "MinCount",
        "MinCount",
        "Pattern",
        "Unreadable",
    ]
    assert values('?s schema:name "Hotel Wolkenschloss" ; schema:starRating/schema:ratingValue ?v') == []
    assert values('?s schema:name "Hotel Wolkenschloss" ; schema:telephone ?v') == ["+43 000 555 135"]


def test_everything_lies_in_a_town(values):
    assert len(values("?v a schema:Thing")) == 183
    assert values("?v a schema:Thing FILTER NOT EXISTS { ?v schema:containedInPlace ?t }") == values("?v a schema:City")
    assert values(
        '?s schema:name "Hotel Alpenrose" ; schema:containedInPlace/schema:name ?v FILTER(lang(?v)="en")'
    ) == [
        "Lumach",
        "St. Valrin",
    ]


def test_a_shared_key_merges_and_the_newer_source_wins(values):
    assert values('?s schema:name "Hotel Post" ; schema:starRating/schema:ratingValue ?v') == ["4"]
    assert values('?s schema:name "Hotel Post" ; schema:alternateName ?v') == ["Hotel zur Post"]
    assert values('?s schema:name "Hotel Gletscherblick" ; gg:wheelchair ?v') == ["true"]


def test_a_hotel_has_rooms_a_live_price_answers_and_a_booking_link(values):
    post = '?s schema:name "Hotel Post" ; '
    assert values(post + "schema:containsPlace [ gg:capacity 2 ; gg:price ?v ]") == ["138"]
    assert values(post + "gg:priceToday ?v") == ["95"]
    assert len(values(post + "schema:subjectOf/schema:acceptedAnswer/schema:text ?v")) == 8
    assert values(post + "schema:potentialAction/schema:target/schema:urlTemplate ?v") == [
        "https://booking.example/stay/hotel-post{?arrival,departure,guests}"
    ]


def test_winter_has_snow_and_five_days_of_forecasts(values):
    assert values("?s a gg:Lift ; gg:running false ; schema:name ?v") == ["Gletscherbahn", "Jochlift"]
    assert values('?s schema:name "Silberhorn" ; gg:snowDepth ?v') == ["145"]
    starts = values('?f gg:forecastFor/schema:name "Lumach"@en ; schema:validFrom ?v')
    assert starts == [f"2026-03-0{day}T00:00:00+01:00" for day in range(4, 9)]


def test_in_summer_only_the_all_year_lifts_run(tmp_path):
    values = built(tmp_path, date(2026, 7, 15))
    assert values("?s gg:running true ; schema:name ?v") == ["Bichlbahn", "Silberhornbahn", "Sonnalmbahn"]
    assert "snow" not in values("?f gg:sky ?v")


@pytest.mark.parametrize(
    ("name", "other"), [("Pension Talblick", "Talblick Pension"), ("Gästehaus Lärche", "Gaestehaus Laerche Gruenbichl")]
)
def test_duplicates_without_a_key_are_merged(values, name, other):
    assert values(f'?s schema:name "{name}" ; schema:alternateName ?v') == [other]


def test_swapped_coordinates_are_repaired(values):
    assert values('?s schema:name "Privatzimmer am Bach" ; schema:latitude ?v') == ["47.0978"]


def test_a_failing_source_does_not_keep_the_demo_from_starting(own_demo, monkeypatch, capsys):
    served = []
    monkeypatch.setattr("gastgraph.web.server.serve", lambda _, listener, **options: served.append(listener.close()))
    add_source(own_demo, "huts", {"rdf": "absent.ttl", "supplier": "Alpine Club"})
    command(port=0, folder=own_demo.folder)
    assert len(served) == 1
    assert "absent.ttl: no such feed" in capsys.readouterr().err


def test_only_its_own_untouched_sources_may_shrink_when_the_demo_starts(tmp_path, monkeypatch):
    write_demo(tmp_path, WEDNESDAY)
    add_source(load_destination(tmp_path), "huts", {"rdf": "huts.ttl", "supplier": "Alpine Club"})
    (tmp_path / "feeds/open-data/departures.csv").write_text("")
    given = {}
    monkeypatch.setattr("gastgraph.lifecycle.builds.build", lambda _, **options: given.update(options))
    command(folder=tmp_path, build_only=True)
    assert load_destination(tmp_path).settings.sources.keys() - given["accept_shrink"] == {"huts", "transport"}
    assert given["accept"] == ["rollback"]
