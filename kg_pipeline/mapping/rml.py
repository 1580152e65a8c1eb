"""Reads RML, in its current and older vocabulary, and R2RML."""

import re
from collections import defaultdict
from pathlib import Path

import pyoxigraph
from pyoxigraph import BlankNode, Literal, NamedNode

from kg_pipeline.mapping import plan
from kg_pipeline.mapping.functions import Functions
from kg_pipeline.mapping.plan import Call, Constant, Expression, Format, Kind, Link, Reference, Statement, Term
from kg_pipeline.mapping.problems import errors_at
from kg_pipeline.mapping.rml_templates import parse_template
from shapes.errors import InputError
from shapes.namespaces import XSD, local_name

_CURRENT = "http://w3id.org/rml/"
_VOCABULARY = re.compile(
    r"http://w3id\.org/rml/|http://www\.w3\.org/ns/(?:r2rml|csvw)#|http://semweb\.mmlab\.be/ns/(?:rml|ql|fnml)#"
)
_DEFAULT_BASE = "http://example.com/"
_KINDS = {
    "IRI": Kind.IRI,
    "URI": Kind.URI,
    "UnsafeIRI": Kind.UNSAFE_IRI,
    "UnsafeURI": Kind.UNSAFE_IRI,
    "BlankNode": Kind.BLANK,
    "Literal": Kind.LITERAL,
}
_FORMATS = {"CSV": Format.TABLE, "JSONPath": Format.JSON, "XPath": Format.XML}
_EXPRESSIONS = ("constant", "reference", "column", "template", "functionExecution", "functionValue")

Node = NamedNode | BlankNode | Literal


def read_rml(path: Path, text: str, functions: Functions) -> plan.Plan:
    parser = pyoxigraph.parse(text, pyoxigraph.RdfFormat.TURTLE, base_iri=_DEFAULT_BASE)
    try:
        quads = list(parser)
    except SyntaxError as error:
        raise InputError(f"is not valid Turtle ({error.msg})", file=path, place=f"line {error.lineno}") from None
    document = _Document(quads, functions, parser.base_iri or _DEFAULT_BASE)
    rules = {}
    for node in document.triples_maps():
        place = _place(node, text)
        with errors_at(path, place):
            rules[node.value] = document.rule(node, place)
    if not rules:
        raise InputError("has no triples map", file=path, remedy="A triples map needs rml:logicalSource.")
    current = any(quad.predicate.value == f"{_CURRENT}logicalSource" for quad in quads)
    return plan.Plan(path, plan.Dialect.RML if current else plan.Dialect.LEGACY_RML, rules)


def _place(node: Node, text: str) -> str:
    """Turtle parsers keep no positions, so look for the line that starts with the triples map's name."""
    name = local_name(node.value)
    found = re.search(rf"^[ \t]*\S*[<#/:]{re.escape(name)}>?(?:[ \t]+[^\s;,.\]]|\s*$)", text, re.MULTILINE)
    return f"line {text.count(chr(10), 0, found.start()) + 1}, triples map {name}" if found else f"triples map {name}"


def _local(iri: str) -> str:
    return _VOCABULARY.sub("", iri, count=1)


class _Document:
    """The mapping's graph, in which the vocabularies' terms of the same name are one."""

    def __init__(self, quads: list[pyoxigraph.Quad], functions: Functions, base: str) -> None:
        self._functions, self._base = functions, base
        self._nodes: dict[Node, dict[str, list[Node]]] = defaultdict(lambda: defaultdict(list))
        for subject, predicate, value, _ in dict.fromkeys(quads):
            self._nodes[subject][_local(predicate.value)].append(value)

    def triples_maps(self) -> list[Node]:
        inner = {node for about in self._nodes.values() for node in about["functionValue"]}
        return [
            node
            for node, about in self._nodes.items()
            if node not in inner
            and (
                about["logicalSource"]
                or about["logicalTable"]
                or any(_local(kind.value) == "TriplesMap" for kind in about[plan.RDF_TYPE])
            )
        ]

    def _all(self, node: Node, *names: str) -> list[Node]:
        return [value for name in names for value in self._nodes.get(node, {}).get(name, ())]

    def _optional(self, node: Node, *names: str) -> Node | None:
        found = self._all(node, *names)
        if len(found) > 1:
            raise ValueError(f"there are {len(found)} values of {' or '.join(names)} where one is allowed")
        return found[0] if found else None

    def _one(self, node: Node, *names: str) -> Node:
        if (found := self._optional(node, *names)) is None:
            raise ValueError(f"{' or '.join(names)} is missing")
        return found

    def _text(self, node: Node, *names: str) -> str:
        return found.value if (found := self._optional(node, *names)) else ""

    def rule(self, node: Node, place: str) -> plan.Rule:
        subject_map = self._one(node, "subjectMap", "subject")
        (subject,) = self._terms(node, "subject", node.value)
        classes = tuple(_constant(value) for value in self._all(subject_map, "class"))
        statements = [Statement(place, (Term(Constant(plan.RDF_TYPE), Kind.IRI),), classes)] if classes else []
        statements += [self._statement(each, place) for each in self._all(node, "predicateObjectMap")]
        source = self._source(self._one(node, "logicalSource", "logicalTable"))
        graphs, base = self._terms(subject_map, "graph"), self._text(node, "baseIRI") or self._base
        return plan.Rule(node.value, place, (source,), (subject,), tuple(statements), graphs, base=base)

    def _source(self, node: Node) -> plan.LogicalSource:
        formulation = _local(self._text(node, "referenceFormulation"))
        iterator = self._text(node, "iterator")
        if table := self._text(node, "tableName") or (iterator if formulation == "SQL2008Table" else ""):
            return plan.LogicalSource(f"SELECT * FROM {table}", Format.SQL)
        if query := self._text(node, "sqlQuery", "query") or (iterator if formulation == "SQL2008Query" else ""):
            return plan.LogicalSource(query, Format.SQL)
        if formulation not in _FORMATS:
            raise ValueError(f'the referenceFormulation "{formulation}" is not one of {", ".join(_FORMATS)}')
        source = self._one(node, "source")
        access = source.value if isinstance(source, Literal) else self._one(source, "path", "url").value
        delimiter = self._text(self._optional(source, "dialect") or source, "delimiter") or None
        if delimiter and len(delimiter) != 1:
            raise ValueError("the delimiter must be one character")
        return plan.LogicalSource(access, _FORMATS[formulation], "" if formulation == "CSV" else iterator, delimiter)

    def _statement(self, node: Node, place: str) -> Statement:
        links = [self._link(each) for each in self._all(node, "objectMap") if self._all(each, "parentTriplesMap")]
        predicates = self._terms(node, "predicate")
        objects: tuple[Term | Link, ...] = (*self._terms(node, "object", str(node)), *links)
        if not predicates or not objects:
            raise ValueError("a predicateObjectMap needs a predicate and an object")
        return Statement(place, predicates, objects, self._terms(node, "graph"))

    def _link(self, node: Node) -> Link:
        parent = self._one(node, "parentTriplesMap")
        if parent not in self.triples_maps():
            raise ValueError(f"the parentTriplesMap {parent} is not a triples map")
        keys = [(self._key(each, "child"), self._key(each, "parent")) for each in self._all(node, "joinCondition")]
        return Link(parent.value, tuple(keys))

    def _key(self, node: Node, side: str) -> Expression:
        found = self._one(node, side, f"{side}Map")
        return Reference(found.value) if isinstance(found, Literal) else self._expression(found)

    def _terms(self, node: Node, role: str, scope: str = "") -> tuple[Term, ...]:
        maps = [each for each in self._all(node, f"{role}Map") if not self._all(each, "parentTriplesMap")]
        terms = [*map(_constant, self._all(node, role)), *(self._term(each, role, scope) for each in maps)]
        for term in terms:
            if (term.kind is Kind.LITERAL and role != "object") or (term.kind is Kind.BLANK and role == "predicate"):
                raise ValueError(f"a {role} cannot be a {'literal' if term.kind is Kind.LITERAL else 'blank node'}")
        return tuple(terms)

    def _term(self, node: Node, role: str, scope: str) -> Term:
        stated = _local(self._text(node, "termType"))
        if stated and stated not in _KINDS:
            raise ValueError(f'the termType "{stated}" is not one of {", ".join(_KINDS)}')
        datatype, language = self._annotation(node, "datatype"), self._annotation(node, "language")
        if constant := self._optional(node, "constant"):
            term = _constant(constant)
            if stated and (stated == "BlankNode" or (stated == "Literal") != (term.kind is Kind.LITERAL)):
                raise ValueError(f"the constant {constant} does not have the termType {stated}")
            if not (datatype or language):
                return term
        if stated == "BlankNode" and not self._all(node, *_EXPRESSIONS):
            return Term(plan.RecordId(scope), Kind.BLANK)
        literal = datatype or language or (role == "object" and not self._all(node, "template"))
        kind = _KINDS[stated] if stated else Kind.LITERAL if literal else Kind.IRI
        if (datatype and language) or ((datatype or language) and kind is not Kind.LITERAL):
            raise ValueError("only a literal can have a datatype or a language, and not both")
        return Term(self._expression(node), kind, datatype, language)

    def _annotation(self, node: Node, name: str) -> Expression | None:
        found = self._optional(node, name, f"{name}Map")
        if found is None:
            return None
        return Constant(found.value) if self._all(node, name) else self._expression(found)

    def _expression(self, node: Node) -> Expression:
        value = self._one(node, *_EXPRESSIONS)
        if self._all(node, "constant"):
            return _constant(value).expression
        if self._all(node, "template"):
            return parse_template(value.value)
        return Reference(value.value) if self._all(node, "reference", "column") else self._call(value)

    def _call(self, node: Node) -> Call:
        """FNML lists a call's inputs; its older form lists them, and the function, as predicates and objects."""
        pairs = [(each, "parameter", "inputValue") for each in self._all(node, "input")]
        pairs += [(each, "predicate", "object") for each in self._all(node, "predicateObjectMap")]
        given = [(self._name(each, name), self._annotation(each, value)) for each, name, value in pairs]
        executes = [value.value for name, value in given if name.endswith("#executes") and isinstance(value, Constant)]
        function = self._functions.find(executes[0] if executes else self._name(node, "function"))
        return Call(function, function.bind([(n, v) for n, v in given if v and not n.endswith("#executes")]))

    def _name(self, node: Node, role: str) -> str:
        if not isinstance(name := self._annotation(node, role), Constant):
            raise ValueError(f"a function call needs a constant {role}")
        return name.value


def _constant(node: Node) -> Term:
    if isinstance(node, BlankNode):
        raise ValueError("a constant must be an IRI or a literal")
    if isinstance(node, NamedNode):
        return Term(Constant(plan.DEFAULT_GRAPH if _local(node.value) == "defaultGraph" else node.value), Kind.IRI)
    if node.language:
        return Term(Constant(node.value), Kind.LITERAL, language=Constant(node.language))
    datatype = None if node.datatype.value == f"{XSD}string" else Constant(node.datatype.value)
    return Term(Constant(node.value), Kind.LITERAL, datatype)
