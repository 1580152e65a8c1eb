"""Which terms a change starts from, and which others the region's entities affect."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from kg_pipeline.claims.entities import Entity, ranks_of
from kg_pipeline.claims.region import Region
from kg_pipeline.files import digest
from kg_pipeline.inference.facts import Tie
from kg_pipeline.inference.rules import Declared
from kg_pipeline.memo import Memo
from kg_pipeline.terms import Steps, steps_of
from kg_pipeline.verification.reach import followed_links
from kg_pipeline.verification.shape_files import shapes_of
from shapes.model import Schema

Instruction = tuple[tuple[str, ...], object]  # the terms that it is about, and a decision or the like
Links = Collection[tuple[Steps, str]]


class Member(NamedTuple):
    """Of a record, a key or a former IRI. Only records and keys have a head."""

    head: str | None  # the first record of its group before detection
    entity: str


class Standing(NamedTuple):
    """Of an entity."""

    absence: str  # why it takes no part, if it does not
    is_dependent: bool  # what becomes of it depends on who links to it
    is_served: bool
    is_town: bool
    tags: tuple[str, ...]
    links: str  # digest of those that joined its records
    counts: tuple[int, ...]


def tying_links(schema: Schema, rules: Sequence[Declared]) -> dict[str, set[str | None]] | None:
    """By predicate, the classes whose links by it tie two things; None for any. None if all things are tied."""
    followed, of_rules = followed_links(shapes_of(schema)), [declared.rule.ties for declared in rules]
    if followed is None or None in of_rules:
        return None
    # The quality of a thing counts the prices of its rooms.
    via = {step for of in schema.properties.values() if of.via for step in steps_of(schema.properties[of.via])}
    ties: list[Tie] = [*((of, None) for of in followed | via), *(tie for own in of_rules for tie in own or ())]
    classes: dict[str, set[str | None]] = defaultdict(set)
    for predicate, key in ties:
        classes[predicate].add(f"<{schema.classes[key].iri}>" if key in schema.classes and key else None)
    return dict(classes)


def changed_instructions(memo: Memo, instructions: Iterable[Instruction]) -> tuple[set[str], dict[object, str]]:
    """The terms of those that are not as in the last run, and what to keep for the next."""
    by_terms = defaultdict(list)
    for terms, instruction in instructions:
        by_terms[terms].append(instruction)
    now: dict[object, str] = {terms: digest(own) for terms, own in by_terms.items()}
    return {term for terms, _ in now.items() ^ memo.recall("instructions", {}).items() for term in terms}, now


def outranked(memo: Memo, orders: Sequence[Sequence[str]]) -> set[str]:
    """The entities with sources that have changed places in one of these orders."""
    earlier, tagged = memo.recall("orders", orders), memo.postings("tags")
    if earlier == orders:
        return set()
    return {
        entity
        for mix in memo.recall("mixes", set())
        if any(
            [of for of in was if of in mix] != [of for of in now if of in mix]
            for was, now in zip(earlier, orders, strict=True)
        )
        for entity in tagged.holders(_mix_tag(mix))
    }


def mix_tags(region: Region, entities: Iterable[Mapping[str, Entity]], sources: Sequence[str]) -> dict[str, str]:
    """For one of each group of tied entities that has several sources, the tag by which `outranked` finds it."""
    ranks: dict[str, set[int]] = defaultdict(set)
    for iri, entity in (item for of in entities for item in of.items()):
        ranks[region.leader(iri)] |= ranks_of(entity)
    mixes = {leader: frozenset(sources[of] for of in own if of >= 0) for leader, own in ranks.items() if len(own) > 1}
    region.memo.keep("mixes", region.memo.recall("mixes", set()) | set(mixes.values()))
    first = {region.leader(iri): iri for of in entities for iri in of}
    return {first[leader]: _mix_tag(mix) for leader, mix in mixes.items() if len(mix) > 1}


def linking_to(region: Region, terms: Iterable[str]) -> Iterable[str]:
    """The entities that had a link to one of these in the last run. Such a link's tag is its target."""
    tagged = region.memo.postings("tags")
    return (entity for term in terms for entity in tagged.holders(term))


def _mix_tag(mix: Collection[str]) -> str:
    return f"from {sorted(mix)}"
