import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg_pipeline.formats.rdf_feed import read_rdf
from kg_pipeline.ingest.blank_nodes import name_blank_nodes
from kg_pipeline.ingest.snapshot import to_triples
from shapes.errors import InputError
from shapes.loading import load_schema

SCHEMA = load_schema()
XML = """<?xml version="1.0" encoding="{}"?>{}
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:s="http://schema.org/">
<rdf:Description rdf:about="urn:a"><s:name>{}</s:name></rdf:Description></rdf:RDF>"""
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))


def read(folder, name, content):
    (folder / name).write_bytes(content)
    return to_triples(read_rdf(folder / name, "urn:base:"), "s", SCHEMA)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.TTL", '<urn:a> <http://schema.org/name> "Bär" .\r\n'.encode("utf-8-sig")),
        ("a.nq", '<urn:a> <https://schema.org/name> "Bär" <urn:graph> .'.encode()),
        ("a.jsonld", '{"@context": "http://schema.org", "@id": "urn:a", "name": "Bär"}'.encode("utf-16")),
        ("a.rdf", XML.format("ISO-8859-1", "", "Bär").encode("latin-1")),
    ],
)
def test_each_format_gives_the_same_statement(tmp_path, name, content):
    assert read(tmp_path, name, content) == {("<urn:a>", "<https://schema.org/name>", '"Bär"')}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.ttl", '\n<urn:a> <urn:p> "Bär" .'.encode("latin-1"), "line 2: not UTF-8"),
        ("a.jsonld", b'{\n"a": }', "line 2: not valid JSON"),
        ("a.jsonld", b"[" * 5000, "nested more than"),
        ("a.jsonld", b'{"@context": "urn:elsewhere", "name": "x"}', "not valid JSON-LD"),
        ("a.rdf", XML.format("UTF-8", f'<!DOCTYPE x [<!ENTITY e0 "ha">{LAUGHS}]>', "&e10;").encode(), "not valid"),
        ("a.csv", b"a,b", "names no RDF format"),
    ],
    ids=range(6),
)
def test_a_bad_feed_is_explained(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, name, content)


def test_an_entity_reads_no_file(tmp_path):
    (tmp_path / "private").write_text("private")
    doctype = f'<!DOCTYPE x [<!ENTITY e SYSTEM "{(tmp_path / "private").as_uri()}">]>'
    with pytest.raises(InputError, match="not valid"):
        read(tmp_path, "a.rdf", XML.format("UTF-8", doctype, "&e;").encode())


def test_blank_nodes_that_differ_only_deep_down_stay_apart(tmp_path):
    triples = read(
        tmp_path, "a.ttl", b"[ <urn:p> [ <urn:p> [ <urn:v> 1 ] ] ] . [ <urn:p> [ <urn:p> [ <urn:v> 2 ] ] ] ."
    )
    assert len({subject for subject, _, _ in triples}) == 6


NODES = st.sampled_from(["_:a", "_:b", "_:c", "_:d", "<urn:x>"])


@given(
    st.sets(st.tuples(NODES, st.sampled_from(["<urn:p>", "<urn:q>"]), NODES | st.just('"1"'))), st.permutations("abcd")
)
def test_names_do_not_depend_on_labels(triples, labels):
    other = {f"_:{old}": f"_:{new}" for old, new in zip("abcd", labels, strict=True)}
    relabelled = {tuple(other.get(term, term) for term in triple) for triple in triples}
    assert name_blank_nodes(triples, "s", ()) == name_blank_nodes(relabelled, "s", ())
