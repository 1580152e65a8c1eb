"""Tells the queries that mean the same in every store from those that only the embedded one may answer."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from pyoxigraph import QuerySolutions, Store

from kg_pipeline.terms import PREFIXES

Token = re.Match[str]
_CASTS = ("xsd:double", "xsd:integer")
_IRI = r"""<[^<>"{}|^`\\\s]*>|[\w.-]*:(?:[\w:%.-]*[\w:%-])?"""
_TOKEN = re.compile(
    rf"""(?P<comment>\#[^\n\r]*)|(?P<variable>[?$]\w+)|(?P<number>\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)
    |(?P<literal>(?:(?P<long>"{{3}}|'{{3}})(?:\\.|[^\\])*?(?P=long)|(?P<short>["'])(?:\\.|[^\\\n])*?(?P=short))
        (?:\s*@[\w-]+|\s*\^\^\s*(?P<datatype>{_IRI}))?)
    |(?P<iri>(?![.-])(?:{_IRI})|a\b)|(?P<word>\w+)|(?P<sign>\|\||\S)""",
    re.DOTALL | re.VERBOSE,
)
_BOOLEAN_KEYWORDS = "BOUND CONTAINS EXISTS FALSE IN ISIRI ISLITERAL LANGMATCHES STRENDS STRSTARTS TRUE"
_CLAUSES = (
    "AS ASC BIND BY DESC DISTINCT FILTER GROUP HAVING LIMIT MINUS NOT OPTIONAL ORDER PREFIX SELECT UNION VALUES WHERE"
)
_FUNCTIONS = "COALESCE CONCAT COUNT LANG LCASE MAX MIN REPLACE STR STRLEN SUBSTR SUM"
# The tests hold each of these against the embedded store. GRAPH, FROM and SERVICE would reach beyond the release.
KEYWORDS = frozenset(f"{_BOOLEAN_KEYWORDS} {_CLAUSES} {_FUNCTIONS}".split())
_TESTS = frozenset([*_BOOLEAN_KEYWORDS.split(), *"=<>!&", "||"])
# Stores compare other literals, such as a date or a time without its zone, each in their own way.
_COMPARABLE = re.compile(r".*[#:](?:integer|decimal|boolean)>?|.*(?:Z|[+-]\d\d:\d\d)\W+\S*[#:]dateTime>?", re.DOTALL)


@dataclass(frozen=True)
class Select:
    prologue: str
    body: str
    variables: tuple[str, ...]

    @property
    def text(self) -> str:
        return self.prologue + self.body


class NotPortable(Exception):
    """Says which part of the query stores differ on."""


def portable(sparql: str) -> Select:
    """The query with the prefixes that the embedded store takes for granted."""
    tokens = _tokens(sparql)
    if unknown := next((token[0] for token in tokens if token["word"] and token[0].upper() not in KEYWORDS), None):
        raise NotPortable(f"stores differ on {unknown.upper()}")
    variables = _variables(sparql)  # a faulty query fails as it does without a store
    if difference := next(_differences(tokens), None):
        raise NotPortable(f"stores differ on {difference}")
    start = next(token.start() for token in tokens if token[0].upper() == "SELECT")
    declared = {token[0] for token in tokens if token.start() < start}
    missing = (name for name in PREFIXES if f"{name}:" in sparql and f"{name}:" not in declared)
    prologue = "".join(f"PREFIX {name}: <{PREFIXES[name]}>\n" for name in missing) + sparql[:start]
    return Select(prologue, sparql[start:], variables)


def is_ordered(sparql: str) -> bool:
    """Whether the query itself, and not just a subquery, has ORDER BY."""
    words = [token[0].upper() for token in _tokens(sparql)]
    depths = (
        words[:position].count("{") - words[:position].count("}")
        for position, word in enumerate(words)
        if word == "ORDER"
    )
    return 0 in depths


def _tokens(sparql: str) -> list[Token]:
    return [token for token in _TOKEN.finditer(sparql) if not token["comment"]]


def _variables(sparql: str) -> tuple[str, ...]:
    solutions = Store().query(sparql, prefixes=PREFIXES)
    assert isinstance(solutions, QuerySolutions)
    return tuple(variable.value for variable in solutions.variables)


def _differences(tokens: Sequence[Token]) -> Iterator[str]:
    follows_iri = False
    for token, following in pairwise([*tokens, *tokens[-1:]]):
        text = token[0].upper()
        if token["literal"] and re.search(r"\\\\U|\\U0000(?![0-9A-F]{4})", text):
            yield "this escape in a text"
        elif token["datatype"] and not _COMPARABLE.fullmatch(token[0]):
            yield f"values of the type {token['datatype']}"
        elif text == "/" and not follows_iri:
            yield "division"  # in Virtuoso, 1/2 is 0
        elif text in ("?", "^", "\\") or (text in ("*", "+", "|") and follows_iri):
            yield "paths other than sequences"
        elif token["iri"] and following[0] == "(" and token[0] not in _CASTS:
            yield "casts and functions of their own"
        follows_iri = follows_iri if text == ")" else bool(token["iri"])
    if re.search(r"REPLACE \( (LCASE|SUBSTR)", " ".join(token[0].upper() for token in tokens)):
        yield "REPLACE in a computed text"  # Virtuoso loses letters beyond ASCII
    yield from _differences_in_expressions(tokens)
    yield from _differences_in_filters(tokens)


def _differences_in_expressions(tokens: Sequence[Token]) -> Iterator[str]:
    calculated: set[str] = set()
    for expression in (tokens[span] for span in _bracketed(tokens)):
        words = [token[0].upper() for token in expression]
        if not _TESTS.isdisjoint(words) and ("AS" in words or "COALESCE" in words):
            yield "truth values outside a condition"  # in Virtuoso they are integers, and never an error
        if any(word in ("+", "-", "*") and following != ")" for word, following in pairwise(words)):
            for position, token in enumerate(expression):
                if token["variable"] and words[position - 1] == "AS":
                    calculated.add(token[0])
                elif token["variable"] and token[0] not in calculated and expression[position - 2][0] not in _CASTS:
                    yield "arithmetic without xsd:double()"  # on stored decimals, Virtuoso silently loses rows


def _differences_in_filters(tokens: Sequence[Token]) -> Iterator[str]:
    """Virtuoso moves a condition into an OPTIONAL that is joined on all its variables, and so keeps every row."""
    words = [token[0].upper() for token in tokens]
    joined: set[str] = set()
    for start in (position for position, word in enumerate(words) if word == "OPTIONAL"):
        optional = tokens[start:][next(_bracketed(tokens[start:], "{", "}"), slice(0))]
        joined |= _named(optional) & _named(tokens[words.index("{") : start])
    for span in _bracketed(tokens):
        if "FILTER" in words[max(span.start - 2, 0) : span.start]:
            conditions = (_named(group) for _, group in groupby(tokens[span], lambda token: token[0] == "&"))
            if any(variables and variables <= joined for variables in conditions):
                yield "a FILTER on the variable that an OPTIONAL is joined on"


def _named(tokens: Iterable[Token]) -> set[str]:
    return {token[0][1:] for token in tokens if token["variable"]}


def _bracketed(tokens: Sequence[Token], opening: str = "(", closing: str = ")") -> Iterator[slice]:
    """The outermost pairs."""
    depth = start = 0
    for position, token in enumerate(tokens):
        start = start if depth else position
        depth += (token[0] == opening) - (token[0] == closing)
        if token[0] == closing and not depth:
            yield slice(start, position + 1)
