"""What the parts of a rule are compiled against."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from kg_pipeline.mapping.plan import LogicalSource, Plan, Rule
from kg_pipeline.mapping.problems import Problem
from kg_pipeline.mapping.sources import Source
from kg_pipeline.mapping.values import Record

Found = TypeVar("Found", bound=str | None, covariant=True)


class Inference(Generic[Found]):
    """What a whole column shows, such as its decimal mark. It is worked out when a record first needs it."""

    def __init__(self, infer: Callable[[], Found]) -> None:
        self.was_needed, self._infer = False, infer

    def __call__(self) -> Found:
        if not self.was_needed:
            self._found = self._infer()
            self.was_needed = True
        return self._found


@dataclass(slots=True)
class Scan:
    """One reading of one file or query."""

    logical: LogicalSource
    file: str
    number: int  # the file's position among those of its access name
    source: Source
    reopen: Callable[[LogicalSource], Source]
    record: Record = None  # the one being mapped, for reports
    inferences: list[Inference[str | None]] = field(default_factory=list)  # in the order of their compilation


@dataclass(frozen=True)
class Scope:
    plan: Plan
    rule: Rule
    place: str
    logical: LogicalSource  # differs from the scan's where a link reaches into nested records
    scan: Scan
    timezone: str
    currency: str
    on_problem: Callable[[Problem], None] | None

    def report(self, message: str) -> None:
        if self.on_problem:
            rule = f"{self.plan.path.name}, {self.place}"
            self.on_problem(Problem(self.scan.file, self.scan.source.place(self.scan.record), rule, message))
