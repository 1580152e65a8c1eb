import json

import pytest

from gastgraph.lifecycle.onboarding.adding import initialise
from kg_pipeline.enrichment.web import sites
from kg_pipeline.reader import open_release
from shapes.errors import InputError
from tests.support.documents import lines, pdf
from tests.support.providers import Answer
from tests.support.websites import page, websites

FAQ = "Question,Answer\nIs there a tax?,It is €2 a night.\nMay I fish?,Only with a permit.\n"


def test_init_takes_documents_as_sources_with_lasting_ids(valley, tmp_path):
    (given := tmp_path / "given").mkdir()
    (given / "Häufige Fragen.csv").write_text(FAQ, "utf-8")
    (given / "README.md").write_text("Exported by the office on Monday.")
    report = initialise(valley.folder, [given])
    assert [it.problem for it in report.skipped] == ["seems to describe the data"]
    assert "a source already" in initialise(valley.folder, [given / "Häufige Fragen.csv"])[0]
    valley.build()
    assert valley.values("?s gg:documentTitle ?v") == ["Häufige Fragen"] * 2
    [tax] = valley.values('?v gg:passageText "It is €2 a night."')
    assert [it.supplier for it in open_release(valley.state).sources([tax])] == ["Häufige Fragen.csv"]
    next((valley.folder / "feeds").iterdir()).write_text(FAQ.replace("€2", "€3"), "utf-8")
    valley.build()
    assert valley.values('?v gg:passageText "It is €3 a night."') == [tax]
    assert valley.findings("message") == set()


def test_a_view_has_the_documents_of_its_own_sources(valley):
    valley.write("faq.csv", FAQ)
    valley.write("rules.txt", "Staff park behind the office.")
    sources = {it: {"documents": file, "supplier": "Vale"} for it, file in (("faq", "faq.csv"), ("rules", "rules.txt"))}
    settings = {"name": "Vale", "sources": sources, "views": {"guests": {"sources": ["faq"]}}}
    valley.write("gastgraph.yml", json.dumps(settings))
    valley.build()
    view = open_release(next(valley.state.rglob("guests")))
    assert valley.values("?s gg:passageText ?v", release=view) == ["It is €2 a night.", "Only with a permit."]


@pytest.fixture
def web(monkeypatch):
    monkeypatch.setattr(sites, "FRESH_FOR", 0)
    with websites(monkeypatch) as web:
        targets = ("card", "draft", "private/a", "/de/", "?month=2", "/files/lido.pdf", web.at("other.test/en/"))
        menu = "".join(f"<a href='{it}'>more</a>" for it in targets)
        web.pages = {
            "vale.test/robots.txt": Answer(b"User-agent: *\nDisallow: /en/private/"),
            "vale.test/en/": page("Vale", f"<main><p>Welcome to the valley.</p>{menu}</main>"),
            "vale.test/en/card": page("Card", "<main><p>The card is free.</p></main>"),
            "vale.test/en/draft": page("Draft", "<meta name=robots content=noindex><p>Not ready yet.</p>"),
            "vale.test/files/lido.pdf": Answer(pdf(lines(50, 200, "The lido opens in May."))),
        }
        yield web


def test_a_site_is_read_politely_and_within_its_limits(valley, web):
    valley.preset("site", site={"url": web.at("vale.test/en/"), "delay": 0}, supplier="Vale")
    valley.build()
    everything = ["The card is free.", "The lido opens in May.", "Welcome to the valley."]
    assert valley.values("?s gg:passageText ?v") == everything
    assert web.at("vale.test/files/lido.pdf#page=1") in valley.values("?s gg:passageLink ?v")
    assert sorted(web.asked()) == sorted(web.pages)
    assert valley.findings("message") == {("robots.txt forbids it",)}
    web.pages["vale.test/en/card"], web.pages["vale.test/files/lido.pdf"] = Answer(status=500), Answer(status=404)
    valley.build()
    assert valley.values("?s gg:passageText ?v") == everything[::2]


def test_a_site_stops_at_max_pages_and_says_so(valley, web):
    valley.preset("site", site={"url": web.at("vale.test/en/"), "delay": 0, "max_pages": 2}, supplier="Vale")
    valley.build()
    assert len(web.asked()) == 3
    assert valley.findings("message") == {("it and 2 more pages lie beyond `max_pages`, which is 2",)}


def test_init_takes_a_sites_address_but_no_password(valley):
    initialise(valley.folder, [], sites=["https://www.vale.example/en/"])
    [source] = valley.destination.settings.sources.values()
    assert (source.site.url, source.supplier) == ("https://www.vale.example/en/", "vale.example")
    with pytest.raises(InputError, match="no password"):
        initialise(valley.folder, [], sites=["https://eva:secret@vale.example/"])
