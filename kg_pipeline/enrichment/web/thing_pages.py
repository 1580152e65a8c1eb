"""Reads the pages that may describe one thing: its website, its Wikipedia article and what a search finds."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

import httpx
import orjson
from lxml import etree

from kg_pipeline.enrichment.model import Origin
from kg_pipeline.enrichment.record import Page
from kg_pipeline.enrichment.tasks import PlaceToLook
from kg_pipeline.enrichment.things import WIKIDATA_ITEM, WIKIPEDIA_PAGE, Thing
from kg_pipeline.enrichment.web.documents import Document, parse_page
from kg_pipeline.enrichment.web.extraction import Extraction, Visit
from kg_pipeline.enrichment.web.fetching import Fetcher, FetchError, Reply
from kg_pipeline.enrichment.web.structured import texts_at
from shapes.folding import fold

KEPT_WHILE_UNREACHABLE = timedelta(days=30)  # how long a page's candidates are kept after its last answer
MAX_RESULTS = 3  # of one search
MAX_QUERIES = 3  # for one thing
_ACCEPT = {"Accept": "text/html, application/xhtml+xml"}
# SearXNG's limiter refuses a request that does not accept HTML or names no language.
_SEARCH_HEADERS = {"Accept": "application/json, text/html;q=0.9", "Accept-Language": "*"}
_SEARCH_REMEDY = "Its `search.formats` must list json, and its limiter's `pass_ip` this machine."


@dataclass(frozen=True)
class Search:
    """A SearXNG instance. The operator has named it, so it may be on their own network."""

    url: str
    fetcher: Fetcher

    async def results(self, query: str) -> list[str]:
        base = httpx.URL(self.url)
        url = base.copy_with(path=f"{base.path.rstrip('/').removesuffix('/search')}/search")
        url = url.copy_merge_params({"q": query, "format": "json"})
        reply = await self.fetcher.get(str(url), _SEARCH_HEADERS, is_api=True)
        return texts_at(_json(reply), ["results", "url"])[:MAX_RESULTS]


@dataclass(frozen=True)
class WebContext:
    fetcher: Fetcher
    search: Search | None
    extraction: Extraction
    languages: Sequence[str]
    now: datetime
    rereads: bool  # whether to read a page again that says it has not changed


class ThingPages:
    """One thing's pages. A page that nothing links to any more is left out, with its candidates."""

    def __init__(self, surfer: WebContext, thing: Thing, wanted: Collection[str], earlier: Mapping[str, Page]) -> None:
        self._surfer, self._thing, self._wanted, self._earlier = surfer, thing, wanted, earlier
        self.pages: dict[str, Page] = {}
        self.problems: list[str] = []

    async def follow(self, leads: Sequence[PlaceToLook]) -> None:
        for lead in leads:
            if lead.origin is Origin.WEBSITE:
                for link in (await self._read(lead.address, Origin.WEBSITE)).links:
                    await self._read(link, Origin.WEBSITE, is_inner=True)
            elif lead.origin is Origin.WIKIPEDIA:
                for article in await self._articles(lead.address):
                    await self._read(article, Origin.WIKIPEDIA)
        if search := self._surfer.search:
            # Earlier results are read again, or a fact would be withdrawn as soon as it filled its gap.
            urls = [url for url, page in self._earlier.items() if page.origin is Origin.SEARCH and page.has_finds]
            for query in [lead.address for lead in leads if lead.origin is Origin.SEARCH][:MAX_QUERIES]:
                try:
                    urls += await search.results(query)
                except FetchError as error:
                    self.problems.append(f"The search service: {error}. {_SEARCH_REMEDY}")
            for url in urls:
                await self._read(url, Origin.SEARCH)

    async def _articles(self, address: str) -> list[str]:
        """The thing's article in the first of the destination's languages that has one."""
        if not (item := WIKIDATA_ITEM.fullmatch(address)):
            return [address]
        url = f"{item[1]}/wiki/Special:EntityData/{item[2]}.json"
        try:
            data = _json(await self._surfer.fetcher.get(url))
        except FetchError as error:
            self.problems.append(f"{url}: {error}")
            return [url for url, page in self._earlier.items() if page.origin is Origin.WIKIPEDIA]
        paths = (["entities", item[2], "sitelinks", f"{language}wiki", "url"] for language in self._surfer.languages)
        return [url for path in paths for url in texts_at(data, path) if WIKIPEDIA_PAGE.fullmatch(url)][:1]

    async def _read(self, url: str, origin: Origin, *, is_inner: bool = False) -> Page:
        if url not in self.pages:
            now = self._surfer.now
            before = replace(self._earlier.get(url) or Page(self._thing.iri, url, origin, now), origin=origin)
            try:
                page = await self._fetch(before, is_inner)
            except FetchError as error:
                self.problems.append(f"{url}: {error}")
                is_kept = not error.is_lasting and before.read_at and now - before.read_at < KEPT_WHILE_UNREACHABLE
                page = replace(before if is_kept else Page(before.entity, url, origin, now), problem=str(error))
            has_changed = before.read_at and page.values != before.values
            self.pages[url] = replace(page, checked_at=now, changed_at=now if has_changed else before.changed_at)
        return self.pages[url]

    async def _fetch(self, before: Page, is_inner: bool) -> Page:
        surfer = self._surfer
        reply = await surfer.fetcher.get(before.url, _ACCEPT | ({} if surfer.rereads else dict(before.validators)))
        if reply.status == httpx.codes.NOT_MODIFIED:
            return replace(before, read_at=surfer.now, problem=None)
        if "html" not in reply.headers.get("content-type", "html").lower():
            raise FetchError("it is no HTML page", is_lasting=True)
        try:
            document = parse_page(reply.body, reply.charset)
        except (ValueError, etree.LxmlError) as error:
            raise FetchError(f"its markup cannot be read: {error}") from None
        origin = self._origin_of(before, reply, document, is_inner)
        visit = Visit(self._thing, self._wanted, reply.url, document, origin)
        finds = surfer.extraction.finds(visit)
        links = surfer.extraction.further_pages(visit) if origin is Origin.WEBSITE and not is_inner else ()
        found = tuple(finds.candidates), tuple(finds.proposals)
        return Page(before.entity, before.url, before.origin, surfer.now, surfer.now, reply.validators, links, *found)

    def _origin_of(self, page: Page, reply: Reply, document: Document, is_inner: bool) -> Origin | None:
        """None if the page is not about the thing. A listed website may be the town's, or have a new owner."""
        thing = self._thing
        if is_inner:
            return Origin.WEBSITE if reply.url.host == httpx.URL(page.url).host else None
        if page.origin is Origin.WIKIPEDIA:
            return Origin.WIKIPEDIA
        if not thing.is_named_in(document.title):
            return None
        if page.origin is Origin.WEBSITE:
            return Origin.SEARCH if thing.shares_website else Origin.WEBSITE
        return Origin.SEARCH if thing.has_town_named_in(fold(f"{document.title} {document.text}")) else None


def _json(reply: Reply) -> Any:
    try:
        return orjson.loads(reply.body)
    except orjson.JSONDecodeError:
        raise FetchError("the answer is no JSON") from None
