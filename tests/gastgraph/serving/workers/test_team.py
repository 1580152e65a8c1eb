"""Real processes with stand-in jobs."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial

import pytest
from prometheus_client import generate_latest

from gastgraph.monitoring.worker_counts import TOTALS
from gastgraph.serving.workers.capacity import can_have_workers
from gastgraph.serving.workers.dispatcher import Dispatcher, Job
from gastgraph.serving.workers.processes import Origin, ProcessGone
from gastgraph.serving.workers.team import Steps, Team
from shapes.breaker import Unavailable
from shapes.errors import InputError
from tests.support import stand_in_jobs as jobs
from tests.support.process_trees import is_running, parent_of
from tests.support.waiting import wait_until

pytestmark = pytest.mark.skipif(not can_have_workers(), reason="needs Linux")


@pytest.fixture(scope="module")
def origin():
    with closing(Origin(jobs.nothing)) as running:
        yield running


@pytest.fixture
def dispatcher():
    with closing(Dispatcher("the server", print)) as running:
        yield running


@pytest.fixture
def start(origin, dispatcher):
    def start_team(opening=jobs.mark, former=None):
        team = Team(origin, 2, Steps(opening, jobs.nothing, jobs.who), dispatcher)
        teams.callback(team.end)
        team.take_over(former)
        return team

    with ExitStack() as teams:
        yield start_team


def marks(team):
    wait_until(lambda: len(team.reports) == 2)
    return {mark for _, mark in team.reports}


def test_a_job_survives_its_workers_death_and_the_new_worker_shares_the_release(start, dispatcher):
    team = start()
    before, shared = set(team.pids), marks(team)
    assert dispatcher.submit(Job(jobs.die, again=jobs.who)).result(60)[1] in shared
    wait_until(lambda: len(team.pids) == 2 and set(team.pids) != before)
    assert (marks(team), len(shared)) == (shared, 1)
    with pytest.raises(Unavailable, match="Two worker processes ended"):
        dispatcher.submit(Job(jobs.die)).result(60)
    assert dispatcher.submit(Job(jobs.who)).result(60)[1] in shared


def test_a_worker_that_hangs_is_killed(start, dispatcher, monkeypatch):
    monkeypatch.setattr("gastgraph.serving.workers.team._SILENT_SECONDS", 2)
    before = start().pids
    assert dispatcher.submit(Job(partial(jobs.signal_self, signal.SIGSTOP), again=jobs.who)).result(60)
    wait_until(lambda: not all(map(is_running, before)))


def test_even_the_origin_and_the_template_are_replaced(start, dispatcher):
    team = start()
    before = team.pids
    for pid in (parent_of(parent_of(before[0])), parent_of(before[0]), *before):
        os.kill(pid, signal.SIGKILL)
    wait_until(lambda: len(team.pids) == 2 and set(team.pids).isdisjoint(before))
    assert dispatcher.submit(Job(jobs.who)).result(60)[0] in team.pids
    assert len(marks(team)) == 1


def test_the_server_stands_in_while_no_worker_can_be_started(start, dispatcher, tmp_path):
    team = start(partial(jobs.mark_unless, damage := tmp_path / "damage"))
    damage.touch()
    for pid in (parent_of(team.pids[0]), *team.pids):
        os.kill(pid, signal.SIGKILL)
    wait_until(lambda: not team.pids)
    assert dispatcher.submit(Job(jobs.who)).result(60) == (os.getpid(), "the server")
    damage.unlink()
    wait_until(lambda: dispatcher.submit(Job(jobs.who)).result(60)[0] != os.getpid())


def test_waiting_jobs_block_nobody_and_outlast_a_swap(start, dispatcher, tmp_path):
    old = start()
    processes, old_marks = [parent_of(old.pids[0]), *old.pids], marks(old)
    slow = [dispatcher.submit(Job(partial(jobs.who_after, tmp_path / "go"), str(number))) for number in range(20)]
    assert dispatcher.submit(Job(jobs.who, "quick")).result(60)[1] in old_marks
    wait_until(lambda: len(list(tmp_path.glob("waiting-*"))) == 20)
    new = start(former=old)
    assert dispatcher.submit(Job(jobs.who, "quick")).result(60)[0] in new.pids
    (tmp_path / "go").touch()
    assert {job.result(60)[1] for job in slow} == old_marks != marks(new)
    wait_until(lambda: not any(map(is_running, processes)))


@pytest.mark.parametrize("opening", [jobs.mark_with_thread, jobs.mark_with_connection])
def test_what_a_fork_would_break_is_opened_by_each_worker(start, opening):
    assert len(marks(start(opening))) == 2


def test_a_release_that_cannot_be_opened_names_the_cause(start, tmp_path):
    with pytest.raises(InputError, match=f"{tmp_path}: is damaged"):
        start(partial(jobs.mark_unless, tmp_path))


def test_a_process_that_is_still_opening_ends_with_its_channel(origin, tmp_path):
    process, begun = origin.fork(), tmp_path / "begun"
    with ThreadPoolExecutor(1) as thread:
        holding = thread.submit(process.hold, partial(jobs.never_ready, begun))
        wait_until(begun.exists)
        process.end()
    assert isinstance(holding.exception(), ProcessGone)
    wait_until(lambda: not is_running(process.pid), 60)


def test_what_workers_count_adds_up_across_a_swap(start, dispatcher):
    team = None
    for total in (3, 6):
        team = start(former=team)
        for job in [dispatcher.submit(Job(jobs.count)) for _ in range(3)]:
            job.result(60)
        line = f'gastgraph_rate_limited_total{{limit="in a worker"}} {total}.0'
        wait_until(lambda line=line: line in generate_latest(TOTALS).decode().splitlines(), 60)


def test_a_workers_log_lines_reach_the_server_without_a_guests_words(start, dispatcher, caplog):
    start()
    with pytest.raises(RuntimeError, match=r"^ValueError$"):
        dispatcher.submit(Job(jobs.fail)).result(60)
    warning, failure = caplog.records[-2:]
    assert (warning.name, warning.getMessage()) == ("actions", "about to fail: ValueError")
    assert "in fail" in failure.forwarded_trace
    assert failure.forwarded_trace.endswith("\nValueError")
