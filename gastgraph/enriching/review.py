"""Found facts as a curator sees and judges them. A verdict takes effect with the next build."""

from dataclasses import replace
from datetime import UTC, datetime

from gastgraph.curating import Desk, Entry, Signature, correct, create
from gastgraph.curating.desk import require_text
from gastgraph.curating.entries import read_fact
from gastgraph.curating.refusals import Refusal, objected
from gastgraph.enriching.demand import read_demand
from gastgraph.enriching.gaps import normaliser_of
from gastgraph.settings.destination import origins_in_use
from kg_pipeline.claims.findings import printable
from kg_pipeline.cleaning.checking import objections
from kg_pipeline.enrichment.corroboration import with_verdict
from kg_pipeline.enrichment.model import Answer, Fact, Proposal, State, Verdict
from kg_pipeline.enrichment.record import Version, all_pages, all_verdicts, fact_versions, record_verdict
from kg_pipeline.enrichment.stage import read_facts
from kg_pipeline.history.decisions import Verb


def found_facts(desk: Desk, state: State | None = None, entity: str | None = None) -> list[Fact]:
    """Those of the release, with the verdicts that have been given since."""
    latest, facts = {verdict.fact: verdict for verdict in _verdicts(desk)}, read_facts(desk.release.part("fusion"))
    judged = [_after(fact, latest.get(fact.id)) for fact in facts if entity in (None, fact.entity)]
    accepted = [
        (latest[of.id].made_at, of) for of in judged if of.state is State.ACCEPTED and of.id in latest and of.by
    ]
    chosen = {(of.entity, of.property): of for _, of in sorted(accepted, key=lambda entry: entry[0])}
    settled = (
        of
        if of.state is State.REJECTED or chosen.get((of.entity, of.property), of) is of
        else replace(of, state=State.OUTRANKED)
        for of in judged
    )
    return [fact for fact in settled if state in (None, fact.state)]


def facts_to_review(desk: Desk) -> list[Fact]:
    """The most asked first, then the surest. Rival values follow each other."""
    facts, demand = found_facts(desk, State.REVIEW), read_demand(desk)
    best = {(of.entity, of.property): of.score for of in sorted(facts, key=lambda of: of.score)}

    def place(fact: Fact) -> tuple[object, ...]:
        topic = fact.entity, fact.property
        return -demand.of(topic), -best[topic], fact.name, topic, -fact.score

    return sorted(facts, key=place)


def proposals(desk: Desk) -> list[Proposal]:
    """The things that pages describe, the graph lacks, and nobody has judged."""
    origins, latest = origins_in_use(desk.destination), {verdict.fact: verdict.answer for verdict in _verdicts(desk)}
    with desk.reading() as db:
        found = {
            of.id: of for page in all_pages(db, with_finds=True) if page.origin in origins for of in page.proposals
        }
    is_open = (of for of in found.values() if latest.get(of.id, Answer.REOPEN) is Answer.REOPEN)
    return [proposal for proposal in is_open if not desk.ledger.called(proposal.name)]


def fact_history(desk: Desk, entity: str | None = None) -> list[Version]:
    """Every version of every fact, oldest first."""
    with desk.reading() as db:
        return [
            of for of in fact_versions(db) if not entity or entity in (of.fact.entity, desk.entity_of(of.fact.entity))
        ]


def accept(desk: Desk, fact_id: str, signature: Signature, value: str | None = None) -> Verdict:
    """`value` is served in place of the one that was read. A found fact never outranks a provider, so accepting one
    that contradicts a provider makes a correction; accepting a proposal creates the thing."""
    found = _find(desk, fact_id)
    signed = Signature(signature.author, signature.note or f"found on {found.evidence[0].page}"[:500])
    if isinstance(found, Proposal):
        entries = [Entry(key, text) for key, text in {**found.values, "name": value or found.name}.items()]
        create(desk, found.cls, entries, signed)
        return _record(desk, found, Answer.ACCEPT, signature)
    served = _normalised(desk, found.property, value) if value is not None else None
    entry = Entry(found.property, served or found.value)
    if found.stated is not None:
        correct(desk, Verb.SET, found.entity, [entry], signed)
    else:
        trial = signed.decide(Verb.SET, "", (), facts=[read_fact(desk, entry, desk.classes(found.entity))])
        if faults := objections(desk.ledger, desk.schema, found.entity, [], trial):
            raise objected(faults, found.property)
    return _record(desk, found, Answer.ACCEPT, signature, served or found.value)


def reject(desk: Desk, fact_id: str, signature: Signature) -> Verdict:
    """This value is never served for this thing, wherever it turns up again."""
    return _record(desk, _find(desk, fact_id), Answer.REJECT, signature)


def reopen(desk: Desk, fact_id: str, signature: Signature) -> Verdict:
    """Takes a verdict back, so that the score decides again. Both stay on record."""
    last = next((of for of in reversed(_verdicts(desk)) if of.fact == fact_id.strip()), None)
    if not last or last.answer is Answer.REOPEN:
        raise Refusal("gone", f"there is no verdict on `{printable(fact_id)}`")
    signed = replace(last, author=signature.author, made_at=datetime.now(UTC), note=signature.note)
    return _store(desk, replace(signed, answer=Answer.REOPEN, value=last.read))


def _after(fact: Fact, verdict: Verdict | None) -> Fact:
    if verdict and verdict.answer is Answer.REOPEN:
        return replace(fact, state=State.REVIEW, value=verdict.read, by=None) if fact.by else fact
    return with_verdict(fact, verdict)


def _find(desk: Desk, fact_id: str) -> Fact | Proposal:
    known: list[Fact | Proposal] = [*found_facts(desk), *proposals(desk)]
    if found := next((of for of in known if of.id == fact_id.strip()), None):
        return found
    remedy = f"See `gastgraph found list {desk.destination.folder}`."
    raise Refusal("gone", f"the release has no found fact `{printable(fact_id)}`", remedy=remedy)


def _normalised(desk: Desk, key: str, text: str) -> str:
    require_text(text, key)
    normaliser = normaliser_of(desk)
    reading = normaliser.prose(key, text, desk.destination.settings.languages[0])
    if value := normaliser.value(key, text) or (
        reading and reading.property == key and not reading.doubts and reading.value
    ):
        return value
    remedy = "Write hours as `Apr-Oct Tu-Su 10:00-17:00; PH off`, and a number as 12.50."
    raise Refusal("not understood", f"`{printable(text)}` is not understood", place=key, remedy=remedy, text=text)


def _record(desk: Desk, found: Fact | Proposal, answer: Answer, signature: Signature, value: str = "") -> Verdict:
    signed = signature.author, datetime.now(UTC), signature.note
    if isinstance(found, Proposal):
        return _store(desk, Verdict(found.id, answer, (), "", found.name, found.name, (), *signed))
    anchors, read = desk.anchors(found.entity), found.evidence[0].value
    records = (*(anchor[0] for anchor in anchors), *(key for anchor in anchors for key in anchor[1:]))
    return _store(desk, Verdict(found.id, answer, records, found.property, read, value or read, found.doubts, *signed))


def _store(desk: Desk, verdict: Verdict) -> Verdict:
    with desk.recording() as db:
        record_verdict(db, verdict)
    return verdict


def _verdicts(desk: Desk) -> list[Verdict]:
    with desk.reading() as db:
        return all_verdicts(db)
