"""The syntax inside a YARRRML value: prefixed names, `$(references)` and inline function calls."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from kg_pipeline import terms
from kg_pipeline.mapping.functions import Functions
from kg_pipeline.mapping.functions.signature import FN, GREL, IDLAB, Function
from kg_pipeline.mapping.plan import Call, Constant, Expression, Lookup, Reference, Template
from kg_pipeline.mapping.problems import suggestion
from kg_pipeline.mapping.sources.json_paths import QUOTED
from kg_pipeline.mapping.yarrrml.document import Node, read_document
from shapes.errors import InputError

PREFIXES = terms.PREFIXES | {
    "fn": FN,
    "grel": GREL,
    "idlab-fn": IDLAB,
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "foaf": "http://xmlns.com/foaf/0.1/",
}
_SCHEMES = ("urn", "mailto", "tel", "geo", "tag", "did", "doi")
_CALL = re.compile(r"([\w-]+):([\w-]+)\(")
# A quotation mark only opens a string where a value can start, so that $(owner's name) is a reference.
_TOKEN = re.compile(rf"(?<![^\s(\[{{,=:])(?:{QUOTED})|\\.|[(){{}},]", re.DOTALL)


@dataclass(frozen=True)
class Syntax:
    prefixes: Mapping[str, str]
    functions: Functions
    external: Mapping[str, str]

    def expand(self, name: str) -> str:
        prefix, colon, local = name.partition(":")
        if colon and prefix in self.prefixes and not local.startswith("//"):
            return self.prefixes[prefix] + local
        if colon and re.fullmatch(r"[\w-]+", prefix) and prefix not in _SCHEMES and not local.startswith("/"):
            raise ValueError(
                f'the prefix "{prefix}" is not declared under "prefixes". {suggestion(prefix, self.prefixes)}'
            )
        return name

    def function(self, name: str) -> Function:
        return self.functions.find(self.expand(name) if ":" in name else FN + name)

    def value(self, text: str) -> Expression:
        """An inline call, or else a template."""
        return self.call(text) if self._is_call(text) else self._template(text)

    def iri(self, expression: Expression) -> Expression:
        """The expression with its leading prefix written out."""
        if isinstance(expression, Constant):
            return Constant(self.expand(expression.value))
        if isinstance(expression, Template):
            return Template((self.iri(expression.parts[0]), *expression.parts[1:]))
        return expression

    def _is_call(self, text: str) -> bool:
        call = _CALL.match(text)
        namespace = self.prefixes.get(call[1], "") if call else ""
        return namespace in (FN, GREL, IDLAB) or namespace.endswith("/idlab/function/")

    def _template(self, text: str) -> Expression:
        parts: list[Expression] = []
        while start := re.search(r"(?<!\\)\$\(", text):
            end = _closing(text, start.end() - 1)
            parts += [Constant(text[: start.start()].replace("\\$", "$")), self._reference(text[start.end() : end])]
            text = text[end + 1 :]
        parts = [part for part in (*parts, Constant(text.replace("\\$", "$"))) if part != Constant("")]
        return Template(tuple(parts)) if len(parts) > 1 else parts[0] if parts else Constant("")

    def _reference(self, text: str) -> Expression:
        if not text.strip():
            raise ValueError("$() needs a column name or path inside")
        if text.startswith("_") and text[1:] in self.external:
            return Constant(self.external[text[1:]])
        return self.call(text) if self._is_call(text) else Reference(re.sub(r"\\([()_])", r"\1", text))

    def call(self, text: str) -> Call:
        text = text.strip()
        name, _, _ = text.partition("(")
        if _closing(text, len(name)) != len(text) - 1:
            raise ValueError(
                f'there is text after the call in "{text}". To join them, write $({name}(…)) and the text.'
            )
        function = self.function(name.strip())
        return Call(function, function.bind([self._argument(each) for each in _split(text[len(name) + 1 : -1])]))

    def _argument(self, text: str) -> tuple[str | None, Expression]:
        named = re.match(r"([\w:-]+)\s*=\s*", text)
        name, text = (named[1], text[named.end() :]) if named else (None, text)
        if re.fullmatch(QUOTED, text, re.DOTALL):
            return name, self._template(text[1:-1].replace(f"\\{text[0]}", text[0]))
        if text.startswith("{"):
            try:
                return name, lookup_table(read_document(Path(), text))
            except InputError as error:
                raise ValueError(f"the table {text} cannot be read: {error.problem}") from None
        return name, self.value(text)


def lookup_table(node: Node) -> Lookup:
    return Lookup(tuple((key, tuple(item.text for item in results.items)) for key, results in node.entries.items()))


def _depths(text: str, start: int) -> Iterator[tuple[re.Match[str], int]]:
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += (token[0] in ("(", "{")) - (token[0] in (")", "}"))
        yield token, depth


def _closing(text: str, opening: int) -> int:
    for token, depth in _depths(text, opening):
        if depth == 0:
            return token.start()
    raise ValueError(
        f'a bracket is not closed in "{text}". Inside [ ], put quotation marks around a value with a comma.'
    )


def _split(arguments: str) -> list[str]:
    commas = [token.start() for token, depth in _depths(arguments, 0) if token[0] == "," and depth == 0]
    pieces = zip([-1, *commas], [*commas, len(arguments)], strict=True)
    return [arguments[start + 1 : end].strip() for start, end in pieces] if arguments.strip() else []
