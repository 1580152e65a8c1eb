"""The console's catalogues are complete, and its sentences are an office's."""

import json
import re
from functools import cache

import pytest
from playwright.sync_api import expect

from gastgraph.web.console.app import API, STATIC, console_invitation
from gastgraph.web.console.words import WRITTEN_IN, Catalogue
from shapes.language_files import LANGUAGES, files_of_all_languages, read_model
from tests.support.browser import chromium, open_page
from tests.support.console import on_loopback, stranger
from tests.support.refusals import console_refusals

CATALOGUES = {file.parent.name: read_model(file, Catalogue) for file in files_of_all_languages("console")}
TRANSLATED = sorted(CATALOGUES.keys() - {WRITTEN_IN})
SCRIPTS = {file: file.read_text(encoding="utf-8") for file in STATIC.rglob("*.js")}
CALL = r"(?<![\w$.])t\(\s*|\.\.\.t\(\s*"
SLOT = re.compile(r"\{\w+\}")
OPTIONAL = {"{cause}", "{format}", "{unit}"}  # English, and often a library's
JARGON = re.compile(r"\bshapes?\b|\bIRIs?\b|\bxsd\b|\bSHACL\b|\bYAML\b|(?<!\w)--[a-z]|`", re.IGNORECASE)


def sentences_of(script):
    return {json.loads(text) for text in re.findall(rf'(?:{CALL})("(?:\\.|[^"\\])*")', script)}


SENTENCES = set().union(*map(sentences_of, SCRIPTS.values()))


@cache
def server_source():
    files = (
        file for name in ("gastgraph", "kg_pipeline", "bot") for file in (LANGUAGES.parents[1] / name).rglob("*.py")
    )
    return " ".join(file.read_text(encoding="utf-8") for file in files).replace("_", " ").lower()


def test_a_page_passes_only_whole_sentences():
    assert [file.name for file, script in SCRIPTS.items() if re.search(rf'(?:{CALL})[^"\s]', script)] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_has_every_sentence_and_no_other(language):
    own = CATALOGUES[language]
    assert own.pages.keys() == SENTENCES
    for other in CATALOGUES.values():
        assert own.server.keys() >= other.server.keys()
        assert own.names.keys() >= other.names.keys()


@pytest.mark.parametrize("language", CATALOGUES)
def test_a_translation_keeps_the_placeholders(language):
    for english, own in (CATALOGUES[language].pages | CATALOGUES[language].server).items():
        assert own, english
        assert set(SLOT.findall(english)) - OPTIONAL <= set(SLOT.findall(own)) <= set(SLOT.findall(english)), english


def test_the_server_still_says_what_is_translated():
    parts = {part.strip(" .:").lower() for english in CATALOGUES["de"].server for part in SLOT.split(english)}
    assert [part for part in parts if part.replace("_", " ").removeprefix("it ") not in server_source()] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_refusal_that_can_reach_the_console_has_a_translation(language):
    known = {SLOT.sub("{}", english).rstrip(".").lower() for english in CATALOGUES[language].server}
    said = console_refusals()
    assert {"is empty", "a quotation mark is never closed", "is protected by a password", "Rename it back"} <= said
    assert sorted(it for it in said if it.lower() not in known) == []


def test_every_code_of_a_refusal_has_words():
    codes = set(re.findall(r'\brefusal\(\s*"([a-z ]+)"', server_source()))
    assert "too many dates" in codes
    assert [
        code for code in codes if not re.search(rf'\n    "?{code}"?: \(\) =>', SCRIPTS[STATIC / "reasons.js"])
    ] == []


def test_every_audited_action_has_a_translation(app):
    posted = [methods for path, methods in app.openapi()["paths"].items() if path.startswith(API)]
    actions = {of["summary"].lower() for methods in posted for method, of in methods.items() if method != "get"}
    assert actions - CATALOGUES["de"].server.keys() == set()


@pytest.mark.parametrize("language", CATALOGUES)
def test_no_sentence_is_a_developers(language):
    own, of_sparql = CATALOGUES[language], sentences_of(SCRIPTS[STATIC / "pages/sparql.js"])
    shown = [own.pages.get(english, english) for english in SENTENCES - of_sparql]
    assert [text for text in (*shown, *own.server.values(), *own.names.values()) if JARGON.search(text)] == []


@pytest.mark.parametrize(("wanted", "language"), [("fr,it-CH,de", "it"), ("DE-at", "de"), ("../de", "en"), ("", "en")])
def test_the_first_language_that_is_offered_is_chosen(app, wanted, language):
    reply = stranger(app).get("http://testserver/console/words", params={"wanted": wanted})
    assert reply.json()["language"] == language


def test_names_come_from_the_shapes_words(app):
    names = stranger(app).get("http://testserver/console/words?wanted=it").json()["names"]
    assert (names["MountainHut"], names["pool"], names["Thing"]) == ("rifugio", "piscina", "scheda")
    assert stranger(app).get("http://testserver/console/words").json()["names"]["LakeBodyOfWater"] == "lake"


def test_the_console_speaks_the_browsers_german_until_another_language_is_chosen(app):
    with (
        on_loopback(app) as origin,
        chromium() as browser,
        open_page(browser, f"{origin}/console", locale="de-AT") as page,
    ):
        expect(page.locator("html")).to_have_attribute("lang", "de")
        page.get_by_label("Name").fill("niemand")
        page.get_by_label("Passwort").fill("ein falsches Passwort")
        page.get_by_role("button", name="Anmelden").click()
        expect(page.get_by_text("Name oder Passwort ist falsch.")).to_be_visible()

        page.goto(console_invitation(app.state.console.accounts, origin, "reader").split()[-1])
        expect(page.get_by_role("heading", name="Qualität der Daten")).to_be_visible()
        page.get_by_role("navigation").get_by_role("link", name="Einträge").click()
        expect(page.get_by_role("option", name="Ferienwohnung")).to_be_attached()

        said = page.evaluate("""async () => {
          const { day, score } = await import("./console/static/format.js");
          const { told, toldProblem } = await import("./console/static/told.js");
          return [
            score(91.2), day("2026-01-15T12:00Z"), told("Hotel: add the phone"),
            toldProblem("list.csv: holds no records. Try again with --force."), toldProblem("no shape has this name"),
            toldProblem("a.csv, line 2: a quotation mark is never closed. Export the file again."),
            toldProblem("a.csv: is a picture, not a data file"), toldProblem("a new fault"),
            toldProblem("https://a.example/b.csv: the connection failed: refused, on try 3. Try again later."),
            toldProblem("body.supplier: String should have at most 1000 characters"), toldProblem("no_words"),
          ];
        }""")
        assert said == [
            "91,2",
            "15.01.2026",
            "Hotel: Telefonnummer ergänzen",
            "list.csv: enthält keine Datensätze.",
            "Das hat nicht geklappt. Prüfen Sie Ihre Eingabe oder fragen Sie Ihre IT.",
            "a.csv, Zeile 2: ein Anführungszeichen wird nicht geschlossen. Exportieren Sie die Datei noch einmal.",
            "a.csv: ist ein Bild, keine Datendatei",
            "Das hat nicht geklappt. Prüfen Sie Ihre Eingabe oder fragen Sie Ihre IT. Für Ihre IT: „a new fault“",
            "https://a.example/b.csv: die Verbindung ist fehlgeschlagen. Versuchen Sie es später noch einmal.",
            "„Lieferant“ ist nicht wie erwartet ausgefüllt. Bitte prüfen Sie das.",
            "no_words",
        ]

        page.get_by_label("Konsole auf").select_option("it")
        expect(page.locator("h1")).to_have_text("Schede")
        page.reload()
        expect(page.locator("html")).to_have_attribute("lang", "it")
