from decimal import Decimal

from babel.numbers import format_decimal
from hypothesis import given
from hypothesis import strategies as st

from kg_pipeline.formats.numbers import read_number
from kg_pipeline.mapping.functions.tourism import price

SIGNS = {"": True, "€": True, "EUR": True, "Euro": True, "CHF": False, "Fr.": False, "$": False, "Ft": False}
TAILS = {"": True, "/Nacht": True, " per night": True, " p.P.": False, "/Woche": False, " für 2 Nächte": False}


@given(
    st.integers(100, 10**7),
    st.sampled_from(["de", "en", "fr", "de_CH"]),
    st.sampled_from(["", "ab ", "À partir de "]),
    st.sampled_from(list(SIGNS)),
    st.sampled_from(["{0} {1}", "{0}{1}", "{1} {0}", "{1}{0}"]),
    st.sampled_from(list(TAILS)),
)
def test_only_a_night_in_the_own_currency_is_the_price(cents, locale, lead, sign, order, tail):
    amount = Decimal(cents) / 100
    text = lead + order.format(format_decimal(amount, "#,##0.00", locale), sign) + tail
    found = price(text, destination_currency="EUR")
    assert (found and read_number(found)) == (amount if SIGNS[sign] and TAILS[tail] else None)


@given(st.text("0123456789.,-– €$/pPab", max_size=12))
def test_the_amount_is_a_part_of_the_text(text):
    assert (price(text, destination_currency="EUR") or "") in text
