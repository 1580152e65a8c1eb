"""Gaps, and the review of the facts that were found to fill them."""

import time
from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter

from gastgraph import enriching
from gastgraph.curating.decision_list import Decided
from gastgraph.curating.opening_times import OpeningTimes, expression_of
from gastgraph.curating.settling import dismiss_dispute
from gastgraph.enriching import Fact, Proposal, Reason, State, Task
from gastgraph.settings.destination import origins_in_use
from gastgraph.web.console.access import CURATORS, ThisAction
from gastgraph.web.console.context import ThisConsole
from gastgraph.web.console.routes.edits import recorded
from gastgraph.web.console.routes.values import Explaining, Limit, Line, Noted, Offset

_GAPS_KEPT_SECONDS = 60  # finding them reads the whole graph

router = APIRouter(route_class=Explaining)


class Dispute(Noted):
    thing: Line
    property: Line | None = None


class Judgement(Noted):
    verdict: Literal["accept", "reject", "reopen"]
    value: Line | None = None
    hours: OpeningTimes | None = None  # in place of the value


@dataclass(frozen=True)
class Found:
    total: int
    facts: list[Fact]
    proposals: list[Proposal]


@dataclass(frozen=True)
class Gaps:
    total: int
    tasks: list[Task]
    can_look: bool  # whether the settings allow the job `enrich` anything


@router.get("/gaps")
def list_gaps(console: ThisConsole, reason: Reason | None = None, offset: Offset = 0, limit: Limit = 50) -> Gaps:
    desk = console.desk
    version = desk.release.id, tuple(of.undone_at for of in desk.decisions()), time.monotonic() // _GAPS_KEPT_SECONDS
    tasks = console.kept("gaps", version, lambda: enriching.find_tasks(desk, console.now))
    chosen = [task for task in tasks if reason in (None, task.reason)]
    return Gaps(len(chosen), chosen[offset : offset + limit], bool(origins_in_use(desk.destination)))


@router.post("/gaps/dismissals", status_code=201, dependencies=CURATORS)
def dismiss_a_dispute(given: Dispute, console: ThisConsole, action: ThisAction) -> Decided:
    return recorded(
        console, action, dismiss_dispute(console.desk, given.thing, given.property, action.signed(given.note))
    )


@router.get("/found")
def list_found(
    console: ThisConsole, state: State = State.REVIEW, thing: Line = "", offset: Offset = 0, limit: Limit = 40
) -> Found:
    desk, is_queue = console.desk, state is State.REVIEW
    facts = enriching.facts_to_review(desk) if is_queue else enriching.found_facts(desk, state)
    facts = [fact for fact in facts if thing in ("", fact.entity)]
    proposals = enriching.proposals(desk) if is_queue and not thing else []
    return Found(len(facts) + len(proposals), facts[offset : offset + limit], proposals[:limit])


@router.put("/found/{fact}", dependencies=CURATORS)
def judge_found_fact(fact: str, given: Judgement, console: ThisConsole, action: ThisAction) -> dict[str, list[int]]:
    """Accepting can make a decision too, which has to be undone by itself."""
    desk, signature, action.detail = console.desk, action.signed(given.note), f"{given.verdict} {fact}"
    earlier = len(desk.decisions())
    if given.verdict == "accept":
        verdict = enriching.accept(desk, fact, signature, expression_of(given.hours) if given.hours else given.value)
    else:
        verdict = (enriching.reject if given.verdict == "reject" else enriching.reopen)(desk, fact, signature)
    action.detail += f": {verdict.property} {verdict.value}"
    return {"decisions": [of.id for of in desk.decisions()[earlier:] if of.author == signature.author]}
