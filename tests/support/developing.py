"""The example bot folder, the command line and the HTTP app, as a developer uses them."""

import shutil
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from bot.nlu.engine import PART, Engine
from gastgraph.cli import create_app as create_cli
from gastgraph.serving.service import Service
from gastgraph.storage.record_location import load_destination
from gastgraph.storage.tokens import api_token
from gastgraph.web.app import create_app
from kg_pipeline.reader import open_release
from tests.support.demo import NOW

BOT_FOLDER = Path(__file__).parent / "bot_folder"
CHAT = "/webhooks/rest/webhook"


def cli(*arguments, typed=None):
    return CliRunner().invoke(create_cli(), list(map(str, arguments)), input=typed, catch_exceptions=False).stdout


def copy_of(destination, folder):
    ignored = shutil.ignore_patterns("open", "conversations.sqlite*", "tables")
    return load_destination(shutil.copytree(destination.folder, folder, ignore=ignored))


def publish_untrained(destination):
    """`gastgraph nlu train` with the model kept as it is. Own intents are then reached by their very sentences."""
    release, taught = open_release(destination.state), []
    model = Engine.load(release.part(PART))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Engine, "fit", lambda examples, *_, **__: taught.extend(examples) or model)
        cli("nlu", "train", destination.folder, "--now", NOW.isoformat())
    return taught


@contextmanager
def serving(destination):
    with closing(Service(destination, NOW)) as service:
        yield service, client_of(service)


def client_of(service):
    return TestClient(create_app(service), headers={"Authorization": f"Bearer {api_token(service.destination)}"})


def action_call(action, text="hello", intent="greet", **more):
    message = {"text": text, "intent": {"name": intent, "confidence": 1.0}, "entities": []}
    tracker = {"sender_id": "guest", "slots": {}, "latest_message": message, "events": []}
    return {"next_action": action, "tracker": tracker, "domain": {}, "version": "3.6.21", **more}
