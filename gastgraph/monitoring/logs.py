"""The log of `serve` and `worker`: JSON lines or text, on stderr."""

import logging
import os
import queue
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, NamedTuple

from structlog.contextvars import bound_contextvars, get_contextvars, merge_contextvars
from structlog.processors import JSONRenderer, TimeStamper
from structlog.stdlib import ExtraAdder, ProcessorFormatter, add_log_level, add_logger_name
from structlog.typing import EventDict, Processor

from gastgraph.monitoring.metrics import DROPPED_LOG_LINES
from gastgraph.monitoring.redaction import summary, trace, without_credentials
from gastgraph.settings import Destination
from gastgraph.storage.tokens import api_token
from kg_pipeline.keys import Keys

REQUEST_LOG = logging.getLogger("gastgraph.requests")
MAX_WAITING_LINES = 10_000
_FIELDS = ("method", "route", "status", "milliseconds", "job")  # libraries' own extras could hold anything
_SECONDS_TO_FINISH = 1
_SECONDS_TO_GATHER = 0.05  # waking the writer for each line would cost more than the line
_log = logging.getLogger(__name__)


def start_logging(destination: Destination) -> None:
    settings = destination.settings
    as_json = settings.log_format == "json" or (settings.log_format == "auto" and not sys.stderr.isatty())
    keys = Keys.named_in(str(destination.whole.settings.model_dump()))
    keys.remember(api_token(destination))
    handler = UnblockingHandler(sys.stderr.fileno())
    handler.setFormatter(formatter(keys, as_json=as_json))
    _log_to(handler)
    every_request = as_json if settings.log_requests is None else settings.log_requests
    REQUEST_LOG.setLevel(logging.INFO if every_request else logging.WARNING)


class ForwardedLine(NamedTuple):
    """A worker process's entry. The server writes it, so that lines never run into each other."""

    logger: str
    level: int
    text: str
    trace: str | None
    fields: dict[str, Any]

    def log(self) -> None:
        with bound_contextvars(**self.fields):
            logging.getLogger(self.logger).log(self.level, "%s", self.text, extra={"forwarded_trace": self.trace})


def forward_logging(send: Callable[[ForwardedLine], None]) -> None:
    class Forwarder(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            try:
                text, error = _filled(record.msg, record.args), record.exc_info and record.exc_info[1]
            except Exception:
                text, error = "A line could not be logged", None
            send(ForwardedLine(record.name, record.levelno, text, trace(error) if error else None, get_contextvars()))

    _log_to(Forwarder())


def _log_to(handler: logging.Handler) -> None:
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("gastgraph").setLevel(logging.INFO)
    logging.captureWarnings(True)
    threading.excepthook = lambda failure: _log.error("A thread failed", exc_info=failure.exc_value)


def relay(output: IO[bytes], job: str) -> None:
    """Logs each line that a child process writes, until it ends."""

    def read() -> None:
        with output:
            for line in output:
                _log.info("%s", line.decode(errors="replace").rstrip(), extra={"job": job})

    threading.Thread(target=read, name=f"output of {job}", daemon=True).start()


def formatter(keys: Keys, *, as_json: bool) -> logging.Formatter:
    def redact(_: object, __: str, entry: EventDict) -> EventDict:
        entry["event"] = _filled(entry["_record"].msg, entry.pop("positional_args"))
        if error := entry.pop("exc_info", (None, None))[1]:
            entry["exception"] = trace(error)
        elif forwarded := getattr(entry["_record"], "forwarded_trace", None):
            entry["exception"] = forwarded
        for key in entry.keys() & {"event", "exception"}:
            entry[key] = keys.hide(without_credentials(entry[key]))
        return entry

    stamp = TimeStamper("iso" if as_json else "%Y-%m-%d %H:%M:%S", utc=as_json)
    steps: list[Processor] = [add_log_level, add_logger_name, stamp, merge_contextvars, ExtraAdder(_FIELDS), redact]
    render: Processor = JSONRenderer() if as_json else _as_text
    processors: list[Processor] = [*steps, ProcessorFormatter.remove_processors_meta, render]
    return ProcessorFormatter(processors=processors, use_get_message=False, pass_foreign_args=True)


def _filled(template: object, values: object) -> str:
    def safe(value: object) -> object:
        return summary(value) if isinstance(value, BaseException) else value

    text = str(safe(template))
    return text % (tuple(map(safe, values)) if isinstance(values, tuple) else values) if values else text


def _as_text(_: object, __: str, entry: EventDict) -> str:
    details = "".join(f" {key}={entry[key]}" for key in (*_FIELDS, "request_id") if key in entry)
    if entry["level"] == "info" and not details:
        return str(entry["event"])
    line = f"{entry['timestamp']} {entry['level'].upper()} {entry['event']}{details}"
    return f"{line}\n{entry['exception']}" if "exception" in entry else line


class UnblockingHandler(logging.Handler):
    """Writes from a thread of its own, so that a stalled reader of the log holds up no guest."""

    def __init__(self, descriptor: int) -> None:
        self._lines: queue.Queue[str | None] = queue.Queue(MAX_WAITING_LINES)
        super().__init__()
        self._writer = threading.Thread(target=self._write, args=[descriptor], name="log", daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        try:
            self._lines.put_nowait(self.format(record))
        except queue.Full:
            DROPPED_LOG_LINES.inc()
        except Exception:  # the default would print the record's values
            _log.exception("A line of %s could not be logged", record.name)

    def _write(self, descriptor: int) -> None:
        while (line := self._lines.get()) is not None:
            try:
                os.write(descriptor, f"{line}\n".encode(errors="replace"))
            except OSError:  # a full disk, or a closed pipe
                DROPPED_LOG_LINES.inc()
            if self._lines.empty():
                time.sleep(_SECONDS_TO_GATHER)

    def close(self) -> None:
        """`logging` calls this at exit."""
        with suppress(queue.Full):
            self._lines.put(None, timeout=_SECONDS_TO_FINISH)
        self._writer.join(_SECONDS_TO_FINISH)
        super().close()
