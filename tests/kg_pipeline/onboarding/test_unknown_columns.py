"""Headings, notes and statuses that init does not know are left out, and never served as facts."""

import io
import json

import openpyxl
import pytest

from tests.kg_pipeline.onboarding.test_nothing_false import listing


def served(result):
    return str(result.things)


def test_unknown_columns_are_named_and_not_served(onboard):
    heading = "Beitrag bezahlt;Betreuer;Einkaufspreis;Tel. Hausmeister;Verlauf;Bemerkung"
    history = "Hat im letzten Jahr dreimal zu spät gezahlt und will das Haus im Herbst an den Nachbarn verkaufen"
    rows = [f"{'ja' if n % 2 else 'nein'};{'Sabine' if n % 2 else 'Moritz'};41,{n};0171 555010{n}" for n in range(6)]
    result = onboard({"hotels.csv": listing(heading, *(f"{it};{history} {it[-1]};Streit mit Gast" for it in rows))})
    assert set(result.things["Haus B"]) - {"address", "starRating"} == {"type", "name", "telephone", "town"}
    assert all(name in result.report for name in heading.split(";"))


def test_notes_close_a_place_and_limit_its_hours(onboard):
    notes = [
        "Revision 11.-22.01.2027 geschlossen. Chef ist schwierig",
        "Betrieb aufgegeben zum 31.10.2026",
        "laut Frau Maier wohl im Februar geschlossen",
        "Nur Barzahlung",
    ]
    result = onboard({"museen.csv": listing("Öffnungszeiten;Hinweis", *(f"Mo-Fr 10-17 Uhr;{it}" for it in notes))})
    things = result.things
    assert things["Haus A"]["openingHours"] == {"Mo-Fr 10:00-17:00; 2027 Jan 11-2027 Jan 22 off"}
    assert "Haus B" not in things
    assert not {"openingHours", "hoursNote"} & things["Haus C"].keys()
    assert things["Haus D"]["openingHours"] == {"Mo-Fr 10:00-17:00"}
    assert "Chef" not in served(result)
    assert "Maier" not in served(result)


def test_prices_keep_what_they_are_for(onboard):
    rooms = listing("DZ ab €;EZ ab €", "148;95", "98;62")
    tickets = listing("Erw.;Kinder;EK-Preis TI", "6,5;3;4,2", "9;4;7").replace("Haus", "Museum")
    things = onboard({"hotels.csv": rooms, "museen.csv": tickets}).things
    assert things["Haus A"]["priceNote"] == {"EZ ab €: 95; DZ ab €: 148"}
    assert (things["Museum A"]["price"], things["Museum A"]["priceNote"]) == ({"6.5"}, {"Erw.: 6,5; Kinder: 3"})


def test_no_class_comes_from_an_abbreviation_or_a_part_of_a_name(onboard):
    files = {
        "bb_liste.csv": listing("Art", "Box", "Box", "Business Park"),
        "sehenswürdigkeiten.csv": "Name;Ort\nOberes Belvedere;Wien\nWien Museum;Wien\n",
    }
    things = onboard(files).things
    types = [things[name]["type"] for name in ("Haus A", "Haus C", "Oberes Belvedere")]
    assert types == [{"Place"}, {"Place"}, {"TouristAttraction"}]


def test_squares_are_no_towns_and_field_definitions_no_records(onboard):
    squares = ("Münsterplatz", "Kirchplatz", "Sundgau-Passage")
    records = [{"name": f"Stand {it}", "location": it, "phone": "+49 761 1000"} for it in squares]
    fields = [{"name": key, "type": "text", "alias": key, "length": 80} for key in records[0]]
    things = onboard({"orte.json": json.dumps({"fields": fields, "records": records})}).things
    assert things.keys() == {f"Stand {it}" for it in squares}
    assert things["Stand Kirchplatz"]["streetAddress"] == {"Kirchplatz"}


def test_an_events_status_is_known_or_the_event_is_left_out(onboard):
    states = {"Kabarett": "ausverkauft", "Lesung": "verschoben auf 20.02.", "Ball": "wackelt", "Chor": "bestätigt"}
    rows = "".join(f"{name};16.01.2027;24;{state}\n" for name, state in (states | {"Probe (intern)": ""}).items())
    things = onboard({"termine.csv": "Titel;Datum;Eintritt;Status\n" + rows}).things
    assert things.keys() == {"Kabarett", "Lesung", "Chor"}
    assert (things["Kabarett"]["priceNote"], things["Kabarett"].get("price")) == ({"ausverkauft"}, None)
    assert things["Lesung"]["hoursNote"] == {"verschoben auf 20.02."}
    assert things["Chor"]["price"] == {"24"}


def test_categories_tags_and_clear_cells_are_kept(onboard):
    rows = ["ja;indoor, Familie;Kultur pur;ja", "nein;outdoor;Aktiv;auf Anfrage", "ja;Highlight;Aktiv;10 €", ";;;nein"]
    things = onboard({"museen.csv": listing("Schlechtwetter;Tags;Zielgruppe;Hunde", *rows)}).things
    first = things["Haus A"]
    assert [first[key] for key in ("rainyDay", "indoor", "familyFriendly", "petsAllowed")] == [{"true"}] * 4
    assert first["tag"] == {"Kultur pur"}
    assert things["Haus C"]["highlight"] == {"true"}
    assert "petsAllowed" not in things["Haus B"]


def test_a_hidden_column_is_left_out(onboard):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in (["Name", "Ort", "Telefon"], ["Hotel Post", "Obertal", "+43 512 1000"]):
        book.active.append(row)
    book.active.column_dimensions["C"].hidden = True
    book.save(out)
    result = onboard({"hotels.xlsx": out.getvalue()})
    assert "telephone" not in result.things["Hotel Post"]
    assert "Telefon is hidden" in result.report


@pytest.mark.parametrize("heading", ["Locale", "Betrieb"])
def test_a_kind_of_place_may_head_the_names(onboard, heading):
    table = f"{heading};Comune;Telefono\nDa Nino;Asti;0141 530000\nIl Faro;Asti;0141 530001\n"
    assert onboard({"ristoranti.csv": table}).things["Il Faro"]["town"] == {"Asti"}


def test_schema_org_keeps_a_restaurant_among_events_and_a_note_on_hours(onboard):
    events = [{"@type": "MusicEvent", "name": f"Concert {n}", "startDate": f"2027-03-0{n}"} for n in range(1, 6)]
    inn = {"@type": "Restaurant", "name": "Inn", "specialOpeningHoursSpecification": {"en": "Closed at Easter"}}
    things = onboard({"all.jsonld": json.dumps({"@context": "https://schema.org", "@graph": [*events, inn]})}).things
    assert (things["Inn"]["type"], things["Inn"]["hoursNote"]) == ({"Restaurant"}, {"Closed at Easter"})


def test_an_unclear_time_is_quoted_and_the_event_keeps_its_day(onboard):
    times = {"Stars": "6.30-9", "Dance": "7.30pm - late", "Play": "7pm (Sun 2pm)", "Fair": "9am-1pm"}
    rows = "".join(f"{name},16/01/2027,{time}\n" for name, time in times.items())
    things = onboard({"events.csv": "Event,Date,Time\n" + rows}).things
    starts = {name: next(iter(things[name]["startDate"]))[:16] for name in times}
    day = "2027-01-16"
    assert starts == {"Stars": day, "Dance": f"{day}T19:30", "Play": day, "Fair": f"{day}T09:00"}
    assert [things[name].get("hoursNote") for name in ("Stars", "Fair")] == [{"Time (6.30-9)"}, None]


def test_hours_that_are_not_clear_are_quoted_with_their_headings(onboard):
    files = {
        "cafes.csv": listing("Mon;Tue;Wed;Thu", "9-4;9-4;closed;9-4", "8-3;8-3;8-3;8-3").replace("Haus", "Cafe"),
        "museums.csv": listing("Hours (Apr-Oct);Hours (Nov-Mar)", *["daily 10am-5pm;Sat 11am-3pm"] * 2),
    }
    things = onboard(files).things
    assert things["Cafe A"]["hoursNote"] == {"Mon (9-4); Tue (9-4); Wed (closed); Thu (9-4)"}
    assert things["Haus A"]["hoursNote"] == {"Hours Apr Oct (daily 10am-5pm); Hours Nov Mar (Sat 11am-3pm)"}
    assert "openingHours" not in things["Cafe A"] | things["Haus A"]


def test_a_closure_counts_beside_unknown_words(onboard):
    notes = ("Bought out - no longer trading", "Closed for the owner's surgery until 12 Feb", "Pool closed until May")
    things = onboard({"hotels.csv": listing("Notes", *notes)}).things
    assert "Haus A" not in things
    assert [things[name].get("hoursNote") for name in ("Haus B", "Haus C")] == [{"Closed … until 12 Feb"}, None]


def test_an_english_word_is_not_taken_for_a_class_of_another_language(onboard):
    things = onboard({"sights.csv": listing("Category", "Cave", "Slot canyon", "Museum", "Castle")}).things
    assert not (things["Haus A"]["type"] | things["Haus B"]["type"]) & {"Winery", "Castle"}


def test_a_status_with_decomposed_accents_is_read(onboard):
    rows = "Titel;Datum;Status\nChor;16.01.2027;besta\u0308tigt\nBall;17.01.2027;annule\u0301\n"
    things = onboard({"termine.csv": rows}).things
    assert [things[name].get("eventStatus") for name in ("Chor", "Ball")] == [
        None,
        {"https://schema.org/EventCancelled"},
    ]
