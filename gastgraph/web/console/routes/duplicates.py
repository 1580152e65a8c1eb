"""The review of possible duplicates."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field, StrictBool

from gastgraph import curating
from gastgraph.curating.decision_list import Decided
from gastgraph.curating.merge_outlook import facts_after_merge
from gastgraph.curating.served_facts import Shown, served_facts
from gastgraph.web.console.access import CURATORS, ThisAction
from gastgraph.web.console.context import ThisConsole
from gastgraph.web.console.routes.edits import recorded
from gastgraph.web.console.routes.values import Explaining, Limit, Line, Noted
from kg_pipeline.claims.notes import Evidence

router = APIRouter(route_class=Explaining)


class Verdict(Noted):
    left: Line
    right: Line
    same: StrictBool


class Split(Noted):
    records: Annotated[list[Line], Field(min_length=1)]


@dataclass(frozen=True)
class Side:
    id: str
    name: str
    type: str
    facts: dict[str, list[Shown]]


@dataclass(frozen=True)
class Pair:
    left: Side
    right: Side
    score: float
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True)
class Comparison:
    left: Side
    right: Side
    merged: dict[str, list[Shown]]


@dataclass(frozen=True)
class Queue:
    total: int
    items: list[Pair]


@router.get("/duplicates")
def list_duplicates(console: ThisConsole, thing: Line = "", limit: Limit = 40) -> Queue:
    desk = console.desk
    queue = curating.review_queue(desk, thing or None)
    pairs = [Pair(_side(desk, of.left), _side(desk, of.right), of.score, of.evidence) for of in queue[:limit]]
    return Queue(len(queue), pairs)


@router.get("/duplicates/comparison")
def compare_things(left: Line, right: Line, console: ThisConsole) -> Comparison:
    desk = console.desk
    one, other = desk.find(left), desk.find(right)
    return Comparison(_side(desk, one), _side(desk, other), facts_after_merge(desk, one, other))


def _side(desk: curating.Desk, iri: str) -> Side:
    return Side(iri, desk.name(iri), next((cls.key for cls in desk.classes(iri)), ""), served_facts(desk, iri))


@router.post("/duplicates", status_code=201, dependencies=CURATORS)
def judge_pair(given: Verdict, console: ThisConsole, action: ThisAction) -> Decided:
    action.detail = f"{given.left} {given.right}"
    decision = curating.judge(console.desk, given.left, given.right, action.signed(given.note), same=given.same)
    return recorded(console, action, decision)


@router.post("/splits", status_code=201, dependencies=CURATORS)
def split_thing(given: Split, console: ThisConsole, action: ThisAction) -> Decided:
    action.detail = " ".join(given.records)
    return recorded(console, action, curating.split(console.desk, given.records, action.signed(given.note)))
