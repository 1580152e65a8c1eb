"""The classes, properties and values that guests can ask for in one release."""

from collections.abc import Collection, Iterable

from actions.knowledge import Knowledge
from shapes.folding import fold
from shapes.model import Kind, Property
from shapes.words import PropertyWords

# Replies show these, though no word asks for them alone.
_UNNAMED = ("name", "locality", "end", "longitude")


class Terms:
    """A property that no language has a word for is the destination's own business, and is not among them."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, self._schema = knowledge, knowledge.schema
        self._vocabulary, self._inventory = knowledge.linker.vocabulary, knowledge.linker.inventory
        self.classes = {key: it for key, it in self._schema.classes.items() if it.listed}
        listed = {key for it in self.classes.values() for key in it.properties}
        named = {key for key in listed if self._is_named(self._schema.properties[key])}
        self.properties = {
            key: it
            for key, it in self._schema.properties.items()
            if key in named or (key in listed and it.note_on in named)
        }
        self.part_links = {it.via for it in self.properties.values() if it.via in self.properties}  # such as rooms

    def _is_named(self, prop: Property) -> bool:
        has_words = any(words.of(prop.key) != PropertyWords() for words in self._vocabulary.words.values())
        return has_words or bool(prop.on_card) or prop.kind is Kind.CHOICE or prop.key in _UNNAMED

    def present_classes(self, within: Collection[str] = ()) -> list[str]:
        """Those that have things, the largest first. `within` keeps only these classes' families."""
        counts, families = self._inventory.counts, {self._schema.family(it) for it in within if it in self.classes}
        kept = (it for it in counts if not families or not families.isdisjoint(self.classes[it].lineage))
        return sorted(kept, key=lambda it: (-counts[it], it))

    def stated(self, classes: Iterable[str]) -> list[Property]:
        """The properties that any thing of these classes has a value for."""
        classes = list(classes)
        props = (it for it in self.properties.values() if self._knowledge.has_data(classes, it.key))
        return [it for it in props if not it.volatile or self._is_reported(it.key, classes)]

    def _is_reported(self, key: str, classes: Collection[str]) -> bool:
        things = (it for it in self._knowledge.graph.column(key) if it in self._knowledge.things)
        return any(self._knowledge.is_a(thing, it) for thing in things for it in classes)

    def applies(self, key: str, classes: Collection[str]) -> bool:
        """Whether a thing of these classes could have it."""
        narrower = (it for it in self.classes.values() if any(map(it.is_a, classes)))
        return any(key in it.properties for it in narrower) or self._knowledge.has_data(classes, key)

    def of_part(self, link: str) -> dict[str, Property]:
        """What a condition on one room can be about."""
        target = self._schema.classes.get(self.properties[link].target or "")
        own = target.properties if target else ()
        return {key: it for key, it in self.properties.items() if key in own and (it.via == link or key == "name")}

    def values(self, prop: Property) -> list[str]:
        """Those of a choice that occur: in their own order if they have one, or else the most frequent first."""
        stored = self._inventory.values.get(prop.key, [])
        if prop.choices:
            stored = [it for it in prop.choices if it in stored or prop.volatile]
        return list(dict.fromkeys(value for it in stored for value in self._vocabulary.values_covering(prop.key, it)))

    def value_called(self, prop: Property, text: str) -> str | None:
        """Whatever its case, and by its word in any language. It need not occur."""
        entries = [it for words in self._vocabulary.words.values() for it in words.of(prop.key).values.items()]
        known = {fold(word.text): value for value, entry in entries for word in entry.words}
        known |= {fold(it): it for it in (*(value for value, _ in entries), *prop.choices, *self.values(prop))}
        return known.get(fold(text))

    def words_for(self, key: str) -> list[str]:
        """A class's or property's words in all languages."""
        entries = (it.classes.get(key) or it.of(key) for it in self._vocabulary.words.values())
        return [text for entry in entries for word in entry.words for text in (word.text, word.plural) if text]


def is_amount(prop: Property) -> bool:
    return prop.kind is Kind.NUMBER or prop.unit == "clock"


def can_order_by(prop: Property) -> bool:
    return is_amount(prop) or prop.ranked or prop.kind is Kind.MOMENT


def can_group_by(prop: Property, terms: Terms) -> bool:
    return prop.kind in (Kind.CHOICE, Kind.NUMBER) or prop.target in terms.classes


def condition_type(prop: Property, terms: Terms) -> str:
    """The `type` of the condition that tests its values."""
    if prop.kind is Kind.FLAG:
        return "flag"
    if is_amount(prop):
        return "between"
    if prop.kind is Kind.CHOICE or prop.target in terms.classes:
        return "is"
    if prop.key in terms.part_links:
        return "has"
    if prop.kind is Kind.MOMENT or prop.key == "hours":
        return "open"
    return "contains" if prop.kind is Kind.TEXT and prop.key != "image" else "known"
