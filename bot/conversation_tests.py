"""A destination's conversation tests: what a guest says, and what the answer must hold."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from actions.answer import AnswerKind
from bot.tracker import Json, answer_in, text_of
from shapes.language_files import read_model

FOLDER = "conversations"
Texts = Annotated[list[str], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]


class Step(BaseModel):
    model_config = ConfigDict(extra="forbid")

    guest: str
    metadata: dict[str, str] = {}
    kind: AnswerKind | None = None
    understood: str | None = None
    total: int | None = None
    at_least: int | None = None
    names: Texts = []
    says: Texts = []
    never_says: Texts = []

    def faults(self, messages: Sequence[Json]) -> Iterator[str]:
        """`messages` are the REST channel's."""
        answer = answer_in(messages)
        kind, total = answer.get("kind"), answer.get("total")
        if kind != self.kind if self.kind else kind == "error":
            yield f"the answer's kind is {kind}" + (f", not {self.kind}" if self.kind else "")
        if self.understood and _plain(understood := str(answer.get("understood") or "")) != _plain(self.understood):
            yield f"it understood {understood!r}, not {self.understood!r}"
        if self.total is not None and total != self.total:
            yield f"the total is {total}, not {self.total}"
        if self.at_least is not None and (total or 0) < self.at_least:
            yield f"the total is {total}, not at least {self.at_least}"
        shown, text = {_plain(item["name"]) for item in answer.get("items", ())}, _plain(text_of(messages))
        yield from (f"{name!r} is not listed" for name in self.names if _plain(name) not in shown)
        yield from (f"it does not say {words!r}" for words in self.says if _plain(words) not in text)
        yield from (f"it says {words!r}" for words in self.never_says if _plain(words) in text)


class ConversationTest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    now: datetime | None = None  # on the destination's clock
    steps: Annotated[list[Step], Field(min_length=1)]


class TestFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    conversations: list[ConversationTest]


@dataclass(frozen=True)
class Failure:
    step: Step
    faults: tuple[str, ...]
    reply: str

    def __str__(self) -> str:
        return f"after {self.step.guest!r}, {'; '.join(self.faults)}. The reply was: {self.reply!r}"


def read_tests(folder: Path) -> list[tuple[Path, ConversationTest]]:
    files = sorted(file for file in folder.rglob("*") if file.suffix.lower() in (".yml", ".yaml"))
    return [(file, test) for file in files for test in read_model(file, TestFile).conversations]


def run_test(test: ConversationTest, say: Callable[[str, Mapping[str, Any]], Sequence[Json]]) -> Failure | None:
    """The first step that goes wrong. `say` sends a text with its metadata, all within one new conversation."""
    for step in test.steps:
        messages = say(step.guest, step.metadata)
        if faults := tuple(step.faults(messages)):
            return Failure(step, faults, text_of(messages))
    return None


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())
