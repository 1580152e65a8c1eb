from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg_pipeline.inventory import Inventory, Listing
from nlu_data_gen.generation import generate
from nlu_data_gen.grammar import load_grammar
from nlu_data_gen.material import Material, sayable
from nlu_data_gen.rasa_format import read_nlu, write_nlu
from shapes.entities import Intent
from shapes.loading import load_schema
from shapes.locale import Locale
from shapes.vocabulary import Vocabulary

VOCABULARY = Vocabulary(load_schema(None), Locale("Valley"), None, {"cuisine": ["italian"]})
SMALL = {Intent.SEARCH: 400, Intent.ASK: 100}


def material(language, names):
    things = {name: Listing(name, ["Hotel"], {"": name}) for name in names}
    things["town"] = Listing("town", ["City"], {"": "St. Oswin"})
    return Material(language, VOCABULARY, Inventory(things, {"Hotel": len(names), "City": 1}, {}, {}))


def examples(language="en", names=("Hotel Lark",), seed=0):
    return generate(language, load_grammar(language, None), material(language, names), seed, SMALL)


def only(templates, names, count):
    grammar = replace(load_grammar("en", None), intents={Intent.ASK: templates}, phrases={})
    return generate("en", grammar, material("en", names), quotas={Intent.ASK: count})


def test_the_seed_decides_the_sentences():
    assert examples(seed=1) == examples(seed=1) != examples(seed=2)


def test_a_larger_graph_gives_no_more_sentences():
    assert len(examples(names=[f"Hotel {n}" for n in range(5000)])) == len(examples(names=["A", "B", "C"]))


@pytest.mark.parametrize("language", ["en", "de"])
def test_spans_are_exact_and_carry_every_role(language):
    roles = set()
    for example in examples(language):
        end = 0
        for span in example.spans:
            words = example.text[span.start : span.end]
            assert span.start >= end
            assert words == words.strip() != ""
            assert not example.text[span.end : span.end + 1].isalnum(), example.text
            end = span.end
            roles.add(span.role)
    assert {"minimum", "maximum", "excluded", "any", "near"} <= roles


def test_a_pattern_with_three_slots_does_not_swamp_one_with_one():
    drawn = only(["one {name}", "three {name} {property} {time}"], [f"Hotel {n}" for n in range(200)], 100)
    assert Counter(example.text.split()[0].lower() for example in drawn) == {"one": 50, "three": 50}


@settings(max_examples=25)
@given(st.text("ab ])}[({\"':#\\-\n", min_size=1, max_size=10).map("Inn {}".format))
def test_any_name_survives_rasas_format(tmp_path_factory, name):
    drawn = only(["about {name}, please", "near {near:name} (now|today)"], [name], 12)
    file = tmp_path_factory.mktemp("nlu") / "nlu.yml"
    write_nlu(file, drawn, material("en", [name]))
    assert read_nlu(file, "en") == drawn
    assert sayable(name).lower() in {it.text[it.spans[0].start : it.spans[0].end].lower() for it in drawn}
