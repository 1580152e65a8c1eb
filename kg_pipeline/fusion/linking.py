"""Joins records into entities: by curators' decisions first, then by keys, stated links and detected duplicates."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

from kg_pipeline.claims.entities import Entity, is_listed, merge
from kg_pipeline.claims.identity import Groups, key_holders, stated_links
from kg_pipeline.claims.notes import Link, Reason, Relationship, ReviewPair
from kg_pipeline.claims.region import Region
from kg_pipeline.fusion.duplicates import Detector, Duplicates, find_duplicates
from kg_pipeline.history.decisions import Anchor, Decision, Verb
from kg_pipeline.terms import text_of
from shapes.model import Schema

Merge = tuple[tuple[str, ...], float]  # an entity's records, and the lowest score that joined them


class Paired(NamedTuple):
    """What has become of a record that detection has paired with another."""

    entity: str
    is_served: bool
    is_unmatched: bool  # only a link-only source knows it
    is_town: bool


def detected_merges(links: Iterable[Link]) -> list[Merge]:
    """The entities that detection had a part in. Its evidence is left out, as it may quote any source."""
    records: dict[str, set[str]] = defaultdict(set)
    scores: dict[str, float] = {}
    for link in links:
        records[link.entity] |= {f"<{link.left}>", f"<{link.right}>"}
        if link.score is not None:
            scores[link.entity] = min(link.score, scores.get(link.entity, 1))
    return sorted((tuple(sorted(records[entity])), score) for entity, score in scores.items())


class Linking:
    """`sources` are the ids by rank. Methods that take `members` give their notes in terms of those entities."""

    def __init__(
        self,
        records: Mapping[str, Entity],
        sources: Sequence[str],
        decisions: Sequence[Decision],
        region: Region | None = None,
    ) -> None:
        self._records, self._region = records, region or Region()
        self._holders = key_holders(records)
        for key, holders in self._holders.items():
            self._region.tie_if_touched([*holders, key])
        self._links: list[Link] = []
        self._duplicates: Duplicates | None = None
        self.groups = Groups(records)
        for decision in reversed(decisions):  # the latest decision counts
            self._apply_decision(decision)
        for left, right, key in self.groups.join_by_keys(self._holders):
            self._links.append(Link("", left, right, Reason.KEY, text_of(key)))
        for claim in stated_links(records):
            self._join(Link("", claim.record, claim.value, Reason.STATED, sources[claim.rank]))

    def detect(self, schema: Schema, detector: Detector, heads: Mapping[str, str], sources: Sequence[str]) -> None:
        """`heads` are those of the groups, and of the records outside the region that they link to."""
        listed = {heads[iri] for iri, record in self._records.items() if is_listed(record, schema)}
        entities = merge({iri: record for iri, record in self._records.items() if heads[iri] in listed}, heads)
        apart = [(heads[one], heads[other]) for one, other in self.groups.separated()]
        self._duplicates = found = find_duplicates(entities, schema, detector, apart, sources, self._region)
        own = [pair for pair in found.sure if pair.left in self._region or pair.right in self._region]
        for pair in own:
            self._region.tie(pair.left, pair.right)
        self._region.check()
        for pair in own:
            self._join(Link("", pair.left, pair.right, Reason.DETECTED, "", pair.score, found.evidence[pair]))

    def inherit(self, merges: Iterable[Merge]) -> None:
        for records, score in merges:
            here = [record for record in records if record in self._records]
            for one, other in pairwise(here):
                self._join(Link("", one, other, Reason.DETECTED, "", score))

    def present(self, anchors: Iterable[Anchor]) -> list[str]:
        """The current records for these, found by IRI or else by key."""
        found = []
        for record, *keys in anchors:
            found += [record] if record in self._records else [of for key in keys for of in self._holders.get(key, ())]
        return found

    def links(self, members: Mapping[str, str], among: Collection[str]) -> list[Link]:
        return [
            replace(link, entity=members[link.left][1:-1], left=link.left[1:-1], right=link.right[1:-1])
            for link in self._links
            if members[link.left] in among
        ]

    def review_pairs(self, paired: Callable[[str], Paired]) -> Iterator[ReviewPair]:
        """Also outside the region."""
        if found := self._duplicates:
            closed = {frozenset(paired(record).entity for record in pair) for pair in found.apart}
            for pair in found.candidates:
                ends = left, right = paired(pair.left), paired(pair.right)
                is_open = len(both := frozenset(of.entity for of in ends)) == 2 and both not in closed
                if is_open and any(of.is_served for of in ends) and all(of.is_served or of.is_unmatched for of in ends):
                    closed.add(both)
                    yield ReviewPair(left.entity[1:-1], right.entity[1:-1], pair.score, found.evidence[pair])

    def related(self, paired: Callable[[str], Paired]) -> list[Relationship]:
        """Also outside the region. Much is named after its town, so towns are related to nothing."""
        found = self._duplicates.related if self._duplicates else ()
        ends = ((paired(left), paired(right), relation) for left, right, relation in found)
        pairs = {(min(one, other), max(one, other), relation) for one, other, relation in ends}
        return [
            Relationship(left.entity[1:-1], right.entity[1:-1], relation)
            for left, right, relation in sorted(pairs)
            if left != right and all(of.is_served and not of.is_town for of in (left, right))
        ]

    def _apply_decision(self, decision: Decision) -> None:
        ours, theirs = self.present(decision.records), self.present(decision.others)
        if decision.verb is Verb.DIFFERENT:
            # A record that is gone must not be replaced by the one that it was separated from.
            named = {anchor[0] for anchor in decision.records}, {anchor[0] for anchor in decision.others}
            for one, other in product(set(ours) - named[1], set(theirs) - named[0]):
                self.groups.separate(one, other)
        elif decision.verb is Verb.SAME and ours and theirs:
            both = [*ours, *theirs]
            for at, record in enumerate(both):
                # Each joins the first that it may: a later decision can have taken one of them out.
                if partner := next((of for of in both[:at] if not self.groups.are_apart(of, record)), None):
                    self._join(Link("", partner, record, Reason.CURATOR, str(decision.id)))

    def _join(self, link: Link) -> None:
        if self.groups.join(link.left, link.right):
            self._links.append(link)
