"""The demo's bot gives the same answers from real Virtuoso as from its embedded store."""

import shutil
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from bot.conversation_tests import read_tests, run_test
from gastgraph.serving.service import Service
from gastgraph.storage.record_location import load_destination
from tests.services.virtuoso import virtuoso  # noqa: F401
from tests.support.demo import NOW
from tests.support.developing import BOT_FOLDER, cli, copy_of, publish_untrained
from tests.support.random_requests import random_queries
from tests.support.twins import Twins

pytestmark = pytest.mark.services
TESTS = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def published(demo, virtuoso, tmp_path_factory):  # noqa: F811
    """With a developer's own queries too."""
    destination = copy_of(demo, tmp_path_factory.mktemp("published") / "demo")
    shutil.copytree(BOT_FOLDER, destination.folder / "bot")
    publish_untrained(destination)
    with (destination.folder / "gastgraph.yml").open("a") as settings:
        settings.write(f"\nstore: {virtuoso.setting('https://data.example.org/demo')}\n")
    assert "is up to date" in cli("release", "publish", destination.folder)
    return load_destination(destination.folder)


@pytest.fixture(scope="module")
def twins(published):
    return Twins(published, NOW)


def test_the_server_passes_the_demos_conversation_tests_from_the_store(published):
    with closing(Service(published, NOW)) as service:
        for _, test in read_tests(published.folder / "conversations"):
            assert run_test(test, lambda text, metadata, test=test: service.reply(test.name, text, metadata)) is None
        assert set(service.assistant.release.outside.answered) == {"store"}


def test_every_reply_is_the_same(twins):
    tests = [
        *read_tests(TESTS / "actions" / "conversations"),
        *read_tests(TESTS.parent / "benchmarks" / "questions")[::3],
    ]
    for _, test in tests:
        assert twins.differences([(step.guest, step.metadata) for step in test.steps]) == []
    assert twins.answered["store"] > 200
    assert not twins.answered["embedded"]


def test_a_developers_queries_go_to_the_store_too(twins):
    before = twins.answered["store"]
    steps = ["who won an award in Lumach", "I want to redeem a voucher", "lt-90210"]
    assert twins.differences([(text, {}) for text in steps]) == []
    assert twins.answered["store"] >= before + 2
    assert not twins.answered["embedded"]


def test_every_form_of_query_gives_the_same_rows(twins):
    matched = 0
    for query in random_queries(twins.embedded.knowledge, 400):
        ours, theirs = (bot.release.select(query, NOW) for bot in (twins.embedded, twins.outside))
        assert Counter(map(tuple, ours)) == Counter(map(tuple, theirs)), query
        matched += bool(ours)
    assert matched > 200
    assert not twins.answered["embedded"]
