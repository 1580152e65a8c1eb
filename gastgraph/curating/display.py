"""Entity pages, pairs and decisions as lines of text."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from gastgraph.curating.desk import Desk
from gastgraph.curating.pages import EntityPage, Statement, property_name
from kg_pipeline.claims.notes import Conflict, Evidence, Link, Offer, ReviewPair, Status
from kg_pipeline.history.decisions import Decision, Verb
from kg_pipeline.terms import language_of, text_of

_LENGTH = 70


def _cut(text: str) -> str:
    return text if len(text) <= _LENGTH else f"{text[: _LENGTH - 1]}…"


def page_lines(desk: Desk, page: EntityPage) -> Iterator[str]:
    yield f"{page.caption} <{page.id}>"
    if not page.served:
        otherwise = "not yet built" if desk.is_new(page.id) else "hidden, or known to link-only sources alone"
        yield f"Not served: {'; '.join(page.left_out_because) or otherwise}"
    sections = {
        "Values": _statement_lines(page.statements),
        "Records": page.records,
        "Links": [line for link in page.links for line in _link_lines(link)],
        "Conflicts": list(map(_conflict_line, page.conflicts)),
        "May be the same as": [
            f"{pair.score:.2f} {_other(desk, page.id, pair.left, pair.right)}" for pair in page.possible_duplicates
        ],
        "Related": [f"{of.relation}: {_other(desk, page.id, of.left, of.right)}" for of in page.related],
        "Decisions": [decision_line(desk, decision) for decision in page.decisions],
    }
    for title, lines in sections.items():
        yield from ("", title, *(f"  {line}" for line in lines)) if lines else ()


def _statement_lines(statements: list[Statement]) -> list[str]:
    sources: dict[tuple[str, str, str], list[str]] = {}
    for of in statements:
        status = ": ".join(filter(None, ("" if of.status is Status.SERVED else of.status.upper(), of.remark)))
        key = f"{of.property}{f'@{of.language}' if of.language else ''}", _cut(of.text), status
        sources.setdefault(key, []).append(of.source)
    return [
        f"{name:<16} {text}  [{', '.join(dict.fromkeys(of))}] {status}" for (name, text, status), of in sources.items()
    ]


def _other(desk: Desk, entity: str, left: str, right: str) -> str:
    other = right if left == entity else left
    return f"{desk.caption(other)} <{other}>"


def _link_lines(link: Link) -> Iterator[str]:
    yield f"{link.left} = {link.right}: {link.reason} {link.detail if link.score is None else f'{link.score:.2f}'}"
    yield from _evidence_lines(link.evidence)


def _evidence_lines(evidence: Iterable[Evidence]) -> Iterator[str]:
    for of in evidence:
        values = " | ".join(_cut(", ".join(side)) for side in (of.left, of.right) if side)
        yield f"  {of.weight:+5.1f} {of.property:<10} {values}  ({of.remark})"


def offers(side: Iterable[Offer]) -> str:
    return "; ".join(dict.fromkeys(f"{_cut(offer.value)} [{offer.source}]" for offer in side))


def _conflict_line(conflict: Conflict) -> str:
    return f"{conflict.property}: {offers(conflict.served)} over {offers(conflict.rejected)}, by {conflict.policy}"


def pair_lines(desk: Desk, pair: ReviewPair) -> Iterator[str]:
    yield f"{pair.score:.2f} {desk.caption(pair.left)} <{pair.left}>"
    yield f"     {desk.caption(pair.right)} <{pair.right}>"
    yield from _evidence_lines(pair.evidence)
    yield ""


def decision_line(desk: Desk, decision: Decision) -> str:
    def when(name: str | None, moment: datetime) -> str:
        return f"{name}, {desk.destination.clock_time(moment)}"

    facts = [
        f"{property_name(path, desk.schema)}{f'@{language_of(term)}' if term and language_of(term) else ''}"
        + (f"={_cut(text_of(term))}" if term else "")
        for path, term in decision.facts
    ]
    remarks = [when(decision.author, decision.made_at), decision.note]
    if decision.undone_at:
        remarks.append(f"UNDONE by {when(decision.undone_by, decision.undone_at)}")
    elif decision.verb is not Verb.DISMISS and (not (of := desk.subject(decision.records)) or desk.is_new(of)):
        remarks.append("not in the current release")
    return f"{decision.id}. {decision.verb} {', '.join([decision.label, *facts])} ({'; '.join(filter(None, remarks))})"
