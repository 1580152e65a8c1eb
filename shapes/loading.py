"""Reads the built-in shapes and a destination's own into the typed view."""

from collections.abc import Sequence
from datetime import timedelta
from functools import cache, lru_cache
from io import BytesIO, TextIOWrapper
from pathlib import Path

from rdflib import RDF, RDFS, SH, XSD, BNode, Graph, Literal, Namespace, URIRef
from rdflib.plugins.parsers.notation3 import BadSyntax
from rdflib.term import Node

from shapes import namespaces
from shapes.errors import InputError
from shapes.model import Class, Kind, Property, Schema
from shapes.namespaces import local_name
from shapes.occasions import read_day_parts, read_landmarks, read_occasions

BUILTIN = Path(__file__).parent / "builtin"
GG = Namespace(namespaces.GG)
_LONGEST_VISIT = 720  # minutes
_ADDITIVE = {SH.property, SH.targetClass, RDF.type}
_KIND_OF_DATATYPE: dict[Node | None, Kind] = {
    XSD.boolean: Kind.FLAG,
    XSD.integer: Kind.NUMBER,
    XSD.decimal: Kind.NUMBER,
    XSD.double: Kind.NUMBER,
    XSD.dateTime: Kind.MOMENT,
}


def turtle_files(folder: Path) -> list[Path]:
    """A destination's shapes and rules, in the order of their names. Hidden files are editors' and systems' litter."""
    return sorted(folder.rglob("[!.]*.[tT][tT][lL]"), key=lambda file: (file.name, file))


def load_schema(own: Path | None = None) -> Schema:
    """The built-in shapes with the Turtle files of the folder `own` laid over them."""
    return _schema(tuple((file, file.read_bytes()) for file in (turtle_files(own) if own else ())))


@lru_cache(8)
def _schema(files: tuple[tuple[Path, bytes], ...]) -> Schema:
    graph = Graph()
    graph += _builtin()
    origins: dict[Node, Path] = {}
    for file, content in files:
        additions = _parse(file, content)
        origins |= dict.fromkeys(additions.subjects(), file)
        for node in additions.subjects(SH.path):
            if _is_true(graph, node, GG.replaceable):
                graph.remove((node, None, None))
        for subject, predicate in set(additions.subject_predicates()):
            if predicate not in _ADDITIVE:
                graph.remove((subject, predicate, None))
        graph += additions
    properties = _properties(graph, origins)
    classes = _classes(graph, properties, origins)
    return Schema(
        classes,
        {prop.key: prop for prop in sorted(properties.values(), key=lambda prop: prop.key)},
        graph.serialize(format="turtle"),
        read_occasions(graph, properties, origins),
        read_landmarks(graph, classes, origins),
        read_day_parts(graph, origins),
    )


@cache
def _builtin() -> Graph:
    graph = Graph()
    for file in sorted(BUILTIN.glob("*.ttl")):
        graph += _parse(file, file.read_bytes())
    return graph


def _parse(file: Path, content: bytes) -> Graph:
    try:
        text = TextIOWrapper(BytesIO(content), "utf-8-sig").read()  # with any kind of line ending
        return Graph().parse(data=text.replace(namespaces.HTTP_SCHEMA, namespaces.SCHEMA), format="turtle")
    except BadSyntax as error:
        raise InputError(f"not valid Turtle: {error._why}", file=file, place=f"line {error.lines + 1}") from error
    except (UnicodeDecodeError, AssertionError, IndexError) as error:  # rdflib's errors for a file that ends early
        raise InputError("not valid Turtle", file=file, remedy="Save it as UTF-8 and check its last line.") from error


def _properties(graph: Graph, origins: dict[Node, Path]) -> dict[Node, Property]:
    found: dict[Node, Property] = {}
    # Built-in shapes first, so that a clash is blamed on the destination's file.
    for node in sorted(set(graph.objects(None, SH.property)), key=lambda node: node in origins):
        path_node = graph.value(node, SH.path)
        if path_node is None:
            file = origins.get(node) or next(iter(origins.values()), None)
            raise InputError("the property shape has no sh:path", file=file, place=local_name(str(node)))
        steps = [path_node] if isinstance(path_node, URIRef) else list(graph.items(path_node))
        if not steps or not all(isinstance(step, URIRef) for step in steps) or _is_true(graph, node, SH.deactivated):
            continue  # inverse and alternative paths are verified, but cannot be asked about
        prop = _property(graph, node, tuple(map(str, steps)), origins.get(node))
        twin = next((other for other in found.values() if prop.key == other.key or prop.path == other.path), None)
        if twin and twin.path != prop.path:
            remedy = "Give the property shape an IRI with another name."
            raise InputError("two properties have this name", file=origins.get(node), place=prop.key, remedy=remedy)
        found[node] = twin or prop
    return found


def _property(graph: Graph, node: Node, path: tuple[str, ...], file: Path | None) -> Property:
    def text(predicate: URIRef) -> str | None:
        value = graph.value(node, predicate)
        return None if value is None else local_name(str(value)) if isinstance(value, URIRef) else str(value)

    def count(predicate: URIRef) -> int | None:
        value = text(predicate)
        if value is not None and not value.isdecimal():
            raise InputError(f"{local_name(predicate)} must be a whole number", file=file, place=key)
        return None if value is None else int(value)

    key = local_name(path[-1] if isinstance(node, BNode) else str(node))
    datatype = graph.value(node, SH.datatype)
    options = graph.value(node, SH["in"])
    if options or _is_true(graph, node, GG.category):
        kind = Kind.CHOICE
    elif text(SH["class"]):
        kind = Kind.LINK
    else:
        kind = _KIND_OF_DATATYPE.get(datatype, Kind.TEXT)
    return Property(
        key,
        path,
        kind,
        datatype=str(datatype) if datatype else None,
        single=count(SH.maxCount) == 1,
        one_per_language=_is_true(graph, node, SH.uniqueLang),
        required=bool(count(SH.minCount)),
        unit=text(GG.unit),
        choices=tuple(map(str, graph.items(options))) if options else (),
        ranked=_is_true(graph, node, GG.ranked),
        target=text(SH["class"]),
        volatile=_lifetime(graph, node, file),
        locates=_is_true(graph, node, GG.locates),
        via=text(GG.via),
        live_value_of=text(GG.liveValueOf),
        note_on=text(GG.noteOn),
        on_card=count(GG.onCard),
        labels=tuple(sorted((getattr(it, "language", None) or "", str(it)) for it in graph.objects(node, SH.name))),
    )


def _classes(graph: Graph, properties: dict[Node, Property], origins: dict[Node, Path]) -> dict[str, Class]:
    nodes = {*graph.objects(None, SH.targetClass), *graph.subjects(RDFS.subClassOf)}
    nodes |= set(graph.objects(None, RDFS.subClassOf))
    classes: dict[str, Class] = {}
    for node in sorted(nodes, key=lambda node: (node in origins, str(node))):
        key = local_name(str(node))
        if key in classes:
            raise InputError(f"<{classes[key].iri}> has the same name", file=origins.get(node), place=f"<{node}>")
        lineage = [ancestor for ancestor in graph.transitive_objects(node, RDFS.subClassOf) if ancestor]
        shapes = [shape for ancestor in lineage for shape in graph.subjects(SH.targetClass, ancestor)]
        keys = {
            properties[held].key for shape in shapes for held in graph.objects(shape, SH.property) if held in properties
        }
        lifetimes = (_lifetime(graph, shape, origins.get(shape)) for shape in shapes)
        minutes = next(map(str, _inherited(graph, lineage, GG.visitMinutes)), "0")
        if not minutes.isdecimal() or int(minutes) > _LONGEST_VISIT:
            owner = next(it for it in lineage if graph.value(it, GG.visitMinutes) is not None)
            problem = f"gg:visitMinutes must be a whole number from 0 to {_LONGEST_VISIT}"
            raise InputError(problem, file=origins.get(owner), place=local_name(str(owner)))
        classes[key] = Class(
            key,
            str(node),
            tuple(local_name(str(ancestor)) for ancestor in lineage),
            tuple(sorted(keys)),
            next(filter(None, lifetimes), None),
            sells=next(map(str, _inherited(graph, lineage, GG.sells)), None),
            idea=next((it == Literal(True) for it in _inherited(graph, lineage, GG.idea)), None),
            usually=tuple(sorted(local_name(str(it)) for it in _inherited(graph, lineage, GG.usually))),
            seasonal=Literal(True) in _inherited(graph, lineage, GG.seasonal),
            visit_minutes=int(minutes),
        )
    return classes


def _inherited(graph: Graph, lineage: Sequence[Node], predicate: URIRef) -> list[Node]:
    """The values of the nearest class that has any."""
    return next(filter(None, (list(graph.objects(it, predicate)) for it in lineage)), [])


def _is_true(graph: Graph, node: Node, predicate: URIRef) -> bool:
    return graph.value(node, predicate) == Literal(True)


def _lifetime(graph: Graph, node: Node, file: Path | None) -> timedelta | None:
    value = graph.value(node, GG.volatile)
    if value is None:
        return None
    lifetime = Literal(str(value), datatype=XSD.duration).toPython()
    if not isinstance(lifetime, timedelta):
        remedy = 'Give days, hours or minutes, such as "PT6H".'
        raise InputError("gg:volatile is not a duration", file=file, place=local_name(str(node)), remedy=remedy)
    return lifetime
