"""A parsed web page: its text, its links, its infobox, and the things that its markup describes.

extruct is not used: it fails on JSON-LD with a trailing semicolon or CDATA, and drops the text of a `<time>`.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

import charset_normalizer
from lxml import etree, html

from kg_pipeline.enrichment.model import Extractor
from kg_pipeline.enrichment.prose import HEADING
from kg_pipeline.formats.json_files import embedded_json
from kg_pipeline.formats.markup import plain_text

MAX_ITEMS = 200
_MAX_TEXT = 200_000
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "footer", "aside")
_IGNORED_TAGS = ("script", "style", "nav", "noscript", "template", "form", "svg", "sup", "head")
_VALUE_ATTRIBUTES = ("content", "datetime", "href", "src", "value")
_CONTROLS = re.compile(f"[\\s\x00-\x1f\x7f-\x9f\ufffe\uffff{HEADING}]+")


@dataclass(frozen=True)
class Item:
    extractor: Extractor
    fields: dict[str, Any]  # as in JSON-LD


@dataclass(frozen=True)
class Document:
    language: str
    title: str  # with its main headings
    text: str
    links: list[tuple[str, str]]  # target and text
    infobox: list[tuple[str, str]]  # label and value
    items: list[Item]


def parse_page(body: bytes, charset: str | None) -> Document:
    markup = _CONTROLS.sub(" ", _decoded(body, charset))
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root: Any = etree.fromstring(markup.encode(errors="replace") or b" ", parser)
    if root is None:
        return Document("", "", "", [], [], [])
    items = [*islice(_json_ld(root), MAX_ITEMS), *islice(_microdata(root), MAX_ITEMS)]
    title = " · ".join(_text(element) for element in root.xpath("(//title|//h1)[position() <= 3]"))
    links = [(link.get("href"), _text(link)) for link in root.xpath("(//a[@href])[position() <= 2000]")]
    etree.strip_elements(root, *_IGNORED_TAGS, with_tail=False)
    rows = root.xpath("(//table[contains(@class, 'infobox')]//tr[count(th|td) = 2])[position() <= 100]")
    infobox = [(_text(label), _cell(value)) for label, value in (row.xpath("th|td") for row in rows)]
    for element in root.iter(*_HEADINGS):
        element.text = f"\n{HEADING}{element.text or ''}"
    for element in list(root.iter("dt", "dd")):  # a term and its value are one line
        element.tag, element.text = "td", ("\n" if element.tag == "dt" else "") + (element.text or "")
    text = plain_text(etree.tostring(root, encoding="unicode", method="html"))[:_MAX_TEXT]
    return Document(root.get("lang", "")[:12], title, text, links, infobox, items)


def _decoded(body: bytes, charset: str | None) -> str:
    with suppress(LookupError, UnicodeError):
        return body.decode(charset or "utf-8")
    return str(charset_normalizer.from_bytes(body).best() or "")


def _text(element: Any) -> str:
    return " ".join("".join(islice(element.itertext(), 50))[:2000].split())


def _cell(cell: Any) -> str:
    """The target of its external link, or else its text."""
    return next(iter(cell.xpath(".//a[contains(@class, 'external')]/@href")), None) or _text(cell)


def _json_ld(root: Any) -> Iterator[Item]:
    for script in root.xpath("//script[contains(@type, 'ld+json')]"):
        pending = list(embedded_json(script.text or ""))
        for node in pending:
            pending += node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
            if isinstance(node, dict) and "name" in node:
                yield Item(Extractor.JSON_LD, node)


def _microdata(root: Any) -> Iterator[Item]:
    scopes: dict[Any, dict[str, Any]] = {}
    for element in root.xpath(f"(//*[@itemscope or @itemprop])[position() <= {MAX_ITEMS * 10}]"):
        if element.get("itemscope") is not None:
            scopes[element] = {"@type": element.get("itemtype", "").split()}
        owner = next((scopes[outer] for outer in element.iterancestors() if outer in scopes), {})
        given = (element.get(name) for name in _VALUE_ATTRIBUTES)
        value = scopes.get(element) or next(filter(None, given), None) or _text(element)
        for name in element.get("itemprop", "").split(maxsplit=3):
            owner.setdefault(name, []).append(value)
    return (Item(Extractor.MICRODATA, fields) for fields in scopes.values() if "name" in fields)
