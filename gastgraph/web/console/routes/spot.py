"""Spot checks."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from gastgraph.insights.spot_checks import Frame, ThingPages, Verdict
from gastgraph.web.console.access import CURATORS, ThisAction
from gastgraph.web.console.context import ThisConsole
from gastgraph.web.console.routes.things import inventory_of
from gastgraph.web.console.routes.values import Form, Limit, Number
from gastgraph.web.learning_routes import ONLY_NUMBERS

router = APIRouter()


class Sample(Form):
    frame: Frame = "told"
    size: Annotated[int, Field(ge=1, le=200), ONLY_NUMBERS] = 30


class Judgement(Form):
    verdict: Verdict | None


@router.get("/spot-checks")
def list_rounds(console: ThisConsole, limit: Limit = 12) -> list[ThingPages]:
    return console.spot_checks.latest(limit)


@router.post("/spot-checks", status_code=201, dependencies=CURATORS)
def draw_sample(given: Sample, console: ThisConsole, action: ThisAction) -> ThingPages:
    action.detail, things = f"{given.size} of {given.frame}", list(inventory_of(console).things)
    return console.spot_checks.draw(console.desk, things, given.frame, given.size, action.user.name)


@router.put("/spot-checks/{check}", dependencies=CURATORS)
def judge_spot_check(check: Number, given: Judgement, console: ThisConsole, action: ThisAction) -> ThingPages:
    judged = console.spot_checks.judge(check, given.verdict, action.user.name)
    fact = next(of for of in judged.checks if of.id == check)
    action.detail = f"{fact.caption}, {fact.property}: {given.verdict or 'taken back'}"
    return judged
