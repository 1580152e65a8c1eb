"""Real kills and a real full disk, at many points of builds, decisions and a server's life."""

import random
import re
import resource
import threading
from contextlib import contextmanager, suppress
from itertools import count

import httpx
import pytest

from bot.tracker import answer_in
from gastgraph.curating import Desk
from tests.support.demo import NOW
from tests.support.developing import CHAT, copy_of
from tests.support.mishaps import fill, run, small_disk, trouble  # noqa: F401
from tests.support.servers import TOKEN, free_port, gastgraph_server
from tests.support.survival import check_builds, check_decisions, start  # noqa: F401

pytestmark = pytest.mark.services


@pytest.fixture
def disk(tmp_path):
    with small_disk(tmp_path / "disk", 128):
        yield tmp_path / "disk"


@pytest.mark.parametrize(("command", "times"), [(("build",), 10), (("worker", "--once"), 4)], ids=["build", "worker"])
def test_a_build_that_is_cut_short_loses_nothing(run, start, trouble, command, times):  # noqa: F811
    kind, disk = trouble
    assert check_builds(run, start, disk / "valley", kind, times, disk, command)


def test_a_decision_at_every_step(run, start, trouble):  # noqa: F811
    kind, disk = trouble
    assert check_decisions(run, start, disk / "valley", kind, 30, disk)


def decide(client, name):
    thing = {"type": "Restaurant", "entries": [{"property": "name", "text": name}]}
    return client.post("/console/api/things", json=thing, headers={"Authorization": f"Bearer {TOKEN}"})


def ask(client, sender="guest"):
    return answer_in(client.post(CHAT, json={"sender": sender, "message": "hotels with a sauna"}).json())


def test_a_killed_server_keeps_what_it_acknowledged(demo, tmp_path):
    destination, chance, numbers = copy_of(demo, tmp_path / "demo"), random.Random(1), count()
    decided, answered = set(), set()
    for is_last in (False, False, True):
        with gastgraph_server(destination.folder, free_port(), NOW.isoformat()) as (process, client):
            for sender in answered:
                assert client.get(f"/conversations/{sender}/tracker").json()["latest_message"]["text"]
            answered.clear()
            assert ask(client)["kind"] == "results"
            decided.add(first := f"Inn {next(numbers)}")
            assert decide(client, first).status_code == 201
            threading.Timer(0 if is_last else chance.uniform(0.1, 0.6), process.kill).start()
            with suppress(httpx.TransportError):
                for number in numbers:
                    if decide(client, f"Inn {number}").status_code == 201:
                        decided.add(f"Inn {number}")
                    if not number % 3 and ask(client, f"guest-{number}")["kind"] == "results":
                        answered.add(f"guest-{number}")
    assert decided <= {decision.label for decision in Desk(destination).decisions()}


@contextmanager
def no_room(disk, process):
    if disk.is_mount():
        fill(disk / "filler")
    else:
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    yield
    (disk / "filler").unlink(missing_ok=True)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))


def test_a_server_outlives_a_full_disk(demo, disk, tmp_path):
    destination, port = copy_of(demo, disk / "demo"), free_port()
    (tmp_path / "demo").symlink_to(destination.folder)  # so that the log lies on another disk
    with gastgraph_server(tmp_path / "demo", port, NOW.isoformat()) as (process, client):
        assert decide(client, "Before").status_code == 201
        with no_room(disk, process):
            kinds = {ask(client, f"guest-{number}")["kind"] for number in range(5)}
            refused = decide(client, "During")
            assert client.get("/health").status_code == 503 or "error" not in kinds
        assert kinds <= {"results", "error"}
        assert (refused.status_code, "Free some space" in refused.text) == (507, True), refused.text
        assert ask(client)["kind"] == "results"
        assert client.get("/health").status_code == 200
        assert decide(client, "After").status_code == 201
    assert [decision.label for decision in Desk(destination).decisions()] == ["Before", "After"]
    assert not re.search("Traceback|from a backup", log := (tmp_path / f"server-{port}.log").read_text()), log[-2000:]
