"""How faults are reported: skipped values, errors with their place in the mapping, and mistyped names."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from shapes.errors import InputError


@dataclass(frozen=True)
class Problem:
    file: str
    record: str  # a line of a table or XML file, or a JSON path
    rule: str  # the mapping's name and where it stands
    message: str
    is_withdrawn: bool = False  # hidden or struck through by the file's author

    def __str__(self) -> str:
        return f"{self.file}, {self.record}: {' '.join(self.message.split())} ({self.rule})"


def print_problem(problem: Problem) -> None:
    print(f"Warning: {problem}", file=sys.stderr)


@contextmanager
def errors_at(file: Path, place: str) -> Iterator[None]:
    """Turns a ValueError into an error that names this place in the mapping."""
    try:
        yield
    except ValueError as error:
        raise InputError(str(error), file=file, place=place) from None


def suggestion(name: str, known: Iterable[str]) -> str:
    by_folded = {candidate.casefold(): candidate for candidate in known if candidate}
    if nearest := get_close_matches(name.casefold(), by_folded, n=1):
        return f'Did you mean "{by_folded[nearest[0]]}"?'
    return f"Choose from: {', '.join(list(by_folded.values())[:40])}." if by_folded else ""
