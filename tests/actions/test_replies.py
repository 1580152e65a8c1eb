"""A language's fixed sentences, with what is shared, what Babel knows and how words join."""

from datetime import date, time
from decimal import Decimal
from string import Formatter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from actions.replies import Replies, templates_in
from shapes.errors import InputError
from shapes.language_files import LANGUAGES, files_of_all_languages
from shapes.locale import Locale

VALLEY = Locale("Valley")
FRENCH = Replies("fr", None, VALLEY)


def plain(text):
    return text.replace("\xa0", " ").replace("\u202f", " ")


def placeholders(template):
    """`count` is left out, since a singular may spell it."""
    forms = template.values() if isinstance(template, dict) else [template]
    return {field for form in forms for _, field, _, _ in Formatter().parse(form)} - {None, "count"}


@pytest.mark.parametrize("file", files_of_all_languages("replies"), ids=lambda file: file.parent.name)
def test_no_built_in_language_falls_back_on_english(file):
    own, english = templates_in(file), templates_in(LANGUAGES / "en" / "replies.yml")
    assert {key: placeholders(own[key]) for key in english.keys() & own.keys()} == {
        key: placeholders(it) for key, it in english.items()
    }


@pytest.mark.parametrize(
    ("name", "subject", "of", "at"),
    [
        ("Lumach", "Lumach est ouvert", "de Lumach", "à Lumach"),
        ("Eibenhof", "Eibenhof est ouvert", "d'Eibenhof", "à Eibenhof"),
        ("Hochalm", "Hochalm est ouvert", "de Hochalm", "à Hochalm"),
        ("Hotel Post", "L'Hotel Post est ouvert", "de l'Hotel Post", "à l'Hotel Post"),
        ("Musée alpin", "Le Musée alpin est ouvert", "du Musée alpin", "au Musée alpin"),
        ("Pension Anna", "La Pension Anna est ouverte", "de la Pension Anna", "à la Pension Anna"),
        ("Auberge du lac", "L'Auberge du lac est ouverte", "de l'Auberge du lac", "à l'Auberge du lac"),
        ("Le Bristol", "Le Bristol est ouvert", "du Bristol", "au Bristol"),
        ("La Scala", "La Scala est ouverte", "de La Scala", "à La Scala"),
        ("Château-d'Œx", "Château-d'Œx est ouvert", "de Château-d'Œx", "à Château-d'Œx"),
    ],
)
def test_a_name_gets_its_article_contraction_and_elision(name, subject, of, at):
    assert FRENCH.say("is_open", name=name, when="demain") == f"{subject} demain."
    assert FRENCH.say("near", things="cafés", value=name) == f"cafés près {of}"
    assert plain(FRENCH.say("book_ask.arrival", name=name)) == f"Quand souhaitez-vous arriver {at} ?"


def test_nouns_and_ranges_join_too():
    assert FRENCH.say("none_found", things="hôtels") == "Je n'ai pas trouvé d'hôtels."
    assert FRENCH.say("none_found", things="haltes") == "Je n'ai pas trouvé de haltes."
    assert FRENCH.say("near", things="hôtels", value="Les Arcs") == "hôtels près des Arcs"
    assert FRENCH.fill("hôtels à {value}", value=FRENCH.say("range", low="50", high="80")) == "hôtels entre 50 et 80"
    assert FRENCH.fill("hôtels à {value}", value=FRENCH.say("at_least", value="50")) == "hôtels à partir de 50"
    assert FRENCH.say("without", things="hôtels", value=FRENCH.one_of(["spa", "bar"])) == "hôtels sans spa ni bar"
    assert plain(FRENCH.say("differences", first="Hotel Post", second="Hotel Alpin")) == "Hotel Post / Hotel Alpin :"
    assert plain(FRENCH.say("departure_no_line", when="9h00", headsign="Gare sud")) == "9h00 : direction Gare sud"


@given(st.lists(st.sampled_from(["de ", "le ", "à ", "Hotel ", "⟨", "⟩", "·", "{x}", "\\1", " ?", ". "])).map("".join))
def test_quoted_text_is_never_changed(text):
    assert FRENCH.say("quoted", value=text) == f"«\xa0{text}\xa0»"


def test_french_punctuation_stays_on_its_line():
    assert FRENCH.say("thanks") == "Je vous en prie\xa0!"
    assert FRENCH.series([FRENCH.labelled("Prix", "8"), "b"]) == "Prix\xa0: 8\xa0; b"


def test_french_dates_times_and_amounts():
    today = date(2026, 3, 4)
    days = [FRENCH.day(it, today) for it in (date(2026, 4, 1), date(2026, 3, 21), date(2027, 5, 1))]
    assert days == ["le mercredi 1er avril", "le samedi 21 mars", "le 1er mai 2027"]
    assert FRENCH.clock(time(9, 5)) == "9h05"
    amounts = [(1200, "money"), (1500, "metre"), (90, "minute"), (40, "percent"), (1, "star")]
    said = [plain(FRENCH.amount(Decimal(number), unit)) for number, unit in amounts]
    assert said == ["1 200 €", "1,5 km", "1 h 30 min", "40 %", "1 étoile"]


def test_a_destination_adds_joins_before_the_built_in_ones(tmp_path):
    (tmp_path / "replies.fr.yml").write_text("joins: {'de ⟨(?=Moulin )': de le ⟨}", encoding="utf-8")
    assert Replies("fr", tmp_path, VALLEY).say("near", things="bars", value="Moulin bleu") == "bars près du Moulin bleu"
    (tmp_path / "replies.fr.yml").write_text("joins: {'(': x}", encoding="utf-8")
    with pytest.raises(InputError, match="no regular expression"):
        Replies("fr", tmp_path, VALLEY)


def test_a_destination_still_replaces_what_left_the_languages_file(tmp_path):
    own = {"unit.metre": "{number} metri", "format.time": "H.mm", "open.f.one": "{things} attiva {value}"}
    (tmp_path / "replies.it.yml").write_text("\n".join(f'{key}: "{it}"' for key, it in own.items()))
    replies = Replies("it", tmp_path, VALLEY)
    assert (replies.distance(50), replies.clock(time(9))) == ("50 metri", "9.00")
    assert replies.say("open.f.one", things="pista", value="oggi") == "pista attiva oggi"


def test_an_added_language_that_lacks_a_newer_reply_says_it_in_english(tmp_path):
    (tmp_path / "replies.nl.yml").write_text('locale: nl\nwith: "{things} met {value}"')
    replies = Replies("nl", tmp_path, VALLEY)
    assert replies.say("with_part", things="hotels", value="sauna") == "hotels met sauna"
    assert replies.calendar_date(date(2026, 3, 6), date(2026, 3, 4)) == "vrijdag 6 maart"
    assert replies.say("emergency.in_case", phone="112") == "In an emergency, call 112."
