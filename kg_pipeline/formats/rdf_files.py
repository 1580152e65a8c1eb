"""An RDF file seen as JSON records, so that a mapping can reshape it."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from pyoxigraph import BlankNode, Literal, NamedNode

from kg_pipeline.formats.files import MAX_IN_MEMORY, require_size
from kg_pipeline.formats.json_files import read_json
from kg_pipeline.formats.rdf_feed import read_rdf
from shapes.namespaces import local_name

_SUFFIXES = (".ttl", ".nt", ".nq", ".trig", ".n3", ".rdf")
_DEPTH = 3
_DOUBLE = re.compile(r"-?\d(?:\.\d+)?E-?\d+")
_NAMES = ("name", "label", "prefLabel", "title")
# Named parts of a thing, which are no things of their own.
_PARTS = ("amenityFeature", "additionalProperty", "offers", "image", "photo", "review", "author", "addressCountry")

_Graph = dict[object, dict[str, list[object]]]


def is_rdf(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES or (path.suffix.lower() == ".jsonld" and _is_graph(read_json(path)))


def _is_graph(document: object) -> bool:
    """Whether JSON-LD needs an RDF parser. Under a remote context it is read as plain JSON, as nothing is fetched."""
    first = document[0] if isinstance(document, list) and document else document
    if not isinstance(first, dict):
        return False
    context = first.get("@context", [])
    remote = [name for name in (context if isinstance(context, list) else [context]) if isinstance(name, str)]
    return all("//schema.org" in name for name in remote) and bool(context or any("//" in key for key in first))


def read_things(path: Path) -> list[dict[str, Any]]:
    """A record for each named node, keyed by its properties' local names, with the nodes that it links to nested."""
    require_size(path, MAX_IN_MEMORY, "Split it.")
    graph: _Graph = defaultdict(lambda: defaultdict(list))
    for quad in read_rdf(path, "urn:gastgraph:file:/"):
        is_type = quad.predicate.value.endswith("-ns#type")
        graph[quad.subject]["@type" if is_type else local_name(quad.predicate.value)].append(quad.object)
    parts = {
        value
        for properties in graph.values()
        for key, values in properties.items()
        for value in values
        if key in _PARTS or (isinstance(value, BlankNode) and any(name in properties for name in _NAMES))
    }
    named = [node for node, properties in graph.items() if node not in parts and any(n in properties for n in _NAMES)]
    things = set(named)
    return [_record(node, graph, things, _DEPTH) for node in named]


def _record(node: object, graph: _Graph, things: set[object], depth: int) -> dict[str, Any]:
    record: dict[str, Any] = {"@id": node.value} if isinstance(node, NamedNode) else {}
    linked = depth < _DEPTH and node in things  # It has a record of its own, so its name and place will do.
    for key, terms in graph[node].items():
        if linked and key not in (*_NAMES, "address", "geo"):
            continue
        values: list[Any] = []
        translations: dict[str, list[str]] = defaultdict(list)
        for term in terms:
            if isinstance(term, Literal) and term.datatype.value.endswith("#double") and _DOUBLE.fullmatch(term.value):
                values.append(float(term.value))  # JSON-LD turns 56.1 into 5.61E1
            elif isinstance(term, Literal):
                (translations[term.language.partition("-")[0]] if term.language else values).append(term.value)
            elif term in graph and key != "@type":
                values += [_record(term, graph, things, depth - 1)] if depth else []
            elif isinstance(term, NamedNode):
                values.append(local_name(term.value) if key == "@type" else term.value)
        if translations:
            values.append({language: _unwrapped(texts) for language, texts in translations.items()})
        record[key] = _unwrapped(values)
    return record


def _unwrapped(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else values
