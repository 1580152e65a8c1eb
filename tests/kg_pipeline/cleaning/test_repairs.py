import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg_pipeline.claims.entities import Claim
from kg_pipeline.claims.region import Region
from kg_pipeline.cleaning.repairs import repair, text_repairs
from kg_pipeline.terms import LATITUDE, LONGITUDE, literal, text_of
from shapes.namespaces import SCHEMA, XSD
from tests.support.destinations import BASE
from tests.support.fusing import Fused, at


def mended(name, text, country="IT"):
    return text_repairs(country)[f"<{SCHEMA}{name}>",][1](text)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("telephone", "0471/123456", "+39 0471 123456"),
        ("telephone", "0039 0471 12 34 56", "+39 0471 123456"),
        ("telephone", "+ 39 3331234567", "+39 333 123 4567"),
        ("telephone", "Tel.: +43 (0)512 123456", "+43 512 123456"),
        ("telephone", "'+39 0471123456", "+39 0471 123456"),
        ("telephone", "Fax 0471 123456", None),
        ("telephone", "0471 123456 / 0471 654321", None),
        ("telephone", "+43 512 123456/57", None),
        ("telephone", "123", None),
        ("url", "www.inn.example/a?b=c", "https://www.inn.example/a?b=c"),
        ("url", "http//inn.example", "http://inn.example"),
        ("url", "http://https://inn.example", "https://inn.example"),
        ("url", "httpinn.example", "https://httpinn.example"),
        ("url", "http://inn.example/", None),
        ("url", "info@inn.example", None),
        ("url", "javascript:alert(1)", None),
        ("image", "front.jpg", None),
        ("email", "mailto:info@inn.example?subject=Hi", "info@inn.example"),
    ],
)
def test_only_what_is_safe_is_repaired(name, text, expected):
    assert mended(name, text) == (expected or text)


def test_a_national_number_needs_a_country():
    assert mended("telephone", "0471 123456", None) == "0471 123456"


@given(st.text("0123456789 +/()-", max_size=18))
def test_a_repaired_phone_keeps_its_last_digits_and_needs_no_second_repair(text):
    repaired = mended("telephone", text)
    assert mended("telephone", repaired) == repaired
    assert [c for c in repaired if c.isdigit()][-6:] == [c for c in text if c.isdigit()][-6:]


def latitudes_after_repair(positions, timezone):
    records = {
        f"<{number}>": {
            path: [Claim(0, f"<{number}>", literal(str(degrees), f"{XSD}decimal"))]
            for path, degrees in zip((LATITUDE, LONGITUDE), position, strict=True)
        }
        for number, position in enumerate(positions)
    }
    repair(records, timezone, None, ["feed"], Region())
    return [float(text_of(record[LATITUDE][0].value)) for record in records.values()]


@pytest.mark.parametrize(
    ("positions", "timezone", "expected"),
    [
        pytest.param([(46.5, 11.3)] * 4 + [(11.2, 46.6)], "UTC", [46.5] * 4 + [46.6], id="one of many"),
        pytest.param([(11.3, 46.5)] * 4 + [(46.6, 11.2)], "Europe/Rome", [46.5] * 4 + [46.6], id="a whole feed"),
        pytest.param([(45, 7.7)] * 8 + [(13.2, 52.5)], "Europe/Berlin", [45] * 8 + [52.5], id="in another region"),
        pytest.param([(35.6, 139.7), (139.8, 35.7)], "Asia/Tokyo", [35.6, 35.7], id="no latitude at all"),
        pytest.param([(46.5, 11.3)] * 4 + [(52.5, 13.4)], "Europe/Rome", [46.5] * 4 + [52.5], id="merely far"),
        pytest.param([(41.7, 42.6)] * 4 + [(42.6, 41.7)], "Asia/Tbilisi", [41.7] * 4 + [42.6], id="either could be"),
        pytest.param([(46.5, 11.3), (11.3, 46.5)], "UTC", [46.5, 11.3], id="no majority"),
    ],
)
def test_swapped_coordinates(positions, timezone, expected):
    assert latitudes_after_repair(positions, timezone) == expected


def test_a_repair_is_logged_and_a_bad_value_is_kept_with_its_reason(tmp_path):
    feed = f""":inn a schema:Hotel ; schema:name "Inn" ; schema:telephone "0471123456" ; schema:email "ask us" ;
            {at(0)} .
        :lost a schema:Hotel ; schema:name "Lost" ; schema:latitude 0 ; schema:longitude 0.0 ."""
    fused = Fused(tmp_path, {"a": feed})
    assert fused.values("?x schema:telephone|schema:email|schema:latitude ?v") == ["+39 0471 123456", "46.5"]
    assert [(of.entity, of.source, of.old, of.rule) for of in fused.ledger.repairs()] == [
        (f"{BASE}inn", "a", "0471123456", "phone format")
    ]
    [email] = fused.ledger.quarantined(f"{BASE}inn")
    assert email.value == "ask us"
    assert "email address" in email.message
    assert [of.constraint for of in fused.ledger.quarantined(f"{BASE}lost")] == ["Placeholder"] * 2
    assert ('"ask us"', "quarantined") in {(of.term, of.status) for of in fused.ledger.values(f"{BASE}inn")}


@pytest.mark.parametrize(
    ("sources", "expected"),
    [
        pytest.param(["186 4100 4100"], "00186 04100 04100", id="all were stripped"),
        pytest.param(["04100", "4100 39012"], "04100 04100 39012", id="one source was"),
        pytest.param(["06020 6020"], "06020 6020", id="the source keeps its zeros"),
        pytest.param(["39012 39100", "6020"], "39012 39100 6020", id="across the border"),
    ],
)
def test_a_postcode_gets_back_the_zeros_that_a_spreadsheet_took(tmp_path, sources, expected):
    inn = ':inn{}-{} a schema:Hotel ; schema:name "Inn" ; schema:address [ schema:postalCode "{}" ] .'
    feeds = {
        f"feed{source}": " ".join(inn.format(source, *of) for of in enumerate(codes.split()))
        for source, codes in enumerate(sources)
    }
    assert Fused(tmp_path, feeds).values("?address schema:postalCode ?v") == expected.split()
