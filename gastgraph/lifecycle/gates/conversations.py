"""The gate that runs the destination's conversation tests on the candidate."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from bot.assistant import Assistant
from bot.conversation_tests import ConversationTest, run_test
from bot.conversations import Conversation
from bot.tracker import Json
from gastgraph.assessing.verdict import Fault
from gastgraph.settings import Destination
from gastgraph.settings.releases import Gate
from kg_pipeline.files import digest
from kg_pipeline.reader import Release


def failed_conversations(
    tests: Sequence[tuple[Path, ConversationTest]], release: Release, destination: Destination, now: datetime
) -> Iterator[Fault]:
    moment, conversation = now, Conversation("")
    with release.store(now):
        pass  # opened in a turn, a full disk would pass for a wrong answer, and a source would be held for it
    assistant = Assistant(release, lambda: moment)

    def say(text: str, metadata: Mapping[str, Any]) -> list[Json]:
        return assistant.respond(conversation, text, metadata)[0]

    for file, test in tests:
        moment, conversation = destination.zoned(test.now or now), Conversation(test.name)
        if failure := run_test(test, say):
            message = f"{file.relative_to(destination.folder)}, {test.name!r}: {failure}"
            step = digest(test.name, failure.step.model_dump(exclude_defaults=True))
            said = {"test": test.name, "guest": failure.step.guest, "reply": failure.reply, "step": step}
            yield Fault(Gate.CONVERSATIONS, message, None, "conversation", dict(said))
