from pathlib import Path

import pytest

from gastgraph.lifecycle.source_checks import SourceChecks
from kg_pipeline.checks.mappings import check_mappings
from kg_pipeline.mapping import load_mapping
from shapes.loading import load_schema

SCHEMA = load_schema()
ROOT = Path(__file__).parents[3]
NAME = "[schema:name, $(name)]"


def rule(name, *entries, subject=None):
    head = f"  {name}:\n    sources: [absent.csv~csv]\n    s: https://example.org/{subject or name}/$(id)\n    po:\n"
    return head + "".join(f"      - {entry}\n" for entry in entries)


@pytest.fixture
def check(tmp_path):
    def faults(*mappings, **options):
        for number, rules in enumerate(mappings):
            (tmp_path / f"{number}.yml").write_text(f"mappings:\n{rules}")
        plans = {str(number): load_mapping(tmp_path / f"{number}.yml") for number in range(len(mappings))}
        return check_mappings(plans, SCHEMA, **options)

    return faults


@pytest.mark.parametrize(
    ("entry", "kind", "said", "is_error"),
    [
        ("[schema:telefone, $(x)]", "unknown term", "Did you mean schema:telephone?", True),
        ("[schema:sauna, $(x)]", "unknown term", "Did you mean gg:sauna?", True),
        ("[gg:helipad, $(x)]", "unknown term", "Give it a shape", True),
        ('[a, "fn:lookup($(x), {h: schema:Hostle})"]', "unknown term", "schema:Hostel", True),
        ("[schema:slogan, $(x)]", "unused term", "cannot use it", False),
        ("[schema:servesCuisine, $(x)]", "unused term", "no property of Hotel", False),
        ("[schema:containedInPlace, $(x)]", "wrong range", "must link to City", True),
        ("{p: schema:containedInPlace, o: {mapping: inn}}", "wrong range", "links to Hotel", True),
        ("[schema:latitude, $(x), xsd:date]", "wrong range", "must be a number", True),
        ("[gg:price, fn:boolean($(x))]", "wrong range", "given true or false", True),
        ("[gg:sauna, $(x)~iri]", "wrong range", "given a link", True),
        ("[gg:sauna, maybe]", "wrong range", '"maybe"', True),
        ('[schema:priceRange, "fn:lookup($(x), {a: cheap, b: dear})"]', "wrong range", '"dear"', True),
        ("[schema:address, $(x)]", "wrong range", "schema:streetAddress", True),
    ],
)
def test_a_faulty_statement_is_named_with_its_line(check, entry, kind, said, is_error):
    (fault,) = check(rule("inn", "[a, schema:Hotel]", NAME, entry))
    assert (fault.place, fault.kind, fault.is_error) == ("line 8, mapping inn", kind, is_error)
    assert said in fault.message


def test_what_the_build_converts_is_no_fault(check):
    entries = ["[gg:price, $(x)]", "[schema:latitude, $(x), xsd:double]", "[schema:url, $(x)~iri]", "[gg:pool, 'true']"]
    assert check(rule("inn", "[a, schema:Hotel]", NAME, "[schema:priceRange, Cheap]", *entries)) == []


def test_a_part_is_checked_through_its_owner(check):
    inn = rule("inn", "[a, schema:Hotel]", NAME, "{p: schema:starRating, o: {mapping: rating}}")
    (fault,) = check(inn + rule("rating", "[a, schema:Rating]", "[schema:ratingValue, fn:date($(x))]"))
    assert "schema:starRating/schema:ratingValue must be a number" in fault.message


def test_a_required_property_may_come_from_another_source(check):
    event, start = rule("event", "[a, schema:Event]", NAME, "[gg:key, $(id)]"), "[schema:startDate, $(x)]"
    assert [(fault.kind, fault.is_error) for fault in check(event)] == [("never mapped", True)]
    assert check(event, rule("dates", start, subject="event")) == []
    assert [fault.is_error for fault in check(event, rule("dates", start, "[gg:key, $(id)]"))] == [False]
    assert check(event, link_only=["0"]) == []


@pytest.mark.parametrize("example", ["examples/cambridge", "examples/south-tyrol"])
def test_the_examples_mappings_have_no_error(example):
    assert [fault for fault in SourceChecks(ROOT / example).mapping_faults() if fault.is_error] == []
