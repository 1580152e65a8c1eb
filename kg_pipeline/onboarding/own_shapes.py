"""The shapes of drafted properties."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pyoxigraph import Literal

from kg_pipeline.onboarding.yarrrml import prefixed
from kg_pipeline.verification.model import SH
from shapes.model import Kind, Schema
from shapes.namespaces import GG, SCHEMA, SHAPE, XSD

_PREFIXES = {"gg": GG, "schema": SCHEMA, "sh": SH, "shape": SHAPE, "xsd": XSD}
# The next export may hold a fraction, a second value or a translation, and is to pass all the same.
_CONSTRAINTS = {
    Kind.FLAG: "sh:datatype xsd:boolean ; sh:maxCount 1",
    Kind.NUMBER: "sh:datatype xsd:decimal ; sh:maxCount 1",
    Kind.CHOICE: "sh:datatype xsd:string ; gg:category true",
    Kind.TEXT: "sh:nodeKind sh:Literal",
}


@dataclass(frozen=True)
class OwnProperty:
    """A property to declare for the records' classes. It is new if it has a word or labels."""

    key: str
    word: str | None = None  # a column's name, for the word lists
    kind: Kind = Kind.FLAG
    path: tuple[str, ...] = ()  # by default gg: and the key
    labels: tuple[tuple[str, str], ...] = ()  # sh:name, by language
    classes: tuple[str, ...] = ()  # by default all of the source's


def write_shapes(source_id: str, classes: Sequence[str], properties: Sequence[OwnProperty], schema: Schema) -> str:
    lines = ["# Drafted by gastgraph init. Guests call a property by its sh:name, or as words.LANGUAGE.yml says."]
    lines += [f"@prefix {name}: <{iri}> ." for name, iri in _PREFIXES.items()]
    by_class = defaultdict(list)
    for prop in properties:
        for key in prop.classes or classes:
            by_class[key].append(f"shape:{prop.key}")
    for key, shapes in sorted(by_class.items()):
        lines += [
            "",
            f"<{SHAPE}source-{source_id}-{key}> a sh:NodeShape ;",
            f"    sh:targetClass <{schema.classes[key].iri}> ;",
            f"    sh:property {', '.join(shapes)} .",
        ]
    return "\n".join([*lines, "", *(_shape(prop) for prop in properties if prop.word or prop.labels)]).rstrip() + "\n"


def _shape(prop: OwnProperty) -> str:
    steps = " ".join(map(prefixed, prop.path or (GG + prop.key,)))
    names = ", ".join(_name(text, language) for language, text in prop.labels)
    parts = [f"sh:path {f'( {steps} )' if len(prop.path) > 1 else steps}", _CONSTRAINTS[prop.kind]]
    return f"shape:{prop.key} {' ; '.join(parts + [f'sh:name {names}'] * bool(names))} ."


def _name(text: str, language: str) -> str:
    tag = language.partition("-")[0]
    return str(Literal(text, language=tag if tag.isascii() and tag.isalpha() and len(tag) in (2, 3) else None))
