"""Mapping and verification on a real Dask scheduler with worker processes."""

import re
import shutil
import signal
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import dask
import pytest

from gastgraph.lifecycle.builds import refresh
from kg_pipeline.cluster import client, on_cluster
from kg_pipeline.files import file_digest
from kg_pipeline.fusion.stage import read_summary
from kg_pipeline.history.database import open_history
from kg_pipeline.history.journal import source_state
from kg_pipeline.mapping import runner as mapping
from kg_pipeline.partitions import ClusterError, runner
from kg_pipeline.release.manifest import current_manifest, part_of
from tests.services.dask_cluster import ROOT, dask_cluster
from tests.support.destinations import Valley
from tests.support.duplicates import invented_names
from tests.support.inns import configure
from tests.support.partitions import mapped, verified, write_feeds, write_graph_and_shapes
from tests.support.servers import GASTGRAPH, free_port
from tests.support.waiting import wait_until

pytestmark = [pytest.mark.services, pytest.mark.long]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with dask_cluster(tmp_path_factory.mktemp("dask")) as started:
        started.add_workers(2)
        yield started


@pytest.fixture
def empty(tmp_path_factory, monkeypatch):
    """A scheduler of the test's own, without workers."""
    monkeypatch.setattr(client, "WAIT_SECONDS", 3)
    monkeypatch.setattr(client, "CONNECT_SECONDS", 3)
    with dask_cluster(tmp_path_factory.mktemp("dask")) as started:
        yield started


@pytest.fixture
def small_slices(monkeypatch):
    monkeypatch.setattr(mapping, "SLICED_ABOVE", 0)
    monkeypatch.setattr(mapping, "RECORDS_PER_SLICE", 25)


def gastgraph(*arguments):
    return subprocess.run([*GASTGRAPH, *map(str, arguments)], capture_output=True, text=True, timeout=100)


def same_on(cluster, shared, *arguments):
    """The command's own run, once that on both workers has given the same."""
    here = gastgraph(*arguments)
    there = gastgraph(*arguments, "--cluster", cluster.address, "--cluster-folder", shared)
    tally = re.search(r"Cluster: partitions run: \d+, workers: 2\.\n", there.stderr)
    assert tally or here.returncode == 2, there.stderr
    assert (there.returncode, there.stdout) == (here.returncode, here.stdout)
    assert there.stderr.replace(tally[0] if tally else "", "") == here.stderr
    assert list(shared.iterdir()) == []
    return here


def valley_of(folder):
    folder.mkdir()
    write_feeds(folder, 200)
    valley = Valley(folder)
    valley.feed(
        "board",
        f""":a a schema:Hotel ; schema:name "Falkner" ; schema:latitude 146 ; gg:price 80 .
        :b a schema:Hotel ; schema:name "{invented_names(2)[1]}" ; schema:telephone "+39 0471 100999" ;
          schema:latitude 46.101 ; schema:longitude 11.3 .""",
    )
    valley.source("inns", mapping="mapping.yml")
    return valley


def test_one_large_file_is_mapped_by_both_workers(cluster, tmp_path):
    rows = "".join(f"{at},{'x' * 60},{at if at % 4000 else 'many'}\n" for at in range(22_000))
    (tmp_path / "inns.csv").write_text(f"id,text,beds\n{rows}")
    (tmp_path / "inns.yml").write_text(
        "mappings: {inn: {sources: [[inns.csv~csv]], s: 'urn:x:$(id)', po: [['urn:x:beds', 'fn:integer($(beds))']]}}"
    )
    run = same_on(cluster, tmp_path / "shared", "map", tmp_path / "inns.yml")
    assert run.stdout.count("\n") == 21_994
    assert "inns.csv, line 20002" in run.stderr


def test_a_fault_in_a_feed_reaches_the_user_as_it_would_locally(cluster, tmp_path):
    write_feeds(tmp_path, 40)
    (tmp_path / "inns.csv").write_text((tmp_path / "inns.csv").read_text().replace("\n31,", "\n31,extra,"))
    run = same_on(
        cluster, tmp_path / "shared", "map", tmp_path / "mapping.yml", "--functions", tmp_path / "functions.py"
    )
    assert run.returncode == 2
    assert f"Error: {tmp_path}/inns.csv, line 33: has 6 cells" in run.stderr


def test_verify_gives_the_same_results(cluster, tmp_path):
    data, shapes = write_graph_and_shapes(tmp_path)
    run = same_on(cluster, tmp_path / "shared", "verify", data, "--shapes", shapes, "--examples", 100)
    assert run.returncode == 1
    assert "Shares its phone" in run.stdout


@pytest.mark.usefixtures("small_slices")
def test_a_build_gives_the_same_release(cluster, tmp_path, monkeypatch, capsys):
    def contents(valley):
        manifest = current_manifest(valley.state)
        folders = [part_of(valley.state, manifest, name) for name in manifest.parts if name != "graph"]
        files = {f"{folder.name}/{file.name}": file_digest(file) for folder in folders for file in folder.iterdir()}
        return manifest.parts, files, (valley.state / "findings.jsonl").read_text()

    jobs, run = [], client.Cluster.run
    monkeypatch.setattr(client.Cluster, "run", lambda *given: jobs.append(type(given[1]).__name__) or run(*given))
    monkeypatch.setenv("SCHEDULER", cluster.address)
    here, there = valley_of(tmp_path / "here"), valley_of(tmp_path / "there")
    configure(there, cluster="${SCHEDULER}")
    (there.state / "cluster" / "gastgraph-job-of-a-killed-build").mkdir(parents=True)
    here.build()
    there.build()
    assert contents(there) == contents(here)
    assert set(jobs) == {"SliceMapper"}
    assert "workers: 2." in capsys.readouterr().err
    assert {"Unreadable", "MaxInclusive"} <= {constraint for (constraint,) in there.findings("constraint")}
    summary = read_summary(part_of(there.state, current_manifest(there.state), "fusion"))
    assert (summary.detected, summary.to_review) == (1, 18)
    assert list((there.state / "cluster").iterdir()) == []


@pytest.mark.usefixtures("small_slices")
@pytest.mark.parametrize("stage", ["mapping", "verification"])
def test_a_worker_is_killed_while_it_holds_a_partition(cluster, tmp_path, stage):
    write_feeds(tmp_path, 200)
    given = write_graph_and_shapes(tmp_path)
    work = {"mapping": lambda: mapped(tmp_path), "verification": lambda: verified(*given)}[stage]
    expected = work()
    [victim] = cluster.add_workers(1)
    address, finished = cluster.address_of(victim), threading.Event()

    def kill_when_busy():
        while not (held := cluster.observer.processing()[address]) and not finished.wait(0.05):
            pass
        victim.kill()
        return held

    with on_cluster(cluster.address, tmp_path / "shared"), ThreadPoolExecutor() as pool:
        victim.send_signal(signal.SIGSTOP)  # so that it cannot finish its partition first
        killing = pool.submit(kill_when_busy)
        try:
            assert work() == expected
        finally:
            finished.set()
        assert killing.result()
        assert len(runner().done) == 2


def test_the_client_draws_partitions_only_a_little_ahead(cluster, tmp_path):
    drawn = []
    with on_cluster(cluster.address, tmp_path):
        for at, result in enumerate(runner().run(list, (drawn.append(of) or [of] for of in range(30)))):
            time.sleep(0.02)
            assert result == at
            assert len(drawn) <= at + 4
    assert len(drawn) == 30


def test_without_scheduler_or_worker_the_release_keeps_serving(empty, tmp_path):
    valley = valley_of(tmp_path / "valley")
    valley.build()
    served = current_manifest(valley.state)
    write_feeds(valley.folder, 210)
    configure(valley, cluster=f"tcp://127.0.0.1:{free_port()}")
    run = gastgraph("build", valley.folder)
    assert run.returncode == 2
    assert re.fullmatch(r"Error: tcp://127.0.0.1:\d+: the Dask scheduler cannot be reached .*\n", run.stderr)
    configure(valley, cluster=empty.address)
    with pytest.raises(ClusterError, match="has no worker"):
        refresh(valley.destination, ["inns"])
    assert current_manifest(valley.state) == served

    # The only worker dies in mid-run, which is no fault of the source.
    empty.add_workers(1)
    valley.write("functions.py", "import os\ndef shout(name): os.kill(os.getpid(), 9)")
    with pytest.raises(ClusterError, match="has no worker"):
        valley.build()
    assert current_manifest(valley.state) == served
    with open_history(valley.state) as history, history.connect() as db:
        assert source_state(db, "inns").problem is None


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGSTOP])
def test_a_scheduler_that_dies_or_hangs_ends_the_run_and_the_next(empty, tmp_path, caplog, fate):
    def partitions():
        yield from ([1], [2])
        empty.scheduler.send_signal(fate)
        yield from ([3], [4])

    empty.add_workers(1)
    empty.observer.close()
    with pytest.raises(ClusterError, match="has stopped answering"), on_cluster(empty.address, tmp_path):
        list(runner().run(list, partitions()))
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(ClusterError, match="cannot be reached"):
        on_cluster(empty.address, tmp_path).__enter__()
    assert "Traceback" not in caplog.text


def test_a_job_that_nearly_fills_its_worker_ends_and_a_paused_worker_is_not_waited_for(empty, tmp_path):
    write_feeds(tmp_path, 20)
    (tmp_path / "functions.py").write_text(
        "import time\nTABLE = memoryview(b'x' * 400_000_000)\ndef shout(name): return time.sleep(0.02) or name"
    )
    empty.add_workers(1, "--memory-limit", "500MB")
    with on_cluster(empty.address, tmp_path / "shared"):
        assert mapped(tmp_path)[0].count("/Hotel>") == 20

    empty.observer.run(lambda dask_worker: setattr(dask_worker.memory_manager, "memory_pause_fraction", 0.01))
    wait_until(lambda: not empty.observer.sync(empty.observer.scheduler.ncores_running))
    with pytest.raises(ClusterError, match="only paused ones"):
        on_cluster(empty.address, tmp_path / "shared").__enter__()


def test_a_worker_with_other_code_or_without_the_folder_is_refused(empty, tmp_path):
    other = tmp_path / "other"
    for package in ("kg_pipeline", "shapes"):
        shutil.copytree(ROOT / package, other / package)
    with (other / "kg_pipeline" / "terms.py").open("a") as code:
        code.write("# another version\n")
    [first] = empty.add_workers(1)
    with on_cluster(empty.address, tmp_path / "shared"):
        job = (tmp_path / "shared").glob("*/job.pickle")
        with pytest.raises(ClusterError, match=r"shared: a worker on .* cannot read this folder"):
            list(runner().run(list, (file.unlink() or [1] for file in job)))
        empty.add_workers(1, code=other)
        first.kill()
        with pytest.raises(ClusterError, match=r"runs Gastgraph .* but this is Gastgraph"):
            list(runner().run(list, [[1]]))
    with pytest.raises(ClusterError, match=r"runs Gastgraph .* but this is Gastgraph"):
        on_cluster(empty.address, tmp_path / "shared").__enter__()


def test_over_tls_a_client_needs_a_certificate(tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    files = {"CA_FILE": certificate}
    for role in ("CLIENT", "SCHEDULER", "WORKER"):
        files |= {f"{role}__KEY": key, f"{role}__CERT": certificate}
    variables = {f"DASK_DISTRIBUTED__COMM__TLS__{name}": str(file) for name, file in files.items()}
    data, shapes = write_graph_and_shapes(tmp_path)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    own = {f"distributed.comm.tls.{name.lower().replace('__', '.')}": str(file) for name, file in files.items()}
    with dask.config.set(own), dask_cluster(tmp_path, "tls") as secured:
        secured.add_workers(1)
        command = "verify", data, "--shapes", shapes, "--cluster", secured.address
        assert "workers: 1." in gastgraph(*command).stderr
        for name in variables:
            monkeypatch.delenv(name)
        assert re.fullmatch(r"Error: tls://.* cannot be reached .*\n", gastgraph(*command).stderr)
