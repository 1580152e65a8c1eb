"""The regular price in a list of fees, or the word that entry is free."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from kg_pipeline.enrichment.model import TYPO, Reading
from kg_pipeline.enrichment.words import Words
from kg_pipeline.formats.numbers import read_number
from shapes.folding import tokenize

PRICE_KEY, FREE_KEY = "price", "freeEntry"
MAX_LENGTH = 6000

_SIGNS = {"€": "EUR", "£": "GBP", "$": "USD"}
_KINDS = {"regular": "r", "plain": "p", "free": "f"}
# A line, or one of several entries in it. A comma parts them only where each has an amount.
_ENTRY = re.compile(r"(?:\([^()\n]*\)|[^\n;|])+")
_COMMA = re.compile(r"(?:\([^()]*\)|\d[,.]\d|[,.]-|[^,])+")
# "Adults (from 14 years)" are all adults. "Adults (with a guest card)" are not.
_AGE = re.compile(r"\([^()\d]{0,16}\b1\d\b[^()\d]{0,12}\)")
# Over the tokens' kinds: n a number, $ the destination's currency, ¤ another, r regular, p plain words, f free.
_AMOUNT = re.compile(r"n[$¤]|[$¤]n")
_REGULAR = re.compile(r"[rp(]*(?:n\$|\$n)[rp(]*")
_WITH_REMARK = re.compile(r"(?:n\$|\$n)r\([^$¤]*")


class _Entry(NamedTuple):
    start: int
    end: int
    kinds: str
    numbers: list[str]


def read_fees(text: str, languages: Sequence[Words], currency: str) -> Reading:
    if len(text) > MAX_LENGTH:
        return Reading(PRICE_KEY, "", 0, len(text), (f"It is longer than {MAX_LENGTH:,} characters",))
    readings = (_read(text, list(_entries(text, words, currency))) for words in languages)
    if found := next(filter(None, readings), None):
        return found
    mended = languages[0].fees.without_typos(text)
    if (found := _read(mended, list(_entries(mended, languages[0], currency)))) and not found.doubts:
        return Reading(found.property, found.value, 0, len(text), (TYPO,))
    return Reading(PRICE_KEY, "", 0, len(text), (f"It names no regular price in {currency}",))


def _read(text: str, entries: list[_Entry]) -> Reading | None:
    priced = [entry for entry in entries if _AMOUNT.search(entry.kinds)]
    if not priced:
        free = entries[0] if entries and re.fullmatch("p*fp*", entries[0].kinds) else None
        others = tuple(f"Not understood: {text[of.start : of.end]}" for of in entries[1:] if "f" in of.kinds)
        return free and Reading(FREE_KEY, "true", free.start, free.end, others)
    # An amount with no word for whom it holds is everyone's only if it comes first.
    regular = [of for of in priced if _REGULAR.fullmatch(of.kinds) and ("r" in of.kinds or of is entries[0])]
    regular = regular or [of for of in priced[:1] if _WITH_REMARK.fullmatch(of.kinds) and text[of.end - 1] == ")"]
    try:
        amounts = [read_number(entry.numbers[0]) for entry in regular]
    except ValueError:
        return None
    if not amounts:
        return None
    lowest = min(amounts)
    entry = regular[amounts.index(lowest)]
    doubts = ["The lowest of several regular prices is not the first"] if amounts[0] != lowest else []
    if any(priced[0].end < of.start < regular[0].start and not re.search("[nf]", of.kinds) for of in entries):
        doubts.append("It stands under a later heading, so it may be another offer's")
    if "r" not in entry.kinds and len(priced) > 1:
        doubts.append("It does not say for whom this price holds")
    doubts += [
        f"Not understood: {text[of.start : of.end]}"
        for of in entries
        if text[of.end - 1] != ":" and _may_be_lower(of, regular, lowest)
    ]
    return Reading(PRICE_KEY, f"{lowest.normalize():f}", entry.start, entry.end, tuple(doubts))


def _may_be_lower(entry: _Entry, regular: list[_Entry], lowest: Decimal) -> bool:
    """Free entry for all, or an adult's lower price above the first plain one, such as "adults in winter"."""
    if re.fullmatch("[rp]*f[rp]*", entry.kinds):
        return True
    if entry in regular or entry.start > regular[0].start or not re.match(r"r.*(n\$|\$n)|(n\$|\$n)r", entry.kinds):
        return False
    return any(re.fullmatch(r"\d+([.,]\d\d?)?", number) and read_number(number) < lowest for number in entry.numbers)


def _entries(text: str, words: Words, currency: str) -> Iterator[_Entry]:
    for line in _ENTRY.finditer(text):
        pieces = [_entry(text, *of.span(), words, currency) for of in _COMMA.finditer(text, *line.span())]
        is_list = all(_AMOUNT.search(piece.kinds) for piece in pieces)
        entries = pieces if is_list else [_entry(text, *line.span(), words, currency)]
        yield from (entry for entry in entries if entry.kinds)


def _entry(text: str, start: int, end: int, words: Words, currency: str) -> _Entry:
    own = text[start:end]
    tokens = [of.folded for of in tokenize(_AGE.sub("", own)) if of.is_word or of.folded in (*_SIGNS, "+", "(")]
    kinds, numbers = "", []
    for at, meanings in words.fees.scan(tokens):
        word = tokens[at]
        meaning = meanings[-1] if meanings else _SIGNS.get(word) or (currency if word == currency.lower() else "")
        if word[0].isdigit():
            numbers.append(word)
        kind = _KINDS.get(meaning) or {currency: "$", "": "?"}.get(meaning, "¤")
        kinds += "n" if word[0].isdigit() else "(" if word == "(" else kind
    return _Entry(start + len(own) - len(own.lstrip()), start + len(own.rstrip()), kinds, numbers)
