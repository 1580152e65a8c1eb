"""Tells a document from a data file by its content, and reads it."""

import re
import zipfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

from kg_pipeline.formats.documents.faqs import faq_page, faq_table, has_type, is_faq_table, top_nodes
from kg_pipeline.formats.documents.model import Document
from kg_pipeline.formats.documents.private import is_marked_internal, without_private
from kg_pipeline.formats.documents.texts import is_markdown, is_prose, read_markdown, read_plain_text
from kg_pipeline.formats.documents.web_pages import read_page
from kg_pipeline.formats.files import MAX_IN_MEMORY, MEGABYTE, ZIP_SIGNATURE, open_bytes, open_text, require_size
from kg_pipeline.formats.json_files import read_json
from kg_pipeline.formats.rdf_files import is_rdf
from kg_pipeline.formats.workbooks import is_workbook
from shapes.errors import InputError

Kind = Literal["PDF", "Word document", "web page", "FAQ page", "FAQ table", "text"]
MAX_TEXT = 16 * MEGABYTE
MAX_PASSAGES = 50_000
# Under these names, a page or some sentences are what a server sent in place of the data.
_DATA_SUFFIXES = (".csv", ".tsv", ".xls", ".xlsx", ".ods", ".json", ".geojson", ".jsonld", ".xml", ".zip", ".ics")
_MARKDOWN_SUFFIXES = (".md", ".markdown")
_PAGE = re.compile(
    r"(?is)(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*+<(?:!doctype html|html|head|body|main|div|h[12]|p)[\s>]"
)
_ABOUT_THE_PAGE = (
    "FAQPage",
    "Question",
    "Answer",
    "WebPage",
    "WebSite",
    "BreadcrumbList",
    "Organization",
    "ImageObject",
)


def kind_of(path: Path) -> Kind | None:
    """None for a file that is no document."""
    with open_bytes(path) as stream:
        start = stream.read(1024)
    if re.match(rb"\s*%PDF", start):
        return "PDF"
    if start.startswith(ZIP_SIGNATURE) and path.suffix.lower() not in _DATA_SUFFIXES:
        with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
            if any(re.fullmatch(r"word/document\d?\.xml", name) for name in archive.namelist()):
                return "Word document"
    if is_workbook(path):
        return "FAQ table" if is_faq_table(path) else None
    try:
        with open_text(path) as text:
            opening = text.read(1 << 16).lstrip()
    except (InputError, ValueError):
        return None
    return _kind_of_text(path, opening)


def _kind_of_text(path: Path, start: str) -> Kind | None:
    suffix = path.suffix.lower()
    if re.match(r"(?:[^\x00-\x08]*+[\x00-\x08]){4}", start[:4096]):
        return None
    if suffix in _MARKDOWN_SUFFIXES:
        return "text"
    if suffix in (".html", ".htm") or _PAGE.match(start):
        return None if suffix in _DATA_SUFFIXES else "web page"
    if re.match(r"\{|\[\s*\{", start):
        return "FAQ page" if b"FAQPage" in path.read_bytes() and faq_page(read_json(path)) else None
    if start.startswith("<") or is_rdf(path):
        return None
    if is_faq_table(path) and (suffix in _DATA_SUFFIXES or "\t" in start or not is_prose(start)):
        return "FAQ table"
    return "text" if suffix not in _DATA_SUFFIXES and is_prose(start) else None


def has_other_data(path: Path) -> bool:
    """Whether JSON-LD describes things beside its FAQ."""
    return any("name" in node and not has_type(node, *_ABOUT_THE_PAGE) for node in top_nodes(read_json(path)))


def read_document(path: Path) -> Document:
    require_size(path, MAX_IN_MEMORY, "Split it, or export it with smaller pictures.")
    if not (kind := kind_of(path)):
        remedy = "Give a PDF, docx, HTML, Markdown or text file, FAQPage JSON-LD, or a table of questions and answers."
        raise InputError("is not a document that can be read", file=path, remedy=remedy)
    document = _read(path, kind)
    if is_marked_internal(document.title, document.lines):
        raise InputError("is marked as internal", file=path, remedy="If guests should read it, remove the mark.")
    if not document.passages:
        remedy = "A page that scripts fill must be saved from the browser." if kind == "web page" else ""
        raise InputError("holds no text to quote", file=path, remedy=remedy)
    if len(document.passages) > MAX_PASSAGES:
        raise InputError(f"has more than {MAX_PASSAGES:,} passages", file=path, remedy="Split it.")
    return without_private(replace(document, passages=list(dict.fromkeys(document.passages))))


def _read(path: Path, kind: Kind) -> Document:
    # These two load large libraries.
    if kind == "PDF":
        from kg_pipeline.formats.documents.pdf import read_pdf

        return read_pdf(path)
    if kind == "Word document":
        from kg_pipeline.formats.documents.word import read_word

        return read_word(path)
    require_size(path, MAX_TEXT, "Split it.")
    if kind == "FAQ table":
        return faq_table(path)
    if kind == "FAQ page":
        return faq_page(read_json(path)) or Document("", [])
    with open_text(path) as stream:
        text = "\n".join(line.rstrip() for line in stream.read().replace("\xa0", " ").replace("\0", "").splitlines())
    if kind == "web page":
        return read_page(text)
    is_marked_up = path.suffix.lower() in _MARKDOWN_SUFFIXES or is_markdown(text)
    return read_markdown(text) if is_marked_up else read_plain_text(text)
