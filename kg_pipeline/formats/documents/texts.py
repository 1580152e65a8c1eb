"""Markdown and plain text."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt

from kg_pipeline.formats.documents.faqs import web_address
from kg_pipeline.formats.documents.labels import after_label
from kg_pipeline.formats.documents.model import MINOR_LEVEL, Block, Document, ends_sentence, is_question
from kg_pipeline.formats.documents.passages import document_of
from kg_pipeline.formats.documents.web_pages import fragment_blocks

BULLET = re.compile(r"(?:[-–*+]\s|[•·▪■◦●○►▶✓✔\uf0a7\uf0b7])\s*")
_MARKDOWN = re.compile(r"(?m)^(?:#{1,6} \S|\*\*\S|={3,}$|\|? ?:?-{3,}:? ?\|)|\]\(https?://|<!--")
_FRONT_MATTER = re.compile(r"---\n((?:[\w-]+:.*\n(?:[ -] .*\n)*)+)---\n")
_MAX_HEADING = 60


def is_markdown(text: str) -> bool:
    return bool(_MARKDOWN.search(text) or _FRONT_MATTER.match(text))


def is_prose(text: str) -> bool:
    """Sentences, and not the rows of a table."""
    lines = [line.strip() for line in text.splitlines()[:200] if line.strip()]
    for separator in "\t;,":
        counts = [line.count(separator) for line in lines]
        if (
            counts
            and counts[0]
            and not ends_sentence(lines[0])
            and sum(it >= counts[0] for it in counts) > 0.9 * len(lines)
        ):
            return False
    sentences = sum(len(re.findall(r"[^\W\d]{3}[.!?](?:\s|$)", line)) for line in lines if line.count(" ") > 2)
    return is_markdown(text) or (sentences > 0 and sentences >= len(lines) / 5)


def read_markdown(text: str) -> Document:
    front = _FRONT_MATTER.match(text)
    stated = {key: value.strip(" \"'") for key, value in re.findall(r"(?m)^(\w+):(.*)", front[1] if front else "")}
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    # A line break counts, so that an answer right below its question is told from it.
    parser.options["breaks"] = True
    blocks = fragment_blocks(parser.render(text[front.end() if front else 0 :]))
    return document_of(blocks, stated.get("title", ""), web_address(stated.get("url")))


def read_plain_text(text: str) -> Document:
    paragraphs = [list(_blocks(part.split("\n"))) for part in re.split(r"\n\s*\n", text.strip())]
    blocks = [block for paragraph in paragraphs for block in paragraph]
    if blocks[1:] and blocks[0].kind == "heading":
        blocks[0] = Block("heading", blocks[0].text, 1)
    return document_of(blocks)


def _blocks(lines: list[str]) -> Iterator[Block]:
    """Of one paragraph. Its lines may be wrapped, or each be a question, an answer or an item."""
    parts: list[str] = []
    lines = [line.strip() for line in lines if re.search(r"\w", line)]
    longest = max(map(len, lines), default=0)
    for number, line in enumerate(lines):
        before = lines[number - 1]
        is_marked = BULLET.match(line) or after_label(line, "question") or after_label(line, "answer")
        is_short = len(before) < min(0.6 * longest, _MAX_HEADING) and not line[0].islower()
        if (
            not parts
            or is_marked
            or is_short
            or is_question(parts[-1])
            or (is_question(line) and ends_sentence(before))
        ):
            parts.append(line)
        else:
            parts[-1] += f" {line}"
    for number, part in enumerate(parts):
        is_bare = (
            len(part) <= _MAX_HEADING
            and not ends_sentence(part)
            and not re.search(r":|\d", re.sub(r"20\d\d(/\d+)?", "", part))
        )
        if bullet := BULLET.match(part):
            yield Block("item", part[bullet.end() :])
        elif number == 0 and is_bare:
            yield Block("heading", part, MINOR_LEVEL)
        else:
            yield Block("paragraph", part)
