"""The one place where SPARQL is written. Text from guests and feeds enters only as RDF terms."""

import itertools
import re
from collections.abc import Iterable, Sequence
from datetime import datetime, time
from decimal import Decimal
from functools import lru_cache

from pyoxigraph import Literal, NamedNode

from actions.request import (
    And,
    Between,
    Condition,
    Contains,
    Flag,
    Has,
    Is,
    IsA,
    Known,
    Near,
    Not,
    OneOf,
    Open,
    Or,
    Text,
    leaves,
    negation,
)
from shapes.events import CANCELLED, POSTPONED, STATUS
from shapes.model import Kind, Property, Schema
from shapes.namespaces import GG, SCHEMA, XSD
from shapes.vocabulary import Vocabulary

_PREFIXES = {"schema": SCHEMA, "gg": GG, "xsd": XSD}


def is_dated(classes: Iterable[str], schema: Schema) -> bool:
    return all("start" in schema.classes[key].properties for key in classes)


def can_express(condition: Condition) -> bool:
    """Standard SPARQL has no trigonometry, no opening hours and no search by meaning."""
    return not any(isinstance(it, Near | Text | Open) for it in leaves(condition))


def search(classes: Sequence[str], conditions: Sequence[Condition], vocabulary: Vocabulary, now: datetime) -> str:
    """Selects every ?thing of which all the conditions are true. Events that are over or called off are left out."""
    writer = _Patterns(classes, vocabulary, now)
    lines = [writer.members(), *(writer.true(it, "?thing") for it in conditions)]
    called_off = f"MINUS {{ ?thing {iri(STATUS)} ?status FILTER(?status IN ({iri(CANCELLED)}, {iri(POSTPONED)})) }}"
    lines += [writer.taking_place(None), called_off] if is_dated(classes, vocabulary.schema) else []
    return _select("DISTINCT ?thing", lines)


def parts(condition: Has, vocabulary: Vocabulary, now: datetime, among: Sequence[str] = ()) -> str:
    """Those of all things, unless `among` names some."""
    lines = [f"VALUES ?thing {{ {' '.join(map(iri, among))} }}"] if among else []
    lines.append(_Patterns((), vocabulary, now).on_a_part(condition, "?thing", "?part"))
    return _select("DISTINCT ?thing ?part", lines)


class _Patterns:
    """Graph patterns that keep the subjects of which a condition is true, or false."""

    def __init__(self, classes: Sequence[str], vocabulary: Vocabulary, now: datetime) -> None:
        self._classes, self._vocabulary, self._schema, self._now = classes, vocabulary, vocabulary.schema, now
        self._variables = (f"?v{number}" for number in itertools.count())
        self._binding = {"?thing": self.members}

    def members(self) -> str:
        return self._one_of("?thing", ["a"], [iri(self._schema.classes[key].iri) for key in self._classes])

    def true(self, condition: Condition, subject: str) -> str:
        match condition:
            case And():
                return " ".join(self.true(it, subject) for it in condition.of)
            case Or():
                return self._union(
                    subject, [f"{self._binding[subject]()} {self.true(it, subject)}" for it in condition.of]
                )
            case Not(of=And() | Or() | Not()):
                return self.true(negation(condition.of), subject)
            case Not():
                return self._false(condition.of, subject)
            case Has():
                return self._union(subject, self._on_itself_or_a_part(condition, subject))
            case Open():
                return self.taking_place(condition)
            case IsA():
                return f"{subject} a {iri(self._schema.classes[condition.kind].iri)} ."
            case OneOf():  # as VALUES within a UNION, Virtuoso gives other rows
                return f"FILTER({subject} IN ({', '.join(map(iri, condition.things))}))"
            case Near() | Text():
                raise ValueError(f"SPARQL cannot express {condition.type}")
        return self._union(subject, [self._test(condition, subject, it) for it in self._paths(condition.prop, subject)])

    def _false(self, condition: Condition, subject: str) -> str:
        match condition:
            case Flag():
                return _chain(subject, self._schema.properties[condition.prop].path, "false")
            case OneOf():
                return f"FILTER({subject} NOT IN ({', '.join(map(iri, condition.things))}))"
            case Is() | Between() | Contains():
                # A time that is given in prose is not known to lie anywhere.
                known = Between(prop=condition.prop) if isinstance(condition, Between) else Known(prop=condition.prop)
                return f"{self.true(known, subject)} MINUS {{ {self.true(condition, subject)} }}"
        return f"MINUS {{ {self.true(condition, subject)} }}"

    def _test(self, condition: Is | Flag | Between | Contains | Known, subject: str, path: Sequence[str]) -> str:
        prop = self._schema.properties[condition.prop]
        if isinstance(condition, Flag):
            return _chain(subject, path, "true")
        if isinstance(condition, Is):
            stored = (it for value in condition.values for it in self._vocabulary.stored_as(prop.key, value) or [value])
            terms = map(iri, condition.values) if prop.kind is Kind.LINK else (str(Literal(it)) for it in stored)
            return self._one_of(subject, list(map(iri, path)), list(terms))
        value, tests = next(self._variables), []
        if isinstance(condition, Between):
            tests = _bounds(condition, value, prop.unit == "clock")
        elif isinstance(condition, Contains):
            tests = [_contains(condition, value)]
            if prop.locates:  # a plain name, or a listed place that has one
                plain = f"{_chain(subject, path, value)} FILTER(isLiteral({value}) && ({tests[0]}))"
                listed = f"{_chain(subject, (*path, *self._schema.properties['name'].path), value)} FILTER({tests[0]})"
                return self._union(subject, [plain, listed])
        return _chain(subject, path, value) + (f" FILTER({' && '.join(tests)})" if tests else "")

    def _paths(self, key: str, subject: str) -> list[tuple[str, ...]]:
        """Within `Has`, a part's values are its own."""
        return _paths(self._schema.properties[key], self._schema)[: None if subject == "?thing" else 1]

    def on_a_part(self, condition: Has, subject: str, part: str) -> str:
        path = self._schema.properties[condition.link].path
        self._binding[part] = lambda: _chain(next(self._variables), path, part)
        return f"{_chain(subject, path, part)} {self.true(condition.of, part)}"

    def _on_itself_or_a_part(self, condition: Has, subject: str) -> list[str]:
        on_part = self.on_a_part(condition, subject, next(self._variables))
        if not all(isinstance(it, Between) for it in leaves(condition.of)):
            return [on_part]
        own = next(self._variables)
        self._binding[own] = lambda: self.members().replace("?thing", own)
        return [
            on_part,
            f"{{ SELECT ({own} AS {subject}) {{ {self._binding[own]()} {self.true(condition.of, own)} }} }}",
        ]

    def taking_place(self, when: Open | None) -> str:
        start, end = next(self._variables), next(self._variables)
        earliest = _moment(max(when.start, self._now) if when else self._now)
        going_on = [
            f"?thing schema:endDate {end} . FILTER({end} > {earliest})",
            f"?thing schema:startDate {start} . FILTER({start} >= {earliest})",
        ]
        first = next(self._variables)
        begun = f" ?thing schema:startDate {first} . FILTER({first} < {_moment(when.end)})" if when else ""
        return self._union("?thing", going_on) + begun

    def _one_of(self, subject: str, path: Sequence[str], terms: Sequence[str]) -> str:
        if len(terms) == 1:
            return f"{subject} {'/'.join(path)} {terms[0]} ."
        value = next(self._variables)
        return f"VALUES {value} {{ {' '.join(terms)} }} {subject} {'/'.join(path)} {value} ."

    @staticmethod
    def _union(subject: str, branches: Sequence[str]) -> str:
        """A subquery runs once. As EXISTS, the store would scan all rooms again for every lodging."""
        either = " UNION ".join(f"{{ {it} }}" for it in branches)
        return branches[0] if len(branches) == 1 else f"{{ SELECT DISTINCT {subject} {{ {either} }} }}"


def _contains(condition: Contains, value: str) -> str:
    """A hamlet is a whole part of an address: "Siusi" is not "Alpe di Siusi"."""
    breaks = " *([/|,]| - ) *" if condition.prop == "locality" else "[ ,./|()-]+"
    parts = f'CONCAT("|", LCASE(REPLACE(STR({value}), {Literal(breaks)}, "|")), "|")'
    wanted = (f"|{re.sub(breaks, '|', it.lower()).strip('|')}|" for it in condition.texts)
    return " || ".join(f"CONTAINS({parts}, {Literal(it)})" for it in wanted)


def _bounds(condition: Between, value: str, is_clock: bool) -> list[str]:
    equal, compared = "" if condition.strict else "=", f"SUBSTR(STR({value}), 1, 5)" if is_clock else value
    tests = [f'SUBSTR(REPLACE(STR({value}), "[0-9]", "0"), 1, 5) = "00:00"'] if is_clock else []
    for operator, bound in ((">", condition.low), ("<", condition.high)):
        if bound is not None:
            term = f'"{bound:%H:%M}"' if isinstance(bound, time) else f"{Decimal(bound):f}"
            tests.append(f"{compared} {operator}{equal} {term}")
    return tests


def facts(things: Sequence[str], props: Sequence[Property], schema: Schema) -> str:
    ids = " ".join(map(iri, things))
    branches = [
        f"{{ VALUES ?thing {{ {ids} }} {_chain('?thing', path, '?value')} BIND({Literal(prop.key)} AS ?property) }}"
        for prop in props
        for path in _paths(prop, schema)
    ]
    return _select("?thing ?property ?value", ["\n  UNION ".join(branches)])


def column(prop: Property, limit: int | None = None) -> str:
    return _select("?thing ?value", [_chain("?thing", prop.path, "?value")], f" LIMIT {limit}" if limit else "")


def values_of(predicate: str) -> str:
    return _select("?thing ?value", [_chain("?thing", [predicate], "?value")])


def linked_records(link: Property, targets: Sequence[str], props: Sequence[Property]) -> str:
    """The records, such as forecasts, that link to one of `targets`, with a column per property."""
    lines = [f"VALUES ?target {{ {' '.join(map(iri, targets))} }}", _chain("?record", link.path, "?target")]
    for prop in props:
        pattern = _chain("?record", prop.path, f"?{prop.key}")
        lines.append(pattern if prop.required else f"OPTIONAL {{ {pattern} }}")
    columns = " ".join(["?record", "?target", *(f"?{prop.key}" for prop in props)])
    return _select(columns, lines, "\nORDER BY STR(?record)")


def reservation(thing: str) -> str:
    lines = [
        f"{iri(thing)} schema:potentialAction ?action .",
        "?action a schema:ReserveAction ; schema:target ?target ; ?input ?rule .",
        "?target schema:urlTemplate ?template .",
    ]
    return _select("?action ?template ?input ?rule", lines, "\nORDER BY STR(?action) STR(?template) STR(?input)")


def passages() -> str:
    faq = "?thing schema:subjectOf ?faq . ?faq schema:name ?question ; schema:acceptedAnswer/schema:text ?text"
    same_language = "FILTER(LANG(?question) = LANG(?text))"
    return _select(
        "?thing ?question ?text", [f"{{ ?thing schema:description ?text }} UNION {{ {faq} {same_language} }}"]
    )


@lru_cache(4096)
def iri(value: str) -> str:
    for prefix, namespace in _PREFIXES.items():
        if value.startswith(namespace) and re.fullmatch(r"[A-Za-z]\w*", value[len(namespace) :], re.ASCII):
            return f"{prefix}:{value[len(namespace) :]}"
    return str(NamedNode(value))


def _select(columns: str, lines: Iterable[str], tail: str = "") -> str:
    body = "".join(f"  {line}\n" for line in lines)
    prefixes = "".join(f"PREFIX {prefix}: <{value}>\n" for prefix, value in _PREFIXES.items() if f"{prefix}:" in body)
    return f"{prefixes}SELECT {columns} WHERE {{\n{body}}}{tail}"


def _chain(subject: str, path: Sequence[str], value: str) -> str:
    return f"{subject} {'/'.join(map(iri, path))} {value} ."


def _paths(prop: Property, schema: Schema) -> list[tuple[str, ...]]:
    return [prop.path, *([schema.properties[prop.via].path + prop.path] if prop.via else [])]


def _moment(moment: datetime) -> str:
    return f'"{moment.replace(second=0, microsecond=0).isoformat()}"^^xsd:dateTime'
