"""Gastgraph and real Rasa as processes on loopback, for tests and benchmarks."""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.support.waiting import wait_for_start

RASA = Path(__file__).parents[2] / ".venv-rasa" / "bin" / "rasa"
GASTGRAPH = [sys.executable, "-m", "gastgraph"]
TOKEN = "a-token-for-local-tests"
ENVIRONMENT = os.environ | {
    "GASTGRAPH_TOKEN": TOKEN,
    "RASA_TELEMETRY_ENABLED": "false",
    "TF_CPP_MIN_LOG_LEVEL": "2",
    **dict.fromkeys(("OMP_NUM_THREADS", "TF_INTRA_OP_PARALLELISM_THREADS", "TF_INTER_OP_PARALLELISM_THREADS"), "1"),
}
_START_SECONDS = 600
_PORTS = range(21000, 30000)  # below those that the system gives to any socket that asks


def free_port():
    """A TCP port that stays free until a server takes it, whatever other tests run at the same time."""
    for port in _PORTS:
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as claim, socket.socket() as trial:
            claim.bind(("127.0.0.1", port))
            trial.bind(("127.0.0.1", port))
            claim.detach()  # other test processes find the UDP port taken for as long as this one lives
            return port
    raise OSError("no port is free")


def gastgraph_server(folder, port, now, workers=1):
    command = [*GASTGRAPH, "serve", folder, "--port", port, "--now", now, "--no-schedules", "--workers", workers]
    return _serving(command, folder, port, ENVIRONMENT)


def rasa_server(project, port, **environment):
    command = [RASA, "run", "--interface", "127.0.0.1", "--port", port, "--enable-api", "--auth-token", TOKEN]
    return _serving(command, project, port, ENVIRONMENT | environment)


@contextmanager
def _serving(command, folder, port, environment):
    """Yields the process and a client that has the token, once a model is loaded."""
    log = folder.parent / f"server-{port}.log"
    with (
        log.open("w") as output,
        subprocess.Popen(
            map(str, command),
            cwd=folder.parent if command[0] != RASA else folder,
            env=environment,
            stdout=output,
            stderr=output,
        ) as process,
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", params={"token": TOKEN}, timeout=120, trust_env=False
        ) as client,
    ):
        try:
            wait_for_start(process, lambda: _is_ready(client), log, _START_SECONDS)
            yield process, client
        finally:
            process.kill()


def _is_ready(client):
    with suppress(httpx.TransportError):
        return client.get("/status").status_code == 200
    return False
