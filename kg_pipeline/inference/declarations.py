"""Reads the files that declare rules, and a rule's parameters from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kg_pipeline.formats.files import require_size
from kg_pipeline.terms import TYPE, Steps, is_literal, steps_of, text_of
from kg_pipeline.verification.graphs import FIRST, REST, MemoryGraph
from kg_pipeline.verification.model import SH
from kg_pipeline.verification.rdf_files import read_triples
from kg_pipeline.verification.shape_files import MAX_SHAPES_BYTES
from shapes.errors import InputError
from shapes.model import Property, Schema
from shapes.namespaces import GG, HTTP_SCHEMA, SCHEMA, SHAPE, local_name

_ADDITIVE = {TYPE[0], f"<{SH}rule>", f"<{SH}targetClass>", f"<{SH}declare>"}


def read_declarations(files: Sequence[Path]) -> tuple[MemoryGraph, dict[str, Path]]:
    """Their statements, and the last file that speaks of each node. A later file's parameter replaces an earlier's."""
    slots: dict[tuple[str, str], set[str]] = {}
    origins = {}
    for number, file in enumerate(files):
        require_size(file, MAX_SHAPES_BYTES, "Are these rules, and not data?")
        stated: dict[tuple[str, str], set[str]] = {}
        for triple in read_triples(file):
            subject, step, value = (_spelled(term, number) for term in triple)
            stated.setdefault((subject, step), set()).add(value)
            origins[subject] = file
        for (subject, step), values in stated.items():
            is_parameter = step[1:].startswith((GG, SH)) and step not in _ADDITIVE
            slots[subject, step] = values if is_parameter else slots.get((subject, step), set()) | values
    return MemoryGraph((*slot, value) for slot, values in slots.items() for value in values), origins


def _spelled(term: str, file_number: int) -> str:
    return f"{term}f{file_number}" if term[0] == "_" else term.replace(HTTP_SCHEMA, SCHEMA)


def items(graph: MemoryGraph, node: str) -> list[str]:
    """Of an RDF list."""
    found: dict[str, str] = {}
    while node not in found and (first := graph.values(node, FIRST)):
        found[node] = first[0]
        node = next(iter(graph.values(node, REST)), node)
    return list(found.values())


@dataclass(frozen=True)
class Declaration:
    graph: MemoryGraph
    node: str
    file: Path
    schema: Schema

    @property
    def name(self) -> str:
        return local_name(self.node[1:-1]) if self.node[0] == "<" else f"of {self.file.name}"

    def fault(self, problem: str, remedy: str = "") -> InputError:
        return InputError(problem, file=self.file, place=f"rule {self.name}", remedy=remedy)

    def terms(self, name: str) -> list[str]:
        """`name` has the prefix gg: or sh:."""
        prefix, local = name.split(":")
        return self.graph.values(self.node, f"<{GG if prefix == 'gg' else SH}{local}>")

    def some(self, name: str) -> list[str]:
        if not (terms := self.terms(name)):
            raise self.fault(f"it has no {name}")
        return terms

    def one(self, name: str) -> str:
        if len(terms := self.some(name)) > 1:
            raise self.fault(f"it has more than one {name}")
        return terms[0]

    def number(self, name: str, least: float = 1, most: float = 1_000_000) -> float:
        try:
            number = float(text_of(self.one(name)))
        except ValueError:
            number = float("nan")
        if not least <= number <= most:
            raise self.fault(f"{name} must be a number from {least:,} to {most:,}")
        return number

    def class_named(self, name: str) -> str:
        if (term := self.one(name))[1:-1] not in self.schema.class_by_iri:
            raise self.fault(f"{name} is {term}, which is no class of the shapes")
        return term

    def property_for(self, term: str) -> Property:
        """By its property shape or its predicate."""
        for prop in self.schema.properties.values():
            if term == f"<{SHAPE}{prop.key}>" or (term,) == steps_of(prop):
                return prop
        raise self.fault(f"{term} is no property of the shapes", "Name a property shape, such as shape:town.")

    def path_for(self, term: str) -> Steps:
        if term[1:].startswith(SHAPE) or is_literal(term) or term[0] == "_":
            return steps_of(self.property_for(term))
        return (term,)
