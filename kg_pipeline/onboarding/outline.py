"""A dataset's columns as a person checks them: their first values, what each is taken for, and how sure that is."""

from dataclasses import dataclass
from typing import Literal

from kg_pipeline.onboarding.choices import AMENITY, DENIAL, LEFT_OUT, UNITS, Choices
from kg_pipeline.onboarding.fields import Field
from kg_pipeline.onboarding.matching import Matcher, Matches, roles_of
from kg_pipeline.onboarding.worksheet import Worksheet
from shapes.model import Kind, Schema

ROWS = 5
_CELL_LENGTH = 120
# In the order in which they need a look. A column is "unfit" if its chosen meaning cannot be used.
Standing = Literal["unfit", "guess", "unknown", "private", "chosen", "sure"]
_ORDER = ("unfit", "guess", "unknown", "private", "chosen", "sure")


@dataclass(frozen=True)
class ColumnOutline:
    key: str  # its reference
    label: str
    position: int
    cells: list[str]  # of the first rows
    examples: list[str]  # its first different values, wherever they stand
    meaning: str
    standing: Standing
    is_private: bool
    hint: str | None  # what a column that is left out may be


def meanings_by_class(schema: Schema) -> dict[str, list[str]]:
    """Each meaning that a column can be given, with the classes that have it."""
    found: dict[str, list[str]] = {}
    for key in (key for key, cls in schema.classes.items() if cls.listed and not cls.volatile):
        for role in (*sorted(roles_of(schema, [key])), AMENITY):
            is_flag = role in schema.properties and schema.properties[role].kind is Kind.FLAG
            for meaning in (role, *[DENIAL + role] * is_flag, *(f"{role}:{unit}" for unit in UNITS.get(role, ()))):
                found.setdefault(meaning, []).append(key)
    return found


def outline(
    fields: list[Field],
    private: list[Field],
    choices: Choices,
    matcher: Matcher,
    matches: Matches,
    sheet: Worksheet | None = None,
) -> list[ColumnOutline]:
    """Those that need a look come first. Without a `sheet`, no mapping could be drafted."""
    matched = {match.field: (role, match.sure) for role, found in matches.items() for match in found}
    hints = {match.field: role for role, match in reversed(matcher.unsure) if role not in matches}
    rows = sorted({row for field in fields for row in field.cells})[:ROWS]
    used = sheet.used if sheet else {}

    def taken_as(field: Field) -> tuple[str, Standing]:
        role, is_sure = matched.get(field, ("", False))
        # A property that is matched may still give nothing, as a duration without a unit does.
        is_read = field in used or bool(role and not (sheet and role in (*sheet.schema.properties, "id")))
        if chosen := choices.meaning_of(field):
            return chosen, "chosen" if is_read or chosen == LEFT_OUT or not sheet else "unfit"
        if field in private:
            return LEFT_OUT, "private"
        if not is_read:
            return LEFT_OUT, "unknown"
        return (role, "sure" if is_sure else "guess") if role else (_meaning(used[field]), "sure")

    found = [
        ColumnOutline(
            field.variants[0].column.reference,
            field.label,
            position,
            [", ".join(field.cells.get(row, ()))[:_CELL_LENGTH] for row in rows],
            [text[:_CELL_LENGTH] for text in list(field.counts)[:3]],
            *taken_as(field),
            is_private=field in private,
            hint=hints.get(field),
        )
        for position, field in enumerate(fields)
    ]
    return sorted(found, key=lambda it: (_ORDER.index(it.standing), not it.hint))


def _meaning(uses: list[str]) -> str:
    """Of a column that has no role, from the report's words for what it gives."""
    key, _, remark = uses[0].partition(" ")
    if len(uses) > 1 and key not in ("hours", "hoursNote"):
        return "amenities"
    return {"(the opposite)": DENIAL + key, "(new)": "own", "": key}.get(remark, "status")
