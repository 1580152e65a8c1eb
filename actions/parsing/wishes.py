"""Tells what the graph has no word for, and would change the answer, from chatter."""

from itertools import pairwise, takewhile

from actions.linking.frequency import UNLISTED, zipf
from actions.linking.names import Fit
from actions.parsing.pieces import Piece, Tag, join, lead_in, neighbour, outward
from actions.parsing.units import Segmented
from shapes.folding import fold

# Zipf values above which a word is too common to be a wish:
_RARE = 4.4  # "that you can suggest"
_CONCRETE = 4.6  # "the details of", "the name of"
_ANY_USE = 5.0  # "in order", "on time"
_FRAMING = 5.4  # "just", "maybe"
_KEYWORDS = 5
_WISH_GAP = 2  # small words: "allergic to nuts" is one wish


class Wishes:
    def __init__(self, sentence: Segmented) -> None:
        self._sentence, self._text, self._language = sentence, sentence.text, sentence.language

    def keep(self, pieces: list[Piece]) -> None:
        """Where the grammar shows that a word matters, it is a wish, although no engine marked it."""
        self._keep_complements(pieces)
        self._keep_relative_clauses(pieces)
        self._keep_descriptions(pieces)
        self._keep_keywords(pieces)

    def join(self, pieces: list[Piece]) -> None:
        self._join_wishes(pieces)
        self._link_rare_wishes(pieces)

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

    def _keep_relative_clauses(self, pieces: list[Piece]) -> None:
        """ "A hotel that takes bitcoin"."""
        for word in (it for it in pieces if it.has("relative")):
            before = [it for it in outward(pieces, word, -1) if it.tag is not Tag.COMMA]
            clause = list(takewhile(lambda it: it.tag not in (Tag.COMMA, Tag.STOP), outward(pieces, word, 1)))
            if not (before and before[0].is_content and any(it.is_class for it in before)):
                continue
            rare = [
                it for it in clause if it.text.isalpha() and not it.cues and zipf(fold(it.text), self._language) < _RARE
            ]
            if rare and not any(it.is_content for it in clause):
                rare[-1].tag, rare[-1].meanings = Tag.WISH, ()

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
        """In a message of a few keywords, no word is chatter."""
        is_sentence = any(
            it.has("subject", "asking", "wanting") or it.tag in (Tag.COMMA, Tag.STOP) for it in pieces[:-1]
        )
        if is_sentence or len(pieces) > _KEYWORDS or not any(it.tag in (Tag.KIND, Tag.VALUE) for it in pieces):
            return
        for piece in (it for it in pieces if it.tag is Tag.CHATTER and fold(it.text) in self._sentence.telling):
            if not piece.cues and not piece.meanings and zipf(fold(piece.text), self._language) < _FRAMING:
                piece.tag = Tag.WISH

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
