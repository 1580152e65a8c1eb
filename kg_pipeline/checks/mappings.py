"""Checks mappings against the shapes without reading any data."""

import inspect
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from typing import get_args

from kg_pipeline.checks.rules import RuleView, constants, targets, views
from kg_pipeline.checks.vocabulary import Vocabulary
from kg_pipeline.claims.coercion import Coercion
from kg_pipeline.claims.entities import part_paths
from kg_pipeline.mapping.plan import Call, Constant, Link, Plan, Statement, Term
from kg_pipeline.mapping.plan import Kind as TermKind
from kg_pipeline.terms import KEY, TYPE, Steps, literal, steps_of
from kg_pipeline.verification.literals import datatype_of
from kg_pipeline.verification.model import short
from shapes.model import Class, Kind, Property, Schema
from shapes.namespaces import GG, local_name

_FLAG, _NUMBER, _MOMENT, _TIME = "true or false", "a number", "a date", "a time of day"
_WANTED = {Kind.FLAG: _FLAG, Kind.NUMBER: _NUMBER, Kind.MOMENT: _MOMENT}
_OF_DATATYPE = {"boolean": _FLAG, "date": _MOMENT, "dateTime": _MOMENT, "time": _TIME}
_OF_DATATYPE |= dict.fromkeys(("integer", "int", "decimal", "double", "float"), _NUMBER)
_OF_RESULT = {
    bool: _FLAG,
    int: _NUMBER,
    float: _NUMBER,
    Decimal: _NUMBER,
    date: _MOMENT,
    datetime: _MOMENT,
    time: _TIME,
}


@dataclass(frozen=True)
class MappingFault:
    source: str
    file: str
    place: str
    kind: str  # "unknown term", "unused term", "wrong range" or "never mapped"
    message: str
    is_error: bool  # not just a warning


_FaultFields = Iterator[tuple[str, str, str, bool]]  # the last four fields of a fault


def check_mappings(
    plans: Mapping[str, Plan], schema: Schema, *, link_only: Collection[str] = (), has_rdf_sources: bool = False
) -> list[MappingFault]:
    """`plans` holds all of a destination's mappings by source, since one may supply what another leaves out."""
    rules = {source: views(plan) for source, plan in plans.items()}
    checker = _Checker([view for of in rules.values() for view in of], schema, has_rdf_sources)
    faults = [
        MappingFault(source, str(view.plan.path), *found)
        for source, of in rules.items()
        for view in of
        for check in (checker.terms, checker.ranges, *([] if source in link_only else [checker.required]))
        for found in check(view)
    ]
    return list(dict.fromkeys(faults))


class _Checker:
    def __init__(self, rules: list[RuleView], schema: Schema, has_rdf_sources: bool) -> None:
        self._rules, self._schema, self._has_rdf_sources = rules, schema, has_rdf_sources
        self._vocabulary, self._coercion = Vocabulary(schema), Coercion(schema, "UTC")
        self._properties = {steps_of(prop): prop for prop in schema.properties.values()}
        self._parts = part_paths(schema)
        self._paths = {view: list(self._walk(view, ())) for view in rules}
        self._part_rules = {owner for paths in self._paths.values() for path, owner, _ in paths if len(path) > 1}

    def terms(self, view: RuleView) -> _FaultFields:
        for term, statement in (*view.classes, *view.statements):
            exists = self._vocabulary.exists(term)
            if exists is False or (exists is None and self._vocabulary.nearest(term)):
                near = self._vocabulary.nearest(term)
                message = f"{short(term)} is not known. " + (f"Did you mean {near}?" if near else "Give it a shape.")
                # The published vocabularies grow, so a name that is like no other may just be new.
                yield statement.place, "unknown term", message, exists is False and bool(near or GG in term)
            elif not self._vocabulary.has_shape(term) and view not in self._part_rules:
                yield statement.place, "unused term", f"No shape has {short(term)}, so the bot cannot use it.", False
        classes = self._classes(view)
        for path, owner, statement in self._paths[view] if classes else ():
            prop = self._properties.get(path)
            if prop and owner.plan is view.plan and not any(prop.key in cls.properties for cls in classes):
                message = f"{_name(path)} is no property of {_listed(classes)}, so it is not checked there."
                yield statement.place, "unused term", message, False

    def ranges(self, view: RuleView) -> _FaultFields:
        for path, owner, statement in self._paths[view]:
            prop = self._properties.get(path)
            problems = [self._range_problem(prop, value) for value in statement.objects] if prop else []
            if prop and prop.target:
                linked = [self._classes(other) for other in targets(owner, statement, self._rules)]
                classes = [cls for of in linked for cls in of]
                if classes and not any(cls.is_a(prop.target) for cls in classes):
                    problems.append(f"must link to {prop.target}, but links to {_listed(classes)}")
            elif not prop and path in self._parts and any(map(_is_literal, statement.objects)):
                inner = ", ".join(short(of[len(path)]) for of in sorted(self._properties) if of[: len(path)] == path)
                problems.append(f"must link to a node with {inner}, but is given text")
            for problem in filter(None, problems if owner.plan is view.plan else ()):
                yield statement.place, "wrong range", f"{_name(path)} {problem}.", True

    def required(self, view: RuleView) -> _FaultFields:
        classes = self._classes(view) if view.classes else []
        own = self._mapped(self._siblings(view))
        others = self._mapped([of for of in self._rules if self._may_merge(view, of)])
        for key in sorted({key for cls in classes for key in cls.properties}):
            prop = self._schema.properties[key]
            if prop.required and not prop.volatile and (path := steps_of(prop)) not in own:
                needing = _listed([cls for cls in classes if key in cls.properties])
                elsewhere = path in others or self._has_rdf_sources
                outcome = "Records that match no other source's" if elsewhere else "Its records"
                message = f"{needing} needs {_name(path)}, which is never mapped. {outcome} will be left out."
                yield view.rule.place, "never mapped", message, not elsewhere

    def _walk(self, view: RuleView, prefix: Steps) -> Iterator[tuple[Steps, RuleView, Statement]]:
        for predicate, statement in view.statements:
            yield (path := (*prefix, predicate)), view, statement
            for part in targets(view, statement, self._rules) if path in self._parts else ():
                yield from self._walk(part, path)

    def _siblings(self, view: RuleView) -> list[RuleView]:
        """The rules that describe the same subjects."""
        return [other for other in self._rules if other is view or other.outlines & view.outlines]

    def _may_merge(self, view: RuleView, other: RuleView) -> bool:
        both_keyed = all(KEY in self._mapped(self._siblings(of)) for of in (view, other))
        has_open_subject = not view.outlines or not other.outlines
        classes, theirs = self._classes(view), self._classes(other)
        related = any(a.is_a(b.key) or b.is_a(a.key) for a in classes for b in theirs)
        return (both_keyed or has_open_subject) and (related or not (theirs or other in self._part_rules))

    def _mapped(self, rules: list[RuleView]) -> set[Steps]:
        mapped = {path for view in rules for path, _, _ in self._paths[view]}
        for view in self._rules:
            for statement in (of for of in view.rule.statements if of.inverse_predicates):
                if any(target in rules for target in targets(view, statement, self._rules)):
                    mapped |= {(iri,) for term in statement.inverse_predicates for iri in view.iris(term)}
        return mapped - {TYPE}

    def _classes(self, view: RuleView) -> list[Class]:
        iris = {iri[1:-1] for other in self._siblings(view) for iri, _ in other.classes}
        return [self._schema.class_by_iri[iri] for iri in sorted(iris) if iri in self._schema.class_by_iri]

    def _range_problem(self, prop: Property, value: Term | Link) -> str | None:
        """What the build cannot convert."""
        if prop.kind is Kind.LINK:
            return f"must link to {prop.target}, but is given text. Add ~iri" if _is_literal(value) else None
        wanted = _WANTED.get(prop.kind)
        if isinstance(value, Link) or not _is_literal(value):
            is_url = isinstance(value, Term) and not wanted and not prop.choices
            takes_values = prop.datatype or prop.choices or prop.one_per_language
            return f"must be {wanted or 'text'}, but is given a link" if takes_values and not is_url else None
        if wanted and (given := _value_kind(value)) not in (None, wanted) and (wanted, given) != (_FLAG, _NUMBER):
            return f"must be {wanted}, but is given {given}"
        for text in constants(value.expression):
            converted = self._coercion.value(steps_of(prop), literal(text))
            if converted and prop.choices and text.strip().casefold() not in map(str.casefold, prop.choices):
                return f'must be one of {", ".join(prop.choices)}, but can be "{text}"'
            if converted and wanted and not value.datatype and datatype_of(converted) != f"<{prop.datatype}>":
                return f'must be {wanted}, but can be "{text}"'
        return None


def _value_kind(term: Term) -> str | None:
    if isinstance(term.datatype, Constant):
        return _OF_DATATYPE.get(local_name(term.datatype.value))
    if not isinstance(term.expression, Call):
        return None
    result = inspect.signature(term.expression.function.run, eval_str=True).return_annotation
    families = {_OF_RESULT.get(of) for of in get_args(result) or (result,) if of is not type(None)}
    return families.pop() if len(families) == 1 else None


def _is_literal(value: Term | Link) -> bool:
    return isinstance(value, Term) and value.kind is TermKind.LITERAL


def _name(path: Steps) -> str:
    return "/".join(map(short, path))


def _listed(classes: list[Class]) -> str:
    keys = sorted({cls.key for cls in classes})
    return ", ".join(keys[:3]) + (" and others" if keys[3:] else "")
