"""What every built-in language must provide. docs/developers/languages.md says how."""

from functools import cache
from random import Random
from string import Formatter

import pytest

from actions.quantities.grammar import grammar_of
from actions.replies import Replies
from kg_pipeline.inventory import Inventory, Listing
from nlu_data_gen.generation import generate
from nlu_data_gen.grammar import Grammar, load_grammar, load_held_out
from nlu_data_gen.material import Material
from nlu_data_gen.sentence import Sentence, Unfillable
from shapes.entities import Intent, Role
from shapes.language_files import LANGUAGES, read_mapping, spoken_languages
from shapes.loading import load_schema
from shapes.locale import Locale
from shapes.templates import Rule, Slot, parse, walk
from shapes.vocabulary import Vocabulary
from shapes.words import load_words

SCHEMA = load_schema(None)
ENGLISH = load_words("en", SCHEMA)
CODES = spoken_languages()
OPTIONAL = {"console.yml", "wording.yml"}
every_language = pytest.mark.parametrize("language", CODES)


@cache
def material(language):
    vocabulary = Vocabulary(SCHEMA, Locale("Valley", (language,)), None, {})
    things = {"lark": Listing("lark", ["Hotel"], {"": "Lark"}), "oswin": Listing("oswin", ["City"], {"": "Oswin"})}
    return Material(language, vocabulary, Inventory(things, {"Hotel": 1, "City": 1}, {}, {}))


def placeholders(language, topic):
    """By key. `count` is left out, since a singular may spell it."""
    found = {}
    for key, template in read_mapping(LANGUAGES / language / f"{topic}.yml").items():
        forms = template.values() if isinstance(template, dict) else [template]
        found[key] = {field for form in forms for _, field, _, _ in Formatter().parse(form)} - {None, "count"}
    return {key: fields for key, fields in found.items() if not key.endswith((".in_phrase", ".one", ".other"))}


@every_language
def test_has_the_files_of_english_and_they_load(language):
    files = [{file.name for file in (LANGUAGES / code).iterdir()} - OPTIONAL for code in (language, "en")]
    assert files[0] == files[1]
    assert grammar_of(language).locale.startswith(language)
    assert Replies(language, None, Locale("Valley")).say("locale").startswith(language)
    assert set(load_held_out(language, None).intents) == set(Intent)
    grammar = load_grammar(language, None)
    assert {*grammar.intents, *grammar.phrases} - {"chatter"} == {*Intent}


@every_language
def test_the_page_has_the_keys_and_placeholders_of_english(language):
    assert placeholders(language, "page") == placeholders("en", "page")


@every_language
def test_every_listed_class_and_askable_property_has_a_word(language):
    words = load_words(language, SCHEMA)
    listed = [cls for cls in SCHEMA.classes.values() if cls.listed]
    assert [cls.key for cls in listed if not (cls.key in words.classes and words.classes[cls.key].words)] == []
    askable = {key for cls in listed for key in cls.properties if ENGLISH.of(key).words}
    assert sorted(key for key in askable if not words.of(key).words) == []
    assert set(words.classes) <= set(SCHEMA.classes)
    assert set(words.properties) <= set(SCHEMA.properties)


@every_language
def test_has_the_values_terms_and_small_words_of_english(language):
    words = load_words(language, SCHEMA)
    for key, english in ENGLISH.properties.items():
        entry = words.of(key)
        assert set(entry.values) >= set(english.values), key
        assert (entry.at_least, entry.height) == (english.at_least, english.height), key
    assert set(words.terms) >= set(ENGLISH.terms)
    needed = ENGLISH.spelling.model_fields_set - {"endings", "same"}
    assert sorted(name for name in needed if not getattr(words.spelling, name)) == []


@every_language
def test_every_rule_and_slot_that_a_pattern_names_exists(language):
    grammar, held_out = load_grammar(language, None), load_held_out(language, None)
    groups = [*grammar.intents.values(), *grammar.rules.values(), *held_out.intents.values()]
    groups += [[*it.patterns, *it.questions, *it.requests] for it in material(language).words.properties.values()]
    nodes = [node for templates in groups for template in templates for node in walk(parse(template))]
    rules = {*grammar.rules, *(name.rpartition(".")[0] for name in grammar.rules)}  # "a.f" stands in for "a"
    assert {node.name for node in nodes if isinstance(node, Rule)} - rules == set()
    slots = {node.argument if node.name in list(Role) else node.name for node in nodes if isinstance(node, Slot)}
    assert {slot for slot in slots if not hasattr(Sentence, f"_fill_{slot}")} == set()


def expands(template, grammar, language):
    random = Random(0)
    for _ in range(500):
        try:
            Sentence(grammar, material(language), random).expand(template)
        except Unfillable:
            continue
        return True
    return False


@every_language
def test_every_pattern_expands(language):
    grammar, held_out = load_grammar(language, None), load_held_out(language, None)
    groups = [*grammar.intents.values(), *grammar.rules.values(), *held_out.intents.values()]
    patterns = [template for group in groups for template in group]
    assert [template for template in patterns if not expands(template, grammar, language)] == []


def italian(template):
    loaded = load_grammar("it", None)
    grammar = Grammar({Intent.SEARCH: [template]}, loaded.rules, loaded.unlisted, loaded.before_vowel, {})
    return {it.text.lower() for it in generate("it", grammar, material("it"), quotas={Intent.SEARCH: 1500})}


def test_articles_fit_the_gender_and_the_next_sound():
    said = italian("ecco (<a>|<the>) {kind}")
    right = {"un albergo", "l'albergo", "l'hotel", "un'escursione", "una pensione", "il rifugio", "uno zoo"}
    assert {f"ecco {words}" for words in right} <= said
    assert not {"ecco il hotel", "ecco una escursione", "ecco un pensione"} & said


@pytest.mark.parametrize(
    ("template", "masculine", "feminine"),
    [
        ("{kind} {adjective}", "hotel economico", "pensione economica"),
        ("{plural} {adjectives}", "hotel economici", "pensioni economiche"),
    ],
)
def test_adjectives_agree_with_their_noun(template, masculine, feminine):
    said = italian(template)
    (hotel, for_hotel), (pension, for_pension) = masculine.split(), feminine.split()
    assert masculine in said
    assert any(text.endswith(for_pension) for text in said)
    assert not {f"{hotel} {for_pension}", f"{pension} {for_hotel}"} & said


def test_french_stays_small():
    lines = [line for file in (LANGUAGES / "fr").iterdir() for line in file.read_text(encoding="utf-8").splitlines()]
    assert len(lines) < 1200
    assert max(map(len, lines)) <= 160


def test_english_lends_its_sentences_only_where_it_is_not_spoken():
    english = set(load_grammar("en", None).phrases[Intent.OFF_TOPIC])
    assert english <= set(load_grammar("fr", None, ["fr"]).phrases[Intent.OFF_TOPIC])
    assert english.isdisjoint(load_grammar("fr", None, ["en", "fr"]).phrases[Intent.OFF_TOPIC])
    assert english.isdisjoint(load_grammar("it", None, ["it"]).phrases[Intent.OFF_TOPIC])
