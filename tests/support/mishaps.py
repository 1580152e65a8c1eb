"""Runs the command line so that it is killed, or finds the disk full, at a chosen step.

A step changes a file or talks to a database. One process imports everything, and forks for each run.
"""

import gc
import importlib
import itertools
import json
import os
import resource
import signal
import subprocess
import sys
import types
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import pytest

_CHANGES = {"os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.link", "os.truncate"}


@dataclass
class Run:
    status: int
    output: str
    steps: int  # 0 if it was killed


@contextmanager
def command_line(*modules):
    """Yields `run(*arguments, mishap=None, step=0, room=0, filler=None)`. Builds lack the assistant and own shapes."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-Bm", __name__, *modules], cwd=Path(__file__).parents[2], **pipes
    ) as parent:

        def run(*arguments, **mishap):
            print(json.dumps({"arguments": arguments, **mishap}, default=str), file=parent.stdin, flush=True)
            return Run(**json.loads(parent.stdout.readline()))

        yield run


@contextmanager
def small_disk(folder, megabytes, mishap="fill"):
    """Yields the mishap, which for a user who may not mount a disk is "limit" in place of "fill"."""
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m", "tmpfs", folder]
    is_mounted = subprocess.run(mount, capture_output=True, check=False).returncode == 0
    try:
        yield "limit" if mishap == "fill" and not is_mounted else mishap
    finally:
        if is_mounted:
            subprocess.run(["umount", "--lazy", folder], check=True)


@pytest.fixture(params=["kill", "fill"])
def trouble(request, tmp_path):
    with small_disk(tmp_path / "disk", 64, request.param) as kind:
        yield kind, tmp_path / "disk"


def fill(filler, room=0):
    """Takes all but `room` bytes of the small disk that `filler` lies on."""
    disk = os.statvfs(Path(filler).parent)
    assert Path(filler).parent.is_mount()
    assert disk.f_blocks * disk.f_frsize < 2**30
    with Path(filler).open("wb") as stream, suppress(OSError):
        os.posix_fallocate(stream.fileno(), 0, disk.f_bavail * disk.f_frsize - room)


def _run_child(report, arguments, mishap=None, step=0, room=0, filler=None):
    from sqlalchemy import Engine, event

    from gastgraph.cli import main

    steps = itertools.count(1)

    def take_step(*_, **__):
        if next(steps) != step:
            return
        if mishap == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        elif mishap == "fill":
            fill(filler, room)
        elif mishap == "limit":  # needs no privilege: no file may be written beyond `room` bytes
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))

    def audit(name, details):
        if name in _CHANGES or (name == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)):
            take_step()

    for name in ("after_cursor_execute", "commit"):
        event.listen(Engine, name, take_step)
    sys.addaudithook(audit)
    sys.argv, status = ["gastgraph", *arguments], 1
    try:
        main()
    except SystemExit as ending:
        status = ending.code or 0
    except BaseException:
        sys.excepthook(*sys.exc_info())
    sys.stdout.flush()
    os.write(report, str(next(steps)).encode())
    os._exit(status)


def _serve():
    untrained = sys.modules["gastgraph.lifecycle.building.assistant_parts"] = types.ModuleType("assistant_parts")
    untrained.add_assistant_parts = None
    from shapes import loading

    builtin = loading.load_schema()  # most of a small build's time
    loading.load_schema = lambda _=None: builtin
    for module in ("lifecycle.builds", "curating.display", "cli", *sys.argv[1:]):
        importlib.import_module(f"gastgraph.{module}")
    sys.modules["gastgraph.cli"].create_app()
    gc.freeze()
    for line in sys.stdin:
        (output, said), (steps, report) = os.pipe(), os.pipe()
        if not (child := os.fork()):
            os.dup2(said, 1)
            os.dup2(said, 2)
            _run_child(report, **json.loads(line))
        os.close(said)
        os.close(report)
        with os.fdopen(output) as text, os.fdopen(steps) as count:
            run = {"output": text.read(), "steps": int(count.read() or 0)}
        print(json.dumps(run | {"status": os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])}), flush=True)


if __name__ == "__main__":
    _serve()


@pytest.fixture(scope="module")
def run():
    with command_line() as started:
        yield started
