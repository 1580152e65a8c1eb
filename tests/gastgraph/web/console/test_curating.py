import pytest

from gastgraph.scheduling.jobs import MAX_WAITING, Jobs, Task
from gastgraph.storage.console_database import open_records
from shapes.errors import InputError
from tests.support.demo import Guest

WOLKENSCHLOSS = "https://lumertal.example/lodging/hotel-wolkenschloss"


def test_every_problem_leads_to_its_records(curator):
    cases = {of["cause"]["reason"]: curator.get(f"problems/{of['id']}").json() for of in curator.get("problems").json()}
    assert [(of["entity"], of["value"]) for of in cases["Must be at most 5"]["cases"]] == [(WOLKENSCHLOSS, "7")]
    assert cases["Could not be read"]["cases"][0]["record"] == "events.json, $.events[19]"
    assert all(len(of["cases"]) == of["total"] for of in cases.values())
    left_out = curator.get("thing", params={"id": cases["Needs at least 1 value"]["cases"][0]["entity"]}).json()
    assert not left_out["page"]["served"]


def test_advice_to_add_a_property_lists_the_things_that_lack_it(curator):
    fixes = [of for of in curator.get("quality").json()["assessment"]["fixes"] if of["dimension"] == "completeness"]
    for fix in fixes[:3]:
        lacking = curator.get("things", params={"type": fix["cls"], "lacks": fix["property"], "limit": 500}).json()
        assert lacking["total"] >= fix["things"] > 0
    hits = curator.get("things", params={"type": "Hotel", "lacks": "stars", "q": "WOLKEN"}).json()["hits"]
    assert [hit["id"] for hit in hits] == [WOLKENSCHLOSS]


def test_a_correction_is_checked_signed_counted_and_can_be_undone(curator):
    def stars(text):
        entries = [{"property": "stars", "text": text}]
        return curator.post("corrections", json={"thing": WOLKENSCHLOSS, "verb": "set", "entries": entries})

    before = curator.get("overview").json()["unpublished"]
    assert "Must be at most 5" in stars("9").json()["message"]
    decision = stars("4").json()
    assert (decision["author"], decision["entity"], decision["waiting"]) == ("curator", WOLKENSCHLOSS, True)
    assert curator.get("overview").json()["unpublished"] == before + 1
    assert curator.post(f"decisions/{decision['id']}/undo").json()["undone_by"] == "curator"
    assert curator.get("overview").json()["unpublished"] == before
    history = curator.get("thing/history", params={"id": WOLKENSCHLOSS}).json()
    assert ("7", "lodgings") in {(row["value"], row["source"]) for row in history}


def test_guests_words_stay_out_of_the_audit_trail(app, operator):
    Guest(app.state.console.service)("what is the capital of Peru")
    [[message]] = operator.get("inbox").json()["clusters"]
    wording = {message["id"]: "what is the capital of Chile"}
    operator.post("inbox/label", json={"ids": [message["id"]], "intent": "off_topic", "wording": wording})
    assert "capital of Chile" in (app.state.console.folder / "bot/nlu/inbox.en.yml").read_text()
    assert operator.get("audit").json()[0]["detail"] == f"[{message['id']}] as off_topic"
    assert operator.get("audit?q=capital").json() == []


def test_jobs_wait_in_a_bounded_queue_and_do_not_outlive_their_server(tmp_path, monkeypatch):
    monkeypatch.setattr(Jobs, "_work", lambda _: None)
    jobs = Jobs(records := open_records(tmp_path), tmp_path, None, then=print)
    for _ in range(MAX_WAITING):
        jobs.start(Task(kind="publish"), "curator")
    with pytest.raises(InputError, match="waiting already"):
        jobs.start(Task(kind="publish"), "curator")
    assert {job.state for job in Jobs(records, tmp_path, None, then=print).latest(20)} == {"stopped"}
