"""What FAQs call their parts, in any language."""

import re
from functools import cache
from typing import Literal

from shapes.folding import folded_words
from shapes.language_files import files_of_all_languages, read_mapping

Label = Literal["question", "answer", "topic", "link", "notes"]
_MARK = re.compile(r"(\w{1,12}?) ?\d{0,3} ?([:.)])\s+")


@cache
def labels(kind: Label) -> frozenset[str]:
    listed = (word for file in files_of_all_languages("documents") for word in read_mapping(file).get(kind, ()))
    return frozenset("".join(folded_words(word)) for word in listed)


def is_column(name: str, kind: Label) -> bool:
    """A language may follow, as in "question_en"."""
    words = [word for word in folded_words(name) if not word.isdecimal()]
    plain = words[:-1] if len(words) > 1 and len(words[-1]) == 2 else words
    return any(len(word := "".join(it)) > 1 and word in labels(kind) for it in (words, plain))


def after_label(text: str, kind: Label) -> str | None:
    """The text behind a mark such as "Q:". A letter with a full stop may be a name's initial, and is no mark."""
    found = _MARK.match(text)
    if not found or "".join(folded_words(found[1])) not in labels(kind):
        return None
    return text[found.end() :] if found[2] == ":" or len(found[1]) > 1 or (kind == "question" and "?" in text) else None
