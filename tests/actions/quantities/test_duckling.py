import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

import pytest

from actions.quantities import Amount, Clock, DucklingReader, Ordinal, Period


class StandIn(BaseHTTPRequestHandler):
    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        self.server.requests.append((self.path, self.headers["Content-Type"], form))
        if self.server.hangs:
            self.server.released.wait(5)
            return
        if self.server.endless:
            start, piece, pause = self.server.endless
            with suppress(OSError):
                self.wfile.write(start)
                while not self.server.released.wait(pause):
                    self.wfile.write(piece)
            return
        self.send_response(self.server.status)
        self.end_headers()
        reply = self.server.reply
        self.wfile.write(reply if isinstance(reply, bytes) else json.dumps(reply).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.requests, server.reply, server.status = [], [], 200
        server.hangs, server.endless, server.released = False, None, threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()


@pytest.fixture
def duckling(server, reader):
    duckling = DucklingReader(server.url, reader, timeout=5)
    yield duckling
    duckling.close()


class Blind:
    def read(self, text, language, now):
        return []


def entity(text, words, dim, **value):
    start = text.index(words)
    return {"start": start, "end": start + len(words), "dim": dim, "latent": False, "value": {"type": "value"} | value}


def values(found):
    return [quantity.value for quantity in found]


@pytest.fixture
def recordings(shared):
    lines = (shared / "data/duckling/replies.jsonl").read_text(encoding="utf-8").splitlines()
    return [(record["request"], record["reply"]) for record in map(json.loads, lines)]


def replay(duckling, server, request, reply):
    server.reply = reply
    return duckling.read(request["text"], request["lang"], datetime.fromtimestamp(request["reftime"] / 1000, UTC))


def test_mended_recordings_agree_with_the_embedded_reader(duckling, server, reader, recordings, caplog):
    for request, reply in recordings:
        now = datetime.fromtimestamp(request["reftime"] / 1000, UTC)
        assert replay(duckling, server, request, reply) == reader.read(request["text"], request["lang"], now)
    assert len(server.requests) == len(recordings) > 0
    assert not caplog.records


def test_recordings_convert_without_the_fallbacks_help(server, reader, recordings):
    alone = DucklingReader(server.url, Blind())
    agreeing = 0
    for request, reply in recordings:
        now = datetime.fromtimestamp(request["reftime"] / 1000, UTC)
        own = reader.read(request["text"], request["lang"], now)
        agreeing += bool(own) and replay(alone, server, request, reply) == own
    # The others hold a weekend, a comparator, an ordinal, a party, the misread range, or nothing.
    assert agreeing == 10


def test_the_request_is_a_form_with_zone_locale_and_time(duckling, server, now):
    duckling.read("übermorgen & so", "de", now)
    ((path, content_type, form),) = server.requests
    assert (path, content_type) == ("/parse", "application/x-www-form-urlencoded")
    assert "time" in json.loads(form.pop("dims"))
    assert form == {
        "text": "übermorgen & so",
        "lang": "de",
        "locale": "de_DE",
        "tz": "Europe/Rome",
        "reftime": "1799827200000",
    }


def test_a_zone_without_a_name_is_not_sent(duckling, server, now):
    assert duckling.read("tonight", "en", now.astimezone(timezone(timedelta(hours=1))))
    assert server.requests == []


def test_adds_what_only_duckling_knows(duckling, server, now):
    text = "4 stars on Halloween for 300 yen"
    server.reply = [
        entity(text, "on Halloween", "time", value="2027-10-31T00:00:00.000+02:00", grain="day"),
        entity(text, "300 yen", "amount-of-money", value=300, unit="JPY"),
    ]
    halloween = datetime(2027, 10, 31, tzinfo=now.tzinfo)
    assert values(duckling.read(text, "en", now)) == [
        Amount(4, 4, "star"),
        Period(halloween, halloween + timedelta(days=1), "day"),
        Amount(300, 300, "money", "JPY"),
    ]


@pytest.mark.parametrize(
    ("language", "text", "words", "expected"),
    [
        ("en", "the third one", "the third", [Ordinal(3)]),
        ("en", "for 2 nights", "2 nights", [Amount(2, 2, "night")]),
        ("en", "may I ask", "may", []),
        ("en", "a sun terrace", "sun", []),
        ("de", "Guten Morgen", "Morgen", []),
    ],
)
def test_drops_false_dates(duckling, server, now, language, text, words, expected):
    server.reply = [entity(text, words, "time", value="2027-02-03T00:00:00.000+01:00", grain="day")]
    assert values(duckling.read(text, language, now)) == expected


@pytest.mark.parametrize(
    ("status", "reply"),
    [
        (500, []),
        (302, []),
        (200, b"<html>"),
        (200, b"\xff\x00"),
        pytest.param(200, b"[" * 100_000, id="deep"),
        (200, {}),
        (200, {"error": 1}),
        (200, [{"dim": "time"}]),
        (200, [entity("tonight", "tonight", "distance", value=1, unit="metre") | {"start": 0.5}]),
        (200, [entity("tonight", "tonight", "distance", value="1e999999", unit="metre")]),
    ],
)
def test_a_faulty_server_is_logged_and_left_alone(duckling, server, reader, now, caplog, status, reply):
    server.status, server.reply = status, reply
    for _ in range(3):
        assert duckling.read("tonight", "en", now) == reader.read("tonight", "en", now)
    assert len(server.requests) == len(caplog.records) == 1


def test_a_silent_server_is_waited_for_once(server, reader, now, caplog):
    server.hangs = True
    duckling = DucklingReader(server.url, reader, timeout=0.05)
    for _ in range(3):
        assert duckling.read("tonight", "en", now) == reader.read("tonight", "en", now)
    assert ["Timeout" in record.message for record in caplog.records] == [True]


def test_a_stopped_server_falls_back(duckling, server, reader, now, caplog):
    server.shutdown()
    server.server_close()
    assert duckling.read("tonight", "en", now) == reader.read("tonight", "en", now)
    assert "ConnectError" in caplog.text


@pytest.mark.parametrize(
    ("endless", "timeout", "logged"),
    [
        ((b"HTTP/1.1 200 OK\r\nX: ", b"x", 0.01), 0.1, "Timeout"),
        ((b"HTTP/1.1 200 OK\r\n\r\n[", b" ", 0.01), 0.1, "Timeout"),
        ((b"HTTP/1.1 200 OK\r\n\r\n[", b" " * 65536, 0), 30, "a reply of over"),
        ((b"", b"no HTTP\r\n\r\n", 0.01), 30, "ProtocolError"),
    ],
    ids=["trickling head", "trickling body", "flood", "another protocol"],
)
def test_a_reply_without_end_is_cut_off(server, reader, now, caplog, endless, timeout, logged):
    server.endless = endless
    assert DucklingReader(server.url, reader, timeout).read("tonight", "en", now) == reader.read("tonight", "en", now)
    assert logged in caplog.text


def test_one_turn_waits_for_a_server_that_is_down_while_the_others_go_on(server, reader, now, caplog):
    server.status = 503
    duckling = DucklingReader(server.url, reader, timeout=30, retry_after=0)
    duckling.read("tonight", "en", now)
    server.hangs = True
    with ThreadPoolExecutor(20) as guests:
        turns = as_completed([guests.submit(duckling.read, "tonight", "en", now) for _ in range(20)])
        assert all(next(turns).result() == reader.read("tonight", "en", now) for _ in range(19))
        server.released.set()
    assert (len(server.requests), len(caplog.records)) == (2, 1)


def test_it_is_used_again_once_it_answers(server, reader, now, caplog):
    server.status, server.reply = 503, [entity("300 yen", "300 yen", "amount-of-money", value=300, unit="JPY")]
    duckling, yen = DucklingReader(server.url, reader, timeout=5, retry_after=0.05), [Amount(300, 300, "money", "JPY")]
    assert values(duckling.read("300 yen", "en", now)) != yen
    server.status = 200
    time.sleep(0.06)
    assert [values(duckling.read("300 yen", "en", now)) for _ in range(3)] == [yen] * 3
    assert not duckling.breaker.is_down
    assert caplog.messages[1:] == ["Duckling is answering again"]


def test_the_fallback_supplies_the_clock_and_the_nights_of_a_price(duckling, server, now):
    text = "at 2 pm, 300 euros for 3 nights"
    server.reply = [
        entity(text, "at 2 pm", "time", value="2027-01-13T14:00:00.000+01:00", grain="hour"),
        entity(text, "300 euros", "amount-of-money", value=300, unit="EUR"),
    ]
    arrival, price, _ = values(duckling.read(text, "en", now))
    assert arrival.clock == Clock(arrival.start.time(), arrival.start.time())
    assert price.nights == 3


def test_an_open_ended_time_has_a_clock_without_the_fallbacks_help(server, now):
    opening = {"value": "2027-01-13T11:00:00.000+01:00", "grain": "hour"}
    server.reply = [entity("from 11", "from 11", "time", type="interval", **{"from": opening})]
    (period,) = values(DucklingReader(server.url, Blind(), timeout=5).read("from 11", "en", now))
    assert period.clock == Clock(now.replace(hour=11).time(), None)
