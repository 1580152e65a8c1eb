"""How many workers a machine, a container or a service has room for."""

import math
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

MAX_BY_DEFAULT = 8
_BYTES_EACH = 2**30  # a large region's worker, with its share of the server and of a release swap


def can_have_workers() -> bool:
    """Windows cannot fork, and the system libraries of macOS do not survive it."""
    return sys.platform == "linux" and Path("/proc/self/task").is_dir()


def default_workers(root: Path = Path("/")) -> int:
    if sys.platform != "linux":
        return 1
    cpus, memory = [float(len(os.sched_getaffinity(0)))], [os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")]
    for group in _control_groups(root):
        for quota in (_numbers(group, "cpu.max"), _numbers(group, "cpu.cfs_quota_us", "cpu.cfs_period_us")):
            cpus += [quota[0] / quota[1]] if len(quota) == 2 else []
        memory += [*_numbers(group, "memory.max"), *_numbers(group, "memory.limit_in_bytes")]
    return max(1, min(math.floor(min(cpus) + 0.5), round(min(memory) / _BYTES_EACH), MAX_BY_DEFAULT))


def _control_groups(root: Path) -> Iterator[Path]:
    """This process's groups and all above them, in either version. A container sees its own as the topmost."""
    with suppress(OSError, ValueError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, path = line.split(":", 2)
            own = Path(path.lstrip("/"))
            yield from (root / "sys/fs/cgroup" / controllers / group for group in (own, *own.parents))


def _numbers(group: Path, *files: str) -> list[int]:
    """No limit is written as `max` or -1, and is left out."""
    try:
        words = [word for file in files for word in (group / file).read_text().split()]
    except OSError:
        return []
    return [int(word) for word in words if word.isdecimal() and int(word)]
