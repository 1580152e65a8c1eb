import csv
import io
import json

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gastgraph.lifecycle.builds import build
from gastgraph.lifecycle.onboarding.adding import initialise
from gastgraph.storage.record_location import load_destination
from shapes.errors import InputError
from shapes.loading import load_schema
from shapes.words import load_words

HOTELS = "Name;Ort;Telefon;Skiraum\nAlpenrose;Obertal;+41 81 300 10 10;ja\nKreuz;Obertal;+41 81 300 10 11;nein\n"


def table(*rows):
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue()


def test_settings_are_guessed_and_marked(onboard):
    folder = onboard({"hotels.csv": HOTELS}).folder
    found = load_destination(folder).settings
    assert (found.name, found.country, found.timezone, found.currency) == ("Obertal", "CH", "Europe/Zurich", "CHF")
    assert found.languages[:2] == ("en", "de")
    assert "CHF  # a guess" in (folder / "gastgraph.yml").read_text()


def test_a_yes_no_column_becomes_a_property_that_builds(onboard):
    folder = onboard({"hotels.csv": HOTELS}).folder
    schema = load_schema(folder / "shapes")
    assert "skiStorage" in schema.classes["Hotel"].properties
    assert load_words("de", schema, folder / "shapes").of("skiStorage").words[0].text == "Skiraum"
    assert load_words("en", schema, folder / "shapes").of("skiStorage").words[0].text == "ski storage"
    build(load_destination(folder), extend=None)
    assert not (folder / ".gastgraph" / "findings.jsonl").read_text()


def test_a_second_run_adds_and_overwrites_nothing(onboard):
    folder = onboard({"hotels.csv": HOTELS}).folder
    for name in ("gastgraph.yml", "mappings/hotels.yml", "shapes/words.en.yml"):
        (folder / name).write_text("# edited\n" + (folder / name).read_text())
    assert "a source already" in onboard({"hotels.csv": HOTELS}, into=folder).report
    again = onboard({"hotels.csv": "Name,Ort,Ausstattung: Kegelbahn\nPost,Obertal,ja\nSonne,Au,nein\n"}, into=folder)
    assert list(load_destination(folder).settings.sources) == ["hotels", "hotels-2"]
    assert (folder / "feeds/hotels.csv").read_text() == HOTELS
    assert all((folder / name).read_text().startswith("# edited") for name in ("gastgraph.yml", "mappings/hotels.yml"))
    assert {"skiStorage", "kegelbahn"} <= load_words(
        "en", load_schema(folder / "shapes"), folder / "shapes"
    ).properties.keys()
    assert again.things["Post"]["containedInPlace"] == again.things["Kreuz"]["containedInPlace"]


def test_a_file_whose_name_begins_anothers_is_a_source_of_its_own(onboard):
    folder = onboard({"hotels.jsonld": '[{"name": "Alpha"}, {"name": "Beta"}]'}).folder
    assert "Gamma" in onboard({"hotels.json": '[{"name": "Gamma"}, {"name": "Delta"}]'}, into=folder).things


def test_ids_tell_records_apart_and_survive_reordering(onboard):
    header = ["id", "name", "town", "street", "floor"]
    rows = [
        [1, "Kiosk", "Au", "Weg 1", 0],
        [1, "Kiosk", "Au", "Weg 1", 2],
        [2, "Kiosk", "Au", "Weg 2", 0],
        [3, "Post", "Au", "", 0],
    ]
    before = onboard({"shops.csv": table(header, *rows)}).subjects
    after = onboard({"shops.csv": table(header, [4, "Neu", "Au", "Weg 9", 1], *reversed(rows))}).subjects
    assert len(before["Kiosk"]) == 3
    assert (after["Kiosk"], after["Post"]) == (before["Kiosk"], before["Post"])


def test_untrusted_values_are_reported_and_not_guessed(onboard):
    rows = [["Winter market", "03/04/2026", "525191", "13.4"], ["Spring market", "05/06/2026", "52.5", "13.4"]]
    result = onboard({"markets.csv": table(["name", "date", "lat", "lng"], *rows)})
    assert not {"latitude", "longitude", "startDate"} & result.things["Winter market"].keys()
    assert result.things["Spring market"]["latitude"] == {"52.5"}
    assert "525191" in result.report
    assert "order = dmy" in result.report


def test_a_stated_type_outranks_the_files_name(onboard):
    assert onboard({"hotels.csv": HOTELS}, class_name="schema:hostel").things["Kreuz"]["type"] == {"Hostel"}
    with pytest.raises(InputError, match='Did you mean "Hostel"'):
        onboard({"hotels.csv": HOTELS}, class_name="Hostle")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "", "empty"),
        ("a.csv", "x,y\n1,2\n", "no column holds the records' names"),
        ("a.json", "[]", "no records"),
        ("a.json", '{"a": ', "not valid JSON"),
        ("a.xml", "<a><b></a>", "not well-formed"),
        ("a.pdf", "%PDF-1.7", "cannot be read"),
    ],
)
def test_a_bad_file_is_skipped_and_alone_writes_nothing(tmp_path, name, content, message):
    (tmp_path / "good.csv").write_text(HOTELS)
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=message):
        initialise(tmp_path / "destination", [tmp_path / name])
    assert not (tmp_path / "destination").exists()
    [skipped] = initialise(tmp_path / "destination", [tmp_path / name, tmp_path / "good.csv"]).skipped
    assert (skipped.file, message in skipped.problem) == (tmp_path / name, True)
    assert list(load_destination(tmp_path / "destination").settings.sources) == ["good"]


def test_a_remote_context_is_not_needed(onboard):
    document = {
        "@context": "https://vocabulary.invalid/context",
        "@graph": [{"@type": "Museum", "name": n} for n in ("Aa", "Bb")],
    }
    assert onboard({"feed.jsonld": json.dumps(document)}).things["Bb"]["type"] == {"Museum"}


ODD = st.text("az $()[]{}'\"\\,:#~*&|%é\n", min_size=1, max_size=7)


@settings(max_examples=25)
@given(ODD, ODD, st.booleans())
def test_a_files_text_stays_text(onboard, in_heading, in_value, as_json):
    header = ["name", "type", f"lounge {in_heading}", "amenities"]
    rows = [[name, f"{in_value} hotel", "yes", f"sauna|{in_value}"] for name in ("Alpha", "Beta")]
    content = json.dumps([dict(zip(header, row, strict=True)) for row in rows]) if as_json else table(header, *rows)
    alpha = onboard({"list.txt": content}).things["Alpha"]
    assert (alpha["type"], alpha["sauna"]) == ({"Hotel"}, {"true"})


@pytest.mark.parametrize(
    ("name", "kind", "count", "key"),
    [
        ("zt-hotels.json", "Hotel", 150, "latitude"),
        ("zt-culture.json", "Museum", 50, "openingHours"),
        ("markets_2025.xlsx", "Market", 45, "startDate"),
    ],
)
def test_real_files(onboard, shared, name, kind, count, key):
    result = onboard({name: (shared / "data" / "onboarding" / name).read_bytes()})
    found = {
        min(result.subjects[label]) for label, facts in result.things.items() if kind in facts["type"] and key in facts
    }
    assert len(found) >= count


def test_a_town_is_called_as_most_records_spell_it(onboard):
    rows = [["Alpha", "8001 Zürich"], ["Beta", "8001 Zürich"], ["Gamma", "Zurich"]]
    assert onboard({"hotels.csv": table(["Name", "PLZ/Ort"], *rows)}).things["Gamma"]["town"] == {"Zürich"}


def test_several_days_in_a_cell_are_spanned_and_quoted(onboard):
    rows = [["Fair", "28.11.25 / 05.12.25"], ["Fete", "12.-14.06.2026"]]
    things = onboard({"events.csv": table(["Titel", "Datum"], *rows)}).things
    assert (things["Fete"]["startDate"], things["Fete"]["endDate"]) == ({"2026-06-12"}, {"2026-06-14"})
    assert things["Fair"]["hoursNote"] == {"Datum (28.11.25 / 05.12.25)"}


def test_merged_cells_give_a_header_of_two_rows_and_a_town_for_each_row(onboard):
    book, out = openpyxl.Workbook(), io.BytesIO()
    rows = [["Hotel", "Ort", "Kontakt"], [None, None, "Telefon", "Fax"], ["Post", "Au", "0512 100", "0512 101"]]
    for row in [*rows, ["Kreuz", None, "0512 200", "0512 201"], ["Sonne", None, "0512 300"]]:
        book.active.append(row)
    for cells in ("A1:A2", "B1:B2", "C1:D1", "B3:B4"):
        book.active.merge_cells(cells)
    book.save(out)
    things = onboard({"liste.xlsx": out.getvalue()}).things
    assert (things["Kreuz"]["town"], things["Kreuz"]["telephone"]) == ({"Au"}, {"0512 200"})
    assert not things["Sonne"]["town"]


def test_a_spreadsheets_exponents_and_errors(onboard):
    rows = [["Post", "6.425E+01", "ok"], ["Kreuz", "#DIV/0!", "checked"]]
    things = onboard({"hotels.csv": table(["Name", "Price", "Notes"], *rows)}).things
    assert things["Post"]["price"] == {"64.25"}
    assert not {"price", "priceNote", "description"} & things["Kreuz"].keys()


def test_a_sheet_of_notes_is_no_source(onboard):
    sheets = {
        "Info": [["Exported from the register"], ["Exported on 2026-05-12"]],
        "Hotels": [["Name", "Ort"], ["Zur\xa0Post", "Au"]],
    }
    assert set(onboard({"export.xlsx": sheets}).things) == {"Zur Post", "Au"}


@pytest.mark.parametrize(("second", "town", "venue"), [("Preis", "Au", None), ("Gemeinde", "Tal", {"Au"})])
def test_an_events_place_is_its_town_unless_another_column_is(onboard, second, town, venue):
    fest = onboard({"termine.csv": table(["Titel", "Datum", "Ort", second], ["Fest", "13.06.2026", "Au", "Tal"])})
    assert (fest.things["Fest"]["town"], fest.things["Fest"].get("location")) == ({town}, venue)


def test_a_register_of_restaurants_has_its_cafes_by_name(onboard):
    rows = [[f"Zum Wirt {number}", "Gastwirtschaft"] for number in range(100)]
    rows += [["Café Mond", "Gastwirtschaft"], ["Café Bohnen Versand", "Kiosk"]]
    things = onboard({"betriebe.csv": table(["Name", "Betriebsart"], *rows)}).things
    assert things["Café Mond"]["type"] == {"Restaurant", "CafeOrCoffeeShop"}
    assert things["Café Bohnen Versand"]["type"] == {"Store"}


def test_a_second_file_shares_the_properties_of_the_first(onboard):
    folder = onboard({"hotels.csv": HOTELS}).folder
    second = onboard({"campings.csv": "Nom;Commune;Local à skis\nLes Pins;Au;oui\nLe Lac;Au;non\n"}, into=folder)
    assert second.things["Les Pins"]["skiStorage"] == {"true"}
    assert "skiStorage" in load_schema(folder / "shapes").classes["Campground"].properties


def test_an_event_held_on_sundays_says_so(onboard):
    days = ["Do", "Fr", "Sa", "So"]
    rows = [["Advent", "30.11.2025", "12:00 - 19:00 Uhr", *"000", "12:00-19:00"]]
    rows += [[name, "28.11.2025", "täglich ab Mittag", *["12:00-22:00"] * 4] for name in ("Winter", "Sterne")]
    things = onboard({"markets.csv": table(["name", "von", "oeffnungszeiten", *days], *rows)}).things
    assert things["Winter"]["startDate"] == {"2025-11-28"}
    assert (things["Advent"]["hoursNote"], things["Winter"]["hoursNote"]) == ({"Su 12:00-19:00"}, {"täglich ab Mittag"})


@pytest.mark.parametrize("column", ["ignore", "Hidden"])
def test_rows_that_the_provider_hides_are_left_out(onboard, column):
    result = onboard({"hotels.csv": table(["name", column], ["Alpha", "0"], ["Beta", "1"], ["Gamma", ""])})
    assert result.things.keys() == {"Alpha", "Gamma"}
    assert f"{column} marks 1 of the records, which are left out" in result.report


def test_a_hidden_gem_is_not_hidden(onboard):
    result = onboard({"hotels.csv": table(["name", "hidden gem"], ["Alpha", "no"], ["Beta", "yes"], ["Gamma", "no"])})
    assert result.things.keys() == {"Alpha", "Beta", "Gamma"}


def test_positions_that_are_no_degrees_are_quoted_in_the_report(onboard):
    rows = [["Alpha", "471234", "112345", "1"], ["Beta", "471299", "112399", "0"]]
    assert '"471234, 112345"' in onboard({"hotels.csv": table(["name", "lat", "lng", "ignore"], *rows)}).report
