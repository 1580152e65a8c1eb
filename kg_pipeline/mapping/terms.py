"""Terms, compiled to closures from a record to its terms in N-Quads."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from kg_pipeline.mapping import nquads
from kg_pipeline.mapping.datatypes import Converter, converter_for
from kg_pipeline.mapping.expressions import WholeColumn, compile_expression, compile_template
from kg_pipeline.mapping.plan import Call, Constant, Dialect, Expression, Format, Kind, Template, Term
from kg_pipeline.mapping.scope import Scope
from kg_pipeline.mapping.values import Reader, Record, Scalar, each, is_true, lexical
from shapes.namespaces import XSD

Terms = Callable[[Record], Sequence[str]]
Writer = Callable[[Scalar], str]

ENCODERS: dict[Kind, Callable[[str], str]] = {Kind.IRI: nquads.iri_safe, Kind.URI: nquads.uri_safe}
_PAST_AUTHORITY = re.compile(r"[A-Za-z][\w+.-]*:(?://[^/?#]*[/?#]|[^/])")


def compile_terms(terms: Sequence[Term], scope: Scope) -> Terms:
    return chained([when(term.condition, _term(term, scope), scope) for term in terms])


def chained(makers: Sequence[Terms]) -> Terms:
    return makers[0] if len(makers) == 1 else lambda record: [term for make in makers for term in make(record)]


def when(condition: Expression | None, make: Terms, scope: Scope) -> Terms:
    if condition is None:
        return make
    holds = compile_expression(condition, scope)
    return lambda record: make(record) if is_true(holds(record)) else ()


def is_constant(term: Term) -> bool:
    parts = (term.expression, term.datatype, term.language)
    return term.condition is None and all(part is None or isinstance(part, Constant) for part in parts)


def _term(term: Term, scope: Scope) -> Terms:
    expression = term.expression
    if isinstance(expression, Template) and term.kind in ENCODERS:
        read = compile_template(expression, scope, ENCODERS[term.kind])
        if always_valid(expression):
            return _between("<", read, ">", lambda value: f"<{lexical(value)}>", scope)
    else:
        read = compile_expression(expression, scope)
    if term.kind is Kind.LITERAL:
        return _literal(term, read, scope)
    write = _node_writer(term, scope)
    if isinstance(expression, Constant):
        written = (write(expression.value),)
        return lambda record: written
    return _written(read, write, scope)


def always_valid(template: Template) -> bool:
    """Whether the template is an IRI whatever encoded values fill it, so that none of its results needs a check."""
    first = template.parts[0]
    with suppress(ValueError):
        nquads.iri("".join(part.value if isinstance(part, Constant) else "x" for part in template.parts))
        return isinstance(first, Constant) and bool(_PAST_AUTHORITY.match(first.value))
    return False


def _node_writer(term: Term, scope: Scope) -> Writer:
    if term.kind is Kind.BLANK:
        return lambda value: nquads.blank_node(lexical(value))
    # A function may return a prefixed name, as a lookup of classes does.
    prefixes = scope.plan.prefixes if isinstance(term.expression, Call) else {}
    base, allow_spaces = scope.rule.base, term.kind is Kind.UNSAFE_IRI

    def write(value: Scalar) -> str:
        text = lexical(value)
        if prefixes:
            prefix, colon, local = text.partition(":")
            text = prefixes[prefix] + local if colon and prefix in prefixes else text
        return nquads.iri(text, base, allow_spaces=allow_spaces)

    return write


def _literal(term: Term, read: Reader, scope: Scope) -> Terms:
    annotation = term.language or term.datatype
    suffix_of = nquads.language_suffix if term.language else partial(_datatype_suffix, base=scope.rule.base)
    if annotation is None:
        keeps_type = scope.plan.dialect is Dialect.RML or scope.logical.format is Format.SQL
        natural = keeps_type or isinstance(term.expression, Call)
        return _between('"', read, '"', nquads.natural_literal if natural else partial(_quoted, '"'), scope)
    if not isinstance(annotation, Constant):
        return _annotated_by_record(read, compile_expression(annotation, scope), suffix_of, scope)
    end = literal_end(term, scope)
    if (convert := converter_of(term, scope)) is None:
        return _between('"', read, end, partial(_quoted, end), scope)
    return _written(read, lambda value: f'"{convert(value)}{end}', scope)


def literal_end(term: Term, scope: Scope) -> str:
    """The closing quotation mark, with a constant language or datatype."""
    if isinstance(term.language, Constant):
        return f'"{nquads.language_suffix(term.language.value)}'
    return f'"{_datatype_suffix(term.datatype.value, scope.rule.base)}' if isinstance(term.datatype, Constant) else '"'


def converter_of(term: Term, scope: Scope) -> Converter | None:
    if scope.plan.dialect is not Dialect.YARRRML or term.language or not isinstance(term.datatype, Constant):
        return None
    return converter_for(term.datatype.value, WholeColumn(term.expression, scope), scope.timezone)


def _annotated_by_record(read: Reader, annotations: Reader, suffix_of: Callable[[str], str], scope: Scope) -> Terms:
    def make(record: Record) -> Sequence[str]:
        if not (values := each(read(record))):
            return ()
        found = each(annotations(record))
        suffixes = _write_all(found, lambda annotation: suffix_of(lexical(annotation)), scope) if found else [""]
        return [_quoted(f'"{suffix}', value) for value in values for suffix in suffixes]

    return make


def _datatype_suffix(datatype: str, base: str) -> str:
    return "" if datatype == f"{XSD}string" else f"^^{nquads.iri(datatype, base)}"


def _quoted(end: str, value: Scalar) -> str:
    return f'"{nquads.escape(lexical(value))}{end}'


def _between(start: str, read: Reader, end: str, write: Writer, scope: Scope) -> Terms:
    """The hot path: one text that needs no escaping goes between `start` and `end`; all else goes to `write`."""

    def make(record: Record) -> Sequence[str]:
        value = read(record)
        if type(value) is str and value.isprintable() and '"' not in value and "\\" not in value:
            return (f"{start}{value}{end}",) if value else ()
        return _write_all(each(value), write, scope)

    return make


def _written(read: Reader, write: Writer, scope: Scope) -> Terms:
    def make(record: Record) -> Sequence[str]:
        value = read(record)
        if type(value) is not str or not value:
            return _write_all(each(value), write, scope)
        try:
            return (write(value),)
        except ValueError as error:
            scope.report(str(error))
            return ()

    return make


def _write_all(values: list[Scalar], write: Writer, scope: Scope) -> list[str]:
    written = []
    for value in values:
        try:
            written.append(write(value))
        except ValueError as error:
            scope.report(str(error))
    return written
