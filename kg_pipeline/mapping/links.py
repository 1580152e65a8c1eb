"""Links between rules: hash joins on keys, and joins of nested records by their position."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from kg_pipeline.mapping.expressions import combinations, compile_expression
from kg_pipeline.mapping.plan import Expression, Link, LogicalSource, Plan, Rule
from kg_pipeline.mapping.problems import Problem, errors_at
from kg_pipeline.mapping.rules import compile_subjects
from kg_pipeline.mapping.scope import Scope
from kg_pipeline.mapping.terms import Terms, chained
from kg_pipeline.mapping.values import Record, each, lexical

Key = str | tuple[str, ...]
# Most keys have one subject, which is stored bare to save memory. A dict serves as an ordered set.
Index = dict[Key, str | dict[str, None]]
Target = tuple[str, tuple[Expression, ...]]  # a linked rule and its key


class Links:
    """Compiles links, and keeps one index for each linked rule and key."""

    def __init__(
        self, plan: Plan, sources: Sequence[LogicalSource], scopes: Callable[[Rule, LogicalSource], Iterator[Scope]]
    ) -> None:
        """`sources` are those that are mapped, in order."""
        self._scopes = scopes
        self._indexes: dict[Target, Index] = {}
        self._problems: dict[Target, list[Problem]] = {}
        # Every worker makes the indexes that it needs. Their problems are reported once, for the first link to each.
        self._first_uses: dict[Target, tuple[LogicalSource, str]] = {}
        for source in sources:
            for statement in (of for rule in plan.rules_reading(source) for of in rule.statements):
                for link in statement.objects:
                    if isinstance(link, Link) and link.keys:
                        self._first_uses.setdefault(_target(link), (source, statement.place))

    def problems(self, source: LogicalSource) -> list[Problem]:
        """Of the keys that this source's rules, once compiled, are the first to look up."""
        return [of for target, use in self._first_uses.items() if use[0] == source for of in self._problems[target]]

    def compile(self, link: Link, scope: Scope) -> Terms:
        target = scope.plan.rules[link.rule]
        if not link.keys:
            return _by_position(target, scope)
        keys_of = _keys([here for here, _ in link.keys], scope)
        if (wanted := _target(link)) not in self._indexes:
            problems = self._problems[wanted] = []
            self._indexes[wanted] = self._index(target, wanted[1], self._first_uses[wanted][1], problems)
        index = self._indexes[wanted]

        def linked(record: Record) -> Sequence[str]:
            subjects: list[str] = []
            for key in keys_of(record):
                found = index.get(key, ())
                subjects += (found,) if isinstance(found, str) else found
            return subjects

        return linked

    def _index(self, rule: Rule, key: Sequence[Expression], place: str, problems: list[Problem]) -> Index:
        index: Index = {}
        for scope in (scope for source in rule.sources for scope in self._scopes(rule, source)):
            # The rule's own run reports the problems of its subjects.
            subjects_of = compile_subjects(replace(scope, on_problem=None))
            with errors_at(scope.plan.path, place):
                keys_of = _keys(key, replace(scope, place=place, on_problem=problems.append))
            for record in scope.scan.source.records():
                scope.scan.record = record
                for subject in subjects_of(record):
                    for found in keys_of(record):
                        known = index.setdefault(found, subject)
                        if isinstance(known, dict):
                            known[subject] = None
                        elif known != subject:
                            index[found] = {known: None, subject: None}
        return index


def _target(link: Link) -> Target:
    return link.rule, tuple(there for _, there in link.keys)


def _keys(expressions: Sequence[Expression], scope: Scope) -> Callable[[Record], Iterable[Key]]:
    readers = [compile_expression(expression, scope) for expression in expressions]
    if len(readers) > 1:
        return lambda record: combinations([list(map(lexical, each(read(record)))) for read in readers], scope)
    read = readers[0]
    return lambda record: map(lexical, each(read(record)))


def _by_position(target: Rule, scope: Scope) -> Terms:
    same_file = [
        source for source in target.sources if replace(source, iterator=scope.logical.iterator) == scope.logical
    ]
    if not same_file:
        raise ValueError(
            f'"{target.name}" reads another source, so the link needs a condition that compares their keys'
        )
    if scope.logical in same_file:
        same_file = [scope.logical]

    def subjects_in(source: LogicalSource) -> Terms:
        related = scope.scan.source.related(source.iterator)
        subjects_of = compile_subjects(replace(scope, rule=target, place=target.place, logical=source, on_problem=None))
        return lambda record: [subject for other in related(record) for subject in subjects_of(other)]

    return chained([subjects_in(source) for source in same_file])
