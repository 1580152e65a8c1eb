import logging
import shutil
import time

import httpx
import pytest

from kg_pipeline.dedupe import Config, Corpus, Steps, detect, remote_index, search_server
from tests.services import opensearch
from tests.support.duplicates import invented_names, place, statements
from tests.support.searching import PASSWORD, WARNING, built, gateway, stored_anywhere

pytestmark = pytest.mark.services
search_url = opensearch.search_url


@pytest.mark.parametrize("graphs", [1, 2])
def test_opensearch_gives_the_same_results_as_tantivy(search_url, graphs):
    """Words are shared and some records are equal, so that hits tie at the cut."""
    words = " ".join(invented_names(40)).split()
    sides = [
        "".join(place(f"{side}{at}", f"{words[at % 80]} {words[at % 23]}", at * 150 + shift) for at in range(600))
        + "".join(place(f"{side}-same{at}", "Falkner", -5000) for at in range(10))
        for side, shift in (("a", 0), ("b", 20))
    ]
    given = [statements(side) for side in (sides if graphs == 2 else ["".join(sides)])]
    embedded, remote = Corpus(*given), Corpus(*given, steps=Steps(index=remote_index(search_url)))
    assert remote.candidates(Config()) == embedded.candidates(Config())
    found = detect(remote)
    assert found == detect(embedded)
    assert len(found.pairs) > 500
    assert httpx.get(f"{search_url}/gastgraph-*").json() == {}


def test_a_build_gives_the_same_release_and_keeps_the_password(search_url, tmp_path, monkeypatch, capsys, caplog):
    for logger in ("", "httpx"):
        caplog.set_level(logging.DEBUG, logger)
    monkeypatch.setenv("SEARCH_PASSWORD", PASSWORD)
    abandoned, in_use = (f"{search_url}/gastgraph-dedupe-{made}-other" for made in (1000, int(time.time())))
    for index in (abandoned, in_use):
        httpx.put(index, timeout=60).raise_for_status()
    with gateway(search_url) as server:
        assert built(tmp_path / "remote", server.url) == built(tmp_path / "embedded")
    assert "_msearch" in server.asked
    said = capsys.readouterr().err
    assert WARNING not in said
    assert "_msearch" in caplog.text
    assert not stored_anywhere(tmp_path, said + caplog.text)
    assert [httpx.delete(index).status_code for index in (abandoned, in_use)] == [404, 200]


@pytest.mark.parametrize(
    ("step", "fate", "cause"),
    [
        ("_bulk", "dies", "gave no usable answer"),
        ("_msearch", "dies", "gave no usable answer"),
        ("_msearch", "hangs", "did not answer in time"),
        ("_bulk", "loses", "has lost some records"),
    ],
)
def test_a_build_outlives_the_server_and_comes_back_to_it(search_url, tmp_path, monkeypatch, capsys, step, fate, cause):
    monkeypatch.setenv("SEARCH_PASSWORD", PASSWORD)
    with gateway(search_url, step, fate) as server:
        with monkeypatch.context() as patient:
            patient.setattr(search_server, "ANSWER_SECONDS", 4)
            assert built(tmp_path / "remote", server.url) == built(tmp_path / "embedded")
        said = capsys.readouterr().err
        assert WARNING in said
        assert cause in said
        server.recover()
        for name in ("remote", "embedded"):  # only a build of everything asks the server
            shutil.rmtree(tmp_path / name / ".gastgraph/cache")
        assert built(tmp_path / "remote", server.url, inns=31) == built(tmp_path / "embedded", inns=31)
    assert WARNING not in capsys.readouterr().err
    assert "_msearch" in server.asked
    for name in httpx.get(f"{search_url}/gastgraph-*").json():
        httpx.delete(f"{search_url}/{name}")
