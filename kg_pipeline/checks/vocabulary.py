"""Which classes and properties exist: those of the shapes and of the common vocabularies."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache

from rdflib.namespace import DCTERMS, FOAF, OWL, PROV, RDF, RDFS, SDO, SKOS, XSD

from kg_pipeline.terms import KEY, TYPE
from kg_pipeline.verification.model import short
from kg_pipeline.verification.shape_files import shapes_of
from shapes.events import RECURRENCE, SERIES
from shapes.model import Schema
from shapes.namespaces import GG, SCHEMA, local_name, with_https

_PUBLISHED = {str(of._NS): of for of in (DCTERMS, FOAF, OWL, PROV, RDF, RDFS, SDO, SKOS, XSD)}
_OF_SERIES = (f"<{RECURRENCE}>", f"<{SERIES}>")  # the build reads them without a shape
_NEAR = 0.8


def normal(iri: str) -> str:
    return f"<{with_https(iri)}>"


class Vocabulary:
    """Takes terms in N-Triples spelling."""

    def __init__(self, schema: Schema) -> None:
        shapes = shapes_of(schema)
        mentioned = {term for triple in shapes.graph.match(None, None, None) for term in (triple[0], triple[2])}
        self._shaped = {term for term in mentioned if term[0] == "<"} | {*KEY, *TYPE, *_OF_SERIES}

    def has_shape(self, term: str) -> bool:
        # An action's inputs are annotations such as schema:partySize-input.
        return term in self._shaped or term.endswith("-input>")

    def exists(self, term: str) -> bool | None:
        """None for a vocabulary whose terms are not known here."""
        if self.has_shape(term):
            return True
        namespace, name = _split(term)
        return name in _names(namespace) if namespace in (GG, *_PUBLISHED) else None

    def nearest(self, term: str) -> str | None:
        """The term that was probably meant: the same name in another vocabulary, or a like name."""
        namespace, name = _split(term)
        shaped = sorted(other for other in self._shaped if _split(other)[0] in (GG, SCHEMA, namespace))
        published = (f"<{namespace}{other}>" for other in sorted(_names(namespace)))
        return _closest(name, shaped) or _closest(name, published)


def _closest(name: str, terms: Iterable[str]) -> str | None:
    by_name = {_split(term)[1]: term for term in terms}
    same = [other for other in by_name if other.casefold() == name.casefold()]
    return next((short(by_name[other]) for other in same or get_close_matches(name, by_name, 1, _NEAR)), None)


def _split(term: str) -> tuple[str, str]:
    name = local_name(term[1:-1])
    return term[1:-1].removesuffix(name), name


@cache
def _names(namespace: str) -> frozenset[str]:
    published = _PUBLISHED.get(namespace)
    return frozenset([*published.__annotations__, *published._extras] if published else ())
