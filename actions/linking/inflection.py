"""The forms of a word that a list marks with "+", as in "look+". simplemma knows them."""

import itertools
import re
from collections import defaultdict
from functools import cache

_MARKED = re.compile(r"([^\W\d_]+)\+")


def inflected(text: str, language: str) -> list[str]:
    """The text with each marked word in each of its forms."""
    parts = _MARKED.split(text)
    options = [_forms(part, language) if at % 2 else [part] for at, part in enumerate(parts)]
    return ["".join(chosen) for chosen in itertools.product(*options)]


def _forms(word: str, language: str) -> list[str]:
    return list(dict.fromkeys([word, *_forms_by_lemma(language).get(word, "").split()]))


@cache
def _forms_by_lemma(language: str) -> dict[str, str]:
    """The forms are parted by spaces, which takes far less memory than lists."""
    from simplemma.strategies import DefaultDictionaryFactory

    forms: dict[str, str] = defaultdict(str)
    for form, lemma in DefaultDictionaryFactory().get_dictionary(language).items():
        if form.isalpha() and form.islower() and len(form) > 1:
            forms[lemma] += f" {form}"
    return forms
