"""How the decisions on record differ from those that a kept release obeys."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime

from gastgraph.assessing.release_record import read_record
from gastgraph.settings import Destination
from gastgraph.storage import locks
from kg_pipeline.history.database import open_history
from kg_pipeline.history.decisions import Decision, Verb, all_decisions, reinstate_decision, undo_decision
from kg_pipeline.release.manifest import Manifest


def obeyed_by(destination: Destination, kept: Manifest, decisions: Sequence[Decision]) -> set[int]:
    record = read_record(destination.state, kept.id)
    if record and record.decisions is not None:
        return set(record.decisions)
    made = datetime.strptime(kept.id[:15], "%Y%m%d-%H%M%S").replace(tzinfo=UTC)
    return {of.id for of in decisions if of.made_at <= made and (not of.undone_at or of.undone_at > made)}


def differing_from(destination: Destination, kept: Manifest) -> list[Decision]:
    """Those that stand but that the release lacks, and those that it has but that are undone. Oldest first."""
    with open_history(destination.whole.state) as history, history.connect() as db:
        decisions = all_decisions(db)
    obeyed = obeyed_by(destination, kept, decisions)
    return [of for of in decisions if of.verb is not Verb.DISMISS and (of.id in obeyed) == bool(of.undone_at)]


def align_with(destination: Destination, kept: Manifest, numbers: Collection[int], author: str) -> None:
    """Undoes or reinstates these decisions, so that the next build treats them as the release does."""
    whole, now = destination.whole, datetime.now(UTC)
    chosen = [of for of in differing_from(destination, kept) if of.id in numbers]
    with open_history(whole.state) as history, locks.lock(whole, locks.HISTORY), history.begin() as db:
        for decision in chosen:
            if decision.undone_at:
                reinstate_decision(db, decision)
            else:
                undo_decision(db, decision, author, now)
