"""Sentences that state what the graph holds about one thing."""

import re
from dataclasses import dataclass, field, replace
from datetime import timedelta

from actions.dialogue.conditions import on_one_part
from actions.dialogue.turn import Turn
from actions.graph.passages import shortened
from actions.graph.reading import Facts
from actions.request import DISTANCE, Ask, Between, Condition, Is, Near, Open, Order, Search, topic
from actions.search.events import called_off, dates_of
from actions.search.hours import at_site_of, hours_of
from actions.search.running import distances, parts_meeting
from actions.wording.cards import rooms_in_words
from actions.wording.conditions import anchor_words
from actions.wording.events import describe_dates
from actions.wording.hours import MAX_NOTE, describe_hours
from actions.wording.phrasing import sentence_case
from shapes.model import Kind, Property

MAX_LINKED = 6
_WEEKLY = re.compile(r"(Mo|Tu|We|Th|Fr|Sa|Su|off|closed|[\d:,; -])+")
_FORESEEN = timedelta(days=14)
_ADDRESS = ("address", "postcode", "town", "locality")
_OF_ROOMS = ("rooms", "capacity", "price")


@dataclass
class Statements:
    sentences: list[str] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)  # sentences on what was asked and is not known
    unanswered: list[str] = field(default_factory=list)  # its properties
    missing: list[str] = field(default_factory=list)  # the properties that were asked and have no value of their own
    keys: list[str] = field(default_factory=list)  # the properties that the sentences rest on
    sparql: str = ""


def state_facts(turn: Turn, thing: str, ask: Ask) -> Statements:
    schema = turn.knowledge.schema
    props = {prop.key: prop for prop in turn.knowledge.properties_of(thing)}
    checks = {topic(it): it for it in ask.checks if topic(it) in schema.properties}
    related = {key: _related(key, props) for key in dict.fromkeys([*checks, *ask.asked])}
    if result := _rooms(turn, thing, ask):
        related = {key: group for key, group in related.items() if key not in _OF_ROOMS}
    facts = turn.knowledge.graph.facts([thing], [it for group in related.values() for it in group], turn.language)
    result = replace(result or Statements(), sparql=facts.sparql)
    for key, group in related.items():
        known = [it for it in group if facts.all(thing, it)]
        sentences = _sentences(turn, thing, key, [props[it] for it in known], facts, ask.when)
        # To a question that was read only in part, yes or no might be the wrong way round.
        if isinstance(check := checks.get(key), Is | Between) and key in known and not ask.is_open:
            sentences.insert(0, turn.say("yes_answer" if _holds(turn, check, thing) else "no_answer"))
        result.sentences += sentences
        result.keys += known if sentences else []
        result.missing += [key] if key in props and key not in known and not props[key].volatile else []
        result.unanswered += [] if sentences else [key]
    for near in (it for it in ask.checks if isinstance(it, Near)):
        _distance(turn, thing, near, result)
    result.unknown += _not_known(turn, thing, result.unanswered)
    result.sentences = list(dict.fromkeys(result.sentences))
    return result


def _not_known(turn: Turn, thing: str, keys: list[str]) -> list[str]:
    phrasing, labels = turn.phrasing, dict[str, list[str]]()
    for prop in map(turn.knowledge.schema.properties.__getitem__, keys):
        if prop.kind is not Kind.FLAG:
            labels.setdefault("not_known", []).append(phrasing.bare_label(prop.key))
        elif prop.labels or phrasing.words.of(prop.key).says:
            labels.setdefault("not_mentioned", []).append(phrasing.quoted([phrasing.bare_label(prop.key)]))
        else:
            labels.setdefault("has_unknown", []).append(phrasing.label(prop.key))
    return [turn.say(key, name=phrasing.name(thing), label=phrasing.replies.one_of(own)) for key, own in labels.items()]


def _distance(turn: Turn, thing: str, near: Near, result: Statements) -> None:
    name = turn.phrasing.name(thing)
    if not (metres := distances(near, [thing], turn.knowledge, turn.language, turn.location)):
        result.unknown.append(turn.say("no_position", name=name))
        return
    origin = anchor_words(turn.phrasing, near)
    if isinstance(near.to, Search):
        closest = near.to.adding(Near(to=thing)).but(order=(Order(prop=DISTANCE),))
        origin = turn.phrasing.name(turn.find(closest).ids[0])
    distance = turn.phrasing.replies.distance(metres[thing])
    result.sentences.append(turn.say("distance", name=name, value=origin, distance=distance))
    result.keys.append("latitude")


def _related(key: str, props: dict[str, Property]) -> list[str]:
    """The property, with those that complete it or stand in for it."""
    companions = {
        "address": ["postcode", "town", "locality", "venue"],
        "start": ["end", "venue", "hoursNote"],
        "price": ["freeEntry"],
        "freeEntry": ["price"],
        "rating": ["stars"],
        "stars": ["rating"],
    }
    live = [prop.key for prop in props.values() if prop.live_value_of == key]
    notes = [prop.key for prop in props.values() if prop.note_on == key]
    behind = props[key].live_value_of if key in props else None
    if key == "hours" and "start" in props:
        return _related("start", props)
    return [it for it in (*live, key, *companions.get(key, []), *notes, behind) if it in props]


def _holds(turn: Turn, check: Condition, thing: str) -> bool:
    return thing in turn.find(Search(classes=tuple(turn.knowledge.things[thing].classes), where=(check,))).ids


def _sentences(turn: Turn, thing: str, key: str, known: list[Property], facts: Facts, when: Open | None) -> list[str]:
    keys = [prop.key for prop in known]
    if key == "address" and known:
        return _whereabouts(turn, thing, facts)
    if "start" in keys:
        return _dates(turn, thing, facts, [prop for prop in known if prop.key in ("venue", "hoursNote")])
    now = turn.knowledge.now()
    if when and not when.start <= now < when.end and when.start.date() != now.date():
        known = [prop for prop in known if not prop.volatile]  # today's value says nothing of another day
    if key in keys:
        known = [prop for prop in known if prop.note_on != key or prop.kind is Kind.TEXT]
    if key == "price":  # "entry is not free" is no price
        known = [prop for prop in known if prop.key != "freeEntry" or facts.one(thing, prop.key) != "false"]
    if when and any(prop.live_value_of == "hours" and facts.one(thing, prop.key) == "false" for prop in known):
        known = [prop for prop in known if prop.key != "hours"]  # a lift that stands still is not "open today"
    sentences = []
    for prop in known:
        if prop.key == "hours":
            sentences.append(describe_hours(thing, when, turn.phrasing))
            sentences += [turn.say("regular_hours")] if when and _may_differ(turn, thing, when) else []
        elif not _contradicts_hours(turn, thing, prop, facts):
            sentences.append(_sentence(turn, thing, prop, facts))
    return [sentence for sentence in sentences if sentence]


def _may_differ(turn: Turn, thing: str, when: Open) -> bool:
    """Hours that say nothing of holidays or dates are no promise for a holiday, or for weeks ahead."""
    knowledge, hours = turn.knowledge, hours_of(thing, turn.knowledge)
    if not hours or not _WEEKLY.fullmatch(hours.expression):
        return False
    return when.start - knowledge.now() > _FORESEEN or at_site_of(thing, "PH", knowledge).is_open_at(when.start)


def _contradicts_hours(turn: Turn, thing: str, prop: Property, facts: Facts) -> bool:
    """A morning's report that a lift runs is not repeated at night."""
    hours = hours_of(thing, turn.knowledge)
    if prop.live_value_of != "hours" or not hours or facts.one(thing, prop.key) != "true":
        return False
    return not hours.is_open_at(turn.knowledge.now())


def _sentence(turn: Turn, thing: str, prop: Property, facts: Facts) -> str:
    phrasing, cells = turn.phrasing, facts.all(thing, prop.key)
    entry, name, label = phrasing.words.of(prop.key), phrasing.name(thing), phrasing.label(prop.key)
    if prop.kind is Kind.FLAG:
        holds = cells[0].value == "true"
        own = entry.says if holds else entry.denies
        plain = phrasing.bare_label(prop.key)
        if prop.labels and not own and not entry.label:
            return turn.say("listed_with" if holds else "listed_without", name=name, label=plain)
        return (
            phrasing.replies.fill(own, name=name, value="")
            if own
            else turn.say("has" if holds else "lacks", name=name, label=label, word=plain)
        )
    if prop.note_on and prop.kind is Kind.TEXT:
        note = shortened(cells[0].value.replace("\n", " · "), MAX_NOTE)
        return turn.say("note", name=name, label=phrasing.label(prop.note_on), value=note)
    value = phrasing.values(prop, cells) or _unlisted_targets(turn, [cell.value for cell in cells])
    if not value:
        return ""
    if entry.says:
        return phrasing.replies.fill(entry.says, name=name, value=value)
    return sentence_case(turn.say("fact", name=name, label=label, value=value))


def _unlisted_targets(turn: Turn, targets: list[str]) -> str:
    lines = rooms_in_words(targets, turn.phrasing)
    rest = [turn.say("and_more", len(lines) - MAX_LINKED)] if len(lines) > MAX_LINKED else []
    return turn.phrasing.replies.series([*lines[:MAX_LINKED], *rest])


def _rooms(turn: Turn, thing: str, ask: Ask) -> Statements | None:
    """A question about one kind or size of room is answered by those rooms, each with its own price."""
    wanted = list(on_one_part([it for it in ask.checks if topic(it) in _OF_ROOMS], turn.knowledge.schema.properties))
    every = turn.knowledge.graph.column("rooms").get(thing)
    if not every and "rooms" in map(topic, wanted) and "price" in ask.asked:
        return _price_of_unlisted_room(turn, thing)
    if not every or {"rooms", "capacity"}.isdisjoint(map(topic, wanted)):
        return None
    name, rooms = turn.phrasing.name(thing), parts_meeting(wanted, turn.knowledge, [thing]).get(thing)
    says = str(turn.phrasing.words.of("rooms").says)
    listed = turn.phrasing.replies.fill(says, name=name, value=_unlisted_targets(turn, rooms or every))
    return Statements([listed] if rooms else [turn.say("no_such_room", name=name), listed], keys=["rooms"])


def _price_of_unlisted_room(turn: Turn, thing: str) -> Statements | None:
    """The one price that is known may be another room's. A note may give this one's."""
    properties = turn.knowledge.schema.properties
    facts, name = turn.knowledge.graph.facts([thing], ["price", "priceNote"], turn.language), turn.phrasing.name(thing)
    if facts.all(thing, "priceNote"):
        return Statements([_sentence(turn, thing, properties["priceNote"], facts)], keys=["priceNote"])
    if not (cells := facts.all(thing, "price")):
        return None
    value = turn.phrasing.values(properties["price"], cells)
    return Statements([turn.say("room_price_unknown", name=name, value=value)], keys=["price"], missing=["rooms"])


def _whereabouts(turn: Turn, thing: str, facts: Facts) -> list[str]:
    """An event is at its venue, whose address stands in for its own."""
    knowledge, venue = turn.knowledge, facts.one(thing, "venue")
    at_venue = _sentence(turn, thing, knowledge.schema.properties["venue"], facts) if venue else ""
    if venue and venue in knowledge.things and not facts.one(thing, "address"):
        of_venue = knowledge.graph.facts([venue], _ADDRESS, turn.language)
        thing, facts = (venue, of_venue) if of_venue.one(venue, "address") else (thing, facts)
    has_address = any(facts.one(thing, key) for key in _ADDRESS)
    return list(filter(None, [at_venue, _address(turn, thing, facts, bool(at_venue)) if has_address else ""]))


def _address(turn: Turn, thing: str, facts: Facts, has_venue: bool) -> str:
    phrasing, town = turn.phrasing, facts.one(thing, "town")
    locality = facts.one(thing, "locality") or (phrasing.name(town) if town in turn.knowledge.things else None)
    street = facts.one(thing, "address")
    place = " ".join(filter(None, (facts.one(thing, "postcode"), locality)))
    if not street:
        return turn.say("in_town" if has_venue else "only_town", name=phrasing.name(thing), value=place)
    return turn.say("address", name=phrasing.name(thing), value=", ".join(filter(None, (street, place))))


def _dates(turn: Turn, thing: str, facts: Facts, others: list[Property]) -> list[str]:
    is_off = called_off(thing, turn.knowledge) or dates_of(thing, turn.knowledge)[1] < turn.knowledge.now()
    return [*describe_dates(thing, turn.phrasing), *(_sentence(turn, thing, it, facts) for it in others if not is_off)]
