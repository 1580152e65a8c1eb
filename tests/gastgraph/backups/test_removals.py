import shutil
import zipfile

import pytest

from bot.conversations import Conversation
from gastgraph.accounts.roles import Role
from gastgraph.accounts.users import Accounts
from gastgraph.backups import back_up, contents, restore
from gastgraph.curating import Desk, Signature, correct
from gastgraph.storage.console_database import open_records
from gastgraph.storage.databases import open_conversations
from gastgraph.storage.guests import guests_conversations
from gastgraph.storage.senders import stored_sender
from kg_pipeline.history.decisions import Verb
from kg_pipeline.record.engines import disposing
from tests.support.backups import files_in, say, whole_record
from tests.support.destinations import Valley
from tests.support.developing import cli

PHONE = "+43 660 9817265"


@pytest.fixture
def saved(valley, tmp_path):
    say(valley.state, PHONE, "A quokka, please")  # as earlier versions stored it
    say(valley.state / "views/beds", PHONE, "A quokka, please")
    back_up(valley.destination, file := tmp_path / "valley.zip")
    return file


def holds(folder, text):
    return any(text.encode() in content for content in files_in(folder).values())


def erase(valley, monkeypatch):
    """The command leaves its databases open until its process ends."""
    opened = []
    monkeypatch.setattr(
        "gastgraph.storage.databases.open_conversations",
        lambda at: opened.append(open_conversations(at)) or opened[-1],
    )
    monkeypatch.setattr(
        "gastgraph.storage.console_database.open_records", lambda at: opened.append(open_records(at)) or opened[-1]
    )
    assert "erased: 2" in cli("conversations", "erase", valley.folder, PHONE)
    cli("user", "remove", valley.folder, "Curator")
    for database in opened:
        database.dispose()


@pytest.mark.parametrize("folder", ["valley", "new"])
def test_erased_guests_and_removed_accounts_stay_gone(valley, saved, tmp_path, monkeypatch, folder):
    erase(valley, monkeypatch)
    for _ in range(2):
        restore(saved, tmp_path / folder, force=True)
        assert [text for text in ("quokka", "9817265", "Any sauna?") if holds(tmp_path / folder, text)] == [
            "Any sauna?"
        ]
        assert whole_record(Valley(tmp_path / folder))["console.sqlite"]["accounts"] == set()


@pytest.mark.parametrize("is_damaged", [False, True])
def test_erasing_reaches_what_a_restore_set_aside(valley, saved, monkeypatch, is_damaged):
    restore(saved, valley.folder, force=True)
    (copy,) = valley.state.glob(".before-restore-*/conversations.sqlite")
    if is_damaged:
        copy.write_bytes(b"no database " + copy.read_bytes())
    assert holds(copy.parent, "quokka")
    erase(valley, monkeypatch)
    assert not holds(valley.folder, "quokka")


def test_roles_that_were_taken_away_stay_so(valley, saved):
    with disposing(open_records(valley.state)) as records:
        Accounts(records).set_roles("curator", [Role.OPERATOR])
    before = whole_record(valley)["console.sqlite"]["accounts"]
    restore(saved, valley.folder, force=True)
    assert whole_record(valley)["console.sqlite"]["accounts"] == before


def test_a_hidden_thing_stays_hidden(valley, saved):
    correct(Desk(valley.destination), Verb.HIDE, "https://example.org/mill", [], Signature("curator"))
    assert "stays so" in " ".join(restore(saved, valley.folder, force=True))
    assert valley.values("?s schema:name ?v") == ["Peak", "Post"]


def test_a_damaged_record_does_not_stop_a_restore(valley, saved):
    for name in ("history", "console"):
        (valley.state / f"{name}.sqlite").write_text("damaged" * 100)
    assert " ".join(restore(saved, valley.folder, force=True)).count("cannot be read") == 2


def test_envrc_is_left_out_and_an_older_backup_with_one_opens(valley, tmp_path, monkeypatch):
    valley.write(".envrc", "export KEY=old")
    back_up(valley.destination, tmp_path / "new.zip")
    with monkeypatch.context() as earlier:
        earlier.setattr(contents, "_PRIVATE", ())
        back_up(valley.destination, tmp_path / "old.zip")
    names = [" ".join(zipfile.ZipFile(tmp_path / f"{of}.zip").namelist()) for of in ("old", "new")]
    assert [".envrc" in of for of in names] == [True, False]
    valley.write(".envrc", "export KEY=new")
    restore(tmp_path / "old.zip", valley.folder, force=True)
    assert (valley.folder / ".envrc").read_text() == "export KEY=new"


@pytest.mark.parametrize(
    "sender", [PHONE, "436609817265", "whatsapp:+436609817265", "4366098172@c.us", "a@example.org"]
)
def test_a_contact_as_sender_is_stored_as_a_keyed_hash(tmp_path, sender):
    with disposing(open_conversations(state := tmp_path / "state")) as database:
        stored = guests_conversations(state, database)
        stored.save(Conversation(sender, {"town": "Lana"}), [{"event": "user", "text": "hello"}])
        (hashed,) = stored.latest(5)
        assert stored.load(sender) == Conversation(sender, {"town": "Lana"})
        assert stored.load(hashed).slots == {"town": "Lana"}
    assert not holds(state, sender)
    shutil.rmtree(state)
    assert stored_sender(state, sender) != hashed


@pytest.mark.parametrize("sender", ["anna", "guest-12", "3f2b8c1e-0000-4000-8000-123456789012"])
def test_other_senders_stay(tmp_path, sender):
    assert stored_sender(tmp_path, sender) == sender
