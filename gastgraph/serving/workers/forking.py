"""Forks only where the copy would work."""

import os
import signal
import stat
import sys
import threading
import warnings
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path


def fork_if_safe(handled: Collection[int], *, may_share_files: bool) -> int | None:
    """As `os.fork`, or None. The caller deals with the descriptors in `handled`.

    A copy would lack the other threads and keep their locks, and would talk into its parent's connections.
    """
    if threading.active_count() > 1 or any(_is_in_use(it, may_share_files) for it in _listed("fd") - {*handled}):
        return None
    sys.stdout.flush()
    sys.stderr.flush()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        pid = os.fork()
    # Libraries' threads are counted only now, because OpenBLAS ends its own for a fork.
    if pid and len(_listed("task")) > 1:
        os.kill(pid, signal.SIGKILL)
        with suppress(ChildProcessError):
            os.waitpid(pid, 0)
        return None
    return pid


def _listed(folder: str) -> set[int]:
    return {int(it.name) for it in Path("/proc/self", folder).iterdir()}


def _is_in_use(descriptor: int, may_share_files: bool) -> bool:
    """An inheritable one came from whoever started the server."""
    try:
        is_socket = stat.S_ISSOCK(os.fstat(descriptor).st_mode)
        return not os.get_inheritable(descriptor) and (is_socket or not may_share_files)
    except OSError:  # that of the listing itself
        return False
