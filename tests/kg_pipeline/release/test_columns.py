"""A release's stored columns, beside what its store answers."""

from collections import defaultdict
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import RdfFormat, Store

from kg_pipeline.files import write_graph
from kg_pipeline.release import columns
from kg_pipeline.terms import literal, to_line
from shapes.namespaces import XSD

A, B = "<https://example.org/a>", "<https://example.org/b>"
PATHS = [(A,), (B,), (A, B), (A, A, B)]
SCHEMA = SimpleNamespace(properties={"deep": SimpleNamespace(volatile=False, path=(A[1:-1], B[1:-1]))})
NODES = [f"<https://example.org/{name}>" for name in ("x", "x-1", "x/1", "ü")]
VALUES = [
    *NODES,
    literal(NODES[0][1:-1]),
    literal('a "quote" .\nand a line'),
    '"Bozen"@de',
    '"Bozen"@en',
    *(literal(it, f"{XSD}decimal") for it in ("1.5", "1.50", "2.0", "prose")),
    literal("02", f"{XSD}integer"),
    literal("1", f"{XSD}boolean"),
    literal("2026-03-04T10:00:00+00:00", f"{XSD}dateTime"),
]
graphs = st.sets(st.tuples(st.sampled_from(NODES), st.sampled_from([A, B]), st.sampled_from(VALUES)), max_size=25)


def text_by_subject(graph, subject):
    return "".join(sorted(to_line(it) for it in graph if it[0] == subject))


def queried(graph, path):
    store, found = Store(), defaultdict(list)
    store.load("".join(map(to_line, graph)), RdfFormat.N_TRIPLES)
    for thing, value in store.query(f"SELECT ?thing ?value {{ ?thing {'/'.join(path)} ?value }}"):
        found[thing.value].append(value.value)
    return sorted((thing, sorted(values)) for thing, values in found.items())


@given(st.lists(graphs, min_size=1, max_size=3))
def test_columns_hold_what_the_store_answers_also_after_changes(tmp_path_factory, versions):
    folder, earlier, before = tmp_path_factory.mktemp("columns"), None, set()
    for number, graph in enumerate(versions):
        (part := folder / str(number)).mkdir()
        if earlier:
            changed = {it: (text_by_subject(before, it), text_by_subject(graph, it)) for it in NODES}
            assert columns.write_changed_columns(SCHEMA, earlier, changed, part)
        else:
            write_graph(folder / "graph", sorted(map(to_line, graph)))
            columns.write_columns(folder / "graph", SCHEMA, part)
        for path in PATHS:
            assert list(columns.Columns(part).along(path).items()) == queried(graph, path)
        earlier, before = part, graph


def test_too_many_changes_are_declined(tmp_path, monkeypatch):
    monkeypatch.setattr(columns, "_MOST_CHANGED", 1)
    changed = {it: ("", to_line((it, A, '"1"'))) for it in NODES[:2]}
    assert not columns.write_changed_columns(SCHEMA, tmp_path, changed, tmp_path)
    assert not list(tmp_path.iterdir())
