"""Tries corrections on one entity without a build: what the shapes would refuse, and what would be served."""

from collections.abc import Sequence
from dataclasses import replace

from kg_pipeline.claims.entities import CURATOR_RANK, Claim, Entity, add_supertypes
from kg_pipeline.claims.findings import Action, Finding
from kg_pipeline.claims.ledger import Ledger
from kg_pipeline.claims.notes import CURATOR, FOUND, Status, Value
from kg_pipeline.cleaning.corrections import Corrections
from kg_pipeline.history.decisions import Decision, Verb
from kg_pipeline.terms import NAME, TYPE, is_literal
from kg_pipeline.verification.filtering import Screening
from shapes.model import Schema


def objections(
    ledger: Ledger, schema: Schema, entity: str, earlier: Sequence[Decision], proposed: Decision
) -> list[Finding]:
    """What a build would refuse because of `proposed`. A thing that is left out anyway may be mended step by step."""
    values = [value for value in ledger.values(entity) if value.status is not Status.CORRECTED]
    before = _findings(ledger, schema, f"<{entity}>", values, earlier)
    after = _findings(ledger, schema, f"<{entity}>", values, [*earlier, proposed])
    was_left_out = any(finding.action == Action.ENTITY_LEFT_OUT for finding in before)
    return [
        finding
        for finding in after
        if finding not in before and not (was_left_out and finding.action == Action.ENTITY_LEFT_OUT)
        if finding.action != Action.NOTED or finding.constraint == "MaxCount"
    ]


def foreseen(ledger: Ledger, schema: Schema, entity: str, decisions: Sequence[Decision]) -> Entity:
    """What these decisions, all that stand, make of the sources' values. Inferred and found values are not among it."""
    stated = [of for of in ledger.values(entity) if not of.rule and of.source not in (CURATOR, FOUND)]
    created = (of for of in decisions if of.verb is Verb.CREATE)
    stated += [Value(*fact, CURATOR, of.records[0][0][1:-1], Status.SERVED) for of in created for fact in of.facts]
    screening = _screening(ledger, schema, f"<{entity}>", stated, decisions)
    return screening.policy.choose(screening.entities[f"<{entity}>"])


def _findings(
    ledger: Ledger, schema: Schema, iri: str, values: Sequence[Value], decisions: Sequence[Decision]
) -> list[Finding]:
    screening = _screening(ledger, schema, iri, values, decisions)
    screening.settle()
    return screening.findings


def _screening(
    ledger: Ledger, schema: Schema, iri: str, values: Sequence[Value], decisions: Sequence[Decision]
) -> Screening:
    entity: Entity = {}
    sources = list(dict.fromkeys(of.source for of in sorted(values, key=lambda of: of.status is not Status.SERVED)))
    for value in values:
        rank = CURATOR_RANK if value.source == CURATOR else sources.index(value.source)
        entity.setdefault(value.path, []).append(Claim(rank, f"<{value.record}>", value.term))
    add_supertypes(entity, schema)
    entities = {iri: entity}
    Corrections(entities, {iri: iri}, schema, [replace(decision, records=((iri,),)) for decision in decisions])
    # What it links to appears with its types and name alone: enough to check the links.
    targets = {
        claim.value for path, of in entity.items() for claim in of if path != TYPE and not is_literal(claim.value)
    }
    for target in targets - {iri}:
        for value in ledger.values(target[1:-1]):
            if value.path in (TYPE, NAME) and value.status is Status.SERVED:
                entities.setdefault(target, {}).setdefault(value.path, []).append(Claim(0, target, value.term))
    screening = Screening(entities, schema, [*sources, CURATOR], context=targets - {iri})
    screening.drop_bad_values()
    return screening
