"""What enrichment finds, and what becomes of it. IRIs and values are plain text; a property is its shape's key."""

import builtins
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto

from kg_pipeline.files import digest

TYPO = "It reads so only if a typo is mended"


class Origin(StrEnum):
    FEED = auto()
    WEBSITE = auto()
    WIKIPEDIA = auto()
    SEARCH = auto()  # and any other page that is not known to be about this thing alone


class Extractor(StrEnum):
    NOTE = auto()  # prose that its provider gives as the hours or the fees
    JSON_LD = "json-ld"
    MICRODATA = auto()
    INFOBOX = auto()
    LINK = auto()
    PROSE = auto()
    MODEL = auto()


@dataclass(frozen=True)
class Reading:
    """What one text says of one property. Without a value it is only a warning that it says something."""

    property: str
    value: str
    start: int
    end: int
    doubts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Evidence:
    origin: Origin
    source: str  # a source's id, or a host
    page: str  # a URL, or the IRI of a record
    extractor: Extractor
    language: str
    passage: str
    start: int  # of the span, in the passage
    end: int
    value: str  # as it was read here

    @property
    def quote(self) -> str:
        return self.passage[self.start : self.end]


@dataclass(frozen=True)
class Candidate:
    entity: str
    property: str
    evidence: Evidence
    doubts: tuple[str, ...] = ()
    confidence: float = 1  # the extractor's own, where it has one

    @builtins.property
    def value(self) -> str:
        return self.evidence.value


class State(StrEnum):
    ACCEPTED = auto()
    REVIEW = auto()
    REJECTED = auto()
    OUTRANKED = auto()  # another found value is served
    WITHDRAWN = auto()  # its evidence is gone, or a source or a curator now gives a value


@dataclass(frozen=True)
class Fact:
    id: str
    entity: str
    name: str
    property: str
    value: str
    state: State
    score: float
    evidence: tuple[Evidence, ...]
    against: tuple[Evidence, ...] = ()
    doubts: tuple[str, ...] = ()
    stated: str | None = None  # a provider's value that it contradicts
    by: str | None = None  # the curator who judged it


@dataclass(frozen=True)
class Proposal:
    """A thing that a page describes and the graph lacks."""

    id: str
    cls: str
    name: str
    values: dict[str, str]
    evidence: tuple[Evidence, ...]


class Answer(StrEnum):
    ACCEPT = auto()
    REJECT = auto()
    REOPEN = auto()


@dataclass(frozen=True)
class Verdict:
    fact: str  # the id that it had
    answer: Answer
    records: tuple[str, ...]  # of its entity, then their keys, in N-Triples spelling; none for a proposal
    property: str
    read: str  # the value as it was found
    value: str  # as it is to be served
    doubts: tuple[str, ...]  # those that the curator saw; a new one reopens the fact
    author: str
    made_at: datetime
    note: str = ""


def short_id(*values: str) -> str:
    return digest(*values)[:10]
