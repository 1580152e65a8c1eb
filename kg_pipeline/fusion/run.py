"""One run of the fusion stage on a region, from its records to what is served of it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from kg_pipeline.claims.coercion import Coercion
from kg_pipeline.claims.entities import (
    Entity,
    is_a,
    is_listed,
    known_only_to,
    links_of,
    merge,
    serialise,
    unmatched_entities,
)
from kg_pipeline.claims.identity import KnownIds, former_ids
from kg_pipeline.claims.ledger import owner_of
from kg_pipeline.claims.notes import Conflict, Link, Reason, Relationship, Repair, ReviewPair
from kg_pipeline.claims.policy import Choice, Policy
from kg_pipeline.claims.region import Region
from kg_pipeline.cleaning.corrections import Corrections
from kg_pipeline.cleaning.repairs import Repaired
from kg_pipeline.enrichment.model import Fact
from kg_pipeline.enrichment.stage import Enrichment, GapFiller, as_served, credits_of
from kg_pipeline.files import digest
from kg_pipeline.fusion.duplicates import Detector
from kg_pipeline.fusion.linking import Linking, Merge, Paired
from kg_pipeline.fusion.outputs import COUNTED, Fused
from kg_pipeline.fusion.plausibility import drop_implausible, note_unclassified
from kg_pipeline.fusion.reach import Member, Standing, linking_to, mix_tags, tying_links
from kg_pipeline.fusion.sources import Sources
from kg_pipeline.fusion.value_statuses import EntityStates
from kg_pipeline.history.decisions import Decision
from kg_pipeline.inference.engine import Inference
from kg_pipeline.inference.outlines import types_of
from kg_pipeline.inference.rules import Declared
from kg_pipeline.inference.surroundings import Surroundings
from kg_pipeline.release.index import Profile
from kg_pipeline.terms import CITY, KEY, TYPE, Steps, is_literal, short_path, text_of
from kg_pipeline.verification.filtering import EntityFilter
from kg_pipeline.verification.graphs import SUBCLASS_OF
from shapes.model import Schema

_UNMATCHED, _HIDDEN = "unmatched", "hidden"
_LOST_TARGETS = {_UNMATCHED: "Only a link-only source knows its target", _HIDDEN: "A curator has hidden its target"}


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
class Setting:
    """What is the same for every region."""

    sources: Sources
    schema: Schema
    timezone: str
    known: KnownIds
    curation: Curation
    rules: Sequence[Declared]
    instructed: Sequence[Sequence[str]]  # the terms of each decision and the like

    @cached_property
    def tying(self) -> dict[str, set[str | None]] | None:
        return tying_links(self.schema, self.rules)


class Run:
    """Its steps raise TooNarrow or ReachesFar where the region will not do."""

    def __init__(self, setting: Setting, region: Region) -> None:
        self._setting, self._region, self._schema = setting, region, setting.schema
        self._sources, self._curation = setting.sources, setting.curation
        self._policy = Policy(setting.schema, setting.curation.policies, setting.sources.ages)
        self._stored_members, self._standings = region.memo.table("members"), region.memo.table("standings")
        self._targets: dict[str, set[str]] = defaultdict(set)  # by entity: what it links to, under any of its names

    def fuse(self) -> Fused:
        self._link()
        self._correct()
        found = self._verify()
        review, related = self._pairs()
        self._follow_links()
        return self._result(found, review, related)

    def _link(self) -> None:
        setting, region, curation = self._setting, self._region, self._curation
        for terms in setting.instructed:
            region.tie_if_touched(terms)
        records, self._repaired = self._sources.read(
            self._schema, setting.timezone, curation.country, curation.decisions, region
        )
        known = setting.known(None if region.is_whole else region.terms)
        for term, old in known.items():
            region.tie(term, old.entity)
        self._linking = linking = Linking(records, self._sources.ids, curation.decisions, region)
        linking.inherit(curation.merges)
        region.check()
        targets = {iri: {target for _, target in links_of(record)} for iri, record in records.items()}
        outside = {of: member for own in targets.values() for of in own if (member := self._outside_member(of))}
        outside = {term: member for term, member in outside.items() if member.head}
        self._heads = linking.groups.heads()
        if curation.detector:
            region.need(linking_to(region, (of for of in region.terms if self._has_another_head(of))))
            heads = self._heads | {term: member.head or term for term, member in outside.items()}
            linking.detect(self._schema, curation.detector, heads, self._sources.ids)
            region.check()
        self._members = members = self._sources.identify(records, linking.groups.listed(), known)
        self._ids = members | former_ids(members, known)
        for term, iri in self._ids.items():
            region.tie(term, iri)
        renamed = members | {term: member.entity for term, member in outside.items()}
        self._stated = {iri: entity for iri, entity in merge(records, renamed).items() if entity}
        for record, own in targets.items():
            if own:
                self._targets[members[record]] |= own

    def _correct(self) -> None:
        decisions, stated = self._curation.decisions, self._stated
        self._unmatched = unmatched_entities(stated, self._sources.link_only, self._schema)
        self._dependent = {
            iri for iri in known_only_to(self._sources.link_only, stated) if not is_listed(stated[iri], self._schema)
        }
        named = {value for decision in decisions for _, value in decision.facts if value[:1] == "<"}
        outside = {term: member.entity for term in named if (member := self._outside_member(term))}
        self._corrections = Corrections(stated, self._ids | outside if outside else self._ids, self._schema, decisions)
        for iri, own in self._corrections.linked.items():
            self._targets[iri] |= own

    def _verify(self) -> list[Fact]:
        schema, curation, corrections = self._schema, self._curation, self._corrections
        self._absence = dict.fromkeys(corrections.hidden, _HIDDEN) | dict.fromkeys(self._unmatched, _UNMATCHED)
        self._valid = valid = {iri: dict(entity) for iri, entity in self._stated.items() if iri not in self._absence}
        self._around = Surroundings(self._region, valid, self._sources.ids)
        self._filtered = filtered = EntityFilter(valid, schema, self._sources.ids, (), self._policy, self._around)
        self._links = {iri: own for iri, entity in self._stated.items() if (own := links_of(entity))}
        linked = {target for own in self._links.values() for _, target in own}
        absent = self._absence | {iri: of.absence for iri in linked if (of := self._outside_standing(iri))}
        for absence, message in _LOST_TARGETS.items():
            if lost := {iri for iri, own in absent.items() if own == absence}:
                filtered.drop_links(lost.__contains__, message)
        drop_implausible(filtered, schema, curation.country, self._region)
        filler = curation.enrichment and GapFiller(
            curation.enrichment, schema, self._policy, self._sources.ids, self._ids
        )
        found = filler.fill(valid, self._stated, corrections.barred) if filler else []
        coercion = Coercion(schema, self._setting.timezone)
        self._inference = Inference(self._setting.rules, schema, coercion, corrections.barred, self._around)
        self._served = filtered.settle(self._inference)
        self._dependent |= note_unclassified(self._served, filtered, schema)
        return as_served(found, self._served, schema)

    def _pairs(self) -> tuple[list[ReviewPair], list[Relationship]]:
        """Of the whole graph."""

        memo, used = self._region.memo, dict[str, Paired]()
        kept = memo.recall("paired", {})  # which spares looking each of them up

        def paired(record: str) -> Paired:
            if record in self._region:
                iri = self._members[record]
                used[record] = Paired(
                    iri, iri in self._served, iri in self._unmatched, is_a(self._served.get(iri, {}), CITY)
                )
            elif record in kept:
                used[record] = kept[record]
            else:
                member = self._outside_member(record)
                standing = member and self._outside_standing(member.entity)
                assert member
                assert standing
                used[record] = Paired(
                    member.entity, standing.is_served, standing.absence == _UNMATCHED, standing.is_town
                )
            return used[record]

        review, related = list(self._linking.review_pairs(paired)), self._linking.related(paired)
        memo.keep("paired", used)
        self._asked = {f"<{iri}>" for pair in review for iri in (pair.left, pair.right)}
        self._region.need(self._asked ^ self._region.memo.recall("asked about", set()))
        self._region.memo.keep("asked about", self._asked)
        return review, related

    def _follow_links(self) -> None:
        """Ties what must be redone together, and calls in those who link to what has changed."""
        region, tying = self._region, self._setting.tying or {}
        for iri, facts in self._inference.ever_derived.items():
            derived = [(path, of.value) for path, of in facts if path != TYPE and not is_literal(of.value)]
            self._links[iri] = [*self._links.get(iri, ()), *derived]
        for iri, links in self._links.items():
            for path, target in links:
                self._targets[iri].add(target)
                classes = tying.get(path[-1])
                if self._is_dependent(target) or (
                    classes and (None in classes or classes & self._around.types_ever(iri))
                ):
                    region.tie(iri, target)
        self._require_classes_apart()
        reclassed = self._around.reclassed()
        for term in region.terms:
            was, entity = self._stored_members.get(term), self._ids.get(term)
            standing = self._standings.get(was[1]) if was else None
            seen = was and (was[0] is None, was[1], standing and standing[:2])
            now = entity and (term not in self._members, entity, self._shown(entity))
            if seen != now or entity in reclassed:
                region.need(linking_to(region, [term, *filter(None, [entity])]))
        if any(
            f"<{owner_of(of)}>" not in region for of in self._filtered.findings if f"<{of.record}>" not in self._members
        ):
            region.give_up()
        region.check()

    def _require_classes_apart(self) -> None:
        """Where the data describes classes, any entity may bear on any other."""
        memo = self._region.memo
        used = set().union(*{types_of(entity) for of in (self._stated, self._served) for entity in of.values()})
        used |= memo.recall("classes", set())
        memo.keep("classes", used)
        declares = any(path[-1] == SUBCLASS_OF for links in self._links.values() for path, _ in links)
        is_local = not (declares or any(of in self._ids or self._outside_member(of) for of in used))
        if not (is_local or self._region.is_whole):
            self._region.give_up()
        memo.keep("is local", is_local and self._setting.tying is not None)

    def _result(self, found: list[Fact], review: list[ReviewPair], related: list[Relationship]) -> Fused:
        sources, served, members, derived = self._sources, self._served, self._members, self._inference.derived
        overruled = self._corrections.overruled
        # A link-only source's record is accounted for only if a curator is asked about it.
        states = {
            iri: EntityStates(
                iri, entity, overruled.get(iri, ()), self._valid.get(iri, {}), served.get(iri, {}), derived.get(iri, {})
            )
            for iri, entity in sorted(self._stated.items())
            if iri not in self._unmatched or iri in self._asked
        }
        repairs = [of for of in _repairs(self._repaired, members, sources) if f"<{of.entity}>" in states]
        conflicts = [of for state in states.values() for of in state.conflicts(sources.ids, self._policy)]
        links, credits = self._linking.links(members, served), credits_of(found, self._schema)
        texts = {iri: serialise(iri, entity) for iri, entity in served.items()}
        added, has_same_links = self._remember(texts, repairs, conflicts, links)
        has_same_links &= self._region.memo.recall("related") == (own := digest(related))
        self._region.memo.keep("related", own)
        profiles = _Profiles(sources.ids)
        return Fused(
            served,
            texts,
            derived,
            ((iri[1:-1], of.rows(sources.ids), is_listed(of.stated, self._schema)) for iri, of in states.items()),
            {member: iri for member, iri in self._ids.items() if iri in served},
            ((iri, profiles.of(entity, credits.get(iri, ()))) for iri, entity in served.items()),
            [replace(of, entity=members.get(f"<{of.record}>", "")[1:-1] or None) for of in self._filtered.findings],
            found,
            [*repairs, *conflicts],
            links,
            review,
            related,
            has_same_links,
            added,
        )

    def _remember(
        self, texts: Mapping[str, str], repairs: Iterable[Repair], conflicts: Iterable[Conflict], links: Sequence[Link]
    ) -> tuple[list[int], bool]:
        """Returns what the region adds to each of COUNTED, and whether its links are as before."""
        region, served, derived = self._region, self._served, self._inference.derived
        records = Counter(iri for member, iri in self._members.items() if not is_literal(member))
        noted = (repairs, conflicts, [link for link in links if link.reason is Reason.DETECTED])
        repaired, conflicting, detected = (Counter(f"<{note.entity}>" for note in notes) for notes in noted)
        joined = defaultdict(list)
        for link in links:
            joined[f"<{link.entity}>"].append(link)
        mixes = mix_tags(region, (self._stated, {iri: served[iri] for iri in derived}), self._sources.ids)

        def standing(iri: str) -> Standing:
            is_served, inferred = iri in served, len({(path, claim.value) for path, claim in derived.get(iri, ())})
            noted = repaired.get(iri, 0), conflicting.get(iri, 0), detected.get(iri, 0), inferred
            return Standing(
                *self._shown(iri),
                is_served,
                is_served and CITY in types_of(served[iri]),
                (*sorted(self._targets.get(iri, ())), *([mixes[iri]] if iri in mixes else ())),
                digest(joined[iri]) if iri in joined else "",
                (
                    is_served,
                    is_served * (records[iri] - 1),
                    *noted,
                    self._corrections.applied.get(iri, 0),
                    texts.get(iri, "").count("\n"),
                ),
            )

        tagged, nothing = region.memo.postings("tags"), Standing("", False, False, False, (), "", (0,) * len(COUNTED))
        before = {iri: Standing(*of) for iri in region.terms if (of := self._standings.get(iri))}
        after = {iri: standing(iri) for iri in records}
        has_same_links = True
        for iri in before.keys() | after.keys():
            was, now = before.get(iri, nothing), after.get(iri, nothing)
            self._standings.put(iri, tuple(now) if iri in after else None)
            tagged.retag(iri, was.tags, now.tags)
            has_same_links &= was.links == now.links
        for term in region.terms | self._ids.keys():
            self._stored_members.put(term, (self._heads.get(term), self._ids[term]) if term in self._ids else None)
        self._around.remember()
        sums = (
            [*map(sum, zip(nothing.counts, *(of.counts for of in side.values()), strict=True))]
            for side in (before, after)
        )
        return [now - was for was, now in zip(*sums, strict=True)], has_same_links

    def _shown(self, iri: str) -> tuple[str, bool]:
        """What those who link to an entity see of it, besides its classes."""
        return self._absence.get(iri, ""), iri in self._dependent

    def _is_dependent(self, iri: str) -> bool:
        return of.is_dependent if (of := self._outside_standing(iri)) else iri in self._dependent

    def _has_another_head(self, term: str) -> bool:
        return (Member(*of).head if (of := self._stored_members.get(term)) else None) != self._heads.get(term)

    def _outside_member(self, term: str) -> Member | None:
        return Member(*of) if term not in self._region and (of := self._stored_members.get(term)) else None

    def _outside_standing(self, iri: str) -> Standing | None:
        return Standing(*of) if iri not in self._region and (of := self._standings.get(iri)) else None


def _repairs(repaired: Sequence[Repaired], members: Mapping[str, str], sources: Sources) -> Iterator[Repair]:
    for path, (rank, record, old), new, rule in repaired:
        entity = members[record][1:-1]
        yield Repair(entity, sources.ids[rank], record[1:-1], short_path(path), text_of(old), text_of(new), rule)


class _Profiles:
    """Most entities share theirs with many others, so each is made once."""

    def __init__(self, sources: Sequence[str]) -> None:
        self._sources = sources
        self._made: dict[object, Profile] = {}

    def of(self, entity: Entity, credits: Iterable[tuple[str, str]]) -> Profile:
        ranks: frozenset[tuple[Steps, int]] = frozenset([(path, of[0]) for path, own in entity.items() for of in own])
        key = types, _, credited = types_of(entity), ranks, frozenset(credits)
        if key not in self._made:
            supplied = {(path[0], self._sources[rank]) for path, rank in ranks if path != KEY}
            self._made[key] = Profile(tuple(sorted(types)), tuple(sorted(supplied | credited)))
        return self._made[key]
