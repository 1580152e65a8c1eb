from datetime import timedelta

import pytest

from gastgraph.assessing.verdict import GateError
from gastgraph.cli.status_lines import describe_status
from gastgraph.lifecycle.builds import refresh
from gastgraph.lifecycle.live import refresh_live
from gastgraph.settings.releases import Gate
from kg_pipeline.reader import current_release_id
from shapes.errors import InputError
from tests.support.destinations import NOW
from tests.support.inns import Inns, built_inns, configure

PRICES = "?inn gg:priceToday ?v"


@pytest.fixture
def valley(tmp_path_factory, tmp_path):
    return built_inns(tmp_path_factory, tmp_path)


def failed(raised):
    return {result.gate for result in raised.value.results}


@pytest.mark.parametrize(
    ("change", "gate", "why"),
    [
        ({"price": "on request"}, Gate.SYNTAX, "20 values cannot be read, against 0 before; such as inns.csv, line 2"),
        ({"name": "BÃ¤r {n}"}, Gate.CONSTRUCTS, "20 constructs fail text-is-decoded"),
        ({"phone": "Main Street {n}"}, Gate.SHAPES, "20 of 20 values of telephone are left out"),
        ({"count": 12}, Gate.SIZE, "records served fell from 20 to 12"),
        ({"phone": ""}, Gate.SIZE, "values of telephone fell from 20 to 0"),
        ({"name": "Hotel"}, Gate.SIZE, "different names fell from 20 to 1"),
        ({"price": "8000"}, Gate.QUALITY, "the median of price went from 80 to 8,000"),
    ],
)
def test_a_bad_import_reaches_neither_the_release_nor_the_overlay(valley, change, gate, why):
    first = current_release_id(valley.state)
    valley.inns(today="99", **change)
    with pytest.raises(GateError, match=f"{first} keeps serving") as raised:
        refresh(valley.destination, ["inns"], now=valley.at(NOW))
    assert gate in failed(raised)
    assert f"inns: {why}" in str(raised.value)
    assert current_release_id(valley.state) == first
    assert set(valley.values(PRICES)) == {"70"}


def test_a_change_that_is_meant_is_accepted_gate_by_gate_and_becomes_the_measure(valley):
    valley.inns(count=12, price="8000")
    with pytest.raises(GateError, match="--accept quality") as raised:
        valley.build(accept=[Gate.SIZE])
    assert failed(raised) == {Gate.QUALITY}
    valley.build(accept=[Gate.SIZE, Gate.QUALITY])
    valley.inns(count=11, price="8100")
    valley.build()
    assert valley.values("?inn gg:price ?v") == ["8100"] * 11


def test_messy_data_passes_a_first_build_and_as_messy_a_second_unless_limits_are_set(tmp_path):
    valley = Inns(tmp_path)
    mess = {"price": "on request", "phone": "ask", "name": "BÃ¤r {n}"}
    valley.inns(**mess)
    valley.build()
    valley.inns(count=30, **mess)
    valley.build()
    configure(valley, gates={"max_unreadable": "1%", "max_violations": 0.01, "min_score": 90, "skip": "syntax"})
    with pytest.raises(GateError, match="`max_violations` is 1%") as raised:
        valley.build()
    assert failed(raised) == {Gate.SHAPES, Gate.QUALITY}


def test_a_score_that_falls_fails_the_quality_gate(valley):
    valley.inns(price="85")
    valley.source("inns", as_of="2020-01-01")
    with pytest.raises(GateError, match=r"inns: timeliness fell from 100 to 24"):
        valley.build()


def test_a_feed_may_drop_the_events_that_are_over(valley):
    def fairs(days):
        return " ".join(
            f':e{day} a schema:Event ; schema:name "Fair {day}" ; schema:startDate "2026-03-{day}" .' for day in days
        )

    valley.feed("fairs", fairs(range(10, 30)))
    valley.build()
    valley.feed("fairs", fairs(range(19, 30)))
    with pytest.raises(GateError, match="fairs: records served fell from 20 to 11"):
        valley.build()
    valley.build("2026-03-19T10:00")


def test_bad_volatile_facts_are_refused_without_a_build(valley):
    soon = valley.at(NOW) + timedelta(minutes=5)
    for today, why in (("7000", "median of priceToday"), ("-1", "20 of 20 values of priceToday are left out")):
        valley.inns(today=today)
        with pytest.raises(InputError, match=why):
            refresh_live(valley.destination, "inns", now=soon)
        assert set(valley.values(PRICES)) == {"70"}
    valley.inns(today="7000")
    valley.build(accept=[Gate.QUALITY])
    valley.inns(today="7100")
    assert refresh_live(valley.destination, "inns", now=soon)
    assert set(valley.values(PRICES)) == {"7100"}


def test_schedules_go_on_with_the_other_sources_until_the_refused_one_is_mended(valley):
    now = valley.at(NOW)
    valley.inns(price="8000", today="99")
    valley.lift("Summit")
    with pytest.raises(GateError):
        refresh(valley.destination, ["inns", "lifts"], now=now)
    assert refresh_live(valley.destination, "inns", now=now), "no build would help"
    refresh(valley.destination, ["inns", "lifts"], now=now)
    assert valley.values(":lift schema:name ?v") == ["Summit"]
    assert set(valley.values("?inn gg:price|gg:priceToday ?v")) == {"70", "80"}
    status = "\n".join(describe_status(valley.destination, now, 0))
    assert "HELD" in status
    assert "the median of price" in status
    valley.inns(price="85", today="99")
    refresh(valley.destination, ["inns"], now=now)
    assert set(valley.values("?inn gg:price|gg:priceToday ?v")) == {"85", "99"}
    assert "refused" not in "\n".join(describe_status(valley.destination, now, 0))


def test_where_the_gates_blame_no_source_schedules_try_each_in_turn(valley):
    valley.inns(phone="ask", count=24, bad_from=20)
    valley.lift("Summit")
    configure(valley, gates={"min_score": valley.score() - 1})
    for _ in range(2):
        with pytest.raises(GateError, match="min_score"):
            refresh(valley.destination, ["inns", "lifts"], now=valley.at(NOW))
    refresh(valley.destination, ["inns", "lifts"], now=valley.at(NOW))
    assert valley.values(":lift schema:name ?v") == ["Summit"]
    assert len(valley.values("?v a schema:Hotel")) == 20
