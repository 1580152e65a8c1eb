"""The way on from a search that is too broad, or empty."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from actions.answer import Button, payload
from actions.dialogue.turn import Turn
from actions.request import Is, OneOf, Search, topic
from actions.search.running import Matches
from actions.search.suitability import is_age
from actions.wording.conditions import condition_words
from actions.wording.phrasing import sentence_case
from shapes.entities import Entity, Intent
from shapes.joins import unbroken
from shapes.model import Kind, Property

MAX_BUTTONS = 5
MAX_LOOSENINGS = 3


@dataclass(frozen=True)
class _Split:
    question: str
    entity: str
    counts: Counter[str]
    title: Callable[[str], str]

    def gain(self, total: int) -> float:
        """The information in the guest's pick. Results that no button leads to count for nothing."""
        return -sum(n / total * math.log(n / total) for _, n in self.counts.most_common(MAX_BUTTONS) if n <= total)


def best_split(turn: Turn, search: Search, things: Sequence[str]) -> tuple[str, list[Button]] | None:
    """The question whose answers divide the results most evenly, with a button for each."""
    splits = [split for split in _splits(turn, search, things) if len(split.counts) > 1]
    best = max(splits, key=lambda split: split.gain(len(things)), default=None)
    if best is None:
        return None
    buttons = [
        Button(f"{sentence_case(best.title(value))} ({count})", payload(Intent.SEARCH, **{best.entity: value}))
        for value, count in best.counts.most_common(MAX_BUTTONS)
    ]
    return unbroken(best.question), buttons


def _splits(turn: Turn, search: Search, things: Sequence[str]) -> Iterator[_Split]:
    knowledge, phrasing = turn.knowledge, turn.phrasing
    leaves = Counter(key for thing in things for key in knowledge.things[thing].classes)
    kinds: Counter[str] = Counter()
    for leaf, count in leaves.items():
        lineage = [key for key in knowledge.schema.classes[leaf].lineage if key != "Place"]
        above = next((lineage.index(key) for key in search.classes if key in lineage), 0)
        kinds.update({lineage[above - 1]: count} if above else {})
    yield _Split(turn.say("which_kind"), Entity.KIND, kinds, lambda key: phrasing.kind(key, plural=True))
    settled = set(map(topic, search.where))
    for prop in knowledge.schema.properties_of(search.classes[0]):
        question = phrasing.words.of(prop.key).narrow
        if question and prop.key not in settled and not prop.volatile and knowledge.has_data(search.classes, prop.key):
            column = knowledge.graph.column(prop.key)
            stored = Counter(tuple(column[thing]) for thing in things if thing in column)
            yield _property_split(turn, prop, question, stored)


def _property_split(turn: Turn, prop: Property, question: str, stored: Counter[tuple[str, ...]]) -> _Split:
    vocabulary, phrasing = turn.knowledge.linker.vocabulary, turn.phrasing
    counts: Counter[str] = Counter()
    for values, count in stored.items():
        keys = {key for value in values for key in vocabulary.values_covering(prop.key, value)}
        counts.update(dict.fromkeys(sorted(keys) if prop.kind is Kind.CHOICE else values, count))
    if prop.kind is Kind.LINK:
        places = Counter({place: n for place, n in counts.items() if place in turn.knowledge.linker.names.places})
        return _Split(question, Entity.PLACE, places, phrasing.name)
    if prop.kind is Kind.NUMBER:
        return _Split(question, prop.key, counts, lambda value: phrasing.amount(prop, Decimal(value)))
    return _Split(question, prop.key, counts, lambda value: phrasing.choice(prop.key, value))


@dataclass(frozen=True)
class Loosening:
    search: Search
    matches: Matches
    given_up: str
    choices: dict[str, str]
    button: Button


def loosenings(turn: Turn, search: Search, second_choice: Is | None) -> list[Loosening]:
    """The searches that give up one condition and find something. The place is given up last."""
    phrasing, knowledge = turn.phrasing, turn.knowledge
    if second_choice:
        other = search.without(*(it for it in search.where if topic(it) == second_choice.prop)).adding(second_choice)
        if (matches := turn.find(other)).ids:
            choices = {second_choice.prop: second_choice.values[0]}
            button = Button(sentence_case(condition_words(phrasing, second_choice)), payload(Intent.SEARCH, **choices))
            return [Loosening(other, matches, "", choices, button)]
    options = []
    for condition in (it for it in search.where if not is_age(it)):
        looser = search.without(*(it for it in search.where if topic(it) == topic(condition)))
        if given_up := condition_words(phrasing, condition):
            is_place = topic(condition) in knowledge.place_links or isinstance(condition, OneOf)
            options.append((is_place, looser, given_up, {"drop": topic(condition)}))
    family = knowledge.schema.family(search.classes[0])
    if family not in search.classes and knowledge.schema.classes[family].sells:  # a petrol station is no pharmacy
        options.append((False, search.but(classes=(family,)), phrasing.kind(search.classes[0]), {"kind": family}))
    found = []
    for is_place, looser, given_up, choices in options:
        matches = turn.find(looser)
        if matches.ids:
            title = turn.say("button.loosen", len(matches.ids), value=given_up)
            button = Button(title, payload(Intent.SEARCH, **choices))
            found.append((is_place, len(matches.ids), Loosening(looser, matches, given_up, choices, button)))
    return [option for _, _, option in sorted(found, key=lambda entry: entry[:2])[:MAX_LOOSENINGS]]
