"""Draws a fixed number of utterances per intent."""

import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random

from nlu_data_gen.examples import Example, Span
from nlu_data_gen.grammar import Grammar
from nlu_data_gen.material import Material
from nlu_data_gen.sentence import Piece, Sentence, Unfillable
from shapes.entities import Intent
from shapes.folding import fold_word

# Per language, on top of the whole sentences in phrases.yml. Intents with spans need more, to teach their contexts.
QUOTAS = {
    Intent.SEARCH: 4000,
    Intent.ASK: 1200,
    Intent.COUNT: 120,
    Intent.BOOK: 130,
    Intent.COMPARE: 100,
    Intent.WEATHER: 100,
    Intent.DEPARTURES: 100,
}
DEFAULT_QUOTA = 20
_SHORT_QUOTA = 40  # patterns make up for the whole sentences that a short grammar lacks
_ATTEMPTS = 25
_TIGHT = ",.?!"


def generate(
    language: str, grammar: Grammar, material: Material, seed: int = 0, quotas: Mapping[Intent, int] = QUOTAS
) -> list[Example]:
    examples = []
    for intent in Intent:
        examples += [Example(text, intent, language) for text in grammar.phrases.get(intent, [])]
        random = Random(f"{seed} {language} {intent}")
        drawn = _draw(intent, language, grammar, material, random)
        examples += itertools.islice(drawn, quotas.get(intent, _SHORT_QUOTA if grammar.is_short else DEFAULT_QUOTA))
    return examples


def _draw(intent: Intent, language: str, grammar: Grammar, material: Material, random: Random) -> Iterator[Example]:
    """Patterns take turns, so one with three slots gets no more sentences than one with a single slot."""
    seen = {text.casefold() for text in grammar.phrases.get(intent, [])}
    templates = grammar.intents.get(intent, [])
    while templates:
        productive = []
        for template in templates:
            for _ in range(_ATTEMPTS):
                try:
                    pieces = Sentence(grammar, material, random).expand(template)
                except Unfillable:
                    continue
                text, spans = _written(pieces, grammar, random)
                if text.casefold() not in seen:
                    seen.add(text.casefold())
                    productive.append(template)
                    yield Example(text, intent, language, spans)
                    break
        templates = productive


def _written(pieces: list[Piece], grammar: Grammar, random: Random) -> tuple[str, tuple[Span, ...]]:
    """Joins the pieces with tidy spacing and, as guests do, sometimes in lower case."""
    lower = random.random() < 0.25
    text, spans, forms = "", list[Span](), grammar.before_vowel
    changing = {key.partition(" ")[0] for key in forms}
    for piece in pieces:
        words = piece.text.lower() if lower else piece.text
        for chunk in [words] if piece.entity else re.findall(r"\s+|[,.?!]|[^\s,.?!]+", words):
            if piece.entity is None:
                text = _spaced(text, chunk, spans[-1].end if spans else 0)
                chunk = "" if chunk.isspace() or (chunk in _TIGHT and not text) else chunk
            last = text.removesuffix(" ").rpartition(" ")[2]
            if last in changing and text.endswith(" ") and (form := _form_before(chunk.lower(), last, forms)):
                outside_span = not spans or spans[-1].end <= len(text) - len(last) - 1
                text = text[: -len(last) - 1] + form if outside_span else text
            if piece.entity:
                spans.append(Span(len(text), len(text) + len(chunk), piece.entity, piece.role))
            elif spans and spans[-1].end == len(text) and (ending := re.match(r"\w+", chunk)):
                spans[-1] = replace(spans[-1], end=len(text) + ending.end())  # Rasa cannot learn half a word
            text += chunk
    floor = spans[-1].end if spans else 0
    text = text[:floor] + text[floor:].rstrip(" ,")
    capital = text[:1].upper()
    return (capital + text[1:] if not lower and len(capital) == 1 else text), tuple(spans)


def _form_before(following: str, word: str, forms: Mapping[str, str]) -> str | None:
    """What `word` and its space become. A key is a word, which changes before a vowel, or a word and what follows."""
    keys = [
        f"{word} {following[:2]}",
        f"{word} {following[:1]}",
        *([word] if fold_word(following[:1]) in set("aeiou") else []),
    ]
    form = next((forms[key] for key in keys if key in forms), None)
    return form if form is None or form.endswith("'") else f"{form} "


def _spaced(text: str, following: str, floor: int) -> str:
    if following.isspace():
        return text + " " if text and not text.endswith(" ") else text
    if following in _TIGHT:
        return text[:floor] + text[floor:].rstrip(" ,")
    return text
