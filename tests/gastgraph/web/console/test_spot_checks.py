import random
from collections import Counter
from itertools import islice

import pytest

from gastgraph.insights.spot_checks import draw_any, draw_told, times_told
from tests.support.demo import Guest

FACTS = {"inn": {"phone": [], "stars": [], "pool": []}, "hut": {"phone": []}}


def shares(draws):
    return {fact: count / 4000 for fact, count in Counter(islice(draws, 4000)).items()}


def test_a_fact_is_drawn_as_often_as_it_was_told():
    told = {("inn", "phone"): 9, ("hut", "phone"): 1, ("hut", "stars"): 50}
    drawn = shares(draw_told(told, FACTS.get, random.Random(1)))
    assert drawn == pytest.approx({("inn", "phone"): 0.9, ("hut", "phone"): 0.1}, abs=0.02)


def test_without_guests_each_fact_has_the_same_chance_and_not_each_thing():
    drawn = shares(draw_any(list(FACTS), 5, FACTS.get, random.Random(1)))
    assert list(drawn.values()) == pytest.approx([0.25] * 4, abs=0.03)


def test_verdicts_on_what_guests_were_told_give_an_accuracy(app, curator):
    console = app.state.console
    for question in ("phone number of Bambus",) * 3 + ("hotels with a sauna",):
        Guest(console.service)(question)
    told = times_told(console.desk)
    assert told["https://lumertal.example/place/bambus", "phone"] == 3
    assert any(key == "stars" for _, key in told)

    first, second, third, *rest = curator.post("spot-checks", json={"size": 200}).json()["checks"]
    assert sum(check["draws"] for check in (first, second, third, *rest)) == 200
    assert all(check["told"] and check["shown"] for check in rest)
    for check, verdict in ((first, "right"), (second, "wrong"), (third, "unsure")):
        curator.put(f"spot-checks/{check['id']}", json={"verdict": verdict})
    accuracy = curator.get("spot-checks").json()[0]["accuracy"]
    assert accuracy["share"] == first["draws"] / (first["draws"] + second["draws"])
    assert 0 < accuracy["low"] < accuracy["share"] < accuracy["high"] < 1
