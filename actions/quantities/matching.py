"""Pattern nodes, each of which finds every way in which it matches the tokens from a position on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from actions.quantities.frames import Fields
from shapes.folding import Token

Match = tuple[int, Fields]  # the position after the match, and what it says
DIGITS = "<digits>"  # the one key under which all tokens of digits are indexed
_LOOK_BEHIND = 3  # tokens


def key_of(word: str) -> str:
    return DIGITS if word[0].isdecimal() else word


class Chart:
    """A message's tokens, and the matches found in them so far."""

    def __init__(self, tokens: Sequence[Token], text: str = "") -> None:
        self.tokens = tokens
        self.text = text
        # The empty last entry spares every node a bounds check.
        self.words = [*(token.folded for token in tokens), ""]
        self.keys = [*(key_of(token.folded) for token in tokens), ""]
        self.present = frozenset(self.keys)
        self.found: dict[tuple[Node, int], list[Match]] = {}


class Node(Protocol):
    openers: frozenset[str]  # keys of the tokens with which a match can begin
    vocabulary: frozenset[str]  # keys of all the tokens that a match can hold
    can_be_empty: bool

    def match(self, chart: Chart, at: int) -> list[Match]: ...


class Word:
    def __init__(self, word: str) -> None:
        self.word = word
        self.openers = self.vocabulary = frozenset({key_of(word)})
        self.can_be_empty = False

    def match(self, chart: Chart, at: int) -> list[Match]:
        return [(at + 1, ())] if chart.words[at] == self.word else []


class Digits:
    """A token of digits and separators, such as 19:30, that `read` accepts."""

    def __init__(self, read: Callable[[str], Fields | None]) -> None:
        self.read = read
        self.openers = self.vocabulary = frozenset({DIGITS})
        self.can_be_empty = False

    def match(self, chart: Chart, at: int) -> list[Match]:
        fields = self.read(chart.words[at]) if chart.keys[at] == DIGITS else None
        return [] if fields is None else [(at + 1, fields)]


@dataclass(eq=False)
class Empty:
    """Takes no token: sets fields, or tests the surroundings."""

    fields: Fields = ()
    holds: Callable[[Chart, int], bool] | None = None
    openers: frozenset[str] = field(default=frozenset(), init=False)
    vocabulary: frozenset[str] = field(default=frozenset(), init=False)
    can_be_empty: bool = field(default=True, init=False)

    def match(self, chart: Chart, at: int) -> list[Match]:
        return [(at, self.fields)] if self.holds is None or self.holds(chart, at) else []


class Series:
    def __init__(self, steps: Sequence[Node]) -> None:
        self.steps = steps
        needed = next((index for index, step in enumerate(steps) if not step.can_be_empty), len(steps))
        self.openers = frozenset[str]().union(*(step.openers for step in steps[: needed + 1]))
        self.vocabulary = frozenset[str]().union(*(step.vocabulary for step in steps))
        self.can_be_empty = needed == len(steps)
        self._later_openers = [step.openers for step in steps[needed + 1 :] if not step.can_be_empty]

    def match(self, chart: Chart, at: int) -> list[Match]:
        for openers in self._later_openers:  # most series need a word that is nowhere in the message
            if openers.isdisjoint(chart.present):
                return []
        matches: list[Match] = [(at, ())]
        for step in self.steps:
            longer = []
            for position, fields in matches:
                if step.can_be_empty or chart.keys[position] in step.openers:
                    for end, more in step.match(chart, position):
                        longer.append((end, fields + more))
            if not longer:
                return longer
            matches = longer
        return matches


class Choice:
    """Alternatives, indexed by their first token so that most are never tried."""

    def __init__(self, options: Sequence[Node]) -> None:
        self.openers = frozenset[str]().union(*(option.openers for option in options))
        self.vocabulary = frozenset[str]().union(*(option.vocabulary for option in options))
        self._always = [option for option in options if option.can_be_empty]
        self.can_be_empty = bool(self._always)
        self._by_opener = {
            key: [option for option in options if option.can_be_empty or key in option.openers] for key in self.openers
        }

    def match(self, chart: Chart, at: int) -> list[Match]:
        matches = chart.found.get((self, at))
        if matches is None:
            matches = chart.found[self, at] = []
            for option in self._by_opener.get(chart.keys[at], self._always):
                matches += option.match(chart, at)
        return matches


class Capture:
    """Rewrites the fields of what `inner` matches."""

    def __init__(self, inner: Node, rewrite: Callable[[Fields], Fields]) -> None:
        self.inner = inner
        self.rewrite = rewrite
        self.openers, self.vocabulary, self.can_be_empty = inner.openers, inner.vocabulary, inner.can_be_empty

    def match(self, chart: Chart, at: int) -> list[Match]:
        return [(end, self.rewrite(fields)) for end, fields in self.inner.match(chart, at)]


class Peek:
    """Takes the fields of what `inner` matches, and leaves its tokens for the next quantity."""

    def __init__(self, inner: Node) -> None:
        self.inner = inner
        self.openers = self.vocabulary = frozenset[str]()
        self.can_be_empty = True

    def match(self, chart: Chart, at: int) -> list[Match]:
        return [(at, fields) for _, fields in self.inner.match(chart, at)]


def begins_at(node: Node, chart: Chart, at: int) -> bool:
    return (node.can_be_empty or chart.keys[at] in node.openers) and bool(node.match(chart, at))


def ends_at(node: Node, chart: Chart, at: int) -> bool:
    starts = range(max(at - _LOOK_BEHIND, 0), at + 1)
    possible = (start for start in starts if node.can_be_empty or chart.keys[start] in node.openers)
    return any(end == at for start in possible for end, _ in node.match(chart, start))
