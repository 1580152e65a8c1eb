"""Rules, compiled to closures that append a record's quads to a list."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product

from kg_pipeline.mapping.plan import DEFAULT_GRAPH, Link, Statement, Term
from kg_pipeline.mapping.problems import errors_at
from kg_pipeline.mapping.scope import Scope
from kg_pipeline.mapping.terms import Terms, chained, compile_terms, is_constant, when
from kg_pipeline.mapping.values import Record

Mapper = Callable[[Record], None]
Linker = Callable[[Link, Scope], Terms]
Emit = Callable[[str], None]


def compile_subjects(scope: Scope) -> Terms:
    with errors_at(scope.plan.path, scope.place):
        return when(scope.rule.condition, compile_terms(scope.rule.subjects, scope), scope)


def compile_rule(scope: Scope, link: Linker, emit: Emit) -> Mapper:
    subjects_of = compile_subjects(scope)
    # Nearly all statements have fixed predicates and graphs, so the text around the object is made once.
    fixed: list[tuple[str, Terms, str]] = []
    varying: list[Callable[[Record, Sequence[str]], None]] = []
    for statement in scope.rule.statements:
        inner = replace(scope, place=statement.place)
        with errors_at(scope.plan.path, statement.place):
            makers = [link(o, inner) if isinstance(o, Link) else compile_terms([o], inner) for o in statement.objects]
            objects = when(statement.condition, chained(makers), inner)
            graphs = scope.rule.graphs + statement.graphs
            predicates, ends = compile_terms(statement.predicates, inner), _line_ends(graphs, inner)
            constant = all(map(is_constant, statement.predicates + graphs)) and not statement.inverse_predicates
            if constant and len(predicates(None)) == len(ends(None)) == 1:
                fixed.append((f" {predicates(None)[0]} ", objects, ends(None)[0]))
            else:
                varying.append(_any_statement(statement, predicates, objects, ends, inner, emit))

    def map_record(record: Record) -> None:
        if not (subjects := subjects_of(record)):
            return
        for predicate, objects_of, end in fixed:
            for term in objects_of(record):
                for subject in subjects:
                    emit(f"{subject}{predicate}{term}{end}")
        for write in varying:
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
) -> Callable[[Record, Sequence[str]], None]:
    inverses = compile_terms(statement.inverse_predicates, scope)

    def write(record: Record, subjects: Sequence[str]) -> None:
        if not (terms := objects(record)):
            return
        forward, backward = predicates(record), inverses(record)
        for subject, term, end in product(subjects, terms, ends(record)):
            for predicate in forward:
                emit(f"{subject} {predicate} {term}{end}")
            for predicate in backward:
                emit(f"{term} {predicate} {subject}{end}")

    return write
