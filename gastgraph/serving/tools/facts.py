"""A thing's facts as typed values, each with its source."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from decimal import Decimal

from actions.graph.passages import shortened
from actions.graph.reading import Cell
from actions.json_requests.terms import Terms
from actions.search.hours import hours_of
from actions.wording.cards import card_detail, rooms_in_words
from actions.wording.hours import describe_hours
from actions.wording.phrasing import Phrasing
from bot.assistant import Assistant
from gastgraph.serving.tools.results import Fact, Question, Thing
from gastgraph.serving.tools.sources import local_time
from shapes.model import Kind, Property

_MAX_TEXT = 2000
_MAX_LISTED = 12  # rooms, and questions
# Every item has its name and position. A picture is shown only with its credit.
_NO_FACTS = ("name", "latitude", "longitude", "image")


class FactSheets:
    def __init__(self, assistant: Assistant, phrasing: Phrasing) -> None:
        self._assistant, self._knowledge, self._phrasing = assistant, assistant.knowledge, phrasing
        self._terms = Terms(assistant.knowledge)

    def add_all(self, thing: Thing) -> None:
        own = [it.key for it in self._knowledge.properties_of(thing.id)]
        usual = {it.key for it in self._terms.stated(self._knowledge.things[thing.id].classes) if not it.note_on}
        self.add(thing, own)
        thing.not_stated, thing.faq = [it for it in thing.not_stated if it in usual], self._faq(thing.id)

    def add(self, thing: Thing, keys: Iterable[str]) -> None:
        props = [self._terms.properties[it] for it in keys if it in self._terms.properties and it not in _NO_FACTS]
        stated = self._knowledge.graph.facts([thing.id], [it.key for it in props], self._phrasing.language)
        for prop in props:
            if (cells := stated.all(thing.id, prop.key)) and (fact := self._fact(thing.id, prop, cells)):
                thing.facts.append(fact)
            else:
                thing.not_stated.append(prop.key)

    def _fact(self, thing: str, prop: Property, cells: Sequence[Cell]) -> Fact | None:
        if (value := self._value(thing, prop, cells)) in ("", []):
            return None
        is_amount = prop.kind is Kind.NUMBER and prop.unit
        fact = Fact(
            property=prop.key, value=value, text=card_detail(thing, prop, self._phrasing) if is_amount else None
        )
        steps = {it.path[0] for it in (prop, self._knowledge.schema.properties[prop.via or prop.key])}
        if sources := self._assistant.release.sources([thing], steps):
            fact.source = ", ".join(dict.fromkeys(it.supplier for it in sources))
            fact.as_of = local_time(min(it.as_of for it in sources), self._assistant)
        return fact

    def _value(self, thing: str, prop: Property, cells: Sequence[Cell]) -> bool | int | float | str | list[str]:
        phrasing, values = self._phrasing, [it.value for it in cells]
        if prop.kind is Kind.FLAG:
            # A morning's report that a lift runs says nothing of the night.
            hours = hours_of(thing, self._knowledge) if prop.live_value_of == "hours" else None
            return values[0] == "true" and (not hours or hours.is_open_at(self._knowledge.now()))
        if prop.kind is Kind.NUMBER:
            number = phrasing.representative(prop.key, map(Decimal, values))
            return int(number) if number == int(number) else float(number)
        if prop.kind is Kind.MOMENT:
            return local_time(datetime.fromisoformat(values[0]), self._assistant)
        if prop.kind is Kind.CHOICE:
            return list(
                dict.fromkeys(self._knowledge.linker.vocabulary.values_covering(prop.key, it)[0] for it in values)
            )
        if prop.key in self._terms.part_links:
            return rooms_in_words(values, phrasing)[:_MAX_LISTED]
        if prop.key == "hours":
            return describe_hours(thing, None, phrasing)
        return shortened(phrasing.values(prop, cells), _MAX_TEXT)

    def _faq(self, thing: str) -> list[Question]:
        graph, language = self._knowledge.graph, self._phrasing.language
        if not self._knowledge.schema.properties.keys() >= {"faq", "answer"}:
            return []
        entries = graph.column("faq").get(thing, [])[:_MAX_LISTED]
        stated = graph.facts(entries, ["name", "answer"], language)
        pairs = ((stated.one(it, "name"), stated.one(it, "answer")) for it in entries)
        return [Question(question=asked, answer=shortened(said, _MAX_TEXT)) for asked, said in pairs if asked and said]
