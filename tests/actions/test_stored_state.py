"""What earlier versions stored still works."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from actions.dialogue.state import SLOT
from bot.conversations import Conversation
from bot.nlu import engine, training
from bot.tracker import answer_in
from gastgraph.serving.service import Service
from kg_pipeline.reader import open_release
from tests.support.demo import NOW, Guest

# Each state as the first format held it, with the next message and what that version answered.
STATES = json.loads((Path(__file__).parent / "format_1_states.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("stored", STATES, ids=lambda it: it["after"][0])
def test_a_conversation_of_the_first_format_carries_on(service, stored):
    conversation = Conversation("guest")
    conversation.slots = {SLOT: stored["state"]}
    answer = answer_in(service.assistant.respond(conversation, stored["next"], {})[0])
    assert (answer["kind"], answer.get("total")) == (stored["kind"], stored["total"])
    assert [it["id"] for it in answer["items"][:1]] == stored["first"]


def test_a_release_with_a_model_of_the_first_format_is_trained_again_once(own_demo, monkeypatch):
    part, trained = open_release(own_demo.state).part(engine.PART), []
    model = engine.Engine.load(part)
    monkeypatch.setattr(training, "train", lambda generated, *_: trained.append(len(generated)) or model)
    for file in part.iterdir():
        file.unlink()
    (part / "model.json").write_text('{"format": 1}')
    for _ in range(2):
        with closing(Service(own_demo, NOW)) as service:
            assert Guest(service)("hotels in Lumach")["total"] == 4
    assert len(trained) == 1
    assert trained[0] > 10_000
