"""The places that a message names after "from" and "to"."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from actions.linking.linker import Linker
from actions.linking.names import Fit, NameMatch
from actions.parsing.cues import Cue
from actions.parsing.journey_words import VEHICLES, journey_cues
from actions.parsing.pieces import Piece, Tag
from actions.parsing.question import Question
from shapes.folding import fold, folded_words

_TRAVELLING = frozenset(["way", "reach", "going", "being", "ride", *VEHICLES])
_BEFORE_NAMES = frozenset(["from", "to", "reach", "being", "being_at"])
_DESCRIBING = (Tag.VALUE, Tag.ORDER)


@dataclass
class Mention:
    """A name, a class, a place in the last list, "here" or "there". With none of these, the graph lacks it."""

    start: int
    end: int
    piece: Piece | None = None
    town: Piece | None = None  # "the station in Lana"
    word: str = ""  # "here" or "there"
    is_nearest: bool = False
    is_indefinite: bool = False
    skipped: list[Piece] = field(default_factory=list)  # "Italian", in "to an Italian restaurant"

    @property
    def is_known(self) -> bool:
        return bool(self.piece or self.word)


def join_names(question: Question, linker: Linker, language: str) -> None:
    """Makes one piece of each whole name. Those of stops hold numbers, dashes and prepositions, which part them."""
    text = question.message.text
    if not question.pieces or question.message.is_payload:
        return
    cues = journey_cues(text, language)
    said = {name for cue in cues for name in cue.names}
    is_travel = bool(said & _TRAVELLING) or {"from", "to"} <= said
    starts = {_after(text, cue.end) for cue in cues if cue.names & _BEFORE_NAMES}
    starts |= {_after(text, cue.end) for cue in cues if "article" in cue.names and cue.start in starts}
    reached = 0
    matches = (it for it in linker.names.spot(text, language) if it.fit is Fit.WHOLE)
    for match in sorted(matches, key=lambda it: (it.start, -it.end)):
        things = _spelled_as(match, text, linker)
        is_stop = any(_is_stop(it, linker) for it in things)
        is_alone = not folded_words(text[: match.start] + text[match.end :])
        is_placed = match.start in starts or (match.start == _after(text, 0) and is_stop)
        if match.start >= reached and ((is_placed and (is_travel or is_stop)) or (is_alone and is_stop)):
            reached = match.end
            _make_piece(question, match, things, linker)


def _after(text: str, position: int) -> int:
    return next((at for at in range(position, len(text)) if text[at].isalnum()), len(text))


def _is_stop(thing: str, linker: Linker) -> bool:
    return any(linker.vocabulary.schema.classes[key].is_a("Stop") for key in linker.inventory.things[thing].classes)


def _spelled_as(match: NameMatch, text: str, linker: Linker) -> list[str]:
    """The name index takes "Main at Mill St" and "Main and Mill St" for the same. They are two stops."""
    names = {it: linker.inventory.things[it].names.values() for it, fit in match.fits.items() if fit is Fit.WHOLE}
    said = fold(text[match.start : match.end])
    alike = [it for it, own in names.items() if said in map(fold, own)]
    same = [it for it in alike if text[match.start :].casefold().startswith(tuple(map(str.casefold, names[it])))]
    return (same or alike or list(names)) if all(_is_stop(it, linker) for it in names) else list(names)


def _make_piece(question: Question, match: NameMatch, things: list[str], linker: Linker) -> None:
    text, pieces = question.message.text, question.pieces
    end = match.end + (text[match.end : match.end + 1] == ")" and "(" in text[match.start : match.end])
    covered = [it for it in pieces if it.overlaps(match.start, end)]
    if not covered:
        return
    first, last, fits = covered[0], covered[-1], dict.fromkeys(things, Fit.WHOLE)
    if first is last and first.things:
        is_exact = (first.start, first.end) == (match.start, match.end) and fits.keys() < first.things.keys()
        first.things = fits if is_exact and all(_is_stop(it, linker) for it in things) else first.things
        return
    if first is last and not first.is_strange and first.tag is not Tag.CHATTER:
        return  # "the station" is a class, whatever bears that name
    if any(it.things and it.end > end for it in covered):
        return
    places = {it: fit for it, fit in fits.items() if match.is_place and it in linker.names.places}
    tag = Tag.PLACE if places else Tag.NAME
    name = Piece(tag, text[match.start : end], match.start, end, things=places or fits, cues=first.cues & {"goal"})
    made = [*_rest(first, first.start, match.start, text), name, *_rest(last, end, last.end, text)]
    pieces[pieces.index(first) : pieces.index(last) + 1] = made


def _rest(piece: Piece, start: int, end: int, text: str) -> list[Piece]:
    start = _after(text, start)
    if start >= end:
        return []
    own = text[start:end].rstrip()
    return [Piece(Tag.WISH if piece.is_content else Tag.CHATTER, own, start, start + len(own))]


class EndReader:
    """`cues` lie outside names and times. `times` are the stretches that tell a time."""

    def __init__(self, question: Question, cues: Sequence[Cue], times: Iterable[tuple[int, int]]) -> None:
        self._pieces, self._text, self._cues, self._times = question.pieces, question.message.text, cues, list(times)

    def at(self, position: int) -> Mention | None:
        mention = Mention(position, position)
        while piece := self._piece_from(position):
            start = max(piece.start, _after(self._text, position))
            if piece.things or (piece.is_class and not self._cue_at(start, *VEHICLES, "ride", "unapplied")):
                return self._completed(replace(mention, start=start, end=piece.end, piece=piece))
            if cue := self._cue_at(start, "here", "there"):
                return Mention(start, cue.end, word="here" if "here" in cue.names else "there")
            if piece.tag is Tag.ORDINAL and not self._is_about_ride(piece.end):
                return Mention(piece.start, piece.end, piece)
            if cue := self._cue_at(start, "article", "some", "nearest"):
                mention.is_nearest |= "nearest" in cue.names
                mention.is_indefinite |= "some" in cue.names
                position = cue.end
            elif self._text[start + 1 : start + 2] in ("'", "’"):  # an article that is cut short
                position = start + 2
            elif piece.tag in _DESCRIBING and (following := self._piece_from(piece.end)) and following.is_class:
                mention.skipped.append(piece)
                position = piece.end
            else:
                end = self._end_of_unknown(start)
                return replace(mention, start=start, end=end) if end > start else None
        return None

    def _completed(self, mention: Mention) -> Mention:
        """With what follows it: a town, a class, "nearest", or the rest of a name that the graph lacks."""
        piece, after = mention.piece, self._piece_from(mention.end)
        if not piece or not after:
            return mention
        if piece.is_class and (cue := self._cue_at(after.start, "nearest")):
            return replace(mention, end=cue.end, is_nearest=True)
        if piece.tag is Tag.PLACE and after.is_class and not self._cue_at(after.start, *VEHICLES, "ride"):
            return replace(mention, end=after.end, piece=after, town=piece)
        is_open = piece.is_class or piece.tag is Tag.PLACE
        if is_open and after.text[:1].isupper() and not after.things and self._is_unknown(after):
            return Mention(mention.start, self._end_of_unknown(after.start))
        link = self._cue_at(after.start, "within")
        town = self._piece_from(link.end) if link else after
        # In Italian, one word is both "in" and "to".
        is_other_end = (
            link and link.names & {"from", "to"} and any(it.end <= mention.start for it in self._markers(link))
        )
        if town and town.tag is Tag.PLACE and town.things and piece.tag is not Tag.PLACE and not is_other_end:
            return replace(mention, end=town.end, town=town)
        return mention

    def _markers(self, link: Cue) -> list[Cue]:
        """Those of the end that `link` would not lead to, unless a later word leads there too."""
        own, other = ("to", "from") if "to" in link.names else ("from", "to")
        is_led_later = any(own in it.names and it.start > link.end and self._is_named(it.end) for it in self._cues)
        return [] if is_led_later else [it for it in self._cues if other in it.names]

    def _is_named(self, position: int) -> bool:
        return bool((piece := self._piece_from(position)) and piece.things)

    def _end_of_unknown(self, start: int) -> int:
        end = start
        while (piece := self._piece_from(end)) and not piece.things and self._is_unknown(piece):
            end = piece.end
        return end

    def _is_unknown(self, piece: Piece) -> bool:
        is_taken = any(it.start <= piece.start and piece.end <= it.end for it in self._cues)
        return not is_taken and piece.tag is not Tag.CONNECTIVE and piece.text[:1].isalnum()

    def _is_about_ride(self, position: int) -> bool:
        return bool(self._cue_at(_after(self._text, position), *VEHICLES, "ride"))

    def _piece_from(self, position: int) -> Piece | None:
        """None at the end of a clause, and where a time begins."""
        position += self._text[position : position + 1] in ("'", "’")  # a cue such as "d'" ends before its apostrophe
        piece = next((it for it in self._pieces if it.end > position), None)
        if not piece or piece.tag in (Tag.COMMA, Tag.STOP):
            return None
        start = max(piece.start, position)
        return None if any(first <= start < last for first, last in self._times) else piece

    def _cue_at(self, position: int, *names: str) -> Cue | None:
        found = (it for it in self._cues if it.start == position and not it.names.isdisjoint(names))
        return max(found, key=lambda it: it.end, default=None)
