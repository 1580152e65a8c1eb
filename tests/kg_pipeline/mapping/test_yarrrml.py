import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg_pipeline.mapping import load_mapping
from shapes.errors import InputError

PEOPLE = {"a.csv": "id,name,lang,site\n1,Anna,de,https://example.org/anna\n2,Ben,,not a link\n"}
RULE = "mappings:\n  person:\n    sources: [a.csv~csv]\n    s: ex:$(id)\n    po:\n      - "
TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"


def test_the_documented_example(run):
    docs = (Path(__file__).parents[3] / "docs" / "office" / "mappings.md").read_text(encoding="utf-8")
    example = re.search(r"^mappings:.*?(?=```)", docs, re.DOTALL | re.MULTILINE)[0]
    hotels = [
        {"id": 1, "type": "Hotel", "town": "06020", "rooms": [{"price": "12,50 €"}]},
        {"id": 2, "status": "closed"},
    ]
    assert run(example, {"hotels.json": {"hotels": hotels}, "towns.csv": "Code;Name\n06020;Gröden\n"}).triples == {
        ("hotel/1", TYPE, "https://schema.org/Hotel"),
        ("hotel/1", "https://schema.org/containsPlace", "room/1-0"),
        ("hotel/1", "https://schema.org/containedInPlace", "town/groden"),
        ("room/1-0", "https://schema.org/price", "12.5"),
        ("town/groden", "https://schema.org/name", "Gröden"),
    }


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("[a, schema:Person]", ["<https://schema.org/Person>"] * 2),
        ("[ex:p, $(name), en~lang]", ['"Anna"@en', '"Ben"@en']),
        ("[ex:p, $(name), $(lang)~lang]", ['"Anna"@de', '"Ben"']),
        ("[ex:p, [[$(name), en~lang], [$(lang), xsd:string]]]", ['"Anna"@en', '"de"', '"Ben"@en']),
        ("[ex:p, ex:of/$(lang)~iri]", ["<https://example.org/of/de>"]),
        ("[ex:p, $(name) ($(lang)) 100%]", ['"Anna (de) 100%"']),
        ("[ex:p, [$(lang), en~lang]]", ['"de"@en']),
        ("[ex:p, no]", ['"no"'] * 2),
        ("{p: ex:p, o: {value: $(lang), datatype: ex:code}}", ['"de"^^<https://example.org/code>']),
        ("{predicates: ex:p, objects: [{value: $(lang), language: it}]}", ['"de"@it']),
        ("{p: ex:p, o: {function: grel:toUpperCase, parameters: [[grel:valueParameter, $(lang)]]}}", ['"DE"']),
        ("{p: ex:p, o: {function: grel:toUpperCase(grel:valueParameter = $(lang))}}", ['"DE"']),
        ("{p: ex:p, o: {fn: fn:upper, pms: [{parameter: value, value: {function: fn:trim($(lang))}}]}}", ['"DE"']),
        ("{p: ex:p, o: $(name), condition: {function: equal, parameters: [[str1, $(id)], [str2, 2]]}}", ['"Ben"']),
        ("{p: ex:p, o: {value: $(name), condition: [fn:present($(id)), fn:present($(lang))]}}", ['"Anna"']),
    ],
)
def test_object_forms(run, entry, expected):
    assert [str(quad.object) for quad in run(RULE + entry, PEOPLE).quads] == expected


def test_named_sources_pages_graphs_and_inverses(run):
    mapping = """
        external: {feed: f}
        sources:
          pages: {access: page-*.json, referenceFormulation: jsonpath, iterator: "$.items[*]"}
        mappings:
          thing:
            sources: [pages, [more.csv~csv]]
            s: ex:$(id)
            graphs: ex:$(_feed)
            po:
              - {p: ex:in, i: ex:has, o: ex:valley~iri}
    """
    pages = {f"page-{number}.json": {"items": [{"id": number}]} for number in (1, 2)}
    mapped = run(mapping, pages | {"more.csv": "id\n3\n"})
    assert mapped.triples == {t for n in "123" for t in ((n, "in", "valley"), ("valley", "has", n))}
    assert {quad.graph_name.value for quad in mapped.quads} == {"https://example.org/f"}


def test_inputs(tmp_path):
    path = tmp_path / "m.yml"
    path.write_text("mappings: {a: {sources: [[x~csv], [y~xpath, /a], {table: t}]}, b: {sources: [x~csv]}}")
    assert load_mapping(path).inputs == ("x", "y")


def test_a_bad_value_is_reported_and_the_rest_is_mapped(run):
    mapped = run(RULE + "[ex:p, $(site)~iri]\n      - [ex:q, $(name)]", PEOPLE)
    assert mapped.values == ["anna", "Anna", "Ben"]
    (problem,) = mapped.problems
    assert (Path(problem.file).name, problem.record) == ("a.csv", "line 3")
    assert problem.rule == "mapping.yml, line 6, mapping person"
    assert "not a link" in problem.message


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("[ex:p, $(nmae)]", 'a.csv has no column "nmae". Did you mean "name"?'),
        ("[shema:name, $(name)]", 'Did you mean "schema"?'),
        ("[ex:p, fn:uper($(name))]", 'Did you mean "upper"?'),
        ("[ex:p, fn:replace($(name))]", 'needs the parameter "find"'),
        ("[ex:p, fn:replace($(name), a, b)]", "quotation marks"),
        ("[ex:p, \"fn:extract($(name), '[')\"]", "not a regular expression"),
        ('[ex:p, "fn:date($(name), order = dym)"]', "not one of dmy mdy ymd"),
        ("[ex:p, $(name), english~lang]", "not a language tag"),
        ("[ex:p, $(name), de]", "de~lang"),
        ("[ex:p, $(name]", "not closed"),
        ("[ex:p, $(a[0])]", "not valid YAML"),
        ("[name, $(name)]", "not a valid IRI"),
        ("{p: ex:p, o: {mapping: persn}}", 'Did you mean "person"?'),
        ("{p: ex:p, objekts: x}", 'Did you mean "objects"?'),
        ("{p: ex:p, o: x, o: y}", "twice"),
        ("{p: ex:p, o: x, condition: $(id) == 1}", "must be a function call"),
    ],
)
def test_a_broken_mapping_names_its_line(run, entry, message):
    with pytest.raises(InputError, match=r"mapping.yml, line 6\b.*" + re.escape(message)):
        run(RULE + entry, PEOPLE)


def test_aliases_cannot_expand_without_bound(run):
    levels = "".join(f"x-{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(12))
    with pytest.raises(InputError, match="aliases"):
        run(f"x-0: &a0 x\n{levels}mappings: {{}}", {})
    with pytest.raises(InputError, match="refers to itself"):
        run("mappings: &a [*a]", {})


@given(st.text().map(str.strip).filter(bool))
def test_any_text_survives_in_a_literal_and_an_iri(objects, text):
    assert objects("$(v)", [{"v": text}]).values == [text]
    assert list(map(unquote, objects("ex:x/$(v)~iri", [{"v": text}]).values)) == [f"x/{text}"]


PIECES = ["$(", ")", "(", "fn:trim(", "fn:lookup(", "fn:if(", "v", ",", "'", '"', "{", "}", "[", "]", ": ", "=", "\\"]


@given(st.lists(st.sampled_from([*PIECES, "~iri", "^", ".", "*", "?", "@", "/"]), max_size=9).map("".join))
def test_any_expression_gives_valid_quads_or_an_input_error(objects, expression):
    for file, content, iterator in (("d.json", [{"v": ["a b"]}], "$[*]"), ("d.xml", "<r><v>a</v></r>", "/r")):
        for term in (expression, f"$({expression})"):
            try:
                mapped = objects(term, content, file=file, iterator=iterator)
            except InputError as error:
                assert "line 1" in str(error)  # noqa: PT017
            else:
                assert all(mapped.values)
