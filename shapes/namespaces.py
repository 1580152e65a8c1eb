"""The vocabularies of the graph."""

import re

SCHEMA = "https://schema.org/"
HTTP_SCHEMA = "http://schema.org/"
GG = "urn:gastgraph:vocab:"
SHAPE = "urn:gastgraph:shape:"
XSD = "http://www.w3.org/2001/XMLSchema#"


def local_name(iri: str) -> str:
    return re.split(r"[#/:]", iri)[-1]


def with_https(text: str) -> str:
    """An IRI, bare or in angle brackets, with schema.org's `http` spelling changed to the graph's. Literals stay."""
    return text.replace(HTTP_SCHEMA, SCHEMA, 1) if text.startswith((HTTP_SCHEMA, f"<{HTTP_SCHEMA}")) else text


def without_schema_prefix(text: str) -> str:
    """Takes each spelling of schema.org's prefix out of a text."""
    return re.sub(r"(?:https?://(?:www\.)?schema\.org/|\bschema:)(?=\w)", "", text)
