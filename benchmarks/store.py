"""Publishes built destinations to a fresh Virtuoso, and compares their answers with those of the embedded store.

    python benchmarks/store.py BUILT [QUESTIONS.jsonl …] [--every N] [--queries N]

BUILT is a destination that was built with `--now 2026-03-04T10:00`; it is copied. Linux only.
"""

import json
import os
import re
import shutil
import sys
import tempfile
import time
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import Any

from benchmarks.harness import NOW, cpu_seconds, median_and_tail, parser_for
from gastgraph.lifecycle.releases import list_releases, publish_to_store
from gastgraph.settings import Destination
from gastgraph.storage.record_location import load_destination
from kg_pipeline.publishing.outside_store import Publisher
from tests.services.virtuoso import PASSWORD_VARIABLE, running_virtuoso
from tests.support.random_requests import random_queries
from tests.support.twins import Twins

PAGE_BYTES = 8192


def used_bytes(server: Any) -> int:
    found = re.search(r"(\d+) pages, (\d+) free", server.sql("checkpoint;\nstatus();\n"))
    assert found
    return (int(found[1]) - int(found[2])) * PAGE_BYTES


def measure_publication(destination: Destination, server: Any) -> None:
    before, start = used_bytes(server), (time.perf_counter(), time.process_time(), cpu_seconds(server.process.pid))
    publish_to_store(destination)
    end = (time.perf_counter(), time.process_time(), cpu_seconds(server.process.pid))
    wall, ours, its = (last - first for first, last in zip(start, end, strict=True))
    statements, log = list_releases(destination)[0].statements, (server.folder / "virtuoso.trx").stat().st_size
    print(f"{statements:,} statements in {wall:.1f} s ({statements / wall:,.0f} a second)")
    print(f"CPU: {ours:.1f} s here and {its:.1f} s in Virtuoso ({statements / (ours + its):,.0f} a second)")
    print(f"Bytes a statement: {(used_bytes(server) - before) / statements:.0f}; in the log {log / statements:.0f}")


def report(twins: Any, what: str) -> None:
    print(f"{what}; answered by {dict(twins.answered)}")
    for side, seconds in twins.seconds.items():
        median, tail = median_and_tail([1000 * of for of in seconds])
        print(f"  {side}: {len(seconds)} queries, median {median:.1f} ms, 95th percentile {tail:.0f} ms")
    twins.seconds.clear()
    twins.answered.clear()


def compare(twins: Any, files: list[Path], every: int, queries: int) -> None:
    lines = [line for file in files for line in file.read_text(encoding="utf-8").splitlines()[::every]]
    conversations = [[(turn["text"], {}) for turn in json.loads(line)["turns"]] for line in lines]
    if conversations:
        different = [turn[0] for steps in conversations for turn in twins.differences(steps)]
        report(twins, f"{sum(map(len, conversations))} turns, {len(different)} answered differently {different}")
    drawn = list(random_queries(twins.embedded.knowledge, queries))
    twins.seconds.clear()
    unequal = 0
    for query in drawn:
        ours, theirs = (bot.release.select(query, twins.now) for bot in (twins.embedded, twins.outside))
        if Counter(map(tuple, ours)) != Counter(map(tuple, theirs)):
            unequal += 1
            print(query, list(set(map(tuple, ours)) ^ set(map(tuple, theirs)))[:4], file=sys.stderr)
    report(twins, f"{queries} random queries, {unequal} with other rows")


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("built", type=Path)
    parser.add_argument("questions", type=Path, nargs="*")
    parser.add_argument("--every", type=int, default=1, help="take every Nth conversation")
    parser.add_argument("--queries", type=int, default=200)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as work, running_virtuoso(Path(work)) as server:
        folder = shutil.copytree(given.built, Path(work) / "bot", ignore=shutil.ignore_patterns("open", "cache"))
        with (folder / "gastgraph.yml").open("a") as settings:
            settings.write(f"\nstore: {server.setting('urn:example:benchmark')}\n")
        os.environ[PASSWORD_VARIABLE] = server.password
        destination = load_destination(folder)
        measure_publication(destination, server)
        twins = Twins(destination, destination.zoned(datetime.fromisoformat(NOW)))
        compare(twins, given.questions, given.every, given.queries)
        assert destination.settings.store
        start = time.perf_counter()
        Publisher(destination.settings.store).withdraw()
        left = server.values("SELECT (COUNT(*) AS ?n) { ?s a <https://schema.org/Thing> }")[0]
        print(f"Dropped in {time.perf_counter() - start:.1f} s; {left} things are left")


if __name__ == "__main__":
    main()
