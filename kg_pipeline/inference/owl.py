"""OWL 2 RL, run by `reasonable` on just the statements that the axioms mention."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from reasonable import PyReasoner  # type: ignore[import-untyped]

from kg_pipeline.claims.entities import INFERENCE_RANK, Claim
from kg_pipeline.inference.facts import Conclusion, Facts, Premises, Tie
from kg_pipeline.terms import OWL, PREFIXES, RDF, TYPE, Triple, is_literal, to_line
from kg_pipeline.verification.graphs import SUBCLASS_OF, MemoryGraph
from shapes.model import Schema

_RDFS = PREFIXES["rdfs"]
_AXIOMS = {f"<{_RDFS}{name}>" for name in ("subClassOf", "subPropertyOf", "domain", "range")}
_AXIOMS |= {f"<{OWL}{name}>" for name in ("equivalentClass", "equivalentProperty", "inverseOf")}
_AXIOMS |= {f"<{OWL}{name}>" for name in ("intersectionOf", "unionOf", "onProperty", "hasValue")}
_AXIOMS |= {f"<{OWL}{name}>" for name in ("someValuesFrom", "allValuesFrom")}
_CHARACTERISTICS = {f"<{OWL}{name}Property>" for name in ("Symmetric", "Transitive")}


@dataclass(frozen=True)
class Ontology:
    axioms: tuple[Triple, ...]
    premises: Premises

    @property
    def ties(self) -> list[Tie]:
        return [(predicate, None) for predicate in self.premises.predicates or ()]

    def conclude(self, facts: Facts) -> Iterator[Conclusion]:
        # Literals pass as stand-in IRIs, so that they come back exactly as they were.
        stand_ins: dict[str, str] = {}
        triples = [
            (subject, step, stand_ins.setdefault(of, f"<urn:literal:{len(stand_ins)}>") if is_literal(of) else of)
            for subject, step, of in (*self.axioms, *facts.triples(self.premises))
        ]
        if len(triples) == len(self.axioms):
            return
        reasoner = PyReasoner()
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "premises.ttl"
            file.write_text("".join(map(to_line, triples)), encoding="utf-8")
            reasoner.load_file(str(file))
        literals = {stand_in: term for term, stand_in in stand_ins.items()}
        for nodes in reasoner.reason():
            iri, step, value = (f"<{node}>" for node in nodes)
            if self.premises.cover((step,), value):
                yield Conclusion(iri, (step,), Claim(INFERENCE_RANK, iri, literals.get(value, value)))


def read_ontology(graph: MemoryGraph, schema: Schema) -> Ontology:
    """Without the subclass axioms that the shapes hold, which the fused graph has applied already."""
    axioms = {
        (subject, step, value)
        for subject, step, value in graph.match(None, None, None)
        if step in _AXIOMS or (step == TYPE[0] and value in _CHARACTERISTICS)
        if not (step == SUBCLASS_OF and _is_known_subclass(subject, value, schema))
    }
    blanks = [value for _, _, value in axioms if value[0] == "_"]
    for node in blanks:
        described = set(graph.match(node, None, None)) - axioms
        axioms |= described
        blanks += [value for _, _, value in described if value[0] == "_"]
    terms = {term for subject, _, value in axioms for term in (subject, value) if term[0] == "<"}
    own = frozenset(term for term in terms if not term[1:].startswith((OWL, RDF, _RDFS)))
    return Ontology(tuple(sorted(axioms)), Premises(own, own))


def _is_known_subclass(below: str, above: str, schema: Schema) -> bool:
    lower, upper = (schema.class_by_iri.get(term[1:-1]) for term in (below, above))
    return bool(lower and upper and lower.is_a(upper.key))
