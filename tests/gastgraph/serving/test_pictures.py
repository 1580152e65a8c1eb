"""Pictures on cards. Every host is the tests' own loopback server."""

import io
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from fastapi.testclient import TestClient
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pydantic import ValidationError

from actions.graph.pictures import picture_key, pictures_of
from actions.graph.reading import Graph
from gastgraph.serving.pictures import gallery, originals, thumbnails
from gastgraph.serving.pictures.gallery import BusyError, Gallery, original_of
from gastgraph.serving.pictures.thumbnails import PictureError, thumbnail
from gastgraph.settings.server import ServerSettings
from gastgraph.web.app import create_app
from tests.support.demo import NOW
from tests.support.destinations import Valley
from tests.support.developing import CHAT
from tests.support.providers import Answer
from tests.support.web import app_with, client_at
from tests.support.websites import websites

OWN = "https://valley.example/pictures/"


def encoded(kind="PNG", size=(40, 30), mode="RGB", colour="red", **options):
    Image.new(mode, size, colour).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def opened(content):
    return Image.open(io.BytesIO(content))


def holding(*addresses, webcams=()):
    """What the gallery reads of a release. Each thing is named as its picture is."""
    column = {address: [address] for address in addresses}
    return SimpleNamespace(
        graph=SimpleNamespace(column=lambda _: column), things=column, is_a=lambda thing, _: thing in webcams
    )


def gallery_of(folder, **pictures):
    return closing(Gallery(SimpleNamespace(folder=folder, settings=ServerSettings(pictures=pictures))))


def asked(pictures, address, knowledge):
    original = original_of(Mock(knowledge=knowledge), key := picture_key(address))
    return original and pictures.picture(key, original)


def got(pictures, address, release=None):
    return asked(pictures, address, release or holding(address)).result()


@pytest.fixture
def web(monkeypatch):
    with websites(monkeypatch) as server:
        yield server


@pytest.fixture
def pictures(tmp_path):
    with gallery_of(tmp_path, own_address=OWN) as running:
        yield running


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "expected"),
    [
        ("JPEG", "CMYK", (0, 255, 255, 0), (255, 0, 0)),
        ("PNG", "RGBA", (0, 0, 0, 0), (255, 255, 255)),
        ("PNG", "I;16", 32768, (128, 128, 128)),
        ("GIF", "P", "red", (255, 0, 0)),
        ("WEBP", "RGB", "blue", (0, 0, 255)),
    ],
)
def test_each_kind_becomes_a_small_jpeg_of_the_same_colour(kind, mode, colour, expected):
    small = opened(thumbnail(encoded(kind, (1280, 640), mode, colour)))
    assert (small.format, small.size) == ("JPEG", (640, 320))
    assert small.getpixel((9, 9)) == pytest.approx(expected, abs=4)


def test_a_phones_picture_is_turned_upright_and_keeps_only_its_pixels():
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "private"
    small = thumbnail(encoded("JPEG", exif=exif, comment="private") + b"private")
    assert opened(small).size == (30, 40)
    assert b"private" not in small


@pytest.mark.parametrize(
    "content",
    [b"", b'<svg xmlns="http://www.w3.org/2000/svg"/>', b"<html>", encoded("TIFF"), encoded(size=(900, 900))[:500]],
    ids=["empty", "svg", "page", "tiff", "cut"],
)
def test_anything_else_is_refused(content):
    with pytest.raises(PictureError, match="no whole JPEG"):
        thumbnail(content)


def test_too_many_pixels_are_refused_unless_they_can_be_decoded_smaller():
    assert opened(thumbnail(encoded("JPEG", (4800, 3600), "L", 0))).size == thumbnails.SIZE
    with pytest.raises(PictureError, match="16,000,000 pixels"):
        thumbnail(encoded(size=(4001, 4000), mode="1", colour=0))


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.sampled_from(["JPEG", "PNG", "GIF", "WEBP"]), st.integers(0, 60), st.binary(min_size=1, max_size=3))
def test_a_damaged_picture_is_read_or_refused(kind, at, damage):
    whole = encoded(kind)
    try:
        small = opened(thumbnail(whole[:at] + damage + whole[at + len(damage) :]))
    except PictureError:
        return
    assert small.format == "JPEG"
    assert small.width <= thumbnails.SIZE[0]


def test_a_picture_is_fetched_once_and_only_while_the_release_holds_it(web, pictures):
    web.pages = {"inn.test/a": Answer(status=302, headers={"Location": "/b"}), "inn.test/b": Answer(encoded())}
    address = web.at("inn.test/a")
    assert asked(pictures, address, holding()) is None
    assert web.asked() == []
    assert [opened(got(pictures, address).jpeg).size for _ in range(2)] == [(40, 30)] * 2
    assert web.asked() == ["inn.test/a", "inn.test/b"]
    assert asked(pictures, address, holding(web.at("inn.test/b"))) is None


def test_only_public_addresses_are_asked_also_after_a_redirect(web, pictures, caplog):
    caplog.set_level("INFO")
    web.pages["inn.test/a"] = Answer(status=302, headers={"Location": web.at("intranet.test/a")})
    assert [got(pictures, web.at(place)).jpeg for place in ("intranet.test/a", "inn.test/a")] == [b"", b""]
    assert caplog.text.count("is not at a public address") == 2
    assert web.asked() == ["inn.test/a"]


def test_a_large_slow_or_missing_picture_is_given_up_and_not_asked_for_again(web, pictures, monkeypatch):
    monkeypatch.setattr(originals, "MAX_MEGABYTES", 0.001)
    monkeypatch.setattr(originals, "SECONDS", 0.2)
    web.pages["inn.test/large"] = Answer(encoded() + bytes(2000))
    web.pages["inn.test/slow"] = lambda _: time.sleep(0.6) or encoded()
    places = ["inn.test/large", "inn.test/slow", "inn.test/missing"]
    assert [got(pictures, web.at(place)).jpeg for place in places * 2] == [b""] * 6
    assert len(web.asked()) == len(set(web.asked()))


def test_a_webcams_picture_is_kept_for_minutes_and_others_for_a_day(web, pictures):
    web.pages = dict.fromkeys(["inn.test/cam", "inn.test/house"], Answer(encoded()))
    cam, house = map(web.at, web.pages)
    release = holding(cam, house, webcams=[cam])
    assert got(pictures, cam, release).seconds_left <= 300 < 80_000 < got(pictures, house, release).seconds_left


def test_the_queue_and_the_cache_are_bounded(web, tmp_path, monkeypatch):
    monkeypatch.setattr(gallery, "MAX_WAITING", 2)
    monkeypatch.setattr(gallery, "CACHE_BYTES", 2500)
    gate = threading.Event()
    web.pages = dict.fromkeys(["inn.test/a", "inn.test/b", "inn.test/c"], lambda _: gate.wait(9) and encoded())
    release = holding(*(addresses := list(map(web.at, web.pages))))
    with gallery_of(tmp_path) as pictures:
        first, second, again = (asked(pictures, addresses[at], release) for at in (0, 1, 0))
        with pytest.raises(BusyError):
            asked(pictures, addresses[2], release)
        gate.set()
        assert again is first
        assert first.result().jpeg == second.result().jpeg != b""
        assert all(got(pictures, addresses[at], release).jpeg for at in (2, 0))
    assert web.asked().count("inn.test/a") == 2


def test_own_pictures_come_from_their_folder_and_no_other(web, tmp_path):
    (tmp_path / "pictures").mkdir()
    for name in ("pictures/Alte Brücke.png", "outside.png"):
        (tmp_path / name).write_bytes(encoded())
    (tmp_path / "pictures/link.png").symlink_to(tmp_path / "outside.png")
    web.pages["inn.test/a"] = Answer(encoded())
    with gallery_of(tmp_path, own_address=OWN.rstrip("/"), download=False) as pictures:
        assert got(pictures, f"{OWN}Alte%20Br%C3%BCcke.png").jpeg
        for name in ("../outside.png", "%2e%2e/outside.png", tmp_path / "outside.png", "link.png", "", "a%00", "no"):
            assert not got(pictures, f"{OWN}{name}").jpeg, name
        assert not got(pictures, web.at("inn.test/a")).jpeg
    assert web.asked() == []


def credits_in(release):
    graph = Graph(release, lambda: NOW)
    names = graph.column("name")
    return {names[thing][0]: it[1:] for thing, it in pictures_of(list(names), graph, "en").items()}


def test_a_credit_is_the_pictures_own_or_else_its_suppliers(tmp_path):
    valley = Valley(tmp_path)
    inn = ':{0} a schema:Hotel; gg:key "{0}"; schema:name "{0}"; schema:image "https://{1}.example/{0}.jpg"'.format
    valley.feed("board", f'{inn("Post", "a")}; gg:imageCredit "Studio"; gg:imageLicence "CC0" . {inn("Krone", "a")} .')
    valley.feed("guide", ':k a schema:Hotel; gg:key "Krone"; schema:name "Krone"; gg:imageCredit "Another picture" .')
    assert credits_in(valley.build()) == {"Post": ("Studio", "CC0"), "Krone": ("BOARD", None)}


def test_of_a_records_several_pictures_the_served_one_has_its_own_page_as_licence(tmp_path):
    valley = Valley(tmp_path)
    pictures = (
        f'schema:image "https://a.example/files/{it}.jpg"; gg:imageLicence "https://a.example/about/{it}.jpg"'
        for it in ("North", "East_side_in_winter", "West")
    )
    valley.feed("board", f':a a schema:Hotel; schema:name "Post"; {"; ".join(pictures)} .')
    release = valley.build()
    assert credits_in(release)["Post"][1] == valley.values("?s schema:image ?v")[0].replace("files", "about")


def test_a_demo_card_names_a_picture_that_browsers_may_keep(service, guest):
    picture, client = guest("tell me about Hotel Post")["items"][0]["image"], TestClient(create_app(service))
    assert picture["credit"] == "Lumertal Tourist Board"
    reply = client.get(picture["url"])
    assert (reply.headers["content-type"], opened(reply.content).size) == ("image/jpeg", (640, 480))
    assert reply.headers["cache-control"].startswith("max-age=")
    missing = client.get(f"/pictures/{picture_key('https://lumertal.example/pictures/other.png')}")
    assert (missing.status_code, missing.headers["cache-control"]) == (404, "no-store")


def test_pictures_have_a_limit_of_their_own(service, monkeypatch):
    client = client_at(app_with(service, monkeypatch, "rate_limits: {pictures: 1/h, address: 1/h}"), "203.0.113.5")
    assert [client.get("/pictures/none").status_code for _ in range(2)] == [404, 429]
    assert client.post(CHAT, json={"message": "/greet"}).status_code == 200


def test_a_reply_does_not_wait_for_a_picture(service, guest, monkeypatch):
    begun, gate = threading.Event(), threading.Event()
    monkeypatch.setattr(gallery, "read_own", lambda *_: begun.set() or (gate.wait(30) and encoded()))
    url = guest("tell me about Hotel Post")["items"][0]["image"]["url"]
    with closing(Gallery(service.destination)) as slow, TestClient(create_app(service)) as client:
        monkeypatch.setattr(service, "gallery", slow)
        with ThreadPoolExecutor() as threads:
            picture = threads.submit(client.get, url)
            assert begun.wait(30)
            assert url in json.dumps(client.post(CHAT, json={"message": "tell me about Hotel Post"}).json())
            assert not picture.done()
            gate.set()
            assert picture.result().status_code == 200


@pytest.mark.parametrize(
    ("given", "sources"),
    [
        ("{}", "'self' data: https://tile.openstreetmap.org"),
        ("map: {tiles: 'https://{s}.t.example/{z}/{x}/{y}?k=1', credit: T}", "'self' data: https://*.t.example"),
        ("map: off", ""),
    ],
)
def test_pages_may_load_tiles_only_from_the_set_host(service, monkeypatch, given, sources):
    client = TestClient(app_with(service, monkeypatch, given))
    assert client.get("/").headers["content-security-policy"].partition("img-src ")[2] == sources
    assert client.get("/console").headers["content-security-policy"].partition("img-src ")[2].split(";")[0] == sources
    assert bool(client.get("/page.json").json()["map"]) == bool(sources)


@pytest.mark.parametrize(
    "tiles", ["https://t.example/", "https://t.example;x/{z}/{x}/{y}", "https://t.example/{z}/{x}/{y}?k={key}"]
)
def test_a_wrong_tile_address_is_refused_with_an_example(tiles):
    with pytest.raises(ValidationError, match="such as https://tile"):
        ServerSettings(map={"tiles": tiles, "credit": "T"})


def test_other_tiles_need_a_credit():
    with pytest.raises(ValidationError, match="need the `credit`"):
        ServerSettings(map={"tiles": "https://t.example/{z}/{x}/{y}.png"})
