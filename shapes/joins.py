"""Fills in a sentence, and mends the words where its own text meets a value: "de le" becomes "du"."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator

_START, _END = "\ufdd0", "\ufdd1"  # noncharacters, so that a value's own brackets mean nothing
_AS_WRITTEN = str.maketrans("⟨⟩", _START + _END)
_UNMARKED = str.maketrans("", "", _START + _END)


def applicable(rules: dict[str, str]) -> dict[str, str]:
    for pattern, replacement in rules.items():
        try:
            re.sub(pattern, replacement, "")
        except (re.error, IndexError) as error:
            raise ValueError(f"{pattern!r} and its replacement are no regular expression: {error}") from error
    return rules


def _marked(rules: dict[str, str]) -> dict[str, str]:
    return {pattern.translate(_AS_WRITTEN): it.translate(_AS_WRITTEN) for pattern, it in rules.items()}


Joins = Annotated[dict[str, str], AfterValidator(applicable), AfterValidator(_marked)]


@lru_cache(maxsize=4096)
def unbroken(text: str) -> str:
    """Where a language sets punctuation off by a space, the line must not break there."""
    return re.sub(r" (?=[:;?!](?:\s|$))|(?<=«) (?=[^«»]* »)| (?=»(?!\w|\{))", "\u00a0", text)


def filled(template: str, values: Mapping[str, str], joins: Mapping[str, str]) -> str:
    if not joins:
        return unbroken(template).format(**values)
    text = unbroken(template).format(**{key: _START + it.translate(_UNMARKED) + _END for key, it in values.items()})
    for pattern, replacement in joins.items():
        text = re.sub(pattern, replacement, text)
    return text.translate(_UNMARKED)
