"""The quick paths of the value readers give what the general ones give."""

import random
import re

from kg_pipeline.formats import internal, numbers
from kg_pipeline.formats.vocabulary import words


def test_simple_numbers(monkeypatch):
    chance = random.Random(0)
    texts = ["".join(chance.choices("0012345..-,", k=chance.randrange(1, 9))) for _ in range(3000)]

    def read():
        return [repr(numbers._readings(text, whole)) for text in texts for whole in (False, True)]

    quick = read()
    assert sum(map(bool, map(numbers._SIMPLE.fullmatch, texts))) > 500
    monkeypatch.setattr(numbers, "_SIMPLE", re.compile("never"))
    assert read() == quick


def test_texts_without_a_marking_word(monkeypatch):
    chance = random.Random(0)
    marks = sorted(words("internal") | words("private") | words("access_codes"))
    links, tasks = sorted(words("task_links")), sorted(words("tasks"))

    def sentence():
        spell = chance.choice(
            [str, str.upper, str.title, lambda word: word.replace("i", chance.choice("\u0130\u0131"))]
        )
        mark, task = spell(chance.choice(marks)), f"Ann {chance.choice(links)} {chance.choice(tasks)} it."
        return chance.choice(["A quiet house.", f"{mark}: 0471 123456", f"({mark})", task])

    texts = [chance.choice(" \n").join(sentence() for _ in range(2)) for _ in range(600)]
    quick = list(map(internal.public_text, texts))
    assert 200 < sum(map(str.__ne__, quick, texts)) < 550
    monkeypatch.setattr(internal, "may_hold", lambda *_: True)
    monkeypatch.setattr(internal, "_end_of_task", lambda: re.compile(""))
    assert list(map(internal.public_text, texts)) == quick
