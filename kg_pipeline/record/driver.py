"""Connections to PostgreSQL that give up within seconds, and errors that do not show the password."""

import secrets
import time
from collections.abc import Generator
from functools import cache
from typing import Any

import psycopg
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.dialects import registry
from sqlalchemy.engine import ExceptionContext

from kg_pipeline.keys import Keys
from kg_pipeline.record.errors import RecordError
from kg_pipeline.record.layout import Layout
from shapes.breaker import Breaker, Unavailable

registry.register("postgresql.record", "kg_pipeline.record.dialect", "Dialect")

PROCESS = secrets.token_hex(4)  # ends the application name of this process's connections
_DEFAULTS = {"connect_timeout": "2", "target_session_attrs": "read-write"}
# The server frees the locks of a machine that has vanished after 10 + 3 × 5 seconds.
_SESSION = {
    "tcp_keepalives_idle": 10,
    "tcp_keepalives_interval": 5,
    "tcp_keepalives_count": 3,
    "tcp_user_timeout": 25_000,
    "idle_session_timeout": 0,
    "datestyle": "ISO",
}
_IDLE_TRANSACTION_SECONDS = 60  # after which the server drops a replica that hangs while it holds a scarce connection


class _Connection(psycopg.Connection[Any]):
    """A server that hangs enforces no timeout of its own, and its machine still acknowledges every packet."""

    timeout_seconds: float

    def wait(self, gen: Generator[Any, Any, Any], *arguments: Any, **options: Any) -> Any:
        return super().wait(self._with_timeout(gen), *arguments, **options)

    def _with_timeout(self, steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        last_answer_at, ready = time.monotonic(), None
        while True:
            try:
                awaited = steps.send(ready)
            except StopIteration as end:
                return end.value
            if ready := (yield awaited):
                last_answer_at = time.monotonic()
            elif time.monotonic() - last_answer_at > self.timeout_seconds:
                self.pgconn.finish()
                raise psycopg.OperationalError(f"no answer within {self.timeout_seconds:g} s")


def create(url: URL, keys: Keys, layout: Layout, schema: str, application: str) -> Engine:
    session = _SESSION | {"search_path": schema, "statement_timeout": layout.timeout_seconds * 1000}
    session |= {"idle_in_transaction_session_timeout": _IDLE_TRANSACTION_SECONDS * 1000} if layout.connections else {}
    options = [*url.normalized_query.get("options", ()), *(f"-c {name}={value}" for name, value in session.items())]
    fixed = {"options": " ".join(options), "application_name": f"{application}{PROCESS}", "client_encoding": "utf8"}
    engine = create_engine(
        url.set(drivername="postgresql+record", query={**_DEFAULTS, **url.query, **fixed}),
        isolation_level="REPEATABLE READ" if layout.has_snapshots else "READ COMMITTED",
        pool_size=layout.connections or 2,
        max_overflow=0 if layout.connections else -1,
        pool_pre_ping=True,
        hide_parameters=True,
        use_native_hstore=False,
    )

    @event.listens_for(engine, "do_connect")
    def connect(_: object, __: object, arguments: list[Any], parameters: dict[str, Any]) -> _Connection:
        try:
            with _breaker(url).attempt():
                connection = _Connection.connect(*arguments, **parameters)
        except Unavailable as error:
            raise psycopg.OperationalError("it does not answer") from error
        connection.timeout_seconds = (
            layout.timeout_seconds + 1
        )  # the server's own timeout comes first, and keeps the connection
        return connection

    @event.listens_for(engine, "handle_error")
    def explain(context: ExceptionContext) -> None:
        error = context.original_exception
        if isinstance(error, psycopg.Error) and not (context.is_pre_ping or isinstance(error, psycopg.IntegrityError)):
            reason = keys.hide(str(error).partition("\n")[0])
            remedy = "Check that it runs, and that `record_url` and the password are right."
            raise RecordError(reason, file=address(url), remedy=remedy) from error

    return engine


def address(url: URL) -> str:
    return f"PostgreSQL at {url.host or url.query.get('host', 'localhost')}:{url.port or 5432}/{url.database or ''}"


@cache
def _breaker(url: URL) -> Breaker:
    """A refused connection costs no time, so only a timeout opens it."""
    return Breaker(address(url), (psycopg.errors.ConnectionTimeout,), rest=1.0)
