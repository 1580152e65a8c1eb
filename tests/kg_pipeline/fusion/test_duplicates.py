import pytest

from tests.support.destinations import BASE
from tests.support.fusing import Fused, at

FEEDS = {
    "board": f"""
        :sonne a schema:Hotel ; schema:name "Hotel Sonnenburg" ; schema:telephone "0471 111222" ; {at(0)} .
        :farm1 a gg:FarmStay ; schema:name "Pichlerhof" ; schema:telephone "0471 333444" ; {at(3000)} .
        :adler a schema:Hotel ; schema:name "Hotel Steinadler" ; schema:telephone "0471 555666" ; {at(6000)} .
        :shop1 a schema:Store ; schema:name "Sport Kofler" ; schema:url "https://kofler.example" ; {at(9000)} .
        :gig1 a schema:Event ; schema:name "Brass at Dusk" ; schema:startDate "2026-07-01T20:00" ; {at(12000)} .
        :linde a schema:Hotel ; schema:name "Hotel Lindenwirt" ; schema:telephone "0471 777888" ; {at(15000)} .
        :castle a gg:Castle ; schema:name "Burg Hocheck" ; {at(18000)} .
        :mill a schema:Museum ; schema:name "Old Mill" ; <http://www.w3.org/2002/07/owl#sameAs> :muehle .""",
    "map": f"""
        :sonne2 a schema:Hotel ; schema:name "Sonnenburg" ; schema:telephone "+39 0471 111222" ; gg:sauna true ;
            gg:key "osm/way/7" ; {at(15)} .
        :farm2 a gg:FarmStay ; schema:name "Pichlerhof" ; schema:telephone "0471 999000" ; {at(3700)} .
        :stube a schema:Restaurant ; schema:name "Steinadler" ; schema:telephone "0471 555666" ; {at(6005)} .
        :shop2 a schema:Store ; schema:name "Sport Kofler" ; schema:url "https://kofler.example" ; {at(9000, 5000)} .
        :gig2 a schema:Event ; schema:name "Brass at Dusk" ; schema:startDate "2026-07-08T20:00" ; {at(12000)} .
        :flats a schema:VacationRental ; schema:name "Lindenwirt Garden" ; schema:telephone "0471 777888" ;
            {at(15020)} .
        :muehle a schema:Museum ; schema:name "Alte Mühle" .""",
    "wikidata": f""":q a gg:Castle ; schema:name "Burg Hocheck" ; gg:key "wikidata/Q1" ; {at(18010)} .""",
}


@pytest.fixture(scope="module")
def fused(tmp_path_factory):
    return Fused(tmp_path_factory.mktemp("fused"), FEEDS, link_only=["wikidata"], detect=True)


def test_only_the_same_things_are_merged(fused):
    links = {(*sorted(iri.removeprefix(BASE) for iri in (of.left, of.right)), of.reason) for of in fused.ledger.links()}
    assert links == {("sonne", "sonne2", "detected"), ("castle", "q", "detected"), ("mill", "muehle", "stated")}
    assert fused.values("?v gg:sauna true") == ["sonne"]


def test_a_link_is_owl_same_as_with_its_provenance(fused):
    pattern = "?a owl:sameAs ?b . [] rdf:subject ?a ; rdf:object ?b ; gg:entity :sonne ; gg:score ?s ; gg:reason ?v"
    assert fused.values(f"{pattern} FILTER(?s > 0.95)", "links.nt.gz") == ["detected"]
    assert "phone" in [of.property for of in fused.ledger.links(f"{BASE}sonne")[0].evidence]


def test_things_that_belong_together_are_related(fused):
    assert fused.values(":adler gg:sameSite ?v", "links.nt.gz") == ["stube"]
    assert fused.values(":shop1 gg:branch ?v", "links.nt.gz") == ["shop2"]
    assert fused.values(":gig2 gg:series ?v", "links.nt.gz") == ["gig1"]


def test_a_doubtful_pair_waits_for_a_curator(fused):
    assert [(of.left, of.right) for of in fused.ledger.review_pairs(f"{BASE}linde")] == [
        (f"{BASE}flats", f"{BASE}linde")
    ]


def test_wikidata_and_openstreetmap_items_are_linked(fused):
    assert fused.values("?x schema:sameAs ?v") == [
        "http://www.wikidata.org/entity/Q1",
        "https://www.openstreetmap.org/way/7",
    ]


@pytest.mark.parametrize(
    ("cls", "name", "merged"),
    [
        ("TouristAttraction", "The Gates of Dawn", False),
        ("Museum", "The Gates of Dawn", False),
        ("TouristAttraction", "Stained Windows by Mara Oberkofler at Kunsthalle Falkner", False),
        ("Museum", "Kunsthalle Falkner 2", False),
        ("TouristAttraction", "Kunsthalle Falkner", True),
        ("Museum", "Kunsthale Falkner", True),
    ],
)
def test_unlike_names_wait_for_a_curator_whatever_else_agrees(tmp_path, cls, name, merged):
    shared = f"""schema:telephone "0471 111222" ; schema:url "https://falkner.example" ;
        schema:description "Modern art in a former mill, with a garden." ; {at(0)} ."""
    feeds = {
        "culture": f':hall a schema:Museum ; schema:name "Kunsthalle Falkner" ; {shared}',
        "sights": f':other a schema:{cls} ; schema:name "{name}" ; {shared}',
    }
    ledger = Fused(tmp_path, feeds, detect=True).ledger
    assert (len(ledger.links()), len(ledger.review_pairs(f"{BASE}hall"))) == ((1, 0) if merged else (0, 1))
