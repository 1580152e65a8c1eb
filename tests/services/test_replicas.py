"""Real servers and workers that share one destination folder and one PostgreSQL."""

import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from bot.tracker import answer_in
from gastgraph.accounts.roles import Role
from gastgraph.accounts.users import Accounts
from gastgraph.curating import Desk, Entry, Signature, correct
from gastgraph.lifecycle.releases import prune_releases
from gastgraph.serving.service import Service
from gastgraph.settings import SETTINGS_FILE
from gastgraph.storage import locks
from gastgraph.storage.console_database import open_records
from gastgraph.storage.record_location import load_destination
from gastgraph.web.app import create_app
from gastgraph.web.console.access import CSRF_HEADER
from kg_pipeline.files import replace_file
from kg_pipeline.history.database import open_history
from kg_pipeline.history.decisions import Verb
from kg_pipeline.history.journal import latest_builds
from kg_pipeline.reader import current_release_id, open_release
from kg_pipeline.record.entries import read_entry
from tests.services.postgres import PASSWORD, postgres, record_url  # noqa: F401
from tests.support import servers
from tests.support.console import API, stranger
from tests.support.demo import NOW, rebuild
from tests.support.developing import CHAT, cli, copy_of
from tests.support.handover import Visitor
from tests.support.record import Inns
from tests.support.waiting import wait_until

# ruff: noqa: F811
pytestmark = [pytest.mark.services, pytest.mark.long]


def say(client, sender, message):
    reply = client.post(CHAT, json={"sender": sender, "message": message})
    assert reply.status_code == 200
    return answer_in(reply.json())


@pytest.fixture(scope="module")
def site(demo, postgres, tmp_path_factory):
    folder = copy_of(demo, tmp_path_factory.mktemp("replicas") / "valley").folder
    with (folder / SETTINGS_FILE).open("a") as settings:
        settings.write(f"\nrecord_url: {postgres.new_database()}\nhandover: {{enabled: true}}\n")
    cli("record", "move", folder)
    (folder / ".gastgraph/token").write_text(servers.TOKEN)
    with pytest.MonkeyPatch.context() as patch, ExitStack() as running:
        patch.setitem(servers.ENVIRONMENT, "POSTGRES_PASSWORD", PASSWORD)
        patch.delitem(servers.ENVIRONMENT, "GASTGRAPH_TOKEN")
        one, two = (
            running.enter_context(servers.gastgraph_server(folder, servers.free_port(), NOW.isoformat(), workers))[1]
            for workers in (1, 2)
        )
        yield SimpleNamespace(destination=load_destination(folder), one=one, two=two, both=(one, two))


def test_a_conversation_goes_on_at_the_other_replica(site):
    found = say(site.one, "ana", "Show me hotels")["items"]
    assert say(site.two, "ana", "What is the phone number of the second one?")["items"][0]["id"] == found[1]["id"]
    assert say(site.two, "ben", "What is the phone number of the second one?")["kind"] != "facts"


def test_no_turn_is_lost_when_one_sender_writes_to_both_at_once(site):
    conditions = ("Only with a sauna", "Under 400 euros")

    def write_to_both(sender):
        say(site.one, sender, "Show me hotels")
        list(pool.map(say, site.both, [sender] * 2, conditions))
        return say(site.two, sender, "The cheapest first")["understood"]

    with ThreadPoolExecutor(2) as pool:
        for understood in map(write_to_both, "abcdefghijklmnop"):
            assert "sauna" in understood
            assert "400" in understood


def test_a_guest_at_one_replica_talks_to_staff_at_the_other(site):
    guest = Visitor(site.one)
    assert guest.pass_on()["state"] == "waiting"
    path = f"{API}/handovers/{site.two.get(f'{API}/handovers').json()['handovers'][0]['id']}"
    with ThreadPoolExecutor(4) as pool:
        asked = pool.map(lambda at: say(site.both[at % 2], guest.sender, f"hotels\0 {at}"), range(10))
        written = pool.map(lambda at: site.two.post(f"{path}/messages", json={"text": f"Yes {at}"}), range(10))
        assert (list(asked), {reply.status_code for reply in written}) == ([{}] * 10, {204})
    assert len(guest.news()["messages"]) == 10
    guest.call("contact", contact="ana@example.org", consent=True)
    seen = site.two.get(path).json()
    assert (seen["contact"], len(seen["transcript"])) == ("ana@example.org", 22)
    site.two.post(f"{path}/close")
    assert say(site.one, guest.sender, "Show me hotels")["kind"] == "results"
    assert site.two.delete(f"/conversations/{guest.sender}").json() == {"erased": 12}
    assert (guest.call("news").status_code, site.one.get(path).status_code) == (404, 404)


def test_a_console_session_and_its_jobs_hold_at_both(site):
    accounts = Accounts(open_records(site.destination.state))
    code = accounts.issue_link("enter", accounts.add("ana", list(Role))).rpartition("=")[2]
    one, two = (f"{client.base_url}{API}" for client in site.both)
    with httpx.Client(trust_env=False, timeout=120) as browser:
        browser.post(f"{one}/welcome", json={"code": code}).raise_for_status()
        browser.headers[CSRF_HEADER] = browser.get(f"{two}/session").json()["csrf"]
        with locks.lock(site.destination, locks.BUILD):  # keeps the job from ending
            job = browser.post(f"{one}/jobs", json={"kind": "publish"}).json()["id"]
            wait_until(lambda: browser.get(f"{two}/jobs/{job}").json()["state"] == "running")
            assert browser.post(f"{two}/jobs/{job}/stop").json()["state"] == "stopped"
            wait_until(lambda: not locks.is_held(site.destination, "jobs"))
        cookie = browser.delete(f"{two}/session").request.headers["Cookie"]
        assert browser.get(f"{one}/jobs", headers={"Cookie": cookie}).status_code == 401


def test_a_console_session_holds_at_a_replica_that_has_the_folder_under_another_path(site, tmp_path):
    accounts = Accounts(open_records(site.destination.state))
    code = accounts.issue_link("enter", accounts.add("ben", list(Role))).rpartition("=")[2]
    signed_in = httpx.post(f"{site.one.base_url}{API}/welcome", json={"code": code}, trust_env=False, timeout=120)
    cli("record", "attach", folder := shutil.copytree(site.destination.folder, tmp_path / "mounted"))
    with closing(Service(load_destination(folder), NOW)) as service:
        assert stranger(create_app(service), cookies=dict(signed_in.cookies)).get("session").json()["name"] == "ben"


def test_both_take_up_a_release_though_the_old_one_is_pruned_under_them(site):
    state, hotel = site.destination.state, say(site.one, "cem", "Show me hotels")["items"][0]
    old_graph = open_release(state).part("graph")
    correct(Desk(site.destination), Verb.SET, hotel["id"], [Entry("telephone", "+43 000 555 777")], Signature("ana"))
    with ThreadPoolExecutor(1) as pool:
        building = pool.submit(lambda: prune_releases(rebuild(site.destination.folder), 1))
        wait_until(
            lambda: [say(client, "dua", "Show me hotels")["items"][0] for client in site.both] and building.done()
        )
        building.result()
    assert not old_graph.exists()
    for client in site.both:
        wait_until(lambda client=client: say(client, "dua", "Show me hotels")["release"] == current_release_id(state))
        asked = {"sender": "cem", "message": f"What is the phone number of {hotel['name']}?"}
        assert "555 777" in client.post(CHAT, json=asked).text


@pytest.mark.parametrize("outage", ["down", "frozen"])
def test_they_apologise_without_the_database_and_recover(site, postgres, outage):
    found = say(site.one, outage, "Show me hotels")
    with getattr(postgres, outage)():
        for client in site.both:
            answer = say(client, outage, "And restaurants?")
            assert (answer["kind"], answer["release"]) == ("error", found["release"])
        refused = site.one.post(f"{API}/session", json={"name": "stranger", "password": "a guess"})
        assert (refused.status_code, "127.0.0.1" in refused.text) == (503, False)
    for client in site.both:
        wait_until(lambda client=client: say(client, "eva", "Hello")["kind"] != "error")
    # Each worker finds out by itself that the database is back.
    told = wait_until(lambda: say(site.two, outage, "What is the phone number of the second one?")["items"], 30)
    assert told[0] == found["items"][1]
    logs = "".join(log.read_text() for log in site.destination.folder.parent.glob("*.log"))
    assert "PostgreSQL at 127.0.0.1" in logs
    assert "w/rd" not in logs
    assert "w%2Frd" not in logs


WORKER = """
import datetime, pathlib, sys
from gastgraph import cli
from gastgraph.scheduling import run_claims, scheduler

class Clock(datetime.datetime):
    @classmethod
    def now(cls, zone, file=pathlib.Path(sys.argv.pop())):
        file.with_suffix(".read").touch()
        return datetime.datetime.fromisoformat(file.read_text())

run_claims.datetime = scheduler.datetime = Clock
cli.main()
"""


class Worker:
    """Its clock shows what it is set to."""

    def __init__(self, valley, name):
        self._clock = valley.folder / name
        self._clock.write_text("2026-03-04T09:59+00:00")
        command = [sys.executable, "-c", WORKER, "worker", valley.folder, self._clock]
        self._process = subprocess.Popen(command, start_new_session=True)

    def set_clock(self, time):
        """Returns when it has acted on that."""
        replace_file(self._clock, f"2026-03-04T{time}+00:00".encode())
        for _ in range(3):
            self._clock.with_suffix(".read").unlink(missing_ok=True)
            wait_until(self._clock.with_suffix(".read").exists)

    @property
    def is_working(self):
        return any(file.read_text() for file in Path(f"/proc/{self._process.pid}/task").glob("*/children"))

    def close(self):
        if self._process.poll() is None:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()


def test_a_schedule_fires_once_despite_clocks_an_outage_and_a_death(tmp_path, postgres, record_url):
    valley = Inns(tmp_path, record_url=record_url)
    valley.source("lifts", schedule="@hourly")
    valley.build()

    def set_clocks(time, *workers):
        for worker in workers:
            worker.set_clock(time)

    def runs_up_to(time, *workers):
        wait_until(lambda: time in (read_entry(valley.state / "schedules/lifts") or ""))
        set_clocks(f"{time}:30", *workers)
        wait_until(lambda: not any(worker.is_working for worker in workers))
        with open_history(valley.state) as history, history.connect() as db:
            return sum("lifts" in (build.outcome or "") for build in latest_builds(db, 99))

    with closing(Worker(valley, "one")) as one, closing(Worker(valley, "two")) as two:
        set_clocks("09:59", one, two)
        set_clocks("10:00", one)
        assert runs_up_to("10:00", one, two) == 1  # the second one's clock gets there when the run is over

        with postgres.down():
            set_clocks("11:00", one, two)
        assert runs_up_to("11:00", one, two) == 2

        with locks.lock(valley.destination, locks.reading("lifts")):  # keeps the run from ending
            set_clocks("12:00", one, two)
            assert (one.is_working, two.is_working) == (True, False)
            one.close()
        assert runs_up_to("12:00", two) == 3
