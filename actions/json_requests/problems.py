"""What is wrong with a request, said so that its writer can mend it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from shapes.errors import InputError
from shapes.folding import fold

MAX_PROBLEMS = 5
_MAX_LISTED = 25
_MAX_ECHO = 80
_ALIKE = 70


@dataclass(frozen=True)
class Problem:
    field: str  # such as "where[0].prop"
    text: str

    def __str__(self) -> str:
        return f"{self.field or 'the request'}: {self.text}"


class BadRequest(InputError):
    """Its text has a line for each problem."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = list(dict.fromkeys(problems))[:MAX_PROBLEMS]
        super().__init__("\n".join(map(str, self.problems)))


def quoted(text: object) -> str:
    shown = str(text).encode(errors="replace").decode()
    return f"`{shown[:_MAX_ECHO]}{'…' * (len(shown) > _MAX_ECHO)}`"


def listing(choices: Collection[str]) -> str:
    return ", ".join(list(choices)[:_MAX_LISTED]) + ", …" * (len(choices) > _MAX_LISTED)


def hint(given: str, choices: Collection[str], words_for: Callable[[str], Iterable[str]] = lambda _: ()) -> str:
    """The nearest choices, by their spelling or their words. With none near, what there is."""
    folded = fold(given[:_MAX_ECHO])
    scores = {it: max(fuzz.ratio(folded, fold(word)) for word in (it, *words_for(it))) for it in choices}
    near = sorted((it for it in choices if scores[it] >= _ALIKE), key=lambda it: -scores[it])[:3]
    if near:
        return f"Did you mean {' or '.join(map(quoted, near))}?"
    return f"Choose from: {listing(choices)}." if choices else ""


def path_of(steps: Sequence[str | int]) -> str:
    return "".join(f"[{it}]" if isinstance(it, int) else f".{quoted(it)[1:-1]}" for it in steps).removeprefix(".")
