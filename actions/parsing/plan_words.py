"""A language's words for day plans: its plans.yml."""

from functools import lru_cache, partial

from actions.parsing.cues import Cue
from actions.parsing.journey_words import cue_list, cues_and_replies
from shapes.folding import tokenize

PART = "part."  # before the key of a part of the day
plan_words = partial(cues_and_replies, "plans")


@lru_cache(64)
def plan_cues(text: str, language: str) -> tuple[Cue, ...]:
    """In order. They may overlap."""
    return tuple(cue_list("plans", language).scan(tokenize(text.replace("-", " ")), text))
