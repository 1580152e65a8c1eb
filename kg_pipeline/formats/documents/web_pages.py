"""The text of a web page that a visitor can see, without its menus and banners."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from lxml import etree, html

from kg_pipeline.formats.documents.faqs import faq_page, web_address
from kg_pipeline.formats.documents.model import MINOR_LEVEL, Block, Document, is_question, tidy
from kg_pipeline.formats.documents.passages import document_of
from kg_pipeline.formats.documents.rows import MAX_COLUMNS, row_blocks
from kg_pipeline.formats.json_files import embedded_json

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_INLINE = frozenset(
    [
        "a",
        "abbr",
        "b",
        "bdi",
        "bdo",
        "big",
        "cite",
        "code",
        "data",
        "dfn",
        "em",
        "font",
        "i",
        "img",
        "ins",
        "kbd",
        "label",
        "mark",
        "nobr",
        "q",
        "small",
        "span",
        "strong",
        "sub",
        "sup",
        "time",
        "tt",
        "u",
        "var",
        "wbr",
    ]
)
_UNSEEN = [
    "title",
    "script",
    "style",
    "noscript",
    "template",
    "svg",
    "iframe",
    "object",
    "select",
    "textarea",
    "dialog",
    "nav",
    "footer",
    "del",
    "s",
    "strike",
]
_SURROUNDING_ROLES = ("navigation", "banner", "contentinfo", "dialog", "alertdialog", "search")
_HIDING_STYLE = re.compile(
    r"(?i)display\s*:\s*none|visibility\s*:\s*hidden|line-through|(?<![\w-])(?:opacity|font-size)\s*:\s*0(?![.\d])"
)
_HIDING_CLASSES = frozenset(("hidden", "d-none", "sr-only", "visually-hidden", "screen-reader-text"))
_BANNER = re.compile(r"(?i)cookie|consent|breadcrumb|^comments?(?:-area|-list)?$")
_SIMPLE_SELECTOR = re.compile(r"\w*([.#][\w-]+)")
_MAX_SPAN = 100


def parse_markup(markup: str) -> Any:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root = etree.fromstring(markup.replace("\0", "").encode(errors="replace") or b" ", parser)
    return html.Element("html") if root is None else root


def read_page(markup: str, url: str = "") -> Document:
    """`url` is where it was fetched. A saved page may name its own address."""
    root = parse_markup(markup)
    stated = root.xpath("//link[@rel='canonical']/@href | //meta[@property='og:url']/@content")
    url = url or next(filter(None, (web_address(str(it).strip()) for it in stated)), "")
    scripts = root.xpath("//script[contains(@type, 'ld+json')]")
    faq = faq_page([node for it in scripts for data in embedded_json(it.text or "") for node in _nodes(data)])
    title = tidy(root.findtext(".//title") or "")
    _remove_unseen(root)
    main = root.xpath("//main | //*[@role='main']")
    document = document_of(_blocks(main[0]) if main else _main_blocks(root), title, url)
    if not faq:
        return document
    marked = {_squeezed(it.question) for it in faq.passages}
    others = [it for it in document.passages if _squeezed(it.question) not in marked]
    return replace(document, title=document.title or faq.title, passages=[*faq.passages, *others], url=url or faq.url)


def fragment_blocks(markup: str) -> list[Block]:
    """For markup that is content from start to end."""
    root = parse_markup(markup)
    _remove_unseen(root)
    return list(_blocks(root))


def _nodes(data: Any) -> list[Any]:
    return data if isinstance(data, list) else [data]


def _main_blocks(root: Any) -> list[Block]:
    """trafilatura tells content from its surroundings. Its own output would lose the questions and the tables' form."""
    import trafilatura

    blocks = list(_blocks(root))
    markup = etree.tostring(root, encoding="unicode", method="html")
    content = _squeezed(trafilatura.extract(markup, favor_recall=True, include_comments=False, fast=True) or "")
    kept: list[Block] = []
    for block in blocks:
        is_answer = bool(kept) and is_question(kept[-1].text)
        is_structure = block.kind in ("heading", "question", "row") or is_question(block.text)
        if not content or is_structure or is_answer or _squeezed(block.text)[:60] in content:
            kept.append(block)
    return kept


def _squeezed(text: str) -> str:
    return re.sub(r"\W+", "", tidy(text)).casefold()


def _remove_unseen(root: Any) -> None:
    hiding = _hiding_selectors(root)
    opened = {it.lstrip("#") for ids in root.xpath("//@aria-controls | //@data-bs-target") for it in ids.split()}
    for element in list(root.iterdescendants(etree.Element)):
        classes, name = element.get("class", "").split(), element.get("id", "")
        is_frame = element.tag in ("body", "main") or element.get("role") == "main"
        is_hidden = (
            element.get("hidden") not in (None, "until-found")
            or _HIDING_STYLE.search(element.get("style", ""))
            or _HIDING_CLASSES.intersection(classes)
            or hiding.intersection([f"#{name}", *(f".{it}" for it in classes)])
        )
        is_around = element.get("role") in _SURROUNDING_ROLES or any(map(_BANNER.search, [name, *classes]))
        if is_around and element.xpath(".//main | .//h1"):
            is_around = False
        is_out = is_around or (is_hidden and not _unfolds(element, opened))
        if element.tag in _UNSEEN or (is_out and not is_frame):
            if element.tag in ("td", "th"):  # the cells after it keep their columns
                element.clear()
            else:
                element.drop_tree()


def _hiding_selectors(root: Any) -> set[str]:
    """Of the page's own style sheets. A rule within `@media` holds only for some screens."""
    selectors: set[str] = set()
    for sheet in root.xpath("//style/text()"):
        depth = 0
        for rule in str(sheet).split("}"):
            *heads, body = rule.split("{")
            if len(heads) == 1 and not depth and _HIDING_STYLE.search(body):
                selectors |= {it[1] for part in heads[0].split(",") if (it := _SIMPLE_SELECTOR.fullmatch(part.strip()))}
            depth = max(depth + len(heads) - 1, 0)
    return selectors


def _unfolds(element: Any, opened: set[str]) -> bool:
    """The answer of an accordion, or a tab, is only hidden until it is clicked."""
    before = element.getprevious()
    is_answer = before is not None and is_question(tidy(before.text_content()).rstrip("+ "))
    return element.get("id") in opened or element.get("role") == "tabpanel" or is_answer


def _blocks(element: Any, is_item: bool = False) -> Iterator[Block]:
    tag = element.tag
    if tag in _HEADINGS:
        yield Block("heading", _text(element), _HEADINGS[tag])
    elif tag in ("summary", "dt", "button"):
        text = tidy(_text(element)).rstrip("+ ")
        if tag != "button" or is_question(text) or element.get("aria-controls"):
            yield Block("heading", text, MINOR_LEVEL)
    elif tag == "table" and not element.xpath(".//table | .//h1 | .//h2 | .//h3"):  # which would be a layout
        yield from (Block("heading", _text(it), MINOR_LEVEL) for it in element.findall("caption"))
        yield from _table(element)
    else:
        yield from _contents(element, is_item or tag == "li")


def _contents(element: Any, is_item: bool) -> Iterator[Block]:
    run: list[tuple[str, str]] = [("", element.text or "")]
    for child in element:
        is_inline = child.tag in _INLINE and all(it.tag in _INLINE or it.tag == "br" for it in child.iter())
        if is_inline:
            run.append((child.tag, _text(child)))
        elif child.tag == "br" and not _is_line(run):
            run.append(("br", " "))
        else:
            yield from _paragraph(run, is_item)
            yield from _blocks(child, is_item)
            run = []
        run.append(("", child.tail or ""))
    yield from _paragraph(run, is_item)


def _is_line(run: list[tuple[str, str]]) -> bool:
    """Whether a line break after it ends a block: behind a question, a line in bold or another break."""
    filled = [tag for tag, text in run if text.strip() or tag == "br"]
    is_bold = bool(filled) and set(filled) <= {"b", "strong"}
    return is_bold or filled[-1:] == ["br"] or is_question(tidy("".join(text for _, text in run)))


def _paragraph(run: list[tuple[str, str]], is_item: bool) -> Iterator[Block]:
    text, tags = tidy("".join(text for _, text in run)), [tag for tag, text in run if re.search(r"\w", text)]
    if not tags or (set(tags) == {"a"} and "@" not in text and not re.search(r"\d{3}", text) and not is_question(text)):
        return  # links alone are a menu
    if set(tags) <= {"b", "strong"} and len(text) <= 120 and not text.endswith((".", "!")) and not is_item:
        yield Block("heading", text, MINOR_LEVEL)
    else:
        yield Block("item" if is_item else "paragraph", text)


def _text(element: Any) -> str:
    parts = [element.text or ""]
    for child in element:
        gap = "" if child.tag in _INLINE else " "
        parts += [gap, _text(child), gap, child.tail or ""]
    # Raised cents would join the euros: 12<sup>50</sup>.
    return " " * (element.tag == "sup" and parts[0].isdecimal() and len(parts[0]) > 1) + "".join(parts)


def _table(table: Any) -> Iterator[Block]:
    rows = table.xpath(".//tr")
    grid: list[dict[int, str]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        for cell in row.xpath("td|th")[:MAX_COLUMNS]:
            start = next(at for at in range(len(grid[number]) + 1) if at not in grid[number])
            columns = range(start, min(start + _span(cell, "colspan"), MAX_COLUMNS))
            for below in grid[number : number + _span(cell, "rowspan")]:
                below |= dict.fromkeys(columns, _text(cell))
    is_header = [bool(row.xpath("parent::thead")) or not row.xpath("td[normalize-space()]") for row in rows]
    cells = [[row.get(at, "") for at in range(max(row, default=-1) + 1)] for row in grid]
    return row_blocks(cells, is_header.index(False) if False in is_header else 0)


def _span(cell: Any, name: str) -> int:
    given = cell.get(name, "")[:4]
    return min(max(int(given), 1), _MAX_SPAN) if given.isdecimal() else 1
