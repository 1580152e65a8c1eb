"""Finds the places and events in a file, among the nodes that describe its web site, its lists and its people."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kg_pipeline.formats.json_files import read_json
from kg_pipeline.formats.rdf_files import is_rdf, read_things
from kg_pipeline.formats.schema_org.records import Node, Normaliser
from kg_pipeline.formats.schema_org.terms import bare, is_term, listed

_DEPTH = 32
_NO_THING = re.compile(
    r"WebSite|Person|Brand|Product|Service|Question|Answer|Suite|Audience|Language|Country|State|Corporation|DataFeed"
    r"|Dataset|DataCatalog|CreativeWork|Blog|MusicGroup|PostalAddress|ContactPoint|PropertyValue|DefinedTerm"
    r"|\w*(?:Page|List|Item|Object|Organization|Review|Rating|Offer|Article|Posting|Room|Specification|Action|Element)"
    r"|Menu\w*|\w+Reservation"
)
# A thing within another has a record of its own if it says where or when it is.
_HOLDING = ("containsPlace", "department", "event", "events", "subEvent", "subEvents", "includesAttraction")
_PLACE_OR_TIME = {"address", "geo", "latitude", "startDate"}


def read_schema_things(path: Path) -> list[Node]:
    return schema_things(read_nodes(path))


def read_nodes(path: Path) -> Any:
    """JSON-LD under schema.org's own context is read as JSON, as an RDF parser drops what is loosely written."""
    if is_rdf(path) and (path.suffix.lower() != ".jsonld" or _defines_terms(read_json(path))):
        return read_things(path)
    return read_json(path)


def schema_things(document: Any) -> list[Node]:
    document = _without_prefixes(document, _DEPTH, has_context=False)
    described: dict[str, Node] = defaultdict(dict)
    names: dict[str, set[str]] = defaultdict(set)
    for node in _nodes(document):
        if isinstance(iri := node.get("@id"), str):
            described[iri] = node | described[iri]
            names[iri].update([repr(node["name"])] if "name" in node else [])
    # Pages that were saved one by one may all call their thing "#hotel".
    normaliser = Normaliser({iri: node for iri, node in described.items() if len(names[iri]) < 2}, _language(document))
    records = (normaliser.record(node) for node in _things(document))
    return list({repr(sorted(record.items())): record for record in records}.values())


def are_schema_org(records: list[Node], document: Any) -> bool:
    """Whether most have a class of schema.org. Under its context, a misspelt one counts too."""
    declared = any("//schema.org" in str(context) for context in _contexts(document))
    kinds = (listed(record.get("@type")) for record in records)
    return 2 * sum(any(declared or is_term(str(kind)) for kind in of) for of in kinds) > len(records)


def _contexts(document: Any) -> list[Any]:
    return [it for node in listed(document)[:1] if isinstance(node, dict) for it in listed(node.get("@context"))]


def _defines_terms(document: Any) -> bool:
    contexts = _contexts(document)
    return not contexts or any(isinstance(it, dict) and it.keys() - {"@vocab", "@language"} for it in contexts)


def _language(document: Any) -> str | None:
    tags = (context.get("@language") for context in _contexts(document) if isinstance(context, dict))
    return next((tag for tag in tags if isinstance(tag, str)), None)


def _without_prefixes(value: Any, depth: int, *, has_context: bool) -> Any:
    if not depth:
        return None
    if isinstance(value, list):
        return [_without_prefixes(member, depth - 1, has_context=has_context) for member in value]
    if not isinstance(value, dict):
        return bare(value) if isinstance(value, str) else value
    has_context = has_context or "@context" in value
    aliases = {key: f"@{key}" for key in ("id", "type") if has_context and f"@{key}" not in value}
    return {
        aliases.get(key) or bare(key): _without_prefixes(member, depth - 1, has_context=has_context)
        for key, member in value.items()
    }


def _nodes(value: Any) -> Iterator[Node]:
    if isinstance(value, dict):
        yield value
    for member in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _nodes(member)


def _things(value: Any) -> Iterator[Node]:
    for node in listed(value):
        if isinstance(node, list):
            yield from _things(node)
        elif isinstance(node, dict) and _is_thing(node):
            yield node
            held = (thing for key in _HOLDING for thing in _things(node.get(key)))
            yield from (thing for thing in held if _PLACE_OR_TIME & thing.keys())
        elif isinstance(node, dict):
            yield from _things([member for key, member in node.items() if key != "@context"])


def _is_thing(node: Node) -> bool:
    kinds = [str(kind) for kind in listed(node.get("@type"))]
    if not listed(node.get("name")) or "@graph" in node:
        return False
    return not kinds or not all(map(_NO_THING.fullmatch, kinds))
