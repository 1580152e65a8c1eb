"""RDF terms in their N-Triples spelling. The stages use these strings, which hash, sort and store as they are."""

import json

from pyoxigraph import Literal, NamedNode

from shapes.model import Property
from shapes.namespaces import GG, SCHEMA, XSD, local_name

Triple = tuple[str, str, str]
Steps = tuple[str, ...]  # the predicates along a property's path

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
PROV = "http://www.w3.org/ns/prov#"
OWL = "http://www.w3.org/2002/07/owl#"
PREFIXES = {
    "schema": SCHEMA,
    "gg": GG,
    "prov": PROV,
    "owl": OWL,
    "rdf": RDF,
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "dcterms": "http://purl.org/dc/terms/",
    "xsd": XSD,
}

TYPE: Steps = (f"<{RDF}type>",)
KEY: Steps = (f"<{GG}key>",)
NAME: Steps = (f"<{SCHEMA}name>",)
ALTERNATE_NAME: Steps = (f"<{SCHEMA}alternateName>",)
LATITUDE: Steps = (f"<{SCHEMA}latitude>",)
LONGITUDE: Steps = (f"<{SCHEMA}longitude>",)
HOURS: Steps = (f"<{SCHEMA}openingHours>",)
TOWN: Steps = (f"<{SCHEMA}containedInPlace>",)
START: Steps = (f"<{SCHEMA}startDate>",)
END: Steps = (f"<{SCHEMA}endDate>",)
CITY = f"<{SCHEMA}City>"
SAME_AS: Steps = (f"<{OWL}sameAs>",)


def steps_of(prop: Property) -> Steps:
    return tuple(f"<{step}>" for step in prop.path)


def is_literal(term: str) -> bool:
    return term[0] == '"'


def text_of(term: str) -> str:
    """A literal's lexical form, or the IRI."""
    if not is_literal(term):
        return term[1:-1]
    quoted = term[: term.rindex('"') + 1]
    # Canonical N-Triples uses only escapes that JSON has too.
    return str(json.loads(quoted, strict=False)) if "\\" in quoted else quoted[1:-1]


def language_of(term: str) -> str:
    return term[term.rindex('"') + 2 :] if is_literal(term) and term[-1] not in '">' else ""


def literal(text: str, datatype: str = f"{XSD}string") -> str:
    return str(Literal(text, datatype=NamedNode(datatype)))


def short_path(path: Steps) -> str:
    return "/".join(local_name(step.strip("<>")) for step in path)


def to_line(triple: Triple) -> str:
    return f"{triple[0]} {triple[1]} {triple[2]} .\n"


def from_line(line: str) -> Triple:
    subject, predicate, value = line[:-3].split(" ", 2)
    return subject, predicate, value
