"""What waits for someone's attention."""

from dataclasses import dataclass
from datetime import date

from fastapi import APIRouter

from gastgraph.accounts.roles import Role
from gastgraph.curating import review_queue
from gastgraph.curating.decision_list import is_waiting, published_up_to
from gastgraph.enriching import State, found_facts, proposals
from gastgraph.web.console.access import SignedIn
from gastgraph.web.console.context import Console, ThisConsole

# Decisions are counted from their own record, as the command line makes them too.
_NEED_A_BUILD = ("label messages", "judge found fact", "add source", "upload source", "change source", "remove source")

router = APIRouter()


@dataclass(frozen=True)
class Overview:
    release: str
    unpublished: int  # changes that guests see after the next build
    duplicates: int
    found: int
    messages: int | None  # for operators only
    spot_checks: int
    handovers: int | None  # for operators only
    open_lessons: int | None  # for operators only
    today: date
    languages: list[str]


@router.get("/overview")
def overview(console: ThisConsole, user: SignedIn) -> Overview:
    desk = console.desk
    messages = console.service.inbox.count() if Role.OPERATOR in user.roles else None
    unchecked = sum(not check.verdict for latest in console.spot_checks.latest(1) for check in latest.checks)
    found = len(found_facts(desk, State.REVIEW)) + len(proposals(desk))
    handovers = console.service.office.handovers.count() if Role.OPERATOR in user.roles else None
    duplicates = len(review_queue(desk))
    assistant = console.service.assistant
    lessons = sum(not (it and it.confirmed) for it in assistant.lesson_folder.all().values())
    return Overview(
        release=desk.release.id,
        unpublished=_unpublished(console),
        duplicates=duplicates,
        found=found,
        messages=messages,
        spot_checks=unchecked,
        handovers=handovers,
        open_lessons=lessons if Role.OPERATOR in user.roles else None,
        today=assistant.knowledge.now().date(),
        languages=list(assistant.knowledge.locale.languages),
    )


def _unpublished(console: Console) -> int:
    since = published_up_to(console.desk)
    decided = sum(is_waiting(decision, since) for decision in console.desk.decisions())
    return decided + console.audit.count(_NEED_A_BUILD, since)
