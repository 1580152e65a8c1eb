import pytest

from gastgraph.lifecycle.sampling import run_sample
from kg_pipeline.checks.slicing import PER_CLASS, slice_sources
from kg_pipeline.reader import current_release_id
from kg_pipeline.terms import KEY, TYPE
from shapes.errors import InputError
from tests.support.inns import MAPPING, Inns


def test_the_slice_is_small_and_breaks_no_link():
    inns = [of for n in range(200) for of in ((f"<i{n}>", TYPE[0], "<Inn>"), (f"<i{n}>", KEY[0], f'"{n}"'))]
    rooms = [of for n in range(200) for of in ((f"<r{n}>", KEY[0], f'"{n}"'), (f"<r{n}>", "<has>", f"<b{n}>"))]
    rooms += [(f"<b{n}>", TYPE[0], "<Bed>") for n in range(200)]
    sliced = slice_sources({"inns": inns, "rooms": rooms}, ["<i7>"])
    numbers = {subject[2:-1] for subject, _, _ in sliced["inns"]}
    assert "7" in numbers
    assert len(numbers) in (PER_CLASS, PER_CLASS + 1)
    assert {f"<{kind}{n}>" for n in numbers for kind in "rb"} <= {subject for subject, _, _ in sliced["rooms"]}
    assert set(slice_sources({"inns": inns[::-1], "rooms": rooms}, ["<i7>"])["inns"]) == set(sliced["inns"])


def test_a_reported_record_stays_in_the_sample_for_good(tmp_path):
    valley = Inns(tmp_path)
    valley.inns(count=90, phone='ask "Bär"', bad_from=89)
    first = run_sample(valley.destination)
    assert (first.assessment.total.things, first.findings, first.has_errors) == (PER_CLASS + 1, [], False)
    valley.write("sample.yml", "# Guests' reports\nrecords: []\n")
    for add in (["inn 89"], ["https://example.org/inn89"]):
        assert [finding.value for finding in run_sample(valley.destination, add=add).findings] == ['ask "Bär"']
    assert (tmp_path / "sample.yml").read_text().startswith("# Guests' reports")
    valley.inns(count=50)
    lines = list(run_sample(valley.destination).lines())
    assert lines[-2] == "  inns: https://example.org/inn89, as it was reported; the feed no longer has it"
    assert lines[-1].startswith("""    value left out: telephone 'ask "Bär"'""")
    assert current_release_id(valley.state) is None
    with pytest.raises(InputError, match="no source has the record `inn900`"):
        run_sample(valley.destination, add=["inn900"])


def test_a_faulty_mapping_fails_the_sample(tmp_path):
    valley = Inns(tmp_path)
    valley.write("inns.yml", MAPPING.replace("schema:telephone", "schema:telefone"))
    sample = run_sample(valley.destination)
    assert sample.has_errors
    assert sum("telefone" in line for line in sample.lines()) == 2, "the mapping check and the construct test"
