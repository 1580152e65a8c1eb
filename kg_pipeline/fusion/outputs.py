"""Writes the `fusion` part: whole, or as an earlier one with a region's entities replaced."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from kg_pipeline.blocks import Blocks, write_blocks
from kg_pipeline.claims.entities import Entity
from kg_pipeline.claims.findings import Action, Finding, read_findings, write_findings
from kg_pipeline.claims.ledger import Ledger, LedgerEntry, Note, owner_of, write_ledger
from kg_pipeline.claims.notes import Link, Relationship, ReviewPair
from kg_pipeline.enrichment.model import Fact
from kg_pipeline.enrichment.stage import read_facts, write_facts
from kg_pipeline.files import GRAPH_FILE, link_or_copy
from kg_pipeline.fusion.named_graphs import LINKS_FILE, additions, write_links
from kg_pipeline.history.decisions import Decision
from kg_pipeline.inference.facts import Derived
from kg_pipeline.release.index import Profile, write_index
from kg_pipeline.second_core import meanwhile

_SUMMARY_FILE, _RUN_FILE = "summary.json", "run.json"
_WORTH_A_SECOND_CORE = 5000  # entities
COUNTED = ("entities", "merged", "repaired", "conflicts", "detected", "inferred", "corrections", "statements")


@dataclass(frozen=True)
class FusionSummary:
    digest: str  # of the served graph
    entities: int
    merged: int  # records that joined another
    statements: int
    repaired: int
    conflicts: int
    detected: int  # links that rest on no key
    to_review: int
    inferred: int
    corrections: int


@dataclass(frozen=True)
class Fused:
    """The result for a region. Only `review` and `related` are of the whole graph."""

    served: Mapping[str, Entity]
    texts: Mapping[str, str]
    derived: Mapping[str, Derived]
    entries: Iterable[LedgerEntry]
    members: Mapping[str, str]  # of what is served
    profiles: Iterable[tuple[str, Profile]]
    findings: Sequence[Finding]
    facts: Sequence[Fact]
    notes: Sequence[Note]  # repairs and conflicts
    links: Sequence[Link]
    review: Sequence[ReviewPair]
    related: Sequence[Relationship]
    has_same_links: bool  # and related pairs, as in the earlier part
    added: Sequence[int]  # to each of COUNTED


def read_summary(folder: Path) -> FusionSummary:
    return FusionSummary(**json.loads((folder / _SUMMARY_FILE).read_bytes()))


def read_run(folder: Path) -> tuple[str, str | None, list[str]]:
    """Its name, the name of the result that it was made from, if any, and the terms outside which it is the same."""
    run = json.loads(file.read_bytes()) if (file := folder / _RUN_FILE).exists() else {}
    return run.get("name", ""), run.get("since"), run.get("redone", [])


def write_run(folder: Path, name: str, since: str | None, redone: list[str]) -> None:
    (folder / _RUN_FILE).write_text(json.dumps({"name": name, "since": since, "redone": redone}))


def write_fused(
    folder: Path,
    fused: Fused,
    decisions: Sequence[Decision],
    earlier: Path | None,
    replaced: set[str],
    while_waiting: Callable[[], None],
) -> None:
    tables = partial(_write_tables, folder, fused, earlier, replaced)
    with meanwhile(tables, is_worth_it=len(fused.served) > _WORTH_A_SECOND_CORE) as finish_tables:
        _write_graphs(folder, fused, earlier, replaced)
        while_waiting()
        finish_tables()
    if earlier and fused.has_same_links:
        link_or_copy(earlier / LINKS_FILE, folder / LINKS_FILE)
    else:
        write_links(folder, Ledger(folder).links() if earlier else fused.links, fused.related, decisions)


def _write_tables(folder: Path, fused: Fused, earlier: Path | None, replaced: set[str]) -> None:
    for begun in folder.glob("*.sqlite"):  # by a second process that has failed
        begun.unlink()
    quarantined = [finding for finding in fused.findings if finding.action != Action.NOTED]
    notes = [*fused.notes, *quarantined, *fused.links, *fused.review, *fused.related]
    write_ledger(folder, fused.entries, notes, earlier, {term[1:-1] for term in replaced})
    write_index(folder, fused.members, dict(fused.profiles), earlier, replaced)


def _write_graphs(folder: Path, fused: Fused, earlier: Path | None, replaced: set[str]) -> None:
    findings, facts = list(fused.findings), list(fused.facts)
    if earlier:
        findings += [of for of in read_findings(earlier) if f"<{owner_of(of)}>" not in replaced]
        facts += [of for of in read_facts(earlier) if f"<{of.entity}>" not in replaced]
    write_findings(folder, sorted(findings, key=owner_of))
    write_facts(folder, sorted(facts, key=lambda fact: f"<{fact.entity}>"))

    def write(name: str, texts: Mapping[str, str]) -> str:
        if earlier:
            return Blocks(earlier / name).write_changed(folder / name, dict.fromkeys(replaced, "") | dict(texts))
        return write_blocks(folder / name, sorted(texts.items()))

    for name, texts in additions(fused.served, fused.derived).items():
        write(name, texts)
    before = vars(read_summary(earlier)) if earlier else dict.fromkeys(COUNTED, 0)
    counts = {name: before[name] + added for name, added in zip(COUNTED, fused.added, strict=True)}
    summary = FusionSummary(write(GRAPH_FILE, fused.texts), to_review=len(fused.review), **counts)
    (folder / _SUMMARY_FILE).write_text(json.dumps(vars(summary)))
