import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from bot.conversations import Conversation, Conversations
from gastgraph.accounts.users import Accounts
from gastgraph.scheduling.run_claims import claim
from gastgraph.storage.console_database import CONSOLE, open_records
from gastgraph.storage.databases import CONVERSATIONS, LAYOUTS, open_conversations
from gastgraph.storage.record_contents import is_record_file
from gastgraph.storage.record_moving import export_record
from kg_pipeline.record import postgres
from kg_pipeline.record.opening import open_database
from shapes.errors import InputError
from tests.support.record import Inns, everything

every_layout = pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.file)
URL = "postgresql://gastgraph:${POSTGRES_PASSWORD}@127.0.0.1/gastgraph"


@every_layout
def test_the_migrations_make_the_declared_tables(tmp_path, layout):
    with open_database(tmp_path, layout).connect() as db:
        assert compare_metadata(MigrationContext.configure(db), layout.tables) == []


@every_layout
def test_a_damaged_or_newer_file_is_named_and_left_alone(tmp_path, layout):
    open_database(tmp_path, layout).dispose()
    with closing(sqlite3.connect(file := tmp_path / layout.file)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(InputError, match="has format 9999, but this version reads formats up to 0"):
        open_database(tmp_path, layout)
    file.write_text("no database" * 100)
    with pytest.raises(InputError, match=r"cannot be opened.*backup"):
        open_database(tmp_path, layout)
    assert file.read_text() == "no database" * 100


def test_files_from_before_the_migrations_open_whole(tmp_path):
    earlier = {layout.file: create_engine(f"sqlite:///{tmp_path / layout.file}") for layout in (CONSOLE, CONVERSATIONS)}
    for layout, stamp in (
        (CONSOLE, "PRAGMA user_version = 1"),
        (CONVERSATIONS, "CREATE TABLE conversation_format AS SELECT 1 AS version"),
    ):
        with earlier[layout.file].begin() as db:
            layout.tables.create_all(db, [of for name, of in layout.tables.tables.items() if "handover" not in name])
            db.exec_driver_sql(stamp)
    Accounts(earlier[CONSOLE.file]).add("curator", [])
    Conversations(earlier[CONVERSATIONS.file]).save(Conversation("guest", {"town": "Au"}), [{"text": "Hello"}])
    with earlier[CONVERSATIONS.file].begin() as db:
        for later in ("summary", "mark"):
            db.exec_driver_sql(f"ALTER TABLE turns DROP {later}")
    for engine in earlier.values():
        engine.dispose()
    assert [account.name for account in Accounts(open_records(tmp_path)).all()] == ["curator"]
    kept = Conversations(open_conversations(tmp_path)).load("guest", 1)
    assert kept == Conversation("guest", {"town": "Au"}, [{"text": "Hello"}])


@pytest.mark.parametrize(
    ("url", "complaint"),
    [
        ("postgresql://gastgraph:hunter2@db/gastgraph", "must not hold the password"),
        ("postgresql://gastgraph:hun@ter2/x@db/gastgraph", "must not hold the password"),
        ("postgresql://gastgraph:${PART}hunter2@db/gastgraph", "must not hold the password"),
        ("postgresql://db/gastgraph?user=gastgraph&password=hunter2", "must not hold the password"),
        ("host=db password=hunter2", "should have the form"),
        ("mysql://gastgraph:hunter2@db/gastgraph", "should have the form"),
        ("${WHOLE_URL}", "should have the form"),
        ("postgresql://gastgraph:${UNSET_PASSWORD}@db/gastgraph", "UNSET_PASSWORD is not set"),
    ],
)
def test_a_bad_address_is_refused_without_quoting_it(tmp_path, monkeypatch, url, complaint):
    monkeypatch.setenv("WHOLE_URL", "postgresql://gastgraph:hun@ter2@db/gastgraph")
    monkeypatch.setattr(postgres, "find_spec", lambda _: True)
    with pytest.raises(InputError, match=complaint) as refusal:
        Inns(tmp_path, record_url=url).build()
    assert "ter2" not in str(refusal.value)


def test_a_missing_driver_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(postgres, "find_spec", lambda _: None)
    with pytest.raises(InputError, match=r"gastgraph\[postgres\]"):
        Inns(tmp_path, record_url=URL).build()


def test_the_setting_alone_does_not_leave_a_record_behind(tmp_path):
    valley = Inns(tmp_path)
    open_conversations(valley.state / "views/east").dispose()
    valley.set(record_url=URL)
    with pytest.raises(InputError, match=r"the record is in SQLite.*gastgraph record move"):
        valley.build()


def test_an_export_holds_all_that_a_backup_does_not_copy(tmp_path):
    valley = Inns(tmp_path / "valley", views={"east": {}})
    valley.build()
    for folder in ("", "operators", "views/east"):
        Conversations(still_open := open_conversations(valley.state / folder)).save(Conversation(folder), [])
    claim(valley.destination, None, {"inns": datetime.now(UTC)}).fulfil()
    exported = {file.relative_to(tmp_path / "copy") for file in export_record(valley.state, tmp_path / "copy")}
    left_out = set(filter(is_record_file, (file.relative_to(valley.state) for file in valley.state.rglob("*"))))
    assert {file for file in left_out if file.suffix in ("", ".sqlite")} == exported
    assert Path("views/east/conversations.sqlite-wal") in left_out
    assert len(exported) == 7
    assert everything(tmp_path / "copy") == everything(valley.state)
    still_open.dispose()


def test_a_run_is_taken_once_whatever_the_clocks_say(tmp_path):
    destination, noon, minute = Inns(tmp_path).destination, datetime.now(UTC), timedelta(minutes=1)

    def run(moment):
        claimed = claim(destination, None, {"inns": moment})
        is_due = bool(claimed.due)
        claimed.fulfil()
        return is_due

    dying = claim(destination, None, {"inns": noon})
    assert claim(destination, None, {"inns": noon}) is None
    dying.give_up()
    assert [run(noon), run(noon), run(noon + minute), run(noon), run(noon + minute)] == [
        True,
        False,
        True,
        False,
        False,
    ]
    assert run(noon + timedelta(days=365))
    assert run(noon + 2 * minute)
