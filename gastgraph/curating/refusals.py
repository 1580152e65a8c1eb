"""Refusals that carry a code and values beside their text, so that the console can word them in its own language."""

from collections.abc import Sequence

from kg_pipeline.claims.findings import Finding, printable
from shapes.errors import InputError


class Refusal(InputError):
    def __init__(self, code: str, problem: str, *, place: str = "", remedy: str = "", **values: object) -> None:
        super().__init__(problem, place=place, remedy=remedy)
        self.details = {name: printable(str(value)) for name, value in {"code": code, **values}.items()}


def objected(findings: Sequence[Finding], key: str) -> Refusal:
    """`key` is that of the first finding's property."""
    reasons = dict.fromkeys(f"{of.property}{f' {of.value!r}' if of.value else ''}: {of.message}" for of in findings)
    problem = printable(f"the shapes do not allow this: {'; '.join(reasons)}")
    return Refusal("bad value", problem, remedy="Nothing was saved.", property=key, reason=findings[0].message)
