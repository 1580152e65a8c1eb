"""Prices with their currency, and with what they are for: a night, a person, or something that is not understood."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from kg_pipeline.formats.numbers import PriceText
from kg_pipeline.formats.vocabulary import Kind, words

_MAX_LENGTH = 200
_AMOUNT = re.compile(r"(?<![-–−])[.,]?\d(?:[\d.,．，'’]*\d|\s\d{3}(?!\d))*(?:[.,]\d+)?(?:[eE][-+]?\d+|[.,][-–]+)?")
_WORD = re.compile(r"[^\W\d_]*\$|[^\W\d_]+|\d+|[^\s\w()\[\].,:_/]")
_PHRASES: tuple[Kind, ...] = ("per_night", "per_person", "price_from")


@dataclass(frozen=True)
class Terms:
    """What the words beside an amount say."""

    currencies: tuple[tuple[str, ...], ...]  # for each sign, the codes that it may stand for
    per_person: bool
    rest: tuple[str, ...]  # the words that are no sign and none of "from", "per night" and "per person"


def split_price(text: str) -> tuple[str, Terms] | None:
    """The first amount as it is written, and the rest of the text."""
    if len(text) > _MAX_LENGTH or not (found := _AMOUNT.search(text)):
        return None
    start = found.start() + bool(re.search(r"[^\W\d]\.$", text[: found.start() + 1]))  # the point of "Fr.45"
    # A cell that is stored as a number stays the same object, and so keeps its decimal point.
    amount = text if found[0] == text else text[start : found.end()]
    amount = text.number if isinstance(text, PriceText) else amount
    return amount, read_terms(f"{text[:start]} {text[found.end() :]}")


def read_terms(text: str) -> Terms:
    written = _WORD.findall(text[:_MAX_LENGTH])
    folded, phrases = [word.casefold() for word in written], _phrases()
    currencies, kinds, rest, at = [], set(), [], 0
    while at < len(written):
        size = next((size for size in (4, 3, 2, 1) if tuple(folded[at : at + size]) in phrases), 0)
        if size:
            kinds.add(phrases[tuple(folded[at : at + size])])
        elif codes := _signs().get(folded[at]) or _signs().get(written[at]):
            currencies.append(tuple(codes))
        else:
            rest.append(written[at])
        at += size or 1
    return Terms(tuple(currencies), "per_person" in kinds, tuple(rest))


def is_common_code(text: str) -> bool:
    return _signs().get(text.lower()) == [text.upper()]


@cache
def _phrases() -> dict[tuple[str, ...], Kind]:
    return {tuple(_WORD.findall(phrase.casefold())): kind for kind in _PHRASES for phrase in words(kind)}


@cache
def _signs() -> dict[str, list[str]]:
    """Rare codes count only in capitals, as some are words too."""
    listed = yaml.load(Path(__file__).with_name("currencies.yml").read_bytes(), yaml.BaseLoader)
    signs = defaultdict(list)
    for code, spellings in listed.items():
        for sign in (code.lower(), *spellings):
            signs[sign].append(code)
    from babel.numbers import list_currencies  # slow to load

    return {code: [code] for code in list_currencies()} | signs
