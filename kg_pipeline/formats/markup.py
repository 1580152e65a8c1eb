"""Plain text from text that may hold HTML."""

import html
import re
from unicodedata import normalize

from lxml import etree

_TAG = re.compile(r"<(?:/?[a-zA-Z][a-zA-Z0-9:]*(?:\s[^<>]*)?/?>|!--)")
_STRAY_BRACKET = re.compile(rf"(?!{_TAG.pattern})<")
_ENTITY = re.compile(r"&#?\w{1,32};")
_BLOCKS = frozenset(
    {"address", "article", "blockquote", "br", "dd", "div", "dt", "hr", "li", "ol", "p", "section", "table", "tr", "ul"}
    | {f"h{level}" for level in range(1, 7)}
)


def plain_text(text: str) -> str:
    """Drop tags and scripts, decode entities, and keep one line per paragraph."""
    text = _without_tags(text) if _TAG.search(text) else _unescape(text)
    if _TAG.search(text):  # HTML that was escaped once more on its way into the feed
        text = _without_tags(text)
    lines = (" ".join(line.split()) for line in normalize("NFC", text).splitlines())
    return "\n".join(line for line in lines if line)


def _unescape(text: str) -> str:
    # Only complete entities: html.unescape alone would also turn "?a=1&copy=2" into "?a=1©=2".
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


class _TextCollector:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.hidden = False

    def start(self, tag: str, _attributes: object) -> None:
        self.end(tag)
        self.hidden = tag in ("script", "style", "title")

    def end(self, tag: str) -> None:
        self.hidden = False
        self.pieces.append("\n" if tag in _BLOCKS else " " if tag in ("td", "th") else "")

    def data(self, text: str) -> None:
        if not self.hidden:
            self.pieces.append(text)

    def close(self) -> None:
        """lxml requires this of a parser target."""


def _without_tags(text: str) -> str:
    collector = _TextCollector()
    parser = etree.HTMLParser(target=collector, encoding="utf-8")  # type: ignore[arg-type]
    etree.fromstring(f"<body>{_STRAY_BRACKET.sub('&lt;', text)}".encode(errors="replace"), parser)
    return "".join(collector.pieces)
