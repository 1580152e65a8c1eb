from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg_pipeline.enrichment.fees import read_fees
from kg_pipeline.enrichment.words import load_words

WORDS = load_words(["en"], None)


def read(text):
    return read_fees(text, WORDS, "EUR")


@pytest.mark.parametrize(
    ("text", "key", "value", "quote"),
    [
        ("Children €2\nAdults: €6.50\nFamily (2 adults) €15", "price", "6.5", "Adults: €6.50"),
        ("Kinder 2,- €, Erwachsene 4,50 Euro", "price", "4.5", "Erwachsene 4,50 Euro"),
        ("intero EUR 20; ridotto EUR 11", "price", "20", "intero EUR 20"),
        ("€9 adults (from 16 years)\n€7 adults with a guest card", "price", "9", "€9 adults (from 16 years)"),
        ("€9 adults\nWith the cable car:\n€31 adults", "price", "9", "€9 adults"),
        ("€9 adults\nFree entry:\nmembers", "price", "9", "€9 adults"),
        ("Enfants 3 €, adultes 7 €", "price", "7", "adultes 7 €"),
        ("4 €", "price", "4", "4 €"),
        ("Admission is free.", "freeEntry", "true", "Admission is free."),
    ],
)
def test_reads_the_regular_price(text, key, value, quote):
    reading = read(text)
    assert (reading.property, reading.value, text[reading.start : reading.end]) == (key, value, quote)
    assert not reading.doubts


@pytest.mark.parametrize(
    "text",
    [
        "free for children",
        "£9 adults",
        "€9 two adults",
        "€1.200 adults",
        "€31 adults\nGarden only:\n€9 adults",
        "Free entry\nTours:\n€9 adults",
        "€4 day ticket\nSeason ticket:\n€40 adults",
        "€5 adults in winter\n€9 adults",
    ],
)
def test_doubts_what_may_be_another_price(text):
    assert read(text).doubts


@given(st.permutations(["€3 children", "free under 6", "€14 family (2 adults)", "{} adults"]), st.integers(1, 99999))
def test_the_order_of_the_lines_does_not_matter(lines, cents):
    reading = read("\n".join(lines).format(f"{cents // 100},{cents % 100:02} €"))
    assert (Decimal(reading.value) * 100, reading.doubts) == (cents, ())


@given(st.text("adults free€£0159.,-():;\n²", max_size=30))
def test_any_text_gives_a_value_or_a_doubt(text):
    assert read(text).value or read(text).doubts
