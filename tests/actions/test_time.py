"""What the bot says of cancelled and recurring events, and of hours with exceptions."""

from contextlib import closing
from datetime import datetime

import pytest

from bot.nlu import training
from bot.nlu.engine import PART, Engine
from gastgraph.serving.service import Service
from gastgraph.storage.editing import extend_yaml
from kg_pipeline.reader import open_release
from tests.support.calendars import calendar, event
from tests.support.demo import NOW, Guest, rebuild
from tests.support.destinations import PREFIXES
from tests.support.developing import copy_of

HOURS = {
    "Eibenhof": "Mo,We-Su 17:00-22:00; 2026 Mar 09-2026 Mar 22 off",
    "Ulmenstube": "Sa[1] 10:00-14:00",
    "Mondkeller": "Fr 18:00-03:00; Sa 18:00-03:00; Su 15:00-22:00",
    "Sonnenkiosk": "sunrise-sunset",
}
EVENTS = calendar(
    event("harp", "Harp Evening", "DTSTART:20260307T200000", "STATUS:CANCELLED"),
    event("horn", "Postponed: Horn Quartet", "DTSTART:20260307T170000"),
    event("owl", "Owl Prowl", "DTSTART:20260303T190000", "DURATION:PT90M", "RRULE:FREQ=WEEKLY;COUNT=6"),
    event("owl", "Owl Prowl", "RECURRENCE-ID:20260317T190000", "DTSTART:20260317T190000", "STATUS:CANCELLED"),
)


@pytest.fixture(scope="module")
def destination(demo, tmp_path_factory):
    folder = copy_of(demo, tmp_path_factory.mktemp("time") / "demo").folder
    inns = (f':{it} a schema:Restaurant ; schema:name "{it}" ; schema:openingHours "{HOURS[it]}" .' for it in HOURS)
    (folder / "inns.ttl").write_text(PREFIXES + "\n".join(inns))
    (folder / "events.ics").write_text(EVENTS)
    sources = {"inns": {"rdf": "inns.ttl", "supplier": "Inns"}, "diary": {"ical": "events.ics", "supplier": "Diary"}}
    extend_yaml(folder / "gastgraph.yml", "", "sources", sources)
    model = Engine.load(open_release(demo.state).part(PART))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(training, "train", lambda *_: model)
        return rebuild(folder)


@pytest.fixture(scope="module")
def service(destination):
    with closing(Service(destination, NOW)) as running:
        yield running


def names(answer):
    return [it["name"] for it in answer["items"]]


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("When is Harp Evening?", "Harp Evening is cancelled. It was to take place on Sat 7 March at 20:00."),
        ("How much is Harp Evening?", "Harp Evening is cancelled."),
        ("Book Harp Evening", "Harp Evening is cancelled."),
        ("Tell me about Horn Quartet", "Horn Quartet is postponed."),
        ("Wann ist Harp Evening?", "Harp Evening ist abgesagt."),
        ("When is Owl Prowl?", "After that it takes place on Tue 24 March at 19:00"),
        ("Is Eibenhof open on 15 March?", "is closed on Sun 15 March. It opens again on Mon 23 March at 17:00."),
        (
            "What are the opening hours of Eibenhof?",
            "Mon 17:00–22:00; Tue closed; Wed–Sun 17:00–22:00. Exceptions: from Mon 9 March to Sun 22 March closed.",
        ),
        ("What are the opening hours of Ulmenstube?", "only on certain dates: Sat 7 March 10:00–14:00; Sat 4 April"),
        ("What are the opening hours of Mondkeller?", "Fri–Sat 18:00–03:00; Sun 15:00–22:00."),
        ("What are the opening hours of Sonnenkiosk?", "daily 06:5"),
    ],
)
def test_replies(guest, message, expected):
    assert expected in guest(message)["text"]


def test_what_is_called_off_is_not_offered_and_a_series_only_on_its_days(service):
    assert not {"Harp Evening", "Horn Quartet", "Owl Prowl"} & set(names(Guest(service)("events on 7 March")))
    assert "Owl Prowl" in names(Guest(service)("events on 10 March"))
    assert "Owl Prowl" not in names(Guest(service)("events on 17 March"))


def test_a_search_without_a_time_has_a_series_once(service, demo):
    with closing(Service(demo, NOW)) as before:
        assert Guest(service)("show me events")["total"] == Guest(before)("show me events")["total"] + 1


@pytest.mark.parametrize(("clock", "is_offered"), [("17:20", True), ("22:20", False)])
def test_an_exhibition_is_offered_while_its_gallery_is_open(demo, clock, is_offered):
    with closing(Service(demo, datetime.fromisoformat(f"2026-03-04T{clock}+01:00"))) as service:
        assert ("Light and Ice" in names(Guest(service)("what's on today"))) == is_offered
        assert "Light and Ice" not in names(Guest(service)("what's on tonight"))
