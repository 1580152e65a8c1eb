"""The figures of one source that the gates judge."""

from collections import Counter
from dataclasses import dataclass, field

from kg_pipeline.checks.census import Census

WHOLE_RECORDS = ""  # in place of a property


@dataclass(frozen=True)
class Tally:
    counts: dict[str, int] = field(default_factory=dict)
    examples: dict[str, str] = field(default_factory=dict)

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def commonest_example(self) -> str:
        return self.examples[max(self.counts, key=self.counts.__getitem__)] if self.counts else ""


@dataclass(frozen=True)
class Evidence:
    lasting: Census
    volatile: Census
    unreadable: Tally  # by mapping rule
    unreadable_records: int
    left_out: Tally  # by property
    served: int | None = None  # records; None where no graph has been made

    @property
    def records(self) -> int:
        return max(self.lasting.records, self.volatile.records, 1)

    @property
    def values(self) -> Counter[str]:
        return Counter(self.lasting.values) + Counter(self.volatile.values)
