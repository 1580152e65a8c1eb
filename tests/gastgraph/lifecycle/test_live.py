from datetime import timedelta

import pytest

from gastgraph.cli.status_lines import describe_status
from gastgraph.lifecycle.builds import refresh
from gastgraph.lifecycle.live import refresh_live
from shapes.errors import InputError
from tests.support.destinations import NOW, Valley

LIFT = ':lift a gg:Lift ; schema:name "{}" ; gg:running {} .'


@pytest.fixture
def valley(tmp_path):
    valley = Valley(tmp_path)
    valley.feed("lifts", LIFT.format("Peak", "true"))
    valley.feed("snow", ':area a schema:SkiResort ; schema:name "Area" ; gg:snowDepth 80 .')
    valley.build()
    return valley


def read_again(valley, name, running, minutes=5):
    valley.feed("lifts", LIFT.format(name, running))
    return refresh_live(valley.destination, "lifts", now=valley.at(NOW) + timedelta(minutes=minutes))


def test_facts_arrive_during_a_build_which_does_not_undo_them(valley):
    def train(_):
        assert read_again(valley, "Peak", "false")
        assert valley.values("?s gg:running|gg:snowDepth ?v") == ["80", "false"]
        assert "Build of" in (log := "\n".join(describe_status(valley.destination, valley.at(NOW), 2)))
        assert ": running" in log

    valley.feed("inns", ':inn a schema:Hotel ; schema:name "Post" .')
    valley.build(extend=train)
    assert valley.values("?s gg:running|gg:snowDepth ?v") == ["80", "false"]


def test_facts_that_come_with_a_lasting_change_wait_for_its_gates(valley):
    assert not read_again(valley, "Summit", "false")
    assert valley.values(":lift schema:name|gg:running ?v") == ["Peak", "true"]
    refresh(valley.destination, [], now=valley.at(NOW))
    assert valley.values(":lift schema:name|gg:running ?v") == ["Summit", "false"]


def test_a_pin_holds(valley):
    valley.build(pins={"lifts": valley.at(NOW)})
    assert read_again(valley, "Peak", "false")
    assert valley.values(":lift gg:running ?v") == ["true"]


def test_the_cache_does_not_grow(valley):
    before = len(list(valley.state.glob("cache/*")))
    read_again(valley, "Peak", "false")
    assert len(list(valley.state.glob("cache/*"))) == before


def test_a_feed_that_comes_back_empty_leaves_its_last_good_facts(valley):
    sizes = set()
    for attempt in range(3):
        valley.feed("lifts", f"# attempt {attempt}")
        with pytest.raises(InputError, match="came back empty"):
            refresh_live(valley.destination, "lifts")
        sizes.add(len(list(valley.state.glob("cache/*"))))
    assert len(sizes) == 1
    assert valley.values(":lift gg:running ?v") == ["true"]
