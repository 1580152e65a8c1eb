import json
import time

import pytest
import yaml

from bot.conversation_tests import read_tests, run_test
from bot.tracker import answer_in
from gastgraph.storage.tokens import api_token
from nlu_data_gen.rasa_format import read_nlu
from nlu_data_gen.training_data import PART, read_training_data
from shapes.entities import Intent
from shapes.errors import InputError
from tests.support.demo import NOW, Guest
from tests.support.developing import CHAT, action_call, cli, copy_of, publish_untrained, serving

WHEN = ("--now", NOW.isoformat())
POEMS = ["Write me a poem about dragons", "Schreib mir ein Gedicht über Drachen"]
SHARES = ["Should I buy Tesla shares?", "Should I sell my shares?"]


@pytest.fixture(scope="module")
def running(demo, tmp_path_factory):
    with serving(copy_of(demo, tmp_path_factory.mktemp("loop") / "demo")) as (service, client):
        yield service.destination, service, client


def inbox_of(client):
    return {entry["text"]: entry for cluster in client.get("/inbox").json()["clusters"] for entry in cluster}


def test_misunderstood_messages_are_clustered_labelled_and_learned(running):
    destination, service, client = running
    for text in (*POEMS, SHARES[0], POEMS[0].upper(), "hotels with a sauna", "/off_topic", ""):
        Guest(service)(text)
    client.post("/webhook", json=action_call("action_off_topic", SHARES[1], "off_topic"))  # as from real Rasa
    clusters = json.loads(cli("inbox", "list", destination.folder, "--json"))["clusters"]
    assert [[entry["text"] for entry in cluster] for cluster in clusters] == [POEMS, SHARES]
    assert clusters[0][0]["times"] == 2
    poems, shares = ([entry["id"] for entry in cluster] for cluster in clusters)

    for wrong in ({"intent": "poetry"}, {"ids": [10**30]}, {"wording": {poems[0]: "[a]{b}"}}):
        assert client.post("/inbox/label", json={"ids": poems, "intent": "help"} | wrong).status_code == 400
    assert not (destination.folder / "bot").exists()
    cli("inbox", "label", destination.folder, "greet", *poems)
    added = client.post("/inbox/label", json={"ids": poems, "intent": "help"}).json()["added"]
    assert client.post("/inbox/dismiss", json={"ids": shares}).status_code == 204
    Guest(service)(SHARES[0])
    assert (added, inbox_of(client)) == (POEMS, {})

    taught = {(it.text, it.intent, it.language) for it in publish_untrained(destination) if it.text in POEMS}
    assert taught == {(POEMS[0], "help", "en"), (POEMS[1], "help", "de")}
    service.take_up_new_release()
    assert service.assistant.parse(POEMS[0].lower())["intent"]["name"] == "help"


def test_a_label_marks_the_graphs_words_and_keeps_a_guests_markup_as_text(running):
    _, service, client = running
    service.inbox.add({"text": "Any sauna in Lumach? [x](y)\n- intent: z"}, "en", "unsure")
    [entry] = inbox_of(client).values()
    [line] = client.post("/inbox/label", json={"ids": [entry["id"]], "intent": "search"}).json()["added"]
    assert "[Lumach](place)" in line
    file = service.destination.folder / "bot" / "nlu" / "inbox.en.yml"
    assert [it.text for it in read_nlu(file, "en") if it.intent == "search"] == [
        "Any sauna in Lumach? x (y) - intent: z"
    ]


def test_the_bot_answers_while_it_retrains_and_survives_a_failure(own_demo):
    def retrain(client):
        assert client.post("/training").json()["state"] == "running"
        assert client.get("/status").json()["num_active_training_jobs"] == 1
        while (status := client.get("/training").json())["state"] == "running":
            assert answer_in(client.post(CHAT, json={"message": "hotels"}).json())["kind"] == "results"
            time.sleep(0.5)
        return status

    (file := own_demo.folder / "bot" / "intents.yml").parent.mkdir()
    with serving(own_demo) as (service, client):
        file.write_text("intents: {human: {replies: Ring the bell.}}")
        status = retrain(client)
        assert (status["state"], "intents.human.replies" in status["report"]) == ("failed", True)
        file.write_text("intents: {human: {reply: Ring the bell.}}")
        assert retrain(client)["state"] == "done"
        assert Guest(service)("I want to talk to a human")["text"] == "Ring the bell."


def test_a_terminal_chat_is_saved_as_a_test_that_passes(running):
    destination, service, _ = running
    said = cli("chat", destination.folder, *WHEN, typed=":save Early\nhello\na\nin Tannsee\x1b[2J\n:save To/Tannsee\n")
    assert "Not saved" in said
    assert "[a] Places to stay" in said
    [(file, test)] = [it for it in read_tests(destination.folder / "conversations") if it[1].name == "To/Tannsee"]
    assert (file.name, test.now) == ("to-tannsee.yml", NOW.replace(tzinfo=None))
    assert [(it.kind, it.at_least) for it in test.steps] == [("chat", None), ("results", 1), ("results", 1)]
    assert "Tannsee" in test.steps[2].says[0]
    assert run_test(test, lambda text, metadata: service.reply("replay", text, metadata)) is None


def test_a_guests_conversation_is_listed_and_saved_exactly(running):
    destination, service, _ = running
    answer = answer_in(service.reply("carla", "hotels with a sauna\x1b", {"lang": "de"}))
    assert "carla\n  > hotels with a sauna\n" in cli("conversations", "list", destination.folder)
    cli("conversations", "save", destination.folder, "carla", "sauna", "--exact")
    [step] = next(it.steps for _, it in read_tests(destination.folder / "conversations") if it.name == "sauna")
    assert (step.metadata, step.total, step.names[0]) == ({"lang": "de"}, answer["total"], answer["items"][0]["name"])
    with pytest.raises(InputError, match="exists already"):
        cli("conversations", "save", destination.folder, "carla", "sauna")


def test_explain_shows_every_step(demo):
    shown = cli("explain", demo.folder, "hotels in Lumach under 200 euros", "without a sauna", *WHEN)
    for part in (
        "search ",
        "“Lumach” → Lumach <",
        "..200 money",
        "“sauna” feature excluded",
        "classes: ['Hotel']",
        "SELECT",
    ):
        assert part in shown


def test_nlu_test_uses_no_training_sentence(demo, service, tmp_path, monkeypatch):
    monkeypatch.setattr("nlu_data_gen.training_data._HELD_OUT_QUOTAS", dict.fromkeys(Intent, 4))
    shown = cli("nlu", "test", demo.folder, "--misses", 2)
    assert float(shown.partition("intent accuracy")[2].split()[0]) > 0.6
    assert shown.count("  expected ") == 2
    trained = read_training_data(service.assistant.release.part(PART))[0]
    (file := tmp_path / "seen.yml").write_text(
        f"nlu: [{{intent: search, examples: [{json.dumps(trained.text.upper())}]}}]"
    )
    with pytest.raises(InputError, match="no test sentence"):
        cli("nlu", "test", demo.folder, "--nlu", file)


def test_generate_follows_patterns_that_are_not_built_yet(demo, tmp_path):
    destination = copy_of(demo, tmp_path / "demo")
    (destination.folder / "shapes").mkdir(exist_ok=True)
    (destination.folder / "shapes" / "grammar.en.yml").write_text("intents: {weather: ['brolly or not {time}']}")
    cli("nlu", "generate", destination.folder, tmp_path / "out", "--intent", "weather")
    examples = read_nlu(tmp_path / "out" / "nlu.en.yml", "en")
    assert {it.intent for it in examples} == {"weather"}
    assert any("rolly or not" in it.text for it in examples)


def test_an_export_holds_no_secret_and_overwrites_no_edit(demo, tmp_path):
    export = ("rasa", "export", demo.folder, tmp_path, "--max-examples", 5, "--duckling", "http://127.0.0.1:8000")
    cli(*export)
    assert not any(api_token(demo) in file.read_text() for file in tmp_path.rglob("*.*"))
    pipeline = yaml.safe_load((tmp_path / "config.yml").read_text())["pipeline"]
    assert (pipeline[-2]["name"], pipeline[-1]["timezone"]) == ("DIETClassifier", "Europe/Vienna")
    (tmp_path / "config.yml").write_text("mine")
    with pytest.raises(InputError, match="--force"):
        cli(*export)
    assert (tmp_path / "config.yml").read_text() == "mine"
