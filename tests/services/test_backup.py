"""Backups with the record in PostgreSQL, and backups and restores that are killed or find the disk full."""

import signal

import pytest

from gastgraph.backups import EMBEDDED, back_up, restore
from gastgraph.curating import Desk, Entry, Signature, create
from kg_pipeline.record.location import locate
from shapes.errors import InputError
from tests.services.postgres import postgres, record_url  # noqa: F401
from tests.support.backups import backup, files_in, original, say, well_used, whole_record  # noqa: F401
from tests.support.destinations import Valley
from tests.support.mishaps import command_line, trouble  # noqa: F401
from tests.support.survival import LATER, copy_of, leftovers, mishaps, served, suffer

pytestmark = pytest.mark.services


def decide(valley):
    return create(Desk(valley.destination), "Restaurant", [Entry("name", "New")], Signature("curator")).id


def test_a_destination_moves_to_postgres_and_back(original, backup, record_url, tmp_path):  # noqa: F811
    restore(backup, tmp_path / "shared", record=record_url)
    shared = Valley(tmp_path / "shared")
    assert locate(shared.state)
    assert list(shared.state.rglob("conversations.sqlite")) == []
    assert (whole_record(shared), served(shared)) == (whole_record(original), served(original))
    assert decide(shared) == 2
    shared.build(LATER)
    assert "New" in shared.values("?s schema:name ?v")

    back_up(shared.destination, again := tmp_path / "again.zip")
    with pytest.raises(InputError, match=r"belongs to .*--record-name"):
        restore(again, tmp_path / "trial")
    assert not (tmp_path / "trial").exists()
    restore(again, tmp_path / "trial", record_name="trial")
    restore(again, tmp_path / "alone", record=EMBEDDED)
    for copy in (Valley(tmp_path / "trial"), Valley(tmp_path / "alone")):
        assert (whole_record(copy), served(copy, "beds")) == (whole_record(shared), served(shared, "beds"))
        assert decide(copy) == 3
    assert not locate(copy.state)


def test_a_restore_in_place_keeps_the_earlier_record(postgres, backup, record_url, tmp_path):  # noqa: F811
    restore(backup, tmp_path / "shared", record=record_url)
    back_up((shared := Valley(tmp_path / "shared")).destination, file := tmp_path / "shared.zip")
    saved = whole_record(shared)
    decide(shared)
    later = whole_record(shared)
    with postgres.down(), pytest.raises(InputError, match="Nothing was changed"):
        restore(file, shared.folder, force=True)
    assert whole_record(shared) == later
    assert any("is kept as" in note for note in restore(file, shared.folder, force=True))
    assert whole_record(shared) == saved


def test_a_lost_database_is_restored(postgres, backup, record_url, tmp_path):  # noqa: F811
    restore(backup, tmp_path / "shared", record=record_url)
    back_up((shared := Valley(tmp_path / "shared")).destination, file := tmp_path / "shared.zip")
    saved, name = whole_record(shared), record_url.rpartition("/")[2]
    postgres.sql(f"DROP DATABASE {name} WITH (FORCE)")
    postgres.sql(f"CREATE DATABASE {name}")
    restore(file, shared.folder, force=True)
    assert whole_record(shared) == saved


@pytest.fixture(scope="module")
def run():
    with command_line("backups") as run:
        yield run


def test_a_backup_is_whole_or_absent(run, original, trouble, tmp_path):  # noqa: F811
    kind, disk = trouble
    arguments, outcomes = ("backup", original.folder, file := disk / "valley.zip", "--force"), set()
    for number, mishap in enumerate(mishaps(kind, run(*arguments).steps, 12, disk)):
        file.write_text("the last one")
        ended = suffer(run, arguments, mishap)
        outcomes.add(bool(ended.status))
        if not ended.status or file.read_bytes() != b"the last one":
            restore(file, tmp_path / str(number))
    assert True in outcomes
    assert run(*arguments).status == 0
    assert list(disk.iterdir()) == [file]


def test_a_restore_that_is_cut_short_loses_nothing(run, original, backup, trouble):  # noqa: F811
    kind, disk = trouble
    arguments, wanted = ("restore", backup, disk / "valley", "--force"), whole_record(original)

    def changed_since():
        valley = copy_of(original, disk / "valley")
        valley.write("notes.txt", "written since")
        say(valley.state, "later", "said since")
        return valley

    changed_since()
    steps = run(*arguments).steps
    # Most steps unpack or clear away; the few that rename are the ones that matter.
    for mishap in [*mishaps(kind, steps, 6, disk), *mishaps(kind, steps, 14, disk, start=steps - 60)]:
        before = whole_record(valley := changed_since())
        ended = suffer(run, arguments, mishap)
        if (valley.folder / "gastgraph.yml").exists():
            assert whole_record(valley) == (before if (valley.folder / "notes.txt").exists() else wanted), mishap
        else:
            assert ended.status == -signal.SIGKILL
        assert run(*arguments).status == 0
        assert (whole_record(valley), leftovers(valley)) == (wanted, [])
        content = b"".join(files_in(valley.folder).values())
        assert b"written since" in content, mishap
        assert b"said since" in content, mishap
