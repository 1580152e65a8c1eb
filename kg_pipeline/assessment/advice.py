"""The scores that are below their thresholds, and the fixes in order of gain."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from kg_pipeline.assessment.dimensions import Dimension
from kg_pipeline.assessment.measurement import Cause, Cell
from kg_pipeline.assessment.model import Call, Fix, Scores
from kg_pipeline.assessment.scoring import Formulas

_STALE_BELOW = 0.9  # a source that has lost less of its freshness gets no advice


def calls_of(
    total: Scores, classes: Mapping[str, Scores], sources: Mapping[str, Scores], thresholds: Mapping[Dimension, float]
) -> Iterator[Call]:
    scopes: list[tuple[str | None, str | None, Scores]] = [(None, None, total)]
    scopes += [(cls, None, scores) for cls, scores in classes.items()]
    scopes += [(None, source, scores) for source, scores in sources.items()]
    for cls, source, scores in scopes:
        for dimension, score in scores.dimensions.items():
            if score < thresholds[dimension]:
                yield Call(dimension.remedy, dimension, score, cls, source, scores.things)


def fixes_of(causes: Sequence[Cause], listed: Sequence[Cell], formulas: Formulas) -> list[Fix]:
    """`listed` are the cells that make the total."""
    most = {dimension: most for dimension, (_, most) in formulas.shares(listed).items() if most}
    weight = sum(formulas.weights[dimension] for dimension in most) or 1
    fixes = []
    for cause, title in (*((of, _title(of)) for of in causes), *_source_causes(listed, formulas)):
        share = cause.loss / most[cause.dimension] if cause.dimension in most else 0
        gain = round(100 * min(share, 1) * formulas.weights[cause.dimension] / weight, 3)
        where = cause.cls, cause.source, cause.property
        fixes.append(Fix(cause.dimension, title, cause.detail, *where, cause.things, gain, tuple(cause.examples)))
    return sorted(fixes, key=lambda fix: (-fix.gain, -fix.things, fix.title))


def _title(cause: Cause) -> str:
    what = "position" if cause.property == "latitude" else cause.property
    match cause.dimension:
        case Dimension.COMPLETENESS:
            return f"{cause.cls}: add the {what}"
        case Dimension.UNIQUENESS:
            return f"{cause.cls}: review the likely duplicates"
        case Dimension.CONSISTENCY:
            return f"{cause.source}: give one {cause.property}" if cause.source else f"Settle the {what}"
        case _:
            return f"{cause.source}: correct the {cause.property or 'records'}"


def _source_causes(listed: Sequence[Cell], formulas: Formulas) -> Iterator[tuple[Cause, str]]:
    """The causes that concern a source as a whole, or that depend on the day."""
    current: Counter[str] = Counter()
    over: Counter[str] = Counter()
    for source, days in (entry for cell in listed for entry in cell.newest.items()):
        current[source] += formulas.current(days)
        over[source] += sum(days.values()) - formulas.current(days)
    for source, facts in formulas.sources.items():
        supplied, fresh = sum(cell.supplied.get(source, 0) for cell in listed), formulas.freshness(source)
        stale = current[source] if fresh < _STALE_BELOW else 0
        found = (
            (Dimension.TIMELINESS, stale, 1 - fresh, "get newer data", f"Its data is as of {facts.as_of:%Y-%m-%d}"),
            (Dimension.TIMELINESS, over[source], 1, "replace the past events", "They are over"),
            (Dimension.PROVENANCE, supplied * (not facts.has_licence), 1 / 3, "state the licence", "Set `licence`"),
            (
                Dimension.PROVENANCE,
                supplied * (not facts.is_dated),
                1 / 3,
                "state the date",
                "Set `as_of` or `schedule`",
            ),
            (
                Dimension.CORRECTNESS,
                facts.unreadable_records,
                1,
                "mend the unreadable values",
                facts.unreadable_example,
            ),
        )
        for dimension, things, loss, action, detail in found:
            if things:
                yield (
                    Cause(dimension, None, source, "", detail, max(1, round(things)), things * loss),
                    f"{source}: {action}",
                )
    if anonymous := sum(cell.anonymous for cell in listed):
        detail = "A record without one loses its history and corrections when it changes"
        cause = Cause(Dimension.PROVENANCE, None, None, "", detail, max(1, round(anonymous)), anonymous / 3)
        yield cause, "Give each record an identifier"
