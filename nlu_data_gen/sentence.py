"""Expands one pattern into one utterance, keeping track of the spans."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from nlu_data_gen.grammar import Grammar
from nlu_data_gen.material import Material, sayable
from shapes.entities import Entity, Role
from shapes.errors import InputError
from shapes.model import Kind, Property
from shapes.templates import MAX_DEPTH, Choice, Node, Rule, Slot, parse
from shapes.vocabulary import Meaning
from shapes.words import Word

UNLISTED_SHARE = 0.25


class Unfillable(Exception):
    """The class drawn for this sentence has nothing for one of its slots."""


@dataclass(frozen=True)
class Piece:
    text: str
    entity: str | None = None
    role: str | None = None


class Sentence:
    """All slots of a sentence speak of one class, and none repeats a property."""

    def __init__(self, grammar: Grammar, material: Material, random: Random) -> None:
        self.grammar, self.material, self.random = grammar, material, random
        self.cls = material.pick_class(random)
        nouns = material.said_as[Meaning(Entity.KIND, self.cls.key)]
        self.noun = self._favouring_first([word for word in nouns if word.gender] or nouns)
        self._used: set[str] = set()
        self._depth = 0

    def expand(self, template: str, prop: Property | None = None) -> list[Piece]:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise InputError("a grammar rule contains itself", place=template)
        pieces = self._node(parse(template), prop)
        self._depth -= 1
        return pieces

    def _node(self, node: Node, prop: Property | None) -> list[Piece]:
        match node:
            case Rule(name):
                return self._rule(name, prop)
            case Slot(name, argument):
                return self._slot(name, argument, prop)
            case Choice(options, marked):
                pieces = [piece for child in self.random.choice(options) for piece in self._node(child, prop)]
                entity = Entity.FEATURE if prop and prop.kind is Kind.FLAG else Entity.PROPERTY
                return [_joined(pieces, entity)] if marked else pieces
        return [Piece(node)]

    def _rule(self, name: str, prop: Property | None = None) -> list[Piece]:
        rules = self.grammar.rules
        options = rules.get(f"{name}.{self.noun.gender}") or rules.get(name)
        if not options:
            raise InputError(f"the grammar has no rule <{name}>", remedy="Add it under `rules:`.")
        return self.expand(self.random.choice(options), prop)

    def _slot(self, name: str, argument: str, prop: Property | None) -> list[Piece]:
        if name in Role.__members__.values():  # {any:value} is {value}, with that role on every span
            return [replace(piece, role=name) if piece.entity else piece for piece in self._slot(argument, "", prop)]
        fill = getattr(self, f"_fill_{name}", None)
        if fill is None:
            raise InputError(f"the grammar has no slot {{{name}}}")
        pieces: list[Piece] = fill(argument, prop)
        return pieces

    def _fill_kind(self, argument: str, prop: Property | None) -> list[Piece]:
        return [Piece(self.noun.text, Entity.KIND, argument or None)]

    def _fill_kinds(self, argument: str, prop: Property | None) -> list[Piece]:
        plurals = [word.plural for word in self.material.said_as[Meaning(Entity.KIND, self.cls.key)] if word.plural]
        return [Piece(self.random.choice(plurals or [self.noun.text]), Entity.KIND, argument or None)]

    def _fill_plural(self, argument: str, prop: Property | None) -> list[Piece]:
        """The plural of the sentence's own noun, with which its rules and adjectives agree."""
        return [Piece(self.noun.plural or self.noun.text, Entity.KIND, argument or None)]

    def _fill_other_kind(self, argument: str, prop: Property | None) -> list[Piece]:
        return [self._spoken(Entity.KIND, [Meaning(Entity.KIND, self.material.pick_class(self.random).key)])]

    def _fill_name(self, argument: str, prop: Property | None) -> list[Piece]:
        names = self.material.names.get(self.cls.key) or self.material.names.get("Thing")
        return [self._named(Entity.NAME, names or [])]

    def _fill_place(self, argument: str, prop: Property | None) -> list[Piece]:
        return [self._named(Entity.PLACE, self.material.places)]

    def _fill_subject(self, argument: str, prop: Property | None) -> list[Piece]:
        is_place = any(link.target == self.cls.key for link in self.material.place_links)
        return self._fill_place("", None) if is_place else self._rule("subject")

    def _fill_adjective(self, argument: str, prop: Property | None) -> list[Piece]:
        """The argument is the ending, or the name of a rule that gives it."""
        piece = self._adjective(prop, self.noun.gender)
        ending = _joined(self._rule(argument)).text if argument in self.grammar.rules else argument
        return [replace(piece, text=piece.text + ending)]

    def _fill_adjectives(self, argument: str, prop: Property | None) -> list[Piece]:
        return [self._adjective(prop, self.noun.gender, plural=True)]

    def _fill_adjective_for(self, argument: str, prop: Property | None) -> list[Piece]:
        """The argument is the gender of a noun that the pattern spells out."""
        return [self._adjective(prop, argument)]

    def _fill_noun(self, argument: str, prop: Property | None) -> list[Piece]:
        return [
            self._value(prop or self._property(lambda p: self.material.values(p, adjective=False)), adjective=False)
        ]

    def _fill_feature(self, argument: str, prop: Property | None) -> list[Piece]:
        prop = self._property(lambda p: p.kind is Kind.FLAG and self.material.values(p, adjective=False))
        return [self._value(prop, adjective=False)]

    def _fill_property(self, argument: str, prop: Property | None) -> list[Piece]:
        prop = self._property(lambda p: Meaning(Entity.PROPERTY, p.key) in self.material.said_as)
        return [self._spoken(Entity.PROPERTY, [Meaning(Entity.PROPERTY, prop.key)])]

    def _fill_order(self, argument: str, prop: Property | None) -> list[Piece]:
        meanings = [it for it in self.material.meanings[Entity.ORDER] if it.key in self.cls.properties]
        piece = self._spoken(Entity.ORDER, meanings, ending=argument)
        return [piece]

    def _fill_term(self, argument: str, prop: Property | None) -> list[Piece]:
        return [self._spoken(Entity.TERM, [Meaning(Entity.TERM, argument)])]

    def _fill_hint(self, argument: str, prop: Property | None) -> list[Piece]:
        """{hint:FoodEstablishment} is one of that class's hint words."""
        return [self._spoken(Entity.KIND, [Meaning(Entity.KIND, argument, "hint")])]

    def _fill_amount(self, argument: str, prop: Property | None) -> list[Piece]:
        """An amount in the unit given as the argument, or in the property's own."""
        unit = argument or (prop or self._property(lambda p: f"amount.{p.unit}" in self.grammar.rules)).unit
        if f"amount.{unit}" not in self.grammar.rules:
            raise Unfillable
        role = self.random.choice([None] if argument else [None, None, Role.MINIMUM, Role.MAXIMUM])
        amount = _joined(self._rule(f"amount.{unit}")).text
        bounded = _joined(self._rule(role)).text.replace("#", amount) if role else amount
        return [Piece(bounded, Entity.AMOUNT, role)]

    def _fill_distance(self, argument: str, prop: Property | None) -> list[Piece]:
        return [replace(_joined(self._rule("distance"), Entity.AMOUNT), role=Role.NEAR)]

    def _fill_time(self, argument: str, prop: Property | None) -> list[Piece]:
        return [_joined(self._rule("time"), Entity.TIME)]

    def _fill_ordinal(self, argument: str, prop: Property | None) -> list[Piece]:
        return [_joined(self._rule(argument or "ordinal"), Entity.ORDINAL)]

    def _fill_phrase(self, argument: str, prop: Property | None) -> list[Piece]:
        return [Piece(self.random.choice(self.grammar.phrases[argument]))]

    def _fill_wishes(self, argument: str, prop: Property | None) -> list[Piece]:
        """An entry of that list of wishes.yml. Nouns and adjectives are wishes as a whole."""
        entry = self.random.choice(self.grammar.wishes[argument])
        parts = (f"*{entry}*" if argument in ("nouns", "adjectives") else entry).split("*")
        return [Piece(part, Entity.FEATURE if at % 2 else None) for at, part in enumerate(parts) if part]

    def _fill_condition(self, argument: str, prop: Property | None) -> list[Piece]:
        return self._from_words("patterns")

    def _fill_question(self, argument: str, prop: Property | None) -> list[Piece]:
        return self._from_words("questions")

    def _fill_request(self, argument: str, prop: Property | None) -> list[Piece]:
        return self._from_words("requests")

    def _from_words(self, section: str) -> list[Piece]:
        prop = self._property(lambda p: getattr(self.material.words.of(p.key), section))
        return self.expand(self.random.choice(getattr(self.material.words.of(prop.key), section)), prop)

    def _property(self, fits: Callable[[Property], object]) -> Property:
        prop = self.material.pick_property(self.random, self.cls, lambda p: p.key not in self._used and fits(p))
        if prop is None:
            raise Unfillable
        self._used.add(prop.key)
        return prop

    def _adjective(self, prop: Property | None, gender: str | None, plural: bool = False) -> Piece:
        return self._value(
            prop or self._property(lambda p: self.material.values(p, adjective=True)), True, gender, plural
        )

    def _value(self, prop: Property, adjective: bool, gender: str | None = None, plural: bool = False) -> Piece:
        entity = Entity.FEATURE if prop.kind is Kind.FLAG else prop.key
        unlisted = [word for word in self.grammar.unlisted.get(entity, []) if word.adjective == adjective]
        if unlisted and self.random.random() < UNLISTED_SHARE:
            word = self.random.choice(_agreeing(unlisted, gender))
        elif values := self.material.values(prop, adjective):
            word = self._favouring_first(_agreeing(self.random.choice(values), gender))
        else:
            raise Unfillable
        return Piece(sayable((plural and word.plural) or word.text), entity)

    def _spoken(self, entity: str, meanings: list[Meaning], ending: str = "") -> Piece:
        known = [self.material.said_as[meaning] for meaning in meanings if meaning in self.material.said_as]
        if not known:
            raise Unfillable
        word = self._favouring_first(_agreeing(self.random.choice(known), self.noun.gender))
        return Piece(sayable(word.text) + (ending if word.adjective else ""), entity)

    def _named(self, entity: str, names: list[str]) -> Piece:
        if names and self.random.random() >= UNLISTED_SHARE / 2:
            return Piece(self.random.choice(names), entity)
        return Piece(self.random.choice(self.grammar.unlisted[entity]).text, entity)

    def _favouring_first(self, words: list[Word]) -> Word:
        return words[0] if self.random.random() < 0.3 else self.random.choice(words)


def _agreeing(words: list[Word], gender: str | None) -> list[Word]:
    """Without the adjectives' forms for other genders, unless nothing else is left."""
    return [word for word in words if not word.adjective or word.gender in (None, gender)] or words


def _joined(pieces: list[Piece], entity: str | None = None) -> Piece:
    return Piece(" ".join("".join(piece.text for piece in pieces).split()), entity)
