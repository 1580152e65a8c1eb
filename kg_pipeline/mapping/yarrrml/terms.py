"""YARRRML's values, functions, conditions and links, in their short and long forms."""

import re
from dataclasses import dataclass, replace

from kg_pipeline.mapping import nquads
from kg_pipeline.mapping.functions.built_in import BUILT_IN
from kg_pipeline.mapping.plan import RDF_TYPE, Call, Constant, Expression, Kind, Link, Template, Term
from kg_pipeline.mapping.problems import suggestion
from kg_pipeline.mapping.yarrrml.document import Node
from kg_pipeline.mapping.yarrrml.syntax import Syntax, lookup_table

_KINDS = {"iri": Kind.IRI, "literal": Kind.LITERAL, "blank": Kind.BLANK, "blanknode": Kind.BLANK}
_CALL_KEYS = {"function": "fn f", "parameters": "pms"}
_TERM_KEYS = {"value": "v", "type": "", "datatype": "", "language": "", "condition": "conditions c"} | _CALL_KEYS
_SUFFIX = re.compile(rf"(.*)~({'|'.join(_KINDS)})", re.DOTALL)


@dataclass(frozen=True)
class TermReader:
    syntax: Syntax
    rule_names: tuple[str, ...]

    def term(self, node: Node, default: Kind, annotation: Node | None = None) -> Term:
        """`annotation` is the shortcut for a datatype or, with ~lang, a language."""
        if isinstance(node.value, list) and len(node.value) in (1, 2):
            return self.term(node.value[0], default, node.value[1] if node.value[1:] else annotation)
        fields = node.fields(_TERM_KEYS) if isinstance(node.value, dict) else {"value": node}
        if annotation:
            fields = {"language" if annotation.text.endswith("~lang") else "datatype": annotation} | fields
        expression, kind = self._value(node, fields, default)
        with node.errors_here():
            if kind is Kind.IRI:
                expression = self.syntax.iri(expression)
            datatype = self.syntax.iri(self.expression(fields["datatype"])) if "datatype" in fields else None
            language = self._language(fields["language"]) if "language" in fields else None
            if isinstance(datatype, Constant) and ":" not in datatype.value:
                raise ValueError(f'"{datatype.value}" is not a datatype. Write xsd:integer, or de~lang for a language.')
            if (datatype and language) or ((datatype or language) and kind is not Kind.LITERAL):
                raise ValueError("only a literal can have a datatype or a language, and not both")
        return Term(expression, kind, datatype, language, self.condition(fields.get("condition")))

    def _value(self, node: Node, fields: dict[str, Node], kind: Kind) -> tuple[Expression, Kind]:
        if stated := fields.get("type"):
            if stated.text.lower() not in _KINDS:
                raise stated.error(f'"{stated.text}" is not a type', suggestion(stated.text, _KINDS))
            kind = _KINDS[stated.text.lower()]
        key = "function" if "function" in fields else "value"
        if key not in fields:
            raise node.error('"value" or "function" is missing')
        given = fields[key]
        if isinstance(given.value, str) and (suffix := _SUFFIX.fullmatch(given.value)):
            given, kind = replace(given, value=suffix[1]), _KINDS[suffix[2]]
        return self._call(given, fields.get("parameters")) if key == "function" else self.expression(given), kind

    def _language(self, node: Node) -> Expression:
        language = self.expression(replace(node, value=node.text.removesuffix("~lang")))
        if isinstance(language, Constant):
            nquads.language_suffix(language.value)
        return language

    def nodes(self, node: Node | None, role: str) -> tuple[Term, ...]:
        """Subjects, predicates or graphs."""
        terms = []
        for item in node.items if node else ():
            is_type = role == "predicate" and item.value == "a"
            term = Term(Constant(RDF_TYPE), Kind.IRI) if is_type else self.term(item, Kind.IRI)
            if term.kind is Kind.LITERAL or (term.kind is Kind.BLANK and role == "predicate"):
                raise item.error(f"a {role} must be an IRI")
            terms.append(term)
        return tuple(terms)

    def expression(self, node: Node) -> Expression:
        if not isinstance(node.value, dict):
            with node.errors_here():
                return self.syntax.value(node.text)
        if not _is_call(node):
            return lookup_table(node)
        fields = node.fields(_CALL_KEYS | {"type": "", "datatype": ""}, "function")
        return self._call(fields["function"], fields.get("parameters"))

    def _call(self, name: Node, parameters: Node | None) -> Call:
        with name.errors_here():
            if "(" in name.text and not parameters:
                return self.syntax.call(name.text)
            function = self.syntax.function(name.text)
            given = [
                (label, self._argument(item)) for label, value, _ in _parameters(parameters) for item in value.items
            ]
            return Call(function, function.bind(given))

    def _argument(self, node: Node) -> Expression:
        if isinstance(node.value, str) and node.value.endswith("~iri"):
            with node.errors_here():
                return self.syntax.iri(self.syntax.value(node.value.removesuffix("~iri")))
        return self.expression(node)

    def condition(self, node: Node | None) -> Expression | None:
        if node is None:
            return None
        tests = [self.expression(item) for item in node.items]
        if any(isinstance(test, Constant | Template) for test in tests):
            raise node.error("a condition must be a function call", 'Write, for example, fn:equal($(type), "hotel").')
        return tests[0] if len(tests) == 1 else Call(BUILT_IN["and"], tuple(("values", test) for test in tests))

    def objects(self, node: Node, default: Kind, annotation: Node | None = None) -> list[Term | Link]:
        if len(node.items) == 2 and re.fullmatch(r".*~lang|xsd:\w+", str(node.items[1].value)):
            return [self.term(node, default)]  # one [value, language or datatype], not two objects
        objects: list[Term | Link] = []
        for item in node.items:
            is_link = isinstance(item.value, dict) and "mapping" in item.value
            objects += self._links(item) if is_link else [self.term(item, default, annotation)]
        return objects

    def _links(self, node: Node) -> list[Link]:
        fields = node.fields({"mapping": "", "condition": "conditions c"})
        keys = tuple(self._keys(item) for item in fields["condition"].items) if "condition" in fields else ()
        for name in fields["mapping"].items:
            if name.text not in self.rule_names:
                raise name.error(f'there is no mapping "{name.text}"', suggestion(name.text, self.rule_names))
        return [Link(name.text, keys) for name in fields["mapping"].items]

    def _keys(self, node: Node) -> tuple[Expression, Expression]:
        call = self.expression(node)
        if not isinstance(call, Call) or call.function.run is not BUILT_IN["equal"].run or len(call.arguments) != 2:
            raise node.error("a link's condition must be equal, with two values", "List several for a composite key.")
        arguments = dict(call.arguments)
        sides = {
            name: _sides(parameter)
            for (name, _), parameter in zip(call.arguments, _long_parameters(node), strict=False)
        }
        first, second = sides.get("value", set()), sides.get("other", set())
        if len(first) > 1 or len(second) > 1 or first & second:
            raise node.error("a link's condition must compare one value from s with one from o")
        swapped = "o" in first or "s" in second
        return (arguments["other"], arguments["value"]) if swapped else (arguments["value"], arguments["other"])


Parameter = tuple[str, Node, str]  # its name, its value, and the side of a link that it is taken from


def _is_call(node: Node) -> bool:
    """Whether these entries are a call, and not a lookup table that happens to have the key "f"."""
    keys = node.entries.keys()
    return "function" in keys or (bool(keys & {"fn", "f"}) and bool(keys & {"parameters", "pms"}))


def _parameters(node: Node | None) -> list[Parameter]:
    if node is None:
        return []
    if isinstance(node.value, dict):
        return [(name, value, "") for name, value in node.value.items()]
    parameters = []
    for item in node.items:
        if isinstance(item.value, dict):
            fields = item.fields({"parameter": "p", "value": "v", "from": ""}, "parameter", "value")
            parameters.append(
                (fields["parameter"].text, fields["value"], fields["from"].text if "from" in fields else "")
            )
        elif len(item.items) in (2, 3):
            name, value, *side = item.items
            parameters.append((name.text, value, side[0].text if side else ""))
        else:
            raise item.error("a parameter is written [name, value]")
    return parameters


def _long_parameters(call: Node) -> list[Parameter]:
    is_long = isinstance(call.value, dict) and _is_call(call)
    return _parameters(call.entries.get("parameters") or call.entries.get("pms")) if is_long else []


def _sides(parameter: Parameter) -> set[str]:
    _, value, side = parameter
    return {side[0]} if side else {found for inner in _long_parameters(value) for found in _sides(inner)}
