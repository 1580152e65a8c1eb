"""The named graphs that say how the served graph came about: its links, corrections, inferred and found facts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from kg_pipeline.claims.entities import CURATOR_RANK, FOUND_RANK, Entity, statement_lines
from kg_pipeline.claims.notes import Link, Reason, Relationship
from kg_pipeline.files import digest, write_graph
from kg_pipeline.history.decisions import Decision
from kg_pipeline.inference.facts import Derived
from kg_pipeline.release.provenance import source_graph
from kg_pipeline.terms import PROV, RDF, SAME_AS, TYPE, Triple, literal, to_line
from shapes.namespaces import GG, XSD

LINKS_FILE, _CORRECTIONS, _INFERRED, _FOUND = "links.nt.gz", "corrections.nt.gz", "inferred.nt.gz", "found.nt.gz"
NAMED_GRAPHS = {
    f"urn:gastgraph:{file.partition('.')[0]}": file for file in (LINKS_FILE, _CORRECTIONS, _INFERRED, _FOUND)
}


def write_links(
    folder: Path, links: Iterable[Link], related: Iterable[Relationship], decisions: Sequence[Decision]
) -> None:
    by_number = {str(decision.id): decision for decision in decisions}
    triples = [triple for link in links for triple in _describe(link, by_number)]
    for of in related:
        first, *others = of.relation.split()
        predicate = f"<{GG}{first}{''.join(map(str.title, others))}>"
        triples += [(f"<{of.left}>", predicate, f"<{of.right}>"), (f"<{of.right}>", predicate, f"<{of.left}>")]
    write_graph(folder / LINKS_FILE, sorted(set(map(to_line, triples))))


def _describe(link: Link, decisions: Mapping[str, Decision]) -> Iterator[Triple]:
    left, right, node = f"<{link.left}>", f"<{link.right}>", f"<urn:gastgraph:link:{digest(link.left, link.right)}>"
    yield left, SAME_AS[0], right
    yield node, TYPE[0], f"<{RDF}Statement>"
    yield node, f"<{RDF}subject>", left
    yield node, f"<{RDF}predicate>", SAME_AS[0]
    yield node, f"<{RDF}object>", right
    yield node, f"<{GG}entity>", f"<{link.entity}>"
    yield node, f"<{GG}reason>", literal(link.reason)
    match link.reason:
        case Reason.KEY:
            yield node, f"<{GG}sharedKey>", literal(link.detail)
        case Reason.STATED:
            yield node, f"<{PROV}wasDerivedFrom>", f"<{source_graph(link.detail)}>"
        case Reason.DETECTED:
            yield node, f"<{GG}score>", literal(f"{link.score:.4f}", f"{XSD}decimal")
        case Reason.CURATOR:
            # Its author stays in the durable record: a release may be published.
            made_at = literal(decisions[link.detail].made_at.isoformat(), f"{XSD}dateTime")
            yield node, f"<{PROV}wasGeneratedBy>", f"<urn:gastgraph:decision:{link.detail}>"
            yield node, f"<{PROV}generatedAtTime>", made_at


def additions(served: Mapping[str, Entity], derived: Mapping[str, Derived]) -> dict[str, dict[str, str]]:
    """The served statements that no source makes, by file and entity."""
    lines: dict[str, dict[str, set[str]]] = {file: defaultdict(set) for file in (_INFERRED, _CORRECTIONS, _FOUND)}
    files = {CURATOR_RANK: _CORRECTIONS, FOUND_RANK: _FOUND}
    for iri, entity in served.items():
        for path, claim in (own := derived.get(iri, {})):
            lines[_INFERRED][iri].update(statement_lines(iri, path, claim.value))
        for path, claim in [(path, of) for path, claims in entity.items() for of in claims if of[0] in files]:
            if (path, claim) not in own:
                lines[files[claim.rank]][iri].update(statement_lines(iri, path, claim.value))
    return {file: {iri: "".join(sorted(of)) for iri, of in own.items()} for file, own in lines.items()}
