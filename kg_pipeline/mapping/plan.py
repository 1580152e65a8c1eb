"""The plan that every mapping language is read into."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from kg_pipeline.mapping.functions.own import OwnFunctions
from kg_pipeline.mapping.functions.signature import Function
from kg_pipeline.terms import RDF

RDF_TYPE = f"{RDF}type"
DEFAULT_GRAPH = "http://w3id.org/rml/defaultGraph"


class Dialect(Enum):
    YARRRML = auto()  # text is trimmed, and read to fit a stated XSD datatype
    RML = auto()  # JSON values keep their type; an array or an invalid IRI is an error
    LEGACY_RML = auto()  # also R2RML


class Format(Enum):
    TABLE = auto()
    JSON = auto()
    XML = auto()
    RDF = auto()
    SCHEMA_ORG = auto()
    SQL = auto()


class Kind(Enum):
    IRI = auto()
    URI = auto()  # an IRI whose template values are encoded down to ASCII
    UNSAFE_IRI = auto()  # an IRI whose template values are not encoded
    BLANK = auto()
    LITERAL = auto()


@dataclass(frozen=True)
class Constant:
    value: str


@dataclass(frozen=True)
class Lookup:
    """An inline table, as a function's argument."""

    entries: tuple[tuple[str, tuple[str, ...]], ...]


@dataclass(frozen=True)
class Reference:
    path: str


@dataclass(frozen=True)
class Template:
    parts: tuple[Expression, ...]


@dataclass(frozen=True)
class Call:
    function: Function
    arguments: tuple[tuple[str, Expression], ...]  # a parameter that takes a list may repeat


@dataclass(frozen=True)
class RecordId:
    """A value that is different for each record and each `scope`."""

    scope: str


Expression = Constant | Lookup | Reference | Template | Call | RecordId


@dataclass(frozen=True)
class Term:
    expression: Expression
    kind: Kind
    datatype: Expression | None = None
    language: Expression | None = None
    condition: Expression | None = None


@dataclass(frozen=True)
class Link:
    """The subjects of another rule: from records with equal keys or, without keys, from the same or nested records."""

    rule: str
    keys: tuple[tuple[Expression, Expression], ...] = ()  # (here, there)


@dataclass(frozen=True)
class Statement:
    place: str
    predicates: tuple[Term, ...]
    objects: tuple[Term | Link, ...]
    graphs: tuple[Term, ...] = ()
    inverse_predicates: tuple[Term, ...] = ()
    condition: Expression | None = None


@dataclass(frozen=True)
class LogicalSource:
    access: str  # for SQL, the query
    format: Format
    iterator: str = ""
    delimiter: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    header: bool = True


@dataclass(frozen=True)
class Rule:
    name: str
    place: str
    sources: tuple[LogicalSource, ...]
    subjects: tuple[Term, ...]
    statements: tuple[Statement, ...]
    graphs: tuple[Term, ...] = ()
    condition: Expression | None = None
    base: str = ""


@dataclass(frozen=True)
class Plan:
    path: Path
    dialect: Dialect
    rules: Mapping[str, Rule]
    prefixes: Mapping[str, str] = field(default_factory=dict)
    functions: OwnFunctions | None = None

    @property
    def sources(self) -> tuple[LogicalSource, ...]:
        return tuple(dict.fromkeys(source for rule in self.rules.values() for source in rule.sources))

    @property
    def inputs(self) -> tuple[str, ...]:
        """The access names of the files that the mapping reads."""
        return tuple(dict.fromkeys(source.access for source in self.sources if source.format is not Format.SQL))

    @property
    def reads_sql(self) -> bool:
        return any(source.format is Format.SQL for source in self.sources)

    @property
    def calls_functions(self) -> bool:
        return any(isinstance(part, Call) for part in _parts(tuple(self.rules.values())))

    @property
    def has_blank_nodes(self) -> bool:
        return any(isinstance(part, Term) and part.kind is Kind.BLANK for part in _parts(tuple(self.rules.values())))

    def rules_reading(self, source: LogicalSource) -> tuple[Rule, ...]:
        return tuple(rule for rule in self.rules.values() if source in rule.sources)


def references(part: object) -> Iterator[str]:
    """The references that a part of a plan makes to its own rule's records."""
    return (inner.path for inner in _parts(part) if isinstance(inner, Reference))


def _parts(part: object) -> Iterator[object]:
    """The part and all within it, except the linked rule's side of a link."""
    yield part
    if isinstance(part, Link):
        yield from _parts(tuple(here for here, _ in part.keys))
    elif isinstance(part, tuple):
        for item in part:
            yield from _parts(item)
    elif isinstance(part, Rule | Statement | Term | Template | Call):
        yield from _parts(tuple(vars(part).values()))
