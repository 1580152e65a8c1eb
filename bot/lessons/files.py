"""A destination's `lessons` folder: one file for each lesson, read again whenever it changes."""

import logging
import threading
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, StringConstraints, model_validator

from actions.parsing.message import MAX_LENGTH
from shapes.errors import InputError
from shapes.folding import fold
from shapes.language_files import read_model

FOLDER = "lessons"
Way = Literal["wording", "kind", "condition", "synonym", "answer"]
Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_LENGTH)]
_log = logging.getLogger(__name__)


class Lesson(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    language: Annotated[str, StringConstraints(to_lower=True)]
    said: Words
    way: Way
    words: Words = ""  # the part of `said` that a condition or a synonym stands for
    meant: Words  # what is asked in place of `words` or of the whole message, or else the answer
    also_said: tuple[Words, ...] = ()  # other wordings of the question that an answer is for
    not_for: tuple[Words, ...] = ()  # messages that only look like it
    confirmed: bool = False  # until then, only the console tries it

    @property
    def is_about_words(self) -> bool:
        return self.way in ("condition", "synonym")

    @model_validator(mode="after")
    def _has_words(self) -> Self:
        if not fold(self.said) or not fold(self.meant):
            raise ValueError("`said` and `meant` need words")
        if self.is_about_words and not (fold(self.words) and f" {fold(self.words)} " in f" {fold(self.said)} "):
            raise ValueError("`words` must be a part of `said`")
        if self.also_said and (self.way != "answer" or not all(map(fold, self.also_said))):
            raise ValueError("`also_said` is for an answer, and needs words")
        return self


class LessonFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._read: dict[Path, tuple[tuple[int, int, int], Lesson | None]] = {}
        self._lock = threading.Lock()

    @classmethod
    def beside(cls, state: Path) -> Self:
        """`state` is DESTINATION/.gastgraph, or DESTINATION/.gastgraph/views/ID for DESTINATION/views/ID."""
        own = state.parent if state.name.startswith(".") else state.parents[2] / state.parent.name / state.name
        return cls(own / FOLDER)

    def all(self) -> dict[str, Lesson | None]:
        """By name, the newest first. None stands for a file that cannot be read, which must not stop the bot."""
        with self._lock:
            found = {}
            for file in self.path.glob("[!.]*.yml"):
                try:
                    stat = file.stat()
                    stamp, known = (stat.st_mtime_ns, stat.st_ino, stat.st_size), self._read.get(file)
                    found[file] = known if known and known[0] == stamp else (stamp, _lesson_in(file))
                except FileNotFoundError:  # taken back meanwhile
                    continue
            self._read = found
        return {file.stem: found[file][1] for file in sorted(found, key=lambda it: (found[it][0], it), reverse=True)}

    def confirmed(self) -> dict[str, Lesson]:
        return {name: lesson for name, lesson in self.all().items() if lesson and lesson.confirmed}


def _lesson_in(file: Path) -> Lesson | None:
    try:
        return read_model(file, Lesson)
    except (InputError, PermissionError, IsADirectoryError) as error:
        _log.warning("A lesson is left out: %s", error)
        return None
