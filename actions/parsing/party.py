"""Reads who travels: adults, children with their ages, and the guest who writes."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from actions.parsing.cues import cues_of
from actions.parsing.pieces import Party, Piece, Tag, lead_in
from actions.parsing.units import Segmented
from actions.quantities import Amount
from shapes.entities import Entity
from shapes.folding import Token
from shapes.vocabulary import Meaning

_ADULT_AGE = 18
_AGE_REACH, _COUNT_REACH = 8, 4  # words
_YOUNG = frozenset(["child", "children", "two_children"])
_UNREAD = (Tag.WISH, Tag.CHATTER)
_MEMBERS = (
    "adult",
    "adults",
    "companion",
    "companions",
    "two_companions",
    "child",
    "two_children",
    "children",
    "people",
)


def read_party(pieces: list[Piece], sentence: Segmented, number_of: Callable[[str], int | None]) -> None:
    """Puts one piece with the whole party in place of the words that name its members."""
    tokens = sentence.tokens
    words = [it for it in tokens if not any(p.overlaps(it.start, it.end) and _is_taken(p) for p in pieces)]
    names = {cue.start: cue.names for cue in cues_of(sentence.language).party.scan(words, sentence.text)}
    if not names:
        return
    counter = _Counter(
        tokens,
        [it for it in words if not any(p.amount and p.amount.unit and p.overlaps(it.start, it.end) for p in pieces)],
        [names.get(it.start, frozenset()) for it in tokens],
        lambda it: number_of(sentence.text[it.start : it.end]),
    )
    party, said = counter.party(), counter.said
    if not party:
        for piece in (it for it in pieces if "children" in names.get(it.start, ()) and it.tag in _UNREAD):
            if (word := lead_in(pieces, piece)) and word.has("having"):  # "with kids" counts nobody
                piece.tag, piece.meanings = Tag.VALUE, (Meaning(Entity.FEATURE, "familyFriendly"),)
                piece.cues |= {"companion"}
        return
    own = [it for it in pieces if any(it.overlaps(token.start, token.end) for token in said)]
    for piece in own:
        piece.tag, piece.quantity, piece.meanings = Tag.CONNECTIVE, None, ()
    first, size = own[0], Decimal(party.size)
    first.tag, first.party, first.quantity = Tag.AMOUNT, party, Amount(size, size, "person")
    first.text = sentence.text[first.start : own[-1].end]


def _is_taken(piece: Piece) -> bool:
    return bool(piece.things) or (piece.tag in (Tag.VALUE, Tag.KIND, Tag.TIME) and piece.listed)


class _Counter:
    def __init__(
        self,
        tokens: Sequence[Token],
        free: Sequence[Token],
        cues: Sequence[frozenset[str]],
        number: Callable[[Token], int | None],
    ) -> None:
        self._tokens, self._free, self._cues, self._number = tokens, free, cues, number
        self.said: list[Token] = []

    def _has(self, name: str) -> bool:
        return any(name in it for it in self._cues)

    def _count_before(self, at: int) -> int | None:
        for before in (at - 1, at - 2):  # "two little kids"
            if before >= 0 and self._tokens[before] not in self.said and (count := self._number(self._tokens[before])):
                self.said.append(self._tokens[before])
                return count
            if before < 0 or self._cues[before] or not self._tokens[before].is_word:
                break
        return None

    def _ages(self) -> list[int]:
        """ "Aged 5 and 8", "5 and 8 years old", "two kids (5, 8)"."""
        ages: dict[int, int] = {}
        for at, cues in enumerate(self._cues):
            is_bracket = self._tokens[at].folded == "(" and at and self._cues[at - 1] & {"child", "children"}
            step = -1 if "years" in cues else 1 if "aged" in cues or is_bracket else 0
            near = at + step
            while step and 0 <= near < len(self._tokens):
                token = self._tokens[near]
                follows = self._cues[near + 1 : near + 2]
                if (age := self._number(token)) is not None and not any(it.intersection(_MEMBERS) for it in follows):
                    ages[near] = age
                    self.said += [token, self._tokens[at]]
                elif "joining" not in self._cues[near] and token.folded != ",":
                    break
                near += step
        return [ages[at] for at in sorted(ages)] or self._bare_ages()

    def _bare_ages(self) -> list[int]:
        """ "Our son is coming, he's 7", "the kids are 6 and 11"."""
        first = next((at for at, cues in enumerate(self._cues) if cues & _YOUNG), len(self._cues))
        ages = [it for it in self._lone_numbers(first + 1, _AGE_REACH) if it.folded.isdecimal()]
        ages = [it for it in ages if int(it.folded) < _ADULT_AGE]
        self.said += ages
        return [int(it.folded) for it in ages]

    def _lone_numbers(self, first: int, reach: int) -> list[Token]:
        """Those that count nothing: no noun or unit follows."""
        found = []
        for at in range(first, min(first + reach, len(self._tokens))):
            token, following = self._tokens[at], self._tokens[at + 1 : at + 2]
            is_last = not following or following[0].folded in ",.!?" or self._cues[at + 1] >= {"joining", "besides"}
            if is_last and token in self._free and token not in self.said and self._number(token):
                found.append(token)
        return found

    def _count_after(self, at: int) -> int | None:
        """ "We are only three", "the children are two"."""
        numbers = self._lone_numbers(at + 1, _COUNT_REACH)[:1]
        self.said += numbers
        return next(map(self._number, numbers), None)

    def party(self) -> Party | None:
        ages, counts = self._ages(), dict.fromkeys(("adults", "companions", "children", "people"), 0)
        for at, cues in enumerate(self._cues):
            if name := next((it for it in _MEMBERS if it in cues), None):
                default = {"adult": 1, "companion": 1, "two_companions": 2, "child": 1, "two_children": 2}.get(name, 0)
                group = next(it for it in counts if it.startswith(name.removeprefix("two_")[:5]))
                if count := self._count_before(at) or default or (name == "children" and self._count_after(at)):
                    counts[group] += count
                    self.said.append(self._tokens[at])
            elif "couples" in cues and (pairs := self._count_before(at)):
                counts["adults"] += 2 * pairs
                self.said.append(self._tokens[at])
            elif "we_are" in cues and not any(it.intersection(_MEMBERS) for it in self._cues):
                counts["adults"] += self._count_after(at) or 0
        young = tuple(age for age in ages if age < _ADULT_AGE)
        children = max(counts["children"], len(young))
        adults = counts["adults"] or (
            counts["companions"] + 1 if counts["companions"] and not self._has("alone") else None
        )
        if counts["people"] and not (children or adults):
            return None  # a plain number of people is an amount like any other
        if counts["people"]:
            adults = adults or counts["people"] - children * (not self._has("besides") and counts["people"] > children)
        if not adults and (
            self._has("couple") or self._has("alone") or (children and self._has("me") and not self._has("we"))
        ):
            adults = 2 if self._has("couple") else 1
            self.said += [it for it, cues in zip(self._tokens, self._cues, strict=True) if cues & {"couple", "alone"}]
        if not (adults or children):
            return None
        self.said += [it for it, cues in zip(self._tokens, self._cues, strict=True) if cues & {"family", "children"}]
        return Party(adults=adults, children=children, ages=young)
