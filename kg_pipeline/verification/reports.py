"""A report as W3C's validation report, as JSON and as a summary for people."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from kg_pipeline.claims.findings import printable
from kg_pipeline.terms import literal
from kg_pipeline.verification.engine import Report
from kg_pipeline.verification.model import SH, Result, sh, short
from kg_pipeline.verification.paths import ALTERNATIVE, SEQUENCE, PropertyPath, spell
from kg_pipeline.verification.wording import message_of
from shapes.namespaces import local_name

_EXAMPLE_LENGTH = 100


@dataclass(frozen=True)
class Origin:
    source: str
    record: str
    rule: str | None = None  # the mapping file and the place in it


Trace = Callable[[Result], Origin]


def notice(report: Report) -> str | None:
    """A warning if nothing was checked."""
    if not report.statements:
        return "The input is empty: it holds no statement."
    if not report.targets:
        return "The shapes target nothing in this data, so nothing was checked. Compare the two's classes and prefixes."
    return None


def as_json(report: Report, trace: Trace) -> dict[str, object]:
    def entry(result: Result) -> dict[str, object]:
        return {
            "focusNode": result.focus,
            "resultPath": spell(result.path) if result.path else None,
            "value": result.value,
            "sourceShape": result.shape.id,
            "sourceConstraintComponent": result.constraint.component_iri,
            "severity": result.shape.severity,
            "message": message_of(result),
            **vars(trace(result)),
        }

    sizes = {"statements": report.statements, "targets": report.targets, "notice": notice(report)}
    return {"conforms": report.conforms, "results": list(map(entry, report.results)), **sizes}


def as_turtle(report: Report) -> Iterator[str]:
    yield f"@prefix sh: <{SH}> .\n\n[] a sh:ValidationReport ;\n    sh:conforms {str(report.conforms).lower()}"
    numbers = count()
    labels: dict[str, str] = defaultdict(lambda: f"_:b{next(numbers)}")
    for result in report.results:
        is_query = result.constraint.component_iri == sh("SPARQLConstraintComponent")
        fields = [
            ("focusNode", result.focus),
            ("resultPath", _path(result.path) if result.path else None),
            ("value", result.value),
            ("resultSeverity", result.shape.severity),
            ("sourceShape", result.shape.id),
            ("sourceConstraint", result.constraint.parameter if is_query else None),
            ("sourceConstraintComponent", result.constraint.component_iri),
            *(("resultMessage", message) for message in result.messages or [literal(message_of(result))]),
        ]
        lines = (f"sh:{name} {labels[term] if term[0] == '_' else term}" for name, term in fields if term)
        yield " ;\n    sh:result [\n        a sh:ValidationResult ;\n        " + " ;\n        ".join(lines) + "\n    ]"
    yield " .\n"


def _path(path: PropertyPath) -> str:
    if isinstance(path, str):
        return path
    parts = " ".join(map(_path, path.parts))
    if path.operator == SEQUENCE:
        return f"( {parts} )"
    return f"[ sh:{path.operator} {f'( {parts} )' if path.operator == ALTERNATIVE else parts} ]"


def as_summary(report: Report, trace: Trace, examples: int) -> Iterator[str]:
    causes: dict[tuple[object, ...], list[tuple[Result, Origin]]] = defaultdict(list)
    for result in report.results:
        origin = trace(result)
        causes[result.constraint, result.path, origin.source, origin.rule].append((result, origin))
    for cause in sorted(causes.values(), key=lambda cause: (not cause[0][0].is_violation, -len(cause))):
        yield from map(printable, _describe(cause, examples))
    checked = f"{_counted(report.targets, 'target')} in {_counted(report.statements, 'statement')}"
    if report.results:
        violations = sum(result.is_violation for result in report.results)
        others = f" and {_counted(rest, 'warning')}" if (rest := len(report.results) - violations) else ""
        yield f"Does not conform: {_counted(violations, 'violation')}{others} of {_counted(len(causes), 'cause')}."
        yield f"Checked {checked}."
    yield from filter(None, [notice(report) or (f"Conforms: {checked}." if report.conforms else None)])


def _describe(cause: Sequence[tuple[Result, Origin]], examples: int) -> Iterator[str]:
    result, origin = cause[0]
    what = spell(result.path, short) if result.path else "The node"
    severity = "" if result.is_violation else f", {local_name(result.shape.severity[1:-1]).lower()}"
    yield f"{len(cause):>7,} × {what}: {message_of(result)} ({result.name}{severity})"
    yield f"          source {origin.source}" + (f"; rule {origin.rule}" if origin.rule else "")
    for result, origin in cause[:examples]:
        value = f": {short(result.value)[:_EXAMPLE_LENGTH]}" if result.value and result.path else ""
        yield f"          {origin.record}{value}"
    if len(cause) > examples:
        yield f"          and {len(cause) - examples:,} more"
    yield ""


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
