"""What French leaves to libraries and rules. It needs no trained model."""

from dataclasses import replace

import pytest

from actions.linking.inflection import inflected
from actions.linking.linker import Linker
from actions.linking.translations import translated_thing
from actions.parsing.cues import cues_of
from actions.triage.scores import alarm
from kg_pipeline.reader import open_release
from shapes.folding import tokenize


@pytest.fixture(scope="module")
def linker(demo):
    release = open_release(demo.folder / ".gastgraph")
    release.locale = replace(release.locale, languages=("en", "de", "fr"))
    return Linker(release)


def test_a_marked_word_stands_for_its_forms():
    assert {"veux aller", "voudrions aller"} <= set(inflected("vouloir+ aller", "fr"))
    assert inflected("vouloir 50+", "fr") == ["vouloir 50+"]


@pytest.mark.parametrize("text", ["près d'ici", "près d’ici", "pres d ici"])
def test_a_cue_is_found_with_any_apostrophe(text):
    cues = cues_of("fr").grammar.scan(tokenize(text), text)
    assert any("near" in it.names and it.end > len("près") for it in cues)


@pytest.mark.parametrize(
    ("text", "words"),
    [("lhotel", ["l", "hotel"]), ("dun", ["d", "un"]), ("lune", ["lune"]), ("lait", ["lait"]), ("mail", ["mail"])],
)
def test_an_elision_needs_no_apostrophe(linker, text, words):
    assert [it.folded for it in linker.lexicon.tokens(text, "fr")] == words


@pytest.mark.parametrize(
    ("plural", "key"),
    [("châteaux", "Castle"), ("sites touristiques", "TouristAttraction"), ("maisons d'hôtes", "BedAndBreakfast")],
)
def test_plurals_are_derived(linker, plural, key):
    assert linker.vocabulary.words["fr"].classes[key].words[0].plural == plural


@pytest.mark.parametrize("text", ["pas de", "pas d'", "pas"])
def test_a_negation_refuses_with_its_article_too(text):
    assert any("not" in it.names for it in cues_of("fr").grammar.scan(tokenize(f"mais {text} x"), f"mais {text} x"))


def test_accents_tell_the_language(linker):
    assert [linker.language_of(it) for it in ("hôtels à Lumach", "hotels in Lumach")] == ["fr", "en"]


def test_a_frequent_name_is_still_a_subject(linker):
    assert linker.telling_words("nous voudrions aller à Paris", "fr") == ["paris"]


def test_a_translated_name_is_found_only_if_it_means_the_same(linker):
    assert translated_thing("musée de la vallée", "fr", "Museum", linker).endswith("/talmuseum")
    assert translated_thing("musée du chocolat", "fr", "Museum", linker) is None
    assert translated_thing("valley museum", "en", "Museum", linker) is None


def test_the_glossary_replaces_whole_phrases(linker):
    assert linker.glossaries["fr"].readings("l’eau du robinet ?") == ["l’eau du robinet ?", "l’ tap water ?"]
    assert linker.glossaries["en"].readings("tap water") == ["tap water"]


def test_an_emergency_is_told_from_its_look_alikes():
    urgent = ("mon ami s'est effondré et ne répond plus", "la maison brûle")
    harmless = ("est-ce qu'il a un sauna ?", "on a deux heures à tuer à Lumach")
    assert min(map(alarm, urgent)) > 0.4 > max(map(alarm, harmless))
