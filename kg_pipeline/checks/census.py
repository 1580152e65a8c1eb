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


Counts = dict[str, dict[str, int]]  # by kind, how often each term occurs; those of different subjects add up


class Taken(NamedTuple):
    census: Census
    counts: Counts


def take_census(triples: Sequence[Triple], tests: Mapping[str, ConstructTest], schema: Schema) -> Taken:
    return _taken(_constructs(triples, tests, schema), _count(triples, schema), schema)


def retake_census(
    earlier: Taken, before: set[Triple], after: set[Triple], tests: Mapping[str, ConstructTest], schema: Schema
) -> Taken | None:
    """From all statements of the changed subjects. It uses up the earlier counts.

    None if the change concerns a construct that fails, since the examples may then be others.
    """
    gone, new = (_constructs(list(triples), tests, schema) for triples in (before - after, after - before))
    if gone.examples or new.examples:
        return None
    for sign, triples in ((-1, before), (1, after)):
        for kind, changes in _count(list(triples), schema).items():
            counts = earlier.counts[kind]
            for term, change in changes.items():
                if count := counts.pop(term, 0) + sign * change:
                    counts[term] = count
    constructs = earlier.census.constructs - gone.constructs + new.constructs
    return _taken(replace(earlier.census, constructs=constructs), earlier.counts, schema)


def _units(schema: Schema) -> dict[str, str]:
    return {steps_of(of)[-1]: of.unit for of in schema.properties.values() if of.kind is Kind.NUMBER and of.unit}


def _count(triples: Sequence[Triple], schema: Schema) -> Counts:
    by_step: dict[str, list[Triple]] = defaultdict(list)
    for triple in triples:
        by_step[triple[1]].append(triple)
    to_parts = {path[-1] for path in part_paths(schema)}
    return {
        "subjects": {"": len({subject for subject, _, _ in triples})},
        "steps": {step: len(own) for step, own in by_step.items()},
        "typed": Counter(subject for subject, _, _ in by_step[TYPE[0]]),
        "parts": Counter(value for step in to_parts for _, _, value in by_step[step]),
        "days": Counter(last_days([of for step in (*START, *END) for of in by_step[step]]).values()),
        **{step: Counter(value for _, _, value in by_step[step]) for step in (*NAME, *_units(schema))},
    }


def _taken(constructs: Census, counts: Counts, schema: Schema) -> Taken:
    units = _units(schema)
    numbers: dict[str, list[float]] = defaultdict(list)
    for step in units:
        for value, count in counts[step].items():
            with suppress(ValueError):
                numbers[step] += filter(isfinite, [float(text_of(value))] * count)
    values: Counter[str] = Counter()
    for step, count in sorted(counts["steps"].items()):
        values[_name(step)] += count
    census = replace(
        constructs,
        records=len(counts["typed"].keys() - counts["parts"].keys()) or sum(counts["subjects"].values()),
        names=len(counts[NAME[0]]),
        values=dict(values),
        last_days=dict(counts["days"]),
        medians={_name(step): median_low(found) for step, found in numbers.items() if found},
        prices=tuple(sorted(_name(step) for step in counts["steps"] if units.get(step) == "money")),
    )
    return Taken(census, counts)


def _constructs(triples: Sequence[Triple], tests: Mapping[str, ConstructTest], schema: Schema) -> Census:
    report = check_constructs(triples, tests, schema)
    return Census(
        constructs=report.covered,
        errors=sum(of.failed for of in report.outcomes if of.test.severity == "error"),
        failed={of.name: of.failed for of in report.outcomes},
        examples={of.name: text_of(of.examples[0][2]) for of in report.outcomes if of.examples},
    )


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
