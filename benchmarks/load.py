"""Holds 200 conversations at once with one server on loopback, and switches its release on the way.

    python benchmarks/load.py [--shared ../shared]          the demo and South Tyrol
    python benchmarks/load.py DEST [--workers N]            a copy of a destination that is built
    python benchmarks/load.py DEST --beside 3621aca OTHER   and the ratio to a commit or a checkout, which built OTHER

Each guest writes again as soon as the reply is there. Afterwards the conversations are held again, alone and under
other senders: all of them, or with --beside a tenth. A reply that differs from the one given under load counts as
mixed-up state. Memory is the PSS of all the server's processes. Linux only.
"""

import asyncio
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import httpx
import orjson

from benchmarks.answers import unseen_messages
from benchmarks.harness import CHAT, NOW, ROOT, SHARED, cpu_seconds, parser_for, timed
from bot.tracker import answer_in
from gastgraph.demo import write_demo
from tests.support.process_trees import family_cpu_seconds, family_megabytes
from tests.support.servers import GASTGRAPH, free_port
from tests.support.waiting import wait_for_start

GUESTS = 200
ROUNDS = 5  # of two new messages and one that refers back
FOLLOW_UPS = ("the second one", "show me more", "what is the address of the first one?", "tell me about the last one")
AGAIN = "-again"
# The same parts under a new id: the server opens them all anew, and the answers must stay the same.
# Each checkout does this with its own code, which knows its own manifests.
_PUBLISH_AGAIN = f"""
import dataclasses, pathlib, sys
from kg_pipeline.release.manifest import find_manifest, publish
state = pathlib.Path(sys.argv[1], ".gastgraph")
first = find_manifest(state)
if sys.stdin.read():
    publish(state, dataclasses.replace(first, id=first.id + "{AGAIN}"))
"""
_HEAD = f"POST {CHAT} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
_LENGTH = re.compile(rb"(?i)content-length: *(\d+)")


@dataclass(frozen=True)
class Reply:
    """It is read only after the load, since the guests' CPU time is lost to the server."""

    sender: str
    seconds: float
    head: bytes
    body: bytes

    @cached_property
    def answer(self) -> dict[str, Any]:
        messages = orjson.loads(self.body) if self.head.startswith(b"HTTP/1.1 200") else []
        is_own = all(message["recipient_id"] == self.sender for message in messages)
        return (is_own and answer_in(messages)) or {"kind": "error", "release": ""}

    @property
    def content(self) -> list[Any]:
        return [self.answer.get(key) for key in ("kind", "total", "lead", "items")]


def scripts(bot: Path) -> list[list[str]]:
    fresh, follow_ups = cycle(unseen_messages(bot, GUESTS * ROUNDS * 2)), cycle(FOLLOW_UPS)
    return [[text for _ in range(ROUNDS) for text in (*islice(fresh, 2), next(follow_ups))] for _ in range(GUESTS)]


async def converse(port: int, sender: str, texts: list[str], on_reply: Callable[[], None]) -> list[Reply]:
    replies, (reader, writer) = [], await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        for text in texts:
            start, body = time.perf_counter(), orjson.dumps({"sender": sender, "message": text})
            writer.write((_HEAD % len(body)).encode() + body)
            async with asyncio.timeout(120):
                head = await reader.readuntil(b"\r\n\r\n")
                body = await reader.readexactly(int(_LENGTH.findall(head)[0]))
            replies.append(Reply(sender, time.perf_counter() - start, head, body))
            on_reply()
    return replies


async def crowd(port: int, planned: list[list[str]], switch: Callable[[], None]) -> list[list[Reply]]:
    before_switch = sum(map(len, planned)) // 4

    def on_reply() -> None:
        nonlocal before_switch
        if (before_switch := before_switch - 1) == 0:
            switch()

    return await asyncio.gather(*(converse(port, f"guest {n}", texts, on_reply) for n, texts in enumerate(planned)))


@contextmanager
def serving(code: Path, bot: Path, port: int, options: list[str]) -> Iterator[tuple[int, Callable[[], None]]]:
    """Yields the server's process id, and what publishes the next release."""

    def is_ready() -> bool:
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
        return False

    def switch() -> None:
        assert publisher.stdin
        with publisher.stdin:
            publisher.stdin.write(b"now")

    log, place = bot.parent / f"server-{port}.log", {"cwd": code, "env": os.environ | {"PYTHONPATH": str(code)}}
    command = [*GASTGRAPH, "serve", str(bot), "--port", str(port), "--now", NOW, "--no-schedules", *options]
    with (
        log.open("w") as output,
        subprocess.Popen([sys.executable, "-c", _PUBLISH_AGAIN, bot], stdin=subprocess.PIPE, **place) as publisher,
        subprocess.Popen(command, stdout=output, stderr=output, **place) as server,
    ):
        try:
            wait_for_start(server, is_ready, log, 600)
            yield server.pid, switch
        finally:
            server.terminate()


def measure(name: str, code: Path, bot: Path, planned: list[list[str]], options: list[str], every: int) -> float:
    """Turns a second, or 0 after a fault. Every `every`th conversation is held again."""
    with serving(code, bot, port := free_port(), options) as (pid, switch):
        idle = family_megabytes(pid)
        before = family_cpu_seconds(pid), cpu_seconds(pid), time.process_time(), time.perf_counter()
        together = asyncio.run(crowd(port, planned, switch))
        after = family_cpu_seconds(pid), cpu_seconds(pid), time.process_time(), time.perf_counter()
        used = family_megabytes(pid)
        alone = [
            asyncio.run(converse(port, f"alone {n}", texts, lambda: None)) for n, texts in enumerate(planned[::every])
        ]
    heard = [reply for replies in together for reply in replies]
    whole, first, guests, wall = ((end - start) / len(heard) * 1000 for start, end in zip(before, after, strict=True))
    pairs = [pair for both in zip(together[::every], alone, strict=True) for pair in zip(*both, strict=True)]
    mixed = sum(loaded.content != calm.content for loaded, calm in pairs)
    errors = sum(reply.answer["kind"] == "error" for reply in heard)
    is_new = Counter(reply.answer["release"].endswith(AGAIN) for reply in heard)
    centiles = statistics.quantiles([reply.seconds for reply in heard], n=100)
    print(
        f"{name}: {len(heard):,} turns, {1000 / wall:.0f} a second on {whole / wall:.2f} cores; {whole:.1f} ms of CPU",
        f"each ({first:.1f} in the first process), and {guests:.1f} for the guests; median {centiles[49]:.2f} s, 95th",
        f"percentile {centiles[94]:.2f} s, 99th {centiles[98]:.2f} s; {errors} errors, {mixed} of {len(pairs):,} mixed",
        f"up; {is_new[False]:,} from the old release and {is_new[True]:,} from the new; {idle} MB before, {used} after",
        flush=True,
    )
    return 0 if errors or mixed or not is_new[True] else 1000 / wall


def checkout(named: str, work: Path) -> Path:
    """A folder as it is, or a commit of this repository."""
    if Path(named).is_dir():
        return Path(named).resolve()
    subprocess.run(["git", "archive", "--output", work / "code.tar", named], cwd=ROOT, check=True)
    shutil.unpack_archive(work / "code.tar", work / "code")
    return work / "code"


def built_examples(work: Path, feeds: Path) -> list[Path]:
    bots = [work / "demo"]
    write_demo(bots[0], datetime.fromisoformat(NOW).date())
    timed([*GASTGRAPH, "build", bots[0], "--now", NOW], work)
    if feeds.is_dir():
        bots.append(shutil.copytree(ROOT / "examples" / feeds.name, work / feeds.name))
        timed([*GASTGRAPH, "build", bots[1], "--feeds", feeds, "--now", NOW], work)
    return bots


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("destination", nargs="?", type=Path)
    parser.add_argument("--shared", type=Path, default=SHARED)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--beside", nargs=2, metavar=("CODE", "OTHER"))
    given = parser.parse_args()
    if given.beside and not given.destination:
        parser.error("--beside needs DEST")
    options, every = ["--workers", str(given.workers)] if given.workers else [], 10 if given.beside else 1
    with tempfile.TemporaryDirectory() as folder:
        work, rates = Path(folder), []
        if given.destination:
            bots = [shutil.copytree(given.destination, work / "ours" / given.destination.resolve().name)]
        else:
            bots = built_examples(work, given.shared.resolve() / "data" / "south-tyrol")
        for bot in bots:
            rates.append(measure(bot.name, ROOT, bot, planned := scripts(bot), options, every))
        if given.beside:
            code, other = checkout(given.beside[0], work), shutil.copytree(given.beside[1], work / "other")
            rates.append(measure(given.beside[0], code, other, planned, [], every))
            print(f"{rates[0] / rates[1]:.2f} times the turns a second" if all(rates) else "No ratio: a run had faults")
        sys.exit(not all(rates))


if __name__ == "__main__":
    main()
