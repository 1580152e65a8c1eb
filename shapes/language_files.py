"""Finds and reads a language's data files, with a destination's own laid over the built-in ones."""

from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from shapes.errors import InputError

LANGUAGES = Path(__file__).parent / "languages"
USUAL_LANGUAGES = ("en", "de", "it")  # those of a new destination; each further one lengthens its training
Model = TypeVar("Model", bound=BaseModel)


def spoken_languages() -> list[str]:
    """The built-in languages of the bot. The other folders only hold words for reading providers' files."""
    return [file.parent.name for file in files_of_all_languages("words")]


def files_of_all_languages(topic: str) -> list[Path]:
    return sorted(LANGUAGES.glob(f"*/{topic}.yml"))


def language_files(topic: str, language: str, own: Path | None, required: bool = True) -> list[Path]:
    """The built-in `LANGUAGE/TOPIC.yml`, then the destination's `TOPIC.LANGUAGE.yml`, where they exist."""
    candidates = [LANGUAGES / language / f"{topic}.yml", *([own / f"{topic}.{language}.yml"] if own else [])]
    files = [file for file in candidates if file.is_file()]
    if required and not files:
        known = ", ".join(spoken_languages())
        raise InputError(f"there are no {topic} for the language {language!r}", remedy=f"Built in: {known}.")
    return files


def read_mapping(file: Path) -> dict[str, Any]:
    """A YAML mapping in which every scalar is text, so that "no" and "on" stay words."""
    try:
        content = _parse(file.read_bytes())
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = f"not valid YAML: {getattr(error, 'problem', None) or 'save it as UTF-8'}"
        raise InputError(problem, file=file, place=f"line {mark.line + 1}" if mark else "") from error
    if not isinstance(content, dict | None):
        raise InputError("expected keys with values at the top level", file=file)
    return content or {}


def entries_of(listed: str | list[str]) -> list[str]:
    """Sentences, as a YAML list or parted by bars."""
    return [it.strip() for it in listed.split("|")] if isinstance(listed, str) else listed


def read_model(file: Path, model: type[Model]) -> Model:
    try:
        return model.model_validate(read_mapping(file))
    except ValidationError as error:
        problems = [f"{'.'.join(map(str, found['loc']))}: {found['msg']}" for found in error.errors()]
        raise InputError("; ".join(problems).replace("Value error, ", ""), file=file) from error


@cache
def _parse(content: bytes) -> Any:
    return yaml.load(content, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
