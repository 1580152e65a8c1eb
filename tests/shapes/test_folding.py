import pytest
from hypothesis import given
from hypothesis import strategies as st

from shapes.folding import fold, folded_words, tokenize


@pytest.mark.parametrize(
    "spellings",
    [
        ("Hütte", "Huette", "HUTTE", "Hu\u0308tte"),
        ("Straße", "strasse"),
        ("King's", "King’s", "kings"),
        ("Café", "cafe"),
    ],
)
def test_spellings_of_one_word_fold_alike(spellings):
    assert len(set(map(fold, spellings))) == 1


def test_an_elided_article_is_a_word_of_its_own():
    assert fold("dell'albergo don't") == "dell albergo dont"


@given(st.text())
def test_tokens_cover_all_but_the_spaces_in_order(text):
    assert "".join(text[token.start : token.end] for token in tokenize(text)) == "".join(text.split())


@given(st.text() | st.text("aeEouÜl'’-.,1 \n\x1c\u00a0\u0308"))
def test_the_folded_words_are_those_of_the_tokens(text):
    assert folded_words(text) == tuple(it.folded for it in tokenize(text) if it.is_word)


def test_changing_a_list_of_tokens_changes_no_later_one():
    tokenize("two words").clear()
    assert len(tokenize("two words")) == 2
