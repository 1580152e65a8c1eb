"""Counts what one source's statements hold, so that an import can be compared with the last one released."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from math import isfinite
from statistics import median_low
from typing import NamedTuple

from kg_pipeline.checks.constructs import check_constructs
from kg_pipeline.checks.declarations import ConstructTest
from kg_pipeline.claims.entities import part_paths
from kg_pipeline.terms import END, NAME, START, TYPE, Triple, steps_of, text_of
from shapes.model import Kind, Schema
from shapes.namespaces import local_name


@dataclass(frozen=True)
class Census:
    records: int = 0  # those with a class or, where none has one, all
    names: int = 0  # different ones
    values: dict[str, int] = field(default_factory=dict)  # by property
    last_days: dict[str, int] = field(default_factory=dict)  # how many events end on each day
    medians: dict[str, float] = field(default_factory=dict)  # of the properties that have a unit
    prices: tuple[str, ...] = ()  # those among them whose unit is money
    constructs: int = 0
    errors: int = 0  # constructs that failed a test of severity error
    failed: dict[str, int] = field(default_factory=dict)  # by construct test
    examples: dict[str, str] = field(default_factory=dict)  # by construct test

    def share_over_on(self, day: str) -> float:
        """The share of its records that are events which ended before `day`."""
        return min(1.0, sum(count for last, count in self.last_days.items() if last < day) / (self.records or 1))


class Since(NamedTuple):
    """An earlier census of the source, and the statements by which it has changed."""

    census: Census
    removed: Sequence[Triple]
    added: Sequence[Triple]


def take_census(
    triples: Sequence[Triple], tests: Mapping[str, ConstructTest], schema: Schema, since: Since | None = None
) -> Census:
    units = {steps_of(of)[-1]: of.unit for of in schema.properties.values() if of.kind is Kind.NUMBER and of.unit}
    numbers: dict[str, list[float]] = defaultdict(list)
    for _, predicate, value in triples:
        if predicate in units:
            with suppress(ValueError):
                numbers[predicate] += filter(isfinite, [float(text_of(value))])
    typed = {subject for subject, predicate, _ in triples if predicate == TYPE[0]}
    to_parts = {path[-1] for path in part_paths(schema)}
    parts = {value for _, predicate, value in triples if predicate in to_parts}
    values: Counter[str] = Counter()
    for predicate, count in Counter(predicate for _, predicate, _ in triples).items():
        values[_name(predicate)] += count
    return replace(
        (since and _constructs_since(since, tests, schema)) or _constructs(triples, tests, schema),
        records=len(typed - parts or {subject for subject, _, _ in triples}),
        names=len({value for _, predicate, value in triples if predicate == NAME[0]}),
        values=dict(values),
        last_days=dict(Counter(last_days(triples).values())),
        medians={_name(predicate): median_low(found) for predicate, found in numbers.items() if found},
        prices=tuple(sorted(_name(predicate) for predicate in numbers if units[predicate] == "money")),
    )


def _constructs(triples: Sequence[Triple], tests: Mapping[str, ConstructTest], schema: Schema) -> Census:
    report = check_constructs(triples, tests, schema)
    return Census(
        constructs=report.covered,
        errors=sum(of.failed for of in report.outcomes if of.test.severity == "error"),
        failed={of.name: of.failed for of in report.outcomes},
        examples={of.name: text_of(of.examples[0][2]) for of in report.outcomes if of.examples},
    )


def _constructs_since(since: Since, tests: Mapping[str, ConstructTest], schema: Schema) -> Census | None:
    """None if the change concerns a construct that fails, since the examples may then be others."""
    gone, new = (_constructs(triples, tests, schema) for triples in (since.removed, since.added))
    if gone.examples or new.examples:
        return None
    return replace(since.census, constructs=since.census.constructs - gone.constructs + new.constructs)


def last_days(triples: Sequence[Triple]) -> dict[str, str]:
    """The last day of each event, as an ISO date."""
    days: dict[str, str] = {}
    ends = {*START, *END}
    for subject, predicate, value in triples:
        if predicate in ends:
            days[subject] = max(days.get(subject, ""), text_of(value)[:10])
    return days


def _name(predicate: str) -> str:
    return local_name(predicate[1:-1])
