"""The Markdown pages, parsed."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

ROOT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Table:
    page: Path
    anchor: str  # of the heading above it; empty below the page's title
    header: str  # of its first column
    names: list[str]  # the code spans in its first column


@dataclass
class Page:
    file: Path
    anchors: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    spans: list[str] = field(default_factory=list)
    blocks: list[tuple[str, str]] = field(default_factory=list)  # language and text
    tables: list[Table] = field(default_factory=list)


def read_pages() -> list[Page]:
    return [read_page(file) for glob in ("*.md", "docs/**/*.md", "examples/*/*.md") for file in sorted(ROOT.glob(glob))]


def read_page(file: Path) -> Page:
    page, seen, anchor = Page(file), Counter[str](), ""
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(file.read_text(encoding="utf-8"))).walk():
        if node.type == "heading":
            slug = _slug(node)
            page.anchors.append(f"{slug}-{seen[slug]}" if seen[slug] else slug)
            anchor = "" if node.tag == "h1" else page.anchors[-1]
            seen[slug] += 1
        elif node.type in ("link", "image"):
            page.links.append(str(node.attrs.get("href") or node.attrs.get("src")))
        elif node.type == "code_inline":
            page.spans.append(node.content)
        elif node.type == "fence":
            page.blocks.append((node.info, node.content))
        elif node.type == "table":
            header, *cells = (row.children[0] for row in node.walk() if row.type == "tr")
            names = [part.content for cell in cells for part in cell.walk() if part.type == "code_inline"]
            page.tables.append(Table(file, anchor, header.children[0].content, names))
    return page


def _slug(heading: SyntaxTreeNode) -> str:
    """As GitHub and GitLab make them."""
    text = "".join(part.content for part in heading.walk() if part.type in ("text", "code_inline"))
    return re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-")
