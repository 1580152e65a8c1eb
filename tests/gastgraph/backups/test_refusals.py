import hashlib
import json
import random
import sqlite3
import zipfile
from contextlib import closing

import pytest

from gastgraph.backups import back_up, restore
from gastgraph.storage.restore_lock import in_use, restoring
from gastgraph.storage.tokens import api_token
from kg_pipeline.history.database import open_history
from shapes.errors import InputError
from tests.support.backups import files_in, say, whole_record
from tests.support.destinations import Valley
from tests.support.inns import configure


def altered(backup, file, files=(), listed=True, **fields):
    """A copy with other files, or other fields in its index."""
    with zipfile.ZipFile(backup) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    index = json.loads(members["backup.json"]) | fields
    for name, content in dict(files).items():
        members[f"destination/{name}"] = content
        if listed:
            checksum = hashlib.sha256(content).hexdigest()
            index["entries"][name] = {"mode": 0o644, "modified": 0, "size": len(content), "sha256": checksum}
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in (members | {"backup.json": json.dumps(index)}).items():
            archive.writestr(name, content)
    return file


def refused(file, folder, message):
    with pytest.raises(InputError, match=message):
        restore(file, folder)
    assert not folder.exists()


def test_a_damaged_file_is_refused_or_makes_no_difference(backup, tmp_path):
    whole, chance, file = backup.read_bytes(), random.Random(0), tmp_path / "damaged.zip"
    for length in (0, 10, len(whole) // 2, len(whole) - 1):
        file.write_bytes(whole[:length])
        refused(file, tmp_path / "new", "cut short")
    restore(backup, tmp_path / "sound")
    sound, refusals = whole_record(Valley(tmp_path / "sound")), 0
    for at in chance.sample(range(len(whole)), 12):
        file.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :])
        try:
            restore(file, folder := tmp_path / str(at))
        except InputError:
            refusals += 1
            assert not folder.exists()
        else:
            assert whole_record(Valley(folder)) == sound
    assert refusals


def test_a_file_that_was_changed_and_packed_again_is_refused(original, backup, tmp_path):
    changed = {"inns.ttl": (original.folder / "inns.ttl").read_bytes().replace(b"Post", b"Pest")}
    refused(altered(backup, tmp_path / "x.zip", changed, listed=False), tmp_path / "new", "inns.ttl: damaged")


@pytest.mark.parametrize("name", ["../escaped", "a/../../escaped", "%2E%2E/escaped", "{tmp}/escaped", "."])
def test_a_path_outside_the_folder_is_refused(backup, tmp_path, name):
    refused(altered(backup, tmp_path / "x.zip", {name.format(tmp=tmp_path): b"x"}), tmp_path / "new", "outside")
    assert [file.name for file in tmp_path.iterdir()] == ["x.zip"]


@pytest.mark.parametrize(
    "name", [".gastgraph/token", ".gastgraph/record.json", ".gastgraph/locks/build", ".git/config"]
)
def test_what_no_backup_holds_is_refused(backup, tmp_path, name):
    refused(altered(backup, tmp_path / "x.zip", {name: b"x"}), tmp_path / "new", "no backup holds")


def test_what_a_later_version_wrote_is_refused(valley, backup, tmp_path):
    refused(altered(backup, tmp_path / "x.zip", format=2), tmp_path / "new", "format 2.* format 1. Upgrade")
    with closing(sqlite3.connect(history := valley.state / "history.sqlite")) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    newer = altered(backup, tmp_path / "x.zip", {".gastgraph/history.sqlite": history.read_bytes()})
    refused(newer, tmp_path / "new", "x.zip/.gastgraph/history.sqlite: has format 9999")


def test_what_would_not_fit_is_refused_at_once(backup, tmp_path):
    huge = {"feeds": {"mode": 0, "modified": 0, "size": 10**18}}
    refused(altered(backup, tmp_path / "x.zip", entries=huge), tmp_path / "new", "MB free")


def test_a_destination_makes_way_only_when_told_and_is_kept(original, valley, backup):
    say(valley.state, "later", "Hello")
    valley.write("gastgraph.yml", "broken: [")
    private = [".env", "feeds/.git/HEAD", "bot/actions/.env", ".gastgraph/views/beds/token"]
    for name in private:
        valley.write(name, "in no backup")
    (valley.state / "history.sqlite").write_text("damaged")
    before = files_in(valley.folder)
    with pytest.raises(InputError, match="--force"):
        restore(backup, valley.folder)
    assert files_in(valley.folder) == before
    assert "delete it once all is well" in restore(backup, valley.folder, force=True)[1]
    assert whole_record(valley) == whole_record(original)
    assert api_token(valley.destination) == api_token(original.destination)
    assert {(valley.folder / name).read_text() for name in private} == {"in no backup"}
    assert [file.read_text() for file in valley.folder.glob(".before-restore-*/gastgraph.yml")] == ["broken: ["]
    [aside] = valley.state.glob(".before-restore-*")
    assert b"Hello" in (aside / "conversations.sqlite").read_bytes()


def test_a_folder_of_other_things_never_makes_way(backup, tmp_path):
    (tmp_path / "letter.txt").touch()
    with pytest.raises(InputError, match="is no destination"):
        restore(backup, tmp_path, force=True)


def test_all_is_put_back_if_the_last_step_fails(valley, backup, monkeypatch):
    def fail(destination):
        (destination.state / "record.json").touch()
        raise KeyboardInterrupt

    monkeypatch.setattr("gastgraph.backups.restoring._place_record", fail)
    say(valley.state, "later", "Hello")
    record, names = whole_record(valley), set(files_in(valley.folder))
    with pytest.raises(KeyboardInterrupt):
        restore(backup, valley.folder, force=True)
    assert (set(files_in(valley.folder)), whole_record(valley)) == (names, record)


@pytest.mark.parametrize("using", [in_use, open_history])
def test_a_restore_waits_for_nobody(valley, backup, using):
    with using(valley.state), pytest.raises(InputError, match="is in use"):
        restore(backup, valley.folder, force=True)


def test_a_build_and_a_restore_exclude_each_other(valley, backup):
    with pytest.raises(InputError, match="is in use"):
        valley.build(extend=lambda _: restore(backup, valley.folder, force=True))
    with restoring(valley.state), pytest.raises(InputError, match="is being restored"):
        valley.build()


@pytest.mark.parametrize(
    ("name", "message"),
    [("valley/x.zip", "lost with it"), ("missing/x.zip", "no such folder"), (".", "not a file"), ("old", "--force")],
)
def test_a_backup_needs_a_place_of_its_own(valley, tmp_path, name, message):
    (tmp_path / "old").touch()
    with pytest.raises(InputError, match=message):
        back_up(valley.destination, tmp_path / name)


def test_a_backup_spares_the_draft_of_another_destination_that_has_the_same_path(valley, tmp_path, monkeypatch):
    drafts = set()
    monkeypatch.setattr("gastgraph.backups.saving.tidy_record", lambda *_: drafts.update(tmp_path.glob(".*.draft")))
    for name in ("Valley", "Lakeside"):
        configure(valley, name=name)
        back_up(valley.destination, tmp_path / f"{name}.zip")
    assert len(drafts) == 2


def test_a_damaged_record_does_not_replace_a_good_backup(valley, tmp_path):
    (file := tmp_path / "valley.zip").write_text("the last one")
    with closing(sqlite3.connect(history := valley.state / "history.sqlite")) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'statements'")
    with history.open("r+b") as stream:
        stream.seek((page - 1) * 4096)
        stream.write(b"\xff" * 100)
    with pytest.raises(InputError, match=r"valley/\.gastgraph/history\.sqlite: is damaged"):
        back_up(valley.destination, file, force=True)
    assert file.read_text() == "the last one"
    assert len(list(tmp_path.iterdir())) == 2
