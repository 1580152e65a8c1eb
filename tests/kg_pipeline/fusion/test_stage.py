import gzip
import tempfile
from pathlib import Path

import pyshacl
from hypothesis import given, settings
from hypothesis import strategies as st
from rdflib import Graph

from kg_pipeline.files import GRAPH_FILE, write_graph
from kg_pipeline.fusion.stage import SourceGraph, fuse
from kg_pipeline.terms import KEY, NAME, TYPE, steps_of, to_line
from shapes.loading import load_schema

SCHEMA = load_schema()
SHAPES = Graph().parse(data=SCHEMA.turtle)
NODES = st.sampled_from([f"<urn:{name}>" for name in "abcde"])
CLASSES = st.sampled_from([f"<{SCHEMA.classes[key].iri}>" for key in ("Hotel", "City", "Event", "Question")])
KEYS = ("name", "town", "locality", "stars", "latitude", "longitude", "hours", "start", "venue", "faq", "answer")
PREDICATES = st.sampled_from([*KEY, *(step for key in KEYS for step in steps_of(SCHEMA.properties[key]))])
LITERALS = st.sampled_from(['"Au"', '"Au"@de', '"Berg"@de', '" "', '"4"', '"99.5"', '"2026-03-04"', '"24/7"'])
TRIPLES = (
    st.tuples(NODES, st.just(TYPE[0]), CLASSES)
    | st.tuples(NODES, st.just(NAME[0]), LITERALS)
    | st.tuples(NODES, PREDICATES, NODES | LITERALS)
)


def served(graphs):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sources = [SourceGraph(str(rank), folder / str(rank), rank == 2, rank) for rank in range(len(graphs))]
        for source, triples in zip(sources, graphs, strict=True):
            write_graph(source.file, map(to_line, triples))
        fuse(sources, SCHEMA, "UTC", lambda _: {}, folder)
        return gzip.decompress((folder / GRAPH_FILE).read_bytes())


@settings(max_examples=30)
@given(st.lists(st.lists(TRIPLES, min_size=8, max_size=25, unique=True), min_size=1, max_size=3))
def test_whatever_comes_in_the_served_graph_conforms_and_ignores_order(graphs):
    graph = served(graphs)
    assert graph == served([triples[::-1] for triples in graphs])
    conforms, _, report = pyshacl.validate(Graph().parse(data=graph, format="nt"), shacl_graph=SHAPES)
    assert conforms, report
