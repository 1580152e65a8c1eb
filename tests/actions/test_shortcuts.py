"""The quick ways to a result give what the plain ways do."""

from decimal import Decimal

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import OSA
from scipy import sparse

from actions.encoder import shared_encoder
from actions.graph.numbers import Numbers
from actions.graph.sparse_columns import product
from actions.linking.lexicon import KnownWords

WORD = st.text("abcdefghé", min_size=3, max_size=11)
BOUND = st.none() | st.integers(-1, 6).map(Decimal)


@given(st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 5))), BOUND, BOUND, st.booleans())
def test_a_thing_is_within_bounds_if_one_of_its_numbers_is(stated, low, high, strict):
    numbers = Numbers([("prose", ["on request", "NaN"]), *((thing, [f"{it}.0"]) for thing, it in stated)])
    inside = [(thing, it) for thing, it in stated if (low is None or low <= it) and (high is None or it <= high)]
    expected = {thing for thing, it in inside if not strict or it not in (low, high)}
    assert numbers.within(low, high, strict=strict) == expected


@given(st.lists(st.integers(0, 19), unique=True))
def test_some_columns_are_multiplied_as_by_scipy(chosen):
    dense = np.random.default_rng(0).random((7, 20), "f4")
    dense[dense < 0.8] = 0
    columns, weights = np.array(chosen, "i4"), np.arange(len(chosen), dtype="f4")
    assert np.allclose(product(sparse.csc_array(dense), columns, weights), dense[:, columns] @ weights)


def test_remembered_and_new_texts_keep_their_own_vectors():
    encoder, texts = shared_encoder(), ["cat", "a remembered text", "dog", "cat"]
    encoder.encode(texts[1:2])
    in_bulk = encoder.encode(texts * 4)[:4]
    assert np.allclose(encoder.encode(texts), in_bulk, atol=1e-6)
    assert not np.allclose(in_bulk[0], in_bulk[2], atol=0.01)


@given(WORD, st.lists(st.tuples(st.integers(0, 11), st.integers(0, 2), st.text("xyzß", max_size=2)), max_size=20))
def test_a_typo_finds_what_a_scan_of_all_words_does(typed, slips):
    words = list(dict.fromkeys(typed[:at] + added + typed[at + lost :] for at, lost, added in slips if lost or added))
    distances = {it: OSA.distance(typed, it) for it in words}
    least = min([*distances.values(), (len(typed) >= 5) + (len(typed) >= 9)])
    assert KnownWords(words).near(typed, limit=5) == [it for it in words if distances[it] == least][:5]
