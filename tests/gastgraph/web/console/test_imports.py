import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from gastgraph.accounts.roles import Role
from gastgraph.lifecycle.assistant_builds import build_assistant
from tests.support.console import console_app, signed_in
from tests.support.demo import NOW
from tests.support.importing import Office, hotels, quick_jobs
from tests.support.waiting import wait_until


@pytest.fixture(scope="module")
def site(demo, tmp_path_factory):
    office = Office(tmp_path_factory.mktemp("imports") / "built")
    office.publish(hotels())
    office.write("gastgraph.yml", (office.folder / "gastgraph.yml").read_text().replace("- it\n", ""))
    with quick_jobs(demo):
        build_assistant(office.destination, now=NOW)
        with console_app(office.destination, office.folder.with_name("served")) as app:
            yield app, signed_in(app, "anna", Role.CURATOR), Office(app.state.console.folder)


def ended(client, reply):
    assert reply.status_code == 202, reply.text
    path = f"jobs/{reply.json()['id']}"
    return wait_until(lambda: (job := client.get(path).json())["state"] not in ("waiting", "running") and job)


def previewed(client, reply):
    path = f"uploads/{ended(client, reply)['task']['upload'].partition('/')[0]}"
    return path, client.get(path).json()["preview"]


def test_a_file_that_is_put_without_a_preview_is_refused_twice_and_changes_nothing(site):
    _, curator, office = site
    before = office.files()
    for _ in range(2):
        job = ended(curator, curator.put("uploads?source=hotels&name=a.csv", content=hotels(2)))
        assert (job["state"], job["task"]["faults"][0]["code"], "--" in job["problem"]) == ("refused", "shrunk", False)
    assert office.files() == before
    assert curator.get("sources").json()["sources"][0]["health"] == "ok"


def test_only_what_was_previewed_is_published(site):
    _, curator, office = site
    path, preview = previewed(curator, curator.post("sources/hotels/files/current/preview"))
    wishes = {"tables": {"hotels": {"choices": {"meanings": {"Handy privat": "phone"}}}}}
    ended(curator, curator.put(path, json=wishes))
    job = ended(curator, curator.post(f"{path}/publish", json={"seen": preview["digest"]}))
    assert (job["state"], "changed since the preview" in job["problem"]) == ("failed", True)
    assert "$(Handy privat)" not in (office.folder / "mappings/hotels.yml").read_text()
    assert curator.delete(path).status_code == 204
    assert curator.get(path).status_code == 400


def test_files_and_their_rows_are_for_curators_and_a_download_is_audited(site):
    app, curator, _ = site
    operator = signed_in(app, "otto", Role.OPERATOR)
    path, _ = previewed(curator, curator.post("uploads?name=more.csv&preview=true", content=hotels(3, 70)))
    for private in (path, "sources/hotels/files", "sources/hotels/files/current"):
        assert (operator.get(private).status_code, curator.get(private).status_code) == (403, 200)
    assert [entry["action"] for entry in operator.get("audit").json() if entry["user"] == "anna"][:2] == [
        "download file",
        "preview file",
    ]
    assert curator.get("overview").json()["unpublished"] == 0
    assert curator.get("sources/hotels/files/gastgraph.yml").status_code == 400


def test_a_file_at_an_address_is_previewed_and_then_fetched_by_builds(site, tmp_path):
    _, curator, office = site
    (tmp_path / "more.csv").write_text(hotels(3).replace("Hotel ", "Hotel Neu").replace("5551", "5557"))
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        host, settings = f"127.0.0.1:{server.server_port}", office.folder / "gastgraph.yml"
        settings.write_text(f"{settings.read_text()}console: {{feed_hosts: '{host}'}}\n")
        form = {"kind": "url", "url": f"http://{host}/more.csv", "schedule": "@daily", "preview": True}
        path, preview = previewed(curator, curator.post("sources", json=form))
        job = ended(curator, curator.post(f"{path}/publish", json={"seen": preview["digest"], "supplier": "Guild"}))
        server.shutdown()
    source = office.destination.settings.sources["more"]
    assert (job["state"], source.schedule, source.supplier) == ("done", "@daily", "Guild")
    assert [it.url for it in source.fetch.values()] == [form["url"]]


def test_a_waiting_upload_is_listed_until_it_is_published_under_its_own_name(site):
    _, curator, _ = site
    path, preview = previewed(
        curator, curator.put("uploads?source=hotels&name=neu.csv&preview=true", content=hotels(price=81))
    )
    listed = {"id": path.partition("/")[2], "name": "neu.csv", "source": "hotels", "has_failed": False}
    assert curator.get("uploads").json()[0] == listed
    assert ended(curator, curator.post(f"{path}/publish", json={"seen": preview["digest"]}))["state"] == "done"
    assert "neu.csv" not in [of["name"] for of in curator.get("uploads").json()]
    latest = curator.get("sources/hotels/files").json()[0]
    assert (latest["uploaded_as"], latest["by"]) == ("neu.csv", "anna")
