"""Compiles the pattern notation of the language files, which docs/developers/quantities.md describes."""

import re
from collections import deque
from collections.abc import Callable
from decimal import Decimal

from actions.quantities.frames import Fields, total
from actions.quantities.matching import Capture, Choice, Empty, Node, Peek, Series, Word, begins_at, ends_at
from shapes.folding import tokenize

_SYMBOL = re.compile(r"(?:not_)?(?:before|after)\(|peek\(|<\w+(?:[:@]\w+)?>|\{[^{}]*\}|\\.|[^\s()\[\]|<>{}\\]+|\S")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")

Rules = Callable[[str], Node]


class PatternError(Exception):
    pass


def compile_pattern(pattern: str, rules: Rules) -> Node:
    return _alternatives(deque([*_SYMBOL.findall(pattern), ""]), "", rules)


def phrase(text: str) -> Node:
    return _in_series([Word(token.folded) for token in tokenize(text)])


def _in_series(steps: list[Node]) -> Node:
    return steps[0] if len(steps) == 1 else Series(steps)


def _alternatives(symbols: deque[str], closer: str, rules: Rules) -> Node:
    options: list[list[Node]] = [[]]
    while (symbol := symbols.popleft()) != closer:
        if not symbol:
            raise PatternError(f"{closer} is missing")
        if symbol == "|":
            options.append([])
        else:
            options[-1].append(_step(symbol, symbols, rules))
    nodes = [_in_series(steps) for steps in options]
    if closer == "]":
        nodes.append(Empty())
    return nodes[0] if len(nodes) == 1 else Choice(nodes)


def _step(symbol: str, symbols: deque[str], rules: Rules) -> Node:
    if symbol in ("(", "["):
        return _alternatives(symbols, ")" if symbol == "(" else "]", rules)
    if symbol in ")]<>{}\\":
        raise PatternError(f"{symbol} is out of place")
    if symbol[0] == "\\":
        return phrase(symbol[1:])
    if symbol[0] == "<":
        return _reference(symbol[1:-1], rules)
    if symbol[0] == "{":
        return Empty(_settings(symbol[1:-1]))
    if symbol[-1] == "(":
        return _surroundings(symbol, _alternatives(symbols, ")", rules))
    return _forms(symbol)


def _forms(word: str) -> Node:
    stem, *endings = word.split("/")
    if not endings or not stem[:1].isalpha():
        return phrase(word)
    forms = [stem.removesuffix("-") + ending for ending in endings]
    return Choice([phrase(form) for form in (forms if stem.endswith("-") else [stem, *forms])])


def _surroundings(symbol: str, context: Node) -> Node:
    if symbol == "peek(":
        return Peek(context)
    test = begins_at if "before" in symbol else ends_at
    wanted = not symbol.startswith("not_")
    return Empty(holds=lambda chart, at: test(context, chart, at) == wanted)


def _reference(reference: str, rules: Rules) -> Node:
    if ":" in reference:
        rule, name = reference.split(":")
        return Capture(rules(rule), lambda fields: ((name, total(fields)),))
    if "@" in reference:
        rule, name = reference.split("@")
        return Capture(rules(rule), lambda fields: ((name, fields),))
    return rules(reference)


def _settings(text: str) -> Fields:
    settings = (f"value={setting}" if _NUMBER.fullmatch(setting) else setting for setting in text.split())
    pairs = (setting.partition("=") for setting in settings)
    return tuple((name, Decimal(content) if _NUMBER.fullmatch(content) else content) for name, _, content in pairs)
