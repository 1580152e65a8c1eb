"""Links a message's units and an engine's spans to the graph."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from actions.linking.frequency import EVERYDAY, UNLISTED, zipf
from actions.linking.linker import Linker
from actions.linking.names import Fit, NameMatch
from actions.linking.stated_texts import MAX_WORDS, StatedTexts
from actions.parsing.message import Span
from actions.parsing.pieces import Piece, Tag, join, lead_in, neighbour
from actions.parsing.units import Segmented, Unit
from actions.quantities import Amount, Period
from shapes.entities import Entity
from shapes.folding import fold, folded_words
from shapes.vocabulary import Meaning

_NAMED = (Entity.NAME, Entity.PLACE)
_TAGS = {Entity.KIND: Tag.KIND, Entity.PROPERTY: Tag.PROPERTY, Entity.ORDER: Tag.ORDER, Entity.TERM: Tag.TERM}
_HOME = Meaning(Entity.TERM, "home")
_ORDINARY = 3.2  # Zipf
_WISH_GAP = 2  # small words: "allergic to nuts" is one wish


class Tagger:
    def __init__(self, sentence: Segmented, linker: Linker, texts: StatedTexts) -> None:
        self._sentence, self._linker, self._texts = sentence, linker, texts
        self._text, self._language, self._schema = sentence.text, sentence.language, linker.vocabulary.schema

    def pieces(self, spans: Sequence[Span]) -> list[Piece]:
        sentence, units = self._sentence, self._sentence.units
        for span in spans:
            inside = [it for it in units if it.overlaps(span.start, span.end)]
            # An engine may cut a known phrase short, or take it for two. Only a name overrides what the lists hold.
            is_open = span.entity in self._schema.properties and len(inside) > 1 and not inside[0].entities
            if span.entity in _NAMED or is_open or not any(it.entities or it.cues for it in inside):
                whole = Unit(span.start, span.end, "", (span.entity,), listed=False)
                units = sentence.with_units(units, [whole], span.start, span.end)
        pieces = [self._piece(it, next((s.entity for s in spans if it.overlaps(s.start, s.end)), None)) for it in units]
        self._join_names(pieces)
        self._find_stated_texts(pieces)
        for piece in pieces:
            before = lead_in(pieces, piece) if piece.is_content else None
            piece.is_located = bool(before and before.has("at", "near", "beside", "from", "to"))
        self._join_compound_values(pieces)
        self._join_wishes(pieces)
        self._link_rare_wishes(pieces)
        return pieces

    def _piece(self, unit: Unit, label: str | None) -> Piece:
        piece = Piece(Tag.CHATTER, self._text[unit.start : unit.end], unit.start, unit.end, cues=unit.cues)
        if unit.quantity:
            by_type = {Period: Tag.TIME, Amount: Tag.AMOUNT}
            tag = by_type.get(type(unit.quantity), Tag.ORDINAL if label else Tag.CHATTER)
            return replace(piece, tag=tag, quantity=unit.quantity)
        if label in _NAMED:
            return self._named(piece, label == Entity.PLACE)
        if label and unit.meanings:
            return self._meaning(piece, sorted(unit.meanings, key=lambda it: it.entity != label))
        if label and label in self._schema.properties and not unit.listed:
            return replace(piece, tag=Tag.VALUE, meanings=(Meaning(label, piece.text),), listed=False)
        if (label and not unit.listed) or piece.has("season"):
            return replace(piece, tag=Tag.WISH)
        if not piece.text[:1].isalnum():
            marks = dict.fromkeys(".!?;", Tag.STOP) | dict.fromkeys(",:(-–—", Tag.COMMA)
            return replace(piece, tag=marks.get(piece.text, Tag.CHATTER), cues=frozenset(["or"] * (piece.text == "/")))
        return replace(piece, tag=Tag.CONNECTIVE if unit.cues else Tag.CHATTER, meanings=unit.meanings)

    def _meaning(self, piece: Piece, meanings: Sequence[Meaning]) -> Piece:
        first = meanings[0]
        if first == _HOME and (town := self._named(piece, True, is_phrase=False)).tag is Tag.PLACE and town.things:
            return town  # a region may bear the name of one of its towns
        piece.family = self._schema.family(first.key) if first.entity == Entity.KIND else ""
        piece.is_plural = self._linker.is_plural(piece.text, first.key)
        if first.entity == Entity.KIND and first.key == "City" and not piece.is_plural:
            meanings = [replace(first, detail="faint"), *meanings[1:]]
        tag = next((tag for entity, tag in _TAGS.items() if entity == first.entity), Tag.VALUE)
        return replace(piece, tag=tag, meanings=tuple(meanings))

    def _named(self, piece: Piece, is_place: bool, is_phrase: bool = True) -> Piece:
        linker = self._linker
        match = linker.names.lookup(piece.text, self._language)
        meanings = linker.lexicon.meanings(piece.text, self._language, whole=True) if is_phrase else ()
        if meanings and (not match or _HOME in meanings):
            return self._meaning(piece, meanings)
        fits = match.fits if match else {}
        if match and match.fit < Fit.WHOLE and not match.is_place and self._is_common_noun(piece, match):
            return replace(piece, tag=Tag.WISH)
        places = {id: fit for id, fit in fits.items() if id in linker.names.places and (is_phrase or fit is Fit.WHOLE)}
        if not is_place or (fits and not places):
            return replace(piece, tag=Tag.NAME if fits or len(piece.text) > 1 else Tag.CHATTER, things=fits)
        towns = [it for it in places if "City" in linker.inventory.things[it].classes]
        if towns and linker.inventory.counts["City"] == 1:  # the only town of a destination narrows nothing
            return replace(piece, tag=Tag.TERM, meanings=(_HOME,))
        return replace(piece, tag=Tag.PLACE, things=places)

    def _is_common_noun(self, piece: Piece, match: NameMatch) -> bool:
        """ "The tram" is not the Tram Museum. One ordinary word is too little to go by."""
        is_alone = len(self._sentence.tokens) == 1 or (
            len(match.fits) == 1 and match.rarity < _ORDINARY + 0.5 and piece.text.istitle()
        )
        return len(folded_words(piece.text)) == 1 and match.rarity > _ORDINARY and not is_alone

    def _join_names(self, pieces: list[Piece]) -> None:
        """ "Hotel Silberhorn" and "Hotel Post" are hotels, although Silberhorn is a place and Post a class."""
        whole = {(it.start, it.end): it for it in self._sentence.names if it.fit is Fit.WHOLE and not it.is_place}
        for first, second in list(pairwise(pieces)):
            match = whole.get((first.start, second.end))
            is_town = any("City" in self._linker.inventory.things[it].classes for it in second.things)
            is_singular = first.is_class and not first.is_plural
            if match and is_singular and second.tag in (Tag.KIND, Tag.PLACE) and not is_town and first in pieces:
                first.tag, first.things, first.meanings = Tag.NAME, match.fits, ()
                join(pieces, first, second, self._text)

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

    def _link_rare_wishes(self, pieces: list[Piece]) -> None:
        """Rare words that are the core of a name, or several that start one, are that name."""
        for piece in (it for it in pieces if it.is_strange and it.tag in (Tag.WISH, Tag.VALUE)):
            before = lead_in(pieces, piece)
            names = (
                it for it in self._sentence.names if (it.start, it.end) == (piece.start, piece.end) and not it.typo
            )
            match = next(names, None)
            if (
                match
                and not (before and before.has("having"))
                and (len(match.words) > 1 or (match.rarity <= UNLISTED and match.fit > Fit.PART))
            ):
                piece.tag, piece.things, piece.meanings, piece.listed = Tag.NAME, match.fits, (), True

    def _join_compound_values(self, pieces: list[Piece]) -> None:
        """ "South Indian" is a cuisine, not a part of town."""
        for first, second in list(pairwise(pieces)):
            is_area = first.tag is Tag.VALUE and first.meanings[0].entity == "area"
            if is_area and second.tag is Tag.VALUE and second.meanings[0].entity == "cuisine":
                join(pieces, second, first, self._text)
                second.meanings, second.listed = (Meaning("cuisine", second.text),), False

    def _join_wishes(self, pieces: list[Piece]) -> None:
        for piece in [it for it in pieces if it.is_strange]:
            # A capital letter alone makes no town, and what follows a known town only says where that is.
            if piece.tag is Tag.PLACE and not piece.is_located and len([it for it in pieces if it.is_content]) > 1:
                piece.tag = Tag.WISH
            before = neighbour(pieces, piece, -1, _WISH_GAP)
            between = [it for it in pieces if before and before.end <= it.start < piece.start]
            if not before or any(it.has("having", "near", "not", "excluding") for it in between):
                continue
            lead = lead_in(pieces, before)
            is_compound = before.is_class and not between and lead and lead.has("having")  # "with a lake view"
            if piece.tag is Tag.WISH and (before.tag is Tag.WISH or is_compound):
                before.tag, before.meanings = Tag.WISH, ()
                join(pieces, before, piece, self._text)
