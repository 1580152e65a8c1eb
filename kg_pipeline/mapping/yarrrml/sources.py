"""YARRRML's sources."""

import codecs
from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePath

from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.mapping.plan import Format, LogicalSource
from kg_pipeline.mapping.problems import suggestion
from kg_pipeline.mapping.yarrrml.document import Node

_FORMATS = (
    dict.fromkeys(("csv", "tsv", "txt", "xlsx", "xls", "ods"), Format.TABLE)
    | dict.fromkeys(("jsonpath", "json", "geojson", "jsonld"), Format.JSON)
    | dict.fromkeys(("xpath", "xml", "gpx", "kml"), Format.XML)
    | {"rdf": Format.RDF, "schemaorg": Format.SCHEMA_ORG}
)
_KEYS = dict.fromkeys(("access", "referenceFormulation", "iterator", "delimiter", "encoding", "sheet", "header"), "")
# A database's address and password come from outside the mapping, so the keys that describe it are passed over.
_SQL_KEYS = dict.fromkeys(("query", "table", "type", "queryFormulation", "credentials"), "")


def read_sources(node: Node, named: Mapping[str, LogicalSource]) -> tuple[LogicalSource, ...]:
    first = node.items[0].value if node.items else None
    if isinstance(first, str) and "~" in first and not all("~" in str(item.value) for item in node.items):
        return (read_source(node),)  # one shortcut, without a list around it
    sources = []
    for item in node.items:
        if isinstance(item.value, str) and item.value not in named and not {"~", "."} & set(item.value):
            raise item.error(f'there is no source "{item.value}"', suggestion(item.value, named))
        sources.append(named[item.value] if isinstance(item.value, str) and item.value in named else read_source(item))
    if not sources:
        raise node.error("a mapping needs a source")
    return tuple(dict.fromkeys(sources))


def read_source(node: Node) -> LogicalSource:
    if not isinstance(node.value, dict):
        if len(node.items) not in (1, 2):
            raise node.error("a source is written [file~format, iterator]", "Put quotation marks around the iterator.")
        access, *iterator = (item.text for item in node.items)
        name, tilde, formulation = access.rpartition("~")
        return _file(node, name if tilde else access, formulation if tilde else "", "".join(iterator))
    fields = {key: value.text for key, value in node.fields(_KEYS | _SQL_KEYS).items() if key != "credentials"}
    if "query" in fields or "table" in fields:
        return LogicalSource(fields.get("query") or f"SELECT * FROM {fields.get('table')}", Format.SQL)
    if "access" not in fields:
        raise node.error('"access" is missing')
    delimiter = fields.get("delimiter", "").replace("\\t", "\t") or None
    if delimiter and (len(delimiter) != 1 or delimiter in '"\r\n '):
        raise node.error("the delimiter must be one character, such as ; or |")
    try:
        encoding = codecs.lookup(fields["encoding"]).name if "encoding" in fields else None
    except LookupError as error:
        raise node.error(str(error), "Use a name such as utf-8 or cp1250.") from None
    source = _file(node, fields["access"], fields.get("referenceFormulation", ""), fields.get("iterator", ""))
    if (header := read_boolean(fields.get("header", "true"))) is None:
        raise node.error("header must be true or false")
    return replace(source, delimiter=delimiter, encoding=encoding, sheet=fields.get("sheet"), header=header)


def _file(node: Node, access: str, formulation: str, iterator: str) -> LogicalSource:
    name = (formulation or PurePath(access).suffix[1:]).lower()
    if name not in _FORMATS:
        raise node.error(
            f'the format of "{access}" is not known',
            "Add ~csv, ~xlsx, ~jsonpath, ~xpath, ~rdf or ~schemaorg to its name.",
        )
    return LogicalSource(access, _FORMATS[name], "" if _FORMATS[name] is Format.TABLE else iterator)
