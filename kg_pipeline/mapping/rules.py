"""Rules, compiled to closures that append a record's quads to a list."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import compress, groupby, product
from typing import NamedTuple

from kg_pipeline.mapping.columns import Column, Pieces, Unusual, compile_column
from kg_pipeline.mapping.plan import DEFAULT_GRAPH, Link, Statement, Term
from kg_pipeline.mapping.problems import errors_at
from kg_pipeline.mapping.scope import Scope
from kg_pipeline.mapping.terms import Terms, chained, compile_terms, is_constant, when
from kg_pipeline.mapping.values import Record

Mapper = Callable[[Record], None]
Linker = Callable[[Link, Scope], Terms]
Emit = Callable[[bytes], None]
Write = Callable[[Record, Sequence[str]], None]  # the quads of a record with these subjects


class _Fixed(NamedTuple):
    """Nearly all statements have fixed predicates and graphs, so the text around the object is made once."""

    predicate: str
    objects_of: Terms
    end: str
    column: Column | None


class Prepared(NamedTuple):
    map_record: Mapper  # to be called for exactly the records that it was prepared for, in order
    pieces: Pieces | None = None  # of all the rule's lines, if nothing is left to do for single records


def compile_subjects(scope: Scope) -> Terms:
    with errors_at(scope.plan.path, scope.place):
        return when(scope.rule.condition, compile_terms(scope.rule.subjects, scope), scope)


class RuleMapper:
    def __init__(self, scope: Scope, link: Linker, emit: Emit) -> None:
        self._emit, self._subjects_of = emit, compile_subjects(scope)
        has_one_subject = len(scope.rule.subjects) == 1 and not scope.rule.condition
        self._subjects = compile_column(scope.rule.subjects[0], scope) if has_one_subject else None
        self._fixed: list[_Fixed] = []
        self._varying: list[Write] = []
        for statement in scope.rule.statements:
            with errors_at(scope.plan.path, statement.place):
                self._add(statement, replace(scope, place=statement.place), link)
        self.map_record = self._mapper(self._subjects_of, [self._writer(self._fixed), *self._varying])

    def _add(self, statement: Statement, scope: Scope, link: Linker) -> None:
        makers = [link(o, scope) if isinstance(o, Link) else compile_terms([o], scope) for o in statement.objects]
        objects = when(statement.condition, chained(makers), scope)
        graphs = scope.rule.graphs + statement.graphs
        predicates, ends = compile_terms(statement.predicates, scope), _line_ends(graphs, scope)
        constant = all(map(is_constant, statement.predicates + graphs)) and not statement.inverse_predicates
        if not (constant and len(predicates(None)) == len(ends(None)) == 1):
            self._varying.append(_any_statement(statement, predicates, objects, ends, scope, self._emit))
            return
        predicate, end = f" {predicates(None)[0]} ", ends(None)[0]
        if statement.condition:
            self._fixed.append(_Fixed(predicate, objects, end, None))
        else:
            columns = (compile_column(term, scope) for term in statement.objects)
            self._fixed += [_Fixed(predicate, make, end, of) for make, of in zip(makers, columns, strict=True)]

    def prepared_for(self, records: Sequence[Record]) -> Prepared:
        try:
            if not self._subjects:
                return Prepared(self.map_record)
            subjects = self._subjects.terms(records)
        except Unusual:
            return Prepared(self.map_record)
        ready: dict[int, Pieces] = {}
        encoded = list(map(str.encode, subjects))
        for number, (predicate, _, end, column) in enumerate(self._fixed):
            with suppress(Unusual):
                if column:
                    ready[number] = column.lines(records, encoded, predicate, end)
        writers: list[Write] = []
        for is_ready, run in groupby(range(len(self._fixed)), ready.__contains__):
            if is_ready:
                writers.append(self._copier(subjects, [piece for number in run for piece in ready[number]]))
            else:
                writers.append(self._writer([self._fixed[number] for number in run]))
        coming = ((subject,) if subject else () for subject in subjects)
        is_whole = len(ready) == len(self._fixed) and not self._varying and all(subjects)
        pieces = [piece for of in ready.values() for piece in of] if is_whole else None
        return Prepared(self._mapper(lambda record: next(coming), writers + self._varying), pieces)

    def _copier(self, subjects: list[str], pieces: Pieces) -> Write:
        emit, texts = self._emit, map(b"".join, compress(zip(*pieces, strict=True), subjects))
        return lambda record, subjects: emit(next(texts))

    def _writer(self, statements: Sequence[_Fixed]) -> Write:
        emit, parts = self._emit, [of[:3] for of in statements]

        def write(record: Record, subjects: Sequence[str]) -> None:
            for predicate, objects_of, end in parts:
                for term in objects_of(record):
                    for subject in subjects:
                        emit(f"{subject}{predicate}{term}{end}".encode())

        return write

    @staticmethod
    def _mapper(subjects_of: Terms, writers: Sequence[Write]) -> Mapper:
        def map_record(record: Record) -> None:
            if subjects := subjects_of(record):
                for write in writers:
                    write(record, subjects)

        return map_record


def _line_ends(graphs: Sequence[Term], scope: Scope) -> Terms:
    if not graphs:
        return lambda record: (" .\n",)
    names = compile_terms(graphs, scope)
    return lambda record: [
        " .\n" if name == f"<{DEFAULT_GRAPH}>" else f" {name} .\n" for name in dict.fromkeys(names(record))
    ]


def _any_statement(
    statement: Statement, predicates: Terms, objects: Terms, ends: Terms, scope: Scope, emit: Emit
) -> Write:
    inverses = compile_terms(statement.inverse_predicates, scope)

    def write(record: Record, subjects: Sequence[str]) -> None:
        if not (terms := objects(record)):
            return
        forward, backward = predicates(record), inverses(record)
        for subject, term, end in product(subjects, terms, ends(record)):
            for predicate in forward:
                emit(f"{subject} {predicate} {term}{end}".encode())
            for predicate in backward:
                emit(f"{term} {predicate} {subject}{end}".encode())

    return write
