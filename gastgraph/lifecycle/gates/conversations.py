"""The gate that runs the destination's conversation tests on the candidate."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from bot.assistant import Assistant
from bot.conversation_tests import ConversationTest, Step, run_test
from bot.conversations import Conversation
from bot.tracker import Json
from gastgraph.assessing.verdict import Fault
from gastgraph.settings import Destination
from gastgraph.settings.releases import Gate
from kg_pipeline.files import digest
from kg_pipeline.reader import Release


def failed_conversations(
    tests: Sequence[tuple[Path, ConversationTest]],
    release: Release,
    destination: Destination,
    now: datetime,
    hidden: Sequence[str] = (),
) -> Iterator[Fault]:
    """`hidden` are the names of what curators have hidden."""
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
            if names := hidden_in(test, failure.step, hidden):
                said["hidden"] = ", ".join(names)
            yield Fault(Gate.CONVERSATIONS, message, None, "conversation", dict(said))


def hidden_in(test: ConversationTest, failed: Step, hidden: Sequence[str]) -> list[str]:
    """Those that the failed step expects, or that the guest has named by then."""
    asked = (step.guest for step in test.steps[: test.steps.index(failed) + 1])
    text = "\n".join([*asked, *failed.names, *failed.says])
    return [name for name in dict.fromkeys(hidden) if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.I)]
