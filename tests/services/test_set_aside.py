"""Erasing and expiry reach the PostgreSQL records that restores have set aside, and no other destination's."""

from datetime import timedelta

import pytest

from bot.conversations import Conversations
from gastgraph.backups import EMBEDDED, back_up, restore
from gastgraph.settings.loading import read_destination
from gastgraph.storage.databases import open_conversations
from gastgraph.storage.guests import erase_everywhere, forget_older_copies
from gastgraph.storage.record_location import attach
from kg_pipeline.record.engines import disposing
from kg_pipeline.record.location import locate
from shapes.errors import InputError
from tests.services.postgres import postgres, record_url  # noqa: F401
from tests.support.backups import backup, original, say  # noqa: F401
from tests.support.destinations import Valley
from tests.support.record import Inns

pytestmark = pytest.mark.services


def restored_twice(backup, url, folder, **options):  # noqa: F811
    """The destination, and the name of the record in which alone two guests have written."""
    restore(backup, folder, record=url, record_name=folder.name)
    back_up((valley := Valley(folder)).destination, file := folder.with_suffix(".zip"))
    name = locate(valley.state).name
    for state in (valley.state, valley.state / "views/beds"):
        for sender in ("ana", "ben"):
            say(state, sender, "A quokka, please")
    kept = [note for note in restore(file, folder, force=True, **options) if "is kept as" in note]
    return valley, kept[0].split("`")[-2] if kept else name


def writers(url, name, folder):
    """As whoever attaches the record finds them."""
    state = Inns(folder, record_url=url, record_name=name).state
    attach(read_destination(folder))
    found = set()
    for own in (state, state / "views/beds"):
        with disposing(open_conversations(own)) as database:
            found |= {sender for sender in ("ana", "ben") if Conversations(database).messages_of(sender)}
    return found


@pytest.mark.parametrize("options", [{}, {"record": EMBEDDED}, {"record_name": "other"}])
def test_erasing_and_expiry_reach_the_earlier_record(backup, record_url, tmp_path, options):  # noqa: F811
    valley, earlier = restored_twice(backup, record_url, tmp_path / "valley", **options)
    assert erase_everywhere(valley.state, "ana") == 2
    assert writers(record_url, earlier, tmp_path / "first") == {"ben"}
    forget_older_copies(valley.state, timedelta(0))
    assert writers(record_url, earlier, tmp_path / "second") == set()


def test_another_destinations_earlier_record_is_left_alone(backup, record_url, tmp_path):  # noqa: F811
    valley, _ = restored_twice(backup, record_url, tmp_path / "valley")
    _, foreign = restored_twice(backup, record_url, tmp_path / "lake")
    assert erase_everywhere(valley.state, "ana") == 2
    assert writers(record_url, foreign, tmp_path / "look") == {"ana", "ben"}


def test_a_record_that_cannot_be_reached_is_reported(postgres, backup, record_url, tmp_path):  # noqa: F811
    valley, _ = restored_twice(backup, record_url, tmp_path / "valley", record=EMBEDDED)
    with postgres.down(), pytest.raises(InputError, match="set aside cannot be deleted"):
        erase_everywhere(valley.state, "ana")
