"""Chooses among the names that a transcript may hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from shapes.folding import fold

_MIN_LEAD = 0.05
_LIKENESS_EXPONENT = 4  # how fast a name's weight falls with its likeness


@dataclass(frozen=True)
class Candidate:
    start: int
    end: int
    heard: str  # folded
    name: str
    likeness: float
    mends: bool  # it is sure enough to replace what was heard

    @property
    def is_exact(self) -> bool:
        return fold(self.name) == self.heard

    @property
    def weight(self) -> float:
        """How much of the transcript it explains."""
        letters = min(len(it.replace(" ", "")) for it in (self.heard, fold(self.name)))
        return letters * min(self.likeness, 1) ** _LIKENESS_EXPONENT

    def overlaps(self, other: Self) -> bool:
        return self.start < other.end and other.start < self.end

    def is_outranked_by(self, exact: Self) -> bool:
        """ "Golden Wok" is not outranked by "Golden", which it contains."""
        return self.overlaps(exact) and exact.weight >= self.weight and f" {exact.heard} " not in f" {fold(self.name)} "

    def is_rival_of(self, other: Self) -> bool:
        spellings = {fold(it.name).replace(" ", "").removesuffix("s") for it in (self, other)}
        is_close = self.likeness > other.likeness - _MIN_LEAD
        return (self.start, self.end) == (other.start, other.end) and len(spellings) > 1 and is_close


def doubts(candidates: Sequence[Candidate]) -> list[str]:
    """The names that may have been said in place of what was heard, the likeliest first."""
    by_weight = _inexact(candidates)
    closest = sorted(by_weight, key=lambda it: -it.likeness)
    return list(dict.fromkeys(it.name for pair in zip(by_weight, closest, strict=True) for it in pair))


def mended(text: str, candidates: Sequence[Candidate]) -> str:
    """A name that was heard as it is spelled stays. So does a stretch that two names fit equally well."""
    chosen: list[Candidate] = []
    for it in _inexact(candidates):
        if it.mends and not any(map(it.overlaps, chosen)):
            chosen.append(it)
    for it in sorted(chosen, key=lambda it: -it.start):
        if not any(other.is_rival_of(it) for other in candidates):
            text = text[: it.start] + it.name + text[it.end :]
    return text


def _inexact(candidates: Sequence[Candidate]) -> list[Candidate]:
    exact = [it for it in candidates if it.is_exact]
    others = (it for it in candidates if it not in exact and not any(map(it.is_outranked_by, exact)))
    return sorted(others, key=lambda it: (-it.weight, it.name))
