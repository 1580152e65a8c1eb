"""What the gates found."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from gastgraph.settings.releases import Gate
from kg_pipeline.claims.findings import printable
from shapes.errors import InputError

_FAULTS_SHOWN = 6


@dataclass(frozen=True)
class Fault:
    gate: Gate
    message: str
    source: str | None = None
    code: str = ""  # with the values, it lets the console word the fault; empty in records of earlier versions
    values: dict[str, int | float | str] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        return printable(f"{self.source}: {self.message}" if self.source else self.message)


@dataclass(frozen=True)
class GateResult:
    gate: Gate
    outcome: Literal["passed", "failed", "accepted", "skipped"]
    faults: tuple[Fault, ...] = ()
    note: str = ""

    def lines(self) -> Iterator[str]:
        yield f"{self.gate:<14} {self.outcome:<9} {self.note}".rstrip()
        yield from (f"  {fault}" for fault in self.faults[:_FAULTS_SHOWN])
        if rest := self.faults[_FAULTS_SHOWN:]:
            yield f"  and {len(rest)} more"


class Refused(InputError):
    """Data that was read but is not let through. A person can say that it is meant."""

    faults: tuple[Fault, ...] = ()

    @classmethod
    def like(cls, error: InputError, *faults: Fault) -> "Refused":
        refused = cls(error.problem, file=error.file, place=error.place, remedy=error.remedy)
        refused.faults = faults
        return refused


class GateError(Refused):
    """A gate has refused a candidate or an import."""

    def __init__(self, results: Iterable[GateResult], what: str) -> None:
        self.results: Sequence[GateResult] = [result for result in results if result.outcome == "failed"]
        self.faults = tuple(fault for result in self.results for fault in result.faults)
        accept = " ".join(f"--accept {result.gate}" for result in self.results)
        lines = [f"{what}:", *(f"  {line}" for result in self.results for line in result.lines())]
        super().__init__("\n".join([*lines, f"Mend the cause or, if the change is meant, build with {accept}."]))
