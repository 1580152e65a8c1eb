from kg_pipeline.claims.entities import Claim
from kg_pipeline.cleaning.phones import PHONE, has_impossible_length, invalid_phones


def test_a_number_that_lost_its_area_code_has_an_impossible_length():
    lengths = [has_impossible_length(Claim(0, "<r>", f'"{it}"'), "CH") for it in ("211 22 33", "044 211 22 33")]
    assert lengths == [True, False]


def test_a_postcode_is_no_phone_number_but_a_service_number_is():
    claims = [Claim(0, "<r>", f'"{it}"') for it in ("39011", "11833", "116117")]
    assert invalid_phones({PHONE: claims}, "DE") == claims[:1]
    assert has_impossible_length(claims[0], "DE")
