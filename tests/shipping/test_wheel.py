"""The wheel, built from the sdist and installed without extras into a new environment, away from the checkout."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_fixed

from bot.nlu.engine import PART
from bot.tracker import answer_in
from tests.support.kept_demo import copy_parts
from tests.support.servers import free_port

pytestmark = pytest.mark.wheel

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")}
TRAINING = """
import datetime, pathlib, sys
from actions.linking.linker import Linker
from actions.parsing.units import Segmenter
from actions.quantities import EmbeddedReader
from bot.nlu.training import train
from kg_pipeline.reader import open_release
from nlu_data_gen.training_data import PART, read_training_data

release, now = open_release(pathlib.Path(sys.argv[1])), datetime.datetime.now(datetime.UTC)
linker = Linker(release)
model = train(read_training_data(release.part(PART))[::20], [], linker, now)
model.persist(pathlib.Path.cwd())
for text in ("hello", "I am looking for a hotel with a sauna"):
    print(next(iter(model.intents(Segmenter(linker, EmbeddedReader(["en"])).segment(text, "en", now)))))
"""


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def away(tmp_path_factory):
    return tmp_path_factory.mktemp("away")


@pytest.fixture(scope="module")
def wheel(away):
    run(UV, "build", "--python", sys.executable, "--out-dir", away / "dist", cwd=ROOT)
    return next(away.glob("dist/*.whl"))


@pytest.fixture(scope="module")
def gastgraph(wheel, away):
    run(UV, "venv", "--python", sys.executable, "env", cwd=away)
    run(UV, "pip", "install", "--python", "env", "--constraint", ROOT / "constraints.txt", wheel, cwd=away)
    return away / "env/bin/gastgraph"


def test_it_holds_every_file_of_the_packages_and_no_other(wheel):
    packages = [marker.parent for marker in ROOT.glob("*/__init__.py")]
    files = [file for package in packages for file in package.rglob("*") if file.is_file()]
    with ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert held == {file.relative_to(ROOT).as_posix() for file in files if "__pycache__" not in file.parts}


def test_it_knows_its_version(gastgraph, away):
    assert run(gastgraph, "--version", cwd=away) == f"gastgraph {PROJECT['project']['version']}\n"


def test_it_trains_a_model_without_the_extras(gastgraph, demo, away):
    assert run(gastgraph.with_name("python"), "-c", TRAINING, demo.state, cwd=away).split() == ["greet", "search"]


def test_the_demo_answers_and_serves_its_pages(gastgraph, demo, away):
    copy_parts(demo.folder, away / "valley", PART)
    port, log = free_port(), away / "demo.log"
    command = [gastgraph, "demo", "--folder", "valley", "--port", str(port)]
    with (
        log.open("w") as output,
        subprocess.Popen(command, cwd=away, env=ENVIRONMENT, stdout=output, stderr=output) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as client,
    ):

        @retry(retry=retry_if_exception_type(httpx.TransportError), wait=wait_fixed(1), stop=stop_after_delay(1200))
        def health():
            assert server.poll() is None, log.read_text()
            return client.get("/health")

        try:
            assert health().status_code == 200
            for question in ("Which hotels in Lumach have a sauna?", "Welche Hotels in Lumach haben eine Sauna?"):
                answer = answer_in(client.post("/webhooks/rest/webhook", json={"message": question}).json())
                assert "Hotel Post" in [item["name"] for item in answer["items"]]
            for page in ("/", "/console"):
                files = re.findall(r'(?:src|href)="([^"]+\.\w+)"', client.get(page).text)
                assert {client.get(httpx.URL(page).join(file)).status_code for file in files} == {200}
            assert client.get("/page.json").json()["name"] == "Lumertal"
            assert client.get("/static/embed.js").status_code == 200
        finally:
            server.kill()
