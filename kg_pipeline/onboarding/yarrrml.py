"""Writes drafted rules as YARRRML. Whatever comes from the file is quoted, so it stays text."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from kg_pipeline.claims.findings import printable
from kg_pipeline.mapping.yarrrml.syntax import PREFIXES

BASE = "urn:gastgraph:thing:"
_WIDTH = 120


@dataclass(frozen=True)
class Lookup:
    value: str
    table: Mapping[str, str | list[str]]
    default: str = ""
    function: str = "lookup"

    def __str__(self) -> str:
        entries = ", ".join(f"{_key(key)}: {_results(results)}" for key, results in self.table.items())
        return call(self.function, self.value, f"{{{entries}}}", *filter(None, [self.default]))


@dataclass(frozen=True)
class Statement:
    predicate: str
    value: str | Lookup
    annotation: str = ""  # a datatype, or a language as in de~lang
    is_link: bool = False  # the value is a rule's name
    comment: str = ""


@dataclass
class Rule:
    name: str
    subject: str = ""
    statements: list[Statement] = field(default_factory=list)
    condition: str = ""
    iterator: str = ""  # where it differs from the source's
    comment: str = ""


def call(function: str, *arguments: str) -> str:
    return f"fn:{function}({', '.join(arguments)})"


def first_of(expressions: Sequence[str]) -> str:
    return call("coalesce", *expressions) if len(expressions) > 1 else expressions[0]


def all_of(conditions: Sequence[str]) -> str:
    return call("and", *conditions) if len(conditions) > 1 else "".join(conditions)


def embedded(expression: str) -> str:
    """The expression as a part of a template."""
    return expression if expression.startswith("$(") else f"$({expression})"


def quoted(text: str) -> str:
    return "'" + text.replace("'", "\\'").replace("$(", "\\$(") + "'"


def prefixed(iri: str) -> str:
    names = (f"{name}:{iri.removeprefix(start)}" for name, start in PREFIXES.items() if iri.startswith(start))
    return next(names, iri)


def scalar(text: str) -> str:
    """The text as YAML, within [ ] or outside."""
    if re.fullmatch(r"[\w$][\w$()./:~@ -]*", text) and not re.search(r": |[: ]$", text):
        return text
    if text.isprintable() and ("'" not in text or '"' in text or "\\" in text):
        return "'" + text.replace("'", "''") + "'"
    return _escaped(text)


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _escaped(text: str) -> str:
    return "".join(
        char if char.isprintable() else json.dumps(char)[1:-1] for char in json.dumps(text, ensure_ascii=False)
    )


def _key(text: str) -> str:
    return text if re.fullmatch(r"\w+(?:[ -]\w+)*", text) else _escaped(text)


def _results(results: str | list[str]) -> str:
    listed = [results] if isinstance(results, str) else results
    written = [text if re.fullmatch(r"\w+:\w+", text) else _key(text) for text in listed]
    return written[0] if len(written) == 1 else f"[{', '.join(written)}]"


def write_mapping(source: Mapping[str, str], rules: Sequence[Rule], remarks: Sequence[str]) -> str:
    lines = [f"# {one_line(remark)}".rstrip() for remark in remarks]
    lines += ["", "prefixes:", f"  ex: '{BASE}'", "", "sources:", "  records:"]
    lines += [f"    {key}: {scalar(value)}" for key, value in source.items()]
    lines += ["", "mappings:"]
    for rule in rules:
        lines.append(f"  {rule.name}:{_comment(rule.comment)}")
        nested = ", ".join(f"{key}: {scalar(value)}" for key, value in {**source, "iterator": rule.iterator}.items())
        lines.append(f"    sources: {f'[{{{nested}}}]' if rule.iterator else 'records'}")
        lines += [
            f"    {key}: {scalar(text)}" for key, text in (("s", rule.subject), ("condition", rule.condition)) if text
        ]
        lines += ["    po:", *(f"      {line}" for statement in rule.statements for line in _statement(statement))]
    return "\n".join(lines) + "\n"


def _comment(text: str) -> str:
    return f"  # {one_line(text)}" if text else ""


def _statement(statement: Statement) -> Iterator[str]:
    predicate, value, comment = scalar(statement.predicate), statement.value, _comment(statement.comment)
    short = ", ".join(filter(None, [predicate, scalar(str(value)), statement.annotation]))
    if statement.is_link:
        yield f"- {{p: {predicate}, o: {{mapping: {value}}}}}{comment}"
    elif isinstance(value, Lookup) and len(short) > _WIDTH - 10:
        yield from (f"- p: {predicate}{comment}", "  o:", f"    function: fn:{value.function}")
        yield from [f"    datatype: {statement.annotation}"] if statement.annotation else []
        yield from ("    parameters:", f"      - [value, {scalar(value.value)}]", "      - - table")
        for number, (key, results) in enumerate(value.table.items()):
            yield f"        {' ' if number else '-'} {_key(key)}: {_results(results)}"
        yield from [f"      - [default, {scalar(value.default)}]"] if value.default else []
    else:
        yield f"- [{short}]{comment}"
