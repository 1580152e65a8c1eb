"""The things that an upload would add although they may be there already."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from actions.knowledge import Knowledge
from kg_pipeline.claims.ledger import Ledger
from shapes.folding import folded_words


@dataclass(frozen=True)
class Lookalike:
    name: str
    other_id: str
    other_name: str


def lookalikes(new: Collection[str], old: Collection[str], knowledge: Knowledge, ledger: Ledger) -> list[Lookalike]:
    """Those that would wait for review, and namesakes in one town, whatever else tells them apart."""
    things = knowledge.things
    pairs = [both for it in ledger.review_pairs() for both in ((it.left, it.right), (it.right, it.left))]

    def names(thing: str) -> list[tuple[str, ...]]:
        return list(map(folded_words, (*things[thing].names.values(), *things[thing].aliases)))

    called = defaultdict(list)
    for thing in sorted(it for it in old if not knowledge.is_a(it, "Event")):  # an event's dates share its name
        for name in names(thing):
            called[name].append(thing)
    for thing in sorted(new):
        for other in (other for name in names(thing) for other in called.get(name, ())):
            if len({*things[thing].places[:1], *things[other].places[:1]}) < 2:
                pairs.append((thing, other))
    return [
        Lookalike(things[thing].name(""), other, things[other].name(""))
        for thing, other in dict.fromkeys(pairs)
        if thing in new and other in old
    ]
