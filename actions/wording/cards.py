"""The short form in which a thing stands in a list."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from actions.answer import Item, Picture, payload
from actions.graph.passages import Passage
from actions.graph.pictures import pictures_of
from actions.graph.reading import Facts
from actions.wording.events import event_dates
from actions.wording.hours import hours_on
from actions.wording.phrasing import Phrasing, sentence_case
from shapes.entities import Intent
from shapes.model import Kind, Property

_ALWAYS = ("phone", "website", "latitude", "longitude")


def cards(
    things: Sequence[str],
    phrasing: Phrasing,
    also: Sequence[str] = (),
    *,
    metres: Mapping[str, float] | None = None,
    day: datetime | None = None,
    quotes: Mapping[str, Passage] | None = None,
    parts: Mapping[str, list[str]] | None = None,
) -> list[Item]:
    """`also` names properties to show besides the usual ones. Hours are shown for `day`."""
    knowledge = phrasing.knowledge
    shown = {thing: _shown_properties(thing, phrasing, also) for thing in things}
    keys = [*_ALWAYS, *(prop.key for props in shown.values() for prop in props)]
    facts = knowledge.graph.facts(things, keys, phrasing.language)
    pictures = pictures_of(things, knowledge.graph, phrasing.language)
    items = []
    for thing, props in shown.items():
        superseded = {prop.live_value_of for prop in props if prop.kind is Kind.NUMBER and facts.all(thing, prop.key)}
        superseded -= {key for key in also if _differs_today(thing, key, props, facts, phrasing)}
        room = rooms_in_words((parts or {}).get(thing, []), phrasing)[:1]
        superseded |= {"price", "priceToday", "capacity"} if room else set()
        details = room + [_detail(thing, prop, facts, phrasing, day) for prop in props if prop.key not in superseded]
        point = facts.point(thing)
        if metres and thing in metres:
            details.insert(0, phrasing.replies.say("away", distance=phrasing.replies.distance(metres[thing])))
        quote = (quotes or {}).get(thing)
        items.append(
            Item(
                thing,
                phrasing.name(thing),
                phrasing.kind_of(thing),
                payload(Intent.ASK, thing=thing),
                tuple(dict.fromkeys(filter(None, details))),
                quote.text if quote else None,
                facts.one(thing, "phone"),
                facts.one(thing, "website"),
                point.latitude if point else None,
                point.longitude if point else None,
                image=Picture(*pictures[thing]) if thing in pictures else None,
            )
        )
    return items


def _differs_today(thing: str, key: str, props: Sequence[Property], facts: Facts, phrasing: Phrasing) -> bool:
    """Today's price alone would belie a list that was filtered or sorted by the usual one."""
    both = (it for it in props if key in (it.key, it.live_value_of) and it.kind is Kind.NUMBER)
    return len({phrasing.values(it, cells) for it in both if (cells := facts.all(thing, it.key))}) > 1


def rooms_in_words(rooms: Sequence[str], phrasing: Phrasing) -> list[str]:
    """Linked things that have no listing of their own, the cheapest first."""
    props = [phrasing.knowledge.schema.properties[key] for key in ("capacity", "price")]
    facts = phrasing.knowledge.graph.facts(rooms[:50], ["name", *(prop.key for prop in props)], phrasing.language)
    lines = []
    for room in sorted(rooms[:50], key=lambda it: float(facts.one(it, "price") or "inf")):
        details = ", ".join(phrasing.values(prop, cells) for prop in props if (cells := facts.all(room, prop.key)))
        name = facts.one(room, "name")
        lines.append(f"{name} ({details})" if name and details else name or details)
    return list(dict.fromkeys(filter(None, lines)))


def _shown_properties(thing: str, phrasing: Phrasing, also: Sequence[str]) -> list[Property]:
    knowledge = phrasing.knowledge
    props = knowledge.properties_of(thing)
    usual = sorted((prop for prop in props if prop.on_card), key=lambda prop: prop.on_card or 0)
    shown = [*usual, *(prop for key in also for prop in props if prop.key == key and prop not in usual)]
    shown = [it for prop in shown for it in (*(live for live in props if live.live_value_of == prop.key), prop)]
    everywhere = {"town"} if knowledge.linker.inventory.counts.get("City") == 1 else set()
    classes = knowledge.things[thing].classes
    return [
        prop for prop in dict.fromkeys(shown) if prop.key not in everywhere and knowledge.has_data(classes, prop.key)
    ]


def card_detail(thing: str, prop: Property, phrasing: Phrasing) -> str:
    """One property as a card shows it."""
    return _detail(thing, prop, phrasing.knowledge.graph.facts([thing], [prop.key], phrasing.language), phrasing, None)


def _detail(thing: str, prop: Property, facts: Facts, phrasing: Phrasing, day: datetime | None) -> str:
    cells, entry = facts.all(thing, prop.key), phrasing.words.of(prop.key)
    if not cells or (prop.volatile and day and day.date() != phrasing.knowledge.now().date()):
        return ""
    if prop.unit == "money" and not any(float(cell.value) for cell in cells):
        return phrasing.replies.say("free")
    if prop.key == "start":
        return event_dates(thing, phrasing)
    if prop.key == "hours":
        return hours_on(thing, day or phrasing.knowledge.now(), phrasing)
    if prop.kind is Kind.FLAG and cells[0].value == "true":
        return phrasing.bare_label(prop.key)
    if prop.kind is Kind.FLAG and entry.card:
        return entry.card
    value = phrasing.values(prop, cells)
    if entry.card:
        return phrasing.replies.fill(entry.card, value=value, name="")
    is_plain = prop.on_card or (prop.kind is Kind.TEXT and not prop.unit and not prop.labels)
    return value if is_plain else phrasing.replies.labelled(sentence_case(phrasing.bare_label(prop.key)), value)
