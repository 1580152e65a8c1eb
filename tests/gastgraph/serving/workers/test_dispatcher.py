import hashlib
import queue
import sys
import threading
import time
from collections import defaultdict
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gastgraph.serving.workers import dispatcher as dispatching
from gastgraph.serving.workers.dispatcher import Dispatcher, Job, Worker
from gastgraph.serving.workers.messages import Done, OnlyInServer
from gastgraph.serving.workers.threads import JobThreads, may_wait
from shapes.breaker import Unavailable


def refuse_to_prepare(hints, held):
    raise ValueError(hints)


@pytest.fixture
def dispatcher():
    with closing(Dispatcher("the server", refuse_to_prepare)) as running:
        yield running


def idle_workers(dispatcher, count, at_once=2):
    workers = [Worker(lambda _: None, at_once) for _ in range(count)]
    dispatcher.use(workers)
    return workers


def finish_one(dispatcher, worker, **outcome):
    dispatcher.done(worker, Done(next(iter(worker.jobs)), **outcome))


@given(st.lists(st.tuples(st.sampled_from([*"abcd", "done", "waits", "dies", "swap"]), st.integers(0, 1)), max_size=60))
def test_each_senders_jobs_end_once_and_in_order_whatever_happens_to_the_workers(steps):
    sent, ended = defaultdict(list), defaultdict(list)
    with closing(Dispatcher(None, refuse_to_prepare)) as dispatcher, patch.object(dispatching, "_FEWEST_AHEAD", 1):
        workers = idle_workers(dispatcher, 2)
        everyone = list(workers)
        for step, at in steps:
            if step == "done" and workers[at].jobs:
                finish_one(dispatcher, workers[at])
            elif step == "waits":
                dispatcher.waiting(workers[at], list(workers[at].jobs))
            elif step == "dies" and not any(job.was_lost for job in workers[at].jobs.values()):
                dispatcher.lose(workers[at])
                workers[at] = Worker(lambda _: None, 2)
                everyone.append(workers[at])
                dispatcher.use(workers)
            elif step == "swap":
                everyone += (workers := idle_workers(dispatcher, 2))
            elif len(step) == 1:
                sent[step].append(future := dispatcher.submit(Job(str, step, hint=step)))
                future.add_done_callback(ended[step].append)
            running = [job.key for worker in everyone for job in worker.jobs.values()]
            assert len(running) == len(set(running))
        while busy := [worker for worker in everyone if worker.jobs]:
            finish_one(dispatcher, busy[-1])
        assert ended == sent


def crowded(dispatcher):
    """Two workers, each at its first job, and forty jobs in all. Returns them with the runs that they got."""
    runs = []
    dispatcher.use([Worker(runs.append, 0)])
    for sender in range(40):
        dispatcher.submit(Job(str, sender, hint=str(sender)))  # a number is its own hash
    dispatcher.use(workers := [Worker(runs.append, 1) for _ in range(2)])
    return workers, runs


def senders_served(dispatcher, worker, count):
    for _ in range(count):
        finish_one(dispatcher, worker)
        yield next(iter(worker.jobs.values())).key


def test_waiting_jobs_are_prepared_once_and_a_fault_in_that_harms_none(dispatcher, caplog):
    (even, _), runs = crowded(dispatcher)
    finish_one(dispatcher, even)
    assert [run.work("held") for run in runs] == ["held"] * 3
    hints = [record.exc_info[1].args[0] for record in caplog.records]
    assert hints == [list(map(str, range(2, 40, 2))), list(map(str, range(3, 40, 2)))]


def test_prepared_jobs_wait_for_their_worker_only_while_the_others_have_work(dispatcher):
    (even, _), _ = crowded(dispatcher)
    assert list(senders_served(dispatcher, even, 21)) == [*range(2, 40, 2), 3, 5]


def test_a_stuck_worker_does_not_hold_up_the_jobs_that_it_prepared(dispatcher, monkeypatch):
    monkeypatch.setattr(dispatching, "_SECONDS_KEPT", 0)
    (even, _), _ = crowded(dispatcher)
    assert 3 in senders_served(dispatcher, even, 10)


def test_a_worker_gets_more_than_its_share_only_while_its_jobs_wait(dispatcher):
    one, two = idle_workers(dispatcher, 2)
    for sender in "abcdefgh":
        dispatcher.submit(Job(str, sender))
    assert (len(one.jobs), len(two.jobs)) == (2, 2)
    dispatcher.waiting(one, list(one.jobs))
    assert (len(one.jobs), len(two.jobs)) == (4, 2)


def test_jobs_that_wait_in_the_server_hold_up_no_other(dispatcher):
    answered = threading.Event()
    slow = [dispatcher.submit(Job(may_wait()(lambda _: answered.wait(60)), str(number))) for number in range(30)]
    dispatcher.submit(Job(lambda _: answered.set(), "quick"))
    assert all(job.result() for job in slow)


def test_only_a_job_that_may_wait_gives_up_its_place():
    reported, released = queue.Queue(), threading.Event()
    with closing(JobThreads(lambda numbers: numbers and reported.put(numbers))) as threads:
        threads.start(1, released.wait)
        threads.start(2, may_wait()(released.wait))
        try:
            assert reported.get(timeout=60) == [2]
        finally:
            released.set()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells")
def test_a_process_that_gets_no_cpu_time_does_not_count_as_waiting(monkeypatch):
    reported = []
    monkeypatch.setattr(
        "gastgraph.serving.workers.threads.time", SimpleNamespace(process_time=lambda: 0, sleep=time.sleep)
    )
    done = threading.Event()

    @may_wait()
    def compute():
        hashlib.pbkdf2_hmac("sha256", b"a", b"b", 500_000)
        done.set()

    with closing(JobThreads(reported.extend)) as threads:
        threads.start(1, compute)
        assert done.wait(60)
    assert not reported


def test_a_former_worker_is_stopped_after_its_last_job(dispatcher):
    stopped = []
    dispatcher.use([former := Worker(lambda _: None, 1, lambda: stopped.append(True))])
    first, _ = (dispatcher.submit(Job(str, sender)) for sender in "ab")
    [new] = idle_workers(dispatcher, 1)
    assert (stopped, [job.key for job in new.jobs.values()]) == ([], ["b"])
    finish_one(dispatcher, former, result="old")
    assert (stopped, first.result()) == ([True], "old")


def test_a_job_that_kills_workers_costs_its_neighbour_nothing(dispatcher):
    [first] = idle_workers(dispatcher, 1)
    deadly, other = (dispatcher.submit(Job(str, key, last_resort=lambda held: f"sorry from {held}")) for key in "ab")
    dispatcher.lose(first)
    dispatcher.lose(*idle_workers(dispatcher, 1))
    finish_one(dispatcher, *idle_workers(dispatcher, 1), result="answer")
    assert (deadly.result(60), other.result(60)) == ("sorry from the server", "answer")


def test_a_job_that_is_passed_to_the_server_keeps_its_place_in_the_conversation(dispatcher):
    [worker], go_on = idle_workers(dispatcher, 1), threading.Event()
    passed = dispatcher.submit(Job(lambda held: go_on.wait(60) and held, "a"))
    dispatcher.submit(Job(str, "a"))
    finish_one(dispatcher, worker, error=OnlyInServer())
    assert not worker.jobs
    go_on.set()
    assert (passed.result(60), len(worker.jobs)) == ("the server", 1)


def test_nobody_waits_for_ever_at_the_end(dispatcher):
    idle_workers(dispatcher, 1, at_once=1)
    jobs = [dispatcher.submit(Job(str, sender)) for sender in "aab"]
    dispatcher.close()
    assert [type(job.exception(0)) for job in jobs] == [Unavailable] * 3
