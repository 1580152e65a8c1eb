"""What a preview says of a file, and of all else that would be published with it."""

import shutil

import pytest

from gastgraph.curating import Desk, Entry, Signature, corrections
from gastgraph.lifecycle.builds import take_in
from gastgraph.lifecycle.importing import preview
from gastgraph.lifecycle.source_settings import remove_source
from gastgraph.scheduling.previews import is_outdated
from gastgraph.settings.releases import Gate
from kg_pipeline.history.decisions import Verb
from shapes.errors import InputError
from tests.support.destinations import NOW
from tests.support.importing import Office, hotels

HUTS = """Betrieb;Art;Ortschaft;Tel.;Hunde;Seehöhe;Ausstattung
Gamsalm;Berghütte;Lumach;+43 512 555901;ja;1650;Sonnenterrasse, 3 Kamine
Zirbenstüberl;Knödelwerk;Lumach;+43 512 555902;nein;1420;WLAN
Jagerhütte;Berghütte;Lumach;+43 512 555903;auf Anfrage;1890;WLAN
Hotel Ahorn;Hotel;Lumach;+43 512 555904;ja;820;Sauna
Hotel Birke;Café;Grünbichl;+43 512 555905;ja;820;WLAN
"""
PHONE = '?it schema:name "Hotel Ahorn" ; schema:telephone ?v'


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    office = Office(tmp_path_factory.mktemp("previews") / "office")
    office.publish(hotels())
    return office


@pytest.fixture
def office(first, tmp_path):
    return Office(shutil.copytree(first.folder, tmp_path / "office", ignore=shutil.ignore_patterns("open")))


@pytest.fixture(scope="module")
def huts(first):
    return first.preview(HUTS, "huts.csv").outcome


def correct_phone(office):
    entries = [Entry("phone", "+43 512 555777")]
    corrections.correct(Desk(office.destination), Verb.SET, "Hotel Ahorn", entries, Signature("anna", ""))


def test_every_row_has_a_card_in_each_language(huts):
    assert {language: len(cards) for language, cards in huts.cards.items()} == {"en": 5, "de": 5, "it": 5}
    german, english = (str(next(it for it in huts.cards[of] if it.item.name == "Gamsalm")) for of in ("de", "en"))
    assert "1.650 m" in german
    assert "1,650 m" in english


def test_a_row_beyond_the_cards_is_found_by_its_name(office, monkeypatch):
    monkeypatch.setattr(preview, "_CARDS", 2)
    outcome = preview.preview_of(office.destination, office.plan(HUTS, "huts.csv"), office.at(NOW), "jagerh").outcome
    assert (outcome.found, outcome.cards["en"][0].item.name) == (1, "Jagerhütte")


def test_values_that_are_not_understood_are_listed(huts):
    assert sorted((it.why, it.where, it.value or it.property) for it in huts.losses) == [
        ("not understood", "Gamsalm", "3 Kamine"),
        ("not understood", "Jagerhütte", "auf Anfrage"),
        ("unknown kind", "Zirbenstüberl", "Knödelwerk"),
    ]


def test_a_namesake_is_flagged_only_in_the_same_town(huts):
    assert [(it.name, it.other_name) for it in huts.lookalikes] == [("Hotel Ahorn", "Hotel Ahorn")]


def test_other_waiting_changes_are_listed_apart_and_outdate_a_preview(office):
    newer = hotels().replace("555101", "555888")
    before = office.preview(newer, source="hotels")
    assert (before.outcome.other_changes, is_outdated(office.destination, before)) == (None, False)
    correct_phone(office)
    assert is_outdated(office.destination, before)
    outcome = office.preview(newer, source="hotels").outcome
    assert [it.name for it in outcome.changes.changed.first] == ["Hotel Birke"]
    assert [it.name for it in outcome.other_changes.changed.first] == ["Hotel Ahorn"]


@pytest.mark.parametrize("by_hand", ["", "# checked\n"])
def test_a_removed_source_gets_its_id_and_its_corrections_back(office, by_hand):
    mapping = office.folder / "mappings/hotels.yml"
    mapping.write_text(written := by_hand + mapping.read_text())
    office.publish("Name;Ort\nCafe Rose;Lumach\n", "Cafes 2026.csv")
    correct_phone(office)
    remove_source(office.destination, "hotels")
    take_in(office.destination, [], [Gate.SIZE, Gate.QUALITY], now=office.at(NOW))
    assert office.values(PHONE) == []
    office.publish(hotels(price=90))
    titles = {source_id: of.title for source_id, of in office.destination.settings.sources.items()}
    assert titles == {"cafes-2026": "Cafes 2026", "hotels": "hotels"}
    assert office.values(PHONE) == ["+43 512 555777"]
    assert (mapping.read_text() == written) == bool(by_hand)


def test_mixed_phone_cells_and_hours_that_stay_a_note_are_listed(tmp_path):
    rows = (
        "Name;Ort;Telefon;Zeiten\n"
        "Museum Ahorn;Lumach;Weg 1, 60200 Lumach Tel. + 43 512 555101, a@example.org;Mo-Fr 10:00-17:00\n"
        "Museum Birke;Lumach;Tel. +43 512 555102;je nach Wetter und Laune\n"
        "Museum Eiche;Lumach;60200 Lumach;Mo-Fr 10:00-16:00\n"
    )
    meanings = {"Telefon": "phone", "Zeiten": "hours"}
    outcome = Office(tmp_path / "new").preview(rows, "museen.csv", meanings=meanings).outcome
    phones = {it.item.name: it.item.phone for it in outcome.cards["en"]}
    assert phones == {"Museum Ahorn": "+43 512 555101", "Museum Birke": "+43 512 555102", "Museum Eiche": None}
    assert [(it.why, it.where, it.taken) for it in outcome.losses] == [
        ("partly taken", "Museum Ahorn", "+43 512 555101"),
        ("not understood", "Museum Eiche", ""),
    ]
    assert ([it.where for it in outcome.noted_hours], outcome.new_towns) == (["Museum Birke"], 1)


def test_a_damaged_workbook_is_called_one(tmp_path):
    with pytest.raises(InputError, match="not a readable xlsx workbook"):
        Office(tmp_path / "new").plan(bytes(range(256)), "hotels.xlsx")
