"""Teaching. A refusal's message is a code, which the page words. The audit trail holds only a lesson's name."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Path
from pydantic import Field

from actions.parsing.message import MAX_LENGTH
from bot.lessons.files import Lesson, Way
from gastgraph.developing.teaching import Refused, Reply, Teacher, Trial
from gastgraph.developing.teaching_choices import Choices, choices_for
from gastgraph.web.chat_routes import Text
from gastgraph.web.console.access import OPERATORS, ThisAction
from gastgraph.web.console.context import ThisConsole
from gastgraph.web.console.routes.values import Form, Line
from gastgraph.web.description import refusals

Name = Annotated[str, Path(max_length=255)]
Words = Annotated[Text, Field(max_length=MAX_LENGTH)]


class Said(Form):
    said: Words
    language: Line = ""


class NewLesson(Said):
    way: Way
    meant: Words
    words: Words = ""


class Seen(Form):
    seen: Line


@dataclass(frozen=True)
class Listed:
    name: str
    lesson: Lesson | None  # None for a file that cannot be read


def _teacher(console: ThisConsole) -> Iterator[Teacher]:
    try:
        yield Teacher(console.destination, console.service.assistant, console.service.inbox)
    except Refused as refusal:
        raise HTTPException(404 if refusal.problem == "gone" else 409, refusal.problem) from None


ThisTeacher = Annotated[Teacher, Depends(_teacher, scope="function")]
router = APIRouter(prefix="/lessons", dependencies=OPERATORS, responses=refusals(404, 409))


@router.get("")
def list_lessons(console: ThisConsole) -> list[Listed]:
    return [Listed(*it) for it in console.service.assistant.lesson_folder.all().items()]


@router.post("", status_code=201)
def write_lesson(given: NewLesson, teacher: ThisTeacher, action: ThisAction) -> dict[str, str]:
    action.detail = teacher.teach(given.said, given.language, given.way, given.meant, given.words)
    return {"name": action.detail}


@router.post("/new/choices")
def begin_lesson(given: Said, console: ThisConsole) -> Choices:
    """A POST, so that no guest's words stand in an address."""
    return choices_for(given.said, given.language, console.service.assistant.knowledge)


@router.get("/{lesson}")
def read_lesson(lesson: Name, teacher: ThisTeacher) -> Trial:
    """Asks its message again, without it and with it."""
    return teacher.trial(lesson)


@router.post("/{lesson}/try")
def try_lesson(lesson: Name, given: Said, teacher: ThisTeacher) -> Reply:
    return teacher.try_message(lesson, given.said)


@router.post("/{lesson}/wordings", status_code=204)
def add_wording(lesson: Name, given: Said, teacher: ThisTeacher) -> None:
    """Gives the lesson's written answer to another message too."""
    teacher.add_wording(lesson, given.said)


@router.post("/{lesson}/except", status_code=204)
def except_from_lesson(lesson: Name, given: Said, teacher: ThisTeacher) -> None:
    """Keeps the lesson from a message that only looks like its own."""
    teacher.keep_from(lesson, given.said)


@router.post("/{lesson}/confirm", status_code=204)
def confirm_lesson(lesson: Name, given: Seen, teacher: ThisTeacher) -> None:
    teacher.confirm(lesson, given.seen)


@router.delete("/{lesson}", status_code=204)
def take_back_lesson(lesson: Name, teacher: ThisTeacher) -> None:
    teacher.take_back(lesson)
