"""A destination whose office takes conversations over, a guest of it, and a receiver for its webhook."""

import json
import threading
import uuid
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from fastapi import FastAPI
from fastapi.testclient import TestClient

from actions import rasa_actions
from actions.answer import Answer, Link
from bot import handovers
from bot.database import utc_now
from gastgraph.serving.service import Service
from gastgraph.settings.handover import HandoverOptions
from gastgraph.web.app import create_app
from tests.support.demo import NOW
from tests.support.developing import CHAT

A_PERSON = "I want to speak to a real person"


@contextmanager
def office_app(destination, **options):
    handover = HandoverOptions(**{"enabled": True, **options})
    changed = replace(destination, settings=destination.settings.model_copy(update={"handover": handover}))
    with closing(Service(changed, NOW)) as service:
        yield create_app(service, NOW)


def let_pass(monkeypatch, **time):
    monkeypatch.setattr(handovers, "utc_now", lambda: utc_now() + timedelta(**time))


def answer_as(monkeypatch, word, answer):
    """Whatever the bot makes of it, a message with `word` gets this answer too, as its last part."""
    usual = rasa_actions.answer_each
    monkeypatch.setattr(rasa_actions, "answer_each", lambda turn: usual(turn) + [answer] * (word in turn.as_typed))


def emergency():
    return Answer("emergency", "Call 112 now. Say where you are and what happened.", link=Link("Call 112", "tel:112"))


class Visitor:
    """What the chat page does, without a browser."""

    def __init__(self, client):
        self.client = TestClient(client) if isinstance(client, FastAPI) else client
        self.sender, self.key = uuid.uuid4().hex, uuid.uuid4().hex

    def say(self, message, **more):
        return self.client.post(CHAT, json={"sender": self.sender, "message": message, **more}).json()

    def call(self, route, **values):
        return self.client.post(f"/webhooks/handover/{route}", json={"sender": self.sender, "key": self.key, **values})

    def pass_on(self):
        self.say(A_PERSON)
        return self.call("open").json()

    def news(self, **values):
        return self.call("news", **values).json()


class _Receiving(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.received.append((self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"])))))
        self.server.gate.wait()
        with suppress(ConnectionError):
            self.send_response(self.server.statuses.pop(0) if self.server.statuses else 204)
            self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def receiver():
    """It answers with the queued `statuses`, once its `gate` is open."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Receiving) as server:
        server.url, server.received, server.statuses = f"http://127.0.0.1:{server.server_port}", [], []
        server.gate = threading.Event()
        server.gate.set()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.gate.set()
            server.shutdown()
