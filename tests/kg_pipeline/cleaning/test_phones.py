from kg_pipeline.claims.entities import Claim
from kg_pipeline.cleaning.phones import has_impossible_length


def test_a_number_that_lost_its_area_code_has_an_impossible_length():
    lengths = [has_impossible_length(Claim(0, "<r>", f'"{it}"'), "CH") for it in ("211 22 33", "044 211 22 33")]
    assert lengths == [True, False]
