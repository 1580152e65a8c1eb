"""Reading N-Triples without the parser gives what the parser gives."""

import gzip
import json
import random
import re

import pytest
from pyoxigraph import RdfFormat, parse, serialize

from kg_pipeline.verification import rdf_files
from kg_pipeline.verification.ntriples import canonical_length
from kg_pipeline.verification.rdf_files import Selection, read_triples
from shapes.errors import InputError

XSD = "http://www.w3.org/2001/XMLSchema#"
LINES = [
    '<https://a.example:80/Grün/%C3%BC?q=1#x> <urn:x:p> "a \\"b\\"\\n\\\\ ü 😀"@de-at .\n',
    f'_:b1 <http://schema.org/name> "1"^^<{XSD}integer> .\n',
    "<http://a.example> <urn:x:pq> _:b1 .\n",
    '<urn:x:a> <urn:x:q> " <urn:x:p> . " .\n',
]
ODD = [
    *'<>"\\%#@^_:./?[]{|` \t\r\n\x00\x7f\x85\u2028\ue000\ufeff\ufffe\U0010ffffAz0-',
    *("\\u0041", "\\'", "\\b", "%zz", "//", "--ltr", "@EN", f"^^<{XSD}string>", "@x", "@zh-cmn", " # note", ""),
]


def changed(chance):
    line = chance.choice(LINES)
    at = chance.choice([chance.randrange(len(line)), line.rfind('"') + 1, 0])
    return line[:at] + chance.choice(ODD) + line[at + chance.randrange(4) :]


def parsed(text):
    return serialize(parse(text, RdfFormat.N_TRIPLES), format=RdfFormat.N_TRIPLES).decode()


def test_what_counts_as_canonical_comes_from_the_parser_unchanged():
    chance = random.Random(0)
    lines = [*LINES, LINES[1].replace("integer", "string"), *(changed(chance) for _ in range(20_000))]
    accepted = [line[:length] for line in lines if (length := canonical_length(line))]
    assert accepted[:4] == LINES
    assert len(accepted) > 1000
    assert [parsed(line) for line in accepted] == accepted


def test_a_file_gives_the_parser_s_triples_or_its_fault(tmp_path, monkeypatch):
    monkeypatch.setattr(rdf_files, "_BLOCK", 100)
    chance, file, faults = random.Random(1), tmp_path / "data.nt", 0
    for turn in range(600):
        monkeypatch.setattr(rdf_files, "_LONGEST_LINE", 1000 if turn % 4 else 30)
        text = "".join([*chance.choices(LINES, k=chance.randint(1, 6)), changed(chance), *LINES])
        file.write_bytes(text.encode())
        try:
            expected = [line.split(" ", 2) for line in parsed(text)[:-3].split(" .\n")]
        except SyntaxError as error:
            faults += 1
            fault = f"line {error.lineno}: not valid N-Triples: {error.msg}".rstrip(".")
            with pytest.raises(InputError, match=re.escape(fault)):
                list(read_triples(file))
        else:
            assert list(read_triples(file)) == expected
            some = Selection(file, {"<urn:x:p>", "<http://schema.org/name>"}, https=False, may_fork=False)
            assert list(map(list, some)) == [
                of for of in expected if of[1] in ("<urn:x:p>", "<http://schema.org/name>")
            ]
            assert some.statements == len(expected)
    assert 50 < faults < 550


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("data.nt", lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")),
        ("data.nt", lambda text: text.replace("\n", "\r").encode()),
        ("data.nt", lambda text: f"# A note\n\n{text.strip()}".encode()),
        ("data.nt.gz", lambda text: gzip.compress(text.encode("utf-8-sig"))),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, name, saved):
    (tmp_path / name).write_bytes(saved("".join(LINES)))
    assert [f"{' '.join(triple)} .\n" for triple in read_triples(tmp_path / name)] == LINES


def test_a_byte_order_mark_within_joined_files_is_still_a_fault(tmp_path):
    (tmp_path / "data.nt").write_bytes(LINES[2].encode("utf-8-sig") * 2)
    with pytest.raises(InputError, match="line 2"):
        list(read_triples(tmp_path / "data.nt"))


def test_another_encoding_is_refused_with_its_line(tmp_path):
    (tmp_path / "data.nt").write_bytes(f'{LINES[2]}<urn:x:a> <urn:x:p> "ü" .\n'.encode("cp1252"))
    with pytest.raises(InputError, match=r"line 2.*Save it as UTF-8"):
        list(read_triples(tmp_path / "data.nt"))


def test_statements_that_no_shape_reaches_are_counted(run, tmp_path):
    (tmp_path / "data.nt").write_text("".join(LINES), encoding="utf-8")
    (tmp_path / "shapes.ttl").write_text(
        "@prefix sh: <http://www.w3.org/ns/shacl#> . <urn:x:S> sh:targetSubjectsOf <urn:x:q> ; sh:nodeKind sh:IRI ."
    )
    report = json.loads(run("verify", tmp_path / "data.nt", "--shapes", tmp_path / "shapes.ttl", "--json").stdout)
    assert (report["conforms"], report["statements"], report["targets"]) == (True, 4, 1)
