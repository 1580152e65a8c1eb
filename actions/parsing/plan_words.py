"""A language's words for day plans: its plans.yml."""

from functools import cache, lru_cache

from actions.parsing.cues import Cue, CueList
from actions.parsing.journey_words import CuesAndReplies
from shapes.folding import tokenize
from shapes.language_files import LANGUAGES, read_model

PART = "part."  # before the key of a part of the day


@cache
def plan_words(language: str) -> CuesAndReplies:
    """A language that a destination added itself has no cues, and English sentences."""
    file = LANGUAGES / language / "plans.yml"
    return read_model(file, CuesAndReplies) if file.is_file() else CuesAndReplies(replies=plan_words("en").replies)


@cache
def _cue_list(language: str) -> CueList:
    return CueList(language, plan_words(language).cues)


@lru_cache(64)
def plan_cues(text: str, language: str) -> tuple[Cue, ...]:
    """In order. They may overlap."""
    return tuple(_cue_list(language).scan(tokenize(text.replace("-", " ")), text))
