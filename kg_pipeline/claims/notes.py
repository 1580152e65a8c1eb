"""What a build notes about the entities that it makes. IRIs and values are plain text, as a person reads them."""

from dataclasses import dataclass
from enum import StrEnum, auto

# In place of a source's id, which never has brackets.
CURATOR, INFERENCE, FOUND = "(curator)", "(inference)", "(found)"
PAGE = "(page) "  # before a host, where a web page gets the credit


@dataclass(frozen=True)
class Repair:
    entity: str
    source: str
    record: str
    property: str
    old: str
    new: str
    rule: str


@dataclass(frozen=True)
class Offer:
    source: str
    record: str
    value: str


@dataclass(frozen=True)
class Conflict:
    entity: str
    property: str
    policy: str
    served: tuple[Offer, ...]
    rejected: tuple[Offer, ...]


@dataclass(frozen=True)
class Evidence:
    property: str
    left: tuple[str, ...]
    right: tuple[str, ...]
    weight: float  # in log-odds; positive means that the records are more likely one thing
    remark: str


class Reason(StrEnum):
    KEY = auto()
    STATED = auto()  # by a source's owl:sameAs
    DETECTED = auto()
    CURATOR = auto()


@dataclass(frozen=True)
class Link:
    """Why two records are one entity."""

    entity: str
    left: str
    right: str
    reason: Reason
    detail: str = ""  # the key, the source that states the link, or the number of the decision
    score: float | None = None
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class ReviewPair:
    """Two entities that may be one."""

    left: str
    right: str
    score: float
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True)
class Relationship:
    """Two entities that belong together and are not one, such as a hotel and its restaurant."""

    left: str
    right: str
    relation: str


class Status(StrEnum):
    SERVED = "served"
    OUTRANKED = "outranked"
    CORRECTED = "corrected"  # replaced or removed by a curator
    QUARANTINED = "quarantined"
    WITHHELD = "withheld"  # with its whole entity


@dataclass(frozen=True)
class Value:
    path: tuple[str, ...]  # in N-Triples spelling, as is `term`
    term: str
    source: str
    record: str
    status: Status
    rule: str = ""  # that inferred it
