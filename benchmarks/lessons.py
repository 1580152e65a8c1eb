"""Teaches the first 20 messages of lessons.yml that the example gets wrong, and asks their paraphrases.

python -m benchmarks.lessons BUILT_EXAMPLE
"""

import shutil
import sys
import tempfile
import time
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml

from bot.conversations import Conversation
from bot.tracker import answer_in, text_of
from gastgraph.developing.teaching import Refused, Teacher
from gastgraph.serving.release_watcher import open_assistant
from gastgraph.storage.guests import inbox_of
from gastgraph.storage.record_location import load_destination

TAUGHT = 20
NOW = datetime(2026, 3, 4, 10)


def measure(folder: Path, file: Path) -> None:
    destination, given = load_destination(folder), yaml.safe_load(file.read_bytes())
    assistant = open_assistant(destination, destination.zoned(NOW))
    teacher = Teacher(destination, assistant, inbox_of(destination))

    def ask(text: str) -> list[dict[str, Any]]:
        return assistant.respond(Conversation(""), text, {})[0]

    def is_right(written: str, case: dict[str, Any], *, show: bool = False) -> bool:
        text, *more = written.split("|")
        answer, reply = answer_in(messages := ask(text)), text_of(messages)
        is_answer = answer["kind"] in ("results", "facts") and set(answer.get("unapplied", ())) <= set(given["nights"])
        said = f"{answer.get('understood')} {reply}".casefold()
        found = is_answer and all(it.casefold() in said for it in (case["right"], *more))
        if show and not found:
            print(f"  missed: {text} -> {reply[:140]!r}")
        return found

    cases = [it for it in given["cases"] if not is_right(it["said"], it)][:TAUGHT]
    before = {text: text_of(ask(text)) for text in given["untouched"]}
    counts = Counter(paraphrases_before=sum(is_right(other, it) for it in cases for other in it["others"]))
    for case in cases:
        name = teacher.teach(
            case["said"], case.get("language", "en"), case["way"], case["meant"], case.get("words", "")
        )
        try:
            teacher.confirm(name, teacher.trial(name).seen)
        except Refused as refusal:
            print(f"  refused: {case['said']} ({refusal.problem})")
    for case in cases:
        counts.update(taught=1, fixed=is_right(case["said"], case, show=True), paraphrases=len(case["others"]))
        counts.update(paraphrases_after=sum(is_right(it, case, show=True) for it in case["others"]))
    start = time.process_time()
    for text, reply in before.items():
        counts.update(untouched=1, changed=(now := text_of(ask(text))) != reply)
        if now != reply:
            print(f"  changed: {text} -> {now[:140]!r}")
    print(dict(counts), f"{(time.process_time() - start) / len(before) * 1000:.0f} ms of CPU for each turn")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(sys.argv[1], Path(scratch) / "example", ignore=shutil.ignore_patterns("open"))
        measure(copy, Path(sys.argv[2]) if len(sys.argv) > 2 else Path(__file__).with_suffix(".yml"))
