"""Steps and jobs for worker processes that hold no bot."""

import logging
import os
import signal
import socket
import threading
import time
import uuid

from gastgraph.monitoring.metrics import RATE_LIMITED
from gastgraph.serving.workers.threads import may_wait
from shapes.errors import InputError


def nothing(held):
    return held


def mark(_):
    """Workers that share what was opened have the same mark."""
    return uuid.uuid4().hex


def mark_with_thread(_):
    threading.Thread(target=time.sleep, args=[600], daemon=True).start()
    return mark(_)


def mark_with_connection(_):
    mark_with_connection.kept = socket.socketpair()
    return mark(_)


def mark_unless(file, _):
    if file.exists():
        raise InputError("is damaged", file=file)
    return mark(_)


def never_ready(file, _):
    file.write_text(f"{os.getpid()}\n")
    time.sleep(600)


def who(held):
    return os.getpid(), held


def who_after(file, held):
    file.with_name(f"waiting-{os.getpid()}-{uuid.uuid4().hex}").touch()
    with may_wait():
        while not file.exists():
            time.sleep(0.2)
    return who(held)


def signal_self(number, _):
    signal.raise_signal(number)


def die(_):
    signal_self(signal.SIGKILL, _)


def count(_):
    RATE_LIMITED.labels("in a worker").inc()


def fail(_):
    logging.getLogger("actions").warning("about to fail: %s", ValueError("a guest's words"))
    raise ValueError("a guest's words")
