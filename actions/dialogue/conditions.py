"""Turns a question's pieces into conditions on the things of some classes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal

from actions.dialogue.subjects import preferring
from actions.dialogue.turn import Turn
from actions.graph.sparql import is_dated
from actions.linking.frequency import EVERYDAY, zipf
from actions.parsing.pieces import Party, Piece, Tag, outward, property_of
from actions.request import (
    HOURS,
    Between,
    Condition,
    Contains,
    Flag,
    Has,
    Is,
    IsA,
    Known,
    Not,
    OneOf,
    Text,
    all_of,
    any_of,
    negation,
    topic,
)
from actions.search.running import mentioning
from shapes.entities import Entity, Role
from shapes.folding import fold
from shapes.model import NIGHTS, ROOT_CLASS, Kind, Property
from shapes.vocabulary import Meaning

_ANY_USE = 5.3  # Zipf: a word as common as "free" is used for anything
_MOST = 0.8
_LEAST_PRICE = 5  # "under 100" is money, "under 4" is not


class Conditions:
    def __init__(self, turn: Turn, classes: Sequence[str]) -> None:
        self._turn, self._knowledge, self._classes = turn, turn.knowledge, classes
        schema = turn.knowledge.schema
        self.is_dated = is_dated(classes, schema)
        own = {prop.key: prop for key in classes for prop in schema.properties_of(key)}
        self.props: Mapping[str, Property] = schema.properties if tuple(classes) == (ROOT_CLASS,) else own

    def has_data(self, key: str) -> bool:
        return self._knowledge.has_data(self._classes, key)

    def fitting(self, piece: Piece) -> str | None:
        """Of the properties that a word can mean, one that these classes have, with data if possible."""
        keys = [key for key in piece.keys(Entity.PROPERTY, Entity.ORDER) if key in self.props]
        if not keys or self.props[keys[0]].unit != "star":
            return next(iter(preferring(keys, self.has_data)), None)
        # Where only one of the two is known, guests mean that by stars and by rating alike.
        strong = {it.key for it in piece.meanings if it.detail != "cue"}
        meant = [self.props[key] for key in keys if key in strong and self.has_data(key)]
        others = [it for it in self.props.values() if it.unit == "star" and self.has_data(it.key)]
        return self._best_known(meant or others or [self.props[keys[0]]], piece).key

    def of(self, pieces: Sequence[Piece], other: Callable[[Piece], Condition | None]) -> list[Condition]:
        """All must hold. `other` reads what needs the conversation: times and nearness."""
        groups: list[list[Condition]] = []
        group_of: dict[Piece, list[Condition]] = {}
        for piece in (it for it in pieces if it.role is not Role.ANY and not it.is_second_choice):
            if _is_alternative_to_class(piece, self._turn.question.pieces):
                continue
            condition = other(piece) or self.single(piece)
            if condition is None:
                continue
            condition = _opposite(condition) if piece.negated else condition
            self._turn.question.use(piece)
            self._turn.said[condition] = piece.text
            group_of[piece] = group_of.get(piece.either, []) if piece.either else []
            groups += [] if group_of[piece] else [group_of[piece]]
            group_of[piece].append(condition)
        return _merged([any_of(*_merged(group, either=True)) for group in groups])

    def single(self, piece: Piece) -> Condition | None:
        match piece.tag:
            case _ if piece.role in (Role.NEAR, Role.LIMIT):
                # The graph cannot place it, but a description may say that it is close.
                return self._wish(piece) if not piece.things and piece.tag in (Tag.KIND, Tag.WISH) else None
            case Tag.AMOUNT if piece.party:
                return self._party(piece.party)
            case Tag.VALUE if piece.has("companion"):
                self._turn.question.use(piece)
                return self._party(Party(1, 1))
            case Tag.VALUE:
                return self._value(piece)
            case Tag.PLACE:
                return self._place(piece)
            case Tag.AMOUNT | Tag.TIME:
                return self._between(piece)
            case Tag.NAME if piece.stated:
                return piece.stated
            case Tag.NAME if piece.things and piece.negated:
                return OneOf(things=tuple(sorted(piece.things)), name=piece.text if len(piece.things) > 1 else None)
            case Tag.PROPERTY:
                return self._known(piece)
            case Tag.KIND:
                return self._kind(piece)
        return self._wish(piece) if piece.is_strange else None

    def narrower(self, kind: Piece) -> Is | Text | None:
        """ "Galleries" are museums, but only those that are filed under that word, or else described with it."""
        words = [
            it.classes[kind.key].words[0]
            for it in self._knowledge.linker.vocabulary.words.values()
            if kind.key in it.classes
        ]
        if not kind.text or any(fold(kind.text) in (fold(it.text), fold(it.plural or "")) for it in words):
            return None
        options = [key for key, it in self.props.items() if it.kind is Kind.CHOICE and self.has_data(key)]
        if meaning := self._knowledge.labels.closest(kind.text, options):
            return Is(prop=meaning.entity, values=(meaning.key,))
        return Text(text=kind.text) if Meaning(Entity.KIND, kind.key, "sort") in kind.meanings else None

    def beds(self, party: int | None) -> Between | None:
        """Any lodging sleeps two. But where most list their rooms, a couple is not to get the price of a single."""
        least = 2 if self._all_have("rooms", _MOST) else 3
        return Between(prop="capacity", low=Decimal(party)) if party and party >= least else None

    def _party(self, party: Party) -> Condition | None:
        """Where nobody sleeps, children ask for what suits them."""
        if "capacity" in self.props and len(self.props) < len(self._knowledge.schema.properties):
            return self.beds(self._turn.state.stay.party)
        return (
            Flag(prop="familyFriendly")
            if party.children and "cuisine" not in self.props and self.has_data("familyFriendly")
            else None
        )

    def _known(self, piece: Piece) -> Condition | None:
        """ "With a website", "starred restaurants"."""
        key, following = self.fitting(piece), next(outward(self._turn.question.pieces, piece, 1), None)
        if not key or piece.meanings[0].detail or key in (HOURS, "price") or self.props[key].kind is Kind.CHOICE:
            return None
        is_attribute = following and following.is_class and self.props[key].kind is Kind.NUMBER
        return Known(prop=key) if is_attribute or (piece.is_had and not self._turn.question.of(Tag.AMOUNT)) else None

    def _value(self, piece: Piece) -> Condition | None:
        properties = self._knowledge.schema.properties
        values = [it for it in piece.meanings if it.entity == Entity.FEATURE or it.entity in properties]
        own = [it for it in values if property_of(it) in self.props]
        meaning = next((it for it in own if self.has_data(property_of(it))), own[0] if own else None)
        if meaning is None:
            # "Hard" is a trail's difficulty, but in a question about hotels it is just a word.
            telling = self._knowledge.linker.telling_words(piece.text, self._turn.language)
            is_everyday = all(zipf(word, self._turn.language) >= EVERYDAY for word in telling)
            telling = [word for word in telling if zipf(word, self._turn.language) < _ANY_USE]
            if telling and not (is_everyday and values[0].entity != Entity.FEATURE and piece.listed):
                return self._wish(piece)
            self._turn.question.use(piece)
            return None
        if not piece.listed and not self._all_have(meaning.entity):
            return self._wish(piece)  # some of those that name no cuisine may well serve it
        prop = properties[property_of(meaning)]
        if prop.kind is Kind.LINK:  # a kind of room, by its name
            entries = (
                it.of(prop.key).values.get(meaning.key)
                for it in (self._turn.phrasing.words, *self._knowledge.linker.vocabulary.words.values())
            )
            texts = dict.fromkeys(word.text for entry in entries if entry for word in entry.words)
            return Has(link=prop.key, of=Contains(prop="name", texts=tuple(texts)))
        return Flag(prop=meaning.key) if meaning.entity == Entity.FEATURE else Is(prop=prop.key, values=(meaning.key,))

    def _all_have(self, key: str, share: float = 0.98) -> bool:
        inventory = self._knowledge.linker.inventory
        return all(
            inventory.coverage.get(it, {}).get(key, 0) >= share * inventory.counts.get(it, 1) for it in self._classes
        )

    def _kind(self, piece: Piece) -> Condition | None:
        """A class beside the one that is searched: "a hotel with a pool", "sights other than museums"."""
        if flags := [key for key in piece.keys(Entity.FEATURE) if key in self.props]:
            return Flag(prop=flags[0])
        classes = self._knowledge.schema.classes
        if piece.negated and piece.is_class and any(classes[piece.key].is_a(it) for it in self._classes):
            return IsA(kind=piece.key)
        # In "no bars, rather cafés", the refusal is met by what is searched.
        is_met = piece.negated and piece.is_class and piece.family in map(self._knowledge.schema.family, self._classes)
        self._turn.question.use(*[piece] * is_met)
        return None if is_met or piece.meanings[0].detail == "faint" else self._wish(piece)

    def _wish(self, piece: Piece) -> Condition | None:
        """What the graph has no word for may be one of its labels in other words, or stand in a description."""
        options = [key for key in self.props if self.has_data(key)]
        if meaning := self._knowledge.labels.closest(piece.text, options):
            is_flag = meaning.entity == Entity.FEATURE
            return Flag(prop=meaning.key) if is_flag else Is(prop=meaning.entity, values=(meaning.key,))
        is_telling = any(len(it) > 2 for it in self._knowledge.linker.telling_words(piece.text, self._turn.language))
        is_ranking = piece.has("most", "least", "unread")  # no description can say which is the oldest
        is_weather = any((it.start, it.end) == (piece.start, piece.end) for it in self._turn.question.about("weather"))
        return None if piece.negated or is_ranking or is_weather or not is_telling else Text(text=piece.text)

    def _place(self, piece: Piece) -> Condition | None:
        knowledge = self._knowledge
        # One name can be a town and a ski area. What is searched decides.
        places = preferring(piece.best_things, lambda it: knowledge.link_to(it).key in self.props)
        places = preferring(places, lambda it: self.has_data(knowledge.link_to(it).key))
        link = knowledge.link_to(places[0]) if places else None
        if not link or not self.has_data(link.key):
            # No hotel is linked to a ski area, but its address may name one.
            names = (name for place in places for name in knowledge.things[place].names.values())
            if stated := piece.stated or knowledge.parser.texts.lookup(piece.text, *names):
                return stated
        if not link and piece.is_wanted:  # a quarter or a shore, which descriptions may name
            hits = mentioning(piece.text, None, knowledge, self._turn.language)
            return Text(text=piece.text) if any(it.has_all_words for it in hits) else None
        return Is(prop=link.key, values=tuple(it for it in places if knowledge.link_to(it) is link)) if link else None

    def measured(self, piece: Piece) -> Property | None:
        amount = piece.amount
        if key := self.fitting(piece):
            return self.props[key]
        if not amount or (piece.meanings and not amount.unit):
            return None
        if amount.unit is None:
            is_budget = amount.low != amount.high and max(amount.low or 0, amount.high or 0) > _LEAST_PRICE
            return self.props.get("price") if is_budget else None
        options = [it for it in self.props.values() if it.unit == amount.unit and not it.live_value_of]
        lengths = [it for it in options if not self._turn.phrasing.words.of(it.key).height]
        # Nobody asks for places that are more than so far away: "above 1,800 m" is a height.
        options = lengths or (options if amount.high is None else [])
        return self._best_known(options, piece) if options else None

    def _best_known(self, options: Sequence[Property], piece: Piece) -> Property:
        """ "Five stars" is an official class where most have one, and otherwise what reviewers gave."""
        inventory, amount = self._knowledge.linker.inventory, piece.amount
        is_whole = not amount or all(it is None or it % 1 == 0 for it in (amount.low, amount.high))

        def rank(prop: Property) -> tuple[bool, ...]:
            known = sum(inventory.coverage.get(it, {}).get(prop.key, 0) for it in self._classes)
            is_usual = known > sum(inventory.counts.get(it, 0) for it in self._classes) / 2
            counts_whole = str(prop.datatype).endswith("integer")
            return known > 0, is_whole or not counts_whole, is_usual, counts_whole and prop.unit == "star"

        return max(options, key=rank)

    def _between(self, piece: Piece) -> Condition | None:
        prop, amount = self.measured(piece), piece.amount
        if prop and piece.period and (clock := piece.period.clock):
            return Between(prop=prop.key, low=clock.low, high=clock.high, strict=clock.strict)
        if not prop or not amount or amount.currency not in (None, self._knowledge.locale.currency):
            return None
        low, high = amount.low, amount.high
        if amount.nights > 1:
            if not all(self._knowledge.schema.classes[it].sells == NIGHTS for it in self._classes):
                return None
            low, high = (it and round(it / amount.nights, 2) for it in (low, high))
        if low == high and low is not None:
            if self._turn.phrasing.words.of(prop.key).at_least:
                high = None
            elif prop.unit == "money":
                low = None  # "for 80 euros" is a budget
            elif prop.unit in ("metre", "minute"):
                low, high = low * Decimal("0.8"), low * Decimal("1.2")  # nobody wants a hike of exactly 10 km
        return Between(prop=prop.key, low=low, high=high, strict=amount.strict)


def _is_alternative_to_class(piece: Piece, pieces: Sequence[Piece]) -> bool:
    """ "Theatre or opera" does not narrow the theatres."""
    is_either = piece.either and piece.either.is_class and not piece.either.is_had
    return bool(is_either and piece.tag is Tag.VALUE and piece.is_wanted) and not any(
        it.is_class for it in outward(pieces, piece, 1)
    )


def on_one_part(conditions: Sequence[Condition], properties: Mapping[str, Property]) -> Iterator[Condition]:
    """ "A double room for under 200 euros" must hold of one and the same room."""
    by_link: dict[str, list[Condition]] = {}
    for condition in conditions:
        if isinstance(condition, Has):
            by_link.setdefault(condition.link, []).append(condition.of)
        elif isinstance(condition, Between) and (via := properties[condition.prop].via):
            by_link.setdefault(via, []).append(condition)
        else:
            yield condition
    for link, own in by_link.items():
        yield own[0] if len(own) == 1 and isinstance(own[0], Between) else Has(link=link, of=all_of(*own))


def _opposite(condition: Condition) -> Condition:
    if isinstance(condition, Between) and (condition.low is None) != (condition.high is None):
        return condition.but(low=condition.high, high=condition.low, strict=not condition.strict)
    return negation(condition)


def _merged(conditions: Sequence[Condition], either: bool = False) -> list[Condition]:
    """Several values of one property are alternatives, and two bounds make one range."""
    merged: list[Condition] = []
    for new in dict.fromkeys(conditions):
        old = next((it for it in merged if topic(it) == topic(new) and type(it) is type(new)), None)
        if isinstance(old, Is) and isinstance(new, Is):
            merged[merged.index(old)] = old.but(values=tuple(dict.fromkeys((*old.values, *new.values))))
        elif (
            isinstance(old, Not)
            and isinstance(new, Not)
            and isinstance(old.of, Is)
            and isinstance(new.of, Is)
            and not either
        ):
            merged[merged.index(old)] = Not(of=old.of.but(values=(*old.of.values, *new.of.values)))
        elif isinstance(old, Contains) and isinstance(new, Contains):
            merged[merged.index(old)] = old.but(texts=(*old.texts, *new.texts))
        elif isinstance(old, Between) and isinstance(new, Between) and not either:
            is_range = (
                old.strict == new.strict and None in (old.low, old.high) and (old.low is None) != (new.low is None)
            )
            if is_range and None in (new.low, new.high):
                merged[merged.index(old)] = new.but(low=old.low or new.low, high=old.high or new.high)
            elif old.low == old.high:  # "3 stars and 4 stars"
                merged[merged.index(old)] = any_of(old, new)
            else:
                merged.append(new)
        else:
            merged.append(new)
    wanted = {it.prop for it in merged if isinstance(it, Is)}
    # In "Greek, not Thai", the second adds nothing.
    return [
        it for it in merged if either or not (isinstance(it, Not) and isinstance(it.of, Is) and it.of.prop in wanted)
    ]
