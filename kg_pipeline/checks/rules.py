"""What can be told about a mapping's rules without running them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from kg_pipeline.checks.vocabulary import normal
from kg_pipeline.ingest.blank_nodes import ANONYMOUS
from kg_pipeline.mapping.plan import Call, Constant, Expression, Kind, Lookup, Plan, Rule, Statement, Template, Term
from kg_pipeline.terms import TYPE, Steps

# The parameters whose values a function returns unchanged.
_RETURNED_PARAMETERS = {"lookup": ("table", "default"), "choose": ("then", "otherwise"), "coalesce": ("values",)}

Outline = tuple[str, ...]  # the fixed pieces of an IRI, between which values stand


def constants(expression: Expression) -> list[str]:
    """The fixed values that an expression can give."""
    if isinstance(expression, Constant):
        return [expression.value] if expression.value else []
    if isinstance(expression, Lookup):
        return [value for _, values in expression.entries for value in values if value]
    if isinstance(expression, Call):
        returned = _RETURNED_PARAMETERS.get(getattr(expression.function.run, "__name__", ""), ())
        return [value for name, given in expression.arguments if name in returned for value in constants(given)]
    return []


def outline(term: Term) -> Outline:
    if term.kind is Kind.BLANK:
        return ANONYMOUS[1:], ""
    pieces = [""]
    for part in term.expression.parts if isinstance(term.expression, Template) else (term.expression,):
        pieces = [*pieces[:-1], pieces[-1] + part.value] if isinstance(part, Constant) else [*pieces, ""]
    return tuple(pieces)


@dataclass(frozen=True, eq=False)
class RuleView:
    plan: Plan
    rule: Rule

    def iris(self, term: Term) -> list[str]:
        split = (value.partition(":") for value in constants(term.expression))
        prefixes = self.plan.prefixes if isinstance(term.expression, Call) else {}
        return [normal(prefixes.get(prefix, prefix + colon) + name) for prefix, colon, name in split]

    @cached_property
    def statements(self) -> list[tuple[str, Statement]]:
        return [(iri, of) for of in self.rule.statements for term in of.predicates for iri in self.iris(term)]

    @cached_property
    def classes(self) -> list[tuple[str, Statement]]:
        typing = (statement for predicate, statement in self.statements if predicate == TYPE[0])
        return [(iri, of) for of in typing for term in of.objects if isinstance(term, Term) for iri in self.iris(term)]

    @cached_property
    def outlines(self) -> set[Outline]:
        """Of its subjects, where they tell them from other rules'."""
        return {of for term in self.rule.subjects if term.kind is not Kind.BLANK and any(of := outline(term))}

    def fit(self, record: str) -> int:
        """How many fixed characters of a subject the record's IRI has, or -1 if this rule cannot have made it."""
        fitting = (of for of in map(outline, self.rule.subjects) if re.fullmatch(".*".join(map(re.escape, of)), record))
        return max((len("".join(of)) for of in fitting), default=-1)


def views(plan: Plan) -> list[RuleView]:
    return [RuleView(plan, rule) for rule in plan.rules.values()]


def targets(view: RuleView, statement: Statement, others: list[RuleView]) -> Iterator[RuleView]:
    """The rules that describe a statement's objects."""
    for value in statement.objects:
        if not isinstance(value, Term):
            yield from (other for other in others if other.plan is view.plan and other.rule.name == value.rule)
        elif value.kind is Kind.BLANK:
            yield from (of for of in others if value.expression in (term.expression for term in of.rule.subjects))
        elif value.kind is not Kind.LITERAL:
            yield from (other for other in others if outline(value) in other.outlines)


def place_of(rules: list[RuleView], record: str, path: Steps) -> str | None:
    """Where the mapping gives this record its values for the path, or should."""
    fits = {view: view.fit(record) for view in rules}
    owners = sorted((view for view in rules if fits[view] >= 0), key=lambda view: (-fits[view], not view.classes))
    if not owners:
        return None
    level = [view for view in owners if fits[view] == fits[owners[0]]]
    places = [level[0].rule.place]
    for step in path:
        stating = [(view, of) for view in level for predicate, of in view.statements if predicate == step]
        places = [statement.place for _, statement in stating] or places
        level = [target for view, statement in stating for target in targets(view, statement, rules)]
    return f"{owners[0].plan.path.name}, {' or '.join(dict.fromkeys(places))}"
