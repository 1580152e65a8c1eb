"""SHACL-SPARQL, run by rdflib over the whole graph. A query that could reach anything else is refused."""

import logging
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

import pyoxigraph
from rdflib import BNode, Dataset, Literal, URIRef, Variable
from rdflib.graph import DATASET_DEFAULT_GRAPH_ID
from rdflib.plugins.sparql.algebra import translateQuery, traverse
from rdflib.plugins.sparql.evaluate import evalQuery
from rdflib.plugins.sparql.operators import TrueFilter, and_
from rdflib.plugins.sparql.parser import parseQuery
from rdflib.plugins.sparql.parserutils import CompValue
from rdflib.plugins.sparql.sparql import Query
from rdflib.store import Store
from rdflib.term import Identifier

from kg_pipeline.terms import OWL, language_of, literal, text_of
from kg_pipeline.verification.graphs import Column, Graph, MemoryGraph
from kg_pipeline.verification.literals import STRING, datatype_of
from kg_pipeline.verification.model import SH, Constraint, Result, Shape, ShapeFault, Shapes, is_on, sh, short
from kg_pipeline.verification.paths import spell
from shapes.errors import InputError
from shapes.namespaces import XSD, local_name

_SHAPES_GRAPH = "<urn:gastgraph:shapes>"
_IMPORTS = f"<{OWL}imports>"
_REFUSED = {
    "ServiceGraphPattern": "SERVICE",
    "DatasetClause": "FROM",
    "MinusGraphPattern": "MINUS",
    "InlineData": "VALUES",
    "ValuesClause": "VALUES",
}
_PLACEHOLDER = re.compile(r"\{[?$](\w+)\}")

# rdflib logs a traceback for each ill-formed literal, and those are what a validator is given.
logging.getLogger("rdflib.term").setLevel(logging.ERROR)


@dataclass(frozen=True)
class Check:
    query: Query
    bindings: Mapping[str, str]
    messages: tuple[str, ...]
    shapes_graph: MemoryGraph

    def results(
        self, shape: Shape, constraint: Constraint, nodes: set[str], column: Column, graph: Graph
    ) -> Iterator[Result]:
        dataset = Dataset(_View(graph, self.shapes_graph))
        for focus in nodes:
            bound = {**self.bindings, "this": focus, "currentShape": shape.id, "shapesGraph": _SHAPES_GRAPH}
            try:
                rows = self._violations(dataset, bound, column)
            except Exception as error:  # rdflib raises bare exceptions
                raise InputError(f"its query failed on {focus}: {error}", place=f"shape {short(shape.id)}") from error
            for row in rows:
                if row.get("failure") == literal("true", f"{XSD}boolean"):
                    raise InputError(f"its query reports a failure on {focus}", place=f"shape {short(shape.id)}")
                path = row["path"] if row.get("path", "").startswith("<") else shape.path
                messages = (row["message"],) if "message" in row else shape.messages or self.messages
                messages = tuple(_filled(message, bound | row) for message in messages)
                yield Result(focus, path, row.get("value", None if shape.path else focus), shape, constraint, messages)

    def _violations(self, dataset: Dataset, bound: dict[str, str], column: Column) -> list[dict[str, str]]:
        def run(bindings: Mapping[str, str]) -> Mapping[Any, Any]:
            return evalQuery(dataset, self.query, {name: _node(term) for name, term in bindings.items()})

        if self.query.algebra.name == "AskQuery":
            rows = [{"value": value} for value in column.get(bound["this"], ())]
            return [row for row in rows if not run(bound | row)["askAnswer"]]
        return [
            {str(name): _term(node) for name, node in row.items() if isinstance(node, Identifier)}
            for row in run(bound)["bindings"]
        ]


def add_queries(shapes: Shapes) -> None:
    graph = shapes.graph
    for shape in shapes.by_id.values():
        if is_on(graph, shape.id, "deactivated"):
            continue
        for node in graph.values(shape.id, sh("sparql")):
            if not is_on(graph, node, "deactivated"):
                shape.constraints.append(Constraint("SPARQL", node, _check(graph, node, shape, {}, ("select",))))
        for component in sorted(graph.column(sh("parameter"))):
            kinds = ("propertyValidator" if shape.path else "nodeValidator", "validator")
            validator = next((node for kind in kinds for node in graph.values(component, sh(kind))), None)
            if validator and not component.startswith(SH, 1):
                for bindings in _arguments(graph, component, shape):
                    check = _check(graph, validator, shape, bindings, ("select", "ask"), component)
                    shape.constraints.append(Constraint("SPARQL", validator, check, component=component))


def _arguments(graph: MemoryGraph, component: str, shape: Shape) -> list[dict[str, str]]:
    given = {}
    for parameter in graph.values(component, sh("parameter")):
        for path in graph.values(parameter, sh("path")):
            if values := graph.values(shape.id, path):
                given[local_name(path[1:-1])] = values
            elif not is_on(graph, parameter, "optional"):
                return []
    return [dict(zip(given, chosen, strict=True)) for chosen in product(*given.values())] if given else []


def parse_query(text: str) -> Any:
    """rdflib lets a comment run on past a carriage return."""
    return parseQuery(re.sub(r"\r\n?", "\n", text))


def _check(
    graph: MemoryGraph, node: str, shape: Shape, bindings: dict[str, str], forms: tuple[str, ...], component: str = ""
) -> Check:
    texts = [(form, text) for form in forms for text in graph.values(node, sh(form))]
    if len(texts) != 1:
        raise ShapeFault(shape.id, sh("sparql"), None, f"needs exactly one sh:{' or sh:'.join(forms)}")
    form, text = texts[0]
    source = re.sub(r"\$PATH\b", f"({spell(shape.path)})", text_of(text)) if shape.path else text_of(text)
    try:
        tree = parse_query(_prefixes(graph, node) + source)
        if tree[1].name != f"{form.title()}Query":
            raise ValueError(f"it is no {form.upper()} query")
        _refuse_unsupported(tree, {"this", *bindings, *(["value"] if form == "ask" else [])})
        traverse(tree[1], visitPost=_keep_filter)
        query = translateQuery(tree)
    except Exception as error:  # rdflib raises bare exceptions
        cause = error if isinstance(error, ValueError) else f"SPARQL parse error: {error}"
        raise ShapeFault(node, sh(form), text, f"cannot be run: {cause}", shape.id) from None
    messages = graph.values(node, sh("message")) or graph.values(component, sh("message"))
    return Check(query, bindings, tuple(messages), graph)


def _prefixes(graph: MemoryGraph, node: str) -> str:
    owners = graph.values(node, sh("prefixes"))
    for owner in owners:
        owners += [imported for imported in graph.values(owner, _IMPORTS) if imported not in owners]
    return "".join(
        f"PREFIX {text_of(prefix)}: <{text_of(namespace)}> "
        for owner in owners
        for declared in graph.values(owner, sh("declare"))
        for prefix, namespace in product(graph.values(declared, sh("prefix")), graph.values(declared, sh("namespace")))
    )


def _refuse_unsupported(part: Any, bound: set[str]) -> None:
    if isinstance(part, CompValue):
        fields = dict(part.items())
        if part.name in _REFUSED:
            raise ValueError(f"{_REFUSED[part.name]} is not allowed")
        assigned = fields.get("var") if part.name == "Bind" else fields.get("evar")
        if str(assigned) in bound | {"shapesGraph", "currentShape"}:
            raise ValueError(f"?{assigned} is bound already")
        if part.name == "SubSelect" and Variable("this") not in [of.var for of in fields.get("projection", ())]:
            raise ValueError("a subquery must select $this by name")
        part = list(fields.values())
    if not isinstance(part, str) and hasattr(part, "__iter__"):
        for inner in part:
            _refuse_unsupported(inner, bound)


def _keep_filter(part: Any) -> None:
    """rdflib drops a filter that is a false constant."""
    if isinstance(part, CompValue) and part.name == "Filter":
        part["expr"] = and_(part.expr, TrueFilter)


def _filled(message: str, bindings: Mapping[str, str]) -> str:
    def shown(found: re.Match[str]) -> str:
        term = bindings.get(found[1])
        return found[0] if term is None else term if term[0] == "_" else text_of(term)

    text = _PLACEHOLDER.sub(shown, text_of(message))
    return str(pyoxigraph.Literal(text, language=language_of(message) or None))


def _node(term: str) -> Identifier:
    if term[0] != '"':
        return BNode(term[2:]) if term[0] == "_" else URIRef(term[1:-1])
    language, datatype = language_of(term), str(datatype_of(term))
    datatype_iri = None if language or datatype == STRING else datatype[1:-1]
    return Literal(text_of(term), language or None, datatype_iri, normalize=False)


def _term(node: Identifier) -> str:
    if not isinstance(node, Literal):
        return f"_:{node}" if isinstance(node, BNode) else f"<{node}>"
    if node.language:
        return str(pyoxigraph.Literal(str(node), language=node.language))
    return literal(str(node), str(node.datatype or f"{XSD}string"))


class _View(Store):
    """The data as the default graph, and the shapes as the only named one."""

    context_aware = graph_aware = True

    def __init__(self, data: Graph, shapes: Graph) -> None:
        super().__init__()
        self._graphs = {DATASET_DEFAULT_GRAPH_ID: data, _node(_SHAPES_GRAPH): shapes}

    def triples(self, triple_pattern: Any, context: Any = None) -> Iterator[Any]:
        graph = self._graphs.get(DATASET_DEFAULT_GRAPH_ID if context is None else context.identifier, MemoryGraph())
        for triple in graph.match(*(None if node is None else _term(node) for node in triple_pattern)):
            yield tuple(map(_node, triple)), iter([context])

    def contexts(self, triple: Any = None) -> Any:
        return iter(())

    def add_graph(self, graph: Any) -> None:
        """rdflib registers each graph that it looks at."""
