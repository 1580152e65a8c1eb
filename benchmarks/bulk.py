"""What the benchmarks of whole commands on generated files share."""

import os
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from pathlib import Path

from benchmarks.harness import ROOT, Timing, parser_for, timed
from tests.support.servers import GASTGRAPH


def parser_with_cache(usage: str | None) -> ArgumentParser:
    parser = parser_for(usage)
    parser.add_argument(
        "--cache", type=lambda name: Path(name).resolve(), default=ROOT / ".bench_cache", help="for inputs and rivals"
    )
    parser.add_argument("--prepare", action="store_true", help="only fill the cache")
    return parser


def cached(folder: Path, fill: Callable[[Path], object]) -> Path:
    if not (folder / "ready").exists():
        folder.mkdir(parents=True, exist_ok=True)
        fill(folder)
        (folder / "ready").touch()
    return folder


def gastgraph(arguments: Sequence[object], out: Path, runs: int = 1) -> Timing:
    """The median run of this checkout's code. It may keep its bytecode, as an installed program does."""
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONDONTWRITEBYTECODE": ""}
    timings = []
    for _ in range(runs):
        out.unlink(missing_ok=True)
        timings.append(timed([*GASTGRAPH, *arguments], ROOT, out=out, env=environment, exits=(0, 1)))
    return sorted(timings)[runs // 2]


def lead(theirs: Timing, ours: Timing) -> str:
    return f"{theirs.wall / ours.wall:.1f}× ({theirs.cpu / ours.cpu:.1f}× CPU)"


def finely(timing: Timing) -> str:
    return f"{timing.wall:.2f} s ({timing.cpu:.2f} s CPU), {timing.megabytes:,.0f} MB"
