"""Finds the references that match in no record, which are most often mistyped."""

from collections.abc import Iterator

from kg_pipeline.mapping.plan import Dialect, LogicalSource, Plan, Rule, Statement, references
from kg_pipeline.mapping.problems import Problem
from kg_pipeline.mapping.scope import Scan
from kg_pipeline.mapping.sources import PATH_REFERENCES
from kg_pipeline.mapping.values import Record

EVERY_RECORD = "all records"  # in place of one, in these problems
Key = tuple[str, str]  # a rule's name, and one of its references


class Unmatched:
    """Watches every file of a run, as a rule may have several sources. A reference that has matched is dropped."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._places: dict[Key, str] = {}
        self._files: dict[Key, str] = {}  # the first file in which it was looked for
        # Current RML defines such a reference as a missing value, and its problems end the run.
        for rule in plan.rules.values() if plan.dialect is not Dialect.RML else ():
            parts: list[Rule | Statement] = [rule, *rule.statements]
            found = ((name, part.place) for part in parts for name in references(part))
            self._places |= {(rule.name, name): place for name, place in found if name not in PATH_REFERENCES}

    @property
    def keys(self) -> set[Key]:
        return set(self._places)

    def watch(self, scan: Scan, records: Iterator[Record]) -> Iterator[Record]:
        probes = {key: scan.source.probe(key[1]) for key in self._keys_of(scan.logical)}
        for record in records:
            for key, matches in list(probes.items()):
                if matches(record):
                    del probes[key], self._places[key]
            yield record
            if not probes:
                break
        yield from records

    def note(self, logical: LogicalSource, file: str, unmatched: set[Key]) -> None:
        """Merges the result of another instance, which has watched some records of this file."""
        self._places = {key: place for key, place in self._places.items() if key in unmatched}
        for key in self._keys_of(logical):
            self._files.setdefault(key, file)

    def _keys_of(self, logical: LogicalSource) -> list[Key]:
        return [key for key in self._places if logical in self._plan.rules[key[0]].sources]

    def problems(self) -> Iterator[Problem]:
        for key, place in self._places.items():
            if key in self._files:
                message = f'"{key[1]}" matches nothing; is it spelled as in the file?'
                yield Problem(self._files[key], EVERY_RECORD, f"{self._plan.path.name}, {place}", message)
