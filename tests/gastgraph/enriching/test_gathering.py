import pytest

from gastgraph.curating import Signature
from gastgraph.enriching import accept, enrich, facts_to_review, gathering, proposals, reject
from gastgraph.scheduling.scheduler import start_scheduler
from kg_pipeline.enrichment.questions import Span
from kg_pipeline.reader import open_release
from tests.support.destinations import BASE, NOW
from tests.support.providers import Answer
from tests.support.waiting import wait_until
from tests.support.websites import page

DESK = Signature("front desk")
HOURS, PHONE = "schema:openingHours", "schema:telephone"
MILL = {"@type": "Museum", "name": "Mill Museum Lumach", "openingHours": ["We-Fr 09:00-17:00", "Sa 09:00-12:00"]}
WEEK = "We-Fr 09:00-17:00, Sa 09:00-12:00"


def allow(valley, **settings):
    valley.configure(enrichment={"web": {"contact": "desk@valley.example", "delay": 0, **settings}})


def look(valley, scope="all", now=NOW):
    outcome = enrich(valley.destination, scope, valley.at(now))
    valley.build()
    return outcome


@pytest.fixture
def site(valley, web):
    """The museum lists mill.test as its website."""

    def build(statements="", others=""):
        valley.mill(f'schema:url "{web.at("mill.test/")}" ; {statements}', others)
        allow(valley)
        valley.build()

    return build


def test_a_website_fills_gaps(valley, web, site):
    site()
    assert web.requests == []
    web.pages["mill.test/"] = page(
        "Welcome | Mill Museum",
        '<nav><a href="/fees">Prices</a></nav> <a href="tel:0471%20123456">Ring us</a>'
        '<a href="mailto:hello@agency.test">Design</a>'
        '<div itemscope itemtype="https://schema.org/Museum"><b itemprop="name">Mill Museum</b>'
        '<p itemprop="address" itemscope><i itemprop="streetAddress">Bachweg 3</i></p></div>',
        {"@graph": [MILL | {"petsAllowed": False}]},
    )
    web.pages["mill.test/fees"] = page("Fees", "<h2>Admission</h2><dl><dt>Adults</dt>\n<dd>€6</dd></dl><h2>Shop</h2>€1")
    assert look(valley).pages == 2
    assert {key: (fact.state, fact.evidence[0].extractor) for key, fact in valley.facts().items()} == {
        ("hours", WEEK): ("accepted", "json-ld"),
        ("pets", "false"): ("accepted", "json-ld"),
        ("address", "Bachweg 3"): ("accepted", "microdata"),
        ("phone", "+39 0471 123456"): ("accepted", "link"),
        ("email", "hello@agency.test"): ("review", "link"),
        ("price", "6"): ("review", "prose"),
    }
    [evidence] = valley.facts()["price", "6"].evidence
    assert (evidence.page, evidence.quote) == (web.at("mill.test/fees"), "Adults €6")
    assert valley.served("schema:address/schema:streetAddress") == ["Bachweg 3"]
    credited = open_release(valley.state).sources([f"{BASE}mill"], ["https://schema.org/openingHours"])
    assert [source.supplier for source in credited] == ["mill.test"]

    valley.configure(enrichment={}, views={})
    valley.build()
    assert valley.served(HOURS) == []


def test_a_fact_outlasts_an_outage_but_not_its_page(valley, web, site):
    site()
    for answer, now, served in [
        (page("Mill Museum", item=MILL), "2026-03-01", [WEEK]),
        (Answer(status=500), "2026-03-08", [WEEK]),
        (Answer(status=500), "2026-04-08", []),
        (page("Mill Museum", item=MILL), "2026-04-15", [WEEK]),
        (Answer(status=404), "2026-04-22", []),
    ]:
        web.pages["mill.test/"] = answer
        look(valley, now=now)
        assert valley.served(HOURS) == served


def test_the_hourly_run_keeps_to_pages_that_have_changed(valley, web, site):
    site()
    web.pages["mill.test/"] = page("Mill Museum", item=MILL)
    look(valley)
    assert enrich(valley.destination, "urgent").things == 0
    web.pages["mill.test/"] = page("Mill Museum", item=MILL | {"openingHours": "Su 09:00-12:00"}, ETag='"2"')
    look(valley)
    web.pages["mill.test/"] = lambda request: Answer(status=304 if request.headers["If-None-Match"] == '"2"' else 404)
    outcome = look(valley, "urgent")
    assert (outcome.pages, outcome.changed, valley.served(HOURS)) == (1, 0, ["Su 09:00-12:00"])


@pytest.mark.parametrize(
    ("statements", "answer"),
    [
        ("", page("Lumach town hall", '<a href="tel:+390471123456">Ring</a>', MILL | {"name": "Mill Restaurant"})),
        ("", page("Mill Museum", "<h2>Opening hours</h2><p>May-Sep Wed-Fri 9-17</p>", MILL)),
        ("", page("Mill Museum", item=MILL | {"specialOpeningHoursSpecification": {"validFrom": "2026-12-24"}})),
        ('gg:hoursNote "closed for repairs"', page("Mill Museum", item=MILL)),
        ("", page("Mill Museum", item=MILL | {"openingHours": None, "telephone": [[{"@value": {}}], 7]})),
        ("", Answer(b"\xff\x00<html><script type='application/ld+json'>[{" + b"<div>" * 5000)),
    ],
)
def test_a_page_that_is_about_something_else_or_is_contradicted_serves_nothing(valley, web, site, statements, answer):
    site(statements)
    web.pages["mill.test/"] = answer
    assert look(valley).pages == 1
    assert valley.served(HOURS) + valley.served(PHONE) == []


def test_a_page_that_contradicts_a_provider_becomes_a_correction_if_accepted(valley, web, site):
    site(f'{HOURS} "Mo 08:00-09:00"')
    web.pages["mill.test/"] = page("Mill Museum", item=MILL)
    look(valley)
    [fact] = facts_to_review(valley.desk)
    assert (fact.stated, valley.served(HOURS)) == ("Mo 08:00-09:00", ["Mo 08:00-09:00"])
    accept(valley.desk, fact.id, DESK)
    valley.build()
    assert (valley.served(HOURS), facts_to_review(valley.desk)) == ([WEEK], [])


def test_other_things_on_a_page_are_linked_or_proposed(valley, web, site):
    site(others=':forge a schema:Museum ; schema:name "Old Forge" ; schema:containedInPlace :lumach .')
    local = {"address": {"addressLocality": "Lumach"}, "telephone": "0471 123456"}
    items = [
        {"@type": "Museum", "name": "Old Forge", **local},
        {"@type": "CafeOrCoffeeShop", "name": "Wheel Café", **local},
        {"@type": "Restaurant", "name": "Weir", **local},
        {"@type": "Restaurant", "name": "Far Inn", **local, "address": {"addressLocality": "Elsewhere"}},
    ]
    web.pages["mill.test/"] = page("Mill Museum", item=items)
    look(valley)
    assert {(of.name, of.property) for of in facts_to_review(valley.desk)} >= {("Old Forge", "phone")}
    cafe, weir = proposals(valley.desk)
    accept(valley.desk, cafe.id, DESK)
    reject(valley.desk, weir.id, DESK)
    valley.build()
    assert valley.values(f'?thing {PHONE} "+39 0471 123456" ; schema:name ?v') == ["Wheel Café"]
    assert proposals(valley.desk) == []


def test_a_value_that_the_shapes_refuse_and_a_broken_page_harm_nothing(valley, web, site):
    site()
    table = '<table class="infobox"><tr><th>Altitude</th><td>99999</td></tr></table><a href="/x">Contact</a>'
    web.pages["mill.test/"] = page("Mill Museum", table, MILL)
    web.pages["mill.test/x"] = page("Contact", "<h2>&#1;&#xD800;</h2>")
    look(valley)
    assert (valley.served(HOURS), valley.served("gg:elevation")) == ([WEEK], [])
    assert valley.facts()["elevation", "99999"].doubts == ("The shapes do not allow it",)


def test_wikipedia_is_reached_through_wikidata(valley, web):
    valley.mill(f"schema:sameAs <{web.at('www.wikidata.org/wiki/Q1')}>")
    allow(valley)
    valley.build()
    links = {"dewiki": {"url": web.at("de.wikipedia.org/wiki/Mill")}}
    web.pages["www.wikidata.org/wiki/Special:EntityData/Q1.json"] = {"entities": {"Q1": {"sitelinks": links}}}
    rows = '<tr><th>Höhe</th><td>1.250 m<sup>[1]</sup></td></tr><tr><td>Website</td><td><a class="external text"'
    web.pages["de.wikipedia.org/wiki/Mill"] = page(
        "Mühle", f'<table class="infobox">{rows} href="https://mill.test/">Offiziell</a></td></tr></table>', lang="de"
    )
    look(valley)
    assert (valley.served("gg:elevation"), valley.served("schema:url")) == (["1250"], ["https://mill.test/"])


def test_sites_from_a_search_must_agree_and_name_the_town(valley, web):
    valley.mill("")
    allow(valley, search_url=web.url)
    valley.build()
    item = {"@type": "Museum", "name": "Mill Museum", "openingHours": WEEK}
    for host, town in (("a", "Lumach"), ("b", "Lumach"), ("c", "Lumach"), ("namesake", "Elsewhere")):
        web.pages[f"{host}.test/"] = page("Sights", f"in {town}", item)
    for hosts, served in ((["a", "namesake", "intranet"], []), (["b", "c"], [WEEK]), ([], [WEEK])):
        web.pages["127.0.0.1/search"] = {"results": [{"url": web.at(f"{host}.test/")} for host in hosts]}
        look(valley)
        assert valley.served(HOURS) == served
    assert {of.source for of in valley.facts()["hours", WEEK].evidence} == {"a.test", "b.test", "c.test"}
    assert {"q": "Mill Museum Lumach opening hours", "format": "json"} in [of.params for of in web.requests]
    headers = next(of.headers for of in web.requests if "q" in of.params)
    assert ("text/html" in headers["Accept"], headers["Accept-Language"]) == (True, "*"), "for SearXNG's limiter"


def test_a_view_by_licence_gets_nothing_from_the_web(valley, web, site):
    site()
    valley.source("sights", licence="CC0-1.0")
    valley.configure(views={"open": {"licences": ["CC0-1.0"]}, "museums": {"classes": ["Museum"]}})
    web.pages["mill.test/"] = page("Mill Museum", item=MILL)
    look(valley)
    views = (open_release(valley.destination.in_view(view).state) for view in ("open", "museums"))
    assert [valley.values(f":mill {HOURS} ?v", release=view) for view in views] == [[], [WEEK]]


def test_the_schedule_looks_things_up(valley, web):
    valley.mill("")
    allow(valley, search_url=web.url, weekly="* * * * * *", hourly=None)
    valley.build()
    web.pages["127.0.0.1/search"] = {"results": []}
    scheduler = start_scheduler(valley.destination)
    try:
        wait_until(lambda: web.requests)
    finally:
        scheduler.stop()
    assert web.asked()[:1] == ["127.0.0.1/search"]


TEXT = "The mill lies above the village. Adults pay €8 and children €3. We grind from Tuesday to Friday 10 am to 5 pm."


def test_a_models_answer_waits_for_review_and_goes_with_its_text(valley, monkeypatch):
    monkeypatch.setattr(gathering, "_model", lambda: lambda _, text: Span(text.index("€"), text.index("€") + 2, 0.9))
    valley.mill(f'schema:description "{TEXT}"@en')
    valley.configure(enrichment={"model": True})
    valley.build()
    look(valley)
    assert [(of.value, of.evidence[0].quote) for of in facts_to_review(valley.desk)] == [("8", "€8")]
    valley.mill('schema:description "A mill."@en')
    valley.build()
    assert valley.facts() == {}


@pytest.mark.services
def test_the_real_model(valley):
    valley.mill(f'schema:description "{TEXT}"@en')
    valley.configure(enrichment={"model": True})
    valley.build()
    look(valley)
    assert set(valley.facts()) == {("price", "8"), ("hours", "Tu-Fr 10:00-17:00")}
