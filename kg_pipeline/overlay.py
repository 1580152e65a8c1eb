"""The stage that verifies one source's volatile facts against a release and groups them by lifetime."""

import json
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, timedelta
from pathlib import Path

from kg_pipeline.claims.coercion import Coercion
from kg_pipeline.claims.entities import Claim, Entity, add_supertypes, classes_of, gather, statement_lines
from kg_pipeline.claims.findings import Action, write_findings
from kg_pipeline.files import digest
from kg_pipeline.release.index import EntityIndex
from kg_pipeline.release.live import Layer
from kg_pipeline.release.manifest import Source
from kg_pipeline.terms import TYPE, Triple, is_literal, steps_of
from kg_pipeline.verification.filtering import EntityFilter
from shapes.model import Schema

_FACTS_FILE = "facts.json"


def verify_volatile(
    source_id: str, triples: Iterable[Triple], index: EntityIndex, schema: Schema, timezone: str, folder: Path
) -> None:
    entities: dict[str, Entity] = {}
    coercion = Coercion(schema, timezone)
    for iri, record in gather([triples], schema).items():
        coercion.apply(record)
        add_supertypes(record, schema)
        entity = entities.setdefault(index.entity_of(iri) or iri, {})
        for path, claims in record.items():
            entity.setdefault(path, []).extend(_linked(claim, index) for claim in claims)
    own = {iri: lifetime for iri, entity in entities.items() if (lifetime := _lifetime(entity, schema))}

    # The release's things appear with their types alone: enough to select shapes and to check links.
    linked = {claim.value for entity in entities.values() for claims in entity.values() for claim in claims}
    others = sorted(term for term in (linked | entities.keys()) - own.keys() if not is_literal(term))
    context = {iri: profile.types for iri in others if (profile := index.profile(iri)) and profile.types}
    filtered = EntityFilter(entities, schema, [source_id], context)
    for iri in sorted(entities.keys() - own.keys() - context.keys()):
        for path, claims in entities.pop(iri).items():
            filtered.note(claims[0], path, "NoKnownClass", "The release has no such thing", Action.VALUE_LEFT_OUT)
    for iri, types in context.items():
        entities.setdefault(iri, {})[TYPE] = [Claim(0, iri, cls) for cls in types]
    filtered.drop_bad_values()

    lifetimes = {steps_of(prop): prop.volatile for prop in schema.properties.values()}
    facts: dict[float, set[str]] = defaultdict(set)
    for iri, entity in filtered.settle().items():
        for path, claims in entity.items():
            for claim in claims:
                if lifetime := lifetimes.get(path) or own.get(iri) or own.get(claim.value):
                    facts[lifetime.total_seconds()].update(statement_lines(iri, path, claim.value))
    (folder / _FACTS_FILE).write_text(json.dumps(sorted((seconds, sorted(of)) for seconds, of in facts.items())))
    write_findings(folder, filtered.findings)


def read_layers(folder: Path, source: Source, valid_for: timedelta | None) -> list[Layer]:
    # Lifetimes are elapsed time, whatever the clocks do in between.
    start = source.as_of.astimezone(UTC)
    return [
        Layer(source, start + (valid_for or timedelta(seconds=seconds)), digest(lines), tuple(lines))
        for seconds, lines in json.loads((folder / _FACTS_FILE).read_bytes())
    ]


def _linked(claim: Claim, index: EntityIndex) -> Claim:
    return claim if is_literal(claim.value) else claim._replace(value=index.entity_of(claim.value) or claim.value)


def _lifetime(entity: Entity, schema: Schema) -> timedelta | None:
    return min((cls.volatile for cls in classes_of(entity, schema) if cls.volatile), default=None)
