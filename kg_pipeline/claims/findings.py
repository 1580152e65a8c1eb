"""What was wrong with the data, and what the build did about it."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

FINDINGS_FILE = "findings.jsonl"
UNREADABLE = "Unreadable"  # in place of a constraint, for a value that the mapping could not read
HIDDEN_OR_STRUCK = "HiddenOrStruck"  # the same, for what a workbook hides or strikes through
_CAUSES_SHOWN = 8
_EXAMPLE_LENGTH = 140


class Action(StrEnum):
    VALUE_LEFT_OUT = "value left out"
    ENTITY_LEFT_OUT = "entity left out"
    NOTED = "noted"


@dataclass(frozen=True)
class Finding:
    source: str
    record: str  # its IRI, or its place in the feed
    property: str
    value: str | None
    constraint: str
    message: str
    action: str
    entity: str | None = None  # that the record belongs to


def as_json_lines(findings: Iterable[Finding]) -> bytes:
    return "".join(f"{json.dumps(vars(finding), ensure_ascii=False)}\n" for finding in findings).encode(
        errors="replace"
    )


def write_findings(folder: Path, findings: Iterable[Finding]) -> None:
    (folder / FINDINGS_FILE).write_bytes(as_json_lines(findings))


def read_findings(folder: Path) -> list[Finding]:
    return [Finding(**json.loads(line)) for line in (folder / FINDINGS_FILE).read_bytes().splitlines()]


def summarise(findings: Sequence[Finding]) -> list[str]:
    """One line for each of the most frequent causes."""
    causes: dict[tuple[str, ...], list[Finding]] = defaultdict(list)
    for finding in findings:
        unnamed = "" if finding.record else finding.message
        causes[finding.source, finding.property, finding.constraint, finding.action, unnamed].append(finding)
    ranked = sorted(causes.values(), key=len, reverse=True)
    lines = [f"{len(same):>7,} × {_describe(same[0])}" for same in ranked[:_CAUSES_SHOWN]]
    if rest := ranked[_CAUSES_SHOWN:]:
        lines.append(f"{sum(map(len, rest)):>7,} more, of {len(rest)} other causes")
    return lines


def _describe(finding: Finding) -> str:
    if finding.constraint == UNREADABLE and not finding.record:  # A private entry is not named.
        return printable(f"{finding.source}: {finding.action}: {finding.message[:_EXAMPLE_LENGTH]}")
    example = f"{finding.value!r} of {finding.record}" if finding.value is not None else finding.record
    if finding.constraint in (UNREADABLE, HIDDEN_OR_STRUCK):
        example = f"{finding.record}: {finding.message}"
    what = " ".join(filter(None, (finding.property, f"({finding.constraint})")))
    return printable(f"{finding.source}: {what}, {finding.action}; such as {example[:_EXAMPLE_LENGTH]}")


def printable(text: str) -> str:
    """Replaces control characters, so that a feed's text cannot send commands to the terminal."""
    return "".join(char if char.isprintable() else " " for char in text)
