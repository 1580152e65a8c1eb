import pytest

from shapes.errors import InputError
from tests.support.destinations import BASE
from tests.support.fusing import Fused, at


def lodgings(town, *norths):
    return "".join(
        f':{town}{north} a schema:Hotel ; schema:name "H" ; schema:containedInPlace :{town} ; {at(north)} . '
        for north in norths
    )


def museum(name, position, rest=""):
    return f':{name} a schema:Museum ; schema:name "M" ; {position} ; {rest} . '


SQUARE = "POLYGON((11.2 46.58, 11.4 46.58, 11.4 46.6, 11.2 46.6, 11.2 46.58))"
FEEDS = {
    "register": """:au schema:containsPlace :moved, :torn . :berg schema:containsPlace :torn .""",
    "board": f"""
        :au a schema:City ; schema:name "Au" ; {at(0)} . :berg a schema:City ; schema:name "Berg" .
        :see a schema:City ; schema:name "See" ; <http://www.opengis.net/ont/geosparql#asWKT> "{SQUARE}" .
        {lodgings("au", 0, 50, 100, 150, 200, 3000, 3100)} {lodgings("berg", 3200, 3300)}
        {lodgings("au", 20_010, 20_020, 20_030)}
        {museum("amid", at(120, 40))} {museum("border", at(3150))} {museum("remote", at(-700))}
        {museum("beyond", at(-400))} {museum("lakeside", at(10_000))}
        {museum("stated", at(20_000), "schema:containedInPlace :berg")}
        {museum("moved", at(6000), "schema:containedInPlace :berg")}
        {museum("torn", at(6000), "schema:containedInPlace :see")}
        {museum("firm", at(6000), "schema:containedInPlace :berg")}
        {museum("abroad", at(90_000), 'schema:address [ schema:addressLocality "Au" ]')}
        :lawn a schema:TouristAttraction ; schema:name "Lawn" ; schema:category "Parks & Gardens", "Hotels" .
        :halt a schema:BusStop ; schema:name "Halt" ; {at(-280)} .
        :room a schema:HotelRoom ; schema:name "Twin" ; schema:containedInPlace :au0 .
        :faq a schema:Question ; schema:name "Dogs?" ; schema:acceptedAnswer [ schema:text "Yes" ] ; schema:about :au0 .
        :tale a schema:ChildrensEvent ; schema:name "Tale" ; schema:startDate "2026-05-01" ; schema:location :amid ;
            schema:about :au0 .
        :gig a schema:Event ; schema:name "Gig" ; schema:startDate "2026-05-01" ; schema:location :nameless .
        :nameless a schema:MusicVenue ; schema:containedInPlace :au ; {at(10)} .
        :green a schema:Restaurant ; schema:name "G" ; gg:vegan true .
        :odd a schema:Restaurant ; schema:name "O" ; gg:vegan true ; gg:vegetarian false .
        :au schema:geoTouches :berg .
        :au0 gg:sauna true ; gg:pool true . :au50 gg:sauna true .
        :area a schema:SkiResort ; schema:name "Area" ; schema:telephone "0471 123456" .
        :tow a gg:Lift ; schema:name "Tow" ; gg:skiArea :area .""",
    "stale": ":see schema:containsPlace :firm .",
}
RULES = """
    :Wellness owl:equivalentClass [ owl:intersectionOf ( schema:LodgingBusiness
        [ a owl:Restriction ; owl:onProperty gg:sauna ; owl:hasValue true ]
        [ a owl:Restriction ; owl:onProperty gg:pool ; owl:hasValue true ] ) ] .
    :hostedBy owl:propertyChainAxiom ( schema:location schema:containedInPlace ) .
    :spa a sh:SPARQLRule ; sh:construct "CONSTRUCT { ?x gg:spa true } WHERE { ?x a <https://example.org/Wellness> }" .
    :handy sh:targetClass schema:Hotel ; sh:rule [ a sh:SPARQLRule ; sh:construct '''CONSTRUCT { $this gg:handy true }
        WHERE { $this gg:minutesToStop ?m FILTER(?m <= 5) FILTER NOT EXISTS { $this gg:pool ?p ; gg:sauna ?s } }''' ] .
    :phone a gg:PassingRule ; gg:along shape:skiArea ; gg:passes shape:phone .
    :bad a sh:SPARQLRule ; sh:construct "CONSTRUCT { ?x gg:price -1 ; a schema:Event } WHERE { ?x a gg:Lift }" .
    rule:walkToLift sh:deactivated true .
"""


@pytest.fixture(scope="module")
def fused(tmp_path_factory):
    return Fused(tmp_path_factory.mktemp("fused"), FEEDS, rules=RULES)


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        pytest.param(":amid schema:containedInPlace ?v", ["au"], id="the neighbours' town"),
        pytest.param(":border schema:containedInPlace ?v", [], id="neighbours disagree"),
        pytest.param(":remote schema:containedInPlace ?v", [], id="an inferred town does not spread"),
        pytest.param(":stated schema:containedInPlace ?v", ["berg"], id="a stated town stays"),
        pytest.param(":lakeside schema:containedInPlace ?v", ["see"], id="within a boundary"),
        pytest.param(":abroad schema:containedInPlace ?v", [], id="a namesake far away"),
        pytest.param(":moved schema:containedInPlace ?v", ["au"], id="a stronger inverse corrects"),
        pytest.param(":firm schema:containedInPlace ?v", ["berg"], id="a weaker inverse does not"),
        pytest.param(":torn schema:containedInPlace ?v", ["see"], id="nor does a divided one"),
        pytest.param(":au0 schema:containsPlace ?v", ["room"], id="rooms from their end"),
        pytest.param(":au0 schema:subjectOf ?v", ["faq"], id="an inverse, where the shapes allow it"),
        pytest.param(":berg schema:geoTouches ?v", ["au"], id="symmetric"),
        pytest.param(":tale gg:familyFriendly|schema:containedInPlace ?v", ["au", "true"], id="rules feed each other"),
        pytest.param(":gig schema:latitude|schema:containedInPlace ?v", [], id="gone with its premise"),
        pytest.param("?v gg:vegetarian true", ["green"], id="a stated no stays"),
        pytest.param(":au0 gg:nearestStop|gg:minutesToStop ?v", ["4", "halt"], id="walking"),
        pytest.param("?v a schema:Park", ["lawn"], id="a sight's category gives its class"),
        pytest.param("?v a schema:Hotel ; schema:category ?any", [], id="but never a lodging's"),
        pytest.param(":au3000 gg:nearestStop ?v", [], id="too far to walk"),
        pytest.param("?v gg:spa true", ["au0"], id="classified by OWL, then by SPARQL"),
        pytest.param(":tale :hostedBy ?v", ["au"], id="a property chain"),
        pytest.param("?v gg:handy true", ["au50"], id="a shape's rule"),
        pytest.param(":tow schema:telephone ?v", ["+39 0471 123456"], id="passed along"),
        pytest.param(":tow gg:price|a ?v FILTER(?v IN (-1, schema:Event, gg:Lift))", ["urn:gastgraph:vocab:Lift"]),
    ],
)
def test_what_is_inferred(fused, pattern, expected):
    assert fused.values(pattern) == expected


def test_inferred_facts_have_their_own_graph_and_name_their_rule(fused):
    assert fused.values("?v schema:containedInPlace :berg", "inferred.nt.gz") == []
    assert "amid" in fused.values("?v schema:containedInPlace :au", "inferred.nt.gz")
    assert [(of.rule, of.source) for of in fused.ledger.values(f"{BASE}tow") if of.rule] == [("phone", "board")]
    [conflict] = fused.ledger.conflicts(f"{BASE}moved")
    assert (conflict.served[0].source, conflict.rejected[0].value) == ("register", f"{BASE}berg")


def test_a_built_in_rule_can_be_switched_off(tmp_path):
    feed = f':au a schema:City ; schema:name "Au" . {lodgings("au", 0, 50, 100)} {museum("amid", at(70))}'
    fused = Fused(tmp_path, {"a": feed}, rules="rule:townByNeighbours sh:deactivated true .")
    assert fused.values(":amid schema:containedInPlace ?v") == []


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ('a sh:SPARQLRule ; sh:construct "CONSTRUCT {"', "not valid SPARQL"),
        ('a sh:SPARQLRule ; sh:construct "SELECT * { ?a ?b ?c }"', "not a CONSTRUCT"),
        (
            'a sh:SPARQLRule ; sh:construct "CONSTRUCT { ?a gg:x 1 } { FILTER EXISTS { SERVICE ?a { ?a ?b ?c } } }"',
            "SERVICE",
        ),
        ('a sh:SPARQLRule ; sh:construct "CONSTRUCT { ?a gg:x ?n } { ?a gg:price ?m BIND(NOW() AS ?n) }"', "NOW"),
        ('a sh:SPARQLRule ; sh:construct "CONSTRUCT { ?a gg:x ?n } { ?a gg:x ?m BIND(?m + 1 AS ?n) }"', "20 rounds"),
        ("a gg:PassingRule ; gg:along shape:town ; gg:passes shape:nothing", "no property"),
        ('a gg:TownByNameRule ; gg:withinMetres "far"', "must be a number"),
        ("a sh:TripleRule", "no kind of rule"),
    ],
)
def test_a_faulty_rule_is_named(tmp_path, rule, message):
    with pytest.raises(InputError, match=f"rules.ttl, rule mine: .*{message}"):
        Fused(tmp_path, {"a": museum("m", "gg:x 1")}, rules=f":mine {rule} .")


def test_a_comment_in_a_query_ends_at_a_carriage_return(tmp_path):
    rule = "rule:own a sh:SPARQLRule ; sh:construct '''# why\rCONSTRUCT { ?m gg:old true } { ?m a schema:Museum }''' ."
    assert Fused(tmp_path, {"board": museum("barn", at(0))}, rules=rule).values("?v gg:old true") == ["barn"]
