from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import RdfFormat, parse

from kg_pipeline.claims.coercion import Coercion
from kg_pipeline.terms import literal, steps_of, text_of
from shapes.loading import load_schema
from shapes.namespaces import XSD

SCHEMA = load_schema()
COERCION = Coercion(SCHEMA, "Europe/Rome")


def coerce(key, term):
    return COERCION.value(steps_of(SCHEMA.properties[key]), term)


@pytest.mark.parametrize(
    ("key", "given_as", "text", "datatype"),
    [
        ("stars", '" 4 "', "4", "integer"),
        ("stars", '"3.0"', "3", "integer"),
        ("stars", '"3.5"', "3.5", "string"),
        ("population", '"2.000"', "2.000", "string"),
        ("price", literal("1.2E2", f"{XSD}double"), "120", "decimal"),
        ("price", literal("NaN", f"{XSD}double"), "NaN", "string"),
        ("price", '"1e999"', "1e999", "string"),
        ("price", '"12,50"', "12,50", "string"),
        ("sauna", '"TRUE"', "true", "boolean"),
        ("postcode", literal("06020", f"{XSD}integer"), "06020", "string"),
        ("start", '"2026-03-04+01:00"', "2026-03-04T00:00:00+01:00", "dateTime"),
        ("start", '"2026-03-28T24:00:00"', "2026-03-29T00:00:00+01:00", "dateTime"),
        ("end", '"2026-03-29"', "2026-03-29T23:59:59+02:00", "dateTime"),
        ("end", '"2026-02-30"', "2026-02-30", "string"),
        ("end", '"0001-01-01T00:00:00"', "0001-01-01T00:00:00", "string"),
    ],
)
def test_only_lossless_conversions_are_made(key, given_as, text, datatype):
    assert coerce(key, given_as) == literal(text, XSD + datatype)


@given(st.decimals(min_value=-(10**9), max_value=10**9, places=8))
def test_a_number_keeps_its_value(number):
    assert Decimal(text_of(coerce("price", literal(str(number))))) == number


@given(st.sampled_from(sorted(SCHEMA.properties)), st.text())
def test_any_text_gives_a_term_that_coerces_to_itself(key, text):
    assert text_of(literal(text)) == text
    if term := coerce(key, literal(text)):
        [quad] = parse(f"<urn:s> <urn:p> {term} .", RdfFormat.N_TRIPLES)
        assert coerce(key, str(quad.object)) == term


@pytest.mark.parametrize(
    ("given", "served"),
    [
        *((text, "15:00") for text in ("3 pm", "15:00:00", "15.00 Uhr", "2024-01-01T15:00", "15:00:00-05:00")),
        ("9:30", "09:30"),
        ("15:00-18:00", "15:00-18:00"),
        ("from 3 pm, or by arrangement", "from 3 pm, or by arrangement"),
    ],
)
def test_a_plain_time_of_day_is_written_one_way(given, served):
    assert COERCION.value(("<https://schema.org/checkinTime>",), f'"{given}"') == f'"{served}"'
