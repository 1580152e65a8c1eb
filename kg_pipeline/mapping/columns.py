"""Terms for many records at once, which is several times quicker than one by one.

This covers IRIs and literals that only copy text. Whatever else is met, and all that could be a problem, is left to
`terms`.
"""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from pyoxigraph import NamedNode

from kg_pipeline.mapping import nquads
from kg_pipeline.mapping.plan import Constant, Expression, Kind, Link, Reference, Template, Term
from kg_pipeline.mapping.scope import Scope
from kg_pipeline.mapping.terms import ENCODERS, always_valid, converter_of, literal_end
from kg_pipeline.mapping.values import Record

Texts = Callable[[Sequence[Record]], list[str]]  # one for each record, "" for none
Pieces = list[list[bytes]]  # a record's line is its member of each list, joined


class Unusual(Exception):
    """These records have to be mapped one by one."""


class Column:
    """A term is `start`, a text and `end`."""

    def __init__(self, start: str, texts: Texts, end: str) -> None:
        self._start, self._texts, self._end = start, texts, end

    def terms(self, records: Sequence[Record]) -> list[str]:
        start, end = self._start, self._end
        return [text and f"{start}{text}{end}" for text in self._texts(records)]

    def lines(self, records: Sequence[Record], subjects: list[bytes], predicate: str, line_end: str) -> Pieces:
        texts = self._texts(records)
        start, end = (predicate + self._start).encode(), (self._end + line_end).encode()
        encoded = list(map(str.encode, texts))
        if all(texts):
            return [subjects, [start] * len(texts), encoded, [end] * len(texts)]
        return [
            [text and b"".join((subject, start, text, end)) for subject, text in zip(subjects, encoded, strict=True)]
        ]


def compile_column(term: Term | Link, scope: Scope) -> Column | None:
    """For a term that `compile_terms` has accepted."""
    if isinstance(term, Link) or term.condition or term.kind is Kind.BLANK:
        return None
    expression = term.expression
    encode = ENCODERS.get(term.kind) if isinstance(expression, Template) else None
    if not (texts := _texts(expression, scope, encode)):
        return None
    if term.kind is Kind.LITERAL:
        if not isinstance(term.language or term.datatype, Constant | None) or converter_of(term, scope):
            return None
        return Column('"', lambda records: _escaped(texts(records)), literal_end(term, scope))
    if isinstance(expression, Template) and encode and always_valid(expression):
        return Column("<", texts, ">")
    return Column("<", lambda records: _absolute(texts(records)), ">")


def _texts(expression: Expression, scope: Scope, encode: Callable[[str], str] | None) -> Texts | None:
    if isinstance(expression, Constant):
        return lambda records: [expression.value] * len(records)
    if isinstance(expression, Reference):
        read = scope.scan.source.reader(expression.path, _give_up)
        return lambda records: _only_texts(list(map(read, records)))
    if not isinstance(expression, Template):
        return None
    pattern = "".join(of.value.replace("%", "%%") if isinstance(of, Constant) else "%s" for of in expression.parts)
    found = [_texts(part, scope, None) for part in expression.parts if not isinstance(part, Constant)]
    if not (parts := list(filter(None, found))) or None in found:
        return None

    at = next(at for at, part in enumerate(expression.parts) if not isinstance(part, Constant))
    sides = expression.parts[:at], expression.parts[at + 1 :]
    before, after = ("".join(part.value for part in side if isinstance(part, Constant)) for side in sides)

    def filled(records: Sequence[Record]) -> list[str]:
        columns = [_encoded(part(records), encode) if encode else part(records) for part in parts]
        if len(columns) == 1:
            return [text and f"{before}{text}{after}" for text in columns[0]]
        if all(map(all, columns)):
            return list(map(pattern.__mod__, zip(*columns, strict=True)))
        return ["" if "" in texts else pattern % texts for texts in zip(*columns, strict=True)]

    return filled


def _give_up(problem: str) -> NoReturn:
    raise Unusual


def _only_texts(values: list[Any]) -> list[str]:
    if (types := set(map(type, values))) == {str}:
        return values
    if types <= {str, type(None)}:
        return [value or "" for value in values]
    raise Unusual


def _encoded(texts: list[str], encode: Callable[[str], str]) -> list[str]:
    return texts if "".join(texts).encode().isalnum() else list(map(encode, texts))


def _escaped(texts: list[str]) -> list[str]:
    together = "".join(texts)
    if "\\" in together or not together.isprintable():
        return list(map(nquads.escape, texts))
    return [text.replace('"', '\\"') for text in texts] if '"' in together else texts


def _absolute(texts: list[str]) -> list[str]:
    try:
        deque(map(NamedNode, set(texts) - {""}), 0)
    except ValueError:
        raise Unusual from None
    return texts
