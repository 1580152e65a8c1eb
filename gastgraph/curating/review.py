"""The queue of possible duplicates, and a curator's decisions on which records are one thing."""

from collections.abc import Sequence
from pathlib import Path

from gastgraph.curating.desk import Desk, Signature
from gastgraph.curating.refusals import Refusal
from kg_pipeline.claims.findings import printable
from kg_pipeline.claims.notes import ReviewPair
from kg_pipeline.dedupe.inputs import read_labels
from kg_pipeline.history.decisions import Decision, Verb
from shapes.errors import InputError


def review_queue(desk: Desk, entity: str | None = None) -> list[ReviewPair]:
    """Without the pairs that have been decided since the build."""
    decided = _decided(desk)
    return [pair for pair in desk.ledger.review_pairs(entity) if frozenset((pair.left, pair.right)) not in decided]


def judge(desk: Desk, left: str, right: str, signature: Signature, *, same: bool) -> Decision:
    """Any two entities, whether the queue has them or not. Of two records of one entity, the second is split off."""
    return desk.record(_verdict(desk, left, right, signature, same))[0]


def split(desk: Desk, records: Sequence[str], signature: Signature) -> Decision:
    """Take records out of their entity for good, whatever has linked them."""
    return desk.record(_split_decision(desk, records, signature))[0]


def judge_all(desk: Desk, file: Path, signature: Signature) -> list[Decision]:
    """The answers of a table. Those on record already are passed over, and if one row is wrong, none is taken."""
    answers = {(left[1:-1], right[1:-1]): same for (left, right), same in read_labels(file).items()}
    if unknown := [iri for pair in answers for iri in pair if not desk.entity_of(iri)]:
        problem = f"the release has no thing `{printable(unknown[0])}`"
        raise InputError(problem, file=file, remedy="Keep the columns left and right as they were listed.")
    if twice := [left for left, right in answers if left == right]:
        raise InputError(f"a row pairs {twice[0]} with itself", file=file, remedy="Delete that row.")
    decided = _decided(desk)

    def is_new(pair: tuple[str, str], same: bool) -> bool:
        entities = frozenset(map(desk.entity_of, pair))
        return decided.get(entities, True if len(entities) == 1 else None) != same

    return desk.record(
        *(_verdict(desk, *pair, signature, same) for pair, same in answers.items() if is_new(pair, same))
    )


def _verdict(desk: Desk, left: str, right: str, signature: Signature, same: bool) -> Decision:
    one, other = desk.find(left), desk.find(right)
    ours, theirs = desk.anchors(one), desk.anchors(other)
    if one == other:
        ours, theirs = (tuple(of for of in ours if of[0] == f"<{iri.strip('<>')}>") for iri in (left, right))
        if not (ours and theirs) or ours == theirs:
            remedy = "To take a record out of it, use `gastgraph review split`."
            raise Refusal("one thing", f"both are {one}", remedy=remedy)
        if not same:
            return _split_decision(desk, [right], signature)
    label = f"{desk.name(one)} | {desk.name(other)}"
    return signature.decide(Verb.SAME if same else Verb.DIFFERENT, label, ours, theirs)


def _split_decision(desk: Desk, records: Sequence[str], signature: Signature) -> Decision:
    entity = desk.find(records[0])
    anchors, leaving = desk.anchors(entity), {f"<{record.strip('<>')}>" for record in records}
    staying = [anchor for anchor in anchors if anchor[0] not in leaving]
    if not staying or len(staying) + len(leaving) != len(anchors):
        listed = ", ".join(anchor[0][1:-1] for anchor in anchors)
        raise Refusal("gone", f"the records of {entity} are: {listed}", remedy="Name some of them, and not all.")
    going = [anchor for anchor in anchors if anchor[0] in leaving]
    return signature.decide(Verb.DIFFERENT, desk.name(entity), staying, going)


def _decided(desk: Desk) -> dict[frozenset[str | None], bool]:
    """Whether two entities are the same, by the latest decision on them."""
    return {
        frozenset(map(desk.subject, (decision.records, decision.others))): decision.verb is Verb.SAME
        for decision in desk.decisions()
        if decision.others and not decision.undone_at
    }
