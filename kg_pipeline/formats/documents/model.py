"""A document as its reader sees it, and the passages that are published of it."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Literal

MINOR_LEVEL = 9  # of a line that only looks like a heading, such as one in bold
_UNPRINTED = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_LIGATURE = re.compile("[\ufb00-\ufb06]")


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "paragraph", "item", "row", "question"]
    text: str
    level: int = 0  # of a heading; 1 is the highest
    page: int | None = None


@dataclass(frozen=True)
class Passage:
    text: str
    heading: str = ""  # those that it stands under, the highest first
    question: str = ""  # where it is the answer to one
    page: int | None = None
    url: str = ""


@dataclass(frozen=True)
class Document:
    title: str
    passages: list[Passage]
    url: str = ""
    notes: list[str] = field(default_factory=list)  # on what was left out
    withheld: list[str] = field(default_factory=list)  # the same, where it is private
    lines: list[str] = field(default_factory=list)  # how each starts, also one too short to be quoted


def tidy(text: str) -> str:
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), _UNPRINTED.sub("", text))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def is_question(text: str) -> bool:
    return len(text) <= 300 and text.rstrip("\"'”“»«) ").endswith(("?", "？"))


def ends_sentence(text: str) -> bool:
    return text.rstrip("\"'”“»«)] ").endswith((".", "!", "?", ":", "…", "。"))
