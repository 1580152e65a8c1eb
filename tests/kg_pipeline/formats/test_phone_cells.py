import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg_pipeline.formats.phones import read_phone


@pytest.mark.parametrize(
    ("cell", "number"),
    [
        ("Via Roma, 1 - 39011 Lana (BZ) Tel. +39.0473.56177 - Fax: +39.0473.561979", "+39.0473.56177"),
        ("Tel: + 39 0473.561.770 int. 3", "+39 0473.561.770"),
        ("+39.0473.56177/561771", "+39.0473.56177"),
        ("+39.0473.561770 - +39.0473.561771", "+39.0473.561770"),
        ("Tel.: +39.0473.561770 - 771 - 772", "+39.0473.561770"),
        ("Fax 0512 555102, Tel. 0512 555101", "0512 555101"),
        ("Tel./Fax: 0512/555101", "0512/555101"),
        ("+43 (0)512 / 555101-20", "+43 (0)512 / 555101-20"),
        ("P.IVA 01234567890, tel. 0473 561770", "0473 561770"),
        ("(530) 555-0101 or (530) 555-0102", "(530) 555-0101"),
        ("116117", "116117"),
        ("Via Roma 1, 39011 Lana", None),
        ("Fax: +39 0473 561979", None),
        ("from 01.05.2026, 10.00-13.00", None),
        ("Tel. +39 123", None),
    ],
)
def test_the_phone_number_of_a_cell(cell, number):
    assert read_phone(cell) == number


@given(st.text("0123456789+()/.- Telfax", max_size=60))
def test_no_digit_is_made_up(cell):
    assert (read_phone(cell) or "").replace(" ", "") in cell.replace(" ", "")
