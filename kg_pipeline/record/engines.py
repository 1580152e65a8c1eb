"""Closes an engine after use."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Engine


@contextmanager
def disposing(engine: Engine) -> Iterator[Engine]:
    """Closes its connections when the block ends."""
    try:
        yield engine
    finally:
        engine.dispose()
