import os
import threading
import zipfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from shutil import rmtree

import pytest

from bot.database import utc_now
from gastgraph.accounts.users import Accounts
from gastgraph.backups import back_up, restore
from gastgraph.curating import Desk, Entry, Signature, create
from gastgraph.lifecycle.building.holds import read_holds
from gastgraph.lifecycle.building.orders import Order, keep_standing, standing_order
from gastgraph.serving.service import Service
from gastgraph.storage.console_database import open_records
from gastgraph.storage.record_location import load_destination
from gastgraph.storage.tokens import api_token
from tests.support import developing
from tests.support.backups import files_in, whole_record
from tests.support.demo import NOW, Guest
from tests.support.destinations import Valley
from tests.support.inns import configure
from tests.support.survival import INNS, LATER, recorded, served


def moved(valley, folder, **options):
    back_up(valley.destination, file := folder.with_suffix(".zip"), **options)
    restore(file, folder)
    return Valley(folder)


def test_a_restored_destination_is_the_same_and_goes_on_alike(valley, backup, tmp_path):
    restore(backup, tmp_path / "new")
    new = Valley(tmp_path / "new")
    assert whole_record(new) == whole_record(valley)
    assert [served(new, view) for view in (None, "beds")] == [served(valley, view) for view in (None, "beds")]
    assert read_holds(new.state).sources
    assert read_holds(new.state) == read_holds(valley.state)
    assert (new.state / "uploads/1/inns.csv").exists()
    assert not (new.state / "cache").exists()
    assert (new.folder / "inns.ttl").stat().st_mtime_ns == (valley.folder / "inns.ttl").stat().st_mtime_ns
    for each in (valley, new):
        each.write("lifts.ttl", (each.folder / "lifts.ttl").read_text().replace("Peak", "Summit"))
        each.build(LATER)
    assert "Summit" in new.values("?s schema:name ?v")
    assert (recorded(new), served(new)) == (recorded(valley), served(valley))


def test_a_guest_goes_on_talking_to_the_restored_bot(demo, tmp_path):
    source = developing.copy_of(demo, tmp_path / "demo")
    with closing(Service(source, NOW)) as service:
        guest = Guest(service)
        guest("hotels with a sauna")
        guest("blorf quux")
        developing.cli("backup", source.folder, tmp_path / "demo.zip")
        inbox = whole_record(source)["conversations.sqlite"]["misunderstood"]
        expected = guest("the second one")
    assert "is restored" in developing.cli("restore", tmp_path / "demo.zip", tmp_path / "new")
    assert inbox
    assert whole_record(Valley(tmp_path / "new"))["conversations.sqlite"]["misunderstood"] == inbox
    with closing(Service(load_destination(tmp_path / "new"), NOW)) as guest.service:
        assert expected["kind"] == "facts"
        assert guest("the second one") == expected


def test_it_is_taken_while_a_build_runs_and_curators_decide(valley, tmp_path):
    before, desk, done, copies = served(valley), Desk(valley.destination), threading.Event(), []

    def decide():
        while not done.wait(0.005):
            create(desk, "Restaurant", [Entry("name", "New")], Signature("other"))

    def in_the_middle(_):
        if not copies:
            (curator := threading.Thread(target=decide)).start()
            try:
                copies.append(moved(valley, tmp_path / "new"))
            finally:
                done.set()
                curator.join()

    valley.write("inns.ttl", (valley.folder / "inns.ttl").read_text() + INNS.replace(":mill", ":bar").format("Bar"))
    valley.build(LATER, extend=in_the_middle, accept=["rollback"])
    assert served(copies[0]) == before != served(valley)
    assert recorded(copies[0])["imports"] == recorded(valley)["imports"]
    assert recorded(copies[0])["decisions"] <= recorded(valley)["decisions"]


def test_secrets_and_sign_ins_stay_out(valley, tmp_path):
    valley.write(".env", "KEY=a-feed's-secret")
    Accounts(open_records(valley.state)).issue_link("enter", "curator")
    told = back_up(valley.destination, file := tmp_path / "valley.zip")
    assert file.stat().st_mode & 0o777 == 0o600
    assert "Not in it: .env." in told
    with zipfile.ZipFile(file) as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    [(link, *_)] = whole_record(valley)["console.sqlite"]["passes"]
    assert b"Any sauna?" in content
    assert not [
        secret for secret in (api_token(valley.destination), "feed's-secret", link) if secret.encode() in content
    ]
    restore(file, tmp_path / "new")
    assert {
        (tmp_path / "new/.gastgraph" / f"{of}.sqlite").stat().st_mode & 0o777 for of in ("console", "conversations")
    } == {0o600}


def test_messages_expire_on_the_way_in_and_on_the_way_out(valley, backup, tmp_path, monkeypatch):
    def kept(folder):
        return b"Any sauna?" in b"".join(files_in(folder).values())

    assert not kept(moved(valley, tmp_path / "archived", conversations=False).folder)
    with monkeypatch.context() as later:
        later.setattr("bot.conversations.utc_now", lambda: utc_now() + timedelta(days=31))
        restore(backup, tmp_path / "late")
        back_up(valley.destination, tmp_path / "late.zip")
    restore(tmp_path / "late.zip", tmp_path / "unexpired")
    assert kept(valley.folder)
    assert not kept(tmp_path / "late")
    assert not kept(tmp_path / "unexpired")


def test_own_files_arrive_whatever_their_names_and_links(valley, tmp_path):
    names = ["feeds/Gasthöfe 100%25.csv", os.fsdecode(b"feeds/H\xfctten.csv"), "bot/.hidden", "feeds/token"]
    for name in names:
        valley.write(name, "content")
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/own.yml").write_text("content")
    (valley.folder / "mappings").symlink_to(tmp_path / "outside")
    (valley.folder / "feeds/loop").symlink_to(tmp_path)
    (valley.folder / "dangling").symlink_to(tmp_path / "gone")
    os.mkfifo(valley.folder / "pipe")
    os.utime(valley.folder / names[0], (0, 0))
    keep_standing(valley.destination, Order(valley.folder / "feeds"))
    new = moved(valley, tmp_path / "new")
    assert {(new.folder / name).read_text() for name in (*names, "mappings/own.yml")} == {"content"}
    assert standing_order(new.destination).feeds == new.folder / "feeds"


def test_the_record_is_saved_although_the_release_is_damaged(valley, tmp_path):
    rmtree(valley.state / "releases/parts")
    assert "damaged and left out" in back_up(valley.destination, tmp_path / "valley.zip")[1]
    assert "no release yet" in restore(tmp_path / "valley.zip", tmp_path / "new")[1]
    assert recorded(Valley(tmp_path / "new")) == recorded(valley)


def test_a_destination_that_was_never_built(tmp_path):
    (valley := Valley(tmp_path / "valley")).feed("inns", INNS.format("Mill"))
    assert (
        files_in(moved(valley, tmp_path / "new").folder)[Path("inns.ttl")] == files_in(valley.folder)[Path("inns.ttl")]
    )


@pytest.mark.parametrize("is_the_original", [True, False])
def test_only_the_original_switches_the_outside_store(valley, tmp_path, monkeypatch, is_the_original):
    monkeypatch.setattr("gastgraph.backups.restoring.publish_to_store", (published := []).append)
    configure(
        valley, store={"graph": "urn:test", **dict.fromkeys(("query", "update", "upload"), "http://store.invalid")}
    )
    back_up(valley.destination, tmp_path / "valley.zip")
    told = restore(tmp_path / "valley.zip", valley.folder if is_the_original else tmp_path / "trial", force=True)
    assert (bool(published), "left as it is" in told[-1]) == (is_the_original, not is_the_original)
