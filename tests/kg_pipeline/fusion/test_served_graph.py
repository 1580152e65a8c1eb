import pytest

from shapes.errors import InputError
from tests.support.destinations import BASE, Valley


@pytest.fixture(scope="module")
def valley(tmp_path_factory):
    valley = Valley(tmp_path_factory.mktemp("valley"))
    valley.feed(
        "old",
        """
        :au a schema:City ; schema:name "Au"@de ; schema:alternateName "Prato" ; gg:key "town-1" .
        :berg a schema:City ; schema:name "Bärenberg" .
        :twin1 a schema:City ; schema:name "Dorf" . :twin2 a schema:City ; schema:name "Dorf" .
        :post a schema:Hotel ; gg:key "7" ; schema:name "Post"@de, "Posta"@it ; gg:price 80 ; gg:sauna true ;
            schema:telephone "+39 0471 1" ; schema:latitude 46.1 ; schema:longitude 11.1 ;
            schema:address [ schema:streetAddress "Alte Gasse 1" ; schema:postalCode "06020" ] ;
            schema:starRating :rating . :rating schema:ratingValue 3 .
        :nameless a schema:Hotel ; gg:price 10 .
        :named-elsewhere a schema:Hotel .
        :torn a schema:Hotel ; schema:name "Torn" ; gg:pool true, false ; schema:telephone "0471 11", "0471 22" .
        :by-whole a schema:Museum ; schema:name "A" ; schema:address [ schema:addressLocality "BAERENBERG" ] .
        :by-part a schema:Museum ; schema:name "B" ; schema:address [ schema:addressLocality "Weiler - Prato" ] .
        :by-two a schema:Museum ; schema:name "C" ; schema:address [ schema:addressLocality "Au/Bärenberg" ] .
        :by-twin a schema:Museum ; schema:name "D" ; schema:address [ schema:addressLocality "Dorf" ] .
        :stated a schema:Museum ; schema:name "E" ; schema:containedInPlace :berg ;
            schema:address [ schema:addressLocality "Au" ] ; schema:openingHours "whenever we like" .
        :shop a schema:Store ; schema:name "F" ; schema:openingHours "Mo-Fr 09:00-17:00", "Sa 09:00-12:00" .
        """,
        as_of="2025-01-01",
    )
    valley.feed(
        "new",
        """
        :inn a <http://schema.org/Hotel> ; gg:key 7 ; schema:name "Zur Post"@de ; gg:price "95.50" ; gg:sauna true ;
            schema:telephone "call us" ; schema:latitude 525191 ; schema:longitude 46.2 ;
            schema:containedInPlace :au-again ; schema:priceRange "Cheap" ; schema:url <https://post.example/> ;
            schema:address :inn-address ; schema:starRating [ schema:ratingValue "4.0" ] .
        :inn-address schema:streetAddress "Neue Gasse 2" .
        :au-again gg:key "town-1" .
        :named-elsewhere schema:name "Whole" .
        :fair a schema:Festival ; schema:name "Fair" ; schema:location :inn ;
            schema:startDate "2026-07-01" ; schema:endDate "2026-07-02"^^xsd:date .
        :gig a schema:Event ; schema:name "Gig" ; schema:location :nameless ; schema:startDate "2026-01-05T19:00Z" .
        :undated a schema:Event ; schema:name "Soon" ; schema:startDate "in spring" .
        :stop a schema:BusStop . :ride a gg:Departure ; gg:stop :stop ; gg:headsign "Au" ; gg:departs "08:00" .
        """,
        as_of="2026-01-01",
    )
    valley.feed(
        "labels",
        """
        :q1 gg:key "7" ; schema:name "Post Inn"@en ; schema:subjectOf :faq ; schema:containedInPlace :q2 .
        :faq a schema:Question ; schema:name "Dogs?" ; schema:acceptedAnswer [ schema:text "Yes." ] .
        :q2 a schema:City ; schema:name "Elsewhere" .
        """,
        link_only=True,
    )
    valley.release = valley.build()
    return valley


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        pytest.param("?v a schema:LodgingBusiness", ["named-elsewhere", "post", "torn"], id="merged, with supertypes"),
        pytest.param(":post gg:price ?v", ["95.5"], id="newest wins"),
        pytest.param(":post schema:name ?v", ["Post Inn", "Posta", "Zur Post"], id="one name per language"),
        pytest.param(":post schema:alternateName ?v", ["Post"], id="the losing name stays"),
        pytest.param(":post schema:telephone ?v", ["+39 0471 1"], id="a bad value never wins"),
        pytest.param(":post schema:latitude|schema:longitude ?v", ["11.1", "46.1"], id="one record's position"),
        pytest.param(":post schema:address [ ?p ?v ]", ["06020", "Neue Gasse 2"], id="one address"),
        pytest.param(":post schema:starRating/schema:ratingValue ?v FILTER sameTerm(?v, 4)", ["4"], id="one rating"),
        pytest.param(":post schema:containedInPlace ?v", ["au"], id="links are rewritten"),
        pytest.param(":post schema:priceRange ?v", ["cheap"], id="a choice in any case"),
        pytest.param(":post schema:url ?v FILTER isLiteral(?v)", ["https://post.example/"], id="URLs are text"),
        pytest.param(":post schema:subjectOf/schema:acceptedAnswer/schema:text ?v", ["Yes."], id="link-only enriches"),
        pytest.param(":q2 ?p ?v", [], id="link-only adds nothing"),
        pytest.param(":torn gg:pool ?v", [], id="a yes and a no"),
        pytest.param(":torn schema:telephone ?v", ["0471 11"], id="two phone numbers"),
        pytest.param("?v a schema:Museum ; schema:containedInPlace :au", ["by-part"], id="town from a part"),
        pytest.param("?v schema:containedInPlace :berg", ["by-whole", "stated"], id="town from the whole"),
        pytest.param("VALUES ?m { :by-two :by-twin } ?m schema:containedInPlace ?v", [], id="no town from doubt"),
        pytest.param(":stated schema:openingHours ?v", [], id="unreadable hours"),
        pytest.param(":shop schema:openingHours ?v", ["Mo-Fr 09:00-17:00, Sa 09:00-12:00"], id="a week in lines"),
        pytest.param(":fair schema:containedInPlace|schema:latitude ?v", ["46.1", "au"], id="the venue locates"),
        pytest.param(":fair schema:endDate ?v", ["2026-07-02T23:59:59+02:00"], id="a day's end"),
        pytest.param("?e schema:startDate ?v", ["2026-01-05T20:00:00+01:00", "2026-07-01T00:00:00+02:00"], id="zoned"),
        pytest.param("?e schema:location ?v", ["post"], id="no link to what was left out"),
        pytest.param("?v gg:departs ?time", [], id="leaving out cascades"),
    ],
)
def test_the_served_graph(valley, pattern, expected):
    assert valley.values(pattern, release=valley.release) == expected


def test_findings_name_source_and_record_but_no_disagreement(valley):
    found = valley.findings("source", "record", "property", "action")
    assert {finding for finding in found if finding[1] in (f"{BASE}inn", f"{BASE}post", f"{BASE}nameless")} == {
        ("new", f"{BASE}inn", "telephone", "value left out"),
        ("new", f"{BASE}inn", "latitude", "value left out"),
        ("old", f"{BASE}nameless", "name", "entity left out"),
    }
    assert ("old", f"{BASE}stated", "openingHours", "value left out") in found
    assert ("old", f"{BASE}torn", "pool", "value left out") in found


@pytest.mark.parametrize(
    ("predicates", "suppliers"),
    [
        (None, ["OLD", "NEW", "LABELS"]),
        (["urn:gastgraph:vocab:price"], ["NEW"]),
        (["urn:gastgraph:vocab:sauna"], ["OLD", "NEW"]),
        (["https://schema.org/starRating"], ["NEW"]),
        (["https://schema.org/email"], []),
    ],
)
def test_only_sources_of_served_values_get_credit(valley, predicates, suppliers):
    assert [source.supplier for source in valley.release.sources([f"{BASE}post", "urn:x"], predicates)] == suppliers


def test_a_destinations_own_constraints_are_applied(tmp_path):
    valley = Valley(tmp_path)
    valley.shapes("""
        shape:LodgingBusiness sh:property shape:tag, shape:slogan .
        shape:tag sh:path gg:tag ; sh:maxCount 2 .
        shape:slogan sh:path schema:slogan ; sh:maxLength 3 ; sh:severity sh:Warning .
        shape:start sh:lessThanOrEquals gg:lastCall .
    """)
    valley.feed(
        "a",
        """:inn a schema:Hotel ; schema:name "Inn" ; gg:tag "x", "y" ; schema:slogan "Sleep well" .
        :moved a schema:Event ; schema:name "Moved" ; schema:startDate "2026-05-01" .
        :odd a schema:Event ; schema:name "Odd" ; schema:startDate "2026-05-02" ;
            gg:lastCall "2026-05-01T10:00:00"^^xsd:dateTime .""",
    )
    valley.feed("b", ':inn gg:tag "a" . :moved schema:startDate "2026-01-01" .')
    valley.build()
    assert valley.values(":inn gg:tag|schema:slogan ?v") == ["Sleep well", "x", "y"]
    assert valley.values("?v a schema:Event") == ["moved"]
    assert valley.findings("property", "action") == {
        ("slogan", "noted"),
        ("startDate", "value left out"),
        ("startDate", "entity left out"),
    }


def test_a_path_through_another_thing_loses_the_link_not_that_things_value(tmp_path):
    valley = Valley(tmp_path)
    valley.feed(
        "a",
        """:inn a schema:Hotel ; schema:name "Inn" ; schema:starRating :au .
        :au a schema:City ; schema:name "Au" ; schema:ratingValue 9 .""",
    )
    valley.build()
    assert valley.values("?x schema:starRating|schema:ratingValue ?v") == ["9"]


def test_a_constraint_that_does_not_parse_blames_the_shape_not_the_data(tmp_path):
    valley = Valley(tmp_path)
    valley.shapes('shape:price sh:sparql [ sh:select "SELEKT" ] .')
    valley.feed("a", ':inn a schema:Hotel ; schema:name "Inn" ; gg:price 80 .')
    with pytest.raises(InputError, match=r"shape:price.*SPARQL parse error"):
        valley.build()
