"""Which records are one entity, and under which IRI it is served."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from kg_pipeline.claims.entities import Claim, Entity
from kg_pipeline.terms import KEY, SAME_AS, is_literal, literal, text_of


class KnownId(NamedTuple):
    age: int  # lower for an entity that was first served earlier
    entity: str


# Those of some members, or of all.
KnownIds = Callable[[Collection[str] | None], Mapping[str, KnownId]]


def keys_of(record: Entity) -> list[str]:
    """As plain literals, so that 7 and "7" are one key."""
    return [literal(text) for claim in record.get(KEY, ()) if (text := text_of(claim.value).strip())]


class Groups:
    """Records and keys, joined into groups. An earlier join or separation overrides a later one."""

    def __init__(self, records: Iterable[str]) -> None:
        self._groups = {record: [record] for record in records}
        self._apart: dict[str, set[str]] = defaultdict(set)

    def join(self, one: str, other: str) -> bool:
        """Whether this made two groups one."""
        small, large = sorted((self._groups.setdefault(of, [of]) for of in (one, other)), key=len)
        if small is large or self.are_apart(one, other):
            return False
        large += small
        self._groups.update(dict.fromkeys(small, large))
        return True

    def separate(self, one: str, other: str) -> None:
        if not self.are_joined(one, other):
            self._apart[one].add(other)
            self._apart[other].add(one)

    def are_joined(self, one: str, other: str) -> bool:
        return self._groups[one] is self._groups[other]

    def are_apart(self, one: str, other: str) -> bool:
        small, large = sorted((self._groups[one], self._groups[other]), key=len)
        return any(self._groups[rival] is large for member in small for rival in self._apart.get(member, ()))

    def separated(self) -> list[tuple[str, str]]:
        return [(one, other) for one, others in self._apart.items() for other in others if one < other]

    def join_by_keys(self, holders: Mapping[str, Sequence[str]]) -> list[tuple[str, str, str]]:
        """The joins that were made, each with its key."""
        joins = []
        for key, records in sorted(holders.items()):
            self.join(records[0], key)
            heads: list[str] = []  # more than one where a curator has separated the records
            for record in records:
                head = next((head for head in heads if not self.are_apart(head, record)), None)
                if head is None:
                    heads.append(record)
                elif self.join(head, record):
                    joins.append((head, record, key))
        return joins

    def listed(self) -> list[list[str]]:
        return sorted(sorted(group) for first, group in self._groups.items() if group[0] == first)

    def heads(self) -> dict[str, str]:
        """For each record and key, the first record of its group."""
        groups = self.listed()
        firsts = (next(member for member in group if not is_literal(member)) for group in groups)
        return {member: first for group, first in zip(groups, firsts, strict=True) for member in group}


def key_holders(records: Mapping[str, Entity]) -> dict[str, list[str]]:
    holders: dict[str, list[str]] = defaultdict(list)
    for iri in sorted(records):
        for key in keys_of(records[iri]):
            holders[key].append(iri)
    return dict(holders)


def stated_links(records: Mapping[str, Entity]) -> list[Claim]:
    """The sources' own owl:sameAs between two of the records."""
    claims = (claim for record in records.values() for claim in record.get(SAME_AS, ()))
    return sorted(claim for claim in claims if claim.value in records and claim.record in records)


def stated_groups(records: Mapping[str, Entity]) -> Groups:
    """By shared keys and stated links alone, without detection or curators."""
    groups = Groups(records)
    groups.join_by_keys(key_holders(records))
    for claim in stated_links(records):
        groups.join(claim.record, claim.value)
    return groups


def assign_ids(
    groups: Sequence[Sequence[str]], known: Mapping[str, KnownId], preference: Callable[[str], tuple[object, ...]]
) -> list[str]:
    """An IRI for each group: the oldest under which one of its members was served, else that of its preferred record.

    When an entity splits, its IRI stays with the record of that IRI, so no IRI ever means two things.
    """
    group_of = {member: number for number, group in enumerate(groups) for member in group}
    candidates = [
        (member.startswith('"'), old.age, preference(old.entity), number, old.entity)
        for member, number in group_of.items()
        if (old := known.get(member)) and group_of.get(old.entity, number) == number
        if len(groups[number]) > 1 or old.entity != member  # else it is the only choice, and nobody else's
    ]
    ids: dict[int, str] = {}
    taken: set[str] = set()
    for *_, number, entity in sorted(candidates):
        if number not in ids and entity not in taken:
            ids[number] = entity
            taken.add(entity)
    return [
        ids.get(number)
        or (min((of for of in group if not of.startswith('"')), key=preference) if group[1:] else group[0])
        for number, group in enumerate(groups)
    ]


def former_ids(members: Mapping[str, str], known: Mapping[str, KnownId]) -> dict[str, str]:
    """Where each IRI leads that was once a record or an entity and is no record now, if its entity still exists."""
    successors = {
        old.entity: entity for member, entity in sorted(members.items(), reverse=True) if (old := known.get(member))
    }
    successors |= members
    successors |= {entity: entity for entity in members.values()}
    gone = {old.entity: old.entity for old in known.values()}
    gone |= {member: old.entity for member, old in known.items() if not is_literal(member)}
    return {
        iri: successor
        for iri, entity in gone.items()
        if iri not in members and (successor := successors.get(iri) or successors.get(entity))
    }
