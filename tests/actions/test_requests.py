"""Random requests on the demo: run against plain Python, and put into words and parsed again."""

from datetime import datetime
from random import Random

import pytest

from actions.graph.sparql import can_express
from actions.request import DISTANCE, Between, Flag, Is, Near, Not, Or, Search, leaves
from actions.search.running import find, parts_meeting
from actions.wording.conditions import search_words
from actions.wording.phrasing import Phrasing
from shapes.hours import Hours, Site
from tests.support.demo import NOW, Guest
from tests.support.plain_truth import truth
from tests.support.random_requests import random_searches


@pytest.fixture(scope="module")
def knowledge(service):
    return service.assistant.knowledge


@pytest.fixture(scope="module")
def things(knowledge):
    columns = {key: knowledge.graph.column(key) for key in knowledge.schema.properties}

    def plain(thing):
        return {key: column[thing] for key, column in columns.items() if thing in column}

    lineages = {
        it.id: {key for own in it.classes for key in knowledge.schema.classes[own].lineage}
        for it in knowledge.things.values()
    }
    return [
        plain(id) | {"id": id, "classes": classes, "rooms": [plain(it) for it in columns["rooms"].get(id, ())]}
        for id, classes in lineages.items()
    ]


def dates(thing):
    return [datetime.fromisoformat(thing.get(key, thing["start"])[0]) for key in ("start", "end")]


def plainly(search, things, knowledge):
    points = knowledge.graph.points

    def metres(near, thing):
        anchors = [it["id"] for it in plainly(near.to, things, knowledge)] if isinstance(near.to, Search) else [near.to]
        own = points.get(thing["id"])
        return min(
            (points[it].metres_to(own) for it in anchors if own and it in points and it != thing["id"]), default=None
        )

    def other(condition, thing):
        if isinstance(condition, Near):
            return None if (away := metres(condition, thing)) is None else away <= condition.metres
        if is_dated:
            start, end = dates(thing)
            venues = [it for it in things if it["id"] in thing.get("venue", ()) and "hours" in it]
            if venues and (end - start).days:
                inside = (max(start, condition.start), min(end, condition.end))
                return bool(
                    Hours(venues[0]["hours"][0], Site("AT")).spells(*(it.replace(tzinfo=None) for it in inside))
                )
            return start < condition.end and (end > condition.start if "end" in thing else start >= condition.start)
        period = (it.replace(tzinfo=None) for it in (condition.start, condition.end))
        spells = Hours(thing["hours"][0], Site("AT")).spells(*period) if "hours" in thing else None
        return None if spells is None else any(it.certain for it in spells) or (None if spells else False)

    def key(thing, order):
        if order.prop == DISTANCE:
            return metres(search.near, thing)
        own = thing.get(order.prop) or [it for room in thing["rooms"] for it in room.get(order.prop, ())]
        return (max if order.descending else min)(map(float, own), default=None)

    is_dated = "start" in knowledge.schema.classes[search.classes[0]].properties
    members = [it for it in things if search.classes[0] in it["classes"] and not (is_dated and dates(it)[1] <= NOW)]
    found = [it for it in members if all(truth(condition, it, other) for condition in search.where)]
    found.sort(key=lambda it: (it["id"] not in knowledge.graph.column("highlight"), knowledge.ranks[it["id"]]))
    for order in search.order:
        known = sorted(
            (it for it in found if key(it, order) is not None), key=lambda it: key(it, order), reverse=order.descending
        )
        found = known[: search.limit] if search.limit else known + [it for it in found if it not in known]
    return found


def test_a_request_finds_what_plain_python_finds(knowledge, things):
    sizes = set()
    for search in random_searches(knowledge, 500):
        expected = [it["id"] for it in plainly(search, things, knowledge)]
        assert find(search, knowledge, "en").ids == expected, search
        sizes.add(min(len(expected), 3))
    assert sizes == {0, 1, 2, 3}


def test_the_query_that_is_shown_finds_what_the_sorted_columns_did(knowledge):
    bounded = 0
    for search in random_searches(knowledge, 300, seed=1):
        if all(map(can_express, search.where)) and any(isinstance(it, Between) for it in leaves(*search.where)):
            matches = find(search.but(limit=None), knowledge, "en")
            assert set(matches.ids) == knowledge.graph.things(matches.sparql) & knowledge.ids, search
            bounded += bool(matches.ids)
    assert bounded > 10


def test_a_page_gets_the_rooms_that_the_whole_search_would(knowledge):
    wish = [Between(prop="capacity", low=2)]
    every = parts_meeting(wish, knowledge)
    page = sorted(every)[:2]
    assert len(every) > 2
    assert parts_meeting(wish, knowledge, page) == {it: every[it] for it in page}


def drawn(knowledge, count):
    random, towns = Random(0), [it for it in knowledge.things if knowledge.is_a(it, "City")]
    places = [Is(prop="town", values=(it,)) for it in towns]
    options = {
        "Hotel": [
            Flag(prop="sauna"),
            Flag(prop="pool"),
            Flag(prop="parking"),
            Between(prop="price", high=90, strict=True),
        ],
        "Restaurant": [
            Is(prop="cuisine", values=("italian",)),
            Is(prop="priceRange", values=("expensive",)),
            Flag(prop="takeaway"),
        ],
    }
    for _ in range(count):
        kind = random.choice(sorted(options))
        first, second = random.sample(options[kind], 2)
        joined = random.choice([[first, second], [Or(of=(first, second))], [first], [second]])
        joined = [Not(of=it) if random.random() < 0.4 and isinstance(it, Flag | Is) else it for it in joined]
        where = [random.choice([it := random.choice(places), Not(of=it)])] * (
            random.random() < 0.5 and Or not in map(type, joined)
        )
        yield Search(classes=(kind,), where=(*joined, *where))


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_request_in_words_is_parsed_as_that_request(service, knowledge, language):
    for search in drawn(knowledge, 80):
        text = search_words(Phrasing(knowledge, language), search)
        answer, expected = Guest(service)(text, lang=language), find(search, knowledge, language).ids
        assert (answer["total"], [it["id"] for it in answer["items"]]) == (len(expected), expected[:5]), text
        assert not answer["unapplied"], text


def test_a_greeting_in_front_changes_nothing_and_an_unknown_wish_is_named(service, knowledge):
    for search in drawn(knowledge, 25):
        text = search_words(Phrasing(knowledge, "en"), search)
        plain = Guest(service)(text)
        assert Guest(service)(f"Hello there! {text}")["request"] == plain["request"]
        wishing = Guest(service)(f"{text}. They must have a planetarium.")
        assert (wishing["request"], wishing["unapplied"]) == (plain["request"], ["planetarium"]), text
        assert "planetarium" in wishing["text"]
