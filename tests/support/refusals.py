"""The sentences with which the code refuses something, read from its source. What varies in one is written {}."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from gastgraph.lifecycle.office_words import without_commands

_ROOT = Path(__file__).parents[2]
_BEHIND_THE_CONSOLE = """
    gastgraph/accounts gastgraph/curating gastgraph/insights gastgraph/lifecycle gastgraph/scheduling
    gastgraph/web/console gastgraph/enriching/review.py gastgraph/developing/labelling.py
    gastgraph/developing/teaching.py bot/inbox.py kg_pipeline/connectors kg_pipeline/formats kg_pipeline/ingest
    kg_pipeline/onboarding kg_pipeline/enrichment/web/sites.py
"""
# Only a command calls these, or they refuse a developer's query or what was written into gastgraph.yml.
_NOT_FOR_THE_OFFICE = """
    curating/change_lines.py curating/learning.py console/query_process.py console/sparql.py building/fusing.py
    lifecycle/builds.py lifecycle/exporting.py lifecycle/source_checks.py lifecycle/verifying.py onboarding/inputs.py
"""
# The same, in files that the console uses too.
_COMMANDS_OWN = re.compile(
    "|".join(
        (
            r"^(a decision needs its author|Write \{\}=|Delete that row|Keep the columns|a row pairs)",
            r"^(the release has no thing|External entities)",
            r"^(only an import takes|the mapping reads SQL|nothing reads|The source reads|Write database|Write it as)",
            r"^(is a file|needs an area|Name the destination|is a link|Name the file|List it to see|Add it to)",
            r"mapping's|`mapping`|`paging[`.]|`page_size`|SELECT",
            r"^(database|fetch|mapping|it \{\})$",  # places, and a sentence that is translated in its two forms
        )
    )
)
# A Refusal is not among them: it has a code, which the page words.
_ERRORS = {
    "InputError",
    "HTTPException",
    "HeldBack",
    "NoFeed",
    "GateError",
    "Error",
    "error",
    "_error",
    "_TemporaryError",
}
_TABLES = {"_OTHERS", "_PROBLEMS", "SMALLER", "TOO_LARGE"}
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef)


@cache
def console_refusals() -> set[str]:
    paths = [_ROOT / name for name in _BEHIND_THE_CONSOLE.split()]
    files = (file for path in paths for file in (path.rglob("*.py") if path.is_dir() else [path]))
    own = (file for file in files if not file.as_posix().endswith(tuple(_NOT_FOR_THE_OFFICE.split())))
    return {it for file in own for it in _refusals_in(file) if without_commands(it) and not _COMMANDS_OWN.search(it)}


def _refusals_in(file: Path) -> set[str]:
    module = ast.parse(file.read_text(encoding="utf-8"))
    found = set()
    for scope in (node for node in ast.walk(module) if isinstance(node, _SCOPES)):
        known = [*ast.walk(scope), *module.body]
        for call in (node for node in ast.walk(scope) if isinstance(node, ast.Call)):
            if ast.unparse(call.func).rpartition(".")[2] in _ERRORS:
                given = [*call.args, *(it.value for it in call.keywords if it.arg == "remedy")]
                found |= {text for node in given for text in _texts(node, known)}
    for node in module.body:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in _TABLES:
            found |= {text for text in _texts(node.value, []) if " " in text}
    sentences = {it.rstrip(".") for text in found for it in re.split(r"(?<=\.) (?=[A-Z{])", text)}
    return {sentence for sentence in sentences if re.search("[a-z]{2}", sentence)}


def _texts(node: ast.AST, known: list[ast.AST]) -> Iterator[str]:
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(parts):
            yield "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)
        case ast.IfExp(_, one, other):
            yield from (*_texts(one, known), *_texts(other, known))
        case ast.BinOp(one, ast.Add(), other):
            yield from (a + b for a in _texts(one, known) for b in list(_texts(other, known)) or ["{}"])
        case ast.BoolOp(_, parts) | ast.Tuple(parts) | ast.Dict(_, parts):
            yield from (text for part in parts for text in _texts(part, known))
        case ast.Name(name):
            yield from (text for value in _values_of(name, known) for text in _texts(value, []))


def _values_of(name: str, known: list[ast.AST]) -> Iterator[ast.AST]:
    for node in known:
        if isinstance(node, ast.Assign):
            target, value = node.targets[0], node.value
            are_many = isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple)
            pairs = zip(target.elts, value.elts, strict=False) if are_many else [(target, value)]
            yield from (of for it, of in pairs if ast.unparse(it) == name)
