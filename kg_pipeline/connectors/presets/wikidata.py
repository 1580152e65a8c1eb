"""The items of an area in Wikidata: their names, and the ids by which they match other sources."""

from collections.abc import Sequence

from kg_pipeline.connectors.fetcher import Fetcher
from kg_pipeline.connectors.http import USER_AGENT
from kg_pipeline.connectors.presets.delivery import Delivery, preset_file
from kg_pipeline.connectors.settings import Download, Wikidata

_LINKS = """{{ ?item wdt:P402 ?value BIND("relation" AS ?field) }}
  UNION {{ ?item wdt:P10689 ?value BIND("way" AS ?field) }}
  UNION {{ ?item wdt:P11693 ?value BIND("node" AS ?field) }}
  UNION {{ ?item wdt:P18 ?value BIND("image" AS ?field) }}
  UNION {{ ?item rdfs:label ?value FILTER(LANG(?value) IN ({languages})) BIND("{label}" AS ?field) }}"""
# P576 is when it was dissolved or demolished, and P3999 when it closed. An unknown date counts as past.
_STILL_THERE = "FILTER NOT EXISTS { ?item wdt:P576|wdt:P3999 ?end FILTER(COALESCE(?end <= NOW(), true)) }"
# A link-only source must not change what a thing is, or where.
_LISTING = """
  UNION { ?item wdt:P31 ?value BIND("class" AS ?field) }
  UNION { ?item wdt:P625 ?value BIND("point" AS ?field) }
  UNION { ?item wdt:P856 ?value BIND("website" AS ?field) }"""


def deliver_wikidata(wikidata: Wikidata, fetcher: Fetcher, languages: Sequence[str], *, link_only: bool) -> Delivery:
    codes = ", ".join(f'"{code}"' for code in (*languages, "mul"))  # mul: the label for all languages
    facts = _LINKS.format(languages=codes, label="alias" if link_only else "name") + ("" if link_only else _LISTING)
    query = f"""PREFIX wd: <http://www.wikidata.org/entity/>
PREFIX wdt: <http://www.wikidata.org/prop/direct/>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
SELECT ?item ?field ?value (LANG(?value) AS ?language) {{
  {{ SELECT DISTINCT ?item {{ ?item wdt:P131* wd:{wikidata.area} . ?item wdt:P625 [] . {_STILL_THERE} }} }}
  {facts}
}}"""
    # Wikimedia's policy asks each client to name itself and a way to reach whoever runs it.
    headers = {"User-Agent": f"{USER_AGENT} ({wikidata.contact})"}
    download = Download(url=wikidata.endpoint, sparql=query, headers=headers, timeout=90)
    feed = fetcher.describe({"facts.csv": fetcher.download("facts.csv", download)})
    return Delivery(feed, preset_file("wikidata.yml"), lambda _: feed.files)
