import json
import logging
import threading
from types import SimpleNamespace

import pytest

from kg_pipeline.connectors import http
from kg_pipeline.connectors.fetcher import Fetcher
from kg_pipeline.connectors.settings import Download
from shapes.errors import InputError
from tests.support.providers import Answer, provider, sparql_endpoint

KEY = "s3cret/key+0123"
NUMBERS = list(range(7))


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    monkeypatch.setenv("FEED_KEY", KEY)

    def run(url, name="feed.json", **settings):
        fetcher = Fetcher(tmp_path, tmp_path / "store", {name: Download(url=url, **settings)}, tmp_path)
        return [file.read_text() for file in fetcher.feed([name]).files[name]]

    return run


@pytest.fixture
def pauses(monkeypatch):
    pauses = []
    monkeypatch.setattr(http, "time", SimpleNamespace(sleep=pauses.append, monotonic=http.time.monotonic))
    return pauses


def numbers_api(request):
    """Three numbers a page, in every style at once."""
    start = int(request.params.get("from") or (int(request.params.get("page", 1)) - 1) * 3)
    link = f"?from={start + 3}" if start + 3 < len(NUMBERS) else None
    body = {"items": NUMBERS[start : start + 3], "next": link, "cursor": link and start + 3}
    return Answer(body, headers={"Link": f'<{link}>; rel="next"'} if link else {})


@pytest.mark.parametrize(
    "paging",
    [
        {"by": "page", "records": "$.items"},
        {"by": "offset", "param": "from", "records": "$.items[*]"},
        {"by": "next", "next": "$.next"},
        {"by": "next", "next": "$.cursor", "param": "from"},
        "link",
    ],
)
def test_every_page_is_read_with_the_key(fetch, paging):
    with provider(numbers_api) as api:
        pages = fetch(api.url + "/v1?key=${FEED_KEY}", paging=paging)
    assert [number for page in pages for number in json.loads(page)["items"]] == NUMBERS
    assert {request.params["key"] for request in api.requests} == {KEY}


@pytest.mark.parametrize(
    ("name", "records", "first", "last"),
    [
        ("a.csv", None, b"id\n1\n", b"id\n"),
        ("a.xml", "/a/b", b"<a><b/></a>", b"<a/>"),
        ("a", None, [1], Answer({}, 404)),
    ],
)
def test_pages_end_in_each_format(fetch, name, records, first, last):
    with provider(lambda request: first if request.params["page"] == "1" else last) as api:
        assert len(fetch(api.url, name, paging={"by": "page", "records": records})) == 1


@pytest.mark.parametrize("row", ['{},"two\nlines"\n', '{};"a ""b""\r\n\r\nc"\r\n', "{},spaced\n\n", '{},12" pizza\n'])
def test_an_offset_counts_the_rows_of_a_csv_and_not_its_lines(fetch, row):
    def respond(request):
        start = int(request.params["offset"])
        return ("id,note\n" + "".join(map(row.format, NUMBERS[start : start + 3]))).encode()

    with provider(respond) as api:
        fetch(api.url, "a.csv", paging="offset")
    assert [request.params["offset"] for request in api.requests] == ["0", "3", "6", "7"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"paging": "link", "max_pages": 2}, "more than 2 pages"),
        ({"paging": "link", "max_megabytes": 0.0001}, "larger than 0.0001 MB"),
        ({"paging": {"by": "page", "param": "p", "records": "$.items"}}, "page 2 repeats"),
        ({"paging": "page"}, "paging.records"),
        ({"headers": {"X-Key": "${NO_SUCH_KEY}"}}, "NO_SUCH_KEY is not set"),
    ],
)
def test_a_feed_that_may_be_incomplete_is_refused(fetch, settings, message):
    with provider(numbers_api) as api, pytest.raises(InputError, match=message):
        fetch(api.url, **settings)


@pytest.mark.parametrize(
    ("header", "condition", "value"),
    [("ETag", "If-None-Match", '"v1"'), ("Last-Modified", "If-Modified-Since", "Tue, 03 Mar 2026 09:00:00 GMT")],
)
def test_an_unchanged_feed_is_not_sent_again(fetch, header, condition, value):
    def respond(request):
        return Answer(status=304) if request.headers[condition] == value else Answer([1], headers={header: value})

    with provider(respond) as api:
        assert [fetch(api.url) for _ in range(3)] == [["[1]"]] * 3
    assert [request.headers[condition] for request in api.requests] == [None, value, value]


def test_retries_wait_as_long_as_asked(fetch, pauses):
    answers = iter([Answer(status=429, headers={"Retry-After": "7"}), Answer(status=503), [1]])
    with provider(lambda _: next(answers)) as api:
        assert fetch(api.url) == ["[1]"]
    assert pauses == [7, 2]


@pytest.mark.parametrize(
    ("answer", "tries", "message"),
    [
        (Answer(status=500), 4, "500 Internal Server Error"),
        (Answer(status=401), 1, "Check the key"),
        (Answer(status=429, headers={"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}), 1, "asks to wait"),
        (Answer(status=302, headers={"Location": "/again"}), 6, "more than 5 redirects"),
    ],
)
def test_a_failure_names_its_cause_but_no_key(fetch, pauses, answer, tries, message):
    with provider(lambda _: answer) as api, pytest.raises(InputError, match=message) as raised:
        fetch(api.url + "/${FEED_KEY}?key=${FEED_KEY}")
    assert len(api.requests) == tries
    assert "s3cret" not in str(raised.value)


def test_a_silent_server_times_out(fetch):
    done = threading.Event()
    with provider(lambda _: done.wait(30)) as api:
        with pytest.raises(InputError, match=r"no answer within 0\.05 s"):
            fetch(api.url, timeout=0.05, retries=0)
        done.set()


def test_keys_stay_with_their_host(fetch):
    settings = {"headers": {"X-Key": "${FEED_KEY}"}, "params": {"key": "${FEED_KEY}"}}
    with provider(lambda _: [1]) as other:
        with provider(lambda _: Answer(status=302, headers={"Location": other.url})) as api:
            assert fetch(api.url, **settings) == ["[1]"]
        assert api.requests[0].headers["X-Key"] == KEY
        repeating = Answer(status=302, headers={"Location": f"{other.url}?key={KEY}"})
        with provider(lambda _: repeating) as api, pytest.raises(InputError, match="would take the key"):
            fetch(api.url, **settings)
        with provider(lambda _: {"next": other.url}) as api, pytest.raises(InputError, match="another host"):
            fetch(api.url, paging={"by": "next", "next": "$.next"}, **settings)
    assert [(request.params, request.headers["X-Key"]) for request in other.requests] == [({}, None)]


def test_a_key_is_neither_logged_nor_stored(fetch, tmp_path, caplog):
    caplog.set_level(logging.INFO)
    with provider(lambda request: {"self": f"/?key={request.params['key']}"}) as api:
        assert fetch(api.url, params={"key": "${FEED_KEY}"}) == ['{"self": "/?key=HIDDEN"}']
    assert "s3cret" not in caplog.text + "".join(file.read_text() for file in tmp_path.rglob("*.json"))


def test_sparql_results_are_paged(fetch):
    with sparql_endpoint(" ".join(f"<urn:n{n}> <urn:is> {n} ." for n in NUMBERS)) as endpoint:
        rows = fetch(endpoint.url, "a.csv", sparql="SELECT ?n { ?s ?p ?n } ORDER BY ?n", page_size=3)
        graphs = fetch(endpoint.url, "a.ttl", sparql="CONSTRUCT WHERE { ?s ?p ?n } ORDER BY ?n", page_size=3)
    assert [page.split() for page in rows] == [["n", "0", "1", "2"], ["n", "3", "4", "5"], ["n", "6"]]
    assert [page.count("<urn:is>") for page in graphs] == [3, 3, 1]


@pytest.mark.parametrize(
    "answer",
    [
        Answer(b'{"head": {"vars": ["n"]}, "results": {"bindings": [{"n": '),
        Answer({"head": {"vars": []}, "results": {"bindings": []}}, headers={"X-SPARQL-MaxRows": "10000"}),
    ],
)
def test_a_sparql_result_that_was_cut_short_is_refused(fetch, answer):
    with provider(lambda _: answer) as endpoint, pytest.raises(InputError, match="page_size"):
        fetch(endpoint.url, "a.csv", sparql="SELECT * { ?s ?p ?n }")


def test_a_rate_limit_that_names_no_time_gets_half_a_minute(fetch, pauses):
    answers = iter([Answer(status=429), Answer(status=429), [1]])
    with provider(lambda _: next(answers)) as api:
        assert fetch(api.url) == ["[1]"]
    assert pauses == [30, 30]
