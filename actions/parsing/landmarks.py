"""Finds the place that a local means by "the main station" or "the old town"."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from actions.graph.reading import Graph
from actions.linking.linker import Linker
from actions.linking.names import Fit
from actions.parsing.cues import CueList
from actions.parsing.pieces import Piece, Tag, join, lead_in
from actions.parsing.units import Segmented
from shapes.folding import fold, folded_words
from shapes.model import Landmark
from shapes.words import holds_any


class Landmarks:
    def __init__(self, linker: Linker, graph: Graph) -> None:
        self._linker, self._graph, self._schema = linker, graph, linker.vocabulary.schema
        self._things = linker.inventory.things
        self._cues = {code: CueList(code, words.landmarks) for code, words in linker.vocabulary.words.items()}

    def read(self, pieces: list[Piece], sentence: Segmented) -> None:
        """Puts a name in place of a landmark's words, if the graph can place it."""
        found = self._cues[sentence.language].scan(sentence.tokens, sentence.text)
        for cue in sorted(found, key=lambda it: it.start - it.end):
            own = [it for it in pieces if it.overlaps(cue.start, cue.end)]
            landmark = self._schema.landmarks.get(min(cue.names))
            if not landmark or any(self._is_settled(it, cue.start, cue.end) for it in own):
                continue
            before = lead_in(pieces, own[0])
            is_anchor = bool(before and before.has("at", "near", "beside", "from", "to"))
            towns = [town for it in pieces if it.tag is Tag.PLACE and it not in own for town in it.best_things]
            thing = self._itself(landmark, towns)
            if stand_in := None if thing or not is_anchor else self._stand_in(landmark, towns):
                thing = stand_in
            if thing:
                piece = Piece(Tag.NAME, "", own[0].start, own[0].end, things={thing: Fit.WHOLE}, is_located=is_anchor)
                piece.landmark, piece.is_stand_in = landmark, bool(stand_in)
                pieces[pieces.index(own[0])] = piece
                join(pieces, piece, own[-1], sentence.text)

    def _is_settled(self, piece: Piece, start: int, end: int) -> bool:
        """It is part of a longer name, or the data files things under these words."""
        is_area = piece.tag is Tag.VALUE and piece.listed and self._linker.has(piece.meanings[0])
        is_longer = (
            bool(piece.things) and (piece.start < start or piece.end > end) and Fit.WHOLE in piece.things.values()
        )
        return bool(piece.landmark or piece.stated) or is_area or is_longer or piece.is_plural

    def _itself(self, landmark: Landmark, towns: Sequence[str]) -> str | None:
        """One of its class that is called so, or else the town's only one, or the one that bears the town's name."""
        members = self._linker.inventory.things_of(landmark.kind, self._schema)
        called = [it for it in self._called(landmark) if it in members]
        options = self._in_town(called, towns) or (self._in_town(members, towns) if landmark.any_of_class else [])
        if len(options) > 1:
            options = [it for it in options if self._is_named_after_town(it)]
        return options[0] if len(options) == 1 else None

    def _stand_in(self, landmark: Landmark, towns: Sequence[str]) -> str | None:
        """Of the things that are named after it, the middle one, if most of them lie together."""
        points, towns = self._graph.points, towns or self._towns_by_size[:1]
        called = [it for it in self._called(landmark) if it in points]
        called = [it for it in called if not towns or {*towns} & {*self._things[it].places}][:50]
        close = {it: sum(points[it].metres_to(points[other]) <= landmark.metres for other in called) for it in called}
        together = [it for it in called if 2 * close[it] > len(called)]
        sights = [it for it in together if self._schema.classes[self._things[it].classes[0]].idea]
        if not sights and len(together) < 2:  # one restaurant may be called anything
            return None
        return min(sights or together, key=lambda it: sum(points[it].metres_to(points[other]) for other in together))

    def _called(self, landmark: Landmark) -> list[str]:
        """In any of the destination's languages."""
        words = [word for it in self._linker.vocabulary.words.values() for word in it.landmarks.get(landmark.key, ())]
        things = {thing for word in words for thing in self._linker.names.holding(folded_words(word.text))}
        return sorted(it for it in things if any(holds_any(name, words) for name in self._names(it)))

    def _in_town(self, things: Sequence[str], towns: Sequence[str]) -> list[str]:
        """In the town that is named, or else in the largest that has one."""
        for wanted in [towns] if towns else ([it] for it in self._towns_by_size):
            if found := [it for it in things if {*wanted} & {*self._things[it].places}]:
                return found
        return [it for it in things if not towns]

    def _is_named_after_town(self, thing: str) -> bool:
        """ "Lumach" or "Lumach Bahnhof", but not "Lumach Nord"."""
        towns = {word for town in self._things[thing].places for it in self._names(town) for word in folded_words(it)}
        entries = (it.classes.get(self._things[thing].classes[0]) for it in self._linker.vocabulary.words.values())
        nouns = {part for entry in entries if entry for word in entry.words for part in fold(word.text).split()}
        return any(towns.union(nouns).issuperset(folded_words(name)) for name in self._names(thing))

    def _names(self, thing: str) -> list[str]:
        return [*self._things[thing].names.values(), *self._things[thing].aliases]

    @cached_property
    def _towns_by_size(self) -> list[str]:
        """By how many things lie in each, since few sources give inhabitants."""
        sizes = Counter(town for it in self._things.values() for town in it.places[:1])
        return sorted(sizes, key=lambda it: (-sizes[it], it))
