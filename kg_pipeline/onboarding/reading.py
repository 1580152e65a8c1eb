"""Finds the records in a file of any supported format."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import replace
from itertools import islice
from pathlib import Path

from kg_pipeline.formats.files import MAX_IN_MEMORY, encoding_of, open_bytes, open_text, require_size
from kg_pipeline.formats.json_files import read_json
from kg_pipeline.formats.rdf_files import is_rdf, read_things
from kg_pipeline.formats.tables import GROUP_MARK, Row, column_key, read_table
from kg_pipeline.formats.workbooks import is_workbook, sheets
from kg_pipeline.onboarding.columns import MAX_RECORDS, Dataset, columns_of
from kg_pipeline.onboarding.json_columns import json_datasets
from kg_pipeline.onboarding.schema_columns import schema_datasets
from kg_pipeline.onboarding.vocabulary import Vocabulary, tokens
from kg_pipeline.onboarding.xml_columns import xml_datasets
from shapes.errors import InputError

TOO_LARGE = "Run init on a part of it, then put the whole file in that part's place."
_DATA = re.compile(r"-?\d+[.,]\d{3,}.*|\S+@\S+\.\w+|(?:https?://|www\.)\S+|\+?\d[\d ./()-]{7,}|\d{5}")
_NO_DATA = {
    "a PDF document": rb"%PDF",
    "a picture": rb"\x89PNG|\xff\xd8|GIF8|RIFF.{4}WEBP|II\*\0|MM\0\*|(?:<\?xml[^>]*>)?\s*(?:<!(?:--)?[^>]*>\s*)*<svg",
    "a packed archive": rb"\x1f\x8b|7z\xbc\xaf|Rar!|PK\x05\x06",
    "a web page": rb"(?i)\W*(?:\?xml[^>]*>\s*<)?(?:!doctype html|doctype html|html[\s>]|table[\s>]\s*<t[rhb])",
    "a formatted text": rb"\{\\rtf",
    "binary": rb"(?!\xff\xfe|\xfe\xff)(?:[^\x01-\x08]*[\x01-\x08]){4}",
}
_PLAIN_NAME = re.compile(r"(?!fn:|_PATH)[^{}()\\$'\"#~]+")
_CENTRAL_EUROPEAN = re.compile(r"[a-z][³¹¿][a-z]|œæ")  # ł, ą, ż and ść, read as Windows-1252


def read_datasets(file: Path, vocabulary: Vocabulary) -> list[Dataset]:
    require_size(file, MAX_IN_MEMORY, TOO_LARGE)
    datasets = _datasets(file, vocabulary)
    if any(dataset.size > MAX_RECORDS for dataset in datasets):
        raise InputError(f"has more than {MAX_RECORDS:,} records", file=file, remedy=TOO_LARGE)
    if not (filled := [dataset for dataset in datasets if dataset.columns]):
        raise InputError("holds no records", file=file, remedy="Export it again.")
    return filled


def _datasets(file: Path, vocabulary: Vocabulary) -> list[Dataset]:
    if is_workbook(file):
        names = [name for name, sheet in sheets(file).items() if next(sheet.rows, None)]
        tables = [_table(file, "xlsx", {"sheet": name} if len(names) > 1 else {}, vocabulary) for name in names]
        return [replace(table, part=name) for table, name in zip(tables, names, strict=True)]
    _require_data(file)
    if is_rdf(file):
        return schema_datasets(file, vocabulary) or json_datasets(file, read_things(file), "rdf", vocabulary)
    with open_text(file) as text:
        start = text.read(1 << 20).lstrip()
    if file.suffix.lower().endswith("json") or re.match(r"\{|\[\s*[\[{\]]", start):
        return schema_datasets(file, vocabulary) or json_datasets(file, read_json(file), "jsonpath", vocabulary)
    if start.startswith("<"):
        return xml_datasets(file, vocabulary)
    # A stray sign among the accents of a Western text says nothing.
    marks, accents = len(_CENTRAL_EUROPEAN.findall(start)), len(re.findall("[À-ÿ]", start))
    polish = marks > accents / 20 and encoding_of(file) == "cp1252"
    return [_table(file, "csv", {"encoding": "cp1250"} if polish else {}, vocabulary)]


def _require_data(file: Path) -> None:
    with open_bytes(file) as stream:
        start = stream.read(4096)
    if kind := next((kind for kind, pattern in _NO_DATA.items() if re.match(pattern, start, re.DOTALL)), None):
        if kind == "binary" and (ending := file.suffix.lower()[1:]) in ("xlsx", "xlsm", "xls", "ods"):
            problem = f"is not a readable {ending} workbook ({kind})"
            raise InputError(problem, file=file, remedy="Save it again as xlsx or CSV.")
        remedy = "Give a table, JSON, XML, RDF or a GTFS zip."
        raise InputError(f"is {kind}, not a data file", file=file, remedy=remedy)


def _table(file: Path, formulation: str, options: dict[str, str], vocabulary: Vocabulary) -> Dataset:
    sheet, encoding = options.get("sheet"), options.get("encoding")
    table = read_table(file, sheet=sheet, encoding=encoding)
    known = sum(vocabulary.phrase(tokens(name)) in vocabulary.roles for name in table.header)
    if sum(bool(_DATA.fullmatch(name)) for name in table.header) > known / 2:
        table, options = read_table(file, sheet=sheet, encoding=encoding, header=False), options | {"header": "false"}
    heads: list[tuple[tuple[str, ...], str]] = [
        (tuple(" ".join(name.split()).split(GROUP_MARK)) if name else (), at) for name, at in _references(table.header)
    ]
    numbered = list(islice(table.rows, MAX_RECORDS + 1))
    rows = [cells for _, cells in numbered]
    hidden = [heads[at] for at in sorted(table.hidden_columns) if at < len(heads)]
    columns = columns_of(((*head, cell) for head, cell in zip(heads, row, strict=False)) for row in rows)
    unseen = [column for column in columns if (column.path, column.reference) in hidden]
    columns = [column for column in columns if column not in unseen]
    columns.sort(key=lambda column: heads.index((column.path, column.reference)))
    lines = defaultdict(list)
    for line, why in table.left_out.items():
        lines[why].append(str(line))
    notes = tuple(f"Line {', '.join(of[:20])}{' and more' * (len(of) > 20)}: {why}." for why, of in lines.items())
    notes += tuple(f"The column {column.reference} is hidden, so it is left out." for column in unseen)
    footnotes = _footnotes(numbered, table.left_out)
    return Dataset(file, formulation, len(rows), columns, options=options, notes=notes, footnotes=footnotes)


def _footnotes(rows: list[Row], left_out: Collection[int]) -> frozenset[int]:
    first = len(rows)
    for at in range(len(rows) - 1, 0, -1):
        (above, earlier), (line, cells) = rows[at - 1 : at + 1]
        if sum(map(bool, cells)) > 1:
            break
        if any(it not in left_out for it in range(above + 1 + "".join(earlier).count("\n"), line)):
            first = at
    return frozenset(range(first, len(rows)))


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
