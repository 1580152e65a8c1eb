"""Compares two records property by property. The result is evidence, each piece with a strength from 0 to 1."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, time, timedelta
from enum import StrEnum
from math import log
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from kg_pipeline.dedupe.classes import differ, exclude_each_other
from kg_pipeline.dedupe.names import NameComparer, kinds_of, words_in
from kg_pipeline.dedupe.spelling import similarity
from kg_pipeline.dedupe.standardising import Record
from kg_pipeline.dedupe.streets import same_street
from kg_pipeline.dedupe.words import vocabulary
from shapes.distances import metres_between

_SAME_SPOT, _NEAR, _ELSEWHERE = 40, 300, 2000  # metres
_NEXT_BLOCK = 150
_LARGE_SITE_FACTOR = 2  # two points of a park or a campus may lie this many times further apart
_IDENTICAL_POINT = 1  # two surveys never agree so closely
_ENOUGH_OTHERS = 6  # agreeing or differing properties, beyond which one more says nothing new
_SAME_START = timedelta(minutes=45)
_SHARED_BY_BRANCHES = ("phone_same", "web_same", "others_same")


class Conflict(StrEnum):
    """What rules out that two records are one thing, however alike they are."""

    KIND = "different kinds of thing"
    PLACE = "different places"
    DATE = "different dates"


class Comparison(NamedTuple):
    evidence: dict[str, float]  # by the name of its weight
    conflict: Conflict | None
    others: dict[str, float]  # how far each property without a role agrees
    name_count: int  # the most records that share one of their names
    contact: bool  # whether they share a telephone, website or e-mail address


def sway_of_common_values(comparison: Comparison, holders: int) -> float:
    """The most that `others_same` owes to values that so many records have, or more."""
    return len(comparison.others) * 2 / holders / _ENOUGH_OTHERS


def site_difference(evidence: Mapping[str, float]) -> float:
    """How surely two records stand on different sites, from 0 to 1."""
    return 1.0 if evidence.get("street_differs") == 1 else evidence.get("far", 0.0)


def counted_values(record: Record) -> list[object]:
    others = ((label, value) for label, values in record.others.items() for value in values)
    contacts = (*record.phones, *record.identifiers, *record.emails, *record.websites)
    return [*record.names, *record.streets, record.point, *contacts, *others]


class Comparer:
    """Knows how common each value is among `records`, since a value that many share proves little.

    Where the records are not at hand, their `values` and the `words` of their names come counted.
    """

    def __init__(
        self,
        records: Sequence[Record],
        values: Mapping[object, int] | None = None,
        words: Mapping[str, int] | None = None,
    ) -> None:
        self._names = NameComparer(words or Counter(word for record in records for word in words_in(record.names)))
        self._counts = values or Counter(value for record in records for value in counted_values(record))

    def __call__(self, left: Record, right: Record) -> Comparison:
        name = self._names.best(left.names, right.names)
        evidence = {
            "prior": 1.0,
            "name_contained": name.contained,
            "name_overlap": name.overlap,
            "name_equal": name.overlap == 1,
            "name_rarity": name.rarity,
            "name_extra_part": name.extra_part,
            "name_markers_differ": name.markers == 2,
            "name_extra_marker": name.markers == 1,
            "name_extra_kind": name.extra_kind,
            "name_swapped_word": name.swapped_word,
            "name_swapped_kind": name.swapped_kind,
            "name_tenant": name.tenant,
            "name_lacks_kind": name.lacks_kind,
            "class_differs": differ(left.classes, right.classes),
        }
        name_count = max([self._counts[name] for name in left.names + right.names], default=0)
        elsewhere = self._compare_places(left, right, name_count, evidence)
        evidence["name_alone"] = name.overlap == 1 and name_count <= 2 and evidence.get("unplaced", False)
        if left.phones and right.phones:
            evidence["phone_same"] = same = self._rarity(set(left.phones).intersection(right.phones))
            evidence["phone_differs"] = not same
        if (left.emails and right.emails) or (left.websites and right.websites):
            same = self._rarity({*left.emails, *left.websites} & {*right.emails, *right.websites})
            evidence["web_same"], evidence["web_differs"] = same, not same
        if left.identifiers:
            evidence["identifier_same"] = self._rarity(set(left.identifiers).intersection(right.identifiers))
        if others := self._others(left, right):
            agreements = others.values()
            evidence["others_same"] = min(1, sum(of for of in agreements if of > 0) / _ENOUGH_OTHERS)
            evidence["others_differ"] = min(1, -sum(of for of in agreements if of < 0) / _ENOUGH_OTHERS)
        if left.dates and right.dates:
            evidence["date_same"] = any(_coincide(one, other) for one in left.dates for other in right.dates)
        contact = bool(evidence.get("phone_same") or evidence.get("web_same"))
        if apart := site_difference(evidence):
            kept = (1 - apart) ** 2
            evidence["phone_apart"] = evidence.get("phone_same", 0) * (1 - kept) * evidence["name_equal"]
            evidence.update((of, evidence[of] * kept) for of in _SHARED_BY_BRANCHES if of in evidence)
        conflicts = (
            (Conflict.PLACE, elsewhere),
            (Conflict.KIND, _differ_in_kind(left, right)),
            (Conflict.DATE, not evidence.get("date_same", True)),
        )
        found = {label: float(strength) for label, strength in evidence.items() if strength}
        conflict = next((conflict for conflict, holds in conflicts if holds), None)
        return Comparison(found, conflict, others, name_count, contact)

    def _others(self, left: Record, right: Record) -> dict[str, float]:
        """For each property without a role that both have: from -1 if it differs to 1 for a value no one else has."""
        found = {}
        for label in sorted(left.others.keys() & right.others.keys()):
            ours, theirs = left.others[label], right.others[label]
            if shared := set(ours).intersection(theirs):
                # Short values, such as an altitude, also agree by chance.
                found[label] = max(self._rarity([(label, of)]) * min(1, len(of) / 16) for of in shared)
            else:
                found[label] = 0.2 if ours[0][0] != "<" and ratio(ours[0], theirs[0], score_cutoff=85) else -1.0
        return found

    def _rarity(self, values: Iterable[object]) -> float:
        return max([2 / max(2, self._counts[value]) for value in values], default=0.0)

    def _compare_places(self, left: Record, right: Record, name_count: int, evidence: dict[str, float]) -> bool:
        """Adds the evidence of position and address, and says whether the two are surely in different places."""
        street = max([same_street(one, other) for one in left.streets for other in right.streets], default=0.0)
        street_rarity = max(self._rarity(left.streets), self._rarity(right.streets)) if street > 0 else 1
        if left.point and right.point:
            metres = metres_between(left.point, right.point)
            evidence["point_same"] = metres < _IDENTICAL_POINT and self._rarity([left.point]) ** 2
            evidence["point_differs"] = metres >= _IDENTICAL_POINT
            wide = evidence["name_equal"] and _is_large_site(left) and _is_large_site(right)
            metres = max(_SAME_SPOT, metres / (_LARGE_SITE_FACTOR if wide else 1))
            evidence["near"] = near = max(0, log(_NEAR / metres) / log(_NEAR / _SAME_SPOT))
            evidence["far"] = min(1, max(0, log(metres / _NEAR) / log(_ELSEWHERE / _NEAR)))
            elsewhere = (metres > _ELSEWHERE and street < 1) or (metres > _NEXT_BLOCK and street == -1)
        else:
            near, town = 0, _same_town(left, right)
            evidence["locality_same"], evidence["locality_differs"] = town > 0, town < 0 and street < 1
            elsewhere = town < 0 and street <= 0 and (street == -1 or not set(left.phones) & set(right.phones))
            evidence["unplaced"] = not town and not street
            evidence["namesakes"] = min(1, max(0, name_count - 2) / 2) * (1 - max(0, street))
        # An address and a position say much the same, so they do not add up in full.
        evidence["street_same"] = max(0, street) * street_rarity * (1 - 0.7 * near)
        evidence["street_differs"] = max(0, -street) * (1 - 0.7 * near)
        return elsewhere


def _is_large_site(record: Record) -> bool:
    return not _kinds(record).isdisjoint(vocabulary()["with_grounds"])


def _kinds(record: Record) -> frozenset[str]:
    return record.classes.kinds or frozenset(kind for name in record.names for kind in kinds_of(name))


def _same_town(left: Record, right: Record) -> int:
    towns = [
        f" {one} " in f" {other} " or f" {other} " in f" {one} " or ("://" not in one and similarity(one, other) > 0)
        for one in left.localities
        for other in right.localities
        if ("://" in one) == ("://" in other)  # an IRI cannot be compared with a name
    ]
    codes = [one.lstrip("0") == other.lstrip("0") for one in left.postcodes for other in right.postcodes]
    return 1 if any(towns + codes) else -1 if towns or codes else 0


def _differ_in_kind(left: Record, right: Record) -> bool:
    if left.classes.kinds and right.classes.kinds:
        return exclude_each_other(left.classes, right.classes)
    ours, theirs = _kinds(left), _kinds(right)
    by_name = ours and theirs and ours.isdisjoint(theirs) and set(left.names).isdisjoint(right.names)
    return bool(by_name) or exclude_each_other(left.classes, right.classes)


def _coincide(one: datetime, other: datetime) -> bool:
    if time() in (one.time(), other.time()) and one.date() == other.date():  # midnight stands for the whole day
        return True
    if one.tzinfo is None or other.tzinfo is None:
        one, other = one.replace(tzinfo=None), other.replace(tzinfo=None)
    return abs(one - other) <= _SAME_START
