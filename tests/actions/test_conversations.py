from pathlib import Path

import pytest

from bot.conversation_tests import read_tests, run_test
from tests.support.demo import Guest

TESTS = read_tests(Path(__file__).parent / "conversations")


@pytest.mark.parametrize("test", [pytest.param(test, id=f"{file.stem}: {test.name}") for file, test in TESTS])
def test_conversation(test, trilingual):
    sender = Guest(trilingual).sender
    failure = run_test(test, lambda text, metadata: trilingual.reply(sender, text, metadata))
    assert failure is None, str(failure)
