import pytest
from hypothesis import given
from hypothesis import strategies as st

from gastgraph.curating import Desk, Signature, correct
from kg_pipeline.history.decisions import Verb
from kg_pipeline.ingest.cut_files import _is_cut
from shapes.errors import InputError
from tests.support.destinations import BASE, Valley
from tests.support.inns import Inns

ROWS = ["id,name,phone,today,price", *(f"inn{n},Inn {n},,,350" for n in range(6))]


@pytest.mark.parametrize("ending", ["", "\n"])
def test_a_file_that_is_cut_inside_a_row_keeps_its_last_good_data(tmp_path, ending):
    valley = Inns(tmp_path)
    valley.write("inns.csv", "\n".join(ROWS) + ending)
    valley.build()
    valley.write("inns.csv", "\n".join(ROWS[:4])[:-1])
    for _ in range(2):
        with pytest.raises(InputError, match="cut off inside row 4"):
            valley.build()
        assert valley.values("?inn gg:price ?v") == ["350"] * 6
    valley.write("inns.csv", "\n".join(ROWS[:-1]))
    valley.build()
    assert valley.values("?inn gg:price ?v") == ["350"] * 5


@given(st.integers(1, len("\n".join(ROWS))))
def test_any_cut_inside_a_row_is_found_and_none_between_rows(at):
    text = "\n".join(ROWS) + "\n"
    assert _is_cut(text[:at].splitlines(True), text.splitlines(True)) == ("\n" not in text[at - 1 : at + 1])


def test_a_live_feed_that_loses_many_entries_keeps_the_last_good_ones(tmp_path):
    def report(count):
        valley.feed("status", " ".join(f":lift{n} gg:running true ." for n in range(count)))

    valley = Valley(tmp_path)
    valley.feed("lifts", " ".join(f':lift{n} a gg:Lift ; schema:name "Lift {n}" .' for n in range(27)))
    report(27)
    valley.build()
    report(15)
    with pytest.raises(InputError, match="fell from 27 to 15"):
        valley.build()
    assert len(valley.values("?v gg:running true")) == 27
    valley.build(accept_shrink=["status"])
    valley.build()
    assert len(valley.values("?v gg:running true")) == 15


def test_a_renumbered_list_does_not_hand_a_decision_to_another_thing(tmp_path):
    def listed(*names):
        valley.write("inns.csv", "\n".join([ROWS[0], *(f"{n},{name},,,80" for n, name in enumerate(names)), ""]))

    valley = Inns(tmp_path)
    listed("Post", "Adler", "Krone")
    valley.build()
    correct(Desk(valley.destination), Verb.HIDE, f"{BASE}0", [], Signature("curator"))
    listed("Adler", "Krone", "Post")
    with pytest.raises(InputError, match="decision 1 on Post would apply to another thing"):
        valley.build()
    assert valley.values("?inn a schema:Hotel ; schema:name ?v") == ["Adler", "Krone"]
    listed("Old Post", "Krone", "Adler")
    valley.build()
    assert valley.values("?inn a schema:Hotel ; schema:name ?v") == ["Adler", "Krone"]
