"""Columns and remarks that limit what another column says."""

import pytest

from kg_pipeline.claims.entities import Claim
from kg_pipeline.claims.findings import UNREADABLE, Action, Finding, summarise
from kg_pipeline.cleaning.phones import PHONE, invalid_phones
from kg_pipeline.formats.closures import closed_days, name_says_shut, note_says_shut
from kg_pipeline.formats.dates import read_datetime, split_range
from kg_pipeline.formats.event_status import split_title
from kg_pipeline.terms import literal, text_of
from shapes.events import CANCELLED, POSTPONED


@pytest.mark.parametrize(
    ("header", "day"),
    [
        ("Locale;Orario;Giorno di riposo", "martedì"),
        ("Lokal;Öffnungszeiten;Sperrtag", "Dienstag"),
        ("Name;Opening hours;Day off", "Tuesday"),
    ],
)
def test_a_closing_day(onboard, header, day):
    things = onboard({"restaurants.csv": f"{header}\nVesuvio;18:30-23:30;{day}\nPosta;12:00-14:00;{day}\n"}).things
    assert things["Vesuvio"]["openingHours"] == {"Mo,We-Su 18:30-23:30"}


def test_an_unknown_column_of_days_withholds_the_hours_of_its_rows(onboard):
    rows = "Name;Opening hours;Dark\nVesuvio;daily 18:30-23:30;Tuesday\nPosta;daily 12:00-14:00;\n"
    result = onboard({"restaurants.csv": rows})
    assert "openingHours" not in result.things["Vesuvio"]
    assert result.things["Vesuvio"]["hoursNote"] == {"daily 18:30-23:30; Dark (Tuesday)"}
    assert result.things["Posta"]["openingHours"] == {"Mo-Su 12:00-14:00"}
    assert "The hours may depend on Dark" in result.report


@pytest.mark.parametrize(
    ("summer", "winter", "closed"),
    [
        ("Orario estivo", "Orario invernale", "chiuso"),
        ("Öffnungszeiten Sommer", "Öffnungszeiten Winter", "geschlossen"),
        ("Summer opening hours", "Winter opening hours", "closed"),
    ],
)
def test_hours_of_a_season_are_quoted_with_their_heading(onboard, summer, winter, closed):
    rows = f"Name;{summer};{winter}\nRea;Mo-Su 9:00-17:00;{closed}\nAdelaide;Mo-Su 10:00-18:00;14:00-17:00\n"
    garden = onboard({"museums.csv": rows}).things["Rea"]
    assert "openingHours" not in garden
    assert garden["hoursNote"] == {f"{summer} (Mo-Su 9:00-17:00); {winter} ({closed})"}


@pytest.mark.parametrize(
    ("narrow", "other"),
    [("Garage", "Parcheggio riservato"), ("Tiefgarage", "Privater Parkplatz"), ("Free parking", "Valet parking")],
)
def test_no_to_one_kind_is_no_denial(onboard, narrow, other):
    things = onboard({"hotels.csv": f"Name;{narrow};{other}\nVilla;NO;SI\nBorgo;NO;NO\nSole;SI;NO\n"}).things
    assert [things[name].get("parking") for name in ("Villa", "Borgo", "Sole")] == [{"true"}, None, {"true"}]


@pytest.mark.parametrize(
    ("shut", "notes"),
    [
        (True, ["CHIUSO per ristrutturazione fino al 2028", "Wegen Umbau geschlossen bis 2028", "Attività cessata"]),
        (True, ["Fine views. Closed for renovation until May 2028.", "Permanently closed", "Betrieb eingestellt"]),
        (False, ["Pool closed for renovation", "Mo. geschlossen", "Chiuso il lunedì", "Closed in November"]),
        (False, ["Closed for renovation 3 May to 9 May 2028", "Sauna vorübergehend geschlossen"]),
    ],
)
def test_notes_that_close_a_place(shut, notes):
    assert [note for note in notes if note_says_shut(note) != shut] == []


def test_closed_places_are_left_out(onboard):
    rows = "Nome;Note\nDa Beppe (cessata attività);\nMiravalle;CHIUSO per lavori fino al 2028\nDora;Vista sui monti\n"
    result = onboard({"ristoranti.csv": rows})
    assert result.things.keys() == {"Dora"}
    assert "calls them closed: Da Beppe (cessata attività); Miravalle" in result.report
    assert all(map(name_says_shut, ["The Mill (ceased trading)", "Post - Betrieb eingestellt"]))


def test_a_title_announces_with_more_than_a_word():
    assert split_title("Cineforum - RINVIATO a data da destinarsi")[1] == POSTPONED
    assert split_title("Kino (abgesagt wegen Sturm)")[1] == CANCELLED
    assert split_title("Cinema (cancelled if it rains)")[1] is None


@pytest.mark.parametrize(
    "text",
    ["dal 5 al 11 febbraio 2027", "Dal 5 all'11/02/2027", "vom 5. bis zum 11. Februar 2027", "from 5 to 11 Feb 2027"],
)
def test_ranges_in_words(text):
    assert [str(read_datetime(day, "dmy").date()) for day in split_range(text)] == ["2027-02-05", "2027-02-11"]


def test_days_of_one_month():
    assert closed_days("7-31 gennaio") == "Jan 07-Jan 31"


def test_unconfirmed_events_are_left_out(onboard):
    states = {"Befana": "confermato", "Teatro": "da confermare", "Kino": "unter Vorbehalt", "Quiz": "TBC", "Ball": "?!"}
    rows = "".join(f"{name};20/01/2027;{state}\n" for name, state in states.items())
    result = onboard({"eventi.csv": f"Titolo;Data;Stato\n{rows}"})
    assert result.things.keys() == {"Befana"}
    assert 'Events whose Stato is not understood are left out: "?!"' in result.report


def test_italian_headings(onboard):
    rows = """Locale;COMUNE AZIENDA;INDIRIZZO AZIENDA;Wi-Fi;Posizione;Vietato ai cani;No carte
Posta;Susa;Contrada Alta;sì;42.69,11.68;sì;sì
Forte;Oulx;Borgo Basso;solo nella hall;42.70,11.69;no;no
Dora;Susa;Case Sparse;no;42.71,11.67;no;no
"""
    things = onboard({"ristoranti.csv": rows}).things
    right = {"town": "Susa", "streetAddress": "Contrada Alta", "wifi": "true", "latitude": "42.69"}
    right |= {"petsAllowed": "false", "cardPayment": "false"}
    assert {key: things["Posta"].get(key) for key in right} == {key: {value} for key, value in right.items()}
    assert "wifi" not in things["Forte"]
    hotels = onboard({"hotels.csv": "Nome;Animali in camera\nVilla;NO\nBorgo;SI\n"}).things
    assert hotels["Villa"]["petsAllowed"] == {"false"}


def test_a_phone_number_that_lost_its_zero_is_found():
    entity = {PHONE: [Claim(0, "<a>", literal(text)) for text in ("12355191", "0123 55191", "347 7945602", "112")]}
    assert [text_of(claim.value) for claim in invalid_phones(entity, "IT")] == ["12355191"]
    assert invalid_phones(entity, None) == []


def test_a_private_entry_is_reported_by_its_reason():
    finding = Finding("diary", "", "", None, UNREADABLE, "It is marked as private", Action.ENTITY_LEFT_OUT)
    assert summarise([finding])[0].strip() == "1 × diary: entity left out: It is marked as private"
