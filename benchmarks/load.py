"""Holds 200 conversations at once with one server on loopback, and switches its release half-way.

    python benchmarks/load.py [--shared ../shared]      the demo and South Tyrol
    python benchmarks/load.py DEST                      a copy of a destination that is built

Each guest writes again as soon as the reply is there. Afterwards every conversation is held again, alone and under
another sender. A reply that differs from the one given under load counts as mixed-up state. Linux only.
"""

import http.client
import json
import shutil
import statistics
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from benchmarks.answers import unseen_messages
from benchmarks.harness import CHAT, NOW, ROOT, SHARED, cpu_seconds, megabytes, parser_for, timed
from bot.tracker import answer_in
from gastgraph.demo import write_demo
from gastgraph.storage.record_location import load_destination
from kg_pipeline.release.manifest import find_manifest, publish
from tests.support.servers import GASTGRAPH, free_port, gastgraph_server

GUESTS = 200
ROUNDS = 5  # of two new messages and one that refers back
FOLLOW_UPS = ("the second one", "show me more", "what is the address of the first one?", "tell me about the last one")


@dataclass(frozen=True)
class Reply:
    seconds: float
    release: str
    content: tuple[Any, ...]


def scripts(bot: Path) -> list[list[str]]:
    fresh, follow_ups = cycle(unseen_messages(bot, GUESTS * ROUNDS * 2)), cycle(FOLLOW_UPS)
    return [[text for _ in range(ROUNDS) for text in (*islice(fresh, 2), next(follow_ups))] for _ in range(GUESTS)]


def converse(port: int, sender: str, texts: list[str], heard: list[Reply]) -> list[Reply]:
    replies = []
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        for text in texts:
            start, body = time.perf_counter(), json.dumps({"sender": sender, "message": text})
            connection.request("POST", CHAT, body, {"Content-Type": "application/json"})
            response = connection.getresponse()
            messages = json.load(response)
            is_own = response.status == 200 and all(message["recipient_id"] == sender for message in messages)
            answer = answer_in(messages) if is_own else {"kind": "error", "release": ""}
            content = (answer["kind"], answer.get("total"), answer.get("lead"), answer.get("items"))
            replies.append(Reply(time.perf_counter() - start, answer["release"], content))
            heard.append(replies[-1])
    return replies


def measure(bot: Path) -> bool:
    destination, port, planned = load_destination(bot), free_port(), scripts(bot)
    first = find_manifest(destination.state)
    # The same parts under a new id: the server opens them all anew, and the answers must stay the same.
    second = replace(first, id=f"{first.id}-again")
    heard: list[Reply] = []
    with gastgraph_server(bot, port, NOW) as (process, _), ThreadPoolExecutor(GUESTS) as pool:
        start, used = time.perf_counter(), cpu_seconds(process.pid)
        guests = [pool.submit(converse, port, f"guest {n}", texts, heard) for n, texts in enumerate(planned)]
        while len(heard) < sum(map(len, planned)) / 4 and not any(guest.done() for guest in guests):
            time.sleep(0.1)
        publish(destination.state, second)
        together = [guest.result() for guest in guests]
        seconds, used = time.perf_counter() - start, cpu_seconds(process.pid) - used
        memory = megabytes(process.pid, peak=True)
        alone = [converse(port, f"alone {n}", texts, []) for n, texts in enumerate(planned)]
    pairs = [pair for both in zip(together, alone, strict=True) for pair in zip(*both, strict=True)]
    mixed = sum(loaded.content != calm.content for loaded, calm in pairs)
    errors = sum(reply.content[0] == "error" for reply in heard)
    releases = Counter(reply.release for reply in heard)
    centiles = statistics.quantiles([reply.seconds for reply in heard], n=100)
    print(
        f"{bot.name}: {len(heard):,} turns, {len(heard) / seconds:.0f} a second, {used / len(heard) * 1000:.1f} ms of",
        f"CPU each; median {centiles[49]:.2f} s, 95th percentile {centiles[94]:.2f} s, 99th {centiles[98]:.2f} s;",
        f"{errors} errors, {mixed} mixed up; {releases[first.id]:,} from the old release and {releases[second.id]:,}",
        f"from the new; {memory} MB",
    )
    return not (errors or mixed) and bool(releases[second.id])


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("destination", nargs="?", type=Path)
    parser.add_argument("--shared", type=Path, default=SHARED)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        work, feeds = Path(folder), given.shared.resolve() / "data" / "south-tyrol"
        if given.destination:
            bots = [shutil.copytree(given.destination, work / given.destination.resolve().name)]
        else:
            bots = [work / "demo"]
            write_demo(bots[0], datetime.fromisoformat(NOW).date())
            timed([*GASTGRAPH, "build", bots[0], "--now", NOW], work)
            if feeds.is_dir():
                bots.append(shutil.copytree(ROOT / "examples" / feeds.name, work / feeds.name))
                timed([*GASTGRAPH, "build", bots[1], "--feeds", feeds, "--now", NOW], work)
        sys.exit(not all(list(map(measure, bots))))


if __name__ == "__main__":
    main()
