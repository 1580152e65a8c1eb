"""What a person has said about a dataset. It counts before any guess."""

from dataclasses import dataclass, field, replace
from typing import Literal

from pydantic import with_config

from kg_pipeline.onboarding.fields import Field

LEFT_OUT = "none"
AMENITY = "amenity"  # a yes or no, which guests call by the column's heading
DENIAL = "not:"  # before a flag's key: a yes in the column says no
UNITS = {"duration": ("min", "h"), "length": ("km", "m")}  # follow the role, as in duration:min


@with_config(extra="forbid")
@dataclass(frozen=True)
class Choices:
    kind: str | None = None  # the key of the records' class
    meanings: dict[str, str] = field(default_factory=dict)  # by a column's reference: a role, or one of the above
    date_order: Literal["dmy", "mdy"] | None = None

    def meaning_of(self, column: Field) -> str | None:
        return next(filter(None, (self.meanings.get(it.column.reference) for it in column.variants)), None)

    def role_of(self, column: Field) -> str | None:
        meaning = self.meaning_of(column)
        is_role = meaning and meaning not in (LEFT_OUT, AMENITY) and not meaning.startswith(DENIAL)
        return meaning.partition(":")[0] if meaning and is_role else None

    def applied_to(self, column: Field) -> Field:
        """As if its heading named the chosen meaning."""
        if not (meaning := self.meaning_of(column)):
            return column
        role, unit = self.role_of(column), meaning.partition(":")[2]
        heading = replace(column.heading, unit=unit) if unit in UNITS.get(role or "", ()) else column.heading
        return replace(column, heading=heading, scores={role: 1} if role else {})
