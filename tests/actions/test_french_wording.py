"""Typed requests on the demo, answered in French. No model is needed to word them."""

from dataclasses import replace
from datetime import timedelta

import pytest

from actions.answers.answering import answer_request
from actions.dialogue.state import State
from actions.dialogue.turn import Turn
from actions.knowledge import Knowledge
from actions.parsing.message import Message
from actions.parsing.question import Question
from actions.request import Ask, Between, Flag, Not, Open, Search
from actions.wording.conditions import search_words
from actions.wording.phrasing import Phrasing
from kg_pipeline.reader import open_release
from tests.support.demo import NOW

TOMORROW = Open(start=NOW + timedelta(days=1), end=NOW + timedelta(days=1, minutes=1), grain="instant")
SAUNA, POOL = Flag(prop="sauna"), Flag(prop="pool")


@pytest.fixture(scope="module")
def french(demo):
    release = open_release(demo.folder / ".gastgraph")
    release.locale = replace(release.locale, languages=("en", "de", "fr"))
    return Phrasing(Knowledge(release, lambda _: None, lambda: NOW), "fr")


@pytest.mark.parametrize(
    ("kind", "where", "count", "said"),
    [
        ("Pharmacy", [TOMORROW], 2, "pharmacies ouvertes demain à 10h00"),
        ("Museum", [Not(of=TOMORROW)], 1, "musée fermé demain à 10h00"),
        ("Hotel", [Not(of=SAUNA), Not(of=POOL)], 2, "hôtels sans sauna ni piscine"),
        ("Hotel", [SAUNA, Between(prop="price", low=50, high=90)], 2, "hôtels entre 50 € et 90 € avec sauna"),
    ],
)
def test_a_search_agrees_with_its_noun(french, kind, where, count, said):
    assert search_words(french, Search(classes=(kind,), where=where), count).replace("\xa0", " ") == said


@pytest.mark.parametrize(
    ("prop", "said"),
    [
        ("sauna", "L'Hotel Post propose un sauna."),
        ("pool", "L'Hotel Post ne propose pas de piscine."),
        ("balcony", "Je ne sais pas si l'Hotel Post propose un balcon."),
        ("checkin", "Heure d'arrivée de l'Hotel Post\xa0: 15h00."),
    ],
)
def test_a_fact_is_a_french_sentence(french, prop, said):
    hotel = next(it for it in french.knowledge.things if french.name(it) == "Hotel Post")
    turn = Turn(french.knowledge, french, State(language="fr"), Question(Message(intent="ask", text=""), []))
    assert answer_request(turn, Ask(things=(hotel,), asked=(prop,)), None).lead.startswith(said)
