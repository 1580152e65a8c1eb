"""The stage that cleans, links, verifies, merges and infers: source graphs in, the served graph and its ledger out."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from kg_pipeline.claims.coercion import Coercion
from kg_pipeline.claims.entities import Entity, classes_of, is_listed, merge, serialise, unmatched_entities
from kg_pipeline.claims.findings import Action, write_findings
from kg_pipeline.claims.identity import KnownId, former_ids
from kg_pipeline.claims.ledger import write_ledger
from kg_pipeline.claims.notes import Reason, Repair
from kg_pipeline.claims.policy import Choice, Policy
from kg_pipeline.cleaning.corrections import Corrections
from kg_pipeline.cleaning.periods import early_ends
from kg_pipeline.cleaning.phones import PHONE, has_impossible_length, invalid_phones
from kg_pipeline.cleaning.positions import placeholders, strays
from kg_pipeline.cleaning.repairs import Repaired
from kg_pipeline.enrichment.stage import Enrichment, GapFiller, as_served, credits_of, write_facts
from kg_pipeline.files import GRAPH_FILE, write_graph
from kg_pipeline.fusion.duplicates import Detector
from kg_pipeline.fusion.linking import Linking, Merge
from kg_pipeline.fusion.named_graphs import write_additions, write_links
from kg_pipeline.fusion.sources import SourceGraph, Sources
from kg_pipeline.fusion.value_statuses import EntityStates
from kg_pipeline.history.decisions import Decision
from kg_pipeline.inference.engine import Inference
from kg_pipeline.inference.rules import load_rules
from kg_pipeline.release.index import Profile, write_index
from kg_pipeline.terms import END, KEY, TYPE, is_literal, short_path, steps_of, text_of
from kg_pipeline.verification.datasets import no_cycle_collection
from kg_pipeline.verification.filtering import EntityFilter
from shapes.model import Schema

__all__ = ["Curation", "FusionSummary", "SourceGraph", "fuse", "read_summary"]

_SUMMARY_FILE = "summary.json"


@dataclass(frozen=True)
class Curation:
    """What a destination and its curators add to the sources."""

    country: str | None = None
    decisions: Sequence[Decision] = ()  # oldest first
    policies: Mapping[str, Choice] = field(default_factory=dict)
    detector: Detector | None = None
    rule_files: Sequence[Path] = ()
    merges: Sequence[Merge] = ()  # detected in a larger graph, of which this is a part
    enrichment: Enrichment | None = None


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


def read_summary(folder: Path) -> FusionSummary:
    return FusionSummary(**json.loads((folder / _SUMMARY_FILE).read_bytes()))


@no_cycle_collection()
def fuse(
    graphs: Sequence[SourceGraph],
    schema: Schema,
    timezone: str,
    known: Mapping[str, KnownId],
    folder: Path,
    curation: Curation | None = None,
) -> None:
    """`graphs` come newest first."""
    curation, sources = curation or Curation(), Sources(graphs)
    rules = load_rules(schema, curation.rule_files)
    records, repaired = sources.read(schema, timezone, curation.country, curation.decisions)
    linking = Linking(records, sources.ids, curation.decisions)
    linking.inherit(curation.merges)
    if curation.detector:
        linking.detect(schema, curation.detector)
    members = sources.identify(records, linking.groups.listed(), known)
    stated = {iri: entity for iri, entity in merge(records, members).items() if entity}
    records.clear()
    unmatched = unmatched_entities(stated, sources.link_only, schema)
    ids = members | former_ids(members, known)
    corrections = Corrections(stated, ids, schema, curation.decisions)

    policy = Policy(schema, curation.policies, sources.ages)
    absent = unmatched | corrections.hidden
    valid = {iri: dict(entity) for iri, entity in stated.items() if iri not in absent}
    filtered = EntityFilter(valid, schema, sources.ids, policy=policy)
    filtered.drop_links(unmatched.__contains__, "Only a link-only source knows its target")
    filtered.drop_links(corrections.hidden.__contains__, "A curator has hidden its target")
    _drop_placeholders_and_dangling_venues(filtered, schema)
    filtered.drop_bad_values()
    _drop_implausible(filtered)
    _check_phones(filtered, curation.country)
    filler = curation.enrichment and GapFiller(curation.enrichment, schema, policy, sources.ids, ids)
    found = filler.fill(valid, stated, corrections.barred) if filler else []
    inference = Inference(rules, schema, Coercion(schema, timezone), corrections.barred)
    served = filtered.settle(inference)
    _note_unclassified(served, filtered, schema)

    # A link-only source's record is accounted for only if a curator is asked about it.
    review = list(linking.review_pairs(members, served.keys() | unmatched))
    review = [pair for pair in review if f"<{pair.left}>" in served or f"<{pair.right}>" in served]
    unasked = unmatched - {f"<{iri}>" for pair in review for iri in (pair.left, pair.right)}
    states = {
        iri: EntityStates(
            iri,
            entity,
            corrections.overruled.get(iri, ()),
            valid.get(iri, {}),
            served.get(iri, {}),
            inference.derived.get(iri, {}),
        )
        for iri, entity in sorted(stated.items())
        if iri not in unasked
    }
    findings = [replace(of, entity=members.get(f"<{of.record}>", "")[1:-1] or None) for of in filtered.findings]
    quarantined = [finding for finding in findings if finding.action != Action.NOTED]
    repairs = [of for of in _repairs(repaired, members, sources) if f"<{of.entity}>" in states]
    conflicts = [of for state in states.values() for of in state.conflicts(sources.ids, policy)]
    links, related = linking.links(members, served), linking.related(members, served)
    write_findings(folder, findings)
    write_ledger(
        folder,
        ((iri[1:-1], of.rows(sources.ids), is_listed(of.stated, schema)) for iri, of in states.items()),
        [*repairs, *quarantined, *conflicts, *links, *review, *related],
    )
    write_links(folder, links, related, curation.decisions)
    write_additions(folder, served, inference.derived)
    write_facts(folder, found := as_served(found, served, schema))
    credits = credits_of(found, schema)
    profiles = {iri: _profile(entity, sources, credits.get(iri, set())) for iri, entity in served.items()}
    write_index(folder, {member: iri for member, iri in ids.items() if iri in served}, profiles)
    texts = [serialise(iri, served[iri]) for iri in sorted(served)]
    summary = FusionSummary(
        write_graph(folder / GRAPH_FILE, texts),
        entities=len(served),
        merged=sum(iri in served and not is_literal(member) for member, iri in members.items()) - len(served),
        statements=sum(text.count("\n") for text in texts),
        repaired=len(repairs),
        conflicts=len(conflicts),
        detected=sum(link.reason is Reason.DETECTED for link in links),
        to_review=len(review),
        inferred=sum(len({(path, claim.value) for path, claim in of}) for of in inference.derived.values()),
        corrections=corrections.applied,
    )
    (folder / _SUMMARY_FILE).write_text(json.dumps(vars(summary)))


def _drop_placeholders_and_dangling_venues(filtered: EntityFilter, schema: Schema) -> None:
    """What no shape catches. A venue may be a name or a link, so it has no sh:class."""
    venues = [steps_of(prop) for prop in schema.properties.values() if prop.locates]
    for iri, entity in filtered.entities.items():
        for path, claim in placeholders(entity):
            filtered.quarantine(iri, path, claim, "Placeholder", "The position 0, 0 stands for none")
        for path in venues:
            for claim in entity.get(path, ()):
                if not is_literal(claim.value) and claim.value not in filtered.entities:
                    filtered.quarantine(iri, path, claim, "Class", "No source describes its target")


def _drop_implausible(filtered: EntityFilter) -> None:
    for iri, path, claim in strays(filtered.entities):
        filtered.quarantine(iri, path, claim, "FarAway", "The position is over 1,000 km from the others")
    for iri, entity in filtered.entities.items():
        for claim in early_ends(entity) if END in entity else ():
            filtered.quarantine(iri, END, claim, "EndBeforeStart", "The event ends before it starts")


def _note_unclassified(served: Mapping[str, Entity], filtered: EntityFilter, schema: Schema) -> None:
    unclassified = {iri for iri, entity in served.items() if entity and not classes_of(entity, schema)}
    if unclassified:
        unclassified -= {claim.value for entity in served.values() for claims in entity.values() for claim in claims}
    for iri in sorted(unclassified):
        claim = min(served[iri].get(TYPE) or [min(next(iter(served[iri].values())))._replace(value="")])
        filtered.note(claim, TYPE, "NoKnownClass", "The bot cannot find a thing of no known class", Action.NOTED)


def _check_phones(filtered: EntityFilter, country: str | None) -> None:
    """One of a possible length stays, as the library's numbering plans may be out of date."""
    message = f"Not a valid phone number in {country}; a leading zero or the area code may be missing"
    for iri, entity in filtered.entities.items():
        for claim in invalid_phones(entity, country):
            if has_impossible_length(claim, country):
                filtered.quarantine(iri, PHONE, claim, "PhoneNumber", message)
            else:
                filtered.note(claim, PHONE, "PhoneNumber", message, Action.NOTED)


def _repairs(repaired: Sequence[Repaired], members: Mapping[str, str], sources: Sources) -> Iterator[Repair]:
    for path, (rank, record, old), new, rule in repaired:
        entity = members[record][1:-1]
        yield Repair(entity, sources.ids[rank], record[1:-1], short_path(path), text_of(old), text_of(new), rule)


def _profile(entity: Entity, sources: Sources, credits: set[tuple[str, str]]) -> Profile:
    supplied = {(path[0], sources.ids[of.rank]) for path, claims in entity.items() if path != KEY for of in claims}
    return Profile(tuple(sorted({claim.value for claim in entity.get(TYPE, ())})), tuple(sorted(supplied | credits)))
