import os
import sys

import pytest

from gastgraph.serving.workers.capacity import can_have_workers, default_workers

GB = 2**30
V1 = "4:cpu,cpuacct:/docker/a\n3:memory:/docker/a\n"
QUOTA, PERIOD = "cpu,cpuacct/cpu.cfs_quota_us", "cpu,cpuacct/cpu.cfs_period_us"


@pytest.mark.parametrize(
    ("cpus", "groups", "files", "expected"),
    [
        (1, None, {}, 1),
        (6, None, {}, 6),
        (64, "0::/\n", {"cpu.max": "max 100000\n", "memory.max": "max\n"}, 8),
        (64, "0::/\n", {"cpu.max": "200000 100000\n"}, 2),
        (64, "0::/\n", {"cpu.max": "250000 100000\n"}, 3),
        (64, "0::/\n", {"cpu.max": "20000 100000\n"}, 1),
        (2, "0::/\n", {"cpu.max": "400000 100000\n"}, 2),
        (64, "0::/a.slice/b.service\n", {"a.slice/cpu.max": "300000 100000", "a.slice/b.service/cpu.max": "max 1"}, 3),
        (64, "0::/\n", {"memory.max": str(3 * GB)}, 3),
        (64, "0::/\n", {"memory.max": str(GB // 2)}, 1),
        (64, V1, {QUOTA: "400000\n", PERIOD: "100000\n"}, 4),
        (6, V1, {QUOTA: "-1\n", PERIOD: "100000\n", "memory/memory.limit_in_bytes": str(2**63 - 4096)}, 6),
        (6, V1, {"memory/docker/a/memory.limit_in_bytes": str(2 * GB)}, 2),
        (6, "unreadable\n", {"cpu.max": ""}, 6),
    ],
)
def test_the_default_follows_the_tightest_limit(tmp_path, monkeypatch, cpus, groups, files, expected):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(cpus), raising=False)
    monkeypatch.setattr(os, "sysconf", {"SC_PHYS_PAGES": 64, "SC_PAGE_SIZE": GB}.get)
    written = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (written | ({"proc/self/cgroup": groups} if groups else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert default_workers(tmp_path) == expected


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_other_systems_get_one_process(monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    assert (default_workers(), can_have_workers()) == (1, False)
