"""Whether a thing suits a wish, by what is stated of it or else by what is usual for its class."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from actions.knowledge import Knowledge
from actions.request import Between, Condition, Flag, Is
from shapes.model import Kind

CHILDREN, HIGHLIGHT = Flag(prop="familyFriendly"), Flag(prop="highlight")
CHEAP = Is(prop="priceRange", values=("cheap",))
MIN_AGE, MAX_AGE = "minAge", "maxAge"
_ADULT_AGE = 18


@dataclass(frozen=True)
class Reason:
    prop: str
    basis: Literal["stated", "class", "venue"] = "stated"


def for_children(ages: Sequence[int]) -> list[Condition]:
    """No child is to be too young or too old."""
    if not ages:
        return [CHILDREN]
    return [CHILDREN, Between(prop=MIN_AGE, high=Decimal(min(ages))), Between(prop=MAX_AGE, low=Decimal(max(ages)))]


def is_age(condition: Condition) -> bool:
    return isinstance(condition, Between) and condition.prop in (MIN_AGE, MAX_AGE)


class Suitability:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, self._schema = knowledge, knowledge.schema
        occasions = self._schema.occasions.values()
        self._wanted = {it.wants for it in occasions}
        self._opposites = {it.wants: it.opposite for it in occasions if it.opposite}
        self._like_venue = {it.wants for it in occasions if it.like_venue}
        self._cheap = next((it.price_up_to for it in occasions if it.price_up_to is not None), 0)

    def judges(self, condition: Condition, classes: Sequence[str]) -> bool:
        """Whether it is a wish of an occasion, and anything is known or usual about it."""
        knowledge, counts = self._knowledge, self._knowledge.linker.inventory.counts
        if condition == CHEAP:
            return any(knowledge.has_data(classes, key) for key in ("freeEntry", "price", CHEAP.prop))
        if not isinstance(condition, Flag) or condition.prop not in self._wanted:
            return is_age(condition)
        key = condition.prop
        listed = (cls for cls in self._schema.classes.values() if cls.key in counts and any(map(cls.is_a, classes)))
        keys = [key, self._opposites.get(key, key), *((MIN_AGE, MAX_AGE) if condition == CHILDREN else ())]
        venues = key in self._like_venue and knowledge.has_data(classes, "venue")
        return venues or any(knowledge.has_data(classes, it) for it in keys) or any(key in it.usually for it in listed)

    def reasons(self, thing: str, wishes: Sequence[Condition]) -> list[Reason] | None:
        """Why it meets each wish; None if it is not known to meet one."""
        found: list[Reason] = []
        for wish in wishes:
            if wish == CHILDREN:
                own = self._suits_children(thing, [it for it in wishes if isinstance(it, Between) and is_age(it)])
            elif isinstance(wish, Flag):
                own = list(filter(None, [self.flag(thing, wish.prop)]))
            elif wish == CHEAP:
                own = self._is_cheap(thing)
            else:
                continue
            if not own:
                return None
            found += own
        return found

    def flag(self, thing: str, key: str) -> Reason | None:
        if (stated := self.stated(thing, key)) is not None:
            return Reason(key) if stated else None
        venues = self._knowledge.graph.column("venue").get(thing, ()) if key in self._like_venue else ()
        for venue in (it for it in venues if it in self._knowledge.things):
            if (stated := self.stated(venue, key)) or (stated is None and self.is_usually(venue, key)):
                return Reason(key, "venue")
            if stated is False or self.is_usually(venue, self._opposites.get(key, "")):
                return None
        return Reason(key, "class") if self.is_usually(thing, key) else None

    def stated(self, thing: str, key: str) -> bool | None:
        """What is only stated to be outdoors is not indoors, and the other way round."""
        for prop, truth in ((key, "true"), (self._opposites.get(key), "false")):
            if prop and (values := self._values(prop, Kind.FLAG).get(thing)):
                return values[0] == truth
        return None

    def is_usually(self, thing: str, key: str) -> bool:
        """Classes that disagree, as those of a museum in a park do, allow no guess."""
        usual = {it for cls in self._knowledge.things[thing].classes for it in self._schema.classes[cls].usually}
        return key in usual and self._opposites.get(key) not in usual

    def number(self, thing: str, key: str) -> Decimal | None:
        return min(map(Decimal, self._values(key, Kind.NUMBER).get(thing, ())), default=None)

    def _values(self, key: str, kind: Kind) -> Mapping[str, list[str]]:
        """A destination's own property of the same name may be of another kind."""
        prop = self._schema.properties.get(key)
        return self._knowledge.graph.column(key) if prop and prop.kind is kind else {}

    def _suits_children(self, thing: str, ages: Sequence[Between]) -> list[Reason]:
        low, high = self.number(thing, MIN_AGE), self.number(thing, MAX_AGE)
        youngest = next((it.high for it in ages if isinstance(it.high, Decimal)), Decimal(_ADULT_AGE - 1))
        oldest = next((it.low for it in ages if isinstance(it.low, Decimal)), Decimal(0))
        if self.stated(thing, CHILDREN.prop) is False or (low or 0) > youngest or (high is not None and high < oldest):
            return []
        limits = [Reason(key) for key, age in ((MIN_AGE, low), (MAX_AGE, high)) if age is not None]
        flag = self.flag(thing, CHILDREN.prop)
        if flag and (flag.basis == "stated" or not limits):
            return [flag, *limits]
        # "From 16" alone does not say that it is for children.
        return limits if flag or (ages and low is not None) or (high is not None and high < _ADULT_AGE) else []

    def _is_cheap(self, thing: str) -> list[Reason]:
        price, levels = self.number(thing, "price"), self._knowledge.graph.column(CHEAP.prop).get(thing, ())
        if self.stated(thing, "freeEntry") or price == 0 or "free" in levels:
            return [Reason("freeEntry")]
        if price is not None and price <= self._cheap:
            return [Reason("price")]
        return [Reason(CHEAP.prop)] if "cheap" in levels else []
