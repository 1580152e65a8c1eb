"""A process with all that descend from it. Linux only."""

import os
from contextlib import suppress
from pathlib import Path

_GONE = (FileNotFoundError, ProcessLookupError)


def _stat(pid):
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def parent_of(pid):
    return int(_stat(pid)[1])


def is_running(pid):
    with suppress(*_GONE):
        return _stat(pid)[0] != "Z"
    return False


def generations(pid):
    """The process, its children, their children and so on."""
    parents = {}
    for other in (int(it.name) for it in Path("/proc").iterdir() if it.name.isdecimal()):
        with suppress(*_GONE):
            state, parent, *_ = _stat(other)
            parents |= {} if state == "Z" else {other: int(parent)}
    found = [[pid]]
    while children := [child for child, parent in parents.items() if parent in found[-1]]:
        found.append(children)
    return found


def family(pid):
    return [it for generation in generations(pid) for it in generation]


def family_cpu_seconds(pid):
    """With that of the children that have ended."""
    ticks = 0
    for member in family(pid):
        with suppress(*_GONE):
            ticks += sum(map(int, _stat(member)[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def memory(pid):
    """In megabytes, by the names of /proc. `Pss` counts each page once, however many processes share it."""
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()[1:]
    return {line.partition(":")[0]: int(line.split()[1]) / 1024 for line in lines}


def family_megabytes(pid):
    total = 0
    for member in family(pid):
        with suppress(*_GONE, KeyError):
            total += memory(member)["Pss"]
    return round(total)
