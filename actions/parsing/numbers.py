"""A number or a superlative belongs to the word beside it: "100 reviews", "check-out after 11", "the top three"."""

from actions.linking.linker import Linker
from actions.parsing.pieces import Piece, Tag, join, neighbour, outward
from shapes.entities import Entity, Role
from shapes.folding import folded_words
from shapes.model import Kind, Property
from shapes.vocabulary import Meaning

_REACH = 3  # words between a number and its property: "a check-in time that is after noon"
_MAX_LIMIT = 50
_HOURS = 24


def attach_numbers(pieces: list[Piece], text: str, language: str, linker: Linker) -> None:
    numbers = _Numbers(pieces, text, language, linker)
    for piece in (it for it in pieces if it.tag is Tag.CHATTER and it.keys(Entity.PROPERTY)):
        number = neighbour(pieces, piece, 1)  # "check out after 11" is no way of speaking
        if number and number.quantity and numbers.belong_together(number, piece):
            piece.tag = Tag.PROPERTY
    for piece in list(pieces):
        if piece.has("most", "least", "best", "worst", "sorted", "good") and piece in pieces:
            numbers.attach_superlative(piece)
    for piece in list(pieces):
        if piece.tag in (Tag.AMOUNT, Tag.TIME) and piece in pieces and not piece.party:
            numbers.attach(piece)


class _Numbers:
    def __init__(self, pieces: list[Piece], text: str, language: str, linker: Linker) -> None:
        self._pieces, self._text, self._language, self._linker = pieces, text, language, linker
        self._properties = linker.vocabulary.schema.properties

    def belong_together(self, number: Piece, word: Piece) -> bool:
        return any(self._fits(number, it) for it in word.meanings if it.entity == Entity.PROPERTY)

    def attach_superlative(self, piece: Piece) -> None:
        after, before = neighbour(self._pieces, piece, 1, 2), neighbour(self._pieces, piece, -1)
        direction = "most" if piece.has("most", "best", "good") else "least"
        for word in filter(None, (after, before)):
            ranked = [it for it in self._named(word) if self._is_ranked(self._properties[it.key])]
            ranked.sort(key=lambda it: it.detail)
            if piece.has("best", "worst", "good"):  # the best price is the lowest, and has words of its own
                is_score = any(self._properties[it.key].unit in ("star", "review") for it in ranked)
                ranked = [Meaning(Entity.PROPERTY, "rating")] * is_score
            if ranked:
                best_first = piece.has("sorted") and self._properties[ranked[0].key].unit in ("star", "review")
                orders = (
                    Meaning(Entity.ORDER, it.key, "most" if best_first else direction)
                    for it in ranked
                    if it.detail == ranked[0].detail
                )
                piece.tag, piece.meanings = Tag.ORDER, tuple(orders)
                join(self._pieces, piece, word, self._text)
                return
        is_of_things = any(it and it.tag in (Tag.KIND, Tag.VALUE, Tag.AMOUNT, Tag.WISH) for it in (after, before))
        if piece.has("best", "worst") and is_of_things and not piece.meanings and "rating" in self._properties:
            piece.tag, piece.meanings = Tag.ORDER, (Meaning(Entity.ORDER, "rating", direction),)
        elif piece.has("most", "least") and not piece.is_content:
            # A superlative of something that cannot be ranked is a wish: "open the latest", "the most romantic".
            piece.tag = Tag.WISH if self._is_superlative(piece) else piece.tag
            if piece.tag is Tag.WISH and after and after.tag is Tag.WISH:
                join(self._pieces, piece, after, self._text)

    def _is_superlative(self, piece: Piece) -> bool:
        following = next(outward(self._pieces, piece, 1), None)
        return not (following and following.tag is Tag.CHATTER and following.text.isalpha())

    def attach(self, piece: Piece) -> None:
        beside = [neighbour(self._pieces, piece, 1, 1), neighbour(self._pieces, piece, -1, _REACH)]
        words = sorted(filter(None, beside), key=lambda it: max(it.start - piece.end, piece.start - it.end))
        word = next((it for it in words if self._named(it) and self.belong_together(piece, it)), None)
        while word:  # "three star Michelin rating"
            join(self._pieces, piece, word, self._text)
            word = neighbour(self._pieces, piece, 1)
            word = word if word and self._named(word) and self.belong_together(piece, word) else None
        piece.meanings = (*self._named_within(piece), *self._cued(piece))
        if (amount := piece.amount) and not amount.unit and not piece.meanings:
            self._place_bare_number(piece, amount.low == amount.high)

    def _place_bare_number(self, piece: Piece, is_exact: bool) -> None:
        assert piece.amount
        after, before = neighbour(self._pieces, piece, 1), neighbour(self._pieces, piece, -1)
        number = piece.amount.low or 0
        counts = (after and (after.is_class or after.tag in (Tag.ORDER, Tag.VALUE, Tag.TERM))) or (
            before and before.tag is Tag.ORDER
        )
        if is_exact and number == 1 and not piece.text.isdecimal():
            piece.tag = Tag.CHATTER  # "a cheap one"
        elif is_exact and counts and number % 1 == 0 and 0 < number <= _MAX_LIMIT:
            piece.role = Role.LIMIT
        elif before and before.tag is Tag.WISH and before.end + 1 == piece.start and is_exact:  # "district 4"
            join(self._pieces, before, piece, self._text)
        elif (
            not is_exact
            and (piece.amount.high or number) <= _HOURS
            and any(it and it.tag is Tag.TIME for it in (after, before))
        ):
            piece.tag, piece.quantity = Tag.WISH, None  # "between 9 and 11 on Sunday" is no price
        elif after and (after.tag is Tag.WISH or (after.tag is Tag.KIND and not after.is_class)):  # "three bedrooms"
            piece.tag, piece.quantity = Tag.WISH, None
            join(self._pieces, piece, after, self._text)
        elif (next_word := next(outward(self._pieces, piece, 1), None)) and self._is_noun(next_word):
            piece.tag, piece.quantity = Tag.WISH, None
            join(self._pieces, piece, next_word, self._text)

    def _is_noun(self, piece: Piece) -> bool:
        return piece.tag is Tag.CHATTER and bool(self._linker.telling_words(piece.text, self._language))

    def _named(self, word: Piece) -> list[Meaning]:
        return [it for it in word.meanings if it.entity == Entity.PROPERTY and word.tag in (Tag.PROPERTY, Tag.KIND)]

    def _named_within(self, piece: Piece) -> list[Meaning]:
        """A word for one property says more than a word for several: "rated", more than "stars"."""
        lexicon, end, groups = self._linker.lexicon, 0, []
        for match in lexicon.scan(lexicon.tokens(piece.text, self._language), self._language):
            if match.start >= end:
                end = match.end
                groups.append([it for it in match.meanings if it.entity == Entity.PROPERTY and self._fits(piece, it)])
        groups.sort(key=lambda group: sum(not it.detail for it in group) != 1)
        return next(filter(None, groups), [])

    def _cued(self, piece: Piece) -> list[Meaning]:
        """ "High" and "long" tell apart properties of one unit. In "below 5 km", "below" is the amount's own."""
        around = set(folded_words(f"{self._text[: piece.start]} {self._text[piece.end :]}"))
        entries = self._linker.vocabulary.words[self._language].properties.items()
        cued = (key for key, entry in entries if any(it.text.casefold() in around for it in entry.cues))
        meanings = (Meaning(Entity.PROPERTY, key, "cue") for key in cued if key in self._properties)
        return [it for it in meanings if piece.amount and piece.amount.unit and self._fits(piece, it)]

    def _fits(self, piece: Piece, meaning: Meaning) -> bool:
        prop = self._properties[meaning.key]
        if piece.amount:
            unit = piece.amount.unit
            return prop.kind is Kind.NUMBER and (unit in (None, prop.unit) or (unit, prop.unit) == ("person", "review"))
        return prop.unit == "clock" and bool(piece.period and piece.period.clock)

    @staticmethod
    def _is_ranked(prop: Property) -> bool:
        return prop.kind in (Kind.NUMBER, Kind.MOMENT) or prop.unit == "clock" or prop.ranked
