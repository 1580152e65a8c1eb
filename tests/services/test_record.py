"""The record in PostgreSQL gives what the embedded one gives."""

import json
import math
import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from sqlalchemy import select, text
from sqlalchemy.exc import IntegrityError

from bot.conversations import Conversation, Conversations
from bot.database import conversations
from bot.inbox import Inbox
from gastgraph.accounts.audit import Audit
from gastgraph.accounts.roles import Role
from gastgraph.accounts.users import Accounts
from gastgraph.curating import Desk, Entry, Signature, correct
from gastgraph.lifecycle.releases import roll_back
from gastgraph.scheduling.jobs import Jobs, Task
from gastgraph.settings.loading import read_destination
from gastgraph.storage import locks
from gastgraph.storage.console_database import open_records
from gastgraph.storage.databases import open_conversations
from gastgraph.storage.record_location import load_destination
from gastgraph.storage.record_moving import export_record, move_record
from kg_pipeline.enrichment.model import Origin
from kg_pipeline.enrichment.record import Page, all_pages, replace_pages
from kg_pipeline.history.database import open_history
from kg_pipeline.history.decisions import Verb
from kg_pipeline.history.journal import StageRun, log_stage
from kg_pipeline.reader import current_release_id
from kg_pipeline.record.errors import RecordError
from kg_pipeline.release.manifest import point_to
from shapes.errors import InputError
from tests.services.postgres import PASSWORD, postgres, record_url  # noqa: F401
from tests.support.developing import cli
from tests.support.record import LIFT, Inns, everything

# ruff: noqa: F811
pytestmark = pytest.mark.services
CHANCE = random.Random(1)
LONG = "".join(chr(CHANCE.randrange(0x4E00, 0x9FA5)) for _ in range(1000))  # more than a B-tree takes
ODD = f'<https://example.org/{LONG}> a schema:Hotel ; schema:name "Zum \\u0000 \\u0001 Öl \\\\ 🌾" ; gg:key "{LONG}" .'


def live_through(valley):
    """Returns what its users were told."""
    valley.price(80, ODD)
    valley.build("2026-03-01T10:00")
    desk, signature = Desk(valley.destination), Signature("ana", "a note with \x00 in it")
    correct(desk, Verb.SET, "Inn 1", [Entry("price", "70")], signature)
    desk.undo(correct(desk, Verb.HIDE, "Inn 2", [], signature).id, signature)
    valley.price(90, ODD + ":inn3 <http://www.w3.org/2002/07/owl#sameAs> :inn4 .")
    valley.feed("lifts", LIFT.format("false"))
    valley.build("2026-03-02T10:00")
    told = [valley.values("?inn gg:price ?v"), valley.values("?inn schema:name ?v"), valley.values("?v a schema:Hotel")]
    told += [cli("diff", valley.folder), cli("diff", valley.folder, "--since", "2026-02-01")]
    told += [cli("history", valley.folder, "Inn 1"), [(of.id, of.facts, of.note) for of in desk.decisions()]]
    roll_back(valley.destination)
    told += [valley.values("?inn gg:price ?v")]
    valley.build("2026-03-03T10:00", pins={"inns": valley.at("2026-03-01T12:00")})
    return [*told, valley.values("?inn gg:price ?v")]


def use_the_rest(state):
    """Returns what its users were told."""
    records, accounts = open_records(state), Accounts(open_records(state))
    for name in ("zoe", "émile", "a b", "ab", "a-c"):
        accounts.add(name, [Role.CURATOR])
        Audit(records).add(name, "correct", f"{name.upper()} 100% \x00")
    with pytest.raises(InputError, match="already"):
        accounts.add("Zoe", [])
    told = [accounts.all(), accounts.user_of(accounts.open_session("émile", timedelta(hours=1)))]
    for sought in ("ZOE", "Émile", "%", "_", ""):
        told.append([(of.id, of.detail) for of in Audit(records).latest(9, sought, before=2**40)])
    for folder in ("", "operators", "views/east", "views/east/operators"):
        database = open_conversations(state / folder)
        stored, inbox = Conversations(database), Inbox(database)
        stored.save(Conversation("a\x00b", {"in": folder}), [{"text": "\x00 \ud83c", "lat": math.inf, "n": 2**70}])
        for said in (LONG, "What \x00 now?", LONG, "Soon erased"):
            inbox.add({"text": said, "intent": {"name": "chat", "confidence": 1 / 3}}, "en", "unsure")
        inbox.erase(["Soon erased"])
        told += [stored.load("a\x00b", 9), stored.load("a", 9), list(stored.latest(9))]
        told += [[(of.text, of.times, of.confidence) for of in inbox.get([1, 2])]]
        with pytest.raises(InputError, match="no message"):
            inbox.get([2**40])
        database.dispose()
    with open_history(state) as history, history.begin() as db:
        moment = Desk(load_destination(state.parent)).decisions()[0].made_at
        replace_pages(db, LONG, [Page(LONG, url, next(iter(Origin)), moment) for url in ("b", "B", "a", LONG)])
        log_stage(db, 10_000, StageRun("of a build that has left the log"))
        return [*told, [page.url for page in all_pages(db)]]


@pytest.fixture(scope="module")
def twins(postgres, tmp_path_factory):
    """The same life, with the record embedded and in PostgreSQL."""
    valleys = [
        Inns(tmp_path_factory.mktemp("valley"), views={"east": {}}, record_url=url)
        for url in (None, postgres.new_database())
    ]
    return [(valley, live_through(valley), use_the_rest(valley.state)) for valley in valleys]


def test_builds_decisions_and_history_are_the_same(twins):
    (embedded, expected, _), (shared, told, _) = twins
    assert told == expected
    assert "Zum \x00 \x01 Öl \\ 🌾" in told[1]
    assert told[0] != told[-2]
    ours, theirs = everything(shared.state), everything(embedded.state)
    for table in ("imports", "statements", "entity_ids"):
        assert ours["history.sqlite", table] == theirs["history.sqlite", table] != []


def test_console_conversations_and_inbox_are_the_same(twins):
    (_, _, expected), (_, _, told) = twins
    assert told == expected
    assert [account.name for account in told[0]] == ["a b", "a-c", "ab", "zoe", "émile"]


def test_the_folder_holds_neither_record_nor_password(twins):
    valley = twins[1][0]
    files = [file for file in valley.folder.rglob("*") if file.is_file()]
    assert not {"history.sqlite", "console.sqlite", "conversations.sqlite", "current"} & {file.name for file in files}
    assert not [file for file in files if PASSWORD.encode() in file.read_bytes() or b"p%40ss" in file.read_bytes()]


@pytest.mark.parametrize(
    "sql", ["DELETE FROM statements", "UPDATE statements SET object = 'x'", "DELETE FROM decisions"]
)
def test_the_history_is_append_only(twins, sql):
    with open_history(twins[1][0].state) as history, history.connect() as db:
        assert db.scalar(text("SELECT count(valid_until) FROM statement_history"))
        with pytest.raises(IntegrityError, match="append-only"):
            db.exec_driver_sql(sql)


def test_any_text_comes_back_and_sorts_by_code_point(tmp_path, record_url):
    database = open_conversations(Inns(tmp_path, record_url=record_url).destination.state)

    @given(st.sets(st.text("\x00\x01\x02aBä%\\ ￿🌾", max_size=4), min_size=1))
    @example({"\x00", "\x01\x01", "\x01\x02", "\x01"})
    def check(senders):
        stored = Conversations(database)
        stored.forget_older(timedelta(0))
        for sender in senders:
            stored.save(Conversation(sender), [])
        with database.connect() as db:
            assert db.scalars(select(conversations.c.sender).order_by("sender")).all() == sorted(senders)

    check()


def test_turns_of_one_sender_wait_for_each_other(tmp_path, record_url):
    state = Inns(tmp_path, record_url=record_url).destination.state

    def replica(_):
        database = open_conversations(state)
        for number in range(25):
            with Conversations(database).turn("ana") as (conversation, events):
                conversation.slots["turns"] = conversation.slots.get("turns", 0) + 1
                events.append({"text": "Hello"})
            Inbox(database).add({"text": f"Puzzle {number}"}, "en", "unsure")

    with ThreadPoolExecutor(4) as replicas:
        list(replicas.map(replica, range(4)))
    database = open_conversations(state)
    assert Conversations(database).load("ana").slots == {"turns": 100}
    assert {entry.times for entry in Inbox(database).get(range(1, 26))} == {4}


def test_a_record_moves_there_and_back_and_is_never_left_behind(twins, tmp_path, postgres, record_url):
    shutil.copytree(twins[0][0].folder, tmp_path / "valley", ignore=shutil.ignore_patterns("open"))
    valley = Inns(tmp_path / "valley", views={"east": {}})
    before, serving = everything(valley.state), current_release_id(valley.state)
    for url in (record_url, postgres.new_database(), None):
        valley.set(record_url=url)
        with pytest.raises(InputError, match="gastgraph record move"):
            valley.build()
        cli("record", "move", valley.folder)
        assert everything(valley.destination.state) == before
        assert current_release_id(valley.state) == serving
        assert (valley.state / "history.sqlite").exists() == (url is None)
    assert postgres.sql("SELECT nspname FROM pg_namespace WHERE nspname LIKE 'gg%'", record_url) == []
    valley.set(record_url=record_url)
    cli("record", "move", valley.folder)
    (inbox := Inbox(open_conversations(valley.state))).add({"text": "New"}, "en", "unsure")
    assert inbox.get([4])[0].text == "New"  # 3 was erased
    assert correct(Desk(valley.destination), Verb.HIDE, "Inn 5", [], Signature("ana")).id == 3
    valley.price(100)
    valley.build(accept=["rollback"])
    assert valley.values(":inn0 gg:price ?v") == ["100"]


def test_a_record_in_use_does_not_move(tmp_path, record_url):
    valley = Inns(tmp_path)
    for url in (record_url, None):
        with holder(valley, "a server"):
            valley.set(record_url=url)
            with pytest.raises(InputError, match="in use"):
                move_record(read_destination(tmp_path))
        assert "is now in" in move_record(read_destination(tmp_path))


def test_a_restored_record_sets_the_earlier_one_aside(tmp_path, record_url):
    valley = Inns(tmp_path / "valley", record_url=record_url)
    audit = Audit(open_records(valley.destination.state))
    audit.add("ana", "before the backup")
    export_record(valley.state, tmp_path / "backup")
    audit.add("ana", "after it")
    (valley.state / "record.json").unlink()
    shutil.copytree(tmp_path / "backup", valley.state, dirs_exist_ok=True)
    drill = shutil.copytree(valley.folder, tmp_path / "drill")
    with pytest.raises(RecordError, match="belongs to"):
        move_record(read_destination(drill))
    aside = move_record(read_destination(valley.folder)).split("`")[-2]
    assert len(Audit(open_records(valley.destination.state)).latest(9)) == 1
    earlier = Inns(tmp_path / "earlier", record_url=record_url, record_name=aside)
    cli("record", "attach", earlier.folder)
    assert len(Audit(open_records(earlier.destination.state)).latest(9)) == 2


def test_destinations_in_one_database_never_mix(tmp_path, record_url):
    first, second = Inns(tmp_path / "first", record_url=record_url), Inns(tmp_path / "second", record_url=record_url)
    with ThreadPoolExecutor(4) as replicas:  # which start at once
        list(replicas.map(lambda _: open_conversations(first.destination.state).dispose(), range(4)))
    point_to(first.state, "one")
    with pytest.raises(RecordError, match=r"belongs to .*first.*record_name"):
        second.build()
    with pytest.raises(RecordError, match="belongs to"):
        current_release_id(load_destination(shutil.copytree(first.folder, tmp_path / "copy")).state)
    second.set(record_name="valley_conversations")
    with locks.lock(first.destination, locks.BUILD):
        assert not locks.is_held(second.destination, locks.BUILD)
    assert current_release_id(second.state) is None
    first.set(name="Another name", record_url=f"{record_url}?sslmode=disable")
    assert current_release_id(first.destination.state) == "one"


def test_the_record_outlives_its_state_folder(tmp_path, record_url):
    valley = Inns(tmp_path, record_url=record_url)
    valley.build()
    correct(Desk(valley.destination), Verb.SET, "Inn 1", [Entry("price", "70")], Signature("ana"))
    shutil.rmtree(valley.state)
    with pytest.raises(RecordError, match="gastgraph record attach"):
        valley.build()
    cli("record", "attach", tmp_path)
    valley.build()
    assert valley.values(":inn1 gg:price ?v") == ["70"]


def test_a_wrong_password_or_an_empty_database_is_named(tmp_path, postgres, record_url, monkeypatch):
    monkeypatch.setenv("RECORD_URL", record_url.replace("${POSTGRES_PASSWORD}", "a-wrong-password"))
    valley = Inns(tmp_path, record_url="${RECORD_URL}")
    with pytest.raises(RecordError, match="password authentication failed") as refusal:
        valley.build()
    assert "a-wrong-password" not in f"{refusal.value} {refusal.value.__cause__}"
    valley.set(record_url=record_url)
    state = valley.destination.state
    postgres.sql("DROP SCHEMA gg_valley__catalogue CASCADE", record_url)
    with pytest.raises(RecordError, match=r"no record `valley`.*backup"):
        valley.build()
    assert json.loads((state / "record.json").read_text())["url"] == record_url


HOLDER = """
import sys, pathlib
from gastgraph.storage import locks
from gastgraph.storage.databases import open_conversations
from gastgraph.storage.record_location import load_destination

destination = load_destination(pathlib.Path(sys.argv[1]))
with locks.lock(destination, sys.argv[2]), open_conversations(destination.state).connect():
    print(flush=True)
    sys.stdin.read()
"""


def holder(valley, lock):
    command = [sys.executable, "-c", HOLDER, valley.folder, lock]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert process.stdout.readline()
    return process


def test_a_lock_holds_without_files_and_ends_with_its_holder(tmp_path, record_url):
    valley = Inns(tmp_path, record_url=record_url)
    with holder(valley, locks.BUILD) as other:
        assert locks.is_held(valley.destination, locks.BUILD)
        assert not (valley.state / "locks" / locks.BUILD).exists()
        other.kill()
        with locks.lock(valley.destination, locks.BUILD):
            assert locks.is_held(valley.destination, locks.BUILD)
    assert not locks.is_held(valley.destination, locks.BUILD)


def test_a_build_that_has_lost_its_lock_publishes_nothing(tmp_path, postgres, record_url):
    valley = Inns(tmp_path, record_url=record_url)
    first = valley.build().id
    valley.price(81)

    def restart(_):
        with postgres.down():
            pass

    with pytest.raises(RecordError):
        valley.build(extend=restart)
    assert current_release_id(valley.state) == first
    assert valley.build().id != first


def test_a_replica_that_starts_or_ends_leaves_the_others_jobs_alone(tmp_path, record_url, monkeypatch):
    monkeypatch.setattr(Jobs, "_work", lambda _: None)
    destination = Inns(tmp_path, record_url=record_url).destination
    records = open_records(destination.state)
    job = Jobs(records, tmp_path, None, then=print).start(Task(kind="publish"), "ana")
    with locks.lock(destination, "jobs"):
        other = Jobs(records, tmp_path, None, then=print)
    other.stop_all()
    assert other.get(job.id).state == "waiting"
