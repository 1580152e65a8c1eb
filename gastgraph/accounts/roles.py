"""Who someone is, and what they may do."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Role(StrEnum):
    CURATOR = auto()  # changes the graph: sources, corrections, reviews and releases
    OPERATOR = auto()  # answers guests, and sees what they wrote, the audit trail and the accounts


@dataclass(frozen=True)
class User:
    name: str
    roles: frozenset[Role]
