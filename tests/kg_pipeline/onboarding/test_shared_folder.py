"""A shared folder holds the office's own papers beside those for guests, and lists with habits of their own."""

from datetime import date
from pathlib import Path

import pytest
import yaml

from gastgraph.lifecycle.onboarding.adding import initialise
from gastgraph.storage.record_location import load_destination
from kg_pipeline.formats.calendars.recurrence import Horizon
from kg_pipeline.ingest.times import _dates
from shapes.errors import InputError

DOCUMENTS = yaml.safe_load(Path(__file__).with_name("office_documents.yml").read_bytes())


def written(folder, documents):
    folder.mkdir()
    for name, text in documents.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def suppliers(folder):
    return {it.supplier for it in load_destination(folder).settings.sources.values()}


def days(thing):
    return list(_dates([*thing["recurrence"]], Horizon(date(2027, 1, 1), "UTC")))


def test_only_what_reads_as_for_visitors_is_taken_from_a_folder(tmp_path):
    office = written(tmp_path / "office", DOCUMENTS["staff"] | DOCUMENTS["guests"])
    report = initialise(tmp_path / "vale", [office])
    taken = suppliers(tmp_path / "vale")
    assert taken <= DOCUMENTS["guests"].keys()
    assert len(list((tmp_path / "vale/feeds").iterdir())) == len(taken) >= 13
    assert all(any(name in line and "name this file" in line for line in report) for name in DOCUMENTS["staff"])


def test_a_held_back_document_is_taken_once_it_is_named(tmp_path):
    office = written(
        tmp_path / "office", {"Desk.md": DOCUMENTS["staff"]["Front desk.md"] + "\n# Door\nIts code is 8812."}
    )
    with pytest.raises(InputError, match="name this file itself"):
        initialise(tmp_path / "vale", [office])
    report = "\n".join(initialise(tmp_path / "vale", [office, office / "Desk.md"]))
    assert suppliers(tmp_path / "vale") == {"Desk.md"}
    assert 'private number under "Door"' in report
    assert "8812" not in report


def test_a_name_that_says_internal_is_refused_even_when_named(tmp_path):
    office = written(tmp_path / "office", {"Anreise_intern.md": DOCUMENTS["guests"]["Anreise.md"]})
    with pytest.raises(InputError, match="marked as internal"):
        initialise(tmp_path / "vale", [office / "Anreise_intern.md"])


def test_the_shared_documents_are_taken_as_a_folder(tmp_path, shared):
    report = initialise(tmp_path / "vale", [shared / "data/documents"])
    assert suppliers(tmp_path / "vale") == {it.name for it in (shared / "data/documents").iterdir()}
    assert not any("Private" in line for line in report)


def test_a_stray_sign_does_not_make_western_text_polish(onboard):
    rows = "".join(f"Museo della città {n};È lì, più in là, ma è già aperto\n" for n in range(8))
    things = onboard({"musei.csv": f"Nome;Descrizione\n{rows}Casa;dell¿arte antica\n".encode("cp1252")}).things
    assert "Museo della città 0" in things


@pytest.mark.parametrize(
    ("name", "kind"),
    [("lade-stationen", "Place"), ("water-stations", "Place"), ("stations_2027", "TrainStation")],
)
def test_a_files_name_gives_a_class_only_if_it_is_that_kind(onboard, name, kind):
    things = onboard({f"{name}.csv": "Name;PLZ\nNord;14089.0\nSüd;14193.0\n"}).things
    assert (things["Nord"]["type"], things["Nord"]["postalCode"]) == ({kind}, {"14089"})


def test_a_compound_that_may_be_two_kinds_is_neither(onboard):
    rows = "Name;Kategorie\nAlte Mühle;Heimatmuseum\nLinde;Waldgasthof\nWelle;Freibad\n"
    things = onboard({"liste.csv": rows}).things
    assert (things["Alte Mühle"]["type"], things["Linde"]["type"]) == ({"Museum"}, {"TouristAttraction"})


def test_halls_are_venues_and_no_towns(onboard):
    places = ["Pfarrsaal", "Turnhalle", "Am Brunnen", "Pfarrsaal"]
    rows = "".join(f"0{n + 1}.03.2027;{place};Abend {n}\n" for n, place in enumerate(places))
    thing = onboard({"termine.csv": f"Datum;Ort;Name\n{rows}"}).things["Abend 1"]
    assert (thing["location"], thing["town"]) == ({"Turnhalle"}, set())


def test_midnight_in_utc_is_a_day_and_a_period_has_its_gaps(onboard):
    rows = (
        "Name,Start,Ende,Zeitraum\n"
        "Lichter,2027-03-05T01:00:00+01:00,2027-03-13T01:00:00+01:00,05.-06.03.2027; 12.-13.03.2027\n"
        "Töpfe,2027-06-05T02:00:00+02:00,2027-06-05T02:00:00+02:00,05.06.2027 ab 11 Uhr\n"
    )
    things = onboard({"termine.csv": rows}).things
    assert days(things["Lichter"]) == ["2027-03-05", "2027-03-06", "2027-03-12", "2027-03-13"]
    assert (things["Töpfe"]["startDate"], things["Töpfe"].get("recurrence")) == ({"2027-06-05"}, None)
    assert "ab 11 Uhr" in str(things["Töpfe"]["hoursNote"])


@pytest.mark.parametrize(("other_end", "end"), [("2027-03-09T22:00", "2027-03-05"), ("2027-03-09T00:00", "2027-03-06")])
def test_an_end_at_midnight_closes_the_day_before_unless_it_stands_for_no_time(onboard, other_end, end):
    rows = f"Name,Start,End\nJazz,2027-03-05T20:00,2027-03-06T00:00\nFolk,2027-03-09T19:00,{other_end}\n"
    assert onboard({"events.csv": rows}).things["Jazz"]["endDate"] == {end}


def test_an_event_skips_its_closed_days(onboard):
    rows = "Name;von;bis;closed-exc\nOstern;25.03.27;29.03.27;26.03.27, 28.03.27\nMai;01.05.27;02.05.27;\n"
    things = onboard({"termine.csv": rows}).things
    assert days(things["Ostern"]) == ["2027-03-25", "2027-03-27", "2027-03-29"]
    assert "recurrence" not in things["Mai"]


def test_closed_days_under_an_unknown_heading_withhold_the_hours(onboard):
    rows = "Name;Hours;Closed xmas\nMill;Mo-Fr 10:00-17:00;24.12.2027\nForge;Mo-Fr 10:00-16:00;\n"
    things = onboard({"museums.csv": rows}).things
    assert (things["Mill"].get("openingHours"), things["Forge"]["openingHours"]) == (None, {"Mo-Fr 10:00-16:00"})


def test_a_date_may_be_a_rule_and_a_status_may_skip_or_move_a_day(onboard):
    rows = (
        "Name;Datum;Uhrzeit;Status\nYoga;jeden Freitag 01.03.-26.03.2027;09:00;entfällt am 12.03.\n"
        "Trödel;jeden 2. Sonntag im Monat;10:00;\nLesung;20.12.2027;19:00;verschoben auf 10.01.\n"
        "Tanz;12.03.2027;20:00;entfällt am 12.03.\nChor;13.03.2027;20:00;verschoben\n"
    )
    found = onboard({"termine.csv": rows})
    things = found.things
    assert days(things["Yoga"]) == ["2027-03-05", "2027-03-19", "2027-03-26"]
    assert "RRULE:FREQ=MONTHLY;BYDAY=2SU" in str(things["Trödel"]["recurrence"])
    assert (min(things["Lesung"]["startDate"])[:16], things["Lesung"].get("eventStatus")) == ("2028-01-10T19:00", None)
    assert "Postponed" in str(things["Chor"]["eventStatus"])
    assert "Tanz" not in things
    assert "as taking place" not in found.report


def test_prices_beside_hours_are_prices(onboard):
    rows = (
        "Name;Öffnungszeiten;Erwachsene;Kinder (4-12 Jahre);mit Gästekarte;Hinweis\n"
        "Mühle;Mo-Fr 10-17 Uhr;7 €;3 €;frei;\nTurm;Mo-Fr 10-16 Uhr;5 €;2 €;frei;nur bei Wanderwetter\n"
    )
    things = onboard({"museen.csv": rows}).things
    assert things["Mühle"]["openingHours"] == {"Mo-Fr 10:00-17:00"}
    assert things["Mühle"]["priceNote"] == {"Erwachsene: 7 €; Kinder (4-12 Jahre): 3 €; mit Gästekarte: frei"}
    assert things["Turm"]["hoursNote"] == {"nur bei Wanderwetter"}
    assert things["Turm"]["openingHours"] == {"Mo-Fr 10:00-16:00"}


def test_a_list_of_hosts(onboard):
    rows = (
        "Name;Preis p.P. ÜF;Hunde;Bemerkung\nAlpenrose;48;ja (8 € pro Tag);\nEnzian;52;nein;\n"
        "Arnika;40;ja;vermietet seit Mai 2026 nicht mehr\n"
    )
    found = onboard({"gastgeber.csv": rows})
    host = found.things["Alpenrose"]
    assert (host["priceNote"], host["petsAllowed"]) == ({"Preis p.P. ÜF: 48"}, {"true"})
    assert "Arnika" not in found.things
    assert "calls them closed: Arnika" in found.report


def test_a_few_slips_do_not_make_towns_into_venues(onboard):
    towns = ["Chester"] * 12 + ["Halle", "Marktplatz 3", "Ringstraße 1"]
    rows = "".join(f"Laden {n};{town}\n" for n, town in enumerate(towns))
    assert onboard({"liste.csv": f"Name;Ort\n{rows}"}).things["Laden 0"]["town"] == {"Chester"}
