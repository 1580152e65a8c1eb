"""The route's own rules, with a stand-in for the models. tests/services/test_voice.py has the real ones."""

import asyncio
import base64
import subprocess
import sys
import threading
from dataclasses import replace
from types import SimpleNamespace

import httpx
import pytest
from fastapi.testclient import TestClient

from bot.tracker import answer_in
from gastgraph.settings.voice import MAX_AUDIO_BYTES, VoiceOptions
from gastgraph.web.app import create_app
from shapes.errors import InputError
from tests.support.developing import CHAT

VOICE = "/webhooks/voice/webhook"


class StandIn:
    """Takes a recording's bytes for its words, once `gate` is open."""

    def __init__(self, service):
        self.service, self.heard, self.gate = service, [], threading.Event()
        self.gate.set()

    def exchange(self, sender, recording, metadata):
        self.heard.append((sender, recording, metadata))
        assert self.gate.wait(60)
        if recording == b"no model":
            raise InputError("there is no such file", file="/srv/private/model")
        messages = self.service.reply(sender, recording.decode(), metadata)
        return SimpleNamespace(transcript=recording.decode(), messages=messages, problem=None)

    def speech(self, exchange, aloud):
        return SimpleNamespace(text="said", mp3=b"sound" if aloud else None, note=None)


@pytest.fixture(scope="module")
def models(service):
    return StandIn(service)


@pytest.fixture(scope="module")
def app(service, models):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bot.voice.is_installed", lambda: True)
        patch.setattr("gastgraph.web.voice_routes._Channel._load", lambda _: models)
        yield create_app(service)


def test_a_recording_comes_as_the_body_or_in_json(app, models):
    client = TestClient(app)
    raw = client.post(VOICE, params={"sender": "7", "lang": "de"}, content=b"Hotels").json()
    given = {"sender": 7, "audio": base64.b64encode(b"Hotels").decode(), "metadata": {"lang": "de"}}
    assert client.post(VOICE, json=given).json() == raw
    assert models.heard[-2:] == [("7", b"Hotels", {"lang": "de"})] * 2
    assert (raw["transcript"], base64.b64decode(raw["speech"]["audio"])) == ("Hotels", b"sound")
    assert client.post(VOICE, params={"speak": False}, content=b"hi").json()["speech"]["audio"] is None
    assert models.heard[-1][0] != "7"


def test_a_recording_that_is_called_json_is_heard(app, models):
    TestClient(app).post(VOICE, content=b"RIFF\0", headers={"content-type": "application/json"}).raise_for_status()
    assert models.heard[-1][1] == b"RIFF\0"


@pytest.mark.parametrize(
    ("given", "status", "says"),
    [
        ({"json": {"audio": "not base64!"}}, 400, "audio"),
        ({"json": {"audio": "", "sender": "x" * 256}}, 400, "sender"),
        ({"content": b'{"audio": '}, 400, "body: Invalid JSON"),
        ({"files": {"audio": b"RIFF"}}, 400, "--data-binary"),
        ({"content": bytes(MAX_AUDIO_BYTES + 1)}, 413, "8,388,608"),
        ({"content": b"no model"}, 503, "gastgraph voice DEST"),
    ],
)
def test_a_refusal_names_its_cause(app, given, status, says):
    reply = TestClient(app).post(VOICE, **given)
    assert (reply.status_code, says in reply.json()["message"]) == (status, True)
    assert "/srv/private" not in reply.text


def test_past_the_bound_speakers_are_refused_while_typing_goes_on_in_order(app, models):
    async def crowd():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1") as client:

            def speak(sender):
                return asyncio.create_task(client.post(VOICE, params={"sender": sender}, content=b"hotels"))

            def write(sender, text):
                return asyncio.create_task(client.post(CHAT, json={"sender": sender, "message": text}))

            speakers = [speak("first")]
            while not models.heard:
                await asyncio.sleep(0.01)
            follow_up = write("first", "the second one")
            speakers += [speak(f"guest {number}") for number in range(4)]
            [refused], waiting = await asyncio.wait(speakers, return_when=asyncio.FIRST_COMPLETED)
            assert (refused.result().status_code, refused.result().headers["Retry-After"]) == (429, "3")
            assert answer_in((await write("typist", "hotels")).json())["total"] == 16
            assert (len(models.heard), follow_up.done()) == (1, False)
            models.gate.set()
            assert [(await it).status_code for it in waiting] == [200] * 4
            second = answer_in(speakers[0].result().json()["messages"])["items"][1]["id"]
            assert [item["id"] for item in answer_in((await follow_up).json())["items"]] == [second]
            assert (await speak("later")).status_code == 200

    models.heard.clear()
    models.gate.clear()
    try:
        asyncio.run(asyncio.wait_for(crowd(), 60))
    finally:
        models.gate.set()


def test_without_the_extra_the_route_names_the_remedy(service, monkeypatch):
    monkeypatch.setattr("bot.voice.is_installed", lambda: False)
    client = TestClient(create_app(service))
    assert client.get("/webhooks/voice/").json()["available"] is False
    reply = client.post(VOICE, content=b"RIFF")
    assert (reply.status_code, "gastgraph[voice]" in reply.json()["message"]) == (501, True)


def test_speech_can_be_switched_off(service, monkeypatch):
    settings = service.destination.settings.model_copy(update={"voice": VoiceOptions(enabled=False)})
    monkeypatch.setattr(service, "destination", replace(service.destination, settings=settings))
    reply = TestClient(create_app(service)).post(VOICE, content=b"RIFF")
    assert (reply.status_code, "voice.enabled" in reply.json()["message"]) == (501, True)


def test_a_server_starts_without_loading_the_extra():
    extra = {"av", "ctranslate2", "faster_whisper", "num2words", "piper"}
    code = f"import sys, gastgraph.web.app, gastgraph.cli.commands.voice; print({extra} & sys.modules.keys())"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
