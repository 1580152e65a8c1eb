"""Finds the records in a file of any supported format."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path

from kg_pipeline.formats.files import MAX_IN_MEMORY, ZIP_SIGNATURE, encoding_of, open_bytes, open_text, require_size
from kg_pipeline.formats.json_files import read_json
from kg_pipeline.formats.rdf_files import is_rdf, read_things
from kg_pipeline.formats.tables import GROUP_MARK, column_key, read_table
from kg_pipeline.formats.workbooks import sheets
from kg_pipeline.onboarding.columns import MAX_RECORDS, Dataset, columns_of
from kg_pipeline.onboarding.json_columns import json_datasets
from kg_pipeline.onboarding.schema_columns import schema_datasets
from kg_pipeline.onboarding.vocabulary import Vocabulary, tokens
from kg_pipeline.onboarding.xml_columns import xml_datasets
from shapes.errors import InputError

_TOO_LARGE = "Run init on a part of it, then put the whole file in that part's place."
_DATA = re.compile(r"-?\d+[.,]\d{3,}.*|\S+@\S+\.\w+|(?:https?://|www\.)\S+|\+?\d[\d ./()-]{7,}|\d{5}")
_PLAIN_NAME = re.compile(r"(?!fn:|_PATH)[^{}()\\$'\"#~]+")
_CENTRAL_EUROPEAN = re.compile(r"[a-z][³¹¿][a-z]|œæ")  # ł, ą, ż and ść, read as Windows-1252


def read_datasets(file: Path, vocabulary: Vocabulary) -> list[Dataset]:
    require_size(file, MAX_IN_MEMORY, _TOO_LARGE)
    datasets = _datasets(file, vocabulary)
    if any(dataset.size > MAX_RECORDS for dataset in datasets):
        raise InputError(f"has more than {MAX_RECORDS:,} records", file=file, remedy=_TOO_LARGE)
    if not (filled := [dataset for dataset in datasets if dataset.columns]):
        raise InputError("holds no records", file=file, remedy="Export it again.")
    return filled


def _datasets(file: Path, vocabulary: Vocabulary) -> list[Dataset]:
    with open_bytes(file) as stream:
        magic = stream.read(4)
    if magic == ZIP_SIGNATURE:
        names = [name for name, rows in sheets(file).items() if next(rows, None)]
        tables = [_table(file, "xlsx", {"sheet": name} if len(names) > 1 else {}, vocabulary) for name in names]
        return [replace(table, part=name) for table, name in zip(tables, names, strict=True)]
    if magic in (b"%PDF", b"\x89PNG") or magic.startswith((b"\xff\xd8", b"\x1f\x8b")):
        raise InputError("is not a data file", file=file, remedy="Give CSV, xlsx, JSON, XML or RDF, unpacked.")
    if is_rdf(file):
        return schema_datasets(file, vocabulary) or json_datasets(file, read_things(file), "rdf", vocabulary)
    with open_text(file) as text:
        start = text.read(1 << 20).lstrip()
    if file.suffix.lower().endswith("json") or re.match(r"\{|\[\s*[\[{\]]", start):
        return schema_datasets(file, vocabulary) or json_datasets(file, read_json(file), "jsonpath", vocabulary)
    if start.startswith("<"):
        return xml_datasets(file, vocabulary)
    polish = encoding_of(file) == "cp1252" and _CENTRAL_EUROPEAN.search(start)
    return [_table(file, "csv", {"encoding": "cp1250"} if polish else {}, vocabulary)]


def _table(file: Path, formulation: str, options: dict[str, str], vocabulary: Vocabulary) -> Dataset:
    sheet, encoding = options.get("sheet"), options.get("encoding")
    table = read_table(file, sheet=sheet, encoding=encoding)
    known = sum(vocabulary.phrase(tokens(name)) in vocabulary.roles for name in table.header)
    if sum(bool(_DATA.fullmatch(name)) for name in table.header) > known / 2:
        table, options = read_table(file, sheet=sheet, encoding=encoding, header=False), options | {"header": "false"}
    heads: list[tuple[tuple[str, ...], str]] = [
        (tuple(" ".join(name.split()).split(GROUP_MARK)) if name else (), at) for name, at in _references(table.header)
    ]
    rows = [cells for _, cells in islice(table.rows, MAX_RECORDS + 1)]
    columns = columns_of(((*head, cell) for head, cell in zip(heads, row, strict=False)) for row in rows)
    columns.sort(key=lambda column: heads.index((column.path, column.reference)))
    return Dataset(file, formulation, len(rows), columns, options=options)


def _references(header: list[str]) -> list[tuple[str, str]]:
    totals, seen = Counter(map(column_key, header)), Counter[str]()
    references = []
    for position, name in enumerate(header, 1):
        seen[key := column_key(name)] += 1
        written = " ".join(name.split())
        # Brackets in pairs and apostrophes within a word are safe inside $(…).
        if not _PLAIN_NAME.fullmatch(re.sub(r"\(([^()]*)\)|(?<=\w)'", r"\1", written)):
            written = f"#{position}"
        elif totals[key] > 1:
            written += f"#{seen[key]}"
        references.append((name, written))
    return references
