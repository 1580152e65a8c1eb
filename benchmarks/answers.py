"""Builds the demo, both real examples and the directory, alone and with documents, and scores and times their answers.

    python benchmarks/answers.py [--shared ../shared]

The timed turns are drawn from the held-out patterns, so that no cache has seen them. Linux only.
"""

import re
import shutil
import tempfile
import time
from collections import Counter, defaultdict
from datetime import datetime
from pathlib import Path
from random import Random
from runpy import run_path
from typing import Any
from uuid import uuid4

import yaml

from actions.linking.linker import Linker
from benchmarks.engines import FILES, retrain
from benchmarks.harness import CHAT, NOW, ROOT, SHARED, median_and_tail, megabytes, parser_for, timed
from bot.conversation_tests import read_tests
from bot.tracker import answer_in
from gastgraph.demo import write_demo
from kg_pipeline.reader import open_release
from nlu_data_gen.generation import generate
from nlu_data_gen.grammar import load_held_out
from nlu_data_gen.material import Material
from shapes.entities import Intent
from tests.support.servers import ENVIRONMENT, GASTGRAPH, free_port, gastgraph_server

EXAMPLES = {"cambridge": (*FILES, "staff-en"), "south-tyrol": ("south-tyrol",), "directory": ("directory-en",)}
EXAMPLES["directory+documents"] = ("general-faq-en", "guides-en", "guides-de", "off-topic-en", "directory-en")
SHARES = {Intent.SEARCH: 0.625, Intent.ASK: 0.375}
TURNS_PER_CONVERSATION = 3


def unseen_messages(bot: Path, count: int = 960) -> list[str]:
    """About `count` of them, in all of the bot's languages."""
    linker = Linker(open_release(bot / ".gastgraph"))
    quotas = {intent: round(share * count / len(linker.spellings)) for intent, share in SHARES.items()}
    texts = [
        example.text
        for language in linker.spellings
        for example in generate(
            language, load_held_out(language, None), Material(language, linker.vocabulary, linker.inventory), 0, quotas
        )
    ]
    return Random(0).sample(texts, len(texts))


def time_turns(client: Any, texts: list[str]) -> str:
    millis = []
    for number, text in enumerate(texts):
        message, start = {"sender": f"guest {number // TURNS_PER_CONVERSATION}", "message": text}, time.perf_counter()
        client.post(CHAT, json=message).raise_for_status()
        millis.append((time.perf_counter() - start) * 1000)
    median, tail = median_and_tail(millis)
    return f"{len(texts)} turns: median {median:.0f} ms, 95th percentile {tail:.0f} ms"


def measure(name: str, work: Path, shared: Path) -> None:
    bot, port = work / name, free_port()
    build = [*GASTGRAPH, "build", bot, "--now", NOW]
    if (ROOT / "examples" / name).is_dir():
        shutil.copytree(ROOT / "examples" / name, bot, ignore=shutil.ignore_patterns(".*"))
        build += ["--feeds", shared / "data" / name]
    else:
        timed([*GASTGRAPH, "init", bot, *(shared / "data" / it for it in name.split("+"))], work, env=ENVIRONMENT)
    print(f"{name} build:", timed(build, work, env=ENVIRONMENT))
    print(f"{name} retraining:", retrain(bot))
    score, texts = run_path(str(shared / "tools" / "score_answers.py"))["score"], unseen_messages(bot)
    with gastgraph_server(bot, port, NOW) as (process, client):
        for file in EXAMPLES[name]:
            print(f"{file}:", score(shared / "questions" / f"{file}.jsonl", port))
        print(f"{name}, {time_turns(client, texts)}; server's peak {megabytes(process.pid, peak=True)} MB")
    print(f"{name} rebuild, nothing changed:", timed(build, work, env=ENVIRONMENT))


def score_quotes(client: Any) -> dict[str, int]:
    outcomes = Counter[str]()
    for pattern, texts in yaml.safe_load((Path(__file__).parent / "document_questions.yml").read_bytes()).items():
        for text in texts:
            answer = answer_in(client.post(CHAT, json={"sender": uuid4().hex, "message": text}).json())
            quote, is_near_miss = answer.get("quote") or "", pattern == "none"
            outcome = "no quote" if not quote else "wrong" if is_near_miss or not re.search(pattern, quote) else "right"
            doubt = " with a doubt" * bool(quote and answer.get("unapplied"))
            outcomes[f"{'near miss' if is_near_miss else 'answerable'}, {outcome}{doubt}"] += 1
    return dict(sorted(outcomes.items()))


def measure_demo(work: Path) -> None:
    """Each step of the conversations in questions/ counts, also after a wrong one."""
    bot, port = work / "demo", free_port()
    write_demo(bot, datetime.fromisoformat(NOW).date())
    settings = bot / "gastgraph.yml"
    settings.write_text(re.sub("languages:.*", "languages: [en, de, it]", settings.read_text()))
    timed([*GASTGRAPH, "build", bot, "--now", NOW], work)
    outcomes = defaultdict(list)
    with gastgraph_server(bot, port, NOW) as (_, client):
        for number, (file, test) in enumerate(read_tests(Path(__file__).parent / "questions")):
            for step in test.steps:
                message = {"sender": str(number), "message": step.guest, "metadata": step.metadata}
                outcomes[file.stem].append(not any(step.faults(client.post(CHAT, json=message).json())))
        print("demo's documents:", score_quotes(client))
    print("demo:", {language: f"{sum(right)} of {len(right)}" for language, right in outcomes.items()})


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--shared", type=Path, default=SHARED)
    shared = parser.parse_args().shared.resolve()
    with tempfile.TemporaryDirectory() as work:
        measure_demo(Path(work))
        if not (shared / "questions").is_dir():
            print(f"Skipped: the real examples need the feeds and questions in {shared}.")
            return
        for name in EXAMPLES:
            measure(name, Path(work), shared)


if __name__ == "__main__":
    main()
