"""PostgreSQL made to store and compare as SQLite does, so that one set of tables gives the same results in both.

Text sorts by code point and may hold NUL, integers have 64 bits, JSON is kept as it was written (NaN included), and
foreign keys are not enforced.
"""

import re
from collections.abc import Callable
from typing import Any

from sqlalchemy import JSON, BigInteger, Column, Integer, String
from sqlalchemy.dialects.postgresql.base import PGDDLCompiler, PGTypeCompiler
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg
from sqlalchemy.engine.interfaces import DBAPIConnection

PING_SECONDS = 2
_ESCAPED = re.compile("\x01([\x01\x02])")


def _escape(value: object) -> object:
    """Keeps the order of texts."""
    return value.replace("\x01", "\x01\x02").replace("\x00", "\x01\x01") if isinstance(value, str) else value


def _unescape(value: Any) -> Any:
    is_escaped = isinstance(value, str) and "\x01" in value
    return _ESCAPED.sub(lambda pair: chr(ord(pair[1]) - 1), value) if is_escaped else value


class _Text(String):
    def bind_processor(self, dialect: object) -> Callable[[Any], Any]:
        return _escape

    def result_processor(self, dialect: object, coltype: object) -> Callable[[Any], Any]:
        return _unescape


class _Types(PGTypeCompiler):
    def visit_string(self, type_: Any, **context: Any) -> str:
        return 'TEXT COLLATE "C"' if isinstance(context.get("type_expression"), Column) else "TEXT"

    visit_text = visit_JSON = visit_string

    def visit_integer(self, type_: Any, **context: Any) -> str:
        return "BIGINT"


class _Tables(PGDDLCompiler):
    def visit_foreign_key_constraint(self, constraint: Any, **context: Any) -> None:  # type: ignore[override]
        return None


class Dialect(PGDialect_psycopg):
    supports_statement_cache = True
    supports_native_json_serialization = supports_native_json_deserialization = False
    colspecs = {**PGDialect_psycopg.colspecs, String: _Text, Integer: BigInteger, JSON: JSON}  # noqa: RUF012
    type_compiler_cls = _Types
    ddl_compiler = _Tables

    def do_ping(self, dbapi_connection: DBAPIConnection) -> bool:
        usual, dbapi_connection.timeout_seconds = dbapi_connection.timeout_seconds, PING_SECONDS
        try:
            return super().do_ping(dbapi_connection)  # type: ignore[no-untyped-call, no-any-return]
        finally:
            dbapi_connection.timeout_seconds = usual
