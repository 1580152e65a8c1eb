"""A value keeps its currency, period and polarity, and what is private or unsure is not served."""

import json
from datetime import UTC, datetime

import pytest

from gastgraph.lifecycle.builds import build
from gastgraph.storage.record_location import load_destination
from kg_pipeline.reader import open_release

TEL = "+43 512 1000"


def listing(heading, *cells):
    return f"Name;Telefon;{heading}\n" + "".join(f"Haus {'ABCDEFGH'[n]};{TEL}{n};{c}\n" for n, c in enumerate(cells))


def price(thing):
    return thing.get("price", set()), thing.get("priceNote", set())


@pytest.mark.parametrize("cell", ["15000 Ft", "CHF 120", "$99", "350 Woche", "45,- p.P.", "45-60", "90 für 2"])
def test_another_currency_period_or_basis_is_only_quoted(onboard, cell):
    things = onboard({"hotels.csv": listing("Preis", cell, "80", "ab 45,- €", "70 pro Nacht")}).things
    assert price(things["Haus A"]) == (set(), {cell})
    assert [price(things[f"Haus {name}"]) for name in "BCD"] == [({it}, set()) for it in ("80", "45", "70")]


@pytest.mark.parametrize("heading", ["Preis (CHF)", "Preis pro Woche", "Wochenpreis", "Preis p.P.", "HP-Preis €"])
def test_a_heading_says_what_its_amounts_are(onboard, heading):
    things = onboard({"hotels.csv": listing(f"Preis;{heading}", ";120", "80;", "90;", "95;")}).things
    assert price(things["Haus A"]) == (set(), {f"{heading}: 120"})


def test_a_column_may_give_the_currency_and_the_period(onboard):
    rows = ["80;EUR;Nacht", "90;EUR;Woche", "95;CHF;Nacht"]
    things = onboard({"hotels.csv": listing("Preis;Währung;Einheit", *rows)}).things
    expected = [({"80"}, set()), (set(), {"90 EUR Woche"}), (set(), {"95 CHF Nacht"})]
    assert [price(things[f"Haus {name}"]) for name in "ABC"] == expected


def test_a_ticket_is_per_person(onboard):
    assert price(onboard({"museen.csv": listing("Preis p.P.", "12", "8")}).things["Haus A"]) == ({"12"}, set())


def test_neither_of_two_unlike_prices_is_the_price(onboard):
    result = onboard({"hütten.csv": listing("ÜN Lager €;HP-Preis €", "18;65", "20;70")})
    assert price(result.things["Haus A"]) == (set(), {"ÜN Lager €: 18; HP-Preis €: 65"})
    assert "HP-Preis € may not be the lowest regular price" in result.report


@pytest.mark.parametrize(
    ("heading", "cell", "currency", "amount"),
    [("Price", "15.000 Ft", "HUF", "15000"), ("Preis (CHF)", "120", "CHF", "120"), ("Price", "$99", "USD", "99")],
)
def test_plain_prices_give_the_destinations_currency(onboard, heading, cell, currency, amount):
    result = onboard({"hotels.csv": f"Name;{heading}\nAlpha;{cell}\nBeta;{cell}\n"})
    assert load_destination(result.folder).settings.currency == currency
    assert price(result.things["Alpha"]) == ({amount}, set())


def test_a_build_follows_a_later_export_and_a_changed_currency(onboard):
    folder = onboard({"hotels.csv": listing("Preis", "80", "90", "95")}).folder
    (folder / "feeds/hotels.csv").write_text(listing("Preis", "ab 45,-", "CHF 120", "60 € pro Person"))

    def served():
        release = build(destination := load_destination(folder), extend=None) and open_release(destination.state)
        rows = release.select("SELECT ?price { ?thing gg:price ?price }", datetime.now(UTC))
        return {float(row[0].value) for row in rows}

    assert served() == {45}
    settings = folder / "gastgraph.yml"
    settings.write_text(settings.read_text().replace("currency: EUR", "currency: CHF"))
    assert served() == {45, 120}


@pytest.mark.parametrize(
    "heading", ["No pets", "Keine Haustiere", "Haustiere verboten", "Pets not allowed", "Pet-free"]
)
def test_a_negated_column_says_the_opposite(onboard, heading):
    things = onboard({"hotels.csv": listing(heading, "yes", "no", "")}).things
    assert [things[f"Haus {name}"].get("petsAllowed") for name in "ABC"] == [{"false"}, {"true"}, None]


@pytest.mark.parametrize(("heading", "key"), [("Pets (yes/no)", "petsAllowed"), ("Non-smoking", "nonSmoking")])
def test_not_every_no_denies(onboard, heading, key):
    assert onboard({"hotels.csv": listing(heading, "yes", "no")}).things["Haus A"][key] == {"true"}


@pytest.mark.parametrize("heading", ["indoor_seating", "Pool table", "Parking nearby", "Sauna extra", "Pool bar"])
def test_a_likeness_is_no_amenity(onboard, heading):
    facts = onboard({"hotels.csv": listing(heading, "yes", "yes", "no")}).things["Haus A"]
    assert not {"pool", "parking", "sauna", "cardPayment", "outdoorSeating"} & facts.keys()


def test_a_lacking_indoor_pool_leaves_the_pool_open(onboard):
    things = onboard({"hotels.csv": listing("Heated pool", "yes", "no")}).things
    assert (things["Haus A"]["pool"], things["Haus B"].get("pool")) == ({"true"}, None)


def test_an_amenity_is_kept_for_every_class_of_a_mixed_list(onboard):
    result = onboard({"places.csv": "Name,Type,Terrace\nHaus A,Café,yes\nHaus B,Museum,yes\nHaus C,Café,no\n"})
    assert result.things["Haus B"]["outdoorSeating"] == {"true"}


def test_the_report_asks_about_a_likeness(onboard):
    result = onboard({"hotels.csv": listing("Höhe Zimmerdecke", "250", "280")})
    assert "elevation" not in result.things["Haus A"]
    assert "Höhe Zimmerdecke is left out. If it is the elevation" in result.report


def test_private_columns_leave_no_trace(onboard):
    text = (
        "Name;Interne Bemerkung;Handy privat;E-Mail privat;Privatadresse;Internet;Private parking\n"
        "Post;zahlt immer zu spät;0664 7770001;geheim@example.org;Geheimweg 1;www.post.example;ja\n"
        "Post;geheim und schwierig;0664 7770002;geheim2@example.org;Geheimweg 2;www.post.example;ja\n"
    )
    result = onboard({"hotels.csv": text})
    served = repr([result.things, result.subjects]).lower()
    assert not any(word in served for word in ("geheim", "777", "zahlt"))
    assert (result.things["Post"]["url"], result.things["Post"]["parking"]) == ({"https://www.post.example"}, {"true"})
    assert "Interne Bemerkung, Handy privat, E-Mail privat, Privatadresse (left out)" in result.report


@pytest.mark.parametrize("kind", [{}, {"@type": "Hotel", "@context": "https://schema.org"}])
def test_a_text_and_an_object_are_both_read(onboard, kind):
    as_object = {"address": {"streetAddress": "Weg 2"}, "telephone": {"value": f"{TEL}2"}, "name": {"en": "Beta"}}
    as_text = {"address": "Weg 1", "telephone": f"{TEL}1", "name": "Alpha"}
    result = onboard({"hotels.json": json.dumps([kind | as_text, kind | as_object])})
    found = [(result.things[name]["streetAddress"], result.things[name]["telephone"]) for name in ("Alpha", "Beta")]
    assert found == [({"Weg 1"}, {f"{TEL}1"}), ({"Weg 2"}, {f"{TEL}2"})]


def test_a_prefix_on_every_heading_means_nothing(onboard):
    text = "ows_Nombre,ows_Municipio,ows_Fax,ows_FechaApertura,ows_DescripcionAleman\n"
    text += "Alfa,Valle,922 631 633,1993-05-01,Ein Haus\n"
    facts = onboard({"hoteles.csv": text}).things["Alfa"]
    assert (facts["town"], facts["faxNumber"], facts["description"]) == ({"Valle"}, {"922 631 633"}, {"Ein Haus"})
    assert "hoursNote" not in facts


def test_values_overrule_a_heading_with_several_meanings(onboard):
    text = "name;place;location;price\nAlpha;hotel;Port Allen;$$\nBeta;hotel;Port Allen;$\n" + ";;;-\n" * 30
    facts = onboard({"list.csv": text}).things["Alpha"]
    assert (facts["town"], facts["priceRange"]) == ({"Port Allen"}, {"moderate"})
    assert not {"area", "priceNote"} & facts.keys()


def test_a_layers_name_is_no_record(onboard):
    point = {"type": "Point", "coordinates": [11.5, 47.5]}
    features = [{"properties": {"Наименование": name}, "geometry": point} for name in ("Grand", "Aris")]
    layer = {"type": "FeatureCollection", "name": "hotels", "features": features}
    assert onboard({"hotels.geojson": json.dumps(layer)}).things.keys() == {"Grand", "Aris"}
