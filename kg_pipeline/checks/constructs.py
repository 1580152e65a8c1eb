"""Runs construct tests in one pass over statements."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice

from babel import Locale

from kg_pipeline.checks.declarations import Construct, ConstructTest
from kg_pipeline.checks.vocabulary import Vocabulary
from kg_pipeline.terms import TYPE, Triple, is_literal, language_of, text_of
from kg_pipeline.verification.literals import STRING, datatype_of, has_known_spelling, is_well_formed, matcher
from shapes.model import Schema

EXAMPLES = 3
_CACHE_SIZE = 50_000
_BATCH = 200_000  # statements, among which each different term is tested once

_Test = Callable[[str], bool | None]  # None where the test does not apply to the term


@dataclass(frozen=True)
class Outcome:
    name: str
    test: ConstructTest
    applied: int
    failed: int
    examples: tuple[Triple, ...]


@dataclass(frozen=True)
class ConstructReport:
    constructs: int  # each use of a term, a datatype or a language tag is one
    covered: int  # those that a test applied to
    failed: int  # those that failed one
    outcomes: tuple[Outcome, ...]

    @property
    def coverage(self) -> float:
        return self.covered / self.constructs if self.constructs else 0.0

    @property
    def error_rate(self) -> float:
        return self.failed / self.covered if self.covered else 0.0

    @property
    def has_errors(self) -> bool:
        return any(outcome.failed and outcome.test.severity == "error" for outcome in self.outcomes)


def check_constructs(triples: Iterable[Triple], tests: Mapping[str, ConstructTest], schema: Schema) -> ConstructReport:
    vocabulary = Vocabulary(schema)
    compiled = defaultdict(list)
    for name, test in tests.items():
        for kind in dict.fromkeys(test.on):
            compiled[kind].append((name, test.properties, _compile_test(test, vocabulary)))
    named_predicates = {predicate for test in tests.values() for predicate in test.properties}

    @lru_cache(maxsize=_CACHE_SIZE)
    def verdict(kind: Construct, term: str, predicate: str | None) -> tuple[tuple[str, ...], tuple[str, ...]]:
        results = {name: passes(term) for name, only, passes in compiled[kind] if not only or predicate in only}
        applied = tuple(name for name in results if results[name] is not None)
        return applied, tuple(name for name in applied if not results[name])

    tally: Counter[tuple[tuple[str, ...], tuple[str, ...]]] = Counter()
    examples: dict[str, list[Triple]] = defaultdict(list)
    rest = iter(triples)
    while batch := list(islice(rest, _BATCH)):
        subjects, values = Counter(of[0] for of in batch), Counter(of[1:] for of in batch)
        failing: dict[object, list[str]] = defaultdict(list)
        for key, times, constructs in chain(
            ((of, times, _as_subject(of)) for of, times in subjects.items() if of[0] == "<"),
            ((of, times, _constructs(*of)) for of, times in values.items()),
        ):
            for kind, term, predicate in constructs:
                found = verdict(kind, term, predicate if predicate in named_predicates else None)
                tally[found] += times
                if found[1]:
                    failing[key] += found[1]
        for triple in batch if failing else ():
            for name in (*failing.get(triple[0], ()), *failing.get(triple[1:], ())):
                examples[name] = sorted({*examples[name], triple})[:EXAMPLES]

    def count(side: int, name: str | None = None) -> int:
        return sum(times for found, times in tally.items() if (name in found[side] if name else found[side]))

    outcomes = (Outcome(of, test, count(0, of), count(1, of), tuple(examples[of])) for of, test in tests.items())
    return ConstructReport(tally.total(), count(0), count(1), tuple(outcomes))


def _as_subject(iri: str) -> Iterator[tuple[Construct, str, str | None]]:
    yield "iri", iri, None


def _constructs(predicate: str, value: str) -> Iterator[tuple[Construct, str, str | None]]:
    """Each with its kind and, if it is part of the value, the property."""
    yield "property", predicate, None
    if value[0] == "<":
        yield "class" if predicate == TYPE[0] else "iri", value, predicate
    elif language := language_of(value):
        yield from (("text", value, predicate), ("language", f'"{language}"', predicate))
    elif (datatype := datatype_of(value)) == STRING:
        yield "text", value, predicate
    elif datatype:
        yield from (("typed", value, predicate), ("datatype", datatype, predicate))


def _compile_test(test: ConstructTest, vocabulary: Vocabulary) -> _Test:
    applies = matcher(test.where) if test.where else None
    matches = matcher(test.match or test.forbid or "")

    def passes(term: str) -> bool | None:
        text = text_of(term)
        if applies and not applies(text):
            return None
        if test.must_be == "well_formed":
            return is_well_formed(term) if has_known_spelling(term) else None
        if test.must_be == "known":
            return text.split("-")[0] in Locale("en").languages if is_literal(term) else vocabulary.exists(term)
        return matches(text) == (test.forbid is None)

    return passes
