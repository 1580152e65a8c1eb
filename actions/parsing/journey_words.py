"""A language's words for journeys: its journeys.yml."""

from functools import cache, lru_cache, partial

from pydantic import BaseModel, ConfigDict

from actions.parsing.cues import Cue, CueList
from actions.replies import Template
from shapes.folding import tokenize
from shapes.language_files import LANGUAGES, read_model
from shapes.words import WordList

VEHICLES = ("bus", "train", "tram", "metro", "ferry")
_WHOLE_PHRASES = frozenset(["unapplied", "direct", "walk", "first"])  # "not by bus" asks for no bus


class CuesAndReplies(BaseModel):
    model_config = ConfigDict(extra="forbid")

    cues: dict[str, WordList] = {}
    replies: dict[str, Template] = {}


@cache
def cues_and_replies(topic: str, language: str) -> CuesAndReplies:
    """A language that a destination added itself has no cues, and English sentences."""
    if (file := LANGUAGES / language / f"{topic}.yml").is_file():
        return read_model(file, CuesAndReplies)
    return CuesAndReplies(replies=cues_and_replies(topic, "en").replies)


@cache
def cue_list(topic: str, language: str) -> CueList:
    return CueList(language, cues_and_replies(topic, language).cues)


journey_words = partial(cues_and_replies, "journeys")


@lru_cache(64)
def journey_cues(text: str, language: str) -> tuple[Cue, ...]:
    """In order. They may overlap."""
    cues = list(cue_list("journeys", language).scan(tokenize(text.replace("-", " ")), text))
    whole = [it for it in cues if it.names & _WHOLE_PHRASES]
    return tuple(
        cue for cue in cues if not any(it is not cue and it.start <= cue.start and cue.end <= it.end for it in whole)
    )
