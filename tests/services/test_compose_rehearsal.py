"""The containers' commands, variables and health checks, without Docker, against real servers."""

import shutil
import socket

import httpx
import pytest

from bot.tracker import answer_in
from gastgraph.storage.record_location import load_destination
from kg_pipeline.release.manifest import current_release_id
from tests.services.compose import Rehearsal
from tests.services.opensearch import search_url  # noqa: F401
from tests.services.postgres import PASSWORD, postgres, record_url  # noqa: F401
from tests.services.virtuoso import running_virtuoso
from tests.support.servers import TOKEN, free_port

pytestmark = [pytest.mark.services, pytest.mark.long]

STORE_PASSWORD = "the0store0password"
NAMES_IN_STORE = "SELECT DISTINCT ?name { GRAPH ?g { ?thing <https://schema.org/name> ?name } }"


@pytest.fixture
def store(tmp_path_factory):
    with running_virtuoso(tmp_path_factory.mktemp("store")) as server:
        server.sql(f"USER_SET_PASSWORD('dba', '{STORE_PASSWORD}');")
        yield server


@pytest.fixture
def places(tmp_path, postgres, record_url, store, search_url):  # noqa: F811
    with socket.socket() as duckling:  # refuses connections, as where its image cannot run
        duckling.bind(("127.0.0.1", 0))
        yield {
            "/destination": tmp_path / "destination",
            "/rasa": tmp_path / "rasa",
            "postgres:5432/gastgraph": record_url.partition("@")[2],
            "http://store:8890": store.url,
            "http://search:9200": search_url,
            "duckling:8000": f"127.0.0.1:{duckling.getsockname()[1]}",
            "5432": postgres.port,
            "8890": store.port,
            "9200": httpx.URL(search_url).port,
            "5005": free_port(),
        }


def rehearsal_of(folder, places, **variables):
    secrets = {"POSTGRES_PASSWORD": PASSWORD, "STORE_PASSWORD": STORE_PASSWORD, "GASTGRAPH_TOKEN": TOKEN}
    return Rehearsal(folder, secrets | variables, places)


def hotels_named_by_bot(places):
    message = {"sender": "guest", "message": "Which hotels in Lumach have a sauna for under 200 euros?"}
    reply = httpx.post(f"http://127.0.0.1:{places['5005']}/webhooks/rest/webhook", json=message, timeout=60)
    return [item["name"] for item in answer_in(reply.json())["items"]]


def test_a_first_start_serves_the_demo(tmp_path, demo, places, store, search_url):  # noqa: F811
    def connections():
        return httpx.get(f"{search_url}/_nodes/stats/http").json()["nodes"].popitem()[1]["http"]["total_opened"]

    parts = ".gastgraph/releases/parts"  # spares the training
    shutil.copytree(demo.folder / parts, places["/destination"] / parts)
    compose = rehearsal_of(tmp_path, places)
    assert [name for name in ("postgres", "store", "search", "bot") if not compose.is_healthy(name)] == ["bot"]
    before = connections()
    compose.run("prepare")
    assert connections() > before + 1
    assert "Hotel Post" in store.values(NAMES_IN_STORE)
    with compose.started("worker"), compose.started("bot"):
        assert "Hotel Post" in hotels_named_by_bot(places)
    assert "Lumach" in compose.run("worker", "gastgraph", "conversations", "list", "/destination")
    assert not list(places["/destination"].glob(".gastgraph/*.sqlite"))
    store.kill()
    assert not compose.is_healthy("store")


def test_a_folder_that_was_built_before_keeps_its_release_and_settings(tmp_path, demo, places, store):
    folder = shutil.copytree(demo.folder, places["/destination"], ignore=shutil.ignore_patterns("open"))
    releases = sorted(folder.glob(".gastgraph/releases/*.json"))
    compose = rehearsal_of(tmp_path, places, DESTINATION="./destination")
    compose.run("prepare")
    assert (folder / ".gastgraph/last-build.json").stat().st_mtime == (demo.state / "last-build.json").stat().st_mtime
    assert "Hotel Post" in store.values(NAMES_IN_STORE)
    with compose.started("bot"):
        assert "Hotel Post" in hotels_named_by_bot(places)
    compose.run("rasa-export")
    assert f"http://bot:{places['5005']}/webhook" in (places["/rasa"] / "endpoints.yml").read_text()
    assert sorted(folder.glob(".gastgraph/releases/*.json")) == releases
    assert (folder / "gastgraph.yml").read_bytes() == (demo.folder / "gastgraph.yml").read_bytes()
    compose.run("prepare", "env", "GASTGRAPH_DEPLOYMENT=", "gastgraph", "record", "move", "/destination")
    assert current_release_id(load_destination(folder).state) == current_release_id(demo.state)
