"""An assessment, as the command, the reports and the gates read it. Scores run from 0 to 100."""

from dataclasses import dataclass
from datetime import datetime

from kg_pipeline.assessment.dimensions import Dimension, Remedy


@dataclass(frozen=True)
class Scores:
    things: int
    score: float  # the weighted mean of its dimensions
    dimensions: dict[Dimension, float]  # without those that do not apply


@dataclass(frozen=True)
class Call:
    """A score below its threshold: of the whole graph, a class or a source."""

    remedy: Remedy
    dimension: Dimension
    score: float
    cls: str | None
    source: str | None
    things: int


@dataclass(frozen=True)
class Fix:
    dimension: Dimension
    title: str
    detail: str
    cls: str | None
    source: str | None
    property: str
    things: int
    gain: float  # in points of the total, if it were fixed
    examples: tuple[str, ...]


@dataclass(frozen=True)
class Point:
    """A release's scores when it was published."""

    release: str
    at: datetime
    total: Scores
    sources: dict[str, float]


@dataclass(frozen=True)
class Assessment:
    name: str
    release: str
    at: datetime
    total: Scores  # of the things that guests can search for
    classes: dict[str, Scores]  # the largest first, and those that guests can search for before the others
    sources: dict[str, Scores]
    classes_by_source: dict[str, dict[str, Scores]]
    weights: dict[Dimension, float]
    thresholds: dict[Dimension, float]
    calls: tuple[Call, ...]
    fixes: tuple[Fix, ...]  # the highest gain first
    trend: tuple[Point, ...] = ()  # oldest first

    def calls_for(self, remedy: Remedy) -> list[Call]:
        return [call for call in self.calls if call.remedy is remedy]

    @property
    def earlier(self) -> Point | None:
        """The release that was published before this one."""
        releases = [point.release for point in self.trend]
        at = releases.index(self.release) if self.release in releases else 0
        return self.trend[at - 1] if at else None
