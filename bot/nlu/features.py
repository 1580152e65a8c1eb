"""What the span models see of a unit and its context."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import takewhile

from actions.linking.frequency import EVERYDAY, FUNCTION_WORD, UNLISTED, zipf
from actions.linking.names import NameMatch
from actions.parsing.units import Segmented, Unit
from bot.nlu.linear import Features

ATTACHED, BESIDE = "attached", "beside a word of the graph"
_STOPS = frozenset(".!?;")
_ATTACHING = ("having", "at", "beside", "near", "from", "excluding", "and", "or")


@dataclass(frozen=True)
class Context:
    """A sentence's symbols. A word that the grammar never used shows as "<?>", in training as in use."""

    symbols: list[str]

    @classmethod
    def of(cls, units: Sequence[Unit], plain: Collection[str]) -> "Context":
        return cls([unit.symbol if unit.entities or unit.cues or unit.word in plain else "<?>" for unit in units])

    def around(self, first: int, last: int, reach: int = 3) -> list[str]:
        left = [*reversed(self.symbols[max(0, first - reach) : first]), *["^"] * reach]
        right = [*self.symbols[last + 1 : last + 1 + reach], *["$"] * reach]
        return [
            *(f"left{i}={left[i]}" for i in range(2)),
            *(f"right{i}={right[i]}" for i in range(2)),
            *(f"before={symbol}" for symbol in left[:reach]),
            *(f"after={symbol}" for symbol in right[:reach]),
            f"left={left[1]} {left[0]}",
            f"right={right[0]} {right[1]}",
            f"between={left[0]} {right[0]}",
        ]


def _named(names: Sequence[str]) -> dict[str, float]:
    return dict.fromkeys(names, 1.0)


def rarity(value: float) -> str:
    return "rare" if value <= UNLISTED else "uncommon" if value < EVERYDAY else "everyday" if value < 5 else "basic"


def letter_case(sentence: Segmented, start: int) -> str:
    before = sentence.text[:start].rstrip()
    if sentence.text[1:].islower() or sentence.text.isupper() or not before or before[-1] in ".!?":
        return "unknown"
    return f"{sentence.language} upper" if sentence.text[start].isupper() else "lower"


@dataclass(frozen=True)
class NameLook:
    """How much a stretch of text looks like a name, apart from its context."""

    fit: int
    words: int
    rarity: str
    covered: bool  # the vocabulary accounts for all of it, as in "Family Hotel"
    is_place: bool
    typo: bool

    @classmethod
    def of(cls, match: NameMatch, sentence: Segmented, plain: Collection[str]) -> "NameLook":
        inside = [unit for unit in sentence.units if unit.overlaps(match.start, match.end)]
        places = [it for it in sentence.names if it.is_place and it.end - it.start < match.end - match.start]
        explained = (
            u.is_present
            or u.quantity
            or u.cues
            or zipf(u.word, sentence.language) >= FUNCTION_WORD
            or any(u.overlaps(it.start, it.end) for it in places)
            for u in inside
        )
        # A phrase by itself stays one, whether or not the destination has any.
        covered = any(unit.entities for unit in inside) and (len(inside) == 1 or all(explained))
        commonness = "basic" if all(word in plain for word in match.words) else rarity(match.rarity)
        return cls(match.fit, min(len(match.words), 3), commonness, covered, match.is_place, match.typo)


def name_features(look: NameLook, sentence: Segmented, context: Context, start: int, end: int) -> Features:
    inside = [i for i, unit in enumerate(sentence.units) if unit.overlaps(start, end)] or [0]
    shape = "covered" if look.covered else look.rarity
    doubtful = look.covered or (look.rarity in ("everyday", "basic") and (look.words == 1 or look.fit == 1))
    traits = [
        f"fit={look.fit} words={look.words}",
        f"fit={look.fit} words={look.words} {shape}",
        f"{shape} place={look.is_place}",
        f"typo={look.typo}",
        f"case={letter_case(sentence, start)} doubtful={doubtful}",
    ]
    around = dict.fromkeys((f"{it} doubtful={doubtful}" for it in context.around(inside[0], inside[-1])), 0.6)
    return _named(traits) | around


def word_features(word: str, language: str) -> dict[str, float]:
    endings = (f"ends with {word[-size:]}" for size in (3, 4, 5, 6) if len(word) > size + 1)
    return _named([f"rarity={rarity(zipf(word, language))}", *endings])


def position(units: Sequence[Unit], index: int) -> str:
    """Where a loose word stands in its sentence. What is attached to the thing asked for is rarely chatter."""
    before = list(takewhile(lambda it: it.word not in _STOPS, reversed(units[:index])))
    after = list(takewhile(lambda it: it.word not in _STOPS, units[index + 1 :]))
    joints = (it for it in before if it.entities or it.cues - {"article", "the"})
    joint = next(joints, None)
    is_after_thing = any(it.entities for it in before)
    if any(it.entities for it in after[:1]) or any(it.symbol == "<kind>" for it in before[:1]):
        return BESIDE
    if joint and is_after_thing and not joint.cues.isdisjoint(_ATTACHING):
        return ATTACHED
    if is_after_thing or any(it.entities for it in after):
        return "after the thing" if is_after_thing else "before the thing"
    return "in a question" if any("asking" in it.cues for it in before[-1:]) else "apart"


def label_features(sentence: Segmented, units: Sequence[Unit], context: Context, index: int) -> dict[str, float]:
    unit = units[index]
    if unit.entities:
        own = [f"word={unit.word}"]
    else:
        own = [
            "unlisted",
            position(units, index),
            f"case={letter_case(sentence, unit.start)}",
            *word_features(unit.word, sentence.language),
        ]
    # "Food" after a word says more than that some class follows.
    following = [f"before class {it.word[:5]}" for it in units[index + 1 : index + 2] if it.symbol == "<kind>"]
    sides = (("after", units[max(index - 2, 0) : index]), ("before", units[index + 1 : index + 2]))
    cues = [f"{side} cue {name}" for side, near in sides for it in near for name in it.cues]
    return _named([*own, *following, *cues, *context.around(index, index)])
