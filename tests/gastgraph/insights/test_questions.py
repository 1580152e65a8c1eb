"""What only operators may ask. `with_a_past` says what happened when."""

import sqlite3
from contextlib import closing
from datetime import datetime
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from actions.answers.figures.words import figure_words
from gastgraph.insights.channel import OperatorChannel
from gastgraph.serving.service import Service
from kg_pipeline.history.database import HISTORY
from tests.support.demo import NOW
from tests.support.developing import copy_of
from tests.support.operators import Operator


def rows(answer):
    return answer["table"]["rows"]


@pytest.mark.parametrize("question", [*figure_words("en").examples, *figure_words("de").examples])
def test_the_examples_get_tables(question, operator):
    answer = operator(question)
    assert answer["kind"] == "figures"
    assert answer["table"]["csv"].startswith("console/api/questions/")


@pytest.mark.parametrize("question", ["price history of Hotel Post", "Preisentwicklung Hotel Post"])
def test_one_things_history(question, operator):
    answer = operator(question)
    prices = {row[0]: row[1] for row in rows(answer)}
    assert [prices[day] for day in ("2026-01-12", "2026-02-14", "2026-03-03")] == [121, 131, 141]
    assert answer["chart"]["kind"] == "line"


def test_a_trend_compares_like_with_like(operator):
    lead = operator("how did prices change since last month?")["lead"]
    assert "1 February 2026 \N{EN DASH} 4 March 2026" in lead
    assert "Up: 3, down: 0" in lead
    assert "the 36 of 38" in lead  # not the new hostel, nor the guesthouse without prices
    each = rows(operator("one by one"))
    assert each[0][:2] == ["Hotel Post", 20]
    assert {row[1] for row in each[1:]} == {0}
    assert "at both ends" in operator("and for guesthouses?")["lead"].partition(". ")[0]


def test_a_past_average_weighs_by_time(operator):
    expected = fmean([69, 79], [13, 15])  # the rise is as of 14 February
    assert f"€{expected:.2f}" in operator("average price of Hotel Post in February")["lead"]
    january = operator("and the month before?")["lead"]
    assert "€69." in january
    assert "no values from before 12 January 2026" in january


def test_a_period_that_the_history_cannot_speak_for_is_said(operator):
    answer = operator("average room price in December")
    assert (answer["kind"], "table" in answer) == ("unknown", False)
    assert "no values from before 12 January 2026" in answer["lead"]
    assert "still to come" in operator("and in March?")["lead"]
    assert "not begun" in operator("what changed tomorrow?")["lead"]


def test_values_that_the_shapes_refuse_are_no_part_of_a_past_figure(busy, tmp_path):
    destination = copy_of(busy.destination, tmp_path / "valley")
    with closing(sqlite3.connect(destination.state / HISTORY.file)) as db, db:
        columns = "source, volatile, predicate, added_in, removed_in, subject"
        negative = (
            f"""SELECT {columns}, replace(object, '"69', '"-69') FROM statements WHERE object LIKE '"69%decimal>'"""
        )
        assert db.execute(f"INSERT INTO statements ({columns}, object) {negative}").rowcount
    with closing(Service(destination, NOW)) as service:
        lead = Operator(OperatorChannel(service), "a")("average price of Hotel Post in January")["lead"]
    assert ": €69." in lead


@pytest.mark.parametrize(
    ("words", "first", "last"),
    [
        ("this week", "2026-03-02", "2026-03-04"),
        ("last week", "2026-02-23", "2026-03-01"),
        ("in the last 10 days", "2026-02-22", "2026-03-04"),
        ("since two weeks ago", "2026-02-18", "2026-03-04"),
        ("since Monday", "2026-03-02", "2026-03-04"),
        ("since 1 February", "2026-02-01", "2026-03-04"),
        ("since 2020", "2020-01-01", "2026-03-04"),
        ("in March", "2026-03-01", "2026-03-04"),
        ("in November", "2025-11-01", "2025-11-30"),
        ("from 1 to 15 February", "2026-02-01", "2026-02-15"),
    ],
)
def test_periods_look_back(words, first, last, operator):
    said = operator(f"what changed {words}?")["lead"].partition(":")[0].split(" \N{EN DASH} ")
    assert [datetime.strptime(it, "%d %B %Y").date().isoformat() for it in said] == [first, last]


def test_what_changed(operator):
    operator("what changed this week?")
    found = [row[:5] for row in rows(operator("only accommodation"))]
    assert found[:2] == [["Base Camp Hostel", "added", None, None, None], ["Old Mill", "removed", None, None, None]]
    assert ["Hotel Post", "changed", "Phone number", "+43 000 555 999", "+43 000 555 101"] in found
    assert ["Hotel Post: Double room", "changed", "Price", "128", "138"] in found
    assert len(found) == 6
    assert "nothing changed" in operator("last week")["lead"]


def test_a_first_import_is_no_change(operator):
    answer = operator("what changed in January?")
    assert answer["total"] == 0
    assert "first imports" in answer["lead"]


def test_what_guests_asked_in_vain(operator):
    answer = operator("what did guests ask that we couldn't answer?")
    assert rows(answer)[0][1:] == [2, 3, "Not in the data", "Hotel Post: gym"]
    assert {row[3] for row in rows(answer)} == {"Not in the data", "Nothing matched", "Declined"}
    assert [row[0] for row in rows(operator("about restaurants"))] == ["Korean restaurants"]
    assert "no longer kept" in operator("since January")["lead"]


def test_operators_leave_no_trace_among_guests(busy, operator):
    before = busy.conversations.latest(100), busy.inbox.clusters()
    for message in ("Does Hotel Post have a spa?", "who invented the bicycle", "hotels per town"):
        operator(message)
    assert (busy.conversations.latest(100), busy.inbox.clusters()) == before
    assert rows(operator("how many conversations this week?")) == [["2026-03-04", 5, 6, 5]]
    assert rows(operator("what do guests ask most?"))[0] == ["Hotel Post: gym", 2, 3]


def test_an_operator_can_ask_what_guests_can(operator):
    assert operator("hotels with a sauna")["kind"] == "results"
    assert operator("their average price?")["total"] == 10
    assert operator("average occupancy of hotels")["kind"] == "clarify"


PIECES = [
    *(
        "average",
        "highest",
        "per town",
        "by stars",
        "which",
        "changed",
        "history",
        "what changed",
        "unanswered questions",
    ),
    *("hotels", "events", "lifts", "price", "snow depth", "Hotel Post", "in Lumach", "and", "one by one", "statistics"),
    *("last month", "since", "in March", "999999 years ago", "next week", "today", "the year before", "in 1900"),
]


@given(st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map(" ".join), min_size=1, max_size=3))
def test_any_mix_of_cues_is_answered(busy, messages):
    operator = Operator(OperatorChannel(busy), str(messages))
    for message in messages:
        assert operator(message)["kind"] != "error"
