"""Reads feeds that are RDF already. Nothing that a feed refers to is fetched."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from lxml import etree
from pyoxigraph import Quad, RdfFormat, parse

from shapes.errors import InputError
from shapes.namespaces import SCHEMA

MAX_JSON_DEPTH = 64
_SCHEMA_CONTEXT = re.compile(r"https?://(www\.)?schema\.org(/|/docs/jsonldcontext\.json(ld)?)?")


def read_rdf(file: Path, base: str) -> Iterator[Quad]:
    rdf_format = RdfFormat.from_extension(file.suffix.lower().lstrip("."))
    if rdf_format is None:
        remedy = "Use .ttl, .nt, .nq, .trig, .rdf or .jsonld, or give the source a `mapping`."
        raise InputError("its extension names no RDF format", file=file, remedy=remedy)
    try:
        yield from parse(_text(file, rdf_format), rdf_format, base_iri=base, rename_blank_nodes=True)
    except json.JSONDecodeError as error:
        raise InputError(f"not valid JSON: {error.msg}", file=file, place=f"line {error.lineno}") from error
    except SyntaxError as error:
        # JSON-LD is parsed from a rewritten copy, whose lines are not the file's.
        place = f"line {error.lineno}" if error.lineno and rdf_format != RdfFormat.JSON_LD else ""
        raise InputError(f"not valid {rdf_format.name}: {error.msg}", file=file, place=place) from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError("not UTF-8", file=file, place=f"line {line}", remedy="Save it as UTF-8.") from error
    except RecursionError as error:
        raise InputError(f"nested more than {MAX_JSON_DEPTH} levels deep", file=file) from error


def _text(file: Path, rdf_format: RdfFormat) -> str:
    if rdf_format == RdfFormat.JSON_LD:
        return json.dumps(_with_local_context(json.loads(file.read_bytes())))
    if rdf_format == RdfFormat.RDF_XML:
        # lxml reads every declared encoding, and bounds the expansion of entities.
        return etree.tostring(etree.fromstring(file.read_bytes()), encoding="unicode")
    return file.read_text(encoding="utf-8-sig")


def _with_local_context(node: object, depth: int = 0, *, is_context: bool = False) -> object:
    if depth > MAX_JSON_DEPTH:
        raise RecursionError
    if isinstance(node, dict):
        return {key: _with_local_context(of, depth + 1, is_context=key == "@context") for key, of in node.items()}
    if isinstance(node, list):
        return [_with_local_context(item, depth + 1, is_context=is_context) for item in node]
    if is_context and isinstance(node, str) and _SCHEMA_CONTEXT.fullmatch(node):
        return {"@vocab": SCHEMA, "schema": SCHEMA, "id": "@id", "type": "@type"}
    return node
