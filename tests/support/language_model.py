"""A stand-in for an OpenAI-compatible server, on loopback, and a bot that uses it."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from gastgraph.settings.language_model import LanguageModelOptions


class StandIn(ThreadingHTTPServer):
    """It replies with `content`, unless `behave` takes the handler over."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.calls, self.content, self.behave = [], '{"request": null}', None
        self.arrived, self.released = threading.Semaphore(0), threading.Event()

    def will_say(self, request):
        self.content = json.dumps({"request": request})

    def hang(self, handler):
        self.released.wait(60)
        handler.complete()

    @property
    def given(self):
        """The part of the last prompt that is about the message."""
        return json.loads(self.calls[-1]["body"]["messages"][-1]["content"])


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.calls.append({"path": self.path, "headers": dict(self.headers), "body": body})
        self.server.arrived.release()
        with suppress(OSError):
            (self.server.behave or _Handler.complete)(self)

    def complete(self):
        self.send(200, json.dumps({"choices": [{"message": {"role": "assistant", "content": self.server.content}}]}))

    def send(self, status, text, **headers):
        self.send_response(status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(text.encode()),
            **headers,
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


@contextmanager
def stand_in():
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.released.set()
            server.shutdown()


def with_model(destination, server, **options):
    given = LanguageModelOptions(**{"url": server.url, "model": "small", "timeout_seconds": 60} | options)
    return replace(destination, settings=destination.settings.model_copy(update={"language_model": given}))


def search(kind, *where, **more):
    return {"type": "search", "classes": [kind], "where": list(where), **more}


def flag(prop):
    return {"type": "flag", "prop": prop}


def has(prop, *values):
    return {"type": "is", "prop": prop, "values": values}


LUMACH, SAUNA = has("town", "Lumach"), flag("sauna")
SWEAT = "a hotel in Lumach where I can sweat"
