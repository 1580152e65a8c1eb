"""Links a message's units and an engine's spans to the graph."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from actions.linking.labels import Towns
from actions.linking.linker import Linker
from actions.linking.names import Fit, NameMatch
from actions.linking.stated_texts import StatedTexts
from actions.parsing.locating import HOME, LOCATING, ORDINARY, Locator
from actions.parsing.message import Span
from actions.parsing.pieces import Piece, Tag, join, neighbour, outward
from actions.parsing.units import Segmented, Unit
from actions.parsing.wishes import Wishes
from actions.quantities import Amount, Period
from shapes.entities import Entity
from shapes.folding import fold, folded_words
from shapes.vocabulary import Meaning
from shapes.words import holds_any

_NAMED = (Entity.NAME, Entity.PLACE)
_TAGS = {Entity.KIND: Tag.KIND, Entity.PROPERTY: Tag.PROPERTY, Entity.ORDER: Tag.ORDER, Entity.TERM: Tag.TERM}


class Tagger:
    def __init__(self, sentence: Segmented, linker: Linker, texts: StatedTexts, towns: Towns) -> None:
        self._sentence, self._linker = sentence, linker
        self._wishes, self._locator = Wishes(sentence), Locator(sentence, linker, texts, towns)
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
        self._read_other_names(pieces)
        self._read_other_endings(pieces)
        self._wishes.keep(pieces)
        self._read_last_words(pieces)
        self._read_verbs(pieces)
        self._drop_words_before_amounts(pieces)
        for piece in list(pieces):
            self._read_second_class(pieces, piece)
        self._locator.read(pieces)
        for piece in list(pieces):
            self._split_chain_name_from_class(pieces, piece)
        self._join_compound_values(pieces)
        self._wishes.join(pieces)
        return pieces

    def _without_preposition(self, span: Span) -> Span:
        """ "On the lake" ends the name of a terrace, and is still no name."""
        words = self._sentence.words_within(span.start, span.end)
        if span.entity not in _NAMED or not words[0].cues & LOCATING:
            return span
        match = self._linker.names.lookup(self._text[span.start : span.end], self._language)
        if match and match.fit > Fit.PART:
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
        if first == HOME and (town := self._named(piece, True, is_phrase=False)).tag is Tag.PLACE and town.things:
            return town  # a region may bear the name of one of its towns
        if first.entity == Entity.KIND:
            piece.family, piece.sells = self._schema.family(first.key), self._schema.classes[first.key].sells
        piece.is_plural = self._linker.is_plural(piece.text, first.key)
        if first.entity == Entity.KIND and first.key == "City" and not piece.is_plural:
            meanings = [replace(first, detail="faint"), *meanings[1:]]
        tag = next((tag for entity, tag in _TAGS.items() if entity == first.entity), Tag.VALUE)
        return replace(piece, tag=tag, meanings=tuple(meanings))

    def _named(self, piece: Piece, is_place: bool, is_phrase: bool = True) -> Piece:
        linker = self._linker
        match = linker.names.lookup(piece.text, self._language)
        meanings = linker.lexicon.meanings(piece.text, self._language, whole=True) if is_phrase else ()
        # A word for a class is that class, unless it is a thing's whole name: "museums" is not the "Museum Café".
        is_class = bool(meanings and meanings[0].entity == Entity.KIND and not meanings[0].detail)
        if meanings and (
            not match or HOME in meanings or (is_class and self._is_class_word(piece, match, meanings[0].key))
        ):
            return self._meaning(piece, meanings)
        fits = match.fits if match else {}
        if match and match.fit < Fit.WHOLE and not match.is_place and self._is_common_noun(piece, match):
            return replace(piece, tag=Tag.WISH)
        places = {id: fit for id, fit in fits.items() if id in linker.names.places and (is_phrase or fit is Fit.WHOLE)}
        # "Wien" is the town, although a hotel "An der Wien" has no other word that counts.
        is_place = is_place or (
            Fit.WHOLE in places.values() and not self._is_spelled_name(piece, match, besides=places)
        )
        if not is_place or (fits and not places):
            return replace(piece, tag=Tag.NAME if fits or len(piece.text) > 1 else Tag.CHATTER, things=fits)
        towns = [it for it in places if "City" in linker.inventory.things[it].classes]
        if towns and linker.inventory.counts["City"] == 1:  # the only town of a destination narrows nothing
            return replace(piece, tag=Tag.TERM, meanings=(HOME,))
        return replace(piece, tag=Tag.PLACE, things=places)

    def _is_class_word(self, piece: Piece, match: NameMatch, key: str) -> bool:
        is_plural = self._linker.is_plural(piece.text, key)
        return (is_plural or match.fit is Fit.PART) and not self._is_spelled_name(piece, match)

    def _is_spelled_name(self, piece: Piece, match: NameMatch | None, besides: Collection[str] = ()) -> bool:
        things = (self._linker.inventory.things[it] for it in (match.fits if match else ()) if it not in besides)
        return any(fold(name) == fold(piece.text) for it in things for name in (*it.names.values(), *it.aliases))

    def _is_common_noun(self, piece: Piece, match: NameMatch) -> bool:
        """ "The tram" is not the Tram Museum. One ordinary word is too little to go by."""
        is_alone = len(self._sentence.tokens) == 1 or (
            len(match.fits) == 1 and match.rarity < ORDINARY + 0.5 and piece.text.istitle()
        )
        return len(folded_words(piece.text)) == 1 and match.rarity > ORDINARY and not is_alone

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

    def _read_other_names(self, pieces: list[Piece]) -> None:
        """ "Spring Craft Fair" is not the "Burren Craft Fair": the first word makes it another name."""
        linker = self._linker
        for before, piece in list(pairwise([Piece(Tag.STOP), *pieces])):
            is_part = piece.tag is Tag.NAME and max(piece.things.values(), default=Fit.WHOLE) < Fit.WHOLE
            match = linker.names.lookup(piece.text, self._language) if is_part and piece.text[:1].isupper() else None
            if not match or len(match.words) < 2:
                continue
            is_loose = before.tag in (Tag.WISH, Tag.CHATTER, Tag.NAME) and not (
                before.cues - {"unread"} or before.things
            )
            is_joined = is_loose and before.text.istitle() and before.end + 1 == piece.start and before is not pieces[0]
            words = [*before.text.split() * is_joined, *piece.text[: match.start].split()]
            telling = (it for it in words if it.istitle() and linker.telling_words(it, self._language))
            known = (meaning.entity for it in words for meaning in linker.lexicon.meanings(it, self._language))
            is_other = any(linker.names.holding(folded_words(it)).isdisjoint(piece.things) for it in telling)
            if is_other and Entity.KIND not in known:
                piece.things = {}
                join(pieces, piece, before if is_joined else piece, self._text)

    def _read_other_endings(self, pieces: list[Piece]) -> None:
        """Nor is "Hotel Golden Eagle" the "Hotel Golden Lion"."""
        for piece, after in list(pairwise(pieces)):
            is_start = piece.tag is Tag.NAME and set(piece.things.values()) == {Fit.PART} and piece.text[:1].isupper()
            is_loose = after.tag in (Tag.WISH, Tag.CHATTER, Tag.NAME) and not after.cues - {"unread"}
            if not (is_start and is_loose and after.text.istitle() and piece.end + 1 == after.start):
                continue
            words = self._linker.telling_words(after.text, self._language)
            if words and piece in pieces and self._linker.names.holding(words).isdisjoint(piece.things):
                piece.things = {}
                join(pieces, piece, after, self._text)

    def _read_last_words(self, pieces: list[Piece]) -> None:
        """With nothing after it, a preposition is an adverb."""
        for before, piece in pairwise([*pieces, Piece(Tag.STOP)]):
            if before.has("near") and piece.tag is Tag.STOP and not before.is_content and neighbour(pieces, before, -1):
                before.tag, before.meanings = Tag.TERM, (Meaning(Entity.TERM, "nearby"),)  # "is there a bar near?"
            elif before.has("closed_last") and piece.tag is Tag.STOP and any(it.tag is Tag.TIME for it in pieces):
                before.tag, before.meanings = Tag.PROPERTY, (Meaning(Entity.PROPERTY, "hours", "cue"),)
                before.cues |= {"closed"}
            elif before.has("takes_place_last") and not before.is_content and piece.tag in (Tag.STOP, Tag.COMMA):
                before.tag, before.meanings = Tag.PROPERTY, (Meaning(Entity.PROPERTY, "start", "cue"),)
                before.cues = frozenset()

    def _drop_words_before_amounts(self, pieces: list[Piece]) -> None:
        """In "priced under €90", the first word asks for no price range."""
        properties = self._schema.properties
        for piece, following in pairwise(pieces):
            notes = (properties[key].note_on for key in piece.keys(Entity.PROPERTY)[:1] if piece.tag is Tag.PROPERTY)
            unit = following.amount and following.amount.unit
            if unit and any(it in properties and properties[it].unit == unit for it in notes if it):
                piece.tag, piece.meanings = Tag.CONNECTIVE, ()

    def _read_verbs(self, pieces: list[Piece]) -> None:
        """ "Where can I park in Lana?" asks for a car park, not for a park or a hotel with parking."""
        if any(it.tag is Tag.NAME and it.things for it in pieces):
            return
        is_placed = any(it.tag is Tag.PLACE or HOME in it.meanings for it in pieces)
        for key, entry in self._linker.vocabulary.words[self._language].classes.items():
            verbs = [it for it in pieces if holds_any(it.text, entry.verbs) and not it.things] if entry.verbs else []
            if not verbs or any(it.is_class and it not in verbs for it in pieces):
                continue
            before = next(outward(pieces, verbs[0], -1), None)
            is_noun = verbs[0].is_class and not (before and before.has("subject", "to"))
            is_asked = any(it.has("where") for it in pieces) and key in self._linker.inventory.counts
            if not is_noun and (is_asked or is_placed):
                pieces[pieces.index(verbs[0])] = self._meaning(verbs[0], [Meaning(Entity.KIND, key)])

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

    def _split_chain_name_from_class(self, pieces: list[Piece], piece: Piece) -> None:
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

    def _join_compound_values(self, pieces: list[Piece]) -> None:
        """ "South Indian" is a cuisine, not a part of town."""
        for first, second in list(pairwise(pieces)):
            is_area = first.tag is Tag.VALUE and first.meanings[0].entity == "area"
            if is_area and second.tag is Tag.VALUE and second.meanings[0].entity == "cuisine":
                join(pieces, second, first, self._text)
                second.meanings, second.listed = (Meaning("cuisine", second.text),), False
