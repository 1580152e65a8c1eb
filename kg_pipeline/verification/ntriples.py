"""Recognises N-Triples that are valid and canonical already, and so need no parser. It errs on the side of no."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import cache

from kg_pipeline.terms import RDF
from shapes.namespaces import XSD

_PATH = r"[A-Za-z0-9!$&'()*+,\-./:;=?@_~]*+"
_ENCODED = rf"{_PATH}(?:(?:%[0-9A-Fa-f][0-9A-Fa-f]|[\xa0-\ud7ff]){_PATH})*+"
_START = r"(?:https?://[A-Za-z0-9.-]++(?:/|:[0-9]++/|(?=[?#>]))|urn:[a-z])"
_IRI = rf"<{_START}{_PATH}(?:>|{_ENCODED}(?:#{_ENCODED})?+>)"
_NODE = rf"(?:{_IRI}|_:[A-Za-z0-9]++)"
_TEXT = r'[^"\\\x00-\x1f\x7f]*+'
_IMPLIED_TYPES = "|".join(map(re.escape, (f"<{XSD}string>", f"<{RDF}langString>", f"<{RDF}dirLangString>")))
_LITERAL = rf'"{_TEXT}(?:\\["\\nrt]{_TEXT})*+"(?:@[a-z]{{2,3}}(?:-[a-z]{{2}})?|\^\^(?!{_IMPLIED_TYPES}){_IRI}|)'


@cache
def _canonical_lines() -> re.Pattern[str]:
    return re.compile(rf"(?:{_NODE} {_IRI} (?:{_LITERAL}|{_NODE}) \.\n)*+")


def canonical_length(text: str) -> int:
    """Of the whole lines at the start that a parser would write out just as they are."""
    # The parser escapes these two. In the pattern they would slow every character down.
    found = "\ufffe" not in text and "\uffff" not in text and _canonical_lines().match(text)
    return found.end() if found else 0


def splitter(predicates: Collection[str] | None) -> Callable[[str], list[Sequence[str]]]:
    """A function from canonical lines to the triples that have one of these predicates, or to all."""
    if predicates is None:
        return lambda text: [line.split(" ", 2) for line in text[:-3].split(" .\n")]
    # Grouped by namespace, so that a line is not compared with each predicate from its start.
    names = defaultdict(list)
    for predicate in sorted(predicates):
        cut = max(map(predicate.rfind, "/#:")) + 1
        names[predicate[:cut]].append(re.escape(predicate[cut:]))
    wanted = "|".join(f"{re.escape(namespace)}(?:{'|'.join(of)})" for namespace, of in names.items())
    find = re.compile(rf"\n([^ ]++) ({wanted}) (.*) \.").findall
    return lambda text: find(f"\n{text}")
