"""No document passes on a secret or a note to colleagues."""

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg_pipeline.connectors.presets.documents import delivery_of
from kg_pipeline.formats.documents.model import Document, Passage
from kg_pipeline.formats.documents.private import without_private
from kg_pipeline.formats.documents.reading import read_document
from shapes.errors import InputError

PUBLIC = "The lockers are at the pier."


def kept(text, **place):
    document = without_private(Document("Guide", [Passage(text, **place)]))
    return [it.text for it in document.passages], len(document.withheld)


@pytest.mark.parametrize(
    "text",
    [
        "The Wi-Fi password is harbourlights.",
        "Netz: Rathaus, Kennwort Linde77!",
        "Das Gästepasswort lautet Bergsonne",
        "La password della rete è «lago blu».",
        "Login: desk, password: tulip (same as last year)",
        "The key box by the gate opens with 8841.",
        "Die Alarmanlage wird mit 7-3-1-9 ausgeschaltet.",
        "PIN 2014",
        "Il codice della porta sul retro è 55012.",
        "Im Notfall Frau Berg anrufen, privat 0170 5550123.",
    ],
)
def test_a_passage_with_a_secret_is_dropped(text):
    assert kept(text) == ([], 1)


def test_a_question_shows_that_its_answer_is_a_secret():
    assert kept("Seeblick24", question="What is the password for the Wi-Fi?") == ([], 1)
    assert kept("It is 4821.", question="Is there a door code?") == ([], 1)


@pytest.mark.parametrize(
    "text",
    [
        "You get the Wi-Fi password at reception from 8:00.",
        "Our postal code is 6100, and the area code 0512.",
        "Scan the QR code, or call 01632 960123.",
        "The building code of 1927 shaped the square.",
        "Private tours cost 120 euros.",
        "Our team is glad to help: just ask.",
        "Hinweis für Gäste: Der Steg ist rutschig.",
    ],
)
def test_ordinary_advice_stays(text):
    assert kept(text) == ([text], 0)


@pytest.mark.parametrize(
    "note",
    [
        " (Note to staff: the spare key is in the drawer)",
        "\n[Hinweis fürs Team: Nr. 4 klemmt]",
        "\nNota per i colleghi: chiedere a Ugo.\nLui sa tutto.",
        " Internal: we pay the rent.",
        "\nThey close for good in May. Don't tell guests yet.",
        " @Team: bitte prüfen",
    ],
)
def test_a_note_to_colleagues_is_cut(note):
    assert kept(PUBLIC + note) == ([PUBLIC], 1)


def test_a_section_for_staff_is_dropped():
    assert kept(PUBLIC, heading="For staff › Lockers") == kept(PUBLIC, heading="Intern") == ([], 1)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([PUBLIC, " ", "\n", "(", ")", "Internal:", "code", "4711", "password", ":"])))
def test_text_is_only_taken_away(parts):
    assert all(set(it) <= set("".join(parts)) for it in kept("".join(parts))[0])


def test_a_site_drops_and_reports_them_too(tmp_path):
    page = Document("Stay", [Passage(PUBLIC), Passage("The door code is 4821.", "Arrival")], "https://vale.example/")
    delivery = delivery_of(None, lambda: [page], "site")
    assert "4821" not in delivery.prepare(tmp_path)["passages.json"][0].read_text()
    assert [url for url, why in delivery.left_out if "Arrival" in why] == [page.url]


@pytest.mark.parametrize("place", ["body", "header", "footer"])
def test_a_document_that_is_marked_is_refused(tmp_path, place):
    word = docx.Document()
    (word if place == "body" else getattr(word.sections[0], place)).add_paragraph("CONFIDENTIAL")
    word.add_paragraph(PUBLIC)
    word.save(tmp_path / "pier.docx")
    with pytest.raises(InputError, match="marked as internal"):
        read_document(tmp_path / "pier.docx")
