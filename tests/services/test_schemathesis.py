"""Schemathesis against every route of a server on loopback. `FUZZ_EXAMPLES=200` makes the run longer."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from fastapi.responses import JSONResponse

from bot import voice
from gastgraph.developing.retraining import Retraining
from gastgraph.scheduling.jobs import Jobs
from gastgraph.settings.server import RateLimits
from gastgraph.web.console import sparql
from gastgraph.web.rates import Rates
from kg_pipeline.publishing.queries import check_query
from tests.support.console import console_app, on_loopback

pytestmark = [pytest.mark.services, pytest.mark.long]
CONFIG = Path(__file__).with_name("schemathesis.toml")


@pytest.fixture
def app(demo, tmp_path, monkeypatch):
    """Jobs and trainings are accepted but not run, speech is off, and a query is parsed without its process."""
    monkeypatch.setattr(Jobs, "_run", lambda *_: True)
    monkeypatch.setattr(Retraining, "start", lambda _: None)
    monkeypatch.setattr(voice, "is_installed", lambda: False)
    monkeypatch.setattr(sparql, "_answer", lambda question: check_query(question.query) or JSONResponse({}))
    with console_app(demo, tmp_path / "valley") as running:
        running.state.rates = Rates(RateLimits(sender="off"))
        yield running


def test_every_route_keeps_to_its_description(app, tmp_path):
    with on_loopback(app) as origin:
        command = [sys.executable, "-m", "schemathesis.cli", "--config-file", CONFIG, "run", f"{origin}/openapi.json"]
        options = ["--header", f"Authorization: Bearer {app.state.token}", "-n", os.environ.get("FUZZ_EXAMPLES", "5")]
        environment = os.environ | {"NO_PROXY": "*", "PYTHONPATH": str(CONFIG.parents[2])}
        run = subprocess.run([*command, *options], cwd=tmp_path, env=environment, capture_output=True, text=True)
    print(run.stdout, run.stderr)
    assert run.returncode == 0
    assert re.search(rf"Tested: {sum(map(len, app.openapi()['paths'].values()))}\b", run.stdout)
