"""Loads a language's quantities.yml, together with the rules that all languages share."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml
from babel import Locale

from actions.quantities.matching import Choice, Node
from actions.quantities.patterns import PatternError, compile_pattern
from actions.quantities.primitives import digits, following, primitives
from shapes.errors import InputError
from shapes.language_files import LANGUAGES

_COMMON = Path(__file__).with_name("common.yml")
# Of two readings of the same words, the earlier kind wins.
_KINDS = ("ignore", "period", "amount", "ordinal")


@dataclass(frozen=True, eq=False)
class Grammar:
    locale: str
    reading: Node  # sets the field `kind`
    compound: Node  # what may be written as one word
    compound_head: Node  # what may be written as the beginning of any word


@cache
def load_grammar(file: Path) -> Grammar:
    if not file.is_file():
        raise InputError(
            "this language has no words for quantities", file=file, remedy="See docs/developers/quantities.md."
        )
    common, own = (yaml.safe_load(path.read_text(encoding="utf-8")) for path in (_COMMON, file))
    nodes = primitives(Locale.parse(own["locale"]))
    patterns: dict[str, list[str]] = {}
    for source in (own, common):
        nodes |= {name: digits(expression) for name, expression in source.get("digits", {}).items()}
        nodes |= {name: following(expression) for name, expression in source.get("following", {}).items()}
        for name, lines in source["rules"].items():
            patterns.setdefault(name, []).extend(filter(str.strip, lines.splitlines()))
    begun: set[str] = set()

    def rule(name: str) -> Node:
        if name not in nodes:
            if name not in patterns:
                raise InputError(f"the rule <{name}> is missing", file=file, remedy="Add it under `rules`.")
            if name in begun:
                raise PatternError(f"<{name}> contains itself")
            begun.add(name)
            try:
                nodes[name] = Choice([compile_pattern(line, rule) for line in patterns[name]])
            except PatternError as error:
                raise InputError(str(error), file=file, place=f"rule {name}", remedy="Mend the pattern.") from error
        return nodes[name]

    reading = compile_pattern("|".join(f"<{kind}> {{kind={kind}}}" for kind in _KINDS), rule)
    return Grammar(own["locale"], reading, rule("compound"), rule("compound_head"))


def grammar_of(language: str) -> Grammar:
    return load_grammar(LANGUAGES / language / "quantities.yml")


def locale_of(language: str) -> str:
    """The locale whose way of writing dates the language's file follows."""
    return grammar_of(language).locale if (LANGUAGES / language / "quantities.yml").is_file() else language
