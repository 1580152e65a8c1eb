"""What verification, cleaning, fusion and duplicate detection found, by the thing that it concerns."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from kg_pipeline.claims.findings import Action, read_findings
from kg_pipeline.claims.ledger import Ledger
from kg_pipeline.release.index import EntityIndex

_VALUE_LENGTH = 60
_RESPELLINGS = {"phone format"}  # the original value was correct


class Flaw(NamedTuple):
    source: str | None
    property: str
    detail: str
    example: str = ""
    involves: frozenset[str] = frozenset()  # the sources that disagree


class EntityFlaws(NamedTuple):
    bad_values: list[Flaw]
    repairs: list[Flaw]
    conflicts: list[Flaw]
    duplicates: list[Flaw]  # likely ones that nobody has reviewed


_NO_FLAWS = EntityFlaws([], [], [], [])


class FlawIndex:
    def __init__(self, fusion: Path) -> None:
        ledger, index = Ledger(fusion), EntityIndex(fusion)
        self.left_out: dict[str, dict[str, Flaw]] = defaultdict(dict)  # by source and record
        self._found: dict[str, EntityFlaws] = defaultdict(lambda: EntityFlaws([], [], [], []))
        for of in read_findings(fusion):
            flaw, record = Flaw(of.source, of.property, of.message, _shown(of.value)), f"<{of.record}>"
            if of.action == Action.ENTITY_LEFT_OUT:
                self.left_out[of.source][record] = flaw._replace(detail=f"{of.message}; the record is left out")
            elif entity := index.entity_of(record):
                if of.constraint == "MaxCount":
                    self._found[entity].conflicts.append(flaw)
                elif of.action == Action.VALUE_LEFT_OUT:
                    self._found[entity].bad_values.append(flaw)
        for repair in ledger.repairs():
            if repair.rule not in _RESPELLINGS:
                detail, example = f"Repaired: {repair.rule}", _shown(repair.old)
                self._found[f"<{repair.entity}>"].repairs.append(Flaw(repair.source, repair.property, detail, example))
        for conflict in ledger.conflicts():
            offers = (*conflict.served[:1], *conflict.rejected[:1])
            sources = frozenset(offer.source for offer in (*conflict.served, *conflict.rejected))
            example = " against ".join(f"{_shown(offer.value)} ({offer.source})" for offer in offers)
            flaw = Flaw(None, conflict.property, "The sources disagree", example, sources)
            self._found[f"<{conflict.entity}>"].conflicts.append(flaw)
        for pair in ledger.review_pairs():
            for record in (pair.left, pair.right):
                if entity := index.entity_of(f"<{record}>"):
                    self._found[entity].duplicates.append(Flaw(None, "", ""))

    def of(self, entity: str, source: str | None) -> EntityFlaws:
        """All, or those in which `source` has a part."""
        if entity not in self._found:
            return _NO_FLAWS
        return EntityFlaws._make(
            [of for of in flaws if source in (None, of.source, *of.involves) or not (of.source or of.involves)]
            for flaws in self._found[entity]
        )


def _shown(value: str | None) -> str:
    return "" if value is None else f"“{value[:_VALUE_LENGTH]}{'…' * (len(value) > _VALUE_LENGTH)}”"
