"""Real Whisper and Piper, on questions that Piper speaks in another voice than the bot's."""

import base64
import filecmp
import json
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from fastapi.testclient import TestClient
from huggingface_hub import hf_hub_download
from playwright.sync_api import expect

from bot.tracker import answer_in, text_of
from bot.voice.audio import RATE, decode
from bot.voice.piper import Piper, SynthesisError
from gastgraph.serving.service import Service
from gastgraph.settings.voice import VoiceOptions
from gastgraph.web.app import create_app
from shapes.errors import InputError
from tests.support.browser import PHONE, chromium, open_page
from tests.support.demo import NOW
from tests.support.developing import CHAT
from tests.support.servers import free_port, gastgraph_server
from tests.support.voice import FAKE_MICROPHONE, hiss, recording, tone

pytestmark = [pytest.mark.services, pytest.mark.long]
VOICE = "/webhooks/voice/webhook"


@pytest.fixture(scope="module")
def models():
    from bot.voice import models

    return models


@pytest.fixture(scope="module")
def piper(models, tmp_path_factory):
    """Its noise is taken out, so that every run hears the same speech."""
    source, folder = models.voice_file("en_US-john-medium", Path()), tmp_path_factory.mktemp("voice")
    config = json.loads(Path(f"{source}.json").read_bytes())
    config["inference"] |= {"noise_scale": 0, "noise_w": 0, "length_scale": 1.15}
    (folder / "guest.onnx").symlink_to(source)
    (folder / "guest.onnx.json").write_text(json.dumps(config))
    running = Piper(models.voice_file("guest.onnx", folder))
    yield running
    running.close()


@pytest.fixture(scope="module")
def question(piper):
    return decode(piper.say("Show me the hotels in Kastlach with a sauna."), 30)


@pytest.fixture(scope="module")
def talk(demo):
    settings = demo.settings.model_copy(update={"voice": VoiceOptions(voices={"de": "absent.onnx"})})
    service = Service(replace(demo, settings=settings), NOW)
    with TestClient(create_app(service)) as client:

        def post(data, **params):
            return client.post(VOICE, params={"speak": False} | params, content=data).raise_for_status().json()

        post.client = client
        yield post
    service.close()


@pytest.mark.parametrize("kind", ["wav", "webm", "ogg", "mp3", "mp4"])
def test_every_format_gets_the_typed_answer(talk, question, guest, kind):
    spoken, typed = answer_in(talk(recording(question, kind))["messages"]), guest("hotels in Kastlach with a sauna")
    assert [item["id"] for item in spoken["items"]] == [typed["items"][0]["id"]]
    assert spoken["understood"] == typed["understood"]


def test_a_quiet_question_in_noise_is_heard(talk, question):
    padded = np.concatenate([np.zeros(3 * RATE), question, np.zeros(RATE)]) * 0.03
    assert "sauna" in talk(recording(padded + hiss(10, 0.0003)[: len(padded)]))["transcript"].lower()


def test_spoken_and_typed_turns_share_a_conversation(talk, piper):
    reply = talk(piper.say("Which hotels are there?"), sender="both", speak=True)
    answer, speech = answer_in(reply["messages"]), reply["speech"]
    assert (answer["total"], len(answer["items"])) == (16, 3)
    assert f"Second, {answer['items'][1]['name']}" in speech["text"]
    sound = decode(base64.b64decode(speech["audio"]), 60)
    assert "hotels" in talk(recording(sound[: 2 * RATE]))["transcript"].lower()
    talk(recording(np.zeros(RATE)), sender="both")
    typed = talk.client.post(CHAT, json={"sender": "both", "message": "the last one"}).json()
    assert answer_in(typed)["items"][0]["id"] == answer["items"][2]["id"]


@pytest.mark.parametrize(
    ("make", "problem", "says"),
    [
        (lambda: recording(np.zeros(3 * RATE), "webm"), "no_speech", "didn't hear"),
        (lambda: recording(hiss(4)), "no_speech", "didn't hear"),
        (lambda: recording(tone(3, 200) * tone(3, 3) + hiss(3, 0.02)), "no_speech", "didn't hear"),
        (lambda: recording(tone(0.001)), "no_speech", "didn't hear"),
        (lambda: recording(tone(31)), "too_long", "under 30 seconds"),
        (lambda: recording(tone(1), "mp4")[:300], "unreadable", "couldn't open"),
        (bytes, "unreadable", "couldn't open"),
    ],
)
def test_a_recording_without_a_message_gets_a_clear_reply(talk, make, problem, says):
    reply = talk(make())
    assert (reply["transcript"], reply["problem"], answer_in(reply["messages"])["kind"]) == ("", problem, "clarify")
    assert says in text_of(reply["messages"])


def test_without_a_voice_the_reply_is_written_and_says_so(talk):
    reply = talk(b"", lang="de-AT", speak=True)
    assert "Aufnahme" in text_of(reply["messages"])
    assert (reply["speech"]["audio"], "schriftlich" in reply["speech"]["note"]) == (None, True)


def test_piper_is_a_process_that_comes_back(piper):
    piper.say("One.")
    first = piper.process
    first.kill()
    assert len(decode(piper.say("Two.\nGrüße [[ three"), 30)) > RATE / 2
    assert piper.process is not first
    assert not list(Path(piper.process.args[piper.process.args.index("--output-dir") + 1]).iterdir())
    assert "piper" not in sys.modules


def test_a_model_can_be_a_folder(models, tmp_path, monkeypatch):
    from_hub = models.whisper_folder("openai/whisper-base", tmp_path)
    assert models.whisper_folder(str(from_hub), tmp_path) == from_hub
    (tmp_path / "own").mkdir()
    for name in models.SOURCE_FILES:
        (tmp_path / "own" / name).symlink_to(hf_hub_download("openai/whisper-base", name))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert filecmp.cmp(models.whisper_folder("own", tmp_path) / "model.bin", from_hub / "model.bin")
    (tmp_path / "own" / "model.safetensors").unlink()
    (tmp_path / "own" / "model.safetensors").write_text("a download that broke off")
    with pytest.raises(InputError, match="own: this is no Whisper checkpoint"):
        models.whisper_folder("own", tmp_path)


def test_a_wrong_model_or_voice_is_named(models, tmp_path):
    with pytest.raises(InputError, match=r"config\.json: there is no such file\. Set `voice\.model`"):
        models.whisper_folder("base", tmp_path)
    for name in ("empty.onnx", "empty.onnx.json"):
        (tmp_path / name).touch()
    with pytest.raises(SynthesisError, match=r"Piper ended with empty\.onnx"):
        Piper(models.voice_file("empty.onnx", tmp_path)).say("Hello.")


def test_a_guest_speaks_to_the_page(own_demo, question, tmp_path):
    (tmp_path / "guest.wav").write_bytes(recording(np.concatenate([np.zeros(RATE // 2), question, np.zeros(RATE)])))
    flags, port = (*FAKE_MICROPHONE, f"--use-file-for-fake-audio-capture={tmp_path}/guest.wav%noloop"), free_port()
    with (
        gastgraph_server(own_demo.folder, port, NOW.isoformat()),
        chromium(*flags) as browser,
        open_page(browser, f"http://127.0.0.1:{port}/", **PHONE) as page,
    ):
        microphone = page.get_by_role("button", name="Speak your question")
        microphone.click()
        expect(microphone).to_have_attribute("aria-pressed", "true", timeout=30_000)
        page.wait_for_timeout(len(question) / RATE * 1000 + 2500)
        microphone.click()
        hush = page.get_by_role("button", name="Stop speaking")
        expect(hush).to_be_visible(timeout=120_000)
        expect(page.locator(".guest")).to_contain_text("sauna", ignore_case=True)
        expect(page.locator(".cards")).to_contain_text("Burghotel Kastlach")
