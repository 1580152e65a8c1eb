"""Reads where something is to be: a street, a quarter, a town or a landmark."""

from itertools import pairwise

from actions.linking.frequency import EVERYDAY, zipf
from actions.linking.labels import Towns
from actions.linking.linker import Linker
from actions.linking.names import Fit
from actions.linking.stated_texts import MAX_WORDS, StatedTexts
from actions.linking.translations import translated_thing
from actions.parsing.pieces import Piece, Tag, join, lead_in, neighbour, outward
from actions.parsing.units import Segmented
from shapes.entities import Entity
from shapes.folding import fold, folded_words
from shapes.model import MEALS, ROOT_CLASS
from shapes.vocabulary import Meaning

LOCATING = frozenset(["at", "near", "beside", "from", "to"])
HOME = Meaning(Entity.TERM, "home")
ORDINARY = 3.2  # Zipf; a rarer word is no common noun


class Locator:
    def __init__(self, sentence: Segmented, linker: Linker, texts: StatedTexts, towns: Towns) -> None:
        self._linker, self._texts, self._towns = linker, texts, towns
        self._text, self._language, self._schema = sentence.text, sentence.language, linker.vocabulary.schema

    def read(self, pieces: list[Piece]) -> None:
        self._find_stated_texts(pieces)
        self._find_translated_names(pieces)
        for piece in pieces:
            before = lead_in(pieces, piece) if piece.is_content else None
            piece.is_located = bool(before and before.has(*LOCATING))
        self._read_lone_area(pieces)
        for piece in pieces:
            self._read_location(pieces, piece)
            self._read_landmark(pieces, piece)

    def _find_stated_texts(self, pieces: list[Piece]) -> None:
        at = 1
        while at < len(pieces):
            before = lead_in(pieces, pieces[at])
            is_introduced = before and (before.has("at", "beside", "near", "and", "or") or before.tag is Tag.PROPERTY)
            stretch = pieces[at : at + MAX_WORDS] if is_introduced or pieces[at].is_strange else []
            for last in reversed([it for it in stretch if it.tag not in (Tag.STOP, Tag.COMMA)]):
                first, text = pieces[at], self._text[pieces[at].start : last.end]
                is_plain = first is last and (first.meanings or zipf(fold(text), self._language) >= EVERYDAY)
                if not is_plain and first.tag is not Tag.COMMA and (stated := self._texts.lookup(text)):
                    if first is not last or first.tag not in (Tag.NAME, Tag.PLACE):
                        first.tag, first.things, first.meanings, first.quantity = Tag.PLACE, {}, (), None
                    first.stated, first.listed = stated, True
                    join(pieces, first, last, self._text)
                    break
            at += 1

    def _find_translated_names(self, pieces: list[Piece]) -> None:
        """ "La fête du fromage" is the Cheese Festival. With a capital, the second word is a name of its own."""
        for article, head in list(pairwise(pieces)):
            is_noun = (head.is_class and not head.is_plural) or head.tag is Tag.WISH
            if head not in pieces or not is_noun or not article.has("the", "with_the"):
                continue
            tail = neighbour(pieces, head, 1, 1)
            joints = [it for it in pieces if tail and head.end <= it.start < tail.start]
            is_joined = tail and all(it.has("of", "the") for it in joints)
            is_common = tail and ((tail.tag is Tag.WISH and tail.text.islower()) or HOME in tail.meanings)
            last = tail if tail and is_joined and is_common else head
            text = self._text[head.start : last.end]
            key = head.key if head.is_class else ROOT_CLASS
            is_phrase = " " in text and (last is not head or not head.is_class)
            if is_phrase and (thing := translated_thing(text, self._language, key, self._linker)):
                head.tag, head.things, head.meanings, head.family = Tag.NAME, {thing: Fit.WHOLE}, (), ""
                head.listed = True
                join(pieces, head, last, self._text)

    def _read_lone_area(self, pieces: list[Piece]) -> None:
        """With nothing to search for, a quarter that is called after a square means the square."""
        content = [it for it in pieces if it.is_content and it.tag is not Tag.PROPERTY]
        if len(content) == 1 and content[0].keys("area") and not (piece := content[0]).is_located:
            match = self._linker.names.lookup(piece.text, self._language)
            if match and match.fit is Fit.WHOLE and not match.typo and match.rarity < ORDINARY:
                piece.tag, piece.things, piece.meanings = Tag.NAME, match.fits, ()

    def _read_location(self, pieces: list[Piece], piece: Piece) -> None:
        """After "in", a part of some name is no thing: it is a quarter, or a town as another language calls it."""
        before, linker = lead_in(pieces, piece), self._linker
        if not before or not before.has("at", "or", "near", "from", "excluding") or piece.stated:
            return
        if piece.tag is Tag.VALUE and before.has("near", "from"):  # a square may give its name to the quarter
            match = linker.names.lookup(piece.text, self._language)
            if match and match.fit > Fit.PART and not match.typo and piece.meanings[0].entity != Entity.FEATURE:
                piece.tag, piece.things, piece.meanings = Tag.NAME, match.fits, ()
        if piece.tag not in (Tag.NAME, Tag.PLACE, Tag.WISH):
            return
        fit = max(piece.things.values(), default=0)
        meanings = linker.lexicon.meanings(piece.text, self._language, whole=True)
        if meanings and meanings[0].entity == "area" and piece.tag is not Tag.PLACE and before.has("at", "or"):
            piece.tag, piece.meanings, piece.things = Tag.VALUE, meanings, {}
        elif (fit < Fit.WHOLE or piece.tag is Tag.NAME) and (
            town := self._towns.called(self._without_town_word(piece.text))
        ):
            piece.tag, piece.things = Tag.PLACE, {town: Fit.WHOLE}
        elif piece.tag is Tag.NAME and piece.things and before.has("at") and not before.has("near"):
            searched = [it for it in outward(pieces, piece, -1) if it.tag in (Tag.KIND, Tag.VALUE)]
            families = {self._schema.family(key) for it in piece.things for key in linker.inventory.things[it].classes}
            # No restaurant lies in another: "a restaurant in Niederdorf" does not mean the Cucina Niederdorf.
            is_food = all(self._schema.classes[it].sells == MEALS for it in families)
            names = (name for it in piece.things for name in linker.inventory.things[it].names.values())
            is_part = fit < Fit.WHOLE or (not before.has("beside") and fold(piece.text) not in map(fold, names))
            is_namesake = is_part and any(it.is_class and (it.family in families or is_food) for it in searched[:1])
            if is_namesake or (searched and fit < Fit.CORE and not before.has("beside")):
                piece.tag, piece.things = Tag.PLACE, {}
            elif searched and fit == Fit.WHOLE:
                piece.things = dict.fromkeys(piece.best_things, Fit.WHOLE)

    def _without_town_word(self, text: str) -> str:
        first, _, rest = text.partition(" ")
        meanings = self._linker.lexicon.meanings(first, self._language, whole=True)
        return rest if rest and any(it.key in ("City", HOME.key) for it in meanings) else text

    def _read_landmark(self, pieces: list[Piece], piece: Piece) -> None:
        """ "The opera house" is no theatre in general, if one is called that. Nor is "the main station" any."""
        before, linker = lead_in(pieces, piece), self._linker
        article = next(outward(pieces, piece, -1), None)
        is_definite = article and (
            article.has("the", "from", "to") or (article is before and piece.is_located) or article.has("near")
        )
        if not piece.is_class or piece.is_plural or not is_definite or (before and before.has("having")):
            return
        usual = linker.vocabulary.words[self._language].classes[piece.key].words[0].text
        if piece.key in linker.inventory.counts and fold(piece.text) == fold(usual):
            return
        match = linker.names.lookup(piece.text, self._language)
        named = match.fits if match and match.fit > Fit.PART else {}
        classes = {
            it: linker.inventory.things[it].classes for it in named or linker.names.holding(folded_words(piece.text))
        }
        if piece.key in linker.inventory.counts:
            own = (it for it, keys in classes.items() if any(self._schema.classes[key].is_a(piece.key) for key in keys))
        else:  # a café that is called after the station is not the station
            own = (it for it in named if not any(self._schema.classes[key].sells for key in classes[it]))
        named = {it: named.get(it, Fit.PART) for it in own}
        if len(named) == 1:
            piece.tag, piece.things, piece.meanings, piece.family = Tag.NAME, named, (), ""
