import io
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from sqlalchemy import func, select

from gastgraph.assessing.release_record import read_record
from gastgraph.assessing.verdict import Refused
from gastgraph.lifecycle.builds import refresh
from gastgraph.lifecycle.empty_destination import is_empty
from gastgraph.lifecycle.importing.feed_files import versions
from gastgraph.lifecycle.importing.publishing import publish_upload
from gastgraph.lifecycle.office_words import without_commands
from gastgraph.lifecycle.onboarding.adding import initialise
from gastgraph.lifecycle.onboarding.seals import Seal, read_seal, sealed
from gastgraph.lifecycle.releases import roll_back
from gastgraph.lifecycle.source_settings import remove_source
from gastgraph.settings.releases import Gate
from kg_pipeline.history.database import open_history
from kg_pipeline.history.tables import imports
from kg_pipeline.onboarding.choices import Choices
from kg_pipeline.reader import current_release_id
from shapes.errors import InputError
from tests.support.importing import Office, hotels

PHONE = '?it schema:name "Hotel Ahorn" ; schema:telephone ?v'
PRICE = '?it schema:name "Hotel Ahorn" ; gg:price ?v'


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    office = Office(tmp_path_factory.mktemp("first") / "office")
    office.publish(hotels())
    return office


@pytest.fixture
def office(first, tmp_path):
    return Office(shutil.copytree(first.folder, tmp_path / "office", ignore=shutil.ignore_patterns("open")))


@pytest.fixture
def empty(tmp_path):
    return Office(tmp_path / "new")


def columns(change):
    return {it.label: (it.meaning, it.standing) for it in change.tables[0].columns}


def trace(office):
    with open_history(office.state) as history, history.connect() as db:
        return office.files(), current_release_id(office.state), db.scalar(select(func.count()).select_from(imports))


def test_a_first_file_gives_the_settings(first):
    settings = first.destination.settings
    assert (settings.name, settings.country, settings.timezone) == ("Lumach", "AT", "Europe/Vienna")
    assert first.values(PHONE) == ["+43 512 555100"]


def test_only_a_folder_without_files_is_set_up(tmp_path):
    assert (is_empty(tmp_path / "new"), is_empty(tmp_path), is_empty(tmp_path / "no/new")) == (True, True, False)
    (tmp_path / "notes.txt").touch()
    assert not is_empty(tmp_path)


def test_unsure_columns_come_first_and_a_private_one_needs_a_choice(empty):
    change = empty.plan(hotels())
    assert list(columns(change).items())[:2] == [("Draht", ("none", "unknown")), ("Handy privat", ("none", "private"))]
    assert "$(Handy privat)" not in change.texts["mappings/hotels.yml"]
    assert "$(Handy privat)" in empty.plan(hotels(), meanings={"Handy privat": "phone"}).texts["mappings/hotels.yml"]


def test_a_misread_column_is_chosen_anew_and_the_choice_outlives_the_next_file(office):
    before = trace(office)
    outcome = office.preview(hotels(), source="hotels", meanings={"Draht": "phone"}).outcome
    assert (outcome.changes.added.total, outcome.changes.changed.total, outcome.faults) == (0, 12, [])
    assert vars(outcome.changes.changed.first[0].values[0]) == {
        "property": "phone",
        "before": ["+43 512 555100"],
        "after": ["+43 512 555200"],
    }
    assert (outcome.cards["en"][0].item.name, outcome.cards["en"][0].item.phone) == ("Hotel Ahorn", "+43 512 555200")
    assert trace(office) == before
    office.publish(hotels(), source="hotels", meanings={"Draht": "phone"})
    office.publish(hotels(price=90), source="hotels")
    assert office.values(PHONE) + office.values(PRICE) == ["+43 512 555200", "90"]
    assert read_record(office.state, current_release_id(office.state)).changes.changed.total == 12


def test_choices_give_names_denials_amenities_and_the_order_of_dates(empty):
    table = "Wer;Vierbeiner tabu;Billard;Zeit\nAlpha;ja;ja;90\nBeta;nein;nein;30\n"
    assert empty.plan("Ort;Telefon\nLumach;+43 512 555100\n").tables[0].lacks == "name"
    meanings = {"Wer": "name", "Vierbeiner tabu": "not:pets", "Billard": "amenity", "Zeit": "latitude"}
    assert columns(empty.plan(table, kind="Hotel", meanings=meanings))["Zeit"] == ("latitude", "unfit")
    empty.publish(table, kind="Hotel", meanings=meanings)
    assert empty.values("?it schema:petsAllowed false ; schema:name ?v") == ["Alpha"]
    assert empty.values("?it gg:billard true ; schema:name ?v") == ["Alpha"]
    events = "Event;Start\nFair;03/04/2026\nBall;05/06/2026\n"
    assert empty.plan(events, "events.csv").tables[0].needs_date_order
    empty.publish(events, "events.csv", date_order="dmy")
    assert [it[:10] for it in empty.values("?it schema:startDate ?v")] == ["2026-04-03", "2026-06-05"]
    with pytest.raises(InputError, match="no longer on offer"):
        empty.plan(table, "other.csv", meanings={"Wer": "password"})


def test_ids_stay_when_a_column_is_added_but_never_hold_a_withheld_one(office):
    changes = office.preview(hotels(), source="hotels", meanings={"Draht": "address"}).outcome.changes
    assert (changes.added.total, changes.removed.total) == (0, 0)
    assert "$(Ort)" not in office.plan(hotels(), source="hotels", meanings={"Ort": "none"}).texts["mappings/hotels.yml"]


@pytest.mark.parametrize(
    ("content", "code"),
    [(hotels(3), "shrunk"), (hotels(price=8000), "shift"), (hotels()[:-60], "cut")],
    ids=["shrunk", "shift", "cut"],
)
def test_a_file_that_is_refused_twice_changes_nothing(office, content, code):
    before = trace(office)
    for _ in range(2):
        with pytest.raises(Refused) as refused:
            office.publish(content, source="hotels")
        assert code in [fault.code for fault in refused.value.faults]
    assert trace(office) == before
    office.publish(content, source="hotels", accept=[fault.gate for fault in refused.value.faults])
    assert [it.path.read_text() for it in versions(office.destination, "hotels")] == [content, hotels()]


def test_a_build_that_fails_after_the_rehearsal_puts_the_files_back(office):
    before, calls = office.files(), []

    def fails_the_second_time(_):
        calls.append(1)
        if calls[1:]:
            raise InputError("the store is down")

    change = office.plan(hotels(price=90), source="hotels", meanings={"Draht": "phone"})
    with pytest.raises(InputError, match="store is down"):
        publish_upload(office.destination, change, None, extend=fails_the_second_time)
    assert office.files() == before
    refresh(office.destination, [])
    assert office.values(PRICE) == ["80"]


def test_a_mapping_edited_by_hand_is_replaced_only_when_that_very_text_is_given_up(office):
    mapping = office.folder / "mappings/hotels.yml"
    mapping.write_text(edited := mapping.read_text().replace("$(Telefon)", "$(Draht)"))
    office.publish(hotels(price=90), source="hotels", meanings={"Telefon": "phone"}, overwrites="an earlier one")
    assert (mapping.read_text(), office.values(PHONE)) == (edited, ["+43 512 555200"])
    office.publish(
        hotels(price=90), source="hotels", overwrites=office.plan(hotels(), source="hotels").tables[0].edited
    )
    assert office.values(PHONE) == ["+43 512 555100"]
    assert edited in [it.read_text() for it in office.state.glob("replaced/hotels/*/mappings/*")]


def test_after_a_rollback_a_corrected_file_is_published_or_says_why_not(office):
    office.publish(hotels(price=95), source="hotels")
    roll_back(office.destination)
    nearly_the_same = hotels(price=95).replace(";95;", ";85;")
    assert [it.code for it in office.preview(nearly_the_same, source="hotels").outcome.faults] == ["repeats"]
    office.publish(nearly_the_same, source="hotels", accept=[Gate.ROLLBACK])
    assert office.values(PRICE) == ["85"]
    roll_back(office.destination)
    office.publish(hotels(price=60), source="hotels")
    assert office.values(PRICE) == ["60"]


def test_a_source_that_is_removed_and_uploaded_again_doubles_no_town(empty):
    empty.feed("towns", ':lumach a schema:City ; schema:name "Lumach" .')
    empty.build()
    empty.publish(hotels())
    remove_source(empty.destination, "hotels")
    empty.publish(hotels(price=90))
    assert empty.values("?v a schema:City") == ["lumach"]


def workbook(**sheets):
    book, stream = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        for line in text.splitlines():
            sheet.append(line.split(";"))
    book.save(stream)
    return stream.getvalue()


def test_a_workbook_gives_a_source_for_each_sheet_and_is_replaced_as_one(empty):
    cafes, notes = "Name;Ort\nCafe Rose;Lumach\n", "Hinweise\nBitte bis Mai ausfüllen\n"
    empty.publish(workbook(Hotels=hotels(), Cafes=cafes, Notes=notes), "all.xlsx")
    assert list(empty.destination.settings.sources) == ["all-hotels", "all-cafes"]
    empty.publish(workbook(Cafes=cafes.replace("Rose", "Nelke"), Hotels=hotels(price=90)), "b.xlsx", "all-hotels")
    assert empty.values("?it a schema:CafeOrCoffeeShop ; schema:name ?v") + empty.values(PRICE) == ["Cafe Nelke", "90"]
    with pytest.raises(InputError, match="no sheet or list called “Cafes”"):
        empty.plan(workbook(Hotels=hotels()), "b.xlsx", "all-hotels")


def test_a_newer_file_may_have_another_format(office):
    office.publish(workbook(Liste=hotels(price=90)), "new.xlsx", "hotels")
    assert office.values(PRICE) == ["90"]
    assert [it.path.name for it in versions(office.destination, "hotels")] == ["hotels.xlsx", "hotels.csv"]


def test_a_file_is_previewed_and_replaced_where_the_other_feeds_lie_elsewhere(empty, tmp_path):
    empty.feed("towns", ':lumach a schema:City ; schema:name "Lumach" .')
    (feeds := tmp_path / "exports").mkdir()
    (empty.folder / "towns.ttl").rename(feeds / "towns.ttl")
    empty.build(feeds=feeds)
    empty.publish(hotels())
    assert empty.preview(hotels(price=90), source="hotels").outcome.changes.changed.total == 12


def test_the_file_that_an_earlier_version_kept_is_listed(office):
    office.write(".gastgraph/replaced/hotels/hotels.csv", hotels(5))
    assert [it.path.read_text() for it in versions(office.destination, "hotels")] == [hotels(), hotels(5)]


def test_the_preview_names_what_guests_will_not_get(empty):
    table = "Event;Start;End\nFair;2026-05-20;2026-05-18\nBall;2026-06-20;2026-06-21\nINTERN: Meeting;2026-06-22;\n"
    losses = empty.preview(table, "events.csv").outcome.losses
    assert [(it.why, it.where) for it in losses] == [("not taken", "INTERN: Meeting"), ("invalid", "Fair")]


@given(st.text(), st.dictionaries(st.text(), st.text(), max_size=3))
def test_a_seal_keeps_any_choices_and_notices_any_edit(part, meanings):
    seal = Seal(part, Choices(meanings=meanings))
    text = sealed("mappings: {}\n", seal)
    assert text.isascii()
    assert read_seal(text) == read_seal(text.replace("\n", "\r\n")) == (seal, True)
    assert read_seal(f"{text}# a note\n") == read_seal(f"a: b\n{text}") == (seal, False)


def test_a_message_loses_what_needs_a_terminal():
    message = "a.csv: it shrank from 12 to 3 records. If that is right, build with --accept-shrink inns."
    assert without_commands(message) == "a.csv: it shrank from 12 to 3 records."


def test_a_guide_is_previewed_by_its_passages_and_replaced(office):
    guide = "# Guest card\n\nThe guest card gives you free rides on every bus in the valley.\n"
    outcome = office.preview(guide, "guide.md").outcome
    assert (outcome.changes.new_passages, outcome.passages[0].heading) == (1, "Guest card")
    office.publish(guide, "guide.md")
    office.publish(guide.replace("bus", "train"), "newer.md", "guide")
    assert ["train" in it for it in office.values("?it gg:passageText ?v")] == [True]


def test_a_mapping_that_init_drafted_reopens_with_its_class(tmp_path):
    (file := tmp_path / "list.csv").write_text(hotels())
    initialise(tmp_path / "drafted", [file], "Hostel")
    [table] = Office(tmp_path / "drafted").plan(hotels(), source="list").tables
    assert (table.edited, table.kind) == ("", "Hostel")
