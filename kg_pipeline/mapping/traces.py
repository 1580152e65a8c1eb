"""What a run notes of each record, so that the next one can pass over those that have not changed.

A record's quads and problems follow from the mapping, the values that it reads, what its links find, and what is
inferred from whole columns. The first three make its fingerprint.
"""

import pickle
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from hashlib import blake2b

from kg_pipeline.mapping.plan import Format, Link, Plan, references
from kg_pipeline.mapping.rules import Linker
from kg_pipeline.mapping.scope import Scope
from kg_pipeline.mapping.values import Record
from shapes.namespaces import with_https


@dataclass
class Traces:
    recipe: str = ""  # digest of the mapping and its settings
    subjects: dict[str, str] = field(default_factory=dict)  # of a record's quads, with spaces between; by fingerprint
    with_problems: list[str] = field(default_factory=list)  # fingerprints
    inferred: dict[str, str | None] = field(default_factory=dict)  # from columns; only what a record needed

    def note(self, fingerprint: str, texts: Iterable[bytes], *, has_problem: bool) -> None:
        """Each of the `texts` is lines with one subject."""
        subjects = {text[: text.index(b" ")] for text in texts if text}
        self.subjects[fingerprint] = " ".join(with_https(of.decode()) for of in sorted(subjects))
        if has_problem:
            self.with_problems.append(fingerprint)

    def extend(self, other: "Traces") -> None:
        self.subjects |= other.subjects
        self.with_problems += other.with_problems
        self.inferred |= other.inferred


@dataclass
class Tracing:
    """Given to a run, which fills in the rest."""

    earlier: Traces | None = None
    traces: Traces | None = None  # None if the mapping cannot be traced
    changed: set[str] | None = None  # if not None, the run has given only these subjects' quads for certain


def can_be_traced(plan: Plan) -> bool:
    """A destination's own functions may keep a state, and an XML record is gone when later ones are read."""
    is_passing = any(source.format in (Format.SQL, Format.XML) for source in plan.sources)
    return not (plan.functions or is_passing or plan.has_blank_nodes)


def fingerprints(scope: Scope, link: Linker) -> Callable[[Record], str]:
    """For the records of the scope's file, once its rules have been compiled."""
    plan, logical, reported = scope.plan, scope.logical, list[str]()
    rules = plan.rules_reading(logical)
    readers: list[Callable[[Record], object]] = [
        scope.scan.source.reader(path, reported.append) for path in dict.fromkeys(references(rules))
    ]
    readers += [
        link(of, replace(scope, rule=rule, on_problem=None))
        for rule in rules
        for statement in rule.statements
        for of in statement.objects
        # A link to the same record reads nothing more.
        if isinstance(of, Link) and (of.keys or plan.rules[of.rule] not in rules)
    ]
    file = plan.sources.index(logical), scope.scan.number

    def fingerprint(record: Record) -> str:
        reported.clear()
        # Unlike `repr`, a pickle tells a workbook's number from the same text.
        return blake2b(pickle.dumps((file, [read(record) for read in readers], reported)), digest_size=12).hexdigest()

    return fingerprint
