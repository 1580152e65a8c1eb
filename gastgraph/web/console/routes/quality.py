"""Scores and trends, and the records behind each cause."""

from dataclasses import dataclass, replace
from typing import Literal

from fastapi import APIRouter, HTTPException, Response

from gastgraph.assessing import assess, quality_as_dqv
from gastgraph.curating.decision_list import Decided
from gastgraph.curating.problems import Case, Cause, problems_of
from gastgraph.curating.settling import dismiss_cases, without_dismissed
from gastgraph.web.console.access import CURATORS, ThisAction
from gastgraph.web.console.context import Console, ThisConsole
from gastgraph.web.console.routes.edits import recorded
from gastgraph.web.console.routes.values import Explaining, Limit, Line, Noted, Offset
from gastgraph.web.description import media
from kg_pipeline.assessment.dimensions import MEANINGS, Dimension
from kg_pipeline.assessment.model import Assessment
from kg_pipeline.assessment.report import as_html
from kg_pipeline.claims.findings import FINDINGS_FILE

router = APIRouter(route_class=Explaining)


class Dismissal(Noted):
    case: Line | None = None  # without it, all cases of the problem


@dataclass(frozen=True)
class Quality:
    assessment: Assessment
    meanings: dict[Dimension, str]


@dataclass(frozen=True)
class Problem:
    id: str
    cause: Cause
    total: int


@dataclass(frozen=True)
class NamedCase(Case):
    name: str | None


@dataclass(frozen=True)
class Cases(Problem):
    cases: list[NamedCase]


@router.get("/quality")
def quality(console: ThisConsole) -> Quality:
    return Quality(assess(console.destination, console.now), MEANINGS)


@router.get("/quality/report.{ending}", response_class=Response, responses={200: media("text/html", "text/turtle")})
def quality_report(ending: Literal["html", "ttl"], console: ThisConsole) -> Response:
    assessment = assess(console.destination, console.now)
    text = as_html(assessment) if ending == "html" else quality_as_dqv(console.destination, assessment)
    saved_as = {"Content-Disposition": f'attachment; filename="quality-{assessment.release}.{ending}"'}
    return Response(text, media_type="text/html" if ending == "html" else "text/turtle", headers=saved_as)


@router.get("/problems")
def problems(console: ThisConsole) -> list[Problem]:
    return [Problem(problem, cause, len(cases)) for problem, (cause, cases) in _problems(console).items()]


@router.get("/problems/{problem}")
def problem_cases(problem: str, console: ThisConsole, offset: Offset = 0, limit: Limit = 50) -> Cases:
    (cause, cases), desk = _problem(console, problem), console.desk

    def named(case: Case) -> NamedCase:
        entity = desk.entity_of(case.entity or case.record)
        return NamedCase(**vars(replace(case, entity=entity)), name=entity and desk.caption(entity))

    return Cases(problem, cause, len(cases), list(map(named, cases[offset : offset + limit])))


@router.post("/problems/{problem}/dismissals", status_code=201, dependencies=CURATORS)
def dismiss_problem(problem: str, given: Dismissal, console: ThisConsole, action: ThisAction) -> Decided:
    decision = dismiss_cases(console.desk, *_problem(console, problem), given.case, action.signed(given.note))
    return recorded(console, action, decision)


def _problem(console: Console, problem: str) -> tuple[Cause, list[Case]]:
    if not (found := _problems(console).get(problem)):
        raise HTTPException(404, "The latest build no longer has this problem.")
    return found


def _problems(console: Console) -> dict[str, tuple[Cause, list[Case]]]:
    desk = console.desk
    version = desk.release.id, (console.state / FINDINGS_FILE).stat().st_mtime_ns
    return without_dismissed(desk, console.kept("problems", version, lambda: problems_of(desk)))
