"""Reads which aggregate a question asks for. What is left of it is an ordinary search.

Guests use many of the same words, so on their channel a cue counts only where it cannot be part of a search.
"""

from typing import get_args

from actions.parsing.cues import Cue
from actions.parsing.pieces import Piece, Tag, lead_in, neighbour
from actions.parsing.question import Question
from actions.request import MONTH, THING, TYPE, Figure, FigureKind, Statistic
from shapes.entities import Entity, Role
from shapes.model import Kind, Schema

_AGGREGATES = ("count", "average", "median", "breakdown", "summary", "share", "history", "changed")


class FigureReader:
    """Marks in `question` what it takes up."""

    def __init__(self, question: Question, schema: Schema, for_operator: bool, earlier: Figure | None) -> None:
        self._question, self._schema, self._lenient, self._earlier = question, schema, for_operator, earlier
        self._about = question.about
        self.dimension, self._is_grouped = self._dimension()
        self.statistic: Statistic | None = next((it for it in get_args(Statistic) if self._about(it)), None)
        self._measure = self._find_measure()

    def figure(self) -> Figure | None:
        question, about = self._question, self._about
        if kind := self._about_guests():
            return Figure(kind=kind)
        if self._asks_for_trend():
            is_listing = any(cue.start == question.pieces[0].start for cue in about("which"))
            return self._measuring("trend").but(dimension=self.dimension or (THING if is_listing else None))
        if about("changes") or (about("changed") and about("which", "count") and question.classes):
            return Figure(kind="changes")
        if self._lenient and about("news", "changed"):
            return Figure(kind="changes")
        if (lacked := self._lacked()) is not None:
            return Figure(kind="missing", props=lacked, dimension=self.dimension)
        if about("share") and question.classes:
            return Figure(kind="share", dimension=self.dimension)
        if self._asks_for_statistic():
            return self._measuring("statistic")
        if any(self._follows(cue, part) for cue in about("count") for part in about("parts")):
            return Figure(kind="parts", dimension=self.dimension)
        return self._breakdown()

    def measured_keys(self) -> tuple[str, ...]:
        """All that the word can mean: "how long" is a length or a duration."""
        if not self._measure:
            return ("price",) * bool(self._about("dearer"))
        keys = self._numbers(self._measure)
        self._question.use(self._measure, *(it for it in self._words() if set(self._numbers(it)) & set(keys)))
        return tuple(keys)

    def _words(self) -> list[Piece]:
        pieces = self._question.pieces
        return [it for it in pieces if it.meanings and not it.quantity and it not in self._question.used]

    def _after(self, cue: Cue) -> Piece | None:
        following = (it for it in self._question.pieces if it.start >= cue.end and not it.has("article", "the", "of"))
        return next(
            (it for it in following if not any(it.overlaps(c.start, c.end) for c in self._about("their"))), None
        )

    def _follows(self, cue: Cue, other: Cue) -> bool:
        between = [it for it in self._question.pieces if cue.end <= it.start < other.start]
        return cue.end <= other.start and all(it.is_content for it in between)

    def _dimension(self) -> tuple[str | None, bool]:
        """And whether it surely groups: "per town" always does, "by price" may only sort."""
        question, about = self._question, self._about
        wants_figure = self._lenient or bool(about(*_AGGREGATES))
        for rank in about("most", "fewest"):  # "Which town has the most hotels?"
            counted = [
                it for it in question.classes if (it.start >= rank.end and it.is_plural) or it.start == rank.end + 1
            ]
            words = (it for it in self._words() if it.end <= rank.start and counted and not it.is_class)
            if found := next(((it, key) for it in words if (key := self._grouping(it))), None):
                question.use(found[0])
                question.use_cues([rank])
                return found[1], False
        for cue in about("per", "each", "by", "which"):
            own = next((it for it in self._words() if it.start == cue.start and it.end > cue.end), None)  # "which town"
            word = own or self._after(cue)
            if not word or not (key := self._grouping(word)):
                continue
            prop, ranks = self._schema.properties.get(key), about("most", "fewest")
            is_last = not any(it.start >= word.end and it.text[:1].isalnum() for it in question.pieces)
            only_groups = is_last and (not prop or prop.kind is not Kind.NUMBER or self._earlier)
            fits = {
                "per": True,
                "which": about("average", "median"),
                "each": wants_figure or about("lowest", "highest", "total"),
                "by": not about("sorted") and (wants_figure or only_groups),
            }
            if any(fits.get(name) for name in cue.names):
                question.use(word)
                question.use_cues([cue, *ranks])
                return key, not cue.names.isdisjoint(("per", "each"))
        return None, False

    def _grouping(self, word: Piece) -> str | None:
        properties, classes = self._schema.properties, self._schema.classes
        names = {name for cue in self._question.matters if cue.start == word.start for name in cue.names}
        if "category" in names:  # of hotels their stars, of lodgings their type
            narrow = [it.key for it in self._question.classes if self._schema.family(it.key) != it.key]
            return "stars" if any("stars" in classes[key].properties for key in narrow) else TYPE
        if special := next((key for name, key in (("type", TYPE), ("month", MONTH)) if name in names), None):
            return special
        props = [properties[it.key] for it in word.meanings if it.entity == Entity.PROPERTY and not it.detail]
        props += [it for it in properties.values() if it.single and it.target in word.keys(Entity.KIND)]
        return next((it.key for it in props if it.kind in (Kind.CHOICE, Kind.LINK) or it.unit), None)

    def _numbers(self, word: Piece) -> list[str]:
        properties = self._schema.properties
        keys = word.keys(Entity.PROPERTY, Entity.ORDER)
        if any(word.overlaps(cue.start, cue.end) for cue in self._about("average")):
            # "Average price" is also a price range.
            keys += [properties[it.entity].note_on or "" for it in word.meanings if it.entity in properties]
        return [key for key in keys if key in properties and properties[key].kind is Kind.NUMBER]

    def _find_measure(self) -> Piece | None:
        words = [it for it in self._words() if self._numbers(it)]
        if self._earlier:  # "And the highest?" asks for no altitude
            words = [it for it in words if all((it.start, it.end) != (c.start, c.end) for c in self._question.matters)]
        return min(words, key=lambda it: bool(it.meanings[0].detail), default=None)

    def _about_guests(self) -> FigureKind | None:
        about = self._about
        # To an operator, any talk of guests' interests or of the bot is about the conversations.
        audience = self._lenient and about("audience")
        asked = about("guests_ask") or (audience and about("in_vain", "interest"))
        if about("unanswered") or (asked and about("in_vain")):
            return "unanswered"
        if about("usage") or (asked and about("count")) or (audience and about("traffic")):
            return "usage"
        return "popular" if asked else None

    def _asks_for_trend(self) -> bool:
        about, measure = self._about, self._measure
        if not measure and not about("dearer"):
            return False
        for cue in about("history") if measure else ():
            following = self._after(cue)  # not so in "the price of history museums"
            if self._lenient or not (following and following.is_class):
                return True
        looks_back = about("last", "past", "ago") and about("day", "week", "month", "year")
        if about("comparing"):
            return bool(looks_back or (self._lenient and self._question.times and about("since")))
        return bool(about("changed") or (about("change") and (self._lenient or looks_back or about("did"))))

    def _lacked(self) -> tuple[str, ...] | None:
        """The properties that are asked to be missing. Empty where any will do."""
        question, about = self._question, self._about
        named = [it for it in self._words() if it.tag is Tag.PROPERTY and not it.meanings[0].detail]
        if about("no_data", "completeness") or (about("data") and about("lacking")):
            flags = (self._after(cue) for cue in about("no_data", "about"))
            named += [it for it in flags if it and it.keys(Entity.FEATURE)]
        elif about("lacking") or (self._lenient and about("needing")):
            if not named or not (self._lenient or question.classes or about("which", "count")):
                return None
        else:
            # "Without a website" is about the data. "With no fee" is a guest's wish.
            is_of_data = self._lenient or about("recorded")
            kinds = {it: self._schema.properties[it.key].kind for it in named if it.negated}
            named = [it for it, kind in kinds.items() if is_of_data or kind is Kind.TEXT or it.key == "latitude"]
            if not named or not (self._lenient or question.classes or about("which", "count")):
                return None
        question.use(*named)
        return tuple(dict.fromkeys(it.keys(Entity.PROPERTY, Entity.FEATURE)[0] for it in named))

    def _asks_for_statistic(self) -> bool:
        question, about, measure = self._question, self._about, self._measure
        if not measure:
            return False
        if about("summary") or (self.statistic and self.dimension):
            return True
        if not self.statistic:
            return self._is_grouped or bool(self.dimension and not question.classes)
        if self.statistic in ("lowest", "highest"):
            return self._lenient and not about("which")
        if self._lenient or self.statistic == "median":
            return True
        if self.statistic == "total":
            return bool(question.classes) and self._schema.properties[self._numbers(measure)[0]].unit != "money"
        # "The average price of hotels", but not "hotels at average prices" or "an average price hotel".
        following, before = neighbour(question.pieces, measure, 1), lead_in(question.pieces, measure)
        is_level = measure.tag is Tag.VALUE
        if any(it.start < about("average")[0].start for it in question.classes):
            return bool(about("inquiring")) and not is_level
        is_wish = (following and following.is_class) or (before and before.has("having", "at"))
        is_of_things = question.of(Tag.KIND) or any(it.keys("rooms") for it in question.pieces)
        return not is_level or (not is_wish and bool(about("inquiring") or is_of_things))

    def _breakdown(self) -> Figure | None:
        question, about = self._question, self._about
        is_overview = about("breakdown", "summary") and (question.classes or self._measure or self._lenient)
        if not (self.dimension or is_overview) or (about("average", "median", "total") and not about("count")):
            return None
        dimension = self.dimension or next(iter(self.measured_keys()), None)
        for word in () if dimension else self._words():  # "a breakdown of cuisines"
            if not dimension and not word.is_class and (dimension := self._grouping(word)):
                question.use(word)
        return Figure(kind="breakdown", dimension=dimension, ascending=bool(about("fewest")))

    def _measuring(self, kind: FigureKind) -> Figure:
        about, measure = self._about, self._measure
        is_least = measure and any(it.detail == "least" for it in measure.meanings)
        of_rooms = about("parts") or any(it.keys("rooms") and it.role is not Role.ANY for it in self._question.pieces)
        return Figure(
            kind=kind,
            statistic=self.statistic or ("total" if about("count") and kind == "statistic" else "average"),
            props=self.measured_keys(),
            of_parts=kind == "trend" or self.statistic == "highest" or bool(of_rooms),
            dimension=self.dimension,
            ascending=bool(is_least or about("lowest", "fewest")),
        )
