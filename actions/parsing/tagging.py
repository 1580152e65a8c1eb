"""Links a message's units and an engine's spans to the graph."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from actions.linking.frequency import EVERYDAY, UNLISTED, zipf
from actions.linking.labels import Towns
from actions.linking.linker import Linker
from actions.linking.names import Fit, NameMatch
from actions.linking.stated_texts import MAX_WORDS, StatedTexts
from actions.parsing.message import Span
from actions.parsing.pieces import Piece, Tag, join, lead_in, neighbour, outward
from actions.parsing.units import Segmented, Unit
from actions.quantities import Amount, Period
from shapes.entities import Entity
from shapes.folding import fold, folded_words
from shapes.vocabulary import Meaning

_NAMED = (Entity.NAME, Entity.PLACE)
_TAGS = {Entity.KIND: Tag.KIND, Entity.PROPERTY: Tag.PROPERTY, Entity.ORDER: Tag.ORDER, Entity.TERM: Tag.TERM}
_HOME = Meaning(Entity.TERM, "home")
_LOCATING = frozenset(["at", "near", "beside", "from", "to"])
_ORDINARY = 3.2  # Zipf
_CONCRETE = 4.6  # rarer than "the details of", "the name of"
_FOOD = "FoodEstablishment"
_KEYWORDS = 5
_FRAMING = 5.4  # "just", "maybe"
_ANY_USE = 5.0  # "in order", "on time"
_WISH_GAP = 2  # small words: "allergic to nuts" is one wish


class Tagger:
    def __init__(self, sentence: Segmented, linker: Linker, texts: StatedTexts, towns: Towns) -> None:
        self._sentence, self._linker, self._texts, self._towns = sentence, linker, texts, towns
        self._text, self._language, self._schema = sentence.text, sentence.language, linker.vocabulary.schema

    def pieces(self, spans: Sequence[Span]) -> list[Piece]:
        sentence, units = self._sentence, self._sentence.units
        spans = [self._without_preposition(it) for it in spans]
        for span in spans:
            inside = [it for it in units if it.overlaps(span.start, span.end)]
            # An engine may cut a known phrase short, or take it for two. Only a name overrides what the lists hold.
            is_open = span.entity in self._schema.properties and len(inside) > 1 and not inside[0].entities
            if span.entity in _NAMED or is_open or not any(it.entities or it.cues for it in inside):
                whole = Unit(span.start, span.end, "", (span.entity,), listed=False)
                units = sentence.with_units(units, [whole], span.start, span.end)
        pieces = [self._piece(it, next((s.entity for s in spans if it.overlaps(s.start, s.end)), None)) for it in units]
        self._join_names(pieces)
        self._keep_complements(pieces)
        self._keep_descriptions(pieces)
        self._keep_keywords(pieces)
        self._find_stated_texts(pieces)
        for piece in pieces:
            before = lead_in(pieces, piece) if piece.is_content else None
            piece.is_located = bool(before and before.has(*_LOCATING))
        for before, piece in pairwise([*pieces, Piece(Tag.STOP)]):
            if before.has("near") and piece.tag is Tag.STOP and not before.is_content and neighbour(pieces, before, -1):
                before.tag, before.meanings = Tag.TERM, (Meaning(Entity.TERM, "nearby"),)  # "is there a bar near?"
            elif before.has("closed_last") and piece.tag is Tag.STOP and any(it.tag is Tag.TIME for it in pieces):
                before.tag, before.meanings = Tag.PROPERTY, (Meaning(Entity.PROPERTY, "hours", "cue"),)
                before.cues |= {"closed"}
        self._read_lone_area(pieces)
        for piece in list(pieces):
            self._read_second_class(pieces, piece)
        for piece in list(pieces):
            self._read_location(pieces, piece)
            self._read_landmark(pieces, piece)
            self._part_chain_from_class(pieces, piece)
        self._join_compound_values(pieces)
        self._join_wishes(pieces)
        self._link_rare_wishes(pieces)
        return pieces

    def _without_preposition(self, span: Span) -> Span:
        """ "On the lake" ends the name of a terrace, and is still no name."""
        words = self._sentence.words_within(span.start, span.end)
        match = self._linker.names.lookup(self._text[span.start : span.end], self._language)
        if span.entity not in _NAMED or not words[0].cues & _LOCATING or (match and match.fit > Fit.PART):
            return span
        first = next((it for it in words if not it.cues), words[0])
        return span.model_copy(update={"start": first.start})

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
        if (label and not unit.listed) or piece.has("unread"):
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

    def _keep_complements(self, pieces: list[Piece]) -> None:
        """What a preposition ties to the searched class is never chatter: "a flat with a kitchen"."""
        for piece in (it for it in pieces if it.tag is Tag.CHATTER and fold(it.text) in self._sentence.telling):
            word = lead_in(pieces, piece)
            head = neighbour(pieces, word, -1) if word and word.has("having", "at", "beside", "near") else None
            is_last = not any(
                it.is_content or (it.text.isalpha() and not it.cues) for it in list(outward(pieces, piece, 1))[:1]
            )
            if (
                head
                and is_last
                and (head.is_class or head.amount)
                and zipf(fold(piece.text), self._language) < _ANY_USE
            ):
                piece.tag, piece.meanings = Tag.WISH, ()

    def _keep_descriptions(self, pieces: list[Piece]) -> None:
        """ "The old town" is not the town, nor is "the grave of James Joyce" what bears his name."""
        for piece, following in list(pairwise(pieces)):
            if piece.tag is not Tag.CHATTER or not piece.text.isalpha() or piece not in pieces:
                continue
            word, article = lead_in(pieces, piece), next(outward(pieces, piece, -1), None)
            if not article or not article.has("the"):
                continue
            if following.tag is Tag.KIND and following.key == "City" and word and word.has("at", "near"):
                piece.tag = Tag.WISH
                join(pieces, piece, following, self._text)
            elif following.has("of", "from") and (owner := neighbour(pieces, following, 1)) and owner.things:
                piece.tag = Tag.WISH if zipf(fold(piece.text), self._language) < _CONCRETE else piece.tag

    def _keep_keywords(self, pieces: list[Piece]) -> None:
        """Chatter comes in sentences. Among a few keywords, each was typed for a reason."""
        is_sentence = any(
            it.has("subject", "asking", "wanting") or it.tag in (Tag.COMMA, Tag.STOP) for it in pieces[:-1]
        )
        if is_sentence or len(pieces) > _KEYWORDS or not any(it.tag in (Tag.KIND, Tag.VALUE) for it in pieces):
            return
        for piece in (it for it in pieces if it.tag is Tag.CHATTER and fold(it.text) in self._sentence.telling):
            if not piece.cues and not piece.meanings and zipf(fold(piece.text), self._language) < _FRAMING:
                piece.tag = Tag.WISH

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

    def _read_lone_area(self, pieces: list[Piece]) -> None:
        """With nothing to search for, a quarter that is called after a square means the square."""
        content = [it for it in pieces if it.is_content and it.tag is not Tag.PROPERTY]
        if len(content) == 1 and content[0].keys("area") and not (piece := content[0]).is_located:
            match = self._linker.names.lookup(piece.text, self._language)
            if match and match.fit is Fit.WHOLE and not match.typo and match.rarity < _ORDINARY:
                piece.tag, piece.things, piece.meanings = Tag.NAME, match.fits, ()

    def _read_second_class(self, pieces: list[Piece], piece: Piece) -> None:
        """ "A hotel and a restaurant" are two things. "A hotel with a pool and a restaurant" is one."""
        before = list(outward(pieces, piece, -1))
        is_listed = len(before) > 2 and before[0].has("article") and before[1].has("and") and before[2].is_class
        if (
            piece.tag is Tag.VALUE
            and piece.keys(Entity.KIND)
            and is_listed
            and not any(it.has("having") for it in before)
        ):
            kind = self._meaning(piece, sorted(piece.meanings, key=lambda it: it.entity != Entity.KIND))
            pieces[pieces.index(piece)] = kind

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
            is_namesake = fit < Fit.WHOLE and any(
                it.is_class and (it.family in families or families == {_FOOD}) for it in searched[:1]
            )
            if is_namesake or (searched and fit < Fit.CORE and not before.has("beside")):
                piece.tag, piece.things = Tag.PLACE, {}
            elif searched and fit == Fit.WHOLE:
                piece.things = dict.fromkeys(piece.best_things, Fit.WHOLE)

    def _without_town_word(self, text: str) -> str:
        first, _, rest = text.partition(" ")
        meanings = self._linker.lexicon.meanings(first, self._language, whole=True)
        return rest if rest and any(it.key in ("City", _HOME.key) for it in meanings) else text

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
            own = (it for it in named if linker.loose_families.isdisjoint(map(self._schema.family, classes[it])))
        named = {it: named.get(it, Fit.PART) for it in own}
        if len(named) == 1:
            piece.tag, piece.things, piece.meanings, piece.family = Tag.NAME, named, (), ""

    def _part_chain_from_class(self, pieces: list[Piece], piece: Piece) -> None:
        """ "Ibis hotels" are all that are called Ibis, not only those called Ibis Hotel."""
        head, _, last = piece.text.rpartition(" ")
        meanings = self._linker.lexicon.meanings(last, self._language, whole=True) if piece.things and head else ()
        is_plural = meanings and self._linker.is_plural(last, meanings[0].key)
        named = self._linker.names.holding(folded_words(head)) if is_plural else None
        names = (name for it in piece.things for name in self._linker.inventory.things[it].names.values())
        if named and fold(piece.text) not in map(fold, names):
            kind = self._meaning(Piece(Tag.KIND, last, piece.end - len(last), piece.end), meanings)
            piece.text, piece.end, piece.things = head, piece.start + len(head), dict.fromkeys(named, Fit.CORE)
            pieces.insert(pieces.index(piece) + 1, kind)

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
                and (
                    (len(match.words) > 1 and match.rarity < _CONCRETE)
                    or (match.rarity <= UNLISTED and match.fit > Fit.PART)
                )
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
            if not before or any(it.has("having", "near", "not", "excluding", "subject") for it in between):
                continue
            lead = lead_in(pieces, before)
            is_compound = before.is_class and not between and lead and lead.has("having")  # "with a lake view"
            if piece.tag is Tag.WISH and (before.tag is Tag.WISH or is_compound):
                before.tag, before.meanings, before.cues = Tag.WISH, (), before.cues | piece.cues
                join(pieces, before, piece, self._text)
