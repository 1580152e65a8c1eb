"""Journeys in conversation, on the built-in example. It is Wednesday 4 March, 10:00."""

import json

import pytest

from actions.parsing.journey_words import journey_words
from actions.replies import _fields
from actions.request import Journey, from_json
from shapes.language_files import spoken_languages
from tests.support.demo import Guest

HERE = {"lat": 47.10123, "lon": 11.00321}
UP = "how do I get from Lumach to St. Valrin?"


def rides(answer):
    return " ".join(f"{leg['line']} {leg['departs'][8:16]}" for leg in answer.get("legs", ()) if leg["mode"] != "walk")


@pytest.fixture
def talk(trilingual):
    guest = Guest(trilingual)
    return lambda messages, **metadata: [guest(it.strip(), **metadata) for it in messages.split("|")][-1]


@pytest.mark.parametrize(
    ("messages", "expected", "unapplied"),
    [
        (UP, "1 04T10:13", []),
        (f"{UP} | later", "1 04T12:13", []),
        (f"{UP} | later | earlier", "1 04T10:13", []),
        (f"{UP} | and the last one?", "1 04T20:13", []),
        (f"{UP} | thanks | The way back", "1 04T10:47", []),
        (f"{UP} | when is the last bus back?", "1 04T20:47", []),
        (f"{UP} | and tomorrow? | at 16:00", "1 05T16:13", []),
        (f"{UP} | and to Tannsee?", "3 04T12:30", []),
        (f"{UP} | from Oberlumach", "1 04T10:22", []),
        (
            "from Kastlach to St. Valrin tomorrow after 07:15 without changes",
            "R5 05T08:55 1 05T09:10",
            ["without changes"],
        ),
        ("how do I get from Lumach to Tannsee by car?", "3 04T12:30", ["by car"]),
        ("how do I get to Tannsee with a bike? | Lumach", "3 04T12:30", ["with a bike"]),
        ("how do I get from Lumach to Tannsee via Kastlach", "3 04T12:30", ["Kastlach"]),
        ("I need to be in Kastlach by 9 tomorrow | Hotel Post", "R5 05T08:25", []),
        ("last bus from St. Valrin to Lumach on Friday", "N1 07T01:10", []),
        ("first bus from Lumach to Grünbichl on Sunday", "2 09T08:23", []),
        ("bus from Lumach to St. Valrin leaving before 16:00", "1 04T14:13", []),
        ("how do I get from Lumach to Paris? | Kastlach", "R5 04T10:25", []),
        ("how do I get from the station to Tannsee? | the first one", "R5 04T10:55 3 04T12:30", []),
        ("tell me about Hotel Post | how do I get to Tannsee?", "3 04T12:30", []),
        ("Wie komme ich morgen von Lumach nach Tannsee um 14 Uhr ohne Umsteigen?", "3 05T16:30", []),
        ("Ich muss morgen bis 9 Uhr in Kastlach sein | ab Lumach | Eine frühere Verbindung", "R5 05T06:25", []),
        ("Wann fährt der letzte Zug von Kastlach nach Lumach?", "R5 04T21:55", []),
        ("Wie komme ich mit dem Fahrrad von Lumach nach Tannsee? | Der Rückweg", "3 04T12:45", ["mit dem Fahrrad"]),
        ("Come arrivo da Lumach a Castellago domani alle 9? | più tardi | Il viaggio di ritorno", "R5 05T12:55", []),
        ("Devo essere a St. Valrin entro le 12 | dall'Hotel Post", "1 04T10:13", []),
        ("Come vado dall'Hotel Post a Tannsee in bici?", "3 04T12:30", ["in bici"]),
        ("Quando parte il primo treno da Lumach per Castellago domani?", "R5 05T06:25", []),
    ],
)
def test_the_rides_and_what_was_left_aside(talk, messages, expected, unapplied):
    answer = talk(messages)
    assert (answer["kind"], rides(answer), answer["unapplied"]) == ("journey", expected, unapplied)
    assert all(words in answer["text"] for words in unapplied)


@pytest.mark.parametrize(
    ("messages", "kind", "says"),
    [
        ("how do I get to Hotel Post?", "clarify", "Marktplatz 1. Where do you start?"),
        ("how do I get from Lumach to Hotel Bellevue?", "clarify", "anything called “Hotel Bellevue”"),
        ("how do I get from the station to Tannsee?", "clarify", "Kastlach Station"),
        ("how do I get from here to Tannsee?", "clarify", "Where are you?"),
        ("tell me about Hotel Post | how do I get to Tannsee?", "journey", "Hotel Post from our conversation"),
        ("how do I get from Hotel Post to the Valley Museum?", "journey", "estimated from the straight line"),
        ("how do I get from Lumach to Oberlumach at 10:30?", "journey", "Walking is quickest"),
        ("first bus from Lumach to Grünbichl on Sunday", "journey", "no connection on Sun 8 March"),
        (f"{UP} | earlier", "facts", "no earlier connection"),
        ("when is the first bus from Lumach Marktplatz?", "facts", "tomorrow at 06:50"),
        (f"{UP} | when is the last bus from Tannsee Strandbad?", "facts", "Last departure"),
        ("how far is Tannsee from Lumach?", "facts", "4.6 km"),
        ("how do I get to Tannsee? | is there a hotel in Lumach?", "results", "hotels"),
        ("hotels close to the train station", "results", "hotels"),
    ],
)
def test_what_it_says(talk, messages, kind, says):
    answer = talk(messages)
    assert answer["kind"] == kind
    assert says in answer["text"]


@pytest.mark.parametrize(
    "message",
    [
        "does the bus to St. Valrin take dogs?",
        "how much is the bus from Lumach to Kastlach?",
        "how do I get tickets to the Valley Museum?",
        "a hike from Lumach to Tannsee",
        "we want to be in a hotel by 6 pm",
        "Wie komme ich zu einer Gästekarte?",
        "Quando passa l'autobus a Lumach?",
    ],
)
def test_other_questions_are_no_journeys(talk, message):
    assert talk(message).get("request", {}).get("type") != "journey"


def test_a_leg_and_the_request_as_data(talk):
    answer = talk(UP)
    assert answer["legs"] == [
        {
            "mode": "bus",
            "from": "Lumach Marktplatz",
            "to": "St. Valrin Dorf",
            "departs": "2026-03-04T10:13:00+01:00",
            "arrives": "2026-03-04T10:38:00+01:00",
            "line": "1",
            "headsign": "St. Valrin",
            "path": [[47.1, 11.0002], [47.082, 11.018], [47.041, 11.045]],
            "estimated": False,
        }
    ]
    assert answer["sources"] == ["Lumertal Transport"]
    assert isinstance(from_json(answer["request"]), Journey)


@pytest.mark.parametrize("messages", ["how do I get to Tannsee?", "how do I get to the nearest pharmacy?"])
def test_the_guests_position_is_used_and_is_in_no_reply(talk, messages):
    answer = talk(messages, **HERE)
    assert "I have started from your position" in answer["text"]
    assert str(HERE["lat"]) not in json.dumps(answer)


@pytest.mark.parametrize("language", spoken_languages())
def test_every_language_has_the_lists_and_sentences_of_english(language):
    own, english = journey_words(language), journey_words("en")
    assert own.cues.keys() >= english.cues.keys()
    assert {key: _fields(it) for key, it in own.replies.items()} == {
        key: _fields(it) for key, it in english.replies.items()
    }


def test_when_to_leave_for_a_train_is_a_journey_to_its_stop(talk):
    answer = talk("when should we leave to catch the 16:25 train at Lumach Station? | St. Valrin")
    assert rides(answer) == "1 04T14:47"
