"""The formulas: from a release's counts to its scores on one day."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from kg_pipeline.assessment.dimensions import Dimension
from kg_pipeline.assessment.measurement import Cell
from kg_pipeline.assessment.model import Scores


@dataclass(frozen=True)
class SourceFacts:
    as_of: datetime
    has_licence: bool
    is_dated: bool  # its as-of time is stated or kept current, and not just that of a file
    unreadable_records: int
    unreadable_example: str


@dataclass(frozen=True)
class Formulas:
    sources: Mapping[str, SourceFacts]
    weights: Mapping[Dimension, float]
    half_life: timedelta
    now: datetime

    def freshness(self, source: str) -> float:
        return float(0.5 ** max(0.0, (self.now - self.sources[source].as_of) / self.half_life))

    def current(self, days: Mapping[str, int]) -> int:
        """How many of the things are not events that are over."""
        today = self.now.date().isoformat()
        return sum(count for day, count in days.items() if not day or day >= today)

    def shares(self, cells: Sequence[Cell], unreadable: int = 0) -> dict[Dimension, tuple[float, float]]:
        """For each dimension, the credit earned and the most there was to earn."""

        def total(name: str) -> float:
            return float(sum(getattr(cell, name) for cell in cells))

        things, supplied = total("things"), [entry for cell in cells for entry in cell.supplied.items()]
        newest = [entry for cell in cells for entry in cell.newest.items()]
        documented = sum(share * (self.sources[of].has_licence + self.sources[of].is_dated) for of, share in supplied)
        traced = sum(share for _, share in supplied)
        correct = max(0.0, things - total("faulty") - total("repaired") / 2 - unreadable)
        return {
            Dimension.CORRECTNESS: (correct, things + total("left_out")),
            Dimension.COMPLETENESS: (total("known"), total("described")),
            Dimension.CONSISTENCY: (things - total("conflicting"), things),
            Dimension.TIMELINESS: (
                sum(self.freshness(source) * self.current(days) for source, days in newest),
                sum(sum(days.values()) for _, days in newest),
            ),
            Dimension.UNIQUENESS: (things - total("duplicated"), things),
            Dimension.PROVENANCE: ((documented + traced - total("anonymous")) / 3, traced),
        }

    def scores(self, cells: Sequence[Cell], unreadable: int = 0) -> Scores:
        shares = self.shares(cells, unreadable)
        dimensions = {dimension: 100 * earned / most for dimension, (earned, most) in shares.items() if most}
        weight = sum(self.weights[dimension] for dimension in dimensions)
        mean = sum(self.weights[dimension] * score for dimension, score in dimensions.items()) / (weight or 1)
        rounded = {dimension: round(score, 2) for dimension, score in dimensions.items()}
        return Scores(sum(cell.things for cell in cells), round(mean, 2), rounded)

    def by_class(self, cells: Sequence[Cell]) -> dict[str, Scores]:
        return {
            cell.cls: self.scores([cell])
            for cell in sorted(cells, key=lambda cell: (not cell.listed, -cell.things, cell.cls))
        }


def cells_by_source(cells: Sequence[Cell]) -> dict[str | None, list[Cell]]:
    """Largest first. Those under None are of the served graph."""
    grouped: dict[str | None, list[Cell]] = defaultdict(list)
    for cell in cells:
        grouped[cell.source].append(cell)
    return dict(sorted(grouped.items(), key=lambda entry: -sum(cell.things for cell in entry[1])))
