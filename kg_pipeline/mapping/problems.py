"""What a run reports about values that it skips, and help with mistyped names."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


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


def suggestion(name: str, known: Iterable[str]) -> str:
    by_folded = {candidate.casefold(): candidate for candidate in known if candidate}
    if nearest := get_close_matches(name.casefold(), by_folded, n=1):
        return f'Did you mean "{by_folded[nearest[0]]}"?'
    return f"Choose from: {', '.join(list(by_folded.values())[:40])}." if by_folded else ""
