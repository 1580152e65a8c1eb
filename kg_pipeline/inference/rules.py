"""The built-in rules and a destination's own, in the order in which they run."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import shapes
from kg_pipeline.inference.categories import ClassByCategory, FlagByCategory
from kg_pipeline.inference.constructs import compile_construct
from kg_pipeline.inference.declarations import Declaration, items, read_declarations
from kg_pipeline.inference.facts import Conclusion, Rule
from kg_pipeline.inference.owl import read_ontology
from kg_pipeline.inference.relations import Inverse, Passing
from kg_pipeline.inference.towns import PositionOfTown, TownByBoundary, TownByName, TownByNeighbours
from kg_pipeline.inference.walking import Walk
from kg_pipeline.terms import OWL, PREFIXES, TYPE, steps_of, text_of
from kg_pipeline.verification.model import SH
from shapes.errors import InputError
from shapes.model import Schema
from shapes.namespaces import GG, local_name

BUILTIN_RULES = sorted((Path(shapes.__file__).parent / "rules").glob("*.ttl"))
MAX_CONCLUSIONS = 1_000_000  # of one rule
_DEFAULT_ORDER = 0
_BODY = re.compile(r"\bWHERE\s*\{", re.IGNORECASE)


@dataclass(frozen=True)
class Declared:
    name: str
    rule: Rule
    fault: Callable[[str, str], InputError]

    def limited(self, conclusions: Iterable[Conclusion]) -> Iterator[Conclusion]:
        for count, conclusion in enumerate(conclusions):
            if count == MAX_CONCLUSIONS:
                raise self.fault(f"gives more than {MAX_CONCLUSIONS:,} facts", "Narrow its premises.")
            yield conclusion


def load_rules(schema: Schema, own: Sequence[Path] = ()) -> list[Declared]:
    graph, origins = read_declarations([*BUILTIN_RULES, *own])

    def axiom_fault(problem: str, remedy: str) -> InputError:
        return InputError(problem, place="the OWL axioms", remedy=remedy)

    ordered: list[tuple[float, Declared]] = [
        (_DEFAULT_ORDER, Declared("owl", read_ontology(graph, schema), axiom_fault))
    ]
    for node, _, chain in graph.match(None, f"<{OWL}propertyChainAxiom>", None):
        ordered.append((_DEFAULT_ORDER, _chain(Declaration(graph, node, origins[node], schema), items(graph, chain))))
    for node, _, kind in graph.match(None, TYPE[0], None):
        declaration = Declaration(graph, node, origins[node], schema)
        is_rule = kind[1:].startswith((GG, SH)) and kind.endswith("Rule>")
        if is_rule and "true" not in map(text_of, declaration.terms("sh:deactivated")):
            if kind not in _KINDS:
                known = ", ".join(f"{'sh' if SH in of else 'gg'}:{local_name(of[1:-1])}" for of in _KINDS)
                raise declaration.fault(f"{kind} is no kind of rule that is run", f"Use one of {known}.")
            order = declaration.number("sh:order", -1000, 1000) if declaration.terms("sh:order") else _DEFAULT_ORDER
            ordered.append((order, Declared(declaration.name, _KINDS[kind](declaration), declaration.fault)))
    return [declared for _, declared in sorted(ordered, key=lambda of: (of[0], of[1].name, repr(of[1].rule)))]


def _chain(of: Declaration, steps: list[str]) -> Declared:
    """The reasoner lacks property chains."""
    return Declared(
        "owl", _compiled(of, f"CONSTRUCT {{ ?a {of.node} ?b }} WHERE {{ ?a {'/'.join(steps)} ?b }}"), of.fault
    )


def _construct(of: Declaration) -> Rule:
    if of.terms("sh:condition"):
        raise of.fault("sh:condition is not read", "Put the condition into the query.")
    query = text_of(of.one("sh:construct"))
    if holders := of.graph.inverse(f"<{SH}rule>").get(of.node):
        classes = [cls for shape in holders for cls in of.graph.values(shape, f"<{SH}targetClass>")]
        if not classes or not _BODY.search(query):
            raise of.fault("a shape's rule needs WHERE in its query, and sh:targetClass on the shape")
        targets = " UNION ".join(f"{{ $this a {cls} }}" for cls in sorted(classes))
        query = _BODY.sub(lambda body: f"{body[0]} {targets} ", query, count=1)
    return _compiled(of, query)


def _compiled(of: Declaration, query: str) -> Rule:
    declared = {
        text_of(prefix): text_of(namespace)
        for node, _, prefix in of.graph.match(None, f"<{SH}prefix>", None)
        for namespace in of.graph.values(node, f"<{SH}namespace>")
    }
    try:
        return compile_construct(query, PREFIXES | declared)
    except ValueError as error:
        raise of.fault(str(error)) from error


def _passing(of: Declaration) -> Rule:
    along = [of.path_for(term) for term in of.some("gg:along") if term != f"<{GG}locates>"]
    if f"<{GG}locates>" in of.terms("gg:along"):
        along += [steps_of(prop) for prop in of.schema.properties.values() if prop.locates]
    return Passing(tuple(along), tuple(map(of.property_for, of.some("gg:passes"))))


def _inverse(of: Declaration) -> Rule:
    gives = of.property_for(of.one("gg:gives"))
    if not gives.target:
        raise of.fault("gg:gives is not a link", "Name a property shape that has sh:class.")
    return Inverse(of.path_for(of.one("gg:of")), gives)


_KINDS: dict[str, Callable[[Declaration], Rule]] = {
    f"<{SH}SPARQLRule>": _construct,
    f"<{GG}PassingRule>": _passing,
    f"<{GG}InverseRule>": _inverse,
    f"<{GG}TownByBoundaryRule>": lambda _: TownByBoundary(),
    f"<{GG}TownByNameRule>": lambda of: TownByName(of.number("gg:withinMetres")),
    f"<{GG}TownByNeighboursRule>": lambda of: TownByNeighbours(
        int(of.number("gg:neighbours", most=100)),
        int(of.number("gg:atLeast", most=100)),
        of.number("gg:nearestMetres"),
        of.number("gg:withinMetres"),
    ),
    f"<{GG}PositionOfTownRule>": lambda of: PositionOfTown(of.number("gg:withinMetres")),
    f"<{GG}ClassByCategoryRule>": lambda _: ClassByCategory(),
    f"<{GG}FlagByCategoryRule>": lambda of: FlagByCategory.of(
        of.property_for(of.one("gg:gives")), map(text_of, of.terms("gg:words")), of.schema
    ),
    f"<{GG}WalkRule>": lambda of: Walk(
        of.class_named("gg:from"),
        of.class_named("gg:to"),
        of.number("gg:withinMetres"),
        of.number("gg:metresPerMinute"),
        of.path_for(of.one("gg:link")),
        of.path_for(of.one("gg:minutesIn")),
    ),
}
