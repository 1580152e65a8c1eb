"""A census that is taken from the changed subjects is that of all statements."""

import random

from kg_pipeline.checks.census import retake_census, take_census
from kg_pipeline.terms import END, NAME, START, TYPE
from shapes.loading import load_schema
from shapes.namespaces import GG, SCHEMA

SUBJECTS = [f"<urn:x:{number}>" for number in range(5)]
VALUES = {
    TYPE[0]: [f"<{SCHEMA}Hotel>", f"<{SCHEMA}Event>"],
    NAME[0]: ['"Krone"', '"Post"', '"Post"@de'],
    f"<{SCHEMA}address>": SUBJECTS,
    f"<{GG}price>": ['"80"', '"80.0"', '"95"', '"NaN"', '"free"'],
    START[0]: ['"2026-01-01"', '"2026-02-01T10:00"'],
    END[0]: ['"2026-01-15"'],
}


def test_a_sequence_of_changes():
    chance, schema, graph = random.Random(0), load_schema(), set()
    taken = take_census([], {}, schema)
    for _ in range(200):
        subject, steps = chance.choice(SUBJECTS), chance.choices(list(VALUES), k=chance.randrange(4))
        before = {triple for triple in graph if triple[0] == subject}
        after = {(subject, step, chance.choice(VALUES[step])) for step in steps}
        graph = graph - before | after
        taken = retake_census(taken, before, after, {}, schema)
        assert taken.census == take_census(sorted(graph), {}, schema).census
