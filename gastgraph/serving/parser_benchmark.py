"""Scores the built-in parser and both modes of the language model on the same messages."""

import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from random import Random
from typing import Any

import orjson

from actions.knowledge import Outcome
from actions.language_model.catalogue import catalogue_of
from bot.assistant import Assistant
from bot.conversations import Conversation
from bot.tracker import Json, answer_in, text_of
from gastgraph.developing.benchmark_questions import Dialogue, drawn_dialogues, is_given_as_whole, read_dialogues
from gastgraph.serving.language_model.client import CallFailed, Client
from gastgraph.serving.release_watcher import open_assistant
from gastgraph.settings import SETTINGS_FILE, Destination
from shapes.errors import InputError

_LOADING_SECONDS = 300  # the first call may load the model, and reads the whole prompt
_ROWS = {
    "scored": "Messages",
    "right": "Right",
    "silently_wrong": "Silently wrong",
    "calls": "Calls to the model",
    "median_ms": "Median time, ms",
    "p95_ms": "95th percentile, ms",
}


class _Measured:
    """The model without the guests' limits. A prompt is sent once, and its time counts in both modes."""

    def __init__(self, client: Client, seconds: float) -> None:
        self._client, self._seconds = client, seconds
        self._replies: dict[bytes, tuple[str | None, float]] = {}
        self.is_always_asked, self.outcomes, self.saved_seconds = False, Counter[str](), 0.0

    def complete(self, messages: Sequence[Json], schema: Mapping[str, Any]) -> str | None:
        if (key := orjson.dumps(messages[-1])) in self._replies:
            self.saved_seconds += self._replies[key][1]
        else:
            start = time.perf_counter()
            try:
                reply = self._client.complete(messages, schema, self._seconds)
            except CallFailed:
                reply = None
            self._replies[key] = reply, time.perf_counter() - start
        if self._replies[key][0] is None:
            self.note("failed")
        return self._replies[key][0]

    def note(self, outcome: Outcome) -> None:
        self.outcomes[outcome] += 1


@dataclass
class _Score:
    right: int = 0
    misses: list[Json] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    outcomes: Counter[str] = field(default_factory=Counter)

    def summary(self) -> Json:
        millis = sorted(round(it * 1000) for it in self.seconds)
        return {
            "scored": self.right + len(self.misses),
            "right": self.right,
            "silently_wrong": sum(it["is_silent"] for it in self.misses),
            "calls": self.outcomes.total(),
            "median_ms": round(statistics.median(millis)),
            "p95_ms": millis[int(len(millis) * 0.95)],
            "outcomes": dict(self.outcomes.most_common()),
            "misses": self.misses,
        }


def compare_parsers(
    destination: Destination,
    now: datetime | None,
    questions: Path | None,
    sample: int,
    seed: int,
    progress: Callable[[str], None],
) -> dict[str, Json]:
    """By parser. With no model in the settings, only the built-in one is scored."""
    options, clock = destination.settings.language_model, [now]
    dialogues = read_dialogues(questions) if questions else None
    assistant = open_assistant(destination, lambda: destination.zoned(clock[0]))
    if dialogues is None:
        dialogues = drawn_dialogues(assistant, sample, seed)
    elif len(dialogues) > sample:
        dialogues = Random(seed).sample(dialogues, sample)
    if not dialogues:
        raise InputError("there is no conversation to score", file=questions)
    assistant.warm_up()
    model = _Measured(_ready(destination, Client(options), assistant), options.timeout_seconds) if options else None
    scores = {}
    for mode in ("built-in", "fallback", "always") if model else ("built-in",):
        progress(f"{mode}: {sum(len(it.turns) for it in dialogues)} messages …")
        score = scores[mode] = _Score()
        assistant.knowledge.language_model = None if mode == "built-in" else model
        if model:
            model.is_always_asked, model.outcomes = mode == "always", score.outcomes
        for dialogue in dialogues:
            clock[0] = dialogue.now or now
            _talk(assistant, dialogue, model, score)
        if not score.right and not score.misses:
            remedy = "Give a turn `accept`, `total`, `kind` or `beyond`."
            raise InputError("no message says what its answer should be", file=questions, remedy=remedy)
    return {mode: it.summary() for mode, it in scores.items()}


def _ready(destination: Destination, client: Client, assistant: Assistant) -> Client:
    catalogue = catalogue_of(assistant.knowledge)
    try:
        client.complete(catalogue.messages[:-1], catalogue.schema, _LOADING_SECONDS)
    except CallFailed as failure:
        remedy = "Check `url`, `model` and `key`. Status 400 may mean that it refuses `reply_format` or `parameters`."
        file = destination.folder / SETTINGS_FILE
        raise InputError(f"the model failed: {failure}", file=file, place="language_model", remedy=remedy) from None
    return client


def _talk(assistant: Assistant, dialogue: Dialogue, model: _Measured | None, score: _Score) -> None:
    conversation = Conversation("benchmark")

    def clock() -> float:
        return time.perf_counter() + (model.saved_seconds if model else 0)

    for turn in dialogue.turns:
        start = clock()
        messages, _ = assistant.respond(conversation, turn.text, turn.metadata)
        score.seconds.append(clock() - start)
        is_right, answer = turn.is_right(messages), answer_in(messages)
        score.right += bool(is_right)
        if is_right is False:
            miss = {"text": turn.text, "reply": text_of(messages).partition("\n")[0]}
            score.misses.append(miss | {"is_silent": is_given_as_whole(answer), "by_model": "parser" in answer})


def describe(scores: Mapping[str, Json], misses: int) -> Iterator[str]:
    def row(title: str, cells: Sequence[object]) -> str:
        return f"{title:<22}" + "".join(f"{it!s:>12}" for it in cells)

    yield row("", list(scores))
    for key, title in _ROWS.items():
        is_share = key in ("right", "silently_wrong")
        yield row(
            title, [f"{it[key]} ({it[key] / it['scored']:.0%})" if is_share else it[key] for it in scores.values()]
        )
        outcomes = dict.fromkeys(name for it in scores.values() for name in it["outcomes"]) if key == "calls" else {}
        yield from (row(f"  {name}", [it["outcomes"].get(name, 0) for it in scores.values()]) for name in outcomes)
    if len(scores) == 1:
        yield "\nAdd `language_model` to the settings to compare a model with it."
    for mode, score in scores.items():
        own = [it for it in score["misses"] if it["by_model"] or mode == "built-in"]
        for miss in sorted(own, key=lambda it: not it["is_silent"])[:misses]:
            yield f"\n{mode}, {'silently wrong' if miss['is_silent'] else 'wrong'}: {miss['text']}\n  {miss['reply']}"
