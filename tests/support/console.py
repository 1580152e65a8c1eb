"""The example with work for a curator in it, and its console as a client and as a server."""

import socket
import threading
from contextlib import closing, contextmanager
from shutil import copytree

import pytest
import uvicorn
from fastapi.testclient import TestClient

from gastgraph.lifecycle.source_settings import add_source
from gastgraph.serving.service import Service
from gastgraph.web.app import create_app
from gastgraph.web.console.access import CSRF_HEADER
from kg_pipeline.reader import open_release
from nlu_data_gen import training_data
from tests.support.demo import NOW, rebuild
from tests.support.destinations import PREFIXES
from tests.support.developing import copy_of

API = "/console/api"
PASSWORD = "a long enough phrase"
MARKUP = "<img src=x onerror=alert(1)>"
GUIDE = f"""{PREFIXES}
:safran a schema:Restaurant ; schema:name "Restaurant Safran" ; schema:latitude 47.0996 ; schema:longitude 10.9975 .
:drache a schema:Restaurant ; schema:name "Drache {MARKUP}" ; schema:telephone "+43 000 555 203" .
:vulcano a schema:Restaurant ; schema:name "Vulcano" ; schema:latitude 47.1039 ; schema:longitude 11.0044 .
:post a schema:Restaurant ; schema:name "Poststube" .
:mill a schema:Museum ; schema:name "Alte Kornmühle" ;
  schema:description "🌾 A mill {MARKUP}. Opening hours: Wed-Sun 9-17"@en .
:forge a schema:Museum ; schema:name "Hammerschmiede" ; gg:hoursNote "Wed-Sun 9-17"@en, "Mi-So 9-16 Uhr"@de .
"""


def with_guide(demo, folder):
    """A second source that repeats some restaurants, and gives opening hours only in prose."""
    destination = copy_of(demo, folder)
    (folder / ".gastgraph/console.sqlite").unlink(missing_ok=True)
    (folder / "feeds/guide.ttl").write_text(GUIDE, encoding="utf-8")
    add_source(destination, "guide", {"rdf": "feeds/guide.ttl", "supplier": "Valley Guide", "as_of": "2026-01-01"})
    sentences = open_release(destination.state).part(training_data.PART)
    with pytest.MonkeyPatch.context() as patch:  # generating them again would take most of the time
        patch.setattr(
            training_data, "write_training_data", lambda *given: copytree(sentences, given[3], dirs_exist_ok=True)
        )
        return rebuild(folder)


@contextmanager
def console_app(destination, folder):
    """On a copy."""
    with closing(Service(copy_of(destination, folder), NOW)) as service:
        app = create_app(service, NOW)
        try:
            yield app
        finally:
            app.state.console.jobs.stop_all()


def stranger(app, **options):
    return TestClient(app, base_url=f"http://testserver{API}", **options)


def signed_in(app, name, *roles):
    accounts = app.state.console.accounts
    accounts.add(name, roles)
    client = stranger(app)
    client.post("welcome", json={"code": accounts.issue_link("enter", name).rpartition("=")[2]})
    client.headers[CSRF_HEADER] = client.get("session").json()["csrf"]
    return client


@contextmanager
def on_loopback(app):
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
