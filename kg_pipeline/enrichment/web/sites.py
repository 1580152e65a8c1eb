"""Reads the pages and brochures of one site, from an address downwards, with the polite fetcher."""

import asyncio
import re
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from time import monotonic, time

import httpx
from pydantic import TypeAdapter, ValidationError

from kg_pipeline.connectors.fetcher import Fetcher as FeedFetcher
from kg_pipeline.connectors.presets.delivery import Delivery
from kg_pipeline.connectors.presets.documents import delivery_of, title_from
from kg_pipeline.enrichment.web.addresses import PublicTransport
from kg_pipeline.enrichment.web.fetching import Fetcher, FetchError, Limits, Reply, web_url
from kg_pipeline.files import digest, replace_file
from kg_pipeline.formats.documents.model import Document
from kg_pipeline.formats.documents.reading import read_document
from kg_pipeline.formats.documents.web_pages import parse_markup, read_page
from kg_pipeline.formats.files import open_text
from kg_pipeline.ingest.fetch import describe_feed
from shapes.errors import InputError

MAX_SECONDS = 1800
MAX_MEGABYTES = 20  # of one page or file
FRESH_FOR = 3600  # seconds; builds in quick succession share one reading
_TIMEOUT = 60
_MAX_LINKS = 2000  # of one page
_BROCHURES = (".pdf", ".docx")
_PAGES = ("", ".html", ".htm", ".php", ".asp", ".aspx", ".jsp")
_EVERYWHERE = 3  # pages; a passage on so many belongs to the site's frame


@dataclass
class _Page:
    document: Document | None
    links: list[str] = field(default_factory=list)


@dataclass
class _Copy:
    pages: dict[str, _Page] = field(default_factory=dict)
    left_out: list[tuple[str, str]] = field(default_factory=list)


_CODEC = TypeAdapter(_Copy)


def deliver_site(url: str, max_pages: int, delay: float, contact: str, feeds: FeedFetcher, source_id: str) -> Delivery:
    """Only the text is stored, so that a page whose scripts or tokens change is the same page."""
    file = feeds.store / digest(url, max_pages) / "site.json"
    copy = _Copy()
    with suppress(OSError, ValidationError):
        copy = _CODEC.validate_json(file.read_bytes())
    if not copy.pages or not 0 <= time() - file.stat().st_mtime < FRESH_FOR:
        copy = asyncio.run(_crawl(url, max_pages, Limits(delay, _TIMEOUT, MAX_MEGABYTES), contact, copy))
        replace_file(file, _CODEC.dump_json(copy))
    documents = [page.document for page in copy.pages.values() if page.document]
    return delivery_of(describe_feed({url: (file,)}), lambda: _without_frame(documents), source_id, copy.left_out)


def _without_frame(documents: list[Document]) -> list[Document]:
    """What many pages repeat under the same heading is kept for the first."""
    holders: dict[tuple[str, str, str], list[int]] = {}
    for number, document in enumerate(documents):
        for it in document.passages:
            holders.setdefault((it.heading, it.question, it.text), []).append(number)
    repeated = {
        (key, number) for key, numbers in holders.items() if len(numbers) >= _EVERYWHERE for number in numbers[1:]
    }
    return [
        replace(
            document,
            passages=[it for it in document.passages if ((it.heading, it.question, it.text), number) not in repeated],
        )
        for number, document in enumerate(documents)
    ]


async def _crawl(start: str, max_pages: int, limits: Limits, contact: str, earlier: _Copy) -> _Copy:
    """Breadth first. A page that is out of reach for now keeps its earlier text."""
    copy, waiting, known, deadline = _Copy(), deque([start]), {start}, monotonic() + MAX_SECONDS
    async with PublicTransport() as transport:
        fetcher = Fetcher(transport, contact, limits)
        try:
            top = (first := await fetcher.get(start)).url
        except FetchError as error:
            raise InputError(f"cannot be read: {error}", file=start) from None
        for _ in range(max_pages):
            if not waiting or monotonic() > deadline:
                break
            address = waiting.popleft()
            try:
                reply = first if address == start else await fetcher.get(address)
                if not _belongs(reply.url, top) and reply is not first:
                    raise FetchError("it leads to another site", is_lasting=True)
                page = copy.pages[str(reply.url)] = _read(reply)
                known.add(str(reply.url))
            except (FetchError, InputError) as error:
                is_passing = isinstance(error, FetchError) and not error.is_lasting and address in earlier.pages
                page = copy.pages[address] = earlier.pages[address] if is_passing else _Page(None)
                problem = error.problem if isinstance(error, InputError) else str(error)
                copy.left_out += [] if is_passing else [(address, problem)]
            fresh = [it for it in page.links if it not in known and _belongs(httpx.URL(it), top)]
            known.update(fresh)
            waiting += fresh
    if unread := [it for it in waiting if it not in copy.pages]:
        limit = f"{MAX_SECONDS // 60} minutes" if monotonic() > deadline else f"`max_pages`, which is {max_pages}"
        copy.left_out.append((unread[0], f"it and {len(unread) - 1:,} more pages lie beyond {limit}"))
    if not any(page.document and page.document.passages for page in copy.pages.values()):
        raise InputError("holds no text to quote", file=start, remedy="Pages that scripts fill cannot be read.")
    return copy


def _belongs(url: httpx.URL, top: httpx.URL) -> bool:
    """A page below the first one, or a brochure anywhere on its host. Queries lead into calendars and searches."""
    suffix, first = PurePosixPath(url.path).suffix.lower(), PurePosixPath(top.path)
    if (url.host, url.port) != (top.host, top.port):
        return False
    is_below = PurePosixPath(url.path).is_relative_to(first.parent if first.suffix else first)
    return suffix in _BROCHURES or (suffix in _PAGES and is_below and not url.query)


def _read(reply: Reply) -> _Page:
    address, robots, links = str(reply.url), reply.headers.get("x-robots-tag", ""), []
    with TemporaryDirectory() as folder:
        (file := Path(folder, "download")).write_bytes(reply.body)
        if "html" not in reply.headers.get("content-type", "") or reply.body.startswith(b"%PDF"):
            document = read_document(file)
        else:
            root = parse_markup(markup := _decoded(file, reply.charset))
            robots += " ".join(["", *root.xpath("//meta[translate(@name, 'ROBTS', 'robts') = 'robots']/@content")])
            base = web_url(root.xpath("string(//base/@href)"), reply.url)
            targets = (web_url(it, base) for it in root.xpath("//a/@href")[:_MAX_LINKS])
            document, links = read_page(markup, address), list(dict.fromkeys(str(it) for it in targets if it))
    rules = set(re.findall(r"\w+", robots.lower()))
    document = replace(document, title=document.title or title_from(address), url=address)
    return _Page(None if rules & {"noindex", "none"} else document, [] if rules & {"nofollow", "none"} else links)


def _decoded(file: Path, charset: str | None) -> str:
    with suppress(LookupError, UnicodeError):
        return file.read_bytes().decode(charset or "utf-8")
    with open_text(file) as text:
        return text.read()
