"""Measures accuracy on random samples of the served facts.

Facts are drawn with replacement, so the share of right draws estimates the accuracy without further weighting. A fact
that is drawn several times is checked once.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from functools import cache, partial
from itertools import islice
from typing import Literal

from pydantic import BaseModel
from scipy.stats import binomtest
from sqlalchemy import Engine, select

from gastgraph.curating import Desk
from gastgraph.curating.served_facts import Shown, served_facts
from gastgraph.enriching.demand import stored_answers
from gastgraph.storage.console_database import checks, rounds
from shapes.errors import InputError

Frame = Literal["told", "all"]  # facts as often as guests were told them, or all facts alike
Verdict = Literal["right", "wrong", "unsure"]
Fact = tuple[str, str]  # an entity, and a property's key
_Served = Callable[[str], Mapping[str, list[Shown]]]


class Check(BaseModel):
    id: int
    entity: str
    caption: str
    property: str
    shown: list[Shown]
    told: int
    draws: int
    verdict: Verdict | None
    user: str | None


class Accuracy(BaseModel):
    """Of the draws that were judged right or wrong, with a 95% Wilson interval."""

    draws: int
    share: float
    low: float
    high: float


class ThingPages(BaseModel):
    id: int
    at: datetime
    user: str
    release: str
    frame: Frame
    checks: list[Check]
    accuracy: Accuracy | None


def times_told(desk: Desk) -> Counter[Fact]:
    """In the latest stored turns: the facts that answers stated, and those on the cards of search results."""
    on_cards = [prop.key for prop in desk.schema.properties.values() if prop.on_card is not None]
    told: Counter[Fact] = Counter()
    resolve = cache(desk.release.resolve)
    for _, _, answer in stored_answers(desk.destination.state):
        keys = {*(answer.get("stated") or ()), *(on_cards if answer.get("kind") == "results" else ())}
        entities = filter(None, (resolve(item["id"]) for item in answer.get("items") or ()))
        told.update((entity, key) for entity in entities for key in keys)
    return told


def draw_told(told: Mapping[Fact, int], served: _Served, chance: random.Random) -> Iterator[Fact]:
    pool = {fact: times for fact, times in sorted(told.items()) if fact[1] in served(fact[0])}
    if not pool:
        remedy = "Check all facts alike until they have."
        raise InputError("guests have not been told any fact of this release yet", remedy=remedy)
    while True:
        yield from chance.choices(list(pool), list(pool.values()), k=100)


def draw_any(things: Sequence[str], most: int, served: _Served, chance: random.Random) -> Iterator[Fact]:
    """Each thing has `most` slots, some of them empty, so that every fact has the same chance."""
    while True:
        thing = chance.choice(things)
        if (slot := chance.randrange(most)) < len(keys := sorted(served(thing))):
            yield thing, keys[slot]


def accuracy_of(judged: Sequence[Check]) -> Accuracy | None:
    right, wrong = (sum(check.draws for check in judged if check.verdict == of) for of in ("right", "wrong"))
    if not (draws := right + wrong):
        return None
    interval = binomtest(right, draws).proportion_ci(method="wilson")
    return Accuracy(draws=draws, share=right / draws, low=interval.low, high=interval.high)


class SpotChecks:
    def __init__(self, records: Engine) -> None:
        self._records = records

    def draw(self, desk: Desk, things: Sequence[str], frame: Frame, size: int, user: str) -> ThingPages:
        served, told, chance = cache(partial(served_facts, desk)), times_told(desk), random.Random()
        if frame == "told":
            facts = draw_told(told, served, chance)
        elif any(map(served, things)):
            facts = draw_any(things, len(desk.schema.properties), served, chance)
        else:
            raise InputError("the release has no fact to check")
        drawn = [
            {"entity": entity, "caption": desk.caption(entity), "property": key, "draws": draws}
            | {"shown": list(map(asdict, served(entity)[key])), "told": told[entity, key]}
            for (entity, key), draws in Counter(islice(facts, size)).items()
        ]
        with self._records.begin() as db:
            new = rounds.insert().values(at=datetime.now(UTC), user=user, release=desk.release.id, frame=frame)
            number = db.execute(new.returning(rounds.c.id)).scalar_one()
            db.execute(checks.insert().values(round=number), drawn)
        return self.latest(1, number)[0]

    def judge(self, check: int, verdict: Verdict | None, user: str) -> ThingPages:
        update = checks.update().where(checks.c.id == check).values(verdict=verdict, user=verdict and user)
        with self._records.begin() as db:
            if not (number := db.scalar(update.returning(checks.c.round))):
                raise InputError(f"there is no spot check {check}")
        return self.latest(1, number)[0]

    def latest(self, count: int, up_to: int | None = None) -> list[ThingPages]:
        chosen = select(rounds).where(rounds.c.id <= up_to) if up_to else select(rounds)
        found = []
        with self._records.connect() as db:
            for row in db.execute(chosen.order_by(rounds.c.id.desc()).limit(count)).mappings().all():
                own = db.execute(select(checks).where(checks.c.round == row["id"]).order_by(checks.c.id)).mappings()
                drawn = [Check(**of) for of in own]
                found.append(ThingPages(**row, checks=drawn, accuracy=accuracy_of(drawn)))
        return found
