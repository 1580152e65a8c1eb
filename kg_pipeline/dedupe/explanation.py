"""Why a pair got its score, property by property."""

from collections import defaultdict
from dataclasses import dataclass

from kg_pipeline.claims.notes import Evidence
from kg_pipeline.dedupe.comparison import Conflict
from kg_pipeline.dedupe.config import Weights
from kg_pipeline.dedupe.corpus import Corpus
from kg_pipeline.dedupe.decision import PLAUSIBLE, probability
from kg_pipeline.dedupe.prefilter import Link
from kg_pipeline.dedupe.roles import Role
from kg_pipeline.dedupe.standardising import Record
from kg_pipeline.terms import text_of
from shapes.distances import metres_between

# The property that a weight belongs to, by the weight's first word.
_PROPERTIES = {
    "namesakes": "name",
    "unplaced": "position",
    "near": "position",
    "far": "position",
    "point": "position",
    "same": "source",
}
_ROLES = {
    "name": (Role.NAME, Role.GIVEN_NAME, Role.FAMILY_NAME),
    "position": (Role.LATITUDE, Role.LONGITUDE, Role.GEOMETRY),
    "street": (Role.STREET, Role.HOUSE_NUMBER),
    "locality": (Role.POSTCODE, Role.LOCALITY),
    "phone": (Role.PHONE,),
    "web": (Role.EMAIL, Role.WEBSITE),
    "identifier": (Role.IDENTIFIER,),
    "date": (Role.DATE,),
}
_PROPERTY_OF_ROLE = {role: name for name, roles in _ROLES.items() for role in roles}


@dataclass(frozen=True)
class Explanation:
    findings: list[Evidence]
    conflict: Conflict | None
    own_score: float  # from the findings alone
    score: float  # after conflicts, rival pairs and curators' decisions
    linked: bool
    overlooked: bool  # it would be plausible, but the pre-filter did not propose it


def explain(corpus: Corpus, link: Link, by: Weights, score: float | None, *, linked: bool) -> Explanation:
    evidence, conflict, others, *_ = corpus.compare(*link)
    left, right = (corpus.records[number] for number in link)
    weights: dict[str, float] = defaultdict(float)
    remarks: dict[str, list[str]] = defaultdict(list)
    if left.point and right.point:
        remarks["position"].append(f"{metres_between(left.point, right.point):,.0f} m apart")
    for name, strength in evidence.items():
        weight = strength * getattr(by, name)
        if not weight:
            continue
        head = name.partition("_")[0]
        shares = {_PROPERTIES.get(head, head): 1.0}
        if head == "others":
            shares = {label: of for label, of in others.items() if (of > 0) == (name == "others_same")}
        for label, share in shares.items():
            weights[label] += weight * share / sum(shares.values())
            remarks[label].append(name.removeprefix(f"{head}_").replace("_", " "))
    ours, theirs = _values(left, corpus), _values(right, corpus)
    findings = [
        Evidence(label, tuple(ours[label]), tuple(theirs[label]), weights[label], ", ".join(remarks[label]))
        for label in dict.fromkeys([*weights, *ours, *theirs])
    ]
    own = probability(sum(weights.values()))
    overlooked = score is None and not conflict and own > probability(PLAUSIBLE)
    if score is None:
        score = 0.0 if conflict or overlooked else own
    return Explanation(findings, conflict, own, score, linked, overlooked)


def _values(record: Record, corpus: Corpus) -> dict[str, list[str]]:
    values: dict[str, list[str]] = defaultdict(list, {"class": sorted(record.classes.stated)})
    for predicate, value in record.thing.values:
        role, label = corpus.alignment[predicate]
        if role is not Role.IGNORED:
            values[_PROPERTY_OF_ROLE.get(role, label)].append(text_of(value))
    return values
