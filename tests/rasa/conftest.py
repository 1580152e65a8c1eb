"""The example, with the example bot folder and some awkward names, trained and served on both engines."""

import shutil
import subprocess
from types import SimpleNamespace

import pytest

from gastgraph.demo import write_demo
from tests.support.demo import NOW, rebuild
from tests.support.developing import BOT_FOLDER, cli
from tests.support.servers import ENVIRONMENT, RASA, free_port, gastgraph_server, rasa_server

AWKWARD = {"Goldener Drache": 'Wok [Alt] (Neu) {Drache} "Eins"', "Pizzeria Vulcano": 'Vulcano ])}" Forno'}


def run_rasa(project, *arguments):
    done = subprocess.run([RASA, *arguments], cwd=project, env=ENVIRONMENT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout + done.stderr


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("engines") / "demo", free_port()
    write_demo(folder, NOW.date())
    shutil.copytree(BOT_FOLDER, folder / "bot")
    feed = folder / "feeds" / "open-data" / "food.csv"
    for plain, awkward in AWKWARD.items():
        feed.write_text(feed.read_text().replace(plain, '"{}"'.format(awkward.replace('"', '""'))))
    destination, project = rebuild(folder), folder.with_name("project")
    options = ("--pipeline", "light", "--max-examples", 500, "--action-url", f"http://127.0.0.1:{port}/webhook")
    cli("rasa", "export", folder, project, *options)
    return SimpleNamespace(destination=destination, project=project, port=port, run=lambda *it: run_rasa(project, *it))


@pytest.fixture(scope="session")
def embedded(exported):
    with gastgraph_server(exported.destination.folder, exported.port, NOW.isoformat()) as (_, client):
        yield client


@pytest.fixture(scope="session")
def training_log(exported):
    return exported.run("train", "--skip-validation")  # a test runs the validation by itself, and more strictly


@pytest.fixture(scope="session")
def rasa(exported, training_log, embedded):
    with rasa_server(exported.project, free_port(), COMPRESS_ACTION_SERVER_REQUEST="true") as (_, client):
        yield client


@pytest.fixture(params=["rasa", "embedded"])
def engine(request):
    return request.getfixturevalue(request.param)
