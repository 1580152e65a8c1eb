"""With the SDK's own client, in the protocol's form with a handshake ("legacy") and in that without."""

import json
import os
import subprocess
import sys
from contextlib import asynccontextmanager

import anyio
import httpx2
import pytest
from mcp import Client, StdioServerParameters, types
from mcp.client.streamable_http import streamable_http_client

from gastgraph.serving.tools.toolbox import Toolbox
from gastgraph.web.guards import MAX_BODY_BYTES
from kg_pipeline.reader import current_release_id
from tests.support.demo import NOW
from tests.support.destinations import Valley
from tests.support.developing import CHAT, copy_of
from tests.support.web import app_with, client_at

HOTELS, GUEST = {"classes": ["Hotel"]}, "203.0.113.5"
PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
ACCEPT = "application/json, text/event-stream"


@pytest.fixture
def app(service, monkeypatch):
    return lambda settings="": app_with(service, monkeypatch, settings)


@asynccontextmanager
async def over_http(app, mode="auto", address=GUEST):
    """In process: the address is only what the app is told."""
    http = httpx2.AsyncClient(transport=httpx2.ASGITransport(app, client=(address, 1)))
    async with http, Client(streamable_http_client("http://127.0.0.1/mcp", http_client=http), mode=mode) as client:
        yield client


async def use_every_tool(client):
    assert "call 112" in client.instructions
    tools = (await client.list_tools()).tools
    assert [it.name for it in tools] == ["ask", "search", "describe", "journey"]
    assert all(it.annotations.read_only_hint and it.output_schema for it in tools)
    asked = await client.call_tool("ask", {"message": "hotels in Lumach with a sauna"})
    assert json.loads(asked.content[0].text) == asked.structured_content
    hotel = asked.structured_content["items"][0]["id"]
    assert (await client.call_tool("describe", {"thing": hotel})).structured_content["items"][0]["facts"]
    assert (await client.call_tool("journey", {"origin": hotel, "goal": "Kastlach"})).structured_content["legs"]
    wrong = await client.call_tool("search", {"classes": ["Hotle"]})
    assert (wrong.is_error, wrong.content[0].text[:53]) == (
        True,
        "classes[0]: there is no class `Hotle`. Did you mean `",
    )
    assert "ask, search" in (await client.call_tool("book", {})).content[0].text


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_over_http_each_request_may_reach_another_process(app, mode):
    apps, replies = [app(), app()], []

    async def by_turns(scope, receive, send):
        async def noted(message):
            replies.append(message)
            await send(message)

        apps.reverse()
        await apps[0](scope, receive, noted)

    async def use():
        async with over_http(by_turns, mode) as client:
            await use_every_tool(client)

    anyio.run(use)
    assert b"mcp-session-id" not in {name.lower() for it in replies for name, _ in it.get("headers", ())}


def test_on_stdio_the_tools_follow_a_new_release(demo, changed, tmp_path):
    destination = copy_of(changed, tmp_path / "demo")
    pointer = destination.state / "releases/current"
    latest = pointer.read_text()
    pointer.write_text(latest.replace(current_release_id(changed.state), current_release_id(demo.state)))
    arguments = ["-m", "gastgraph", "mcp", str(destination.folder), "--now", NOW.isoformat()]
    server, faults = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ)), []

    async def use():
        told = anyio.Event()

        async def on_message(message):
            if isinstance(message, types.ToolListChangedNotification):
                told.set()
            else:  # such as a line that is not of the protocol
                faults.append(message)

        async def offers_ski_rooms():
            return "skiRoom" in json.dumps((await client.list_tools()).tools[1].input_schema)

        async with Client(server, mode="legacy", message_handler=on_message) as client:
            await use_every_tool(client)
            assert not await offers_ski_rooms()
            pointer.with_name("next").write_text(latest)
            pointer.with_name("next").replace(pointer)
            with anyio.fail_after(120):
                await told.wait()
            assert await offers_ski_rooms()
            found = await client.call_tool(
                "search", {"classes": ["Thing"], "where": [{"type": "flag", "prop": "skiRoom"}]}
            )
            assert [it["name"] for it in found.structured_content["items"]] == ["Haus Enzian"]

    anyio.run(use)
    assert faults == []


def test_the_greeting_on_stdio_waits_for_none_of_the_bot():
    probe = "import sys, gastgraph.mcp.stdio; print({'actions.knowledge', 'rasa_sdk', 'scipy'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True).stdout == "set()\n"


def test_an_unbuilt_destination_is_refused_on_stderr(tmp_path):
    (new := Valley(tmp_path / "new")).feed("inns", ':post a schema:Hotel ; schema:name "Post" .')
    command = [sys.executable, "-m", "gastgraph", "mcp", str(new.folder)]
    ended = subprocess.run(command, input="", capture_output=True, text=True, check=False)
    assert (ended.returncode, ended.stdout) == (2, "")
    assert "has not been built yet. Run `gastgraph build" in ended.stderr


def test_an_address_has_one_conversations_allowance_but_for_emergencies(app):
    limited = app("rate_limits: {sender: 3/hour}")

    async def use():
        async with over_http(limited) as client, over_http(limited, address="203.0.113.6") as other:
            assert not (await client.call_tool("ask", {"message": "more", "earlier": ["hello", "hotels"]})).is_error
            refused = await client.call_tool("search", HOTELS)
            assert (refused.is_error, "Try again in" in refused.content[0].text) == (True, True)
            urgent = await client.call_tool("ask", {"message": "I need an ambulance"})
            assert urgent.structured_content["kind"] == "emergency"
            assert not (await other.call_tool("search", HOTELS)).is_error

    anyio.run(use)


def test_the_limit_by_address_is_shared_with_the_chat(app):
    client = client_at(app("rate_limits: {address: 2/hour}"), GUEST, accept=ACCEPT)
    assert client.post(CHAT, json={"message": "/greet"}).status_code == 200
    assert [client.post("/mcp", json=PING).status_code for _ in range(2)] == [200, 429]


def test_only_allowed_sites_may_call_it_from_a_browser(app):
    client = client_at(app("allowed_origins: https://www.example.org"), GUEST, accept=ACCEPT)
    assert client.post("/mcp", json=PING, headers={"Origin": "https://other.example"}).status_code == 403
    allowed = {"Origin": "https://www.example.org"}
    assert client.post("/mcp", json=PING, headers=allowed).headers["Access-Control-Allow-Origin"] == allowed["Origin"]
    wish = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type,mcp-protocol-version",
    }
    assert client.options("/mcp", headers=allowed | wish).status_code == 200


def test_what_is_no_call_is_refused_with_its_status(app):
    client = client_at(app(), GUEST, accept=ACCEPT, content_type="application/json")
    large = b" " * (MAX_BODY_BYTES + 1)
    bodies = (large, iter([large]), b"{", b"[" * 50_000, b"\xff")
    assert [client.post("/mcp", content=it).status_code for it in bodies] == [413, 413, 400, 400, 400]
    assert client.get("/mcp").status_code == 405


def test_a_fault_of_ours_tells_the_caller_nothing_of_it(app, monkeypatch):
    monkeypatch.setattr(Toolbox, "call", lambda *_: {}["a secret"])

    async def use():
        async with over_http(app()) as client:
            return await client.call_tool("search", HOTELS)

    result = anyio.run(use)
    assert (result.is_error, "secret" in result.content[0].text) == (True, False)
