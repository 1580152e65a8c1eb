"""Makes tokens that the patterns know: splits "Sonntagabend" and "Viersternehotel", and joins "1'200"."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, islice

from actions.quantities.grammar import Grammar
from actions.quantities.matching import Chart, Node
from shapes.folding import Token, fold_word, tokenize

_LONGEST_WORD = 48
_MOST_SPLITS = 64
_EMOJI_STYLE = "\ufe0f"
# A plain space may also part two numbers, so the patterns decide on it unless "000" follows.
_GROUP_MARK = re.compile(r"['’\u00a0\u2009\u202f]| (?=000)")
_GROUPED = re.compile(rf"(?<![\d.,:])[1-9]\d{{0,2}}(?:(?:{_GROUP_MARK.pattern})\d{{3}})+(?:[.,]\d+)?(?!\d)")


def split_tokens(text: str, grammar: Grammar) -> list[Token]:
    tokens = []
    for token in _with_whole_numbers(text):
        if len(token.folded) <= _LONGEST_WORD and (pieces := _pieces(token.folded, grammar)):
            tokens += _located(pieces, token, text)
        elif token.folded != _EMOJI_STYLE:
            tokens.append(token)
    return tokens


def _with_whole_numbers(text: str) -> Iterator[Token]:
    grouped = {found.start(): found for found in _GROUPED.finditer(text)}
    end = 0
    for token in tokenize(text):
        if found := grouped.get(token.start):
            end = found.end()
            yield Token(_GROUP_MARK.sub("", found[0]), token.start, end)
        elif token.start >= end:
            yield token


@lru_cache(maxsize=50_000)
def _pieces(word: str, grammar: Grammar) -> tuple[str, ...]:
    if word in grammar.reading.vocabulary:
        return ()
    for node, may_go_on in ((grammar.compound, False), (grammar.compound_head, True)):
        for pieces, rest in islice(_splits(word, node.vocabulary), _MOST_SPLITS):
            if (may_go_on or not rest) and _matches_all(node, pieces):
                return (*pieces, rest) if rest else pieces
    return ()


def _splits(word: str, vocabulary: frozenset[str]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each way to cut known words off the front, with what is left; longest first."""
    for length in range(len(word), 0, -1):
        head, rest = word[:length], word[length:]
        if head in vocabulary:
            for pieces, left in _splits(rest, vocabulary):
                yield (head, *pieces), left
            yield (head,), rest


def _matches_all(node: Node, pieces: tuple[str, ...]) -> bool:
    return any(end == len(pieces) for end, _ in node.match(Chart([Token(piece, 0, 0) for piece in pieces]), 0))


def _located(pieces: tuple[str, ...], word: Token, text: str) -> list[Token]:
    # Folding changes lengths ("fuenf", "dreißig"), so the cuts are sought in the original spelling.
    ends = range(word.start + 1, min(word.end, word.start + 2 * _LONGEST_WORD) + 1)
    end_of = {fold_word(text[word.start : end]): end for end in ends}
    cuts = [word.start, *(end_of.get(prefix, 0) for prefix in accumulate(pieces))]
    return [Token(*piece) for piece in zip(pieces, cuts, cuts[1:], strict=False)] if all(cuts[1:]) else [word]
