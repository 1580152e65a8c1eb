"""The scores of every release that was published. They are kept after a release is deleted."""

from pathlib import Path

from pydantic import TypeAdapter

from kg_pipeline.assessment.model import Assessment, Point
from kg_pipeline.release.manifest import read_stamped, write_stamped

POINTS_KEPT = 2000
_FILE = "trend.json"
_CODEC = TypeAdapter(tuple[Point, ...])


def read_trend(state: Path) -> tuple[Point, ...]:
    remedy = "Restore it from a backup, or delete it to start the trend anew."
    return _CODEC.validate_python(read_stamped(state / _FILE, remedy)["points"]) if (state / _FILE).exists() else ()


def extend_trend(state: Path, assessment: Assessment) -> None:
    points = list(read_trend(state))
    if any(point.release == assessment.release for point in points):
        return
    if len(points) >= POINTS_KEPT:  # thin out the older half, so that the trend still starts at the first release
        del points[1 : POINTS_KEPT // 2 : 2]
    sources = {source: scores.score for source, scores in assessment.sources.items()}
    points.append(Point(assessment.release, assessment.at, assessment.total, sources))
    write_stamped(state / _FILE, {"points": _CODEC.dump_python(tuple(points), mode="json")})
